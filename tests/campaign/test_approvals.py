import pytest

from forcebuilder.advice.fixes import fixes
from forcebuilder.advice.search import SearchBudget
from forcebuilder.campaign import decisions, joining
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.campaign.evaluation import evaluate_in_campaign
from forcebuilder.export.common import common
from tests.campaign.builders import (
    CHOKE,
    answered,
    campaign,
    character,
    codes,
    knight,
    levelled,
    waived,
)

MEDIC = {"class": "medic"}
SENSITIVE = {"class": "medic", "feat": {"id": "force-sensitive"}}


def test_a_claim_is_trusted_only_with_no_campaign():
    claimant = knight(gm=["sign-off:force-choke"])
    assert codes(evaluate(claimant), "gm") == []
    assert codes(evaluate_in_campaign(claimant, campaign()), "gm") == ["charter-choke"]
    assert codes(evaluate_in_campaign(knight(), answered(campaign(), knight())), "gm") == []


def test_nothing_that_a_file_carries_counts_at_the_desk():
    lenient = campaign(rulings={"sensitivity": "open"})
    lenient = waived(answered(lenient, knight()), knight(skills={"athletics": 9}), "skill-rank-cap")
    forger = joining.join(knight(skills={"athletics": 9}), lenient.handout("pc"))
    forger = forger.model_copy(update={"rulings": {"first-feat-level": "3"}})
    assert codes(evaluate(forger), "error") == [] and not common(evaluate(forger))["verified"]
    at_the_desk = evaluate_in_campaign(forger, campaign())
    assert codes(at_the_desk, "error") == ["skill-rank-cap"]
    assert codes(at_the_desk, "gm") == ["charter-choke"]
    assert at_the_desk.rules.changed() == [] and common(at_the_desk)["verified"]


def test_approvals_belong_to_one_id():
    granted = answered(campaign(), knight())
    joined = joining.join(knight(), granted.handout("pc"))
    assert codes(evaluate(joined), "gm") == []
    assert codes(evaluate(joined.with_fresh_id()), "gm") == ["charter-choke"]
    assert codes(evaluate_in_campaign(knight().with_fresh_id(), granted), "gm") == ["charter-choke"]


def test_an_approval_of_a_pick_lapses_with_the_pick():
    granted = answered(campaign(), knight())
    later = {"class": "imperial-knight"}
    moved = levelled(later | {"feat": {"id": "quick-draw"}}, later, later | {"feat": CHOKE})
    evaluation = evaluate_in_campaign(moved, granted)
    assert codes(evaluation, "gm") == ["charter-choke"]
    assert [record.lapsed for record in decisions.records(evaluation)] == [True]


def test_a_reveal_lasts_from_its_level_but_a_trainer_is_for_one_class():
    granted = answered(campaign(), levelled(MEDIC, {"class": "jedi-guardian"}))
    assert codes(evaluate_in_campaign(levelled(MEDIC, {"class": "sith"}), granted), "gm") == [
        "needs-trainer"
    ]
    assert codes(evaluate_in_campaign(levelled(MEDIC, MEDIC, SENSITIVE), granted), "gm") == []
    assert codes(evaluate_in_campaign(levelled(SENSITIVE), granted), "gm") == ["needs-reveal"]


def test_a_refusal_is_an_error_with_the_note():
    evaluation = evaluate_in_campaign(
        knight(), answered(campaign(), knight(), "Not yet", refused=True)
    )
    assert evaluation.problems[0].flag.message.endswith("Refused by the GM: Not yet.")
    assert evaluation.verdict == "illegal" and "power.force-choke.rank" not in evaluation.values


@pytest.mark.parametrize("game", ["d6", "d6-balance"])
def test_lifetime_points_on_a_career_skill_wait_for_the_campaign(game):
    spent = {"lifetime": 9, "raises": [{"skill": "blaster", "pool": "lifetime"}]}
    who = character(game, build={"career_skills": ["blaster"], "adventures": [spent]})
    assert codes(evaluate_in_campaign(who, campaign(game)), "gm") == ["lifetime-on-career-skill"]
    assert codes(evaluate_in_campaign(who, answered(campaign(game), who)), "gm") == []


def test_the_first_fix_for_a_refusal_keeps_what_it_can():
    def first_fix(who):
        refused = evaluate_in_campaign(who, answered(campaign(who.game), who, refused=True))
        problem = next(each for each in refused.errors if "Refused" in each.flag.message)
        return fixes(refused, problem, SearchBudget(seconds=20))[0].character.build

    spent = {"career": 9, "lifetime": 9, "raises": [{"skill": "blaster", "pool": "lifetime"}]}
    build = {"attributes": {"dexterity": "3D"}, "career_skills": ["blaster"], "adventures": [spent]}
    [kept] = first_fix(character("d6", build=build)).adventures[0].raises
    assert (kept.skill, kept.pool) == ("blaster", "career")
    jedi = levelled({"class": "jedi-sentinel"}, {"class": "jedi-councilor"})
    assert first_fix(jedi).levels[1].class_ == "jedi-sentinel"


def test_a_request_for_a_trainer_shows_the_players_story():
    who = levelled(MEDIC, {"class": "jedi-guardian", "story": "A hermit took me in."})
    asked = {
        each.approval_id: each.detail
        for each in decisions.requests(evaluate_in_campaign(who, campaign()))
    }
    assert "A hermit took me in." in asked["trainer"]


def test_a_handout_for_everyone_keeps_a_characters_approvals():
    granted = answered(campaign(), knight())
    joined = joining.join(knight(), granted.handout("pc"))
    newer = granted.model_copy(update={"rulings": {"short-rest": "clears-fatigue"}})
    updated = evaluate(joining.join(joined, newer.handout()))
    assert codes(updated, "gm") == [] and updated.rules.rulings["short-rest"] == "clears-fatigue"
    elsewhere = joining.join(joined, campaign(name="Core Worlds").handout())
    assert codes(evaluate(elsewhere), "gm") == ["charter-choke"]
    left = joining.leave(updated.character)
    assert left.campaign is None and evaluate(left).values == updated.values
