"""Finds what a typed name stands for, and the name by which to write an id."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cached_property

from forcebuilder.core.cells.words import words_of
from forcebuilder.core.content.pack import Content
from forcebuilder.core.content.shape import Ref, Shape, Target
from forcebuilder.core.text import capital, fold, listed, quoted

_LONGEST_NAME = 200
_MOST_LISTED = 8
_MOST_COMPARISONS = 100_000
"""Suggestions stop after this many, so that a sheet full of mistakes is still read quickly."""


def name_key(name: str) -> str:
    """Returns a key that is equal for the same name, in the singular or the plural."""
    folded = fold(name)
    if folded.endswith("ies"):
        return folded.removesuffix("ies") + "y"
    return folded.rstrip("es") or folded


def closest(typed: str, names: Iterable[str]) -> str:
    """Returns " Did you mean “Stealth”?", or nothing if no name is near."""
    by_lower = {name.lower().partition(" (")[0]: name for name in names}
    matches = get_close_matches(typed.lower()[:_LONGEST_NAME], by_lower, n=1, cutoff=0.7)
    return f" Did you mean “{by_lower[matches[0]]}”?" if matches else ""


class Menu:
    """The things that one field may name."""

    def __init__(self, targets: Mapping[str, Target], content: Content) -> None:
        self.targets = targets
        self._content = content
        self._by_name = {target.name: key for key, target in targets.items()}

    @cached_property
    def _by_folded_name(self) -> dict[str, str]:
        return {fold(target.name): key for key, target in self.targets.items()}

    @cached_property
    def _by_other_name(self) -> dict[str, str]:
        """Plurals, ids such as "dex", and entries' aliases, where only one thing has them."""
        plurals: dict[str, set[str]] = defaultdict(set)
        others: dict[str, set[str]] = defaultdict(set)
        own: dict[str, set[str]] = defaultdict(set)  # DEX is Dexterity, not its roll.
        for key, target in self.targets.items():
            plurals[name_key(target.name)].add(key)
            names = [] if "*" in key else [key]  # "attack" alone does not mean "attack.*".
            if target.kind:
                entry = getattr(self._content, target.kind)[target.key]
                names = [target.key, entry.name, *entry.aliases]
                if target.name == entry.name:
                    own[name_key(target.key)].add(key)
            for name in names:
                others[name_key(name)].add(key)
        by_name = others | own | plurals
        return {name: min(keys) for name, keys in by_name.items() if len(keys) == 1}

    def find(self, typed: str) -> str | None:
        """Returns the id of what has this name or id, or None."""
        if typed in self._by_name:
            return self._by_name[typed]
        if typed in self.targets:
            return typed
        if not self.targets or len(typed) > _LONGEST_NAME or not fold(typed):
            return None
        if fold(typed) in self._by_folded_name:
            return self._by_folded_name[fold(typed)]
        return self._by_other_name.get(name_key(typed))

    def name(self, key: str) -> str:
        """Returns the name of an id, or the id itself if the name would find something else."""
        target = self.targets.get(key)
        return target.name if target and target.name and self.find(target.name) == key else key


class Names:
    """Every name in some content, by the fields that may hold it."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.words = words_of(content.games[0])
        self._other_names = {fold(other): name for other, name in self.words.names.items()}
        self._groups = {fold(name): members for name, members in self.words.groups.items()}
        self._menus: dict[Ref | tuple[str, ...], Menu] = {}
        self._comparisons = 0

    def menu(self, shape: Shape) -> Menu:
        source = shape.ref or shape.options
        if source not in self._menus:
            if shape.ref:
                targets = self.content.targets(shape.ref)
            else:
                targets = {option: Target(capital(str(option))) for option in shape.options}
            self._menus[source] = Menu(targets, self.content)
        return self._menus[source]

    def find(self, shape: Shape, typed: str) -> str | None:
        """Returns the id that a field of this shape holds for a typed name, or None."""
        menu, typed = self.menu(shape), typed.strip()
        found = menu.find(typed)
        if found is None and len(typed) <= _LONGEST_NAME and fold(typed) in self._other_names:
            return menu.find(self._other_names[fold(typed)])
        return found

    def find_all(self, shape: Shape, typed: str) -> list[str]:
        """Returns the one id for a name, or the several for a group such as "All attacks"."""
        if key := self.find(shape, typed):
            return [key]
        folded = fold(typed[:_LONGEST_NAME])
        members = self._groups.get(fold(self._other_names.get(folded, folded)), ())
        return [key for name in members if (key := self.find(shape, name))]

    def name(self, shape: Shape, key: str) -> str:
        return self.menu(shape).name(key)

    def unknown(self, noun: str, typed: str, *shapes: Shape) -> str:
        """Says that none of these fields can name this, and what may have been meant."""
        message = f"There is no {noun} {quoted(typed)}."
        if self._comparisons > _MOST_COMPARISONS:
            return message
        names = [each.name for shape in shapes for each in self.menu(shape).targets.values()]
        self._comparisons += len(names)
        suggestion = closest(typed, names)
        if not suggestion and 0 < len(names) <= _MOST_LISTED:
            return f"{message} It can be {listed(names, 'or')}."
        return message + suggestion
