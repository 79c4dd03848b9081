"""Adjustments and one-off items wait for the GM, whose answer follows the thing itself."""

import pytest

from forcebuilder.campaign import decisions
from forcebuilder.campaign.campaign import Handout
from forcebuilder.campaign.changes import changes
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.campaign.evaluation import evaluate_in_campaign
from forcebuilder.campaign.joining import join
from forcebuilder.export.common import adjustment_rows
from tests.campaign.builders import campaign, character, codes, levelled, waived

UNAPPROVED = "adjustment-unapproved"
WINTER = {"value": "skill.stealth", "by": 2, "reason": "A winter with the Noghri"}
DRAW = {"gives": "feat.quick-draw", "reason": "Won at the duelling school"}
COAT = {"name": "Father's coat", "bonuses": {"characteristic.pre": 2}}


def soldier(*adjustments):
    return levelled({"class": "soldier"}, adjustments=adjustments)


def answer_first(under, who, note="", refused=False):
    evaluation = evaluate_in_campaign(who, under)
    request = decisions.requests(evaluation)[0]
    return decisions.answer_request(under, evaluation, request, note, refused)


def waiting(under, who):
    return [request.name for request in decisions.requests(evaluate_in_campaign(who, under))]


@pytest.mark.parametrize(
    ("game", "value"),
    [
        ("d20", "dodge"),
        ("hero", "characteristic.dex"),
        ("edge", "skill.pilot"),
        ("d6", "move"),
        ("d6-balance", "move"),
    ],
)
def test_an_adjustment_takes_effect_until_it_is_refused(game, value):
    def figure(evaluation):
        return evaluation.values[value].amount

    plain = figure(evaluate(character(game)))
    who = character(game, adjustments=[{"value": value, "by": 2}])
    assert (figure(evaluate(who)), codes(evaluate(who), "gm")) == (plain + 2, [])
    under = campaign(game)
    asked = evaluate(who, under)
    assert (figure(asked), codes(asked, "gm")) == (plain + 2, [UNAPPROVED])
    granted = evaluate(who, answer_first(under, who))
    assert (figure(granted), codes(granted, "gm"), codes(granted, "error")) == (plain + 2, [], [])
    refused = evaluate(who, answer_first(under, who, "No", refused=True))
    assert (figure(refused), codes(refused, "error")) == (plain, [UNAPPROVED])
    assert decisions.waivable(refused) == []
    assert adjustment_rows(refused) == []


def test_a_grant_outlasts_changes_to_the_others_and_lapses_with_its_own():
    under = answer_first(campaign(), soldier(WINTER, DRAW))
    assert waiting(under, soldier(DRAW, WINTER)) == ["Quick Draw"]
    assert waiting(under, soldier({**WINTER, "value": "Skill.Stealth", "by": "+2"})) == []
    for change in ({"by": 3}, {"value": "dodge"}, {"reason": "Other"}, {"step": 1}):
        changed = soldier({**WINTER, **change})
        assert len(waiting(under, changed)) == 1
        [record] = decisions.records(evaluate_in_campaign(changed, under))
        assert record.title == "Adjustments: Stealth +2"
        assert record.detail == "Granted · lapsed: it was changed or removed"


def test_one_grant_covers_one_copy():
    twice = soldier(WINTER, WINTER)
    under = answer_first(campaign(), twice)
    assert waiting(under, twice) == ["Stealth +2"]
    under = answer_first(under, twice)
    assert waiting(under, twice) == []
    under = decisions.withdraw(under, "pc", under.decisions("pc").claims[0])
    assert waiting(under, twice) == ["Stealth +2"]


def test_the_grant_travels_in_that_characters_handout_alone():
    who = soldier(WINTER, DRAW)
    assert [row[2] for row in adjustment_rows(evaluate(who))] == ["the player’s word"] * 2
    under = answer_first(campaign(), who, "Well earned")
    handout = Handout.model_validate_json(under.handout("pc").to_bytes())
    assert adjustment_rows(evaluate(join(who, handout))) == [
        ("Stealth +2", WINTER["reason"], "granted by the GM · Well earned"),
        ("Quick Draw", DRAW["reason"], "the player’s word, awaiting the GM"),
    ]
    assert codes(evaluate(join(who, under.handout())), "gm") == [UNAPPROVED] * 2
    assert codes(evaluate(who.with_fresh_id(), under), "gm") == [UNAPPROVED] * 2


def test_a_banned_entry_cannot_be_given_until_the_ban_is_waived():
    who = soldier(DRAW)
    under = campaign(banned={"feats": ["quick-draw"]})
    banned = evaluate(who, under)
    assert codes(banned, "error") == ["not-allowed"]
    assert not banned.state.has_feat("quick-draw")
    assert evaluate(who, waived(under, who, "not-allowed")).state.has_feat("quick-draw")


def test_a_one_off_with_a_figure_waits_and_its_grant_outlasts_stowing():
    def owner(*lines):
        return character("hero", inventory=lines)

    under = campaign("hero")
    assert waiting(under, owner({"name": "A spare jacket"})) == []
    assert waiting(under, owner(COAT)) == ["Father's coat (+2 PRE)"]
    assert evaluate(owner(COAT), under).values["characteristic.pre"].amount == 12
    refused = evaluate(owner(COAT), answer_first(under, owner(COAT), refused=True))
    assert refused.values["characteristic.pre"].amount == 10
    under = answer_first(under, owner(COAT))
    assert (
        waiting(under, owner({"name": "A hat"}, {**COAT, "state": "stowed", "note": "Torn"})) == []
    )
    assert waiting(under, owner({**COAT, "bonuses": {"characteristic.pre": 3}})) != []


def test_the_desk_words_what_has_changed():
    def sentences(*adjustments):
        found = changes(evaluate(soldier(WINTER, DRAW)), evaluate(soldier(*adjustments)))
        return [(change.sentence, change.is_rewrite) for change in found]

    winter = "(“A winter with the Noghri”)"
    assert sentences(DRAW, WINTER) == []
    assert sentences(DRAW) == [(f"Adjustments: Removed Stealth +2 {winter}", True)]
    assert sentences(DRAW, {**WINTER, "by": 4}) == [
        (f"Adjustments: Stealth +2 {winter} → Stealth +4 {winter}", True)
    ]
    assert sentences(WINTER, DRAW, {"value": "dodge", "by": -1, "step": 1}) == [
        ("Adjustments: Added Dodge −1 from level 1", False)
    ]


@pytest.mark.parametrize(
    ("build", "code", "spent"),
    [
        ({"entries": [{"kind": "perk", "name": "Title", "cost": 4}]}, "entry-unapproved", (4, 0)),
        ({"characteristics": {"str": 22}, "maxima": {"str": 25}}, "maxima-unapproved", (12, 14)),
        ({"powers": [{"id": "lamp", "effect": "images", "gear": True}]}, "gear-unapproved", (0, 0)),
    ],
)
def test_what_a_hero_character_types_waits_for_the_gm(build, code, spent):
    who, under = character("hero", build=build), campaign("hero")
    assert code in [flag.code for _, flag in evaluate_in_campaign(who, under).problems]
    granted = evaluate_in_campaign(who, answer_first(under, who))
    refused = evaluate_in_campaign(who, answer_first(under, who, refused=True))
    assert code not in [flag.code for _, flag in granted.problems]
    assert (refused.verdict, refused.state.powers) == ("illegal", {})
    assert (granted.values["points.spent"].amount, refused.values["points.spent"].amount) == spent
