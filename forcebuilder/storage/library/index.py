"""What the Welcome screen says of each file, kept so that a start need not read any of them.

The index is only a cache. It holds nothing that is not on a character's printed sheet.
"""

from collections.abc import Iterable
from typing import NamedTuple

from forcebuilder import __version__
from forcebuilder.storage.library.places import read_json, write_json

# Besides these, an entry's status may be the value of a character's Verdict.
UNREAD = "unread"
MISSING = "missing"
DAMAGED = "unreadable"
CAMPAIGN = "campaign"
HANDOUT = "handout"
PDF = "pdf"


class Entry(NamedTuple):
    """One file in the library."""

    path: str
    stamp: str = ""
    """The file's time and size when it was read. It is read again once they differ."""
    status: str = UNREAD
    name: str = ""
    game: str = ""
    level: str = ""
    """How far it has come, such as "Level 4", or the size of a campaign's party."""
    summary: str = ""
    thumbnail: str = ""
    """A small JPEG of the portrait, in base64."""


def _is_entry(row: object) -> bool:
    if not isinstance(row, list) or len(row) != len(Entry._fields):
        return False
    return set(map(type, row)) == {str}


def read_index() -> list[Entry]:
    stored = read_json("library-index.json")
    rows = stored.get("entries")
    if not isinstance(rows, list):
        return []
    entries = [Entry(*row) for row in rows if _is_entry(row)]
    if stored.get("version") != __version__:  # Another version may give other verdicts.
        return [entry._replace(stamp="") for entry in entries]
    return entries


def write_index(entries: Iterable[Entry]) -> None:
    write_json("library-index.json", {"version": __version__, "entries": list(entries)})
