"""Campaign files and handouts, and reading players' files into a party."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from forcebuilder import games
from forcebuilder.campaign.campaign import CAMPAIGN_SUFFIX, HANDOUT_SUFFIX, Campaign, Handout
from forcebuilder.campaign.party import Unreadable
from forcebuilder.core.character import FORMAT, Character
from forcebuilder.core.stored import LONGEST_LINE
from forcebuilder.core.text import listed, slug
from forcebuilder.storage import json_text
from forcebuilder.storage.characters import read_characters
from forcebuilder.storage.files import MEGABYTE, UnreadableError, read_bytes

LARGEST_CAMPAIGN = 200 * MEGABYTE


def _check(head: dict[str, object]) -> None:
    version, game = (str(head.get(key, "")).strip()[:40] for key in ("format", "game"))
    if not (version and game):
        raise UnreadableError("It is not a ForceBuilder campaign: it needs “format” and “game”.")
    if version.removesuffix(".0") != str(FORMAT):
        raise UnreadableError(
            f"Its format is {version}, and this version reads {FORMAT}. "
            "If a newer ForceBuilder saved it, update the program."
        )
    if slug(game) not in games.GAMES:
        raise UnreadableError(f"Its game can be {listed(games.GAMES, 'or')}, not “{game}”.")


def parse_campaign(data: bytes, handout: bool = False) -> Campaign | Handout:
    parsed = json_text.parse(data)
    head = {k.strip().lower(): v for k, v in parsed.items()} if isinstance(parsed, dict) else {}
    if head.keys() & {"build", "play"}:
        raise UnreadableError("It is a character, not a campaign.")
    if handout and "secrets" in head:
        raise UnreadableError(
            f"It is the GM’s own campaign file, so its name should end in {CAMPAIGN_SUFFIX}. "
            "A handout is made with Export handout."
        )
    _check(head)
    try:
        return (Handout if handout or "character" in head else Campaign).model_validate(parsed)
    except ValidationError as faults:
        raise UnreadableError(json_text.explain(faults)) from faults


def read_campaign(path: Path) -> Campaign | Handout:
    return parse_campaign(read_bytes(path, LARGEST_CAMPAIGN), path.suffix.lower() == HANDOUT_SUFFIX)


def age(path: Path) -> float:
    """For reading the newest file first. One that is gone is named when it is read."""
    try:
        return -path.stat().st_mtime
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
            yield Unreadable(f"{path}#{character.id}", str(path), cause)
        elif character.id:
            yield character
        else:  # Only a file typed by hand has no id.
            yield character.model_copy(update={"id": f"file:{path.name}"[:LONGEST_LINE]})
