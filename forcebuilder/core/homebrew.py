"""Packs that users write. They travel inside character and campaign files."""

from typing import Any

from pydantic import Field, ValidationError

from forcebuilder.core.origin import Origin
from forcebuilder.core.pack import C, merge
from forcebuilder.core.stored import Id, Line, Stored


class Pack(Stored):
    """Entries stay as they were written, so that a faulty one is not lost."""

    id: Line = ""
    name: Line = ""
    game: Id = ""
    entries: dict[Line, dict[Line, dict[str, Any]]] = Field(default={})
    """By kind, then by id."""


def load_homebrew(packs: tuple[Pack, ...], bundled: list[C]) -> tuple[list[C], list[str]]:
    """The content of the packs, and a sentence for each entry that had to be left out."""
    schema, loaded, faults = type(bundled[0]), [], []
    for pack in packs:
        sound = []
        for kind, entries in pack.entries.items():
            for key, entry in entries.items():
                data = {kind: {key: {**entry, "id": key, "origin": Origin.HOMEBREW}}}
                try:
                    sound.append(schema.model_validate(data))
                except ValidationError as errors:
                    first = errors.errors()[0]
                    place = " › ".join(map(str, first["loc"]))
                    faults.append(f"In the pack {pack.name}, {place}: {first['msg']}.")
        loaded.append(merge(sound, schema))
    return loaded, faults
