"""The rules in force for one character: a game's content under a set of rulings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Generic

from forcebuilder.core.build.choice import Option, unlisted_option
from forcebuilder.core.build.problem import NOT_ALLOWED, Flag, error
from forcebuilder.core.content.budgets import BudgetFigures
from forcebuilder.core.content.origin import Origin
from forcebuilder.core.content.pack import HOUSE_CONTENT, C, Entry, Ruling, merge
from forcebuilder.core.text import listed

Banned = frozenset[tuple[str, str]]
"""Pairs of kind and id."""


class _UnbannedEntries(dict[str, Entry]):
    """A table that lists no banned entry, but still gives one to a rule that looks it up."""

    def __init__(self, entries: dict[str, Entry], kind: str, banned: Banned) -> None:
        super().__init__({key: each for key, each in entries.items() if (kind, key) not in banned})
        self._all = entries

    def __missing__(self, key: str) -> Entry:
        return self._all[key]


class Rules(Generic[C]):
    """The content that is in force, once the rulings and a campaign's bans are applied."""

    def __init__(
        self,
        packs: Sequence[C],
        schema: type[C],
        chosen: Mapping[str, str],
        banned: Banned = frozenset(),
        budgets: BudgetFigures = (),
    ) -> None:
        self.everything: C = merge(packs, schema)
        """Every entry, also those that the rulings leave out."""
        self.rulings = {
            key: chosen[key] if chosen.get(key) in ruling.options else ruling.default
            for key, ruling in self.everything.rulings.items()
        }
        self.house = self.rulings.get(HOUSE_CONTENT) != "off"
        self.content: C = merge(packs, schema, self._applies)
        if budgets and not self.house:
            self.content = self.content.with_budgets(budgets)
        bannable = {kind.id for kind in schema.editable if kind.bannable}
        self.banned = [
            (kind, key)
            for kind, key in sorted(banned)
            if kind in bannable and key in getattr(self.content, kind, ())
        ]
        if self.banned:
            kinds = {kind for kind, _ in self.banned}
            cut = {
                kind: _UnbannedEntries(getattr(self.content, kind), kind, banned) for kind in kinds
            }
            self.content = self.content.model_copy(update=cut)
        self.faults = list(self._faults(chosen))

    def _applies(self, entry: Entry) -> bool:
        if entry.origin is Origin.HOUSE and not (self.house or entry.stays):
            return False
        return all(self.rulings.get(key) == value for key, value in entry.when.items())

    def _faults(self, chosen: Mapping[str, str]) -> Iterator[Flag]:
        for key, value in chosen.items():
            ruling = self.everything.rulings.get(key)
            if ruling is None:
                yield error(
                    "unknown-id", f"This game has no ruling “{key}”.", subject=key, kind="rulings"
                )
            elif value not in ruling.options:
                allowed = listed(ruling.options, "or")
                yield error(
                    "unknown-id",
                    f"The ruling {key} can be {allowed}, not “{value}”.",
                    subject=key,
                    actual=value,
                    kind="rulings",
                )

    def changed(self) -> list[tuple[Ruling, str]]:
        """The rulings that differ from their defaults, each with the reading in force."""
        return [
            (ruling, self.rulings[key])
            for key, ruling in self.everything.rulings.items()
            if self.rulings[key] != ruling.default
        ]

    def name(self, kind: str, key: str) -> str:
        """What to call an id, even one that is switched off or unknown."""
        entry: Entry | None = getattr(self.everything, kind).get(key)
        entry = entry or self.everything.missing.get(f"{kind}.{key}")
        return entry.name if entry else key

    @cached_property
    def _value_names(self) -> dict[str, str]:
        known = self.everything
        targets = known.targets(known.required_values) | known.targets(known.bonus_values)
        names = {key: target.name for key, target in targets.items()}
        return {**known.target_values, **names, **known.short_value_names()}

    def value_name(self, value_id: str) -> str:
        """What to call a value that an entry requires or adds to."""
        return self._value_names.get(value_id, value_id)

    def unknown(self, kind: str, noun: str, key: str) -> Flag:
        """The flag for an id that is not among the content's entries of this kind."""
        if (kind, key) in self.banned:
            message = f"The campaign does not allow {self.name(kind, key)}."
            return error(
                NOT_ALLOWED, message, "not allowed in this campaign", subject=key, kind=kind
            )
        if key in getattr(self.everything, kind):
            message = f"The {noun} {self.name(kind, key)} is switched off by the rulings."
            return error(
                "unknown-id", message, "switched off by the rulings", subject=key, kind=kind
            )
        if lost := self.everything.missing.get(f"{kind}.{key}"):
            why = "has a fault in" if lost.faulty else "is missing, and was in"
            message = (
                f"The {noun} {lost.name} {why} the pack {lost.pack}; "
                "it stays in the file but has no effect."
            )
            brief = "faulty" if lost.faulty else "its pack is missing"
        else:
            message = f"No pack has the {noun} “{key}”; it stays in the file but has no effect."
            brief = "not in any pack"
        return error("unknown-id", message, brief, subject=key, kind=kind)._replace(needs_pack=True)

    def strays(
        self, kind: str, noun: str, amounts: Iterable[tuple[str, int]], counted: bool = False
    ) -> Iterator[Option]:
        """Yields an option for each of these picks that the content lacks."""
        for key, amount in amounts:
            if key and amount and key not in getattr(self.content, kind):
                flag = self.unknown(kind, noun, key)
                yield unlisted_option(key, self.name(kind, key), flag, amount, counted)
