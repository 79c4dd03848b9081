"""Finds valid entries that cannot work as they were meant to, such as a feat that nobody can take.

A warning is given only where that is certain. So limits are generous, and a character is taken to
have room for every pick.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Generic, NamedTuple

from forcebuilder.core.content.pack import C, Entry, EntryKey
from forcebuilder.core.content.requirements import LEVEL, NOUNS, VALUES, Alternatives, Need, Needs
from forcebuilder.core.content.shape import FieldPath
from forcebuilder.core.content.traits import Gear, Pickable, Trait
from forcebuilder.core.text import count, listed

Route = tuple[Alternatives, ...]
"""One way to come by an entry. Each of its groups must be met."""
_REQUIRES = ("requires",)
_AT_CREATION = ("species", "roles")
_EXCLUSIVE = (*_AT_CREATION, "classes")
"""Having one entry of these kinds leaves less room for another."""


class DeadEnd(NamedTuple):
    """A warning about one field of an entry."""

    kind: str
    key: str
    path: FieldPath
    message: str


class DeadEndFinder(Generic[C]):
    """Judges the keys that all games share. A game's subclass adds its own limits and checks."""

    def __init__(self, content: C, most_steps: int) -> None:
        self.content = content
        self.most_steps = most_steps
        self._most_figures: dict[str, int | None] = {}
        self._reasons: dict[Need, str] = {}

    # What a game may override.

    def most_figure(self, value_id: str) -> int | None:
        """Returns an amount that a value cannot pass without gear, or None if it has no limit."""
        return None

    def why_never(self, need: Need) -> str:
        """Returns why nothing meets a need, as a clause, or nothing if something may."""
        step = self.content.step_noun
        if need.kind == LEVEL and need.least > self.most_steps:
            return f"the last {step} is {self.most_steps}, not {need.least}"
        if need.kind == VALUES:
            if need.key not in self._most_figures:
                self._most_figures[need.key] = self.most_figure(need.key)
            most = self._most_figures[need.key]
            if most is not None and need.least > most:
                name = self.content.targets(self.content.required_values)[need.key].name
                return f"{name} cannot pass {self.content.figure_text(need.key, most)}"
        return ""

    def why_not_together(self, needs: Needs) -> str:
        """Returns why one character cannot have these species, roles and classes, or nothing."""
        for kind in _AT_CREATION:
            if len({need.key for need in needs if need.kind == kind}) > 1:
                return f"a character has only one {NOUNS[kind]}"
        return ""

    def routes(self, kind: str, entry: Entry) -> list[Route]:
        """Returns the ways to come by an entry. The usual one is to meet its requirements."""
        return [entry.requires.groups if isinstance(entry, Pickable) else ()]

    def of_game(self) -> Iterable[DeadEnd]:
        return ()

    # What helps it to do so.

    def entries(self, kind: str) -> dict[str, Entry]:
        entries: dict[str, Entry] = getattr(self.content, kind, {})
        return entries

    @cached_property
    def _traits(self) -> list[tuple[str, Trait]]:
        return [
            (kind.id, entry)
            for kind in self.content.editable
            if issubclass(self.content.model_of(kind.id), Trait)
            for entry in getattr(self.content, kind.id).values()
        ]

    @cached_property
    def _most_bonuses(self) -> dict[str, int]:
        totals: dict[str, int] = defaultdict(int)
        best_at_creation: dict[tuple[str, str], int] = defaultdict(int)
        for kind, trait in self._traits:
            if isinstance(trait, Gear):
                continue
            amounts = list(trait.bonuses.items())
            for each in trait.growing:
                amounts.append((each.value, each.by * (self.most_steps // each.every)))
            for value_id, amount in amounts:
                if kind in _AT_CREATION and not trait.growing:
                    best = best_at_creation[kind, value_id]
                    best_at_creation[kind, value_id] = max(best, amount)
                elif amount > 0:
                    totals[value_id] += amount * getattr(trait, "times", 1)
        for (_, value_id), amount in best_at_creation.items():
            totals[value_id] += amount
        return totals

    def most_bonus(self, *value_ids: str) -> int:
        """Returns what a character with every entry, but no gear, would add to these values."""
        return sum(self._most_bonuses.get(value_id, 0) for value_id in value_ids)

    def idle_fields(self, kind: str, entry: Entry, why: str, *fields: str) -> Iterator[DeadEnd]:
        """Warns of each of these fields that is filled in."""
        for field in fields:
            if getattr(entry, field) != type(entry).model_fields[field].default:
                yield DeadEnd(kind, entry.id, (field,), why)

    # The search.

    def _why_not(self, needs: Needs) -> str:
        for need in needs:
            if need not in self._reasons:
                self._reasons[need] = self.why_never(need)
            if reason := self._reasons[need]:
                return reason
        return self._clash(needs)

    def _clash(self, needs: Iterable[Need]) -> str:
        exclusive = [need for need in needs if need.kind in _EXCLUSIVE]
        return self.why_not_together(tuple(exclusive)) if len(exclusive) > 1 else ""

    def _can_meet(self, group: Alternatives, closed: set[EntryKey]) -> bool:
        for needs in group:
            if closed.isdisjoint([need[:2] for need in needs]) and not self._why_not(needs):
                return True
        return False

    def _is_open(self, route: Route, closed: set[EntryKey], met: set[Alternatives]) -> bool:
        """Entries only ever open, so a group that was met once is kept in `met`."""
        for group in route:
            if group not in met:
                if not self._can_meet(group, closed):
                    return False
                met.add(group)
        return not self._clash(_without_alternatives(route))

    def _closed_entries(self) -> set[EntryKey]:
        """Every entry starts closed, and opens once a route to it has. So a circle never opens."""
        routes: dict[EntryKey, list[Route]] = {}
        for kind in NOUNS:
            for key, entry in self.entries(kind).items():
                if all(own_routes := self.routes(kind, entry)):
                    routes[kind, key] = own_routes
        closed = set(routes)
        waiting_on: dict[EntryKey, set[EntryKey]] = defaultdict(set)
        met: set[Alternatives] = set()
        to_try = list(reversed(routes))
        while to_try:
            entry_key = to_try.pop()
            if entry_key not in closed:
                continue
            if any(self._is_open(route, closed, met) for route in routes[entry_key]):
                closed.remove(entry_key)
                to_try += waiting_on.pop(entry_key, ())
            else:
                for route in routes[entry_key]:
                    for need in _every_need(route):
                        waiting_on[need[:2]].add(entry_key)
        return closed

    def _reason(self, route: Route, closed: set[EntryKey]) -> str:
        for group in route:
            if self._can_meet(group, closed):
                continue
            reasons = []
            for needs in group:
                names = [self.entries(n.kind)[n.key].name for n in needs if n[:2] in closed]
                reasons.append(self._why_not(needs) or f"nobody can have {listed(names)} first")
            return listed(dict.fromkeys(reasons))
        return self._clash(_without_alternatives(route))

    def find(self) -> list[DeadEnd]:
        closed = self._closed_entries()
        found = list(self.of_game())
        for kind, trait in self._traits:
            if not isinstance(trait, Pickable) or not trait.requires.groups:
                continue
            if kind in _AT_CREATION and trait.requires.level:
                steps = count(trait.requires.level, self.content.step_noun)
                message = f"Nobody can take it: it is chosen at creation, but needs {steps}."
                found.append(DeadEnd(kind, trait.id, _REQUIRES, message))
                continue
            is_open = kind in NOUNS and (kind, trait.id) not in closed
            if not is_open and (reason := self._reason(trait.requires.groups, closed)):
                found.append(DeadEnd(kind, trait.id, _REQUIRES, f"Nobody can meet this: {reason}."))
        return found


def outdated_descriptions(content: C, bundled: C) -> Iterator[DeadEnd]:
    """Warns of each changed entry whose description still gives a bonus that it no longer has."""
    for kind in bundled.editable:
        for key, usual in getattr(bundled, kind.id).items():
            entry = getattr(content, kind.id).get(key)
            if not isinstance(entry, Trait) or entry is usual or usual.text not in entry.text:
                continue
            lost = _bonuses(usual) - _bonuses(entry)
            if lost and re.search(r"[+−-]\d", usual.text):
                message = "The description still gives the usual bonus, and the sheet prints it."
                yield DeadEnd(kind.id, key, ("text",), message)


def _bonuses(trait: Trait) -> set[object]:
    return {*trait.bonuses.items(), *trait.growing, *trait.situational}


def _every_need(route: Route) -> Iterator[Need]:
    return (need for group in route for needs in group for need in needs)


def _without_alternatives(route: Route) -> list[Need]:
    return [need for group in route if len(group) == 1 for need in group[0]]
