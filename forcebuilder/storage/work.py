"""Reads back the copies that the program keeps of a character or a campaign."""

from contextlib import suppress
from pathlib import Path

from forcebuilder.campaign.campaign import Campaign
from forcebuilder.core.character import SUFFIX, Character
from forcebuilder.storage.campaigns import read_campaign
from forcebuilder.storage.characters import read_characters
from forcebuilder.storage.files import UnreadableError
from forcebuilder.storage.versions import Version, versions

Work = Character | Campaign


def read_work(copy: Path) -> Work:
    if copy.suffix.lower() == SUFFIX:
        return read_characters(copy)[0]
    if not isinstance(found := read_campaign(copy), Campaign):
        raise UnreadableError("It is a handout.")
    return found


def last_good_version(path: Path) -> tuple[Version, Work] | None:
    for version in versions(path):
        with suppress(UnreadableError):
            return version, read_work(version.path)
    return None
