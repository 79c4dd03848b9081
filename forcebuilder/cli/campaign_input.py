"""Reads the campaign that a command names."""

from pathlib import Path

from forcebuilder import games
from forcebuilder.campaign.campaign import Campaign, Handout
from forcebuilder.campaign.evaluation import evaluate_in_campaign
from forcebuilder.campaign.house_rules import ineffective_settings
from forcebuilder.campaign.shared_ids import as_known_to
from forcebuilder.cli.output import print_error
from forcebuilder.core.build.character import Character
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.storage.campaigns import read_campaign

_MOST_WARNINGS = 5


def read_and_warn(path: Path) -> Campaign | Handout:
    """Reads a campaign, and warns of its settings that have no effect. Raises UnreadableError."""
    campaign = read_campaign(path)
    if isinstance(campaign, Campaign) and campaign.may_be_handout:
        print_error(f"warning: {path} may be a renamed handout, so it verifies no sheet")
    for warning in ineffective_settings(games.load(campaign.game), campaign)[:_MOST_WARNINGS]:
        print_error(f"warning: {warning}")
    return campaign


def evaluate_member(
    campaign: Campaign | Handout, rulings: dict[str, str], character: Character
) -> AnyEvaluation:
    if isinstance(campaign, Campaign):
        character = as_known_to(campaign, character)
    return evaluate_in_campaign(character, campaign, rulings)
