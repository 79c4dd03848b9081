"""Character files, and the PDFs that carry them."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from forcebuilder import games
from forcebuilder.campaign.unused_files import DESK_PAGE
from forcebuilder.core.build.character import SUFFIX, Character
from forcebuilder.core.text import count, listed
from forcebuilder.storage.files import MEGABYTE, UnreadableError, read_bytes
from forcebuilder.storage.header import parse_file
from forcebuilder.storage.limits import SizeLimits, check_limits

CHARACTER_LIMITS = SizeLimits(20 * MEGABYTE, 1_000_000, 250_000)
LARGEST_PDF = 100 * MEGABYTE


def parse_character(data: bytes) -> Character:
    check_limits(data, CHARACTER_LIMITS)
    parsed = parse_file(data, "character")
    if "secrets" in parsed.keys and "build" not in parsed.keys:
        raise UnreadableError("It is a campaign, not a character.")
    character: Character = parsed.read_as(games.load(parsed.game).character)
    return character


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


class FileContents(NamedTuple):
    """A character file holds one character; a PDF holds one for each sheet."""

    characters: list[Character]
    warning: str = ""


def read_characters(path: Path) -> list[Character]:
    return read_contents(path).characters


def read_contents(path: Path) -> FileContents:
    if not is_pdf(path):
        return FileContents([parse_character(read_bytes(path, CHARACTER_LIMITS.size))])
    from forcebuilder.storage.attachments import attached_files  # pypdf is slow to import.

    files, other_pages = attached_files(read_bytes(path, LARGEST_PDF), SUFFIX, LARGEST_PDF)
    characters = [parse_character(data) for data in files]
    if not other_pages:
        return FileContents(characters)
    names = listed(character.title for character in characters)
    return FileContents(
        characters,
        f"The PDF holds only {names}. No character is attached for its "
        f"{count(other_pages, 'other page')}, as happens when PDFs are joined. "
        "If someone is missing, use the PDF that they exported.",
    )


def has_private_notes(path: Path) -> bool:
    try:
        return any(character.private_notes for character in read_characters(path))
    except UnreadableError:
        return False


def _is_passed_over(name: str) -> bool:
    """Hidden files and folders hold what was deleted or replaced, as in .Trash or .stversions."""
    return name.startswith(".") or name.upper() in ("$RECYCLE.BIN", "__MACOSX")


def _files_below(top: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(top):
        folders[:] = [name for name in folders if not _is_passed_over(name)]
        yield from (Path(folder, name) for name in names if not _is_passed_over(name))


def find_files(paths: Iterable[Path]) -> list[Path]:
    """Returns the paths, with each folder replaced by the characters and PDFs in and below it."""
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            inside = _files_below(path)
            found += sorted(
                file for file in inside if file.suffix.lower() == SUFFIX or is_pdf(file)
            )
        else:
            found.append(path)
    return found


def is_desk_page(path: Path) -> bool:
    """Whether it is one of the desk's own PDFs, which hold no character."""
    try:
        return is_pdf(path) and DESK_PAGE.encode() in read_bytes(path, LARGEST_PDF)
    except UnreadableError:
        return False
