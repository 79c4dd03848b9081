"""Packs that users write. They travel inside character and campaign files."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import Field

from forcebuilder.core.origin import Origin
from forcebuilder.core.pack import C, Content, Kind, Missing, bundled_packs, merge
from forcebuilder.core.shape import field_name
from forcebuilder.core.stored import Id, Line, Stored
from forcebuilder.core.text import slug
from forcebuilder.core.vetting import TWICE, UNKNOWN_FIELD, Fault, Vetting

if TYPE_CHECKING:
    from forcebuilder.core.character import Character
    from forcebuilder.core.game import AnyGame

MOST_ENTRIES = 2000
MOST_PACKS = 50
_LONGEST_KEY = 400
Entries = dict[str, dict[str, Any]]


class Pack(Stored):
    """Entries stay as they were written, so that a faulty one is not lost."""

    id: Line = ""
    name: Line = ""
    game: Id = ""
    file: Line = ""
    """The name of the file that it was imported from."""
    entries: dict[Line, dict[Line, Any]] = Field(default={})
    """By kind, then by id."""
    missing: dict[Line, dict[Line, Line]] = Field(default={})
    """The names of entries that a character picked before they were removed."""

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or self.id or "Unnamed"

    @property
    def size(self) -> int:
        return sum(map(len, self.entries.values()))

    @property
    def is_note(self) -> bool:
        """It only remembers the names of what has gone."""
        return bool(self.missing) and not self.entries

    def contents(self, content: Content) -> list[tuple[str, str]]:
        """The kind and id of each entry as a user counts them: a class and its table are one."""
        found = (
            (owner.id if (owner := content.kind_of(kind)) else kind, key)
            for kind, entries in self.spelt().items()
            for key in entries
        )
        return list(dict.fromkeys(found))

    def spelt(self) -> Entries:
        """Its entries under our spelling of kinds and ids. An id given twice is marked so."""
        found: Entries = {}
        for kind, entries in self.entries.items():
            ours = found.setdefault(field_name(kind)[:_LONGEST_KEY], {})
            for key, entry in entries.items():
                spelling = slug(key)[:_LONGEST_KEY]
                ours[f"{spelling}{TWICE}{len(ours)}" if spelling in ours else spelling] = entry
        return found


class Refusal(NamedTuple):
    """Why a whole pack is left out."""

    pack: int
    message: str


def kinds(game: AnyGame) -> list[Kind]:
    """The kinds of entry that a user can add to a game."""
    content = game.rules().everything
    return [kind for kind in content.editable if not kind.closed and getattr(content, kind.id)]


def name_in(entry: object, key: str) -> str:
    """What an entry as written calls itself."""
    fields = entry.items() if isinstance(entry, dict) else ()
    name = next((str(value) for field, value in fields if field_name(field) == "name"), "")
    return " ".join(name.split())[:80] or key[:80]


def vet(packs: Sequence[Pack], bundled: C) -> tuple[Vetting[C], list[Refusal]]:
    refusals, admitted, room = [], [], MOST_ENTRIES
    for index, pack in enumerate(packs[:MOST_PACKS]):
        reason = ""
        if pack.game and pack.game not in bundled.games:
            reason = f"it is for another game, “{pack.game}”"
        elif pack.size > room:
            reason = f"packs can hold {MOST_ENTRIES:,} entries in all"
        else:
            room -= pack.size
        admitted.append({} if reason else pack.spelt())
        if reason:
            refusals.append(Refusal(index, f"The pack {_source(pack)} is left out: {reason}."))
    if len(packs) > MOST_PACKS:
        refusals.append(Refusal(MOST_PACKS, f"Packs past the first {MOST_PACKS} are left out."))
    return Vetting(admitted, bundled), refusals


def _source(pack: Pack) -> str:
    return f"{pack.title} ({pack.file})" if pack.file else pack.title


def _in_words(step: str | int) -> str:
    if isinstance(step, int):
        return f"row {step + 1}"
    return re.sub("[-_.]", " ", step[:60]).capitalize()


def field_text(fault: Fault) -> str:
    """The fault with its field: "Bonuses, Will: The most is 100."."""
    steps = [_in_words(step) for step in fault.path]
    if steps and fault.message == UNKNOWN_FIELD:  # As typed, so that it can be found in the file.
        steps[-1] = f"“{str(fault.path[-1])[:60]}”"
    steps = [step for step in steps if step != "Rows"] or steps
    return f"{', '.join(steps)}: {fault.message}" if steps else fault.message


def load_homebrew(packs: tuple[Pack, ...], bundled: list[C]) -> tuple[list[C], list[str]]:
    """The content of the packs, and a sentence for each entry that had to be left out."""
    if not packs:
        return [], []
    schema = type(bundled[0])
    vetting, refusals = vet(packs, merge(bundled, schema))
    written = [pack.spelt() for pack in packs[:MOST_PACKS]]
    missing = {
        f"{kind}.{key}": _missing(key, name, pack, faulty=False)
        for pack in packs
        for kind, names in pack.missing.items()
        for key, name in names.items()
    }
    sentences: dict[object, str] = {}
    for fault in vetting.faults:
        index, kind, key = fault.place
        owner = schema.kind_of(kind)
        main = owner.id if owner else kind
        name = name_in(written[index].get(main, {}).get(key), key)
        missing[f"{main}.{key}"] = _missing(key, name, packs[index], faulty=True)
        entry = f"the {owner.noun} {name}" if owner else name
        part = () if owner and kind == main else (kind.removesuffix("s") if owner else kind,)
        sentences.setdefault(
            fault.place,
            f"In the pack {_source(packs[index])}, {entry} is left out. "
            + field_text(fault._replace(path=(*part, *fault.path))),
        )
    notes = schema.model_construct(missing=missing)
    return [*vetting.packs(), notes], [*(each.message for each in refusals), *sentences.values()]


def _missing(key: str, name: str, pack: Pack, faulty: bool) -> Missing:
    return Missing(id=key, origin=Origin.HOMEBREW, name=name[:80], pack=pack.title, faulty=faulty)


def _words(data: object) -> Iterator[str]:
    """Every id that some data might be naming, also inside one such as skill.perception."""
    waiting = [data]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            yield from re.split("[.:]", slug(node))
        elif isinstance(node, dict):
            waiting += [*node, *node.values()]
        elif isinstance(node, list | tuple):
            waiting += node


def _picked(character: Character) -> set[str]:
    parts = {"build", "planned", "play"}
    return set(_words(character.model_dump(include=parts, exclude_defaults=True)))


def _for_all(kind: Kind, entry: object) -> bool:
    return kind.for_all or (isinstance(entry, dict) and kind.for_all_if in map(field_name, entry))


def used(character: Character, packs: Sequence[Pack]) -> tuple[Pack, ...]:
    """The packs, cut down to what gives this character the same sheet as the whole of them.

    That is its picks, every override, what every character has, and whatever those name.
    """
    if not packs:
        return ()
    schema = next(each for each in Content.__subclasses__() if character.game in each.games)
    bundled = merge(bundled_packs(schema.games, schema), schema)
    written = [pack.spelt() for pack in packs]
    by_id: dict[str, list[object]] = {}
    waiting = _picked(character)
    for entries in written:
        for name, table in entries.items():
            kind = schema.kind_of(name)
            for key, entry in table.items():
                by_id.setdefault(key, []).append(entry)
                if kind and (_for_all(kind, entry) or key in getattr(bundled, kind.id)):
                    waiting.add(key)
    kept: set[str] = set()
    while waiting := (waiting & by_id.keys()) - kept:
        kept |= waiting
        waiting = {word for key in waiting for word in _words(by_id[key])}
    cut = (
        pack.model_copy(update={"entries": _only(entries, kept)})
        for pack, entries in zip(packs, written, strict=True)
    )
    return tuple(pack for pack in cut if pack.entries or pack.missing)


def _only(entries: Entries, keys: set[str]) -> Entries:
    cut = {kind: {k: e for k, e in table.items() if k in keys} for kind, table in entries.items()}
    return {kind: table for kind, table in cut.items() if table}


def noting_losses(
    characters: Iterable[Character], before: Sequence[Pack], packs: Sequence[Pack]
) -> tuple[Pack, ...]:
    """`packs`, then a note of each pick that came from `before` and is not in them."""
    gone = {key for character in characters for key in _picked(character)} - {
        key for pack in packs for entries in pack.spelt().values() for key in entries
    }
    notes: dict[str, Pack] = {}
    for pack in before:
        noted = notes[pack.id].missing if pack.id in notes else {}
        names: Entries = {}
        for kind, table in (*noted.items(), *pack.missing.items()):
            names.setdefault(kind, {}).update(table)
        for kind, entries in pack.spelt().items():
            names.setdefault(kind, {}).update({k: name_in(e, k) for k, e in entries.items()})
        if missing := _only(names, gone):
            notes[pack.id] = Pack(id=pack.id, name=pack.name, game=pack.game, missing=missing)
    return (*packs, *notes.values())


def remembering(character: Character, packs: Sequence[Pack]) -> tuple[Pack, ...]:
    """`packs` in place of the character's own, with a note of the picks that this loses."""
    return noting_losses([character], character.homebrew, packs)
