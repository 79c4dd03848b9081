"""What a campaign may ban, and the rules that it leaves."""

from collections.abc import Iterator
from typing import Any

from forcebuilder.core.game import AnyGame
from forcebuilder.core.pack import Content, Entry, Kind
from forcebuilder.core.rules import BANNABLE, Banned, Rules
from forcebuilder.core.terms import HouseRules


def bannable(content: Content) -> Iterator[tuple[Kind, dict[str, Entry]]]:
    """Only what is picked: the rules cannot do without what every character has."""
    for kind in filter(None, map(content.kind_of, BANNABLE)):
        entries = {
            key: entry
            for key, entry in getattr(content, kind.id).items()
            if not (kind.for_all or getattr(entry, kind.for_all_if, False))
        }
        if entries:
            yield kind, entries


def unbanned_rules(game: AnyGame, house: HouseRules) -> Rules[Any]:
    return game.rules(house.rulings, house.homebrew)


def bans(game: AnyGame, house: HouseRules) -> Banned:
    """Without those that name nothing which can be banned."""
    if not house.banned:
        return frozenset()
    return frozenset(
        (kind.id, key)
        for kind, entries in bannable(unbanned_rules(game, house).everything)
        for key in house.banned.get(kind.id, ())
        if key in entries
    )


def rules_of(game: AnyGame, house: HouseRules, spared: Banned = frozenset()) -> Rules[Any]:
    return game.rules(house.rulings, house.homebrew, bans(game, house) - spared)
