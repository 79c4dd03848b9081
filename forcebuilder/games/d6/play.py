"""Replays the play log. An event that has its outcome stored is never judged again."""

from collections.abc import Callable

from forcebuilder.core.address import Address
from forcebuilder.core.problem import Findings, warning
from forcebuilder.core.rules import Rules
from forcebuilder.core.text import count
from forcebuilder.games.d6 import balance
from forcebuilder.games.d6.build import CAREER, POOLS, SENSITIVITY, Build, D6Character, D6Event
from forcebuilder.games.d6.content import Content
from forcebuilder.games.d6.log import (
    BALANCE,
    DARK_SIDE,
    FALLEN,
    FORCE_POINTS,
    OWED,
    WOUNDS,
    Happening,
    Log,
    Result,
)

HISTORY = Address(0, "history")
DONE = "done"


def most(content: Content, log: Log, track: str) -> int | None:
    if track == FORCE_POINTS and not log.sensitive:
        return content.number("force-point-cap")
    return content.tracks[track].most


def fallen(content: Content, log: Log) -> bool:
    if DARK_SIDE not in log.tracks:
        return False
    return bool(log.tracks[FALLEN]) or log.tracks[DARK_SIDE] >= content.number("falls-at")


def _room(content: Content, log: Log, track: str, by: int) -> int:
    """As much of a change as the track can take."""
    wanted, top = (
        max(log.tracks[track] + by, content.tracks[track].least),
        most(content, log, track),
    )
    return (wanted if top is None else min(wanted, top)) - log.tracks[track]


def _force_points(content: Content, log: Log, by: int) -> dict[str, int]:
    kept = _room(content, log, FORCE_POINTS, by)
    converted = max(by - kept, 0) * content.number("career-per-force-point")
    return {FORCE_POINTS: kept, CAREER: converted}


def _adjust(rules: Rules[Content], log: Log, event: D6Event) -> Result | None:
    if event.track == FORCE_POINTS:
        return Result(DONE, _force_points(rules.content, log, event.by))
    if event.track in log.tracks:
        return Result(DONE, {event.track: _room(rules.content, log, event.track, event.by)})
    return Result(DONE, {event.track: event.by}) if event.track in POOLS else None


def _spend(rules: Rules[Content], log: Log, event: D6Event) -> Result | None:
    spending = rules.content.spendings.get(event.use)
    if spending is None:
        return None
    if not log.tracks[FORCE_POINTS]:
        return Result("none-left", {})
    taint = int(spending.evil and DARK_SIDE in log.tracks)
    return Result(DONE, {FORCE_POINTS: -1, OWED: spending.returns, DARK_SIDE: taint})


def _collect(rules: Rules[Content], log: Log, _: D6Event) -> Result:
    owed = log.tracks[OWED]
    return Result(DONE, {**_force_points(rules.content, log, owed), OWED: -owed})


def _hit(rules: Rules[Content], log: Log, event: D6Event) -> Result | None:
    wounds, now = rules.content.wounds, rules.content.wound(log.tracks[WOUNDS])
    if event.wound not in wounds:
        return None
    after = wounds[now.worsens.get(event.wound, event.wound)]
    return Result(DONE, {WOUNDS: max(after.level - now.level, 0)})


def _return(rules: Rules[Content], log: Log, _: D6Event) -> Result:
    wanted = {FALLEN: 0, FORCE_POINTS: 0, OWED: 0, DARK_SIDE: rules.content.number("falls-at") - 1}
    return Result(DONE, {track: amount - log.tracks[track] for track, amount in wanted.items()})


_RULES: dict[str, tuple[str, Callable[[Rules[Content], Log, D6Event], Result | None]]] = {
    "adjust": (FORCE_POINTS, _adjust),
    "spend-force-point": (FORCE_POINTS, _spend),
    "collect-force-points": (FORCE_POINTS, _collect),
    "hit": (WOUNDS, _hit),
    "call-on-dark-side": (DARK_SIDE, lambda *_: Result(DONE, {DARK_SIDE: 1})),
    "fall": (DARK_SIDE, lambda *_: Result(DONE, {FALLEN: 1})),
    "return-to-light": (DARK_SIDE, _return),
    "act": (BALANCE, balance.act),
    "draw-on-dark-side": (BALANCE, balance.draw),
    "new-game-session": (BALANCE, balance.new_session),
}
"""For each event, a track that its game must have, and its rule."""


def resolve(rules: Rules[Content], log: Log, event: D6Event) -> Result | None:
    """What an event does if it comes next; None if this game cannot read it."""
    if event.outcome:
        return Result(event.outcome, event.changes)
    track, rule = _RULES.get(event.event, ("", _adjust))
    result = rule(rules, log, event) if track in log.tracks else None
    if result is None:
        return None
    return Result(result.outcome, {key: by for key, by in result.changes.items() if by})


def _record(content: Content, log: Log, step: int, result: Result) -> None:
    for key, by in result.changes.items():
        if key in POOLS:
            log.points.setdefault(step, dict.fromkeys(POOLS, 0))[key] += by
        elif key in log.tracks:
            log.tracks[key] += _room(content, log, key, by)
    balance.remember(log, result.outcome)


def _sensitive_from(build: Build) -> int | None:
    if build.force_sensitive:
        return 0
    bought = (
        number
        for number, adventure in enumerate(build.adventures, 1)
        for each in adventure.raises
        if each.key == SENSITIVITY and each.pool == CAREER and each.from_lifetime <= 0
    )
    return next(bought, None)


def replay_log(character: D6Character, rules: Rules[Content], findings: Findings) -> Log:
    content, last = rules.content, len(character.build.adventures)
    log, awakening = Log(dict.fromkeys(content.tracks, 0)), _sensitive_from(character.build)
    log.tracks[FORCE_POINTS] = content.number("starting-force-points")

    def reach(step: int) -> None:
        if not log.sensitive and awakening is not None and step >= awakening:
            log.sensitive = True
            log.tracks[FORCE_POINTS] += content.number("sensitive-force-points")

    for position, event in enumerate(character.play):
        step = last if event.step is None else min(max(event.step, 0), last)
        reach(step)
        if result := resolve(rules, log, event):
            _record(content, log, step, result)
        log.history.append(Happening(position, event, result, log.session, log.balance))
    reach(last)

    outcomes = [each.result.outcome if each.result else "" for each in log.history]
    findings.add(HISTORY, *(flag for key, flag in balance.WARNINGS.items() if key in outcomes))
    if unread := outcomes.count(""):
        message = f"This game skips {count(unread, 'event')} of the play log that it cannot read."
        findings.add(HISTORY, warning("play-unread", message))
    return log
