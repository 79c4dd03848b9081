"""Content packs: TOML files of entries, checked against a game's schema."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, get_args

import tomli
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from forcebuilder.core.bundled import RESOURCES
from forcebuilder.core.content.budgets import Budget, BudgetFigures
from forcebuilder.core.content.origin import Origin
from forcebuilder.core.content.shape import (
    FieldError,
    Ref,
    Reference,
    Target,
    references,
    shape_of,
)
from forcebuilder.core.text import minus, signed

EntryKey = tuple[str, str]
"""The kind and the id of an entry."""
HOUSE_CONTENT = "house-content"
"""The ruling that switches house content on or off."""
ID_PATTERN = r"[\w-]{1,60}"

# The bounds are far past anything playable, and keep every figure quick to work out and print.
Name = Annotated[str, Field(max_length=80)]
Phrase = Annotated[str, Field(max_length=500)]
Amount = Annotated[int, Field(ge=-100, le=100)]
Count = Annotated[int, Field(ge=0, le=100)]
Positive = Annotated[int, Field(ge=1, le=100)]
Large = Annotated[int, Field(ge=0, le=1_000_000)]


class PackError(ValueError):
    """A fault in a pack. The message names the file, the entry and the field."""


def _own_name(fields: dict[str, Any]) -> str:
    return str(fields.get("name", ""))


NameUnlessGiven = Annotated[Name, Field(min_length=1, default_factory=_own_name)]


class Data(BaseModel):
    """Content is ours to get right, so a key that we do not know is a mistake.

    A cached property keeps its value beside the fields, and pydantic takes it for one of them.
    Iterating and copying leave such values out.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        for field in type(self).model_fields:
            yield field, getattr(self, field)

    def __copy__(self) -> Self:
        copy = super().__copy__()
        for cached in vars(copy).keys() - type(self).model_fields.keys():
            del vars(copy)[cached]
        return copy


class Entry(Data):
    """One thing in a pack, such as a feat or a species."""

    unique: ClassVar[tuple[str, ...]] = ("aliases",)
    """Fields that a copy of an entry cannot share with it."""
    inherited: ClassVar[tuple[str, ...]] = ()
    """Fields that format 1 lacked. Homebrew that omits one keeps that of the entry it replaces."""

    id: str
    origin: Origin
    name: Name = ""
    """The name that it is shown by. An entry needs one, but a part of an entry does not."""
    text: Annotated[str, Field(max_length=5000)] = ""
    """Its description, in plain text."""
    aliases: tuple[Name, ...] = ()
    """Other names by which a search or a spreadsheet finds it."""
    when: dict[str, str] = Field(default={})
    """The rulings under which the entry exists."""
    stays: bool = False
    """This is house content that the game needs even with house content off."""

    @property
    def marked(self) -> str:
        return self.origin.mark(self.name)

    @cached_property
    def named(self) -> tuple[Reference, ...]:
        """The other entries that it names."""
        dumped = self.model_dump(mode="json", exclude_defaults=True)
        return tuple(references(shape_of(type(self)), dumped))

    def field_errors(self, content: Any, original: Any) -> Iterator[FieldError]:
        """Finds what is wrong with it as homebrew, beyond its bounds and references.

        `original` is the bundled entry that it would replace, if there is one.
        """
        return iter(())

    @classmethod
    def upgraded(cls, written: dict[str, Any]) -> dict[str, Any]:
        """Returns a homebrew entry's fields with any from format 1 respelt. Their case may vary.

        Entries stay as they were written, and a pack need not state its format, so this must
        leave the present spelling alone.
        """
        return written

    def keeps(self, original: "Entry | None", *fields: str) -> Iterator[FieldError]:
        """Reports each of these fields in which it differs from the entry that it replaces."""
        for field in fields:
            if original and getattr(self, field) != getattr(original, field):
                yield (field,), "The game’s rules rely on this, so it cannot change."


class Constant(Entry):
    """A number that the rules look up by its id."""

    value: int
    """The number."""

    def field_errors(self, content: Any, original: Any) -> Iterator[FieldError]:
        far = 20 * max(abs(original.value), 1)
        least, most = (-far, 0) if original.value < 0 else (0, far)
        if not least <= self.value <= most:
            yield ("value",), f"It can be from {least:,} to {most:,}."


def budget_constants(figures: BudgetFigures) -> dict[str, Constant]:
    """Returns a campaign's numbers as entries, which are the GM's own and so homebrew."""
    return {
        key: Constant(id=key, origin=Origin.HOMEBREW, value=figure)
        for key, figure in figures
        if isinstance(figure, int)
    }


class MissingEntry(Entry):
    """Homebrew that a character may have picked, but whose pack is gone or faulty."""

    pack: str
    faulty: bool


class Ruling(Entry):
    """A place where the sources can be read two ways. `text` says why."""

    options: dict[str, str]
    """Each reading's id and meaning; the first is the default."""
    format_1: str = ""
    """The reading that a format-1 file has if it names none, where that is not the default."""
    offer: str = ""
    """The sentence that offers the default to a file with that reading."""

    @property
    def default(self) -> str:
        return next(iter(self.options))


class Table(Data):
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Article(Entry):
    """A page of the rules reference. Blank lines in `text` separate paragraphs."""

    group: str
    tables: tuple[Table, ...] = ()


class EntryKind(NamedTuple):
    """A kind of entry that homebrew may hold."""

    id: str
    """The name of its field in the Content."""
    name: str
    noun: str
    parts: tuple[str, ...] = ()
    """Kinds whose entry with the same id is a part of this one."""
    closed: bool = False
    """Its house entries can be changed, but none added."""
    for_all: bool = False
    """Every character has its entries without picking them."""
    for_all_if: str = ""
    """Every character has those of its entries in which this field is true."""
    bannable: bool = False
    """A campaign may leave out its entries, apart from those that every character has."""


class Content(Data):
    """All the entries of a game. Each game adds one dict for each kind of entry that it has."""

    games: ClassVar[tuple[str, ...]] = ()
    """The ids of the games that it serves."""
    editable: ClassVar[tuple[EntryKind, ...]] = ()
    step_noun: ClassVar[str] = "level"
    """What a required level, or a bonus that grows, counts in this game."""
    ranked_powers: ClassVar[bool] = False
    """Whether a required power has a least rank."""
    bonus_values: ClassVar[Ref] = Ref("figure")
    """The values that a bonus may add to."""
    required_values: ClassVar[Ref] = Ref("figure")
    """The values of which an entry may require a least figure."""
    target_values: ClassVar[Mapping[str, str]] = {}
    """Names for the ids, such as "skill.*", that stand for whatever a trait is taken for."""

    gear_tables: ClassVar[tuple[str, ...]] = ("items",)
    """The kinds of entry that an inventory can hold."""
    budgets: ClassVar[tuple[Budget, ...]] = ()
    """What a campaign may set while house content is off."""

    rulings: dict[str, Ruling] = Field(default={})
    articles: dict[str, Article] = Field(default={})
    money: dict[str, Constant] = Field(default={})
    missing: dict[str, MissingEntry] = Field(default={})
    """Homebrew that is gone or faulty, by "kind.id"."""

    @property
    def starting_credits(self) -> int:
        start = self.money.get("starting-credits")
        return start.value if start else 0

    def with_budgets(self, figures: BudgetFigures) -> Self:
        """Returns the content with an entry for each of a campaign's `budgets`."""
        return self

    @cached_property
    def _targets(self) -> dict[Ref, dict[str, Target]]:
        return {}

    def targets(self, named: Ref) -> dict[str, Target]:
        """Returns all that a field may name, by id. It is worked out once."""
        found = self._targets
        if named not in found:
            found[named] = named.targets(self)
        return found[named]

    def price_of(self, item: Any) -> int | None:
        """The list price of an entry in one of the `gear_tables`."""
        price: int | None = item.price
        return price

    @classmethod
    def gear_noun(cls, table: str) -> str:
        kind = cls.kind_of(table)
        return kind.noun if kind else "item"

    def short_value_names(self) -> dict[str, str]:
        """The names that players use for some values, such as DCV, in place of the full ones."""
        return {}

    def bonus_text(self, value_id: str, amount: int) -> str:
        """Writes a bonus to a value in the game's notation, such as "+2" or "+1D"."""
        return signed(amount)

    def figure_text(self, value_id: str, amount: int) -> str:
        """Writes a required figure in the game's notation, such as "2" or "4D+1"."""
        return minus(amount)

    @classmethod
    @cache
    def kind_of(cls, field: str) -> EntryKind | None:
        """The editable kind that a field is, or is a part of."""
        return next((kind for kind in cls.editable if field in (kind.id, *kind.parts)), None)

    @classmethod
    @cache
    def model_of(cls, field: str) -> type[Entry]:
        model: type[Entry] = get_args(cls.model_fields[field].annotation)[1]
        return model


C = TypeVar("C", bound=Content)


def read_pack(path: Path, schema: type[C]) -> C:
    try:
        tables: dict[str, Any] = tomli.loads(path.read_text("utf-8-sig"))
        origin = tables.pop("origin", None)
        for entries in tables.values():
            for key, entry in entries.items():
                entries[key] = {"origin": origin, **entry, "id": key}
        return schema.model_validate(tables)
    except tomli.TOMLDecodeError as fault:
        raise PackError(f"{path.name}: {fault}") from fault
    except ValidationError as faults:
        first = faults.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise PackError(f"{path.name}: {place}: {first['msg']}") from faults


def bundled_packs(folders: Iterable[str], schema: type[C]) -> list[C]:
    return [
        _bundled_pack(path, schema)
        for folder in folders
        for path in sorted((RESOURCES / "games" / folder).glob("*.toml"))
    ]


_bundled_pack: Callable[[Path, Any], Any] = cache(read_pack)


def merge(packs: Iterable[C], schema: type[C], keep: Callable[[Entry], bool] = bool) -> C:
    """Joins many packs into one content. A later entry replaces an earlier one with its id."""
    kinds: dict[str, Any] = {kind: {} for kind in schema.model_fields}
    for pack in packs:
        for kind, entries in kinds.items():
            entries.update({key: e for key, e in getattr(pack, kind).items() if keep(e)})
    return schema.model_construct(**kinds)
