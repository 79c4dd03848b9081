"""Campaign files and handouts, and reading players' files into a party."""

from collections.abc import Iterator
from pathlib import Path

from forcebuilder import games
from forcebuilder.campaign.campaign import CAMPAIGN_SUFFIX, HANDOUT_SUFFIX, Campaign, Handout
from forcebuilder.campaign.party import ANOTHER_GAME, Unreadable
from forcebuilder.core.character import Character
from forcebuilder.core.stored import LONGEST_LINE
from forcebuilder.storage.characters import read_characters
from forcebuilder.storage.envelope import open_envelope
from forcebuilder.storage.files import MEGABYTE, UnreadableError, read_bytes

LARGEST_CAMPAIGN = 200 * MEGABYTE


def parse_campaign(data: bytes, handout: bool = False) -> Campaign | Handout:
    envelope = open_envelope(data, "campaign")
    if envelope.keys & {"build", "play"}:
        raise UnreadableError("It is a character, not a campaign.")
    if handout and "secrets" in envelope.keys:
        raise UnreadableError(
            f"It is the GM’s own campaign file, so its name should end in {CAMPAIGN_SUFFIX}. "
            "A handout is made with Export handout."
        )
    if handout or "character" in envelope.keys:
        return envelope.read_as(Handout)
    return envelope.read_as(Campaign)


def read_campaign(path: Path) -> Campaign | Handout:
    return parse_campaign(read_bytes(path, LARGEST_CAMPAIGN), path.suffix.lower() == HANDOUT_SUFFIX)


def modified(path: Path) -> int:
    """In milliseconds. A file that is gone is named when it is read."""
    try:
        return path.stat().st_mtime_ns // 1_000_000
    except OSError:
        return 0


def read_members(path: Path, game: str) -> Iterator[Character | Unreadable]:
    try:
        characters = read_characters(path)
    except UnreadableError as fault:
        yield Unreadable(str(path), str(path), str(fault))
        return
    for character in characters:
        if character.game != game:
            theirs, ours = (games.GAMES[key].name for key in (character.game, game))
            cause = f"{character.title} is for {theirs}; this campaign plays {ours}."
            yield Unreadable(f"{path}#{character.id}", str(path), cause, ANOTHER_GAME)
        elif character.id:
            yield character
        else:  # Only a file typed by hand has no id.
            yield character.model_copy(update={"id": f"file:{path.name}"[:LONGEST_LINE]})
