"""Character files, and the PDFs that carry them."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from forcebuilder import games
from forcebuilder.core.character import FORMAT, SUFFIX, Character
from forcebuilder.core.text import listed, slug
from forcebuilder.storage import json_text
from forcebuilder.storage.files import (
    MEGABYTE,
    UnreadableError,
    read_bytes,
    refuse_above,
    write_atomically,
)

LARGEST_FILE = 20 * MEGABYTE
LARGEST_PDF = 100 * MEGABYTE


def parse_character(data: bytes) -> Character:
    refuse_above(len(data), LARGEST_FILE)
    parsed = json_text.parse(data)
    head = {k.strip().lower(): v for k, v in parsed.items()} if isinstance(parsed, dict) else {}
    if missing := [f"“{key}”" for key in ("format", "game") if head.get(key) is None]:
        raise UnreadableError(
            f"It is not a ForceBuilder character: it has no {listed(missing, 'or')}."
        )
    version, game = str(head["format"]).strip().removesuffix(".0"), slug(str(head["game"]))
    if version.isdecimal() and len(version) < 9 and int(version) > FORMAT:
        raise UnreadableError(
            f"It was saved by a newer ForceBuilder (format {version}; this one reads up to "
            f"{FORMAT}). Update the program to open it."
        )
    if version != str(FORMAT):
        raise UnreadableError(f"Its format is “{version[:40]}”; it should be {FORMAT}.")
    if game not in games.GAMES:
        raise UnreadableError(f"Its game is “{game[:40]}”; this version has {listed(games.GAMES)}.")
    try:
        character: Character = games.load(game).character.model_validate(parsed)
    except ValidationError as faults:
        raise UnreadableError(json_text.explain(faults)) from faults
    return character


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def read_characters(path: Path) -> list[Character]:
    """A character file holds one; a PDF holds one for each sheet."""
    if not is_pdf(path):
        return [parse_character(read_bytes(path, LARGEST_FILE))]
    from forcebuilder.storage.attachments import attached  # pypdf is slow to import.

    return [parse_character(data) for data in attached(read_bytes(path, LARGEST_PDF), SUFFIX)]


def write_character(path: Path, character: Character) -> None:
    write_atomically(path, character.to_json().encode())


def find_files(paths: Iterable[Path]) -> list[Path]:
    """The paths, with each folder replaced by the characters and PDFs in and below it."""
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            inside = (each for each in path.rglob("[!.]*") if not each.is_dir())
            found += sorted(f for f in inside if f.suffix.lower() == SUFFIX or is_pdf(f))
        else:
            found.append(path)
    return found
