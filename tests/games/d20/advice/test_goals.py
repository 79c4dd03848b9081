"""The goals that the planner offers."""

import pytest

from forcebuilder.core.content.homebrew import Pack
from forcebuilder.games.d20 import GAME
from forcebuilder.games.d20.advice.goals import goals
from forcebuilder.games.d20.advice.needs import value
from tests.samples import evaluate, example


def lift_goal(*packs):
    evaluation = GAME.evaluate(GAME.new().model_copy(update={"homebrew": packs}))
    assert evaluation.rules.faults == []
    [goal] = [each for each in goals(evaluation) if each.key == "power.telekinesis.kg"]
    return goal.figure, goal.unit


def test_the_lift_is_in_kg():
    assert lift_goal() == ("400", "kg")


@pytest.mark.parametrize(
    "words",
    [{"label": "Load", "unit": "stone"}, {"label": "Lift in stone"}],
    ids=["with a unit", "from the first release"],
)
def test_a_homebrew_figure_has_its_own_unit(words):
    effect = {"text": "Lift $kg.", "figures": {"kg": {"by_rank": [4, 16, 32], **words}}}
    assert lift_goal(Pack(entries={"effects": {"telekinesis": effect}})) == ("16", "stone")


@pytest.mark.parametrize("name", ["anchor", "pathfinder", "duelist", "tyrant"])
def test_the_planner_measures_the_same_values_as_the_sheet_prints(name):
    evaluation = evaluate(example(name))
    offered = [goal.key for goal in goals(evaluation)]
    for key in (*evaluation.values, *offered, "skill.none", "skill.stealth.rank", "power."):
        assert value(evaluation, key) == evaluation.values.get(key), key
