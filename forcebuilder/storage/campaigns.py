"""Campaign files and handouts, and reading players' files into a party."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path

from pydantic_core import from_json, to_json

from forcebuilder import games
from forcebuilder.campaign.campaign import CAMPAIGN_SUFFIX, HANDOUT_SUFFIX, Campaign, Handout
from forcebuilder.campaign.unused_files import UnusedFile, UnusedReason
from forcebuilder.core.build.campaign_terms import HouseRules
from forcebuilder.core.build.character import Character
from forcebuilder.core.stored import LONGEST_LINE, replace_at
from forcebuilder.storage.characters import is_desk_page, read_contents
from forcebuilder.storage.files import MEGABYTE, UnreadableError, read_bytes
from forcebuilder.storage.header import parse_file
from forcebuilder.storage.importing import import_member, joins_a_desk
from forcebuilder.storage.limits import SizeLimits, check_limits, share_used

CAMPAIGN_LIMITS = SizeLimits(40 * MEGABYTE, 1_500_000, 300_000)
RULES_LIMITS = SizeLimits(10 * MEGABYTE, 200_000, 60_000)
"""The limits on a handout, and on a campaign apart from its party, opponents and encounters."""
LARGEST_PARTY = 1000
_LARGEST_DRAFT = 10 * CAMPAIGN_LIMITS.size
_GM_ONLY_KEYS = {"secrets", "party", "opponents", "encounters", "private_notes", "handouts"}


def _without_party(data: bytes) -> tuple[bytes, int] | None:
    """Returns the file with its members, opponents and encounters emptied, and the party's size.

    It is None for a file that is damaged, of which the careful reading names the cause.
    """
    try:
        contents = from_json(data.removeprefix(BOM_UTF8), allow_inf_nan=False)
    except ValueError:
        return None
    if not isinstance(contents, dict):
        return None
    members = 0
    for key, party in contents.items():
        if key.strip().lower() == "party" and isinstance(party, dict):
            members = max(members, len(party))
            contents[key] = {member: {} for member in party}
    for name in ("opponents", "encounters"):
        if isinstance(entries := contents.get(name), dict):
            contents[name] = {key: {} for key in entries}
    return to_json(contents), members


def fullness(data: bytes) -> float:
    """Returns how much a campaign uses of the limit that it is nearest to, where 1 is all of it."""
    without_party, members = _without_party(data) or (b"", 0)
    return max(
        share_used(data, CAMPAIGN_LIMITS),
        share_used(without_party, RULES_LIMITS),
        members / LARGEST_PARTY,
    )


def refuse_excess(data: bytes, handout: bool = False) -> None:
    """Raises UnreadableError for a file that is past a limit.

    It leaves the members' copies unread, as a careful reading of a large party is slow.
    """
    check_limits(data, CAMPAIGN_LIMITS)
    emptied = _without_party(data)
    if emptied is None:
        return
    without_party, members = emptied
    if members > LARGEST_PARTY:
        many = f"{members:,} characters; the limit is {LARGEST_PARTY:,}"
        raise UnreadableError(f"Its party has {many}.")
    try:
        check_limits(without_party, RULES_LIMITS)
    except UnreadableError as fault:
        raise UnreadableError(f"{fault} That is for rules, homebrew and decisions.") from fault
    _validated(without_party, handout)


def _validated(data: bytes, handout: bool) -> Campaign | Handout:
    """Reads a handout or a campaign, by its keys. With `handout`, a campaign is refused."""
    parsed = parse_file(data, "campaign")
    if parsed.keys & {"build", "play"}:
        raise UnreadableError("It is a character, not a campaign.")
    has_handout_keys = "character" in parsed.keys or {"revision", "date"} <= parsed.keys
    if not parsed.keys & _GM_ONLY_KEYS and (handout or has_handout_keys):
        return parsed.read_as(Handout)
    if handout:
        raise UnreadableError(
            f"It is the GM’s own campaign file, so its name should end in {CAMPAIGN_SUFFIX}. "
            "A handout is made with Export handout."
        )
    return parsed.read_as(Campaign)


def _is_like_format_1_handout(data: bytes) -> bool:
    """Whether the first release could have exported these bytes, as its handouts have no mark."""
    try:
        text = data.decode("utf-8-sig").replace("\r\n", "\n")
        contents = json.loads(text)
    except ValueError:
        return False
    if contents.get("format") != 1 or contents.keys() - {
        "format",
        "game",
        *HouseRules.model_fields,
    }:
        return False
    return text == json.dumps(contents, ensure_ascii=False, indent=2) + "\n"


def parse_campaign(data: bytes, handout: bool = False) -> Campaign | Handout:
    refuse_excess(data, handout)
    return _parse_any_size(data, handout)


def _parse_any_size(data: bytes, handout: bool) -> Campaign | Handout:
    read = _validated(data, handout)
    if isinstance(read, Campaign) and not read.party and _is_like_format_1_handout(data):
        return replace_at(read, ["may_be_handout"], True)
    return read


def read_campaign(path: Path) -> Campaign | Handout:
    data = read_bytes(path, CAMPAIGN_LIMITS.size)
    return parse_campaign(data, path.suffix.lower() == HANDOUT_SUFFIX)


def read_campaign_copy(path: Path) -> Campaign | Handout:
    """Reads a copy that the program kept. A draft may be past the limits, and must still open."""
    return _parse_any_size(read_bytes(path, _LARGEST_DRAFT), handout=False)


def modified(path: Path) -> int:
    """Returns when a file was written, in milliseconds, or 0 if it is gone."""
    try:
        return path.stat().st_mtime_ns // 1_000_000
    except OSError:
        return 0


def read_members(path: Path, game: str) -> Iterator[Character | UnusedFile]:
    """Yields each character in a player's file, or why it cannot join a party of this game."""
    try:
        if joins_a_desk(path):
            characters, warning = [import_member(path).character], ""
        else:
            characters, warning = read_contents(path)
    except UnreadableError as fault:
        if is_desk_page(path):
            cause = "It is a page from the GM’s desk, such as a report, and holds no character."
            yield UnusedFile(str(path), str(path), cause, UnusedReason.NO_CHARACTER)
        else:
            yield UnusedFile(str(path), str(path), str(fault))
        return
    if warning:
        yield UnusedFile(f"{path}#pages", str(path), warning, UnusedReason.OTHER_PAGES)
    for character in characters:
        if character.game != game:
            theirs = games.GAMES[character.game].name
            ours = games.GAMES[game].name
            cause = f"{character.title} is for {theirs}; this campaign plays {ours}."
            yield UnusedFile(f"{path}#{character.id}", str(path), cause, UnusedReason.ANOTHER_GAME)
        elif character.id:
            yield character
        else:  # Only a file typed by hand or imported has no id.
            yield character.model_copy(update={"id": f"file:{path.name}"[:LONGEST_LINE]})
