"""Edits to the journal, the companions and the private notes.

Each raises RefusalError, rather than make a character whose file would not open again.
"""

from collections.abc import Sequence
from datetime import date

from forcebuilder.core.build.address import RefusalError
from forcebuilder.core.build.character import Ch, Character
from forcebuilder.core.build.journal import (
    MOST_COMPANIONS,
    MOST_FIGURES,
    Companion,
    Figure,
    JournalEntry,
)
from forcebuilder.core.build.picture import LONGEST_PORTRAIT
from forcebuilder.core.build.profile import within_limit
from forcebuilder.core.stored import LONGEST_LINE, LONGEST_LIST, LONGEST_TEXT, replace_at

JOURNAL = "journal"
COMPANIONS = "companions"
PRIVATE_NOTES = "private_notes"

_MOST_MEGABYTES = 8
"""The rest of a file's limit is left for the build, the log and the portrait."""
_MOST_SIZE = _MOST_MEGABYTES * 1_000_000
_ENTRY_KEYS_SIZE = 40
_UNUSUAL_CONTROLS = bytes(code for code in range(32) if code not in b"\n\t")
_LIMITS = {
    "text": LONGEST_TEXT,
    "notes": LONGEST_TEXT,
    PRIVATE_NOTES: LONGEST_TEXT,
    "picture": LONGEST_PORTRAIT,
}


def _size(character: Character) -> int:
    parts = {JOURNAL, COMPANIONS, PRIVATE_NOTES}
    return len(character.model_dump_json(include=parts, exclude_defaults=True).encode())


def _is_far_from_full(character: Character) -> bool:
    """Spares each keystroke the writing out of a long journal.

    JSON takes six bytes for an unusual control character, and at most two for any other byte.
    """
    journal = 0
    for entry in character.journal:
        text = f"{entry.date}{entry.title}{entry.text}".encode()
        if entry.model_extra or len(text.translate(None, _UNUSUAL_CONTROLS)) < len(text):
            return False
        journal += _ENTRY_KEYS_SIZE + len(text)
    rest = _size(replace_at(character, [JOURNAL], ()))
    return 2 * journal + rest <= _MOST_SIZE


def _replace(character: Ch, path: Sequence[str | int], value: object) -> Ch:
    """A file that is already too full may still be made smaller."""
    changed = replace_at(character, path, value)
    if not _is_far_from_full(changed) and _size(changed) > max(_MOST_SIZE, _size(character)):
        raise RefusalError(
            f"The journal, companions and private notes may take {_MOST_MEGABYTES} MB together. "
            "Remove a picture or an old entry to make room."
        )
    return changed


def set_text(character: Ch, path: Sequence[str | int], text: str) -> Ch:
    """Sets the private notes, or one field of an entry or a companion."""
    return _replace(character, path, within_limit(text, _LIMITS.get(str(path[-1]), LONGEST_LINE)))


def add_entry(character: Ch, today: date) -> Ch:
    if len(character.journal) >= LONGEST_LIST:
        raise RefusalError(f"A journal holds at most {LONGEST_LIST:,} entries.")
    entry = JournalEntry(date=f"{today.day} {today:%B %Y}")
    return _replace(character, [JOURNAL, len(character.journal)], entry)


def add_companion(character: Ch) -> Ch:
    if len(character.companions) >= MOST_COMPANIONS:
        raise RefusalError(f"A character has at most {MOST_COMPANIONS} companions and ships.")
    return _replace(character, [COMPANIONS, len(character.companions)], Companion())


def set_figure(character: Ch, companion: int, row: int, field: str, text: str) -> Ch:
    """Sets a figure's label or its text. The row after the last adds a figure."""
    figures = character.companions[companion].figures
    if row < len(figures):
        figure = figures[row]
    elif row < MOST_FIGURES:
        figure = Figure()
    else:
        raise RefusalError(f"A card has at most {MOST_FIGURES} figures.")
    figure = replace_at(figure, [field], within_limit(text))
    return _replace(character, [COMPANIONS, companion, "figures", row], figure)


def link(character: Ch, companion: int, path: str, linked: Character) -> Ch:
    """Links a card to another character's file. A card with no name takes that character's."""
    if not linked.id:
        raise RefusalError("It has no id yet. Open it, save it, and then link it again.")
    if linked.id == character.id:
        raise RefusalError(
            "It is this character, or a copy of its file. To make a second character from this "
            "one, use Character › Duplicate."
        )
    card = character.companions[companion]
    update = {"name": card.name or linked.name, "link": path, "link_id": linked.id}
    return _replace(character, [COMPANIONS, companion], card.model_copy(update=update))


def unlink(character: Ch, companion: int) -> Ch:
    card = character.companions[companion].model_copy(update={"link": "", "link_id": ""})
    return replace_at(character, [COMPANIONS, companion], card)
