"""Words for what happened in play."""

from forcebuilder.core.rules import Rules
from forcebuilder.core.text import dotted, signed
from forcebuilder.games.d6 import balance
from forcebuilder.games.d6.build import POOLS, D6Event
from forcebuilder.games.d6.content import Content
from forcebuilder.games.d6.log import BALANCE, FALLEN, Happening, Log, Result

_TITLES = {
    "collect-force-points": "Collect the Force Points owed",
    "call-on-dark-side": "Call on the Dark Side",
    "fall": "Fall to the Dark Side",
    "return-to-light": "Return to the Light",
    "draw-on-dark-side": "Draw on the Dark Side",
    "new-game-session": "New game session",
}
_OUTCOMES = {
    "shifted": "costs the GM an action die",
    "second-shift": "costs the GM a second action die",
    "shift-refused": "refused as a second shift",
    "too-small": "too small to move the rating",
    "already-drawn": "already drawn, so no effect",
    "none-left": "no Force Point to spend",
}


def _track_name(rules: Rules[Content], key: str) -> str:
    return f"{key.capitalize()} points" if key in POOLS else rules.name("tracks", key)


def title(rules: Rules[Content], event: D6Event) -> str:
    match event.event:
        case "adjust":
            return f"{_track_name(rules, event.track)} adjusted"
        case "act":
            return rules.name("acts", event.act) or f"A {event.side.title()} {event.tier} act"
        case "spend-force-point":
            return f"Force Point: {rules.name('spendings', event.use).lower()}"
        case "hit":
            return f"Hit: {rules.name('wounds', event.wound).lower()}"
    return _TITLES.get(event.event, event.event)


def shift(before: int, after: int) -> str:
    return f"{balance.rating_name(before)} → {balance.rating_name(after)}"


def effect(rules: Rules[Content], result: Result | None, rating: int) -> str:
    """`rating` is the Balance Rating afterwards."""
    if result is None:
        return "Skipped: this game cannot read it"
    moves = [
        shift(rating - by, rating) if key == BALANCE else f"{_track_name(rules, key)} {signed(by)}"
        for key, by in result.changes.items()
        if key != FALLEN
    ]
    return dotted(*moves, _OUTCOMES.get(result.outcome, ""))


def shifts(log: Log) -> list[tuple[Happening, str]]:
    """Each event that moved the Balance Rating, the latest first, with the move."""
    found, before = [], 0
    for happening in log.history:
        if happening.balance != before:
            found.append((happening, shift(before, happening.balance)))
        before = happening.balance
    return found[::-1]
