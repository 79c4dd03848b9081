import pytest

from forcebuilder import games
from forcebuilder.core.growth import step_name, step_title


@pytest.mark.parametrize(
    ("game_id", "first", "second"),
    [
        ("d20", "Origin", "level 2"),
        ("hero", "Creation", "award 2"),
        ("edge", "Creation", "milestone 2"),
        ("d6", "Creation", "adventure 2"),
    ],
)
def test_a_step_is_named_as_on_the_build_page(game_id, first, second):
    game = games.load(game_id)
    blank = game.evaluate(game.new())
    assert (step_title(blank, 0), step_name(blank, 2)) == (first, second)
