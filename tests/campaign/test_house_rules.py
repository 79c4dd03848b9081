"""What a campaign bans, limits and adds."""

import pytest

from forcebuilder import games
from forcebuilder.campaign import joining
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.campaign.evaluation import evaluate_in_campaign
from forcebuilder.campaign.house_rules import ineffective_settings
from forcebuilder.campaign.party import adopt_homebrew
from forcebuilder.core.build.address import Address
from tests.campaign.builders import (
    campaign,
    character,
    checked,
    codes,
    knight,
    levelled,
    waived,
)
from tests.samples import example

MEDIC = {"class": "medic"}


@pytest.mark.parametrize(
    ("game", "kind", "key", "build"),
    [
        ("d20", "items", "blaster-pistol", {"gear": {"blaster-pistol": 1}}),
        ("edge", "items", "blaster-rifle", {"gear": {"blaster-rifle": 1}}),
        ("hero", "skills", "demolitions", {"skills": [{"id": "demolitions"}]}),
    ],
)
def test_gear_and_bought_skills_can_be_banned(game, kind, key, build):
    who, strict = character(game, build=build), campaign(game, banned={kind: [key]})
    assert codes(evaluate_in_campaign(who, strict), "error") == ["not-allowed"]
    assert "not-allowed" not in codes(
        evaluate_in_campaign(who, waived(strict, who, "not-allowed")), "error"
    )


def test_what_every_character_has_cannot_be_banned():
    strict = campaign(banned={"skills": ["athletics"], "items": ["unarmed"]})
    assert codes(evaluate_in_campaign(knight(skills={"athletics": 1}), strict), "error") == []
    assert len(ineffective_settings(games.load("d20"), strict)) == 2


def test_a_template_is_banned_with_its_species():
    strict = campaign("d6", banned={"species": ["bothan"]})
    options = evaluate_in_campaign(character("d6"), strict).options(Address(0, "template"))
    assert {each.id: each.flag.message for each in options if each.flag} == {
        "spy": "The campaign does not allow Bothan."
    }


def test_banned_content_is_an_error_until_one_character_is_spared():
    who, strict = levelled({"class": "sith"}), campaign(banned={"classes": ["Sith"]})
    evaluation = evaluate_in_campaign(who, strict)
    assert evaluation.problems[0].flag.message == "The campaign does not allow Sith."
    offered = evaluate_in_campaign(knight(), strict).options(Address(1, "class"))
    assert "sith" not in [option.id for option in offered]
    lenient = waived(strict, who, "not-allowed")
    assert evaluate_in_campaign(who, lenient).state.classes == {"sith": 1}
    assert codes(evaluate_in_campaign(who.with_fresh_id(), lenient), "error") == ["not-allowed"]


@pytest.mark.parametrize("name", ["tyrant", "scorch", "cinder", "ember", "whisper"])
def test_banning_a_whole_kind_breaks_nothing_but_the_rules(name):
    who = example(name)
    content = games.load(who.game).rules().content
    banned = {kind.id: list(getattr(content, kind.id)) for kind in content.editable}
    evaluation = evaluate_in_campaign(who, campaign(who.game, banned=banned))
    assert "not-allowed" in codes(evaluation, "error")
    assert evaluation.game.sheet(evaluation) and evaluation.game.reference(evaluation.rules)
    assert sum(len(evaluation.options(address)) for address in list(evaluation.places)[:6])


@pytest.mark.parametrize(
    ("game", "start", "build", "severity"),
    [
        ("d20", 3, {"levels": [MEDIC]}, "todo"),
        ("hero", 150, {"total_points": 175}, "error"),
        ("hero", 175, {"complication_points": 0}, "error"),
        ("edge", 1, {"starting_milestones": 2}, "error"),
        ("d6", 20, {"adventures": [{"career": 25}]}, "error"),
    ],
)
def test_the_start_is_checked(game, start, build, severity):
    under = campaign(game, start=start)
    assert "campaign-start" in codes(
        evaluate_in_campaign(character(game, build=build), under), severity
    )
    assert codes(evaluate(joining.begin(under.handout())), "error") == []


def test_the_campaign_limits_levels():
    assert codes(evaluate_in_campaign(levelled(MEDIC, MEDIC), campaign(most_steps=1)), "error") == [
        "campaign-limit"
    ]


def test_homebrew_counts_at_the_desk_only_once_it_is_the_campaigns():
    pack = {"id": "ours", "name": "Ours", "entries": {"feats": {"grit": {"name": "Grit"}}}}
    who = levelled(MEDIC | {"feat": {"id": "grit"}}, homebrew=[pack])
    assert codes(evaluate(who), "error") == []
    assert codes(evaluate_in_campaign(who, campaign()), "error") == ["unknown-id"]
    member = checked(campaign(), who)
    adopted = adopt_homebrew(campaign(), member)
    assert codes(evaluate_in_campaign(who, adopted), "error") == []
    joined = joining.join(levelled(MEDIC | {"feat": {"id": "grit"}}), adopted.handout())
    without = evaluate(joining.join(joined, campaign().handout()))
    assert "Grit is missing, and was in the pack Ours" in without.problems[0].flag.message
