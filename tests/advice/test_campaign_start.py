"""Fill in the rest reaches the campaign's start."""

import pytest

from forcebuilder.advice.quick import fill_in_the_rest
from forcebuilder.advice.search import SearchBudget, step_count
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.campaign.joining import begin, join
from tests.campaign.builders import campaign, character, levelled
from tests.samples import example


def filled(who):
    start = evaluate(who)
    return start.again(fill_in_the_rest(start, SearchBudget()))


@pytest.mark.parametrize("joined_later", [False, True])
@pytest.mark.parametrize(
    ("game", "start", "steps"),
    [("d20", 3, 3), ("hero", 200, 0), ("edge", 2, 2), ("d6", 20, 1), ("d6-balance", 20, 1)],
)
def test_a_new_character_ends_legal_at_the_start(game, start, steps, joined_later):
    handout = campaign(game, start=start).handout()
    end = filled(join(character(game), handout) if joined_later else begin(handout))
    assert (end.verdict, step_count(end)) == ("legal", steps)


def test_a_planned_level_is_taken_and_the_class_goes_on():
    who = levelled({"class": "medic"}, planned=[{"class": "soldier"}])
    end = filled(join(who, campaign(start=3).handout()))
    assert [level.class_ for level in end.character.build.levels][:2] == ["medic", "soldier"]
    assert step_count(end) == 3 and end.character.planned == ()


def test_nothing_is_taken_from_a_character_past_the_start():
    assert step_count(filled(join(example("anchor"), campaign(start=3).handout()))) == 10


def test_a_first_adventure_with_too_few_points_keeps_its_raises_and_its_successors():
    adventures = [{"career": 5, "raises": [{"skill": "blaster"}]}, {"title": "Hoth", "career": 0}]
    who = character("d6", build={"adventures": adventures})
    first, second = filled(join(who, campaign("d6", start=20).handout())).character.build.adventures
    assert (first.career, first.raises[0].skill, second.title) == (20, "blaster", "Hoth")
