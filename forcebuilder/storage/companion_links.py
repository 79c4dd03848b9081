"""Links from a character's companions to other character files.

A file that someone else sent may link to anything. So a link is followed only to a character
file, never to another computer, and only if that file has the id that the link recorded.
"""

import os
from collections.abc import Callable, Collection
from pathlib import Path, PureWindowsPath

from forcebuilder.core.build.character import SUFFIX, Ch, Character
from forcebuilder.core.build.journal import Companion
from forcebuilder.core.build.linked import Linked
from forcebuilder.core.stored import replace_at
from forcebuilder.storage.characters import is_pdf, read_characters
from forcebuilder.storage.files import UnreadableError

MOST_LINKED_SHEETS = 8
"""One run of Typst sets a character with all of these, and each takes memory."""


def _with_links(character: Ch, change: Callable[[str], str]) -> Ch:
    if not character.companions:
        return character
    cards = (
        card.with_link(change(card.link)) if card.link else card for card in character.companions
    )
    return replace_at(character, ["companions"], tuple(cards))


def with_absolute_links(character: Ch, path: Path | None) -> Ch:
    """Returns a character read from `path`, with links that hold wherever it is saved next."""
    if path is None or not character.companions or is_pdf(path):
        return character
    folder = path.resolve().parent

    def absolute(link: str) -> str:
        if PureWindowsPath(link).drive:
            return link
        return os.path.normpath(folder / link.replace("\\", "/"))

    return _with_links(character, absolute)


def file_bytes(character: Character, path: Path) -> bytes:
    """Returns the player's own file as it is saved at `path`, with its links relative to that."""
    folder = Path(os.path.realpath(path)).parent

    def relative(link: str) -> str:
        if not Path(link).is_absolute() or _drive(link) != _drive(folder):
            return link
        return Path(os.path.relpath(link, folder)).as_posix()

    return _with_links(character, relative).to_json().encode()


def _drive(path: str | Path) -> str:
    """Returns a Windows drive, or a network's computer and share. Most paths have neither."""
    return PureWindowsPath(path).drive.lower()


def read_link(card: Companion, owner_path: Path | None) -> Character:
    """Returns the character that a card links to. Raises UnreadableError."""
    drive = _drive(card.link)
    if drive.startswith("\\\\") and drive != _drive(owner_path or ""):
        raise UnreadableError("It is on another computer. Keep it beside this character’s file.")
    path = Path(card.link)
    if not path.is_absolute():
        raise UnreadableError("It did not come with this copy of the character.")
    if "\0" in card.link or not _is_character_file(path):
        raise UnreadableError(f"It is not a character file ({SUFFIX}).")
    [character] = read_characters(path)
    if not card.link_id or character.id != card.link_id:
        raise UnreadableError("It does not hold the character that was linked.")
    return character


def _is_character_file(path: Path) -> bool:
    """A shortcut's own name does not say what it leads to."""
    return path.suffix.lower() == Path(os.path.realpath(path)).suffix.lower() == SUFFIX


def follow_links(character: Character, path: Path | None, printed: Collection[str] = ()) -> Linked:
    """Reads the linked characters, and theirs in turn. Those with `printed` ids are passed over."""
    found: dict[str, Character] = {}
    faults: dict[tuple[str, int], str] = {}

    def follow(owner: Character, owners_above: tuple[str, ...]) -> None:
        chain = (*owners_above, owner.id)
        for position, card in enumerate(owner.companions):
            if not card.link:
                continue
            if card.link_id and card.link_id in chain:
                faults[owner.id, position] = "The links go round in a circle, so it prints once."
            elif card.link_id and (card.link_id in found or card.link_id in printed):
                continue
            elif len(found) == MOST_LINKED_SHEETS:
                faults[owner.id, position] = f"Only {MOST_LINKED_SHEETS} linked sheets are printed."
            else:
                try:
                    linked = read_link(card, path)
                except UnreadableError as fault:
                    faults[owner.id, position] = str(fault)
                else:
                    found[linked.id] = linked.shareable()
                    follow(with_absolute_links(linked, Path(card.link)), chain)

    follow(character, ())
    return Linked(tuple(found.values()), faults)
