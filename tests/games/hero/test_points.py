"""What characteristics, skills and complications cost, and the budget."""

import pytest

from tests.games.hero.builds import FORCE, codes, evaluate, value


def fear(situation="common", intensity="strong"):
    picks = {"situation": situation, "intensity": intensity}
    return {"id": "psychological", "subject": "Fear", "picks": picks}


@pytest.mark.parametrize(
    ("characteristics", "with_maxima", "without"),
    [
        ({"ego": 23}, 16, 13),
        ({"dex": 21, "spd": 5}, 24 + 40, 22 + 30),
        ({"end": 60, "stun": 21}, 10 + 1, 8 + 1),
        ({"str": 8, "running": 10, "leaping": 3}, -4, -4),
    ],
)
def test_characteristics(characteristics, with_maxima, without):
    for ruling, points in (("on", with_maxima), ("off", without)):
        evaluation = evaluate({"characteristic-maxima": ruling}, characteristics=characteristics)
        assert value(evaluation, "points.spent") == points


@pytest.mark.parametrize(("ego", "roll"), [(8, 11), (12, 11), (13, 12), (17, 12), (18, 13)])
def test_a_characteristic_roll_rounds_to_the_nearest(ego, roll):
    assert value(evaluate(characteristics={"ego": ego}), "characteristic.ego.roll") == roll


@pytest.mark.parametrize(
    ("skill", "points", "roll"),
    [
        ({"id": "acrobatics", "levels": 2}, 7, 13),
        ({"id": "acrobatics", "grade": "familiarity"}, 1, 8),
        ({"id": "acrobatics", "grade": "proficiency"}, 2, 10),
        ({"id": "stealth", "grade": "familiarity"}, 0, 8),
        ({"id": "knowledge", "levels": 2}, 4, 13),
        ({"id": "knowledge", "grade": "full"}, 3, 13),
        ({"id": "professional", "grade": "full", "characteristic": "dex"}, 3, 11),
        ({"id": "survival", "levels": 1, "extras": {"categories": 1}}, 6, 14),
        ({"id": "navigation", "extras": {"categories": 2}}, 4, 13),
        ({"id": "language", "grade": "idiomatic", "extras": {"literacy": 1}}, 5, None),
        ({"id": "weapon-familiarity", "grade": "a-group"}, 2, None),
        ({"id": "combat-skill-level", "grade": "melee", "levels": 2}, 16, None),
        ({"id": "skill-level", "grade": "overall"}, 12, None),
        ({"id": "defense-maneuver", "grade": "iii"}, 8, None),
        ({"id": "rapid-attack"}, 10, None),
    ],
)
def test_each_kind_of_skill(skill, points, roll):
    evaluation = evaluate(characteristics={"int": 18}, skills=[skill])
    found = evaluation.values.get(f"skill.{skill['id']}")
    assert (value(evaluation, "points.spent") - 8, found and found.amount) == (points, roll)


def test_an_enhancer_takes_one_off_but_never_below_one():
    languages = [{"id": "language", "subject": g, "grade": g} for g in ("basic", "dialects")]
    assert value(evaluate(skills=[*languages, {"id": "linguist"}]), "points.spent") == 1 + 4 + 3


@pytest.mark.parametrize(
    ("build", "code"),
    [
        ({"skills": [{"id": "the-force", "levels": -1}]}, "skill-levels"),
        ({"skills": [{"id": "riding", "grade": "familiarity", "levels": 1}]}, "skill-levels"),
        ({"skills": [{"id": "riding"}, {"id": "Riding"}]}, "skill-repeated"),
        ({"characteristics": {"spd": 0}}, "characteristic-range"),
        ({"awards": [{"points": -3}]}, "award-range"),
        ({"complications": [fear("common", "total")], "total_points": 50}, "complication-cap"),
        ({"complications": [fear("daily")]}, "unknown-id"),
        ({"characteristics": {"spd": 5}, "total_points": 39}, "over-budget"),
    ],
)
def test_what_breaks_a_rule(build, code):
    assert codes(evaluate(**build)) == [code]


@pytest.mark.parametrize(("fears", "total"), [(0, 175), (1, 140), (3, 170), (4, 175)])
def test_each_point_of_complications_short_lowers_the_total(fears, total):
    evaluation = evaluate(complications=[fear()] * fears)
    assert value(evaluation, "points.total") == total
    assert ("complications-open" in codes(evaluation, "todo")) == (fears == 0)


@pytest.mark.parametrize(
    ("build", "choice"),
    [
        ({}, "characteristics"),
        ({"skills": [FORCE], "powers": [{"id": "force-dash-1"}]}, "characteristics"),
        ({"skills": [FORCE], "powers": [{"id": "force-push-3"}]}, "powers"),
        ({"skills": [FORCE], "powers": [{"id": "force-dash-1"}, {"base": 35}]}, "designs"),
        ({"skills": [{"id": "riding", "levels": 12}, {"id": "knowledge", "levels": 20}]}, "skills"),
        ({"skills": [{"id": "riding"}, {"id": "knowledge", "levels": 40}]}, "subjects"),
        ({"total_points": 50, "complications": [fear("uncommon", "moderate")]}, "complications"),
    ],
)
def test_overspending_leads_to_where_it_can_be_mended(build, choice):
    evaluation = evaluate(**{"total_points": 25, "characteristics": {"spd": 5}, **build})
    assert [at.key for at, flag in evaluation.problems if flag.code == "over-budget"] == [choice]


def test_overspending_says_where_the_points_went():
    build = {"characteristics": {"con": 999}, "skills": [FORCE], "powers": [{"id": "force-dash-1"}]}
    assert [f.message for _, f in evaluate(**build).problems if f.code == "over-budget"] == [
        "Spent 1981 of 175 points: characteristics 1968, powers 10, skills 3. "
        "Take back 1806, in any step."
    ]


@pytest.mark.parametrize(
    ("speed", "phases"),
    [(1, "7"), (3, "4, 8, 12"), (5, "3, 5, 8, 10, 12"), (9, "2, 3, 4, 6, 7, 8, 10, 11, 12")],
)
def test_the_speed_chart(speed, phases):
    assert value(evaluate(characteristics={"spd": speed}), "phases") == phases


def test_experience_adds_to_the_budget_and_may_be_saved():
    build = {"total_points": 10, "complication_points": 0, "characteristics": {"spd": 3}}
    evaluation = evaluate(**build, awards=[{"points": 3}, {"points": 2}])
    assert (value(evaluation, "points.left"), evaluation.verdict) == (5, "legal")
