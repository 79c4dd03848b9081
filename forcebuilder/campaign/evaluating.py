"""Evaluates any character. One that is in no campaign is spared loading the campaigns' code."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from forcebuilder import games
from forcebuilder.core.build.character import Character
from forcebuilder.core.game import AnyEvaluation

if TYPE_CHECKING:
    from forcebuilder.campaign.campaign import Campaign, Handout


def evaluate(
    character: Character,
    campaign: Campaign | Handout | None = None,
    overrides: Mapping[str, str] | None = None,
) -> AnyEvaluation:
    """Evaluates under `campaign`, or else under the one that the character remembers, if any."""
    if campaign is not None:
        from forcebuilder.campaign.evaluation import evaluate_in_campaign

        return evaluate_in_campaign(character, campaign, overrides)
    if character.campaign:
        from forcebuilder.campaign.evaluation import evaluate_unverified

        return evaluate_unverified(character, character.campaign, overrides)
    return games.load(character.game).evaluate(character, overrides)
