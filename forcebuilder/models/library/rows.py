"""The rows of the library, and of the list of its folders."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from forcebuilder.core.text import dotted
from forcebuilder.games import GAMES
from forcebuilder.models.links import Link
from forcebuilder.models.rows import RowsModel
from forcebuilder.storage.library import index
from forcebuilder.storage.library.index import Entry
from forcebuilder.storage.library.places import MOST_FILES, Places


class Status(NamedTuple):
    label: str
    state: str = ""
    """The theme's name for its mark and colour."""
    advice: str = ""
    """This is shown in place of the file's summary."""


VERDICTS = {
    "legal": Status("Legal", "done"),
    "incomplete": Status("Incomplete", "todo"),
    "awaiting-gm": Status("Awaiting the GM", "gm"),
    "illegal": Status("Illegal", "error"),
}
"""These go by the values of Verdict, which cannot be imported without pydantic."""
_STATUSES = VERDICTS | {
    index.MISSING: Status("Moved or deleted", "warning", "Click to look for a kept copy."),
    index.DAMAGED: Status("Cannot be read", "warning", "Click to see why."),
    index.CAMPAIGN: Status("Campaign"),
    index.HANDOUT: Status("Handout"),
    index.PDF: Status("PDF"),
}


def status_of(entry: Entry) -> Status:
    return _STATUSES.get(entry.status, Status("Reading…"))


def title_of(entry: Entry) -> str:
    return entry.name or Path(entry.path).stem


@lru_cache(MOST_FILES)
def place_of(path: str) -> str:
    """Returns the file's folder and name, which tell two copies of a character apart."""
    return str(Path(*Path(path).parts[-2:]))


def game_and_level(entry: Entry) -> str:
    return dotted(GAMES[entry.game].name if entry.game in GAMES else "", entry.level)


class LibraryModel(RowsModel[Entry]):
    """Lists the entries that a search finds."""

    def text(self, row: Entry) -> str:
        status = status_of(row).label
        return dotted(title_of(row), game_and_level(row), status, row.summary, place_of(row.path))

    def tip(self, row: Entry) -> str:
        return row.path

    def found(self, entries: Sequence[Entry], typed: str) -> list[Entry]:
        """Returns the entries that hold every word typed, with the likeliest names first."""
        if not typed:  # Welcome starts so, and preparing a search would hold it up.
            return list(entries)
        from forcebuilder.models.text_search import TextSearch

        search = TextSearch(typed)
        if not search.words:
            return list(entries)
        kept = [entry for entry in entries if search.finds(title_of(entry), self.text(entry))]
        if "legal" in search.words:  # It is also a part of the opposite verdict.
            kept = [entry for entry in kept if entry.status != "illegal"]
        return sorted(kept, key=lambda entry: search.rank(title_of(entry)))


def folder_links(places: Places) -> list[Link]:
    links = []
    for name in (*places.added_folders, *places.found_folders):
        if not os.access(name, os.F_OK):
            aside = "Moved or deleted"
        elif name in places.added_folders:
            aside = "With the folders inside it"
        else:
            aside = "You opened or saved a file here"
        links.append(Link(name, Path(name).name or name, name, "folder", aside))
    return links
