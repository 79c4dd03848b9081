"""With house content off, a campaign's own budgets catch overspending."""

import pytest

from forcebuilder import games
from forcebuilder.advice.quick import fill_in_the_rest
from forcebuilder.advice.search import SearchBudget
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.campaign.evaluation import evaluate_in_campaign
from forcebuilder.campaign.house_rules import ineffective_settings, sections
from forcebuilder.campaign.joining import begin
from forcebuilder.core.build.problem import Severity
from forcebuilder.storage.campaigns import parse_campaign
from tests.campaign.builders import campaign, character, codes

OFF = {"house-content": "off"}
MEDIC = {"class": "medic"}
ALL_D20 = {
    "ability-points": 8,
    "starting-ability-least": -1,
    "starting-ability-most": 3,
    "ability-levels": [3],
    "skill-ranks": 3,
    "talent-levels": [2],
    "training-most": 4,
}


def ranks(*amounts):
    return {"levels": [MEDIC | {"skills": {"stealth": each}} for each in amounts]}


def raise_at(level):
    return {"levels": [MEDIC] * (level - 1) + [MEDIC | {"ability": "str"}]}


def errors(game, build, **fields):
    under = campaign(game, rulings=OFF, **fields)
    return codes(evaluate_in_campaign(character(game, build=build), under), "error")


@pytest.mark.parametrize(
    ("game", "budgets", "within", "over", "code"),
    [
        (
            "d20",
            {"ability-points": 4},
            {"abilities": {"str": 2, "dex": 2}},
            {"abilities": {"str": 2, "dex": 3}},
            "ability-budget",
        ),
        (
            "d20",
            {"starting-ability-most": 2},
            {"abilities": {"str": 2}},
            {"abilities": {"str": 3}},
            "ability-range",
        ),
        (
            "d20",
            {"starting-ability-least": 0},
            {"abilities": {"str": 0}},
            {"abilities": {"str": -1}},
            "ability-range",
        ),
        ("d20", {"ability-levels": [2]}, raise_at(2), raise_at(3), "ability-slot"),
        ("d20", {"first-skill-ranks": 2}, ranks(2), ranks(3), "skill-budget"),
        (
            "d20",
            {"first-skill-ranks": 2, "skill-ranks": 1},
            ranks(1, 2),
            ranks(2, 2),
            "skill-budget",
        ),
        (
            "d20",
            {"training-most": 4},
            {"training": {"dodge": 4}},
            {"training": {"dodge": 5}},
            "training-cap",
        ),
        (
            "edge",
            {"role-attribute-dice": 1},
            {"role_bonuses": {"mec": 1, "pilot": 2}},
            {"role_bonuses": {"mec": 1, "dex": 1}},
            "role-budget",
        ),
        (
            "edge",
            {"role-skill-ranks": 3},
            {"role_bonuses": {"mec": 1, "pilot": 2, "agility": 1}},
            {"role_bonuses": {"pilot": 2, "agility": 2}},
            "role-budget",
        ),
    ],
)
def test_a_budget_catches_what_is_over_it(game, budgets, within, over, code):
    assert errors(game, over) == []
    assert errors(game, within, budgets=budgets) == []
    assert errors(game, over, budgets=budgets) == [code]


@pytest.mark.parametrize(
    ("game", "build"),
    [
        ("hero", {"total_points": 25, "characteristics": {"dex": 20, "spd": 4}}),
        (
            "d6",
            {
                "species": "human",
                "skills": dict.fromkeys(("blaster", "dodge", "con", "sneak"), "2D"),
            },
        ),
    ],
)
def test_the_other_games_budgets_are_not_house_content(game, build):
    assert errors(game, build)


def test_a_talent_comes_only_at_the_campaigns_levels():
    pack = {
        "name": "Ours",
        "entries": {"talents": {"calm": {"name": "Calm", "classes": ["medic"]}}},
    }
    rules = {"homebrew": [pack], "budgets": {"talent-levels": [2]}}
    calm = MEDIC | {"talent": "calm"}
    assert errors("d20", {"levels": [MEDIC, calm]}, **rules) == []
    assert errors("d20", {"levels": [calm]}, **rules) == ["talent-slot"]


def test_house_content_has_budgets_of_its_own():
    who = character(build={"abilities": {"str": 3, "dex": 3}})
    under = campaign(budgets={"ability-points": 4})
    assert evaluate_in_campaign(who, under).errors == []
    assert "Budgets" not in [section.title for section in sections(games.load("d20"), under)]


def test_a_player_builds_to_the_budgets_in_the_handout():
    under = campaign(rulings=OFF, budgets=ALL_D20, start=3)
    start = evaluate(begin(parse_campaign(under.handout().to_bytes(), handout=True)))
    end = start.again(fill_in_the_rest(start, SearchBudget()))
    build = end.character.build
    assert end.problems == [] and sum(build.abilities.values()) == 8
    assert [sum(level.skills.values()) for level in build.levels] == [12, 3, 3]
    assert [bool(level.ability) for level in build.levels] == [False, False, True]


def test_the_warning_names_only_what_still_has_no_budget():
    budgets = {key: figure for key, figure in ALL_D20.items() if key != "talent-levels"}
    evaluation = evaluate_in_campaign(character(), campaign(rulings=OFF, budgets=budgets))
    [(_, flag)] = evaluation.of_severity(Severity.WARNING)
    assert flag.message == "House content is off, so these are not checked: talent slots."


@pytest.mark.parametrize(
    "budgets", [{"luck": 3}, {"ability-points": [1]}, {"talent-levels": 2}, {"talent-levels": [11]}]
)
def test_a_budget_that_cannot_work_is_pointed_out(budgets):
    under = campaign(rulings=OFF, budgets=budgets)
    [fault] = ineffective_settings(games.load("d20"), under)
    assert next(iter(budgets)) in fault
    assert evaluate_in_campaign(character(), under).errors == []
