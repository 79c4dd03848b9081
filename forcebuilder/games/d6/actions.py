"""What a player can do at the table, and how it is written to the play log."""

from collections.abc import Iterator
from typing import NamedTuple

from forcebuilder.core.address import Address, Edit, RefusalError
from forcebuilder.core.character import LONGEST_LOG
from forcebuilder.core.choice import Option
from forcebuilder.core.growth import log as log_event
from forcebuilder.core.origin import Origin
from forcebuilder.core.stored import LARGEST_NUMBER, replace_at
from forcebuilder.core.text import dotted
from forcebuilder.games.d6 import balance, history, play
from forcebuilder.games.d6.build import LIFETIME, D6Character, D6Event
from forcebuilder.games.d6.dossier import D6, Dossier
from forcebuilder.games.d6.log import BALANCE, DARK_SIDE, FORCE_POINTS, OWED, WOUNDS

ACTS = Address(0, "acts")
POINTS = Address(0, "points")
WOUNDING = Address(0, "wounds")
DARKNESS = Address(0, "dark-side")


class Action(NamedTuple):
    id: str
    event: D6Event
    detail: str
    name: str = ""
    """If not the event's own title."""
    group: str = ""
    origin: Origin = Origin.BASE


def _plain(event: str, detail: str, group: str = "", origin: Origin = Origin.BASE) -> Action:
    return Action(event, D6Event(event=event), detail, "", group, origin)


def _less(track: str) -> D6Event:
    return D6Event(event="adjust", track=track, by=-1)


def _acts(dossier: Dossier) -> Iterator[Action]:
    group = "Game session"
    text = "Adds 5D to one roll, and gives two action dice that lapse with the game session."
    yield _plain("draw-on-dark-side", text, group, Origin.PAGE)
    text = "The rating may shift again, and the Dark Side be drawn on. Unused action dice lapse."
    yield _plain("new-game-session", text, group, Origin.PAGE)
    for key, act in dossier.content.acts.items():
        event, side = D6Event(event="act", side=act.side, tier=act.tier, act=key), act.side.title()
        yield Action(key, event, f"A {side} {act.tier} act.", "", f"{side} acts", act.origin)


def _points(dossier: Dossier) -> Iterator[Action]:
    tracks = dossier.log.tracks
    for pool, held in dossier.points.items():
        if held > 0:
            rolls = "a roll of a non-career skill" if pool == LIFETIME else "any roll"
            text = f"Adds a die to {rolls}: at most 2, or 5 on a dodge or parry."
            name = f"Boost a roll with a {pool} point"
            yield Action(pool, _less(pool), text, name, "Character Points", Origin.PAGE)
    if tracks[OWED]:
        yield _plain("collect-force-points", "At the end of the adventure.", "Force Points")
    for key, way in dossier.content.spendings.items() if tracks[FORCE_POINTS] else ():
        event = D6Event(event="spend-force-point", use=key)
        yield Action(key, event, way.text, "", "Force Points", way.origin)


def _wounds(dossier: Dossier) -> Iterator[Action]:
    for key, wound in dossier.content.wounds.items():
        if wound.margin:
            text = f"Damage beats the resisting roll by {wound.margin}. {wound.text}."
            yield Action(key, D6Event(event="hit", wound=key), text)
    if dossier.log.tracks[WOUNDS]:
        yield Action("heal", _less(WOUNDS), "After rest or treatment.", "Recover one level")


def _darkness(dossier: Dossier) -> Iterator[Action]:
    points = dossier.log.tracks[DARK_SIDE]
    text = "Roll Control or Perception. A success gives a Force Point to spend at once."
    yield _plain("call-on-dark-side", text)
    if play.fallen(dossier.content, dossier.log):
        text = "A selfless Force Point at a dramatic moment. All Character Points are lost too."
        yield _plain("return-to-light", text)
    elif points:
        text = "About two adventures, or 40 days, of blameless conduct."
        yield Action("atone", _less(DARK_SIDE), text, "Atone for one point")
        if points > 1:
            yield _plain("fall", f"On gaining the last point, 1D rolled less than {points}.")


ACTIONS = {ACTS: _acts, POINTS: _points, WOUNDING: _wounds, DARKNESS: _darkness}


def action_options(evaluation: D6, address: Address) -> Iterator[Option]:
    rules, log = evaluation.rules, evaluation.state.log
    for action in ACTIONS[address](evaluation.state):
        result = play.resolve(rules, log, action.event)
        rating = log.balance + (result.changes.get(BALANCE, 0) if result else 0)
        figure = history.effect(rules, result, rating)
        if address == WOUNDING and result:
            figure = rules.content.wound(log.tracks[WOUNDS] + result.changes.get(WOUNDS, 0)).name
        yield Option(
            action.id,
            action.name or history.title(rules, action.event),
            action.detail,
            action.origin,
            action.group,
            flag=balance.WARNINGS.get(result.outcome) if result else None,
            figure=figure or "no track changes",
        )


def history_options(evaluation: D6, _: Address) -> Iterator[Option]:
    rules, log = evaluation.rules, evaluation.state.log
    for happening in reversed(log.history):
        step = happening.event.step
        when = dotted(
            f"Game session {happening.session}" if BALANCE in log.tracks else "",
            f"Adventure {step}" if step else "",
        )
        name = history.title(rules, happening.event)
        figure = history.effect(rules, happening.result, happening.balance) or "no track changes"
        yield Option(str(happening.position), name, when, amount=1, figure=figure)


def _logged(evaluation: D6, character: D6Character, event: D6Event) -> D6Character:
    """With its outcome stored, so that no later ruling or edit rewrites it."""
    result = play.resolve(evaluation.rules, evaluation.state.log, event)
    if len(character.play) >= LONGEST_LOG:
        raise RefusalError(f"The play log is full at {LONGEST_LOG:,} events.")
    if result and any(abs(by) > LARGEST_NUMBER for by in result.changes.values()):
        raise RefusalError(f"One event can move a track by at most {LARGEST_NUMBER:,}.")
    keys = event.model_dump(exclude_defaults=True) | (result._asdict() if result else {})
    events = log_event(evaluation.game, character, **keys).play
    return replace_at(character, ["play"], events)


def act(evaluation: D6, edit: Edit) -> D6Character:
    character, offered = evaluation.character, ACTIONS[edit.address](evaluation.state)
    action = next((each for each in offered if each.id == edit.option), None)
    if action is None or not edit.value:
        return character
    character = _logged(evaluation, character, action.event)
    if action.id == "return-to-light":
        for pool, held in evaluation.state.points.items():
            if held > 0:
                loss = replace_at(_less(pool), ["by"], -held)
                character = _logged(evaluation, character, loss)
    return character


def strike(evaluation: D6, edit: Edit) -> D6Character:
    """Take a mistaken event out of the log."""
    character = evaluation.character
    return character if edit.value else replace_at(character, ["play", int(edit.option)], None)
