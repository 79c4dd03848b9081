"""Finds the faults in homebrew entries, so that the rules only ever meet valid ones."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from forcebuilder.core.content.origin import Origin
from forcebuilder.core.content.pack import (
    HOUSE_CONTENT,
    ID_PATTERN,
    C,
    Content,
    Entry,
    EntryKey,
    merge,
)
from forcebuilder.core.content.shape import FieldError, FieldPath, Ref, Target, normalise, shape_of
from forcebuilder.core.text import quoted

TWICE = "#"
"""This marks an id that an earlier entry already has in another spelling."""
_MESSAGES = {
    "missing": "It has to be filled in.",
    "greater_than_equal": "The least is {ge:,}.",
    "less_than_equal": "The most is {le:,}.",
    "finite_number": "It has to be a plain number, such as 2 or -1.",
    "int_parsing_size": "It is far too large a number.",
    "multiple_of": "It goes in steps of {multiple_of}.",
    "string_too_long": "It can be {max_length:,} characters at most.",
    "string_too_short": "It has to be filled in.",
    "too_short": "It needs at least {min_length:,}.",
    "too_long": "It can have {max_length:,} at most.",
    "string_pattern_mismatch": "Use letters and digits only.",
    "literal_error": "It can be {expected}.",
    "enum": "It can be {expected}.",
    "value_error": "{error}",
    "int": "It has to be a whole number.",
    "float": "It has to be a number.",
    "bool": "It has to be true or false.",
    "string": "It has to be text.",
    "tuple": "It has to be a list.",
    "dict": "It has to be a table of keys and values.",
    "model": "It has to be a table of keys and values.",
}
_WRONG_SHAPE = "It is not something that this field can hold."
_TYPED_IN_WORDS = (("requires",), ("bonuses",), ("uses",))
_NOT_UNDERSTOOD = "{} was not understood. Mend it in the homebrew editor."


class EntryLocation(NamedTuple):
    """Where an entry is written: the index of its pack, its kind and its id."""

    pack: int
    kind: str
    key: str


class EntryFault(NamedTuple):
    place: EntryLocation
    path: FieldPath
    """The field, then any row or key inside it."""
    message: str
    unknown_field: bool = False
    """The entry's kind has no field of that name."""
    follows: bool = False
    """It is only that the entry names another, which has a fault."""


def _fault(place: EntryLocation, error: FieldError) -> EntryFault:
    path, message = error
    return EntryFault(place, path, message, unknown_field=isinstance(error, _UnknownField))


class _UnknownField(NamedTuple):
    path: FieldPath
    message: str = "There is no such field."


def normalised_entry(model: type[Entry], written: object, errors: list[FieldError]) -> Any:
    """Returns an entry's fields as the present schema spells them, valid or not."""
    if isinstance(written, dict):
        written = model.upgraded(written)
    return normalise(shape_of(model), written, errors)


@lru_cache(8192)
def _read(model: type[Entry], key: str, written: bytes) -> Entry | tuple[FieldError, ...]:
    """Validates one entry by itself. The editor asks for every entry after each edit."""
    field_errors: list[FieldError] = []
    data = normalised_entry(model, json.loads(written), field_errors)
    if not isinstance(data, dict):
        return (((), _MESSAGES["dict"]),)
    if re.search(f"{TWICE}[0-9]+$", key):
        field_errors.append(((), "Its id is given twice, in different spellings."))
    elif not re.fullmatch(ID_PATTERN, key):
        field_errors.append(((), "Its id can hold only letters, digits and hyphens, 60 at most."))
    if data.get("when"):
        field_errors.append(_UnknownField(("when",)))
    try:
        entry = model.model_validate({**data, "id": key, "origin": Origin.HOMEBREW})
    except ValidationError as errors:
        reported = {path for path, _ in field_errors}
        for error in errors.errors():
            kind, path = error["type"], tuple(step for step in error["loc"] if step != "[key]")
            message = _MESSAGES.get(kind) or _MESSAGES.get(kind.partition("_")[0])
            if kind == "extra_forbidden" and path not in reported:
                field_errors.append(_UnknownField(path))
            elif path in _TYPED_IN_WORDS and isinstance(error["input"], str):
                field_errors.append((path, _NOT_UNDERSTOOD.format(quoted(error["input"]))))
            elif path not in reported and kind != "default_factory_not_called":
                words = (message or _WRONG_SHAPE).format(**error.get("ctx", {}))
                field_errors.append((path, words))
        return tuple(field_errors)
    return tuple(field_errors) or entry


E = TypeVar("E", bound=Entry)


def read_alone(
    model: type[E], key: str, written: object, content: Content, everything: Content
) -> E | tuple[FieldError, ...]:
    """Validates an entry that is in no pack, against the content in force."""
    entry = _read(model, key, to_json(written))
    if not isinstance(entry, Entry):
        return entry
    assert isinstance(entry, model)
    errors: list[FieldError] = []
    if not entry.name:
        errors.append((("name",), _MESSAGES["missing"]))
    for path, named, target in entry.named:
        if target not in (everything if named.loose else content).targets(named):
            noun = named.of_game(content).noun if named.of_game else named.noun
            errors.append((path, f"There is no {noun} “{target[:60]}”."))
    return tuple(errors or entry.field_errors(content, None)) or entry


class Validation(Generic[C]):
    """Sorts the packs' entries into valid and faulty. One that needs a faulty entry is faulty."""

    def __init__(self, packs: Sequence[Mapping[str, Mapping[str, Any]]], bundled: C) -> None:
        self._schema, self._bundled, self._count = type(bundled), bundled, len(packs)
        self._owner_kinds = {kind.id for kind in bundled.editable}
        self._valid: dict[EntryLocation, Entry] = {}
        self._written: set[EntryKey] = set()
        self._depth: dict[EntryKey, int] = {}
        self.faults: list[EntryFault] = []
        for index, pack in enumerate(packs):
            for kind, entries in pack.items():
                self._validate_each(index, kind, entries)
        self._leave_out(self.faults, {})
        self.content: C = merge([bundled, *self.packs()], self._schema)
        """The bundled entries under the valid homebrew."""
        self.nameable = self.content
        """This also has the entries that are left out for what they name, so they can be mended."""
        while faults := self._check_references():
            self._leave_out(faults, self._dependants())
            self.faults += faults
            self.content = merge([bundled, *self.packs()], self._schema)
        self._tie_to_house()

    def packs(self) -> list[C]:
        """The valid entries of each pack. Within a kind, each comes after those that it needs."""
        kinds: list[dict[str, Any]] = [defaultdict(dict) for _ in range(self._count)]
        for place in sorted(self._valid, key=lambda place: self._depth.get(place[1:], 0)):
            kinds[place.pack][place.kind][place.key] = self._valid[place]
        return [self._schema.model_construct(**each) for each in kinds]

    def targets(self, named: Ref) -> dict[str, Target]:
        return self.content.targets(named)

    def _original(self, kind: str, key: str) -> Entry | None:
        entry: Entry | None = getattr(self._bundled, kind).get(key)
        return entry

    def _validate_each(self, pack: int, field: str, entries: Mapping[str, Any]) -> None:
        """Validates a pack's entries of one kind, each by itself."""
        kind = self._schema.kind_of(field)
        if kind is None:
            message = "Homebrew cannot hold entries of this kind."
            self.faults += [
                EntryFault(EntryLocation(pack, field, key), (), message) for key in entries
            ]
            return
        model = self._schema.model_of(field)
        originals: dict[str, Entry] = getattr(self._bundled, field)
        for key, written in entries.items():
            place = EntryLocation(pack, field, key)
            self._written.add((field, key))
            original = originals.get(key)
            read = _read(model, key, to_json(written))
            if isinstance(read, tuple):
                self.faults += [_fault(place, error) for error in read]
            elif kind.closed and not (original and original.origin is Origin.HOUSE):
                message = "Of this kind, only house entries can change."
                self.faults.append(EntryFault(place, (), message))
            elif kind.closed:  # House figures depend on each other, so they come and go together.
                self._valid[place] = self._with_house(read)
            elif field == kind.id and not read.name:
                self.faults.append(EntryFault(place, ("name",), _MESSAGES["missing"]))
            else:
                self._valid[place] = _inheriting(read, original) if original else read

    def _check_references(self) -> list[EntryFault]:
        faults: list[EntryFault] = []
        for place, entry in self._valid.items():
            if place.kind not in self._owner_kinds:
                faults += self._missing_owner(place)
            for path, named, key in entry.named:
                if key not in self.targets(named):
                    faults.append(self._unknown_reference(place, path, named, key))
        if faults:
            return faults
        # From here on, every id can be looked up.
        faults += self._circles()
        for place, entry in self._valid.items():
            for error in entry.field_errors(self.content, self._original(place.kind, place.key)):
                faults.append(EntryFault(place, *error))
        return faults

    def _dependants(self) -> dict[EntryKey, list[EntryFault]]:
        """Returns, for each entry, the faults that its removal would cause."""
        dependants: dict[EntryKey, list[EntryFault]] = defaultdict(list)
        for place, entry in self._valid.items():
            for path, named, key in entry.named:
                if target := self.targets(named).get(key):
                    message = f"It needs {target.name}, which has a fault."
                    fault = EntryFault(place, path, message, follows=True)
                    dependants[target.kind, target.key].append(fault)
        return dependants

    def _with_house(self, entry: Entry) -> Entry:
        when = {HOUSE_CONTENT: self._bundled.rulings[HOUSE_CONTENT].default}
        return entry.model_copy(update={"when": when})

    def _tie_to_house(self) -> None:
        """Makes each entry that needs a house entry switch off along with house content."""
        users: dict[EntryKey, list[EntryLocation]] = defaultdict(list)
        for place, entry in self._valid.items():
            for _, named, key in entry.named:
                if (target := self.targets(named)[key]).kind and not named.loose:
                    users[target.kind, target.key].append(place)
        named_entries = ((node, getattr(self.content, node[0])[node[1]]) for node in users)
        going = [node for node, e in named_entries if e.origin is Origin.HOUSE and not e.stays]
        while going:
            for place in users.pop(going.pop(), ()):
                self._valid[place] = self._with_house(self._valid[place])
                going.append(place[1:])

    def _missing_owner(self, place: EntryLocation) -> Iterator[EntryFault]:
        kind = self._schema.kind_of(place.kind)
        if kind and place.key not in getattr(self.content, kind.id):
            message = f"There is no {kind.noun} “{place.key}” for it to belong to."
            yield EntryFault(place, (), message)

    def _unknown_reference(
        self, place: EntryLocation, path: FieldPath, named: Ref, key: str
    ) -> EntryFault:
        if not key:
            return EntryFault(place, path, _MESSAGES["missing"])
        bare = key.split(".")[-1]
        if named.of_game:
            named = named.of_game(self.content)
        for source in named.sources:
            loaded = getattr(self.content, source.kind, {})
            if (source.kind, bare) in self._written and bare not in loaded:
                message = f"It needs “{bare}”, which has a fault."
                return EntryFault(place, path, message, follows=True)
        return EntryFault(place, path, f"There is no {named.noun} “{key[:60]}”.")

    def _prerequisites(self, kind: str, key: str) -> dict[EntryKey, FieldPath]:
        """Returns the entries of its own kind that an entry needs, and where it names each."""
        found = {}
        for path, named, target_id in getattr(self.content, kind)[key].named:
            target = self.targets(named).get(target_id)
            if target and target.kind == kind and _is_prerequisite(path):
                found[kind, target.key] = path
        return found

    def _circles(self) -> Iterator[EntryFault]:
        needs: dict[EntryKey, dict[EntryKey, FieldPath]] = {}
        waiting = [place[1:] for place in self._valid]
        while waiting:
            if (node := waiting.pop()) not in needs:
                needs[node] = self._prerequisites(*node)
                waiting += needs[node]
        self._depth = _depths(tuple((node, tuple(needed)) for node, needed in needs.items()))
        if len(self._depth) == len(needs):
            return
        for place in self._valid:
            stuck = [path for node, path in needs[place[1:]].items() if node not in self._depth]
            if stuck:
                yield EntryFault(place, stuck[0], "Its prerequisites go round in a circle.")

    def _leave_out(
        self, faults: list[EntryFault], dependants: dict[EntryKey, list[EntryFault]]
    ) -> None:
        """Removes the faulty entries, and appends to `faults` those that follow from that."""
        for fault in faults:
            pack, name, key = fault.place
            if kind := self._schema.kind_of(name):
                for part in (kind.id, *kind.parts):
                    self._valid.pop(EntryLocation(pack, part, key), None)
                others = (EntryLocation(index, kind.id, key) for index in range(self._count))
                if not (self._original(kind.id, key) or any(p in self._valid for p in others)):
                    faults += [
                        f for f in dependants.pop((kind.id, key), ()) if f.place in self._valid
                    ]


@lru_cache(1)
def _depths(needs: tuple[tuple[EntryKey, tuple[EntryKey, ...]], ...]) -> dict[EntryKey, int]:
    """Numbers each entry after those that it needs. Most edits leave the answer as it was."""
    sorter = TopologicalSorter(dict(needs))
    with suppress(CycleError):  # What it then cannot reach is in or behind a circle.
        sorter.prepare()
    depths: dict[EntryKey, int] = {}
    depth = 0
    while ready := sorter.get_ready():
        depth += 1
        depths |= dict.fromkeys(ready, depth)
        sorter.done(*ready)
    return depths


def _inheriting(entry: Entry, original: Entry) -> Entry:
    omitted = [field for field in entry.inherited if field not in entry.model_fields_set]
    if not omitted:
        return entry
    return entry.model_copy(update={field: getattr(original, field) for field in omitted})


def _is_prerequisite(path: FieldPath) -> bool:
    """A bonus to an entry is none, and nor is a least figure or one of several alternatives."""
    if path[0] == "requires":
        return path[1] not in ("values", "one_of")
    return path[0] not in ("bonuses", "growing", "situational")
