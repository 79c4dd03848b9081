"""Finds a character whose player's sheet was made under other terms than the GM's."""

from collections.abc import Mapping
from typing import NamedTuple

from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.campaign.evaluation import CampaignEvaluation
from forcebuilder.campaign.handouts.outline import (
    differences,
    personal_outline,
    rules_outline,
    withdrawn,
)
from forcebuilder.campaign.handouts.revisions import revision_text
from forcebuilder.core.build.campaign_terms import CampaignTerms, HouseRules
from forcebuilder.core.build.problem import Problem, warning
from forcebuilder.core.build.profile import PROFILE
from forcebuilder.core.display.overview import Tile
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.text import count

OTHER_HANDOUT = "campaign-handout"
SAME_FIGURES = "No figure on the player’s sheet differs."
_NO_FIGURE = "none"
_MOST_FIGURES = 12
_MOST_RULES = 4


class Figure(NamedTuple):
    """A figure that the player and the GM see differently."""

    label: str
    players: str
    gms: str

    @property
    def text(self) -> str:
        if self.gms == _NO_FIGURE:
            return f"{self.label} {self.players}, which does not count"
        return f"{self.label} {self.players}, not {self.gms}"


class OutOfDate(NamedTuple):
    """How the terms in a character's file differ from the campaign's."""

    cause: str
    rules: list[str]
    """What the GM's present handout would change."""
    figures: list[Figure]

    @property
    def problem(self) -> Problem:
        """It is only a warning, since the verdict already goes by the GM's own rules."""
        sentences = [self.cause]
        if self.figures:
            texts = [figure.text for figure in self.figures]
            sentences.append(f"The player’s sheet says {_some(texts, _MOST_FIGURES, 'other')}.")
        else:
            sentences.append(SAME_FIGURES)
        if self.rules:
            changes = _some(self.rules, _MOST_RULES, "other")
            sentences.append(f"The present handout changes this. {changes}.")
        return Problem(PROFILE, warning(OTHER_HANDOUT, " ".join(sentences)))


def _some(texts: list[str], most: int, noun: str) -> str:
    shown = texts[:most]
    if len(texts) > most:
        shown.append(f"and {count(len(texts) - most, noun)}")
    return "; ".join(shown)


def _differing_figures(players: AnyEvaluation, gms: AnyEvaluation) -> list[Figure]:
    """The figures at the head of the sheet come first. Those of play only repeat them."""
    leading = {item.value.label for item in gms.overview.items if isinstance(item, Tile)}
    found = []
    for key, ours in sorted(gms.values.items(), key=lambda each: each[1].label not in leading):
        theirs = players.values.get(key)
        if theirs is not None and theirs.text != ours.text and not key.startswith("play."):
            found.append(Figure(ours.label, theirs.text, ours.text))
    for key, theirs in players.values.items():  # Such as those of armour that is now banned.
        if key not in gms.values and not key.startswith("play."):
            found.append(Figure(theirs.label, theirs.text, _NO_FIGURE))
    return list(dict.fromkeys(found))


def _differing_rules(evaluation: CampaignEvaluation, held: CampaignTerms) -> list[str]:
    """The name and the notes move no figure, and nor does a limit that has since been raised."""
    terms = evaluation.terms
    same: dict[str, object] = {"name": terms.name, "notes": terms.notes}
    if held.most_steps is not None and held.most_steps < (terms.most_steps or 0):
        same["most_steps"] = terms.most_steps
    held = held.model_copy(update=same)
    if all(getattr(held, field) == getattr(terms, field) for field in HouseRules.model_fields):
        return []
    return differences(rules_outline(evaluation.game, held), rules_outline(evaluation.game, terms))


def _personal(evaluation: CampaignEvaluation, terms: CampaignTerms) -> CampaignTerms:
    """Returns the terms' decisions and awards about this character, under the GM's rules."""
    if terms.character != evaluation.character.id:
        terms = CampaignTerms()
    return evaluation.terms.model_copy(
        update={"approvals": terms.approvals, "awards": terms.awards}
    )


def _cause(held: CampaignTerms, present: CampaignTerms) -> str:
    if held.id and present.id and held.id != present.id:
        return f"It was built on the handout of another campaign, {held.title}."
    if not held.revision:
        return "It was built on an old or edited handout."
    return f"It was built on an old or edited handout, {revision_text(held)}."


def out_of_date(
    evaluation: AnyEvaluation, overrides: Mapping[str, str] | None = None
) -> OutOfDate | None:
    """Compares an evaluation under a campaign with what the player sees.

    A decision that has not reached the player yet is reported only if it moves a figure.
    """
    if not isinstance(evaluation, CampaignEvaluation):
        return None
    character, game, terms = evaluation.character, evaluation.game, evaluation.terms
    held = character.campaign
    if evaluation.source.game != game.id:
        return None
    if held is None:
        if evaluation.own_packs or (character.rulings == terms.rulings and not terms.homebrew):
            return None
        figures = _differing_figures(evaluate(character, None, overrides), evaluation)
        cause = "It was not built on the campaign’s handout."
        return OutOfDate(cause, [], figures) if figures else None

    rules = _differing_rules(evaluation, held)
    theirs, ours = _personal(evaluation, held), _personal(evaluation, terms)
    # A handout for everyone cannot say what the GM has decided about one character.
    personal_differs = terms.character == character.id and theirs != ours
    if not rules and not personal_differs:
        return None
    figures = _differing_figures(evaluate(character, None, overrides), evaluation)
    is_reported = bool(rules or figures)
    if personal_differs:
        old, new = personal_outline(game, theirs), personal_outline(game, ours)
        is_reported = is_reported or bool(withdrawn(old, new))
        rules += differences(old, new)
    return OutOfDate(_cause(held, terms), rules, figures) if is_reported else None
