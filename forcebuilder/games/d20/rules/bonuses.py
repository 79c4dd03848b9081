"""Collects what a character's classes, traits, raises and armour add to its values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from forcebuilder.core.build.bonuses import HeldTrait, bonus_parts, situations
from forcebuilder.core.build.value import Part, total
from forcebuilder.core.content.origin import least_official
from forcebuilder.core.text import signed
from forcebuilder.games.d20.rules.state import CharacterState, CollectedBonuses
from forcebuilder.games.d20.rules.traits import held_traits
from forcebuilder.games.d20.schema.content import Content

Bonuses = dict[str, list[Part]]
"""The parts to add, by a bonus id such as "will", "skill.stealth" or "attack.close"."""


def from_class_levels(content: Content, classes: Mapping[str, int]) -> Iterator[tuple[str, Part]]:
    """Tenths add up across classes before rounding, so the order of the classes does not matter.

    A class with a column for a figure adds its whole bonus as a part of its own.
    """
    tenths: dict[str, int] = defaultdict(int)
    origins = []
    for key, levels in classes.items():
        progression = content.progressions.get(key)
        if progression is None:
            continue
        origins.append(progression.origin)
        for bonus, rate in progression.rates.items():
            tenths[bonus] += rate * levels
        for bonus in progression.by_level:
            if amount := progression.column_bonus(bonus, levels):
                label = f"{content.classes[key].short} {levels}"
                yield bonus, Part(label, amount, progression.origin)
    origin = least_official(origins)
    for bonus, amount in tenths.items():
        if amount >= 10:
            yield bonus, Part("Class levels", amount // 10, origin)


def _parts(state: CharacterState, held: Iterable[HeldTrait]) -> Bonuses:
    bonuses: Bonuses = defaultdict(list)
    for key, part in from_class_levels(state.content, state.classes):
        bonuses[key].append(part)
    for key, amount in state.training.items():
        bonuses[key].append(Part("Typed in", amount))
    for key, part in bonus_parts(held, state.level):
        bonuses[key].append(part)
    for level, ability in state.raises.items():
        bonuses[f"ability.{ability}"].append(Part(f"Raised at level {level}", 1))
    if suits := state.armour:
        best = suits[0]
        bonuses["toughness"].append(Part(best.name, best.toughness, best.origin))
    return bonuses


def collect_bonuses(state: CharacterState, short_labels: bool = False) -> CollectedBonuses:
    if state.bonuses and not short_labels:
        return state.bonuses
    held = held_traits(state, short_labels)
    parts = _parts(state, held)
    situational = situations(state.content, held)
    abilities = {}
    for key, ability in state.content.abilities.items():
        value_id = f"ability.{key}"
        start = Part("At creation", state.abilities.get(key, 0))
        abilities[key] = total(ability.name, [start, *parts.get(value_id, ())], signed)
        if value_id in situational:
            abilities[key] = abilities[key]._replace(situations=situational[value_id])
    return CollectedBonuses(parts, situational, abilities)
