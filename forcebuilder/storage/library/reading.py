"""Reads a file for its entry in the library. This loads its game, so it is imported late."""

from pathlib import Path

from forcebuilder.campaign.campaign import CAMPAIGN_SUFFIX, HANDOUT_SUFFIX, Campaign
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.growth import progress
from forcebuilder.core.text import count, dotted, listed
from forcebuilder.storage.campaigns import read_campaign
from forcebuilder.storage.characters import is_pdf, read_characters
from forcebuilder.storage.library.index import CAMPAIGN, HANDOUT, PDF, Entry

_LONGEST_TEXT = 200


def read_entry(path: Path, stamp: str) -> tuple[Entry, str]:
    """Returns the entry, and the portrait for its thumbnail. Raises UnreadableError."""
    if path.suffix.lower() in (CAMPAIGN_SUFFIX, HANDOUT_SUFFIX):
        campaign = read_campaign(path)
        entry = Entry(str(path), stamp, HANDOUT, campaign.title, campaign.game)
        if isinstance(campaign, Campaign):
            party = count(len(campaign.party), "character")
            entry = entry._replace(status=CAMPAIGN, level=party)
        return entry, ""
    characters = read_characters(path)
    first = characters[0]
    if is_pdf(path):
        names = listed(character.title for character in characters)
        return Entry(str(path), stamp, PDF, names[:_LONGEST_TEXT], first.game), first.portrait
    evaluation = evaluate(first)
    campaign_name = first.campaign.title if first.campaign else ""
    summary = dotted(evaluation.overview.subtitle, campaign_name, first.player.strip())
    entry = Entry(
        str(path),
        stamp,
        evaluation.verdict.value,
        first.title,
        first.game,
        progress(evaluation),
        summary[:_LONGEST_TEXT],
    )
    return entry, first.portrait
