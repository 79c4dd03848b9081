"""What a character owns."""

from collections.abc import Iterator, Sequence

from forcebuilder.core.build.inventory import replay_inventory
from forcebuilder.core.build.owned import (
    Grant,
    HeldItem,
    ItemFlags,
    Owned,
    held_items,
    quantity_flags,
)
from forcebuilder.core.build.problem import Findings, Flag
from forcebuilder.games.d20.rules.requirements import Qualifications
from forcebuilder.games.d20.rules.state import CharacterState
from forcebuilder.games.d20.schema.build import D20Character
from forcebuilder.games.d20.schema.gear import Item


def item_flags(state: CharacterState) -> ItemFlags:
    """An item's requirements are judged at the last level."""
    qualifications = Qualifications(state)

    def flags(owned: Owned, _: Sequence[Owned]) -> Iterator[Flag]:
        yield from quantity_flags(owned)
        if owned.item and owned.in_use and owned.quantity > 0:
            yield from qualifications.flags("item", owned.item, owned.id)

    return flags


def _grants(state: CharacterState) -> Iterator[Grant]:
    for key, granted in state.features.items():
        item = state.content.items.get(state.content.features[key].item)
        if item and not item.innate:
            yield Grant(item.id, granted.source)


def replay_gear(state: CharacterState, character: D20Character, findings: Findings) -> None:
    """A character has the innate items, those that come with its features, and its own."""
    flags = item_flags(state)
    state.inventory = replay_inventory(character, state.rules, findings, flags, _grants(state))
    innate = [HeldItem(item, 1, True) for item in state.content.innate_items]
    held = held_items(state.inventory.owned, Item)
    state.items = {each.item.id: each for each in (*innate, *held)}
