"""What a sheet says of a character's campaign, and of what its GM has decided."""

from forcebuilder.campaign.evaluation import CampaignEvaluation
from forcebuilder.campaign.problem_lines import decision_lines
from forcebuilder.campaign.sheet_code import sheet_code
from forcebuilder.core.build.adjustments import ADJUSTMENTS
from forcebuilder.core.build.campaign_terms import Waiver


def campaign_data(evaluation: CampaignEvaluation) -> dict[str, object]:
    records = decision_lines(evaluation)
    noted = [record for record in records if record.decision.note and not record.lapsed]
    # A yes is already printed at its step, so its note goes there too.
    granted: dict[str, list[str]] = {}
    for answer in evaluation.granted:
        if answer.note:
            granted.setdefault(str(answer.step), []).append(answer.note)
    return {
        "campaign": evaluation.terms.title,
        "verified": evaluation.source.verified,
        "code": sheet_code(evaluation) if evaluation.source.verified else "",
        "decisions": [
            (record.title, record.detail)
            for record in noted
            if record.decision not in evaluation.granted
            and (record.decision.choice != ADJUSTMENTS.key or isinstance(record.decision, Waiver))
        ],
        "granted": granted,
    }
