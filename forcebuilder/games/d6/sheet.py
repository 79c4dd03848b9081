"""The data that the D6 sheet lays out."""

from collections.abc import Iterator
from itertools import islice

from forcebuilder.core.text import count, dotted, listed, percent, signed
from forcebuilder.games.d6 import balance, dice, history, odds, overview, play, powers, raises
from forcebuilder.games.d6.build import MOVE
from forcebuilder.games.d6.dossier import D6, Dossier, Downtime, pools
from forcebuilder.games.d6.log import ACTION_DICE, BALANCE, DARK_SIDE, FORCE_POINTS, WOUNDS
from forcebuilder.games.d6.training import bill

_MOST_BOXES = 10
_MOST_SHIFTS = 30
_UNBROKEN = "\N{NO-BREAK SPACE}"


def _skill_lines(dossier: Dossier, attribute: str) -> Iterator[dict[str, object]]:
    bonuses = balance.bonuses(dossier.content, dossier.log.balance)
    for skill in (each for each in dossier.held_skills() if each.attribute == attribute):
        specialties = {k: s for k, s in dossier.specialties.items() if s.skill.id == skill.id}
        trained, career = bool(dossier.own(skill.id)), skill.id in dossier.career_skills
        bonus = signed(bonuses[skill.id]) if skill.id in bonuses else ""
        if trained or career or bonus or specialties or skill.common:
            name = f"(A) {skill.marked}" if skill.kind == "advanced" else skill.marked
            line = {"name": name, "code": dice.code(dossier.pips(skill.id)), "bonus": bonus}
            yield {**line, "trained": trained, "career": career, "special": False}
        for key, specialty in specialties.items():
            line = {"name": specialty.name, "code": dice.code(dossier.pips(key)), "bonus": bonus}
            yield {**line, "trained": True, "career": False, "special": True}


def _odds(dossier: Dossier) -> Iterator[list[str]]:
    """A line for each roll that the character can make."""
    keys = (*(skill.id for skill in dossier.held_skills()), *dossier.specialties)
    for pips, bonus in sorted({(dossier.pips(key), dossier.bonus(key)) for key in keys}):
        roll = dice.with_bonus(dice.code(pips), bonus)
        yield [roll, *map(percent, odds.chances(dossier.rules, pips, bonus))]


def _tracks(dossier: Dossier) -> Iterator[tuple[str, int, int, str]]:
    content, log = dossier.content, dossier.log
    for key in (FORCE_POINTS, DARK_SIDE, ACTION_DICE):
        if key in log.tracks:
            amount, hint = log.tracks[key], overview.caption(dossier, key)
            room = content.number("falls-at") if key == DARK_SIDE else amount + 4
            boxes = min(play.most(content, log, key) or max(room, amount), _MOST_BOXES)
            yield content.tracks[key].name, boxes, amount, dotted("× is held", hint)


def _adventure(evaluation: D6, downtime: Downtime) -> tuple[str, ...]:
    adventure = downtime.adventure
    bought = "; ".join(
        f"{p.offer.name} {p.offer.change.replace(' ', _UNBROKEN)}".strip()
        + f" ({bill(p) if p.took_effect else 'no effect'})"
        for p in downtime.purchases
    )
    word = listed(raises.approval_name(evaluation, key) for key in adventure.gm)
    return (
        str(downtime.number),
        adventure.title,
        adventure.award,
        dotted(bought, word and f"GM’s word: {word}"),
        str(downtime.days),
        pools(evaluation.state.bookmarks[downtime.number].points),
    )


def _balance(dossier: Dossier) -> dict[str, object] | None:
    if BALANCE not in dossier.log.tracks:
        return None
    track = dossier.content.tracks[BALANCE]
    latest = list(islice(history.shifts(dossier.rules, dossier.log), _MOST_SHIFTS))
    return {
        "rating": dossier.log.balance,
        "steps": list(range(track.least, 1 - track.least)),
        "benefits": overview.benefits(dossier),
        "shifts": [(str(session), move, cause) for session, move, cause in reversed(latest)],
    }


def _traits(dossier: Dossier) -> Iterator[tuple[str, str]]:
    if dossier.species:
        yield dossier.species.marked, dossier.species.text
    for skill in dossier.held_skills():
        if aid := overview.helpers(dossier, skill.id):
            yield skill.name, f"Rolls add {aid}."


def sheet(evaluation: D6) -> dict[str, object]:
    dossier, values, build = evaluation.state, evaluation.values, evaluation.character.build
    content, log = dossier.content, dossier.log
    days = values["training-days"].amount
    return {
        "subtitle": dotted(
            overview.subtitle(evaluation), f"{count(days, 'day')} of training" * bool(days)
        ),
        "standing": [
            ("Career/lifetime points", dossier.pools),
            ("Force Points", str(log.tracks[FORCE_POINTS])),
            overview.standing(dossier),
        ],
        "tiles": [
            ("Move", values[MOVE].text),
            ("Credits", f"{build.credits:,}"),
        ],
        "attributes": [
            (entry.name, values[f"attribute.{key}"].text, list(_skill_lines(dossier, key)))
            for key, entry in content.attributes.items()
        ],
        "force": [
            (line["name"], line["code"], line["career"]) for line in _skill_lines(dossier, "")
        ],
        "powers": [
            {
                "name": power.marked,
                "barred": powers.barred(dossier, power),
                "rolls": powers.rolls(dossier, power),
                "difficulty": power.difficulty,
                "text": power.text,
                "traits": powers.traits(content, power),
            }
            for power in (content.powers[key] for key in dossier.powers)
        ],
        "difficulties": [
            f"{level.name}\n{level.number}" for level in content.difficulties.values()
        ],
        "odds": list(_odds(dossier)),
        "tracks": list(_tracks(dossier)),
        "wounds": [
            (wound.name, wound.margin, wound.text, wound.level == log.tracks[WOUNDS])
            for wound in content.wounds.values()
            if wound.level
        ],
        "balance": _balance(dossier),
        "reminders": [(page.name, page.text) for page in content.reminders.values()],
        "traits": list(_traits(dossier)),
        "gear": [line for line in build.gear.splitlines() if line.strip()],
        "adventures": [_adventure(evaluation, downtime) for downtime in dossier.downtimes],
    }
