"""The one choice that every game shares: name, player, notes and portrait."""

from typing import TypeVar

from forcebuilder.core.address import Address, Edit, RefusalError
from forcebuilder.core.character import LONGEST_PORTRAIT, Character
from forcebuilder.core.choice import Blank, Choice, Kind, Option
from forcebuilder.core.stored import LONGEST_LINE, LONGEST_TEXT, replace_at

PROFILE = Address(0, "profile")
_LIMITS = {
    "name": LONGEST_LINE,
    "player": LONGEST_LINE,
    "notes": LONGEST_TEXT,
    "portrait": LONGEST_PORTRAIT,
}

Ch = TypeVar("Ch", bound=Character)


def profile_choice(character: Character) -> Choice:
    return Choice(
        PROFILE, Kind.PROFILE, "Profile", "Name, portrait and notes", made=bool(character.name)
    )


def profile_options(character: Character) -> list[Option]:
    return [
        Option("name", "Name", blank=Blank(character.name, "The character’s name")),
        Option("player", "Player", blank=Blank(character.player, "Your name")),
        Option("notes", "Notes", blank=Blank(character.notes, "Printed on the sheet", lines=9)),
    ]


def typed(edit: Edit, limit: int = LONGEST_LINE) -> str:
    """The text of an edit, if it is short enough for the file to open again."""
    text = str(edit.value)
    if len(text) > limit:
        raise RefusalError(f"That is {len(text):,} characters; the most is {limit:,}.")
    return text


def edit_profile(character: Ch, edit: Edit) -> Ch:
    return replace_at(character, [edit.option], typed(edit, _LIMITS[edit.option]))
