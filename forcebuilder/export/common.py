"""What every game's sheet says about a character and whether it keeps to the rules.

The campaigns' code is slow to import, so it is loaded only for a sheet that needs it.
"""

from typing import TYPE_CHECKING, cast

from forcebuilder.core.adjustment_list import judged_adjustments
from forcebuilder.core.build.as_it_stands import AS_IT_STANDS
from forcebuilder.core.build.claims import HeldClaim
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.text import dotted

if TYPE_CHECKING:
    from forcebuilder.campaign.evaluation import CampaignEvaluation

_MOST_PROBLEMS = 12


def problem_rows(evaluation: AnyEvaluation) -> list[tuple[str, str]]:
    """Returns the place and the message of the first problems. Waived ones are left out."""
    found = [problem for problem in evaluation.problems if not problem.flag.waived]
    if not found:
        return []
    from forcebuilder.campaign.problem_lines import problem_lines

    lines = problem_lines(evaluation, found)
    rows = [(line.place, line.text) for line in lines[:_MOST_PROBLEMS]]
    if len(lines) > _MOST_PROBLEMS:
        rows.append(("", f"And {len(lines) - _MOST_PROBLEMS} more."))
    return rows


def _whose_word(evaluation: AnyEvaluation, held: HeldClaim) -> str:
    if not evaluation.in_campaign:
        return "the player’s word"
    if held.answer is None:
        return "the player’s word, awaiting the GM"
    return dotted("granted by the GM", held.answer.note)


def adjustment_rows(evaluation: AnyEvaluation) -> list[tuple[str, str, str]]:
    """Returns what each adjustment in effect gives, its reason, and whose word it rests on."""
    return [
        (each.held.claim.name, each.held.claim.reason, _whose_word(evaluation, each.held))
        for each in judged_adjustments(evaluation)
        if each.held and not each.held.refused
    ]


def as_it_stands_note(evaluation: AnyEvaluation) -> str:
    """Says that the figures were typed, and whose word they rest on. Otherwise it is empty."""
    for held in evaluation.findings.claims:
        if held.address == AS_IT_STANDS:
            word = "refused by the GM" if held.refused else _whose_word(evaluation, held)
            return f"Entered as it stands: {word}"
    return ""


def _campaign(evaluation: AnyEvaluation) -> dict[str, object]:
    if not evaluation.in_campaign:
        return {"campaign": "", "verified": False, "decisions": [], "granted": {}}
    from forcebuilder.export.campaign_data import campaign_data

    return campaign_data(cast("CampaignEvaluation", evaluation))


def common(evaluation: AnyEvaluation) -> dict[str, object]:
    """Returns the data that the sheet's template needs in every game."""
    character = evaluation.character
    return {
        "name": character.title,
        "player": character.player,
        "notes": character.notes,
        "game": evaluation.game.name,
        "verdict": evaluation.verdict.label,
        "problems": problem_rows(evaluation),
        "as_it_stands": as_it_stands_note(evaluation),
        "adjustments": adjustment_rows(evaluation),
        **_campaign(evaluation),
        "rulings": [
            (ruling.name, ruling.options[chosen]) for ruling, chosen in evaluation.rules.changed()
        ],
    }
