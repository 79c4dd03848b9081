"""Works out what a character owns, and which of it has effect."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from forcebuilder.core.build.address import Address
from forcebuilder.core.build.belongings import InventoryLine, ItemState
from forcebuilder.core.build.one_offs import changed_figures, one_off_claim, read_one_off
from forcebuilder.core.build.problem import Findings, Flag, claim_flag, error
from forcebuilder.core.build.rules import Rules
from forcebuilder.core.content.homebrew import field_error_text
from forcebuilder.core.content.pack import Content
from forcebuilder.core.content.traits import Gear
from forcebuilder.core.text import minus, plain_words

INVENTORY = Address(0, "inventory")
ITEM_FAULT = "item-fault"
MOST_ONE_OFFS = 200
TOO_MANY_ONE_OFFS = f"A character can have {MOST_ONE_OFFS} one-off items at most."
_LONGEST_ID = 50

G = TypeVar("G", bound=Gear)


class Grant(NamedTuple):
    """An item that comes with something else, such as a role."""

    item: str
    source: str


class Owned(NamedTuple):
    """A line of the inventory, or an item that was granted."""

    position: int | None
    """Its place in the character's `inventory`. A granted item has none until it is changed."""
    line: InventoryLine
    table: str
    id: str
    name: str
    item: Gear | None
    """It is None if no pack has the item, or a one-off has a fault."""
    source: str = ""
    """The name of what granted it."""
    flags: tuple[Flag, ...] = ()
    """What the rules say about it, before any waiver."""
    takes_effect: bool = False
    figures: tuple[str, ...] = ()
    """The fields in which a one-off differs in play from what it is like, such as "to_hit"."""

    @property
    def quantity(self) -> int:
        return self.line.quantity

    @property
    def state(self) -> ItemState:
        return self.line.state

    @property
    def in_use(self) -> bool:
        """Whether it is equipped, or a weapon within reach. Only then must it be qualified for."""
        if self.state is ItemState.CARRIED:
            return self.item is not None and self.item.is_weapon
        return self.state is ItemState.EQUIPPED


class HeldItem(NamedTuple, Generic[G]):
    """All that a character has to hand of one item, however many lines list it."""

    item: G
    quantity: int
    equipped: bool


ItemFlags = Callable[[Owned, Sequence[Owned]], Iterable[Flag]]
"""This yields a game's errors in an item, given those before it that took effect."""


def quantity_flags(owned: Owned) -> Iterator[Flag]:
    if owned.quantity < 0:
        message = f"There are {minus(owned.quantity)} of {owned.name}; the least is 0."
        yield error("gear-quantity", message, subject=owned.id, actual=owned.quantity, allowed=0)


def held_items(owned: Iterable[Owned], model: type[G], table: str = "items") -> list[HeldItem[G]]:
    """Returns the items of one table that have effect and are not stowed."""
    found: dict[str, HeldItem[G]] = {}
    for each in owned:
        if each.table != table or not each.takes_effect or each.state is ItemState.STOWED:
            continue
        assert isinstance(each.item, model)
        _, quantity, equipped = found.get(each.id, (None, 0, False))
        equipped = equipped or each.state is ItemState.EQUIPPED
        found[each.id] = HeldItem(each.item, quantity + each.quantity, equipped)
    return list(found.values())


def table_of(rules: Rules[Any], key: str, written: str = "") -> str:
    """Returns the table that a line names, or else the first that has its item."""
    known: Content = rules.everything
    if written in known.gear_tables:
        return written
    for table in known.gear_tables:
        if key in getattr(known, table) or f"{table}.{key}" in known.missing:
            return table
    return known.gear_tables[0]


def unused_id(rules: Rules[Any], wanted: str, taken: Iterable[str]) -> str:
    """Returns an id for a one-off, which no listed item and no other one-off has."""
    known: Content = rules.everything
    used = {*taken, *(key for table in known.gear_tables for key in getattr(known, table))}
    words = "".join(mark if mark.isalnum() else " " for mark in plain_words(wanted[:200]))
    stem = "-".join(words.split())[:_LONGEST_ID] or "item"
    key, number = stem, 1
    while key in used:
        number += 1
        key = f"{stem}-{number}"
    return key


def read_line(rules: Rules[Any], line: InventoryLine, one_off_ids: Iterable[str] = ()) -> Owned:
    """Looks up or validates a line's item. Its flags are only those of a missing or faulty one."""
    content: Content = rules.content
    key = line.listed_id
    table = table_of(rules, key, line.table)
    base: Gear | None = getattr(content, table).get(key)
    name = " ".join(line.name.split()) or rules.name(table, key) or "Unnamed item"
    own_id = unused_id(rules, line.id or name, one_off_ids) if line.is_one_off else key
    owned = Owned(None, line, table, own_id, name, None)
    if base is None and (key or not line.is_one_off):
        return owned._replace(flags=(rules.unknown(table, content.gear_noun(table), key),))
    if not line.is_one_off:
        return owned._replace(item=base)
    read = read_one_off(rules, table, own_id, line, base)
    if isinstance(read, Gear):
        return owned._replace(item=read, figures=tuple(changed_figures(line, read, base)))
    message = f"{name} has no effect. {field_error_text(*read[0])}"
    return owned._replace(flags=(error(ITEM_FAULT, message, subject=own_id, actual=message),))


@lru_cache(64)
def _granted_line(key: str) -> InventoryLine:
    return InventoryLine(item=key, granted=True)


def _granted(
    rules: Rules[Any], lines: Sequence[InventoryLine], grants: Iterable[Grant]
) -> Iterator[Owned]:
    """A grant is one item, whatever its line says. The line counts only while the grant holds."""
    changed = {line.item: index for index, line in enumerate(lines) if line.granted}
    for key, source in dict(grants).items():
        index = changed.get(key)
        line = _granted_line(key) if index is None else lines[index]
        if line.quantity > 0:
            item: Gear = rules.content.items[key]
            if line.quantity > 1:
                line = line.model_copy(update={"quantity": 1})
            yield Owned(index, line, "items", key, item.name, item, source, takes_effect=True)


def _refusals(rules: Rules[Any], owned: Owned, findings: Findings) -> tuple[Flag, ...]:
    """A one-off with a figure is a claim. Returns the error if the GM has refused it.

    Lines that list the same one-off, such as one carried and one stowed, are a single claim.
    """
    if owned.item is None or not owned.figures:
        return ()
    claim = one_off_claim(rules, owned.table, owned.line, owned.item, owned.figures)
    if all(held.claim.id != claim.id for held in findings.claims):
        findings.admit_claim(INVENTORY, claim)
    held = next(held for held in findings.claims if held.claim.id == claim.id)
    flag = claim_flag(held)
    return (flag,) if flag and held.refused else ()


def replay_owned(
    lines: Sequence[InventoryLine],
    rules: Rules[Any],
    findings: Findings,
    item_flags: ItemFlags,
    grants: Iterable[Grant] = (),
) -> list[Owned]:
    """Returns the granted items, and then each line of which there are any, table by table."""
    read: list[Owned] = []
    one_off_ids: list[str] = []
    for index, line in enumerate(lines):
        if not line.quantity or line.granted:
            continue
        if line.is_one_off and len(one_off_ids) >= MOST_ONE_OFFS:
            flag = error(ITEM_FAULT, TOO_MANY_ONE_OFFS, allowed=MOST_ONE_OFFS)
            table = rules.content.gear_tables[0]
            read.append(Owned(index, line, table, f"line-{index}", line.name, None, flags=(flag,)))
        else:
            read.append(read_line(rules, line, one_off_ids)._replace(position=index))
            if line.is_one_off:
                one_off_ids.append(read[-1].id)
    read.sort(key=lambda each: rules.content.gear_tables.index(each.table))

    owned = list(_granted(rules, lines, grants))
    in_effect = list(owned)
    seen = set()
    for each in read:
        flags = each.flags or tuple(item_flags(each, in_effect))
        takes_effect = findings.admit(INVENTORY, flags) and each.item is not None
        if refusals := _refusals(rules, each, findings):
            flags, takes_effect = (*flags, *refusals), False
        owned.append(each._replace(flags=flags, takes_effect=takes_effect))
        if takes_effect and (each.table, each.id, each.state) not in seen:
            seen.add((each.table, each.id, each.state))
            in_effect.append(owned[-1])
    return owned
