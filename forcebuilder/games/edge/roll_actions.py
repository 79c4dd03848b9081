"""The rolls of the Play page: checks, opposed checks, Force Attacks and rituals."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from forcebuilder.core.calculator import Form
from forcebuilder.core.play import Action, Attempt, Chart, Entry, Move, Offer, Roll, Tabletop
from forcebuilder.core.play_dice import Dice, Thrown
from forcebuilder.core.text import count, percent
from forcebuilder.core.value import Value, single
from forcebuilder.games.edge import calculators, odds, play, rolls
from forcebuilder.games.edge.build import EdgeEvent
from forcebuilder.games.edge.calculators import LARGEST
from forcebuilder.games.edge.content import Effect, dice
from forcebuilder.games.edge.standing import FORCE, Standing

Keys = Mapping[str, Any]
_KINDS = (("tn", "A target number"), ("opposed", "An opposing roll"))
_USUAL_TN = 10
ONCE = ("knowledge", "lean", "points")


class Seat(NamedTuple):
    """All that an action needs to know."""

    table: Tabletop[EdgeEvent]
    standing: Standing
    referee: play.EdgeReferee

    def left(self, pool: str) -> int:
        return self.referee.left(self.table.log.tally, pool)

    def spare_force(self, event: EdgeEvent) -> bool:
        return self.left(play.FORCE_POINTS) > rolls.force_cost(self.standing.content, event)


def ask_lean(form: Form) -> bool:
    menu = (("no", "No"), ("yes", "Yes: 1 Corruption"))
    return form.menu("lean", "Lean on the Dark Side", menu) == "yes"


def _ask_dice(seat: Seat, form: Form, skill: str) -> dict[str, Any]:
    keys: dict[str, Any] = {"skill": skill}
    if seat.left(play.KNOWLEDGE_POINTS):
        more = f"Spend one: +{dice(rolls.knowledge_dice(seat.standing, skill))}"
        menu = (("no", "Keep them"), ("yes", more))
        keys["knowledge"] = form.menu("knowledge", "Knowledge Points", menu) == "yes"
    keys["modifier"] = calculators.ask_modifier(form, seat.standing.content)
    return keys | {"bonus": form.number("bonus", "Bonus to the roll", 0, -LARGEST, LARGEST)}


def _entry(seat: Seat, keys: Keys) -> Entry:
    event = seat.table.settle(keys)
    content_with_it = event.outcome == play.SUCCESS and event.event != rolls.ATTACK
    if content_with_it or event.reroll is not None or not seat.spare_force(event):
        return Entry(keys)
    again = rolls.roll(seat.standing, event, again=True)

    def offer(label: str, cost: str, lean: bool) -> Offer:
        chosen = {**keys, "lean": lean}
        then = Roll(Dice(again.dice), lambda new: Entry({**chosen, "reroll": new.total}), "Reroll")
        odds_text = percent(odds.chance(again, keys["tn"]))
        return Offer(label, f"{cost} to roll {again.text} instead: {odds_text}", then)

    offers = [offer("Reroll", "1 Force Point", event.lean)]
    if not event.lean:
        offers.append(offer("Lean on the Dark Side", "1 Force Point and 1 Corruption", True))
    return Entry(keys, tuple(offers))


def _rolled(seat: Seat, keys: Keys, against: odds.Roll | int, thrown: Thrown) -> Move:
    ours = {**keys, "rolled": thrown.total}
    if isinstance(against, int):
        return _entry(seat, {**ours, "tn": against})

    def opposed(theirs: Thrown) -> Move:
        return _entry(seat, {**ours, "tn": theirs.total + against.bonus, "opposed": True})

    return Roll(Dice(against.dice), opposed, "The other side’s dice")


def _attempt(seat: Seat, keys: Keys, against: odds.Roll | int, *values: Value) -> Attempt:
    standing, event = seat.standing, EdgeEvent(**keys)
    seat.referee.spend(seat.table.log.tally, rolls.force_cost(standing.content, event))
    roll, again = rolls.roll(standing, event), rolls.roll(standing, event, again=True)
    chance = odds.force_attack(roll, against).hit
    if seat.spare_force(event):
        either = odds.either(roll, again, against)
        values += (single("With a reroll", either, f"A failure rerolled as {again.text}", percent),)
    bands = standing.content.bands.values()
    targets = sorted({tn for band in bands for tn in (band.low, band.high)})
    chances = tuple(odds.chance(roll, tn) for tn in targets)
    attribute = standing.content.attribute_of(event.skill).id
    made_of = " + ".join(dict.fromkeys(map(standing.content.short, (attribute, event.skill))))
    return Attempt(
        Roll(Dice(roll.dice), partial(_rolled, seat, keys, against)),
        chance,
        f"{roll.text} against {against if isinstance(against, int) else against.text}",
        (single("Roll", roll.text, made_of, str), *values),
        "" if isinstance(against, int) else "You win a tie.",
        chart=Chart("By target number", tuple(map(str, targets)), (("It succeeds", chances),)),
    )


def _check(seat: Seat, skill: str, effect: Effect | None, form: Form) -> Attempt:
    content = seat.standing.content
    against: odds.Roll | int
    if form.menu("against", "Against", _KINDS) == "tn":
        band = content.bands[effect.band] if effect else None
        label = f"TN, usually {band.span}" if band else "TN"
        against = form.number("tn", label, band.low if band else _USUAL_TN, 1, LARGEST)
    else:
        against = odds.Roll(
            form.number("their-dice", "Their dice", 2, 1, content.number("pool-most")),
            form.number("their-rank", "Their bonus", 1, -LARGEST, LARGEST),
        )
    keys = {"event": "check", "effect": effect.id if effect else "", **_ask_dice(seat, form, skill)}
    return _attempt(seat, keys, against)


def _attack(seat: Seat, form: Form) -> Attempt:
    standing = seat.standing
    skill, zones, against, armour = calculators.ask_attack(form, standing)
    keys: dict[str, Any] = {"event": rolls.ATTACK, "zones": zones, "armour": armour}
    keys["lean"] = ask_lean(form)
    keys |= _ask_dice(seat, form, skill)
    mean = odds.force_attack(rolls.roll(standing, EdgeEvent(**keys)), against, armour).mean
    damage = single("Mean damage", mean, "Half the total; a miss counts as 0", calculators.tenths)
    return _attempt(
        seat, keys, against, calculators.attack_cost(standing.content, zones)[0], damage
    )


def _ritual(seat: Seat, form: Form) -> Attempt:
    standing, tally = seat.standing, seat.table.log.tally
    left = max(tally.get(play.RITUAL_LEFT, 0), 0) or calculators.ask_length(form)
    skills = [skill.id for skill in standing.content.skills_under[FORCE]]
    skill = calculators.ask_skill(form, standing, skills, "skill", "This check’s skill")
    target = form.number("tn", "This check’s TN", _USUAL_TN, 1, LARGEST)
    keys = {"event": "ritual", "checks": left, **_ask_dice(seat, form, skill)}
    each = odds.chance(rolls.roll(standing, EdgeEvent(**keys)), target)
    rest = single(f"All {left} left", each**left, f"{count(left, 'check')} like this", percent)
    return _attempt(seat, keys, target, rest)


def force_actions(seat: Seat) -> Iterator[Action]:
    content = seat.standing.content
    text = "Strike with the Force for half your total. Only Mystical armour counts."
    yield Action(
        rolls.ATTACK, "Force Attack", "The Force", partial(_attack, seat), text, "1+ FP", ONCE
    )
    text = "Several Force checks in a row. Each failure brings something that you did not intend."
    yield Action("ritual", "Ritual", "The Force", partial(_ritual, seat), text, once=ONCE)
    for skill in content.skills_under[FORCE]:
        yield skill_action(seat, skill.id, "The Force")


def effect_actions(seat: Seat) -> Iterator[Action]:
    content = seat.standing.content
    for effect in sorted(content.effects.values(), key=lambda effect: effect.skill):
        if effect.skill in content.skills:
            roll, band = odds.check(seat.standing, effect.skill), content.bands[effect.band]
            yield Action(
                f"effect.{effect.id}",
                effect.name,
                f"{content.short(effect.skill)} effects",
                partial(_check, seat, effect.skill, effect),
                effect.text,
                percent(odds.chance(roll, band.low)),
                ONCE,
            )


def skill_action(seat: Seat, key: str, group: str) -> Action:
    entry, roll = seat.standing.content.ranked[key], odds.check(seat.standing, key)
    plan = partial(_check, seat, key, None)
    return Action(f"check.{key}", entry.name, group, plan, entry.text, roll.text, ONCE)
