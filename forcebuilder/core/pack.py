"""Content packs: TOML files of entries, checked against a game's schema."""

import tomllib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from forcebuilder.core.bundled import RESOURCES
from forcebuilder.core.origin import Origin


class PackError(ValueError):
    """A fault in a pack. The message names the file, the entry and the field."""


class Data(BaseModel):
    """Content is ours to get right, so a key that we do not know is a mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Entry(Data):
    id: str
    origin: Origin
    name: str = ""
    text: str = ""
    aliases: tuple[str, ...] = ()
    when: dict[str, str] = Field(default={})
    """The rulings under which the entry exists."""
    stays: bool = False
    """House content that the game needs even with house content off."""

    @property
    def marked(self) -> str:
        return self.origin.mark(self.name)


class Ruling(Entry):
    """A place where the sources can be read two ways. `text` says why."""

    options: dict[str, str]
    """Each reading's id and meaning; the first is the default."""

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


class Content(Data):
    """A game adds one dict for each kind of entry that it has."""

    rulings: dict[str, Ruling] = Field(default={})
    articles: dict[str, Article] = Field(default={})


C = TypeVar("C", bound=Content)


def read_pack(path: Path, schema: type[C]) -> C:
    try:
        tables: dict[str, Any] = tomllib.loads(path.read_text("utf-8-sig"))
        origin = tables.pop("origin", None)
        for entries in tables.values():
            for key, entry in entries.items():
                entries[key] = {"origin": origin, **entry, "id": key}
        return schema.model_validate(tables)
    except tomllib.TOMLDecodeError as fault:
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
    """One content from many packs; a later entry replaces an earlier one with its id."""
    kinds: dict[str, Any] = {kind: {} for kind in schema.model_fields}
    for pack in packs:
        for kind, entries in kinds.items():
            entries.update({key: e for key, e in getattr(pack, kind).items() if keep(e)})
    return schema.model_construct(**kinds)
