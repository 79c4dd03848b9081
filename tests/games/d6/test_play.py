import pytest

from forcebuilder.core.growth import add_step
from tests.games.d6.party import HUNTER, JEDI, adjust, adventure, codes, edited, made, value
from tests.games.tabletop import Seat

DRAW, NEW_SESSION = {"event": "draw-on-dark-side"}, {"event": "new-game-session"}


def act(side, tier):
    return {"event": "act", "side": side, "tier": tier}


def balanced(rating, *events, base=HUNTER, **keys):
    return made(base, "d6-balance", [adjust("balance", rating), *events], **keys)


@pytest.mark.parametrize(("base", "held", "career"), [(HUNTER, 5, 11), (JEDI, 8, 5)])
def test_only_the_sensitive_keep_more_than_five_force_points(base, held, career):
    lucky = made(base, play=[adjust("force-points", 6)])
    assert (value(lucky, "track.force-points"), value(lucky, "points.career")) == (held, career)


def test_later_sensitivity_does_not_undo_a_conversion():
    steps = [adventure(career=0), adventure({"force_sensitive": True}, career=20)]
    woken = made(play=[adjust("force-points", 5, step=1)], adventures=steps)
    assert (value(woken, "track.force-points"), value(woken, "points.career")) == (6, 8)


@pytest.mark.parametrize(("step", "found"), [(1, ["not-enough-points"]), (2, [])])
def test_points_spent_in_play_count_against_their_own_adventure(step, found):
    steps = [adventure("blaster", career=0), adventure(career=5)]
    assert codes(made(play=[adjust("career", -2, step=step)], adventures=steps)) == found


@pytest.mark.parametrize(
    ("use", "held", "dark"),
    [("dramatic", 2, 0), ("heroic", 1, 0), ("unheroic", 0, 0), ("evil", 0, 1)],
)
def test_how_a_force_point_was_spent_decides_what_comes_back(use, held, dark):
    spent = Seat(made()).do("spend-force-point", use=use).evaluation
    assert value(spent, "track.force-points") == 0
    after = spent.again(Seat(spent).table.record({"event": "collect-force-points"}))
    assert (value(after, "track.force-points"), value(after, "track.dark-side")) == (held, dark)


@pytest.mark.parametrize(
    ("hits", "state"),
    [
        ("wounded stunned", "Wounded"),
        ("wounded wounded", "Wounded twice"),
        ("wounded wounded wounded", "Incapacitated"),
        ("incapacitated wounded", "Mortally wounded"),
        ("mortally-wounded wounded", "Mortally wounded"),
        ("mortally-wounded incapacitated", "Killed"),
    ],
)
def test_wounds_worsen(hits, state):
    hurt = made(play=[{"event": "hit", "wound": each} for each in hits.split()])
    assert hurt.rules.content.wound(value(hurt, "track.wounds")).name == state


def test_falling_and_returning():
    powers = ["hibernation-trance", "emptiness", "rage"]
    sith = made(JEDI, play=[adjust("dark-side", 6)], powers=powers)
    keys = ("fallen", "power.rage.usable", "power.emptiness.usable")
    assert [value(sith, key) for key in keys] == [True, True, False]
    back = Seat(sith).do("return-to-light").evaluation
    assert [value(back, key) for key in keys] == [False, False, True]
    keys = ("track.dark-side", "track.force-points", "points.career")
    assert [value(back, key) for key in keys] == [5, 0, 0]


@pytest.mark.parametrize(
    ("start", "events", "rulings", "end", "found"),
    [
        (0, [act("light", 1)], {}, 1, []),
        (0, [act("dark", 5)], {}, -1, []),
        (2, [act("light", 2)], {}, 2, []),
        (2, [act("light", 1), act("light", 3)], {}, 3, []),
        (5, [act("light", 5)], {}, 5, []),
        (-4, [act("light", 1)], {}, -3, []),
        (9, [], {}, 5, []),
        (2, [act("light", 4), act("dark", 1)], {}, 2, ["second-shift"]),
        (2, [act("light", 4), act("dark", 1)], {"second-shift": "refuse"}, 3, ["second-shift"]),
        (2, [act("light", 4), NEW_SESSION, act("dark", 1)], {}, 2, []),
        (2, [DRAW, act("dark", 1)], {}, 0, []),
        (2, [DRAW, DRAW], {}, 1, ["already-drawn"]),
        (0, [DRAW, NEW_SESSION, DRAW], {}, -1, []),
        (0, [DRAW, NEW_SESSION, DRAW], {"draw-deepens": "yes"}, -2, []),
        (-5, [DRAW], {"draw-deepens": "yes"}, -5, []),
        (0, [act("grey", 1), act("light", 6)], {}, 0, ["play-unread"]),
    ],
)
def test_what_moves_the_balance(start, events, rulings, end, found):
    after = balanced(start, *events, rulings=rulings)
    assert (value(after, "track.balance"), codes(after)) == (end, found)


def test_each_side_helps_its_own_skills():
    def bonuses(evaluation):
        return [value(evaluation, f"skill.{k}.bonus") for k in ("streetwise", "bargain", "sneak")]

    assert bonuses(balanced(2)) == [2, 0, 0]
    assert bonuses(balanced(2, rulings={"bargain": "on"})) == [2, 2, 0]
    assert bonuses(balanced(-3)) == [0, 0, 3]
    assert value(balanced(-3), "resistance") == 3


@pytest.mark.parametrize(
    ("rating", "usable"),
    [(-2, [False, False, True]), (1, [True, False, False]), (2, [True, True, False])],
)
def test_tagged_powers_open_and_close(rating, usable):
    powers = ["courage", "healing", "force-lightning"]
    jedi = balanced(rating, base=JEDI, powers=powers)
    assert [value(jedi, f"power.{key}.usable") for key in powers] == usable


def test_without_house_content_dark_powers_are_untagged_and_the_report_says_so():
    jedi = balanced(1, base=JEDI, powers=["force-lightning"], rulings={"house-content": "off"})
    assert (value(jedi, "power.force-lightning.usable"), codes(jedi)) == (True, ["not-checked"])


def test_action_dice_lapse_with_the_game_session():
    assert value(balanced(0, DRAW), "track.action-dice") == 2
    assert value(balanced(0, DRAW, NEW_SESSION), "track.action-dice") == 0


def test_a_later_ruling_does_not_rewrite_a_logged_event():
    drawn = Seat(balanced(-1)).do("draw-on-dark-side").evaluation
    grown = add_step(drawn.game, drawn.character)
    assert (grown.play[-1].step, grown.play[-1].outcome) == (0, "drawn")
    assert value(drawn.game.evaluate(grown, {"draw-deepens": "yes"}), "track.balance") == -1


def test_a_problem_of_play_leads_to_its_event_which_can_be_struck_out():
    skipped = balanced(2, adjust("dark-side", 1))
    [event] = skipped.options(skipped.problems[-1].address)
    assert event.name.startswith("Strike out: ")
    assert codes(edited(skipped, 0, "history", event.id, 1)) == []


def test_an_event_with_a_mere_warning_cannot_be_struck_out():
    twice = balanced(2, DRAW, DRAW)
    [event] = twice.options(twice.problems[-1].address)
    assert event.name == "Draw on the Dark Side"
    assert edited(twice, 0, "history", event.id, 1).character == twice.character


def test_each_game_skips_the_others_track():
    assert codes(made(play=[DRAW])) == codes(balanced(0, adjust("dark-side", 1))) == ["play-unread"]


def test_an_act_too_small_to_shift_says_why():
    attempt = Seat(balanced(2)).attempt("light-act")
    assert attempt.summary == "If you do it now: Too small to move the rating"
    assert "above tier 2" in attempt.note


def test_the_balance_bonus_is_not_written_as_pips():
    seat = Seat(balanced(1))
    helped = next(
        key for key in seat.evaluation.rules.content.skills if seat.evaluation.state.bonus(key)
    )
    assert "\xa0(+1) · " in seat.table.action(f"roll:{helped}").figure
