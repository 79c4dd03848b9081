"""A combination of class levels and picks that would reach a goal, and how soon it could be had.

Combinations only direct the planner, which could never try every order of classes.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from forcebuilder.core.text import count, listed
from forcebuilder.games.d20.advice.goals import feat_goal, split_goal, times_taken
from forcebuilder.games.d20.choices.picks import level_at
from forcebuilder.games.d20.rules import slots
from forcebuilder.games.d20.rules.ids import CROSS_TRAINING, FORCE_SENSITIVE
from forcebuilder.games.d20.rules.state import D20Evaluation
from forcebuilder.games.d20.schema.build import LEVEL_CAP

NEVER = LEVEL_CAP + 1
"""The level that stands for something out of reach."""

_SLOT_NOUNS = {"class": "class level", "talent": "talent", "feat": "feat"}


class Combination(NamedTuple):
    """Class levels, talents and feats that go together. Its tuples of pairs keep it hashable."""

    classes: tuple[tuple[str, int], ...] = ()
    """Each class, with the levels needed in it."""
    picks: tuple[str, ...] = ()
    """The goal ids of talents and feats, each after those that it needs."""
    level: int = 0
    """The least character level."""
    waits: tuple[tuple[str, int], ...] = ()
    """Picks that are not to be taken before a level, each with that level."""
    ready: tuple[tuple[str, int], ...] = ()
    """Each pick, with the earliest level by which what it needs could be had."""
    figures: tuple[tuple[str, int], ...] = ()
    """The needs for least figures and skill ranks, each with its amount."""
    species: tuple[str, ...] = ()
    """The species that it needs. With two, it is impossible."""
    from_lists: tuple[str, ...] = ()
    """The ids of the gifts to pick from its classes' lists."""

    def plus(self, other: Combination) -> Combination:
        """Returns a combination that has all of both."""
        # A dict keeps the last pair for each key: the most levels, and the earliest level.
        classes = dict(sorted(self.classes + other.classes))
        ready = dict(sorted(self.ready + other.ready, reverse=True))
        return Combination(
            tuple(classes.items()),
            tuple(dict.fromkeys(self.picks + other.picks)),
            max(self.level, other.level),
            self.waits + other.waits,
            tuple(ready.items()),
            tuple(dict(sorted(self.figures + other.figures)).items()),
            tuple(dict.fromkeys(self.species + other.species)),
            tuple(dict.fromkeys(self.from_lists + other.from_lists)),
        )

    def includes(self, other: Combination) -> bool:
        """Returns whether this has all of the other's class levels and picks."""
        classes = dict(self.classes)
        has_classes = all(classes.get(key, 0) >= levels for key, levels in other.classes)
        return has_classes and all(pick in self.picks for pick in other.picks)


def in_class(key: str, levels: int = 1) -> Combination:
    return Combination(classes=((key, levels),))


def combine(first: Iterable[Combination], second: Iterable[Combination]) -> list[Combination]:
    """Returns every way to have one of `first` together with one of `second`."""
    return list(dict.fromkeys(one.plus(other) for one, other in product(first, second)))


def open_levels(evaluation: D20Evaluation, kind: str) -> list[int]:
    """Returns the levels, up to the cap, that have an empty slot of this kind."""
    field = "class_" if kind == "class" else kind
    levels = slots.slot_levels(evaluation.rules.content, kind)
    return [number for number in levels if not getattr(level_at(evaluation, number), field)]


class OpenSlots:
    """The class, talent and feat slots that a character has not filled yet."""

    def __init__(self, evaluation: D20Evaluation) -> None:
        self._state = evaluation.state
        self.levels = {kind: open_levels(evaluation, kind) for kind in _SLOT_NOUNS}
        self._is_taken = cache(partial(times_taken, self._state))

    def earliest(self, combination: Combination) -> tuple[int, str]:
        """Returns the first level by which the combination fits, or else NEVER and the reason."""
        conflict = self._species_conflict(combination) or self._cross_training_conflict(combination)
        if conflict:
            return NEVER, conflict
        level = combination.level
        for kind, starts in self._slots_needed(combination).items():
            level = max(level, _last_slot_filled(self.levels[kind], starts))
            if level > LEVEL_CAP:
                needed = count(len(starts), f"more {_SLOT_NOUNS[kind]}")
                return level, f"It takes {needed}, and too few slots are open when they are needed."
        return level, ""

    def sort_key(self, combination: Combination) -> tuple[int, int, int]:
        """The earliest comes first, then the one with the fewest new classes, then fewest picks."""
        level, _ = self.earliest(combination)
        new_classes = [key for key, _ in combination.classes if key not in self._state.classes]
        return level, len(new_classes), len(combination.picks)

    def _slots_needed(self, combination: Combination) -> dict[str, list[int]]:
        """Returns, for each kind of slot, the least level of each one that is still needed."""
        needed: dict[str, list[int]] = {kind: [] for kind in _SLOT_NOUNS}
        for key, levels in combination.classes:
            for _ in range(levels - self._state.classes.get(key, 0)):
                needed["class"].append(0)
        for pick, start in combination.ready:
            if not self._is_taken(pick):
                kind, _ = split_goal(pick)
                needed[kind].append(start)
        return needed

    def _species_conflict(self, combination: Combination) -> str:
        species = self._state.species
        if len(combination.species) > 1 or (
            combination.species and species and species.id not in combination.species
        ):
            names = [self._state.rules.name("species", key) for key in combination.species]
            return f"It needs the species {listed(names)}."
        return ""

    def _cross_training_conflict(self, combination: Combination) -> str:
        """Returns why the combination's Cross-Training is impossible, if it is.

        A power must be cross-trained before any class that lists it. So the character has to
        reach the Force by Force Sensitive, or by a class that does not list the power.
        """
        content = self._state.content
        sensitive = feat_goal(FORCE_SENSITIVE)
        if sensitive in combination.picks or self._is_taken(sensitive):
            return ""
        classes = (*self._state.classes, *dict(combination.classes))
        force_classes = [key for key in classes if content.classes[key].force]
        if not force_classes:
            return ""
        prefix = f"{feat_goal(CROSS_TRAINING)}:"
        for pick in combination.picks:
            if pick.startswith(prefix):
                power = pick.removeprefix(prefix)
                if all(power in content.class_powers[key] for key in force_classes):
                    teacher = content.classes[force_classes[0]].short
                    return f"{content.powers[power].name} is on the {teacher}’s own list."
        return ""


def _last_slot_filled(open_slots: list[int], starts: list[int]) -> int:
    """Puts each need in the next open slot from its start. Returns the highest level, or NEVER."""
    highest = 0
    remaining = iter(open_slots)
    for start in sorted(starts):
        slot = next((level for level in remaining if level >= start), NEVER)
        highest = max(highest, slot)
    return highest
