"""Every figure that follows from the build, each with its parts."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from forcebuilder.core.build.value import Part, Situation, Value, single, total
from forcebuilder.core.text import minus, percent, signed
from forcebuilder.games.d20.rules import power_level, powers
from forcebuilder.games.d20.rules.bonuses import collect_bonuses
from forcebuilder.games.d20.rules.ids import FORCE_SKILL
from forcebuilder.games.d20.rules.state import CharacterState
from forcebuilder.games.d20.schema.field_types import ALL_DAMAGE, CONCENTRATION
from forcebuilder.games.d20.schema.gear import USUAL_CRITICAL, Item

LOWEST_CRITICAL = 2
"""A natural 1 always misses."""


def build_values(state: CharacterState, short_labels: bool = False) -> dict[str, Value]:
    """Returns the values by id, in the order in which they are printed.

    With `short_labels`, the parts are labelled for a tight space: "AWE" in place of "Awareness".
    """
    content = state.content
    figures = Figures(state, short_labels)
    values = {"level": _level(state)}
    values |= {f"ability.{key}": value for key, value in figures.abilities.items()}
    for key in content.statistics:
        values[key] = figures.statistic(key)
    for key in state.features:
        if content.features[key].ranked:
            values[key] = figures.feature(key)
    if figures.has_bonus(CONCENTRATION):
        values[CONCENTRATION] = figures.concentration()
    for key in content.skills:
        values[f"skill.{key}"] = figures.skill(key)
    for item, _, _ in state.items.values():
        if item.weapon:
            skill = values[f"skill.{content.weapon_skills[item.weapon]}"]
            values |= figures.weapon(item, skill)
    if power_level.applies(state):
        judged = Figures(replace(state, lasting=())).combat_values() if state.lasting else values
        values |= power_level.limited(state, values, judged)
        values[power_level.POWER_LEVEL] = power_level.power_level(state)
    for key in state.powers:
        values |= figures.power(key, values[f"skill.{FORCE_SKILL}"])
    if state.force_user:
        values[powers.FREE_USES] = total("Free uses", powers.free_use_parts(state))
    return values


def skill_or_power_value(state: CharacterState, value_id: str) -> Value | None:
    """Returns one of `build_values` without the rest, or None if the character lacks it."""
    kind, _, rest = value_id.partition(".")
    if kind == "skill" and rest in state.content.skills:
        return Figures(state).skill(rest)
    key, _, _ = rest.partition(".")
    if kind == "power" and state.knows(key):
        figures = Figures(state)
        return figures.power(key, figures.skill(FORCE_SKILL)).get(value_id)
    return None


def _level(state: CharacterState) -> Value:
    parts = [Part(held.name, state.classes[held.id]) for held in state.held_classes]
    if without_class := state.level - len(state.class_at):
        parts.append(Part("Without a class", without_class))
    return total("Level", parts or [Part("No level yet", 0)])


class Figures:
    """Works out single values of a character, whose bonuses it collects once."""

    def __init__(self, state: CharacterState, short_labels: bool = False) -> None:
        self._state = state
        self._content = state.content
        self._ranks_label = "ranks" if short_labels else "Ranks"
        self._bonuses, self._situations, self.abilities = collect_bonuses(state, short_labels)
        self._ability_parts = {
            key: Part(key.upper() if short_labels else value.label, value.amount)
            for key, value in self.abilities.items()
        }

    def _total(
        self,
        label: str,
        start: Iterable[Part],
        ids: Iterable[str],
        style: Callable[[Any], str] = minus,
        situational: tuple[Situation, ...] = (),
    ) -> Value:
        """Adds the bonuses with these ids to `start`, and their situations to `situational`."""
        parts = list(start)
        for key in ids:
            if key in self._bonuses:
                parts += self._bonuses[key]
            if key in self._situations:
                situational += self._situations[key]
        value = total(label, parts, style)
        return value._replace(situations=situational) if situational else value

    def has_bonus(self, bonus_id: str) -> bool:
        return bonus_id in self._bonuses or bonus_id in self._situations

    def required(self, value_id: str) -> int:
        """Returns the amount of a value that an entry may require, or 0 if there is none."""
        kind, _, key = value_id.partition(".")
        if kind == "ability":
            value = self.abilities[key]
        elif kind == "skill" and key in self._content.skills:
            value = self.skill(key)
        elif value_id in self._content.statistics:
            value = self.statistic(value_id)
        elif value_id in self._state.features:
            value = self.feature(value_id)
        elif kind == "attack":
            value = self._total("", [], [value_id])
        else:
            return 0
        return int(value.amount)

    def combat_values(self) -> dict[str, Value]:
        """Returns the defences and the weapons' figures, before any power-level limit."""
        values = {key: self.statistic(key) for key in power_level.DEFENCES}
        for item in self._state.weapons:
            values |= self.weapon(item, self.skill(self._content.weapon_skills[item.weapon]))
        return values

    def statistic(self, key: str) -> Value:
        statistic = self._content.statistics[key]
        start = self._ability_parts.get(statistic.ability) or Part("Each game", statistic.start)
        return self._total(statistic.name, [start], [key], signed if key == "initiative" else minus)

    def feature(self, key: str) -> Value:
        granted = self._state.features[key]
        rank = Part(granted.source, granted.rank, granted.origin)
        return self._total(self._content.features[key].ranked, [rank], [key])

    def concentration(self) -> Value:
        return self._total("Concentration", [self._ability_parts["awe"]], [CONCENTRATION], signed)

    def skill(self, key: str) -> Value:
        skill = self._content.skills[key]
        ranks = Part(self._ranks_label, self._state.ranks.get(key, 0))
        start = ranks, self._ability_parts[skill.ability]
        return self._total(skill.name, start, [f"skill.{key}"], signed)

    def weapon(self, item: Item, skill: Value) -> dict[str, Value]:
        """An attack is the weapon group's skill, with the bonuses for its reach and for its group.

        Only a weapon whose critical range is not the usual one has a value for it.
        """
        group = item.weapon
        stem = f"attack.{item.id}"
        attack = list(skill.parts)
        if item.to_hit:
            attack.append(Part(item.name, item.to_hit, item.origin))
        ids = (
            f"attack.{self._content.weapon_groups[group].reach}",
            f"attack.{group}",
            f"{stem}.bonus",
        )
        damage = [Part(item.name, item.damage, item.origin)]
        if item.adds_strength:
            damage.append(self._ability_parts["str"])
        values = {
            f"{stem}.bonus": self._total(
                f"{item.name} attack", attack, ids, signed, skill.situations
            ),
            f"{stem}.damage": self._total(
                f"{item.name} damage", damage, [f"damage.{group}", ALL_DAMAGE, f"{stem}.damage"]
            ),
        }
        if item.critical != USUAL_CRITICAL or self.has_bonus(f"critical.{group}"):
            values[f"{stem}.critical"] = self._critical(item)
        return values

    def _critical(self, item: Item) -> Value:
        """The amount is the lowest die for a critical hit, so each bonus lowers it."""
        wider = self._total("", [], [f"critical.{item.weapon}"])
        parts = [Part(item.name, item.critical, item.origin)]
        parts += [part._replace(amount=-part.amount) for part in wider.parts]
        by_sum = item.critical - wider.amount
        lowest = min(max(by_sum, LOWEST_CRITICAL), USUAL_CRITICAL)
        if lowest != by_sum:
            parts.append(Part("The limit of the die", lowest - by_sum))
        value = total(f"{item.name} critical", parts, critical_text)
        return value._replace(situations=wider.situations)

    def power(self, key: str, force_skill: Value) -> dict[str, Value]:
        """A power that is not rolled has only its rank and the labelled figures of its effect."""
        content = self._content
        known = powers.known_power(self._state, key)
        stem = f"power.{key}"
        values = {f"{stem}.rank": total("Rank", known.rank_parts)}
        if known.power.rolled:
            ids = [f"{stem}.bonus"]
            check = self._total("Check", force_skill.parts, ids, signed, force_skill.situations)
            dc = total("DC", powers.dc_parts(content, known))
            needed = total("Die needed", powers.die_needed_parts(content, dc.amount, check.amount))
            values[f"{stem}.bonus"] = check
            values[f"{stem}.dc"] = dc
            values[f"{stem}.needs"] = needed
            values[f"{stem}.chance"] = chance_value("Chance", powers.faces_from(needed.amount))
        if effect := content.effects.get(key):
            for name, figure in effect.labelled_figures.items():
                amount = powers.figure_amount(content, figure, known)
                values[f"{stem}.{name}"] = single(figure.label, amount, f"At Rank {known.rank}")
        return values


def critical_text(lowest: int) -> str:
    """Returns a range of the die, such as "19–20"."""
    return str(lowest) if lowest == USUAL_CRITICAL else f"{lowest}–{USUAL_CRITICAL}"


def chance_value(label: str, faces: int) -> Value:
    """Returns the chance that a d20 shows one of so many faces."""
    return single(label, faces / powers.DIE_SIDES, f"{faces} faces of {powers.DIE_SIDES}", percent)
