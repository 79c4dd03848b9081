"""Buying, selling and overspending, alone and under a campaign."""

import pytest

from forcebuilder import games
from forcebuilder.advice.fixes import fix_all
from forcebuilder.advice.search import SearchBudget
from forcebuilder.campaign import joining
from forcebuilder.campaign.changes import changes
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.build.address import RefusalError
from forcebuilder.core.build.belongings import ItemState
from forcebuilder.core.inventory import edits, ledger_edits
from tests.campaign.builders import campaign
from tests.core.inventory.owners import errors, every_game, owned, owner, read


def left(evaluation):
    return evaluation.values["credits"].amount


def best_fix(evaluation):
    [(_, fix)] = fix_all(evaluation, SearchBudget())
    return fix.text, evaluation.again(fix.character)


@every_game
def test_the_purse_is_all_the_money_and_a_line_of_gear_costs_nothing(game):
    purse = [{"credits": 1500}, {"credits": -200}]
    assert left(owner(game, {"item": "medpac"}, purse=purse, build={})) == 1300


@pytest.mark.parametrize(("game", "credits"), [("edge", 400), ("d6", 1750), ("d20", 5000)])
def test_a_new_character_has_its_starting_money(game, credits):
    assert left(evaluate(games.load(game).new())) == credits


def test_edge_adds_the_credits_for_starting_milestones():
    build = {"starting_milestones": 1, "milestone_credits": 700}
    assert left(owner("edge", credits=400, build=build)) == 1100


@every_game
def test_buying_and_selling_at_list_price_or_any_other(game):
    now = owner(game, credits=1000)
    price = now.rules.content.price_of(now.rules.content.items["medpac"])
    now = now.again(edits.buy(now, "items", "medpac", 2))
    now = now.again(edits.buy(now, "items", "medpac", cost=15))
    now = now.again(edits.buy(now, "items", "medpac", cost=0))
    now = now.again(edits.sell(now, owned(now, "medpac")))
    now = now.again(edits.sell(now, owned(now, "medpac"), 2, proceeds=40))
    assert [(line.note, line.credits) for line in now.inventory.ledger[1:]] == [
        ("Bought Medpac × 2", -2 * price),
        ("Bought Medpac", -15),
        ("Sold Medpac", price),
        ("Sold Medpac × 2", 40),
    ]
    assert left(now) == 1025 - price and owned(now, "medpac").quantity == 1


def test_an_edit_that_the_file_could_not_hold_is_refused():
    now = owner("d20", {"item": "medpac"})
    with pytest.raises(RefusalError, match="1,000,000"):
        edits.buy(now, "items", "lightsaber", 1000)
    with pytest.raises(RefusalError, match="from 1 to 1"):
        edits.sell(now, owned(now, "medpac"), 2)
    with pytest.raises(RefusalError, match="500"):
        ledger_edits.add_purse_line(now.character, 5, "x" * 501)


@every_game
def test_overspending_is_fixed_by_returning_just_enough(game):
    now = owner(game, credits=250)
    now = now.again(edits.buy(now, "items", "medpac", 4, cost=400))
    assert errors(now) == ["credits-overspent"]
    text, fixed = best_fix(now)
    assert text == "Return Medpac × 2 for a refund."
    assert left(fixed) == 50 and owned(fixed, "medpac").quantity == 2


@every_game
def test_spending_on_nothing_that_can_be_returned_is_taken_out(game):
    now = owner(game, purse=[{"credits": 100}, {"credits": -200, "note": "Bribe"}])
    text, fixed = best_fix(now)
    assert text == "Take “−200 Bribe” out of the purse." and left(fixed) == 100


@every_game
def test_a_campaign_sets_the_starting_money(game):
    under = campaign(game, starting_credits=300)
    assert left(evaluate(joining.begin(under.handout()))) == 300
    rich = evaluate(games.load(game).new(), under)
    assert errors(rich) == ["campaign-start"]
    assert left(best_fix(rich)[1]) == 300


def test_a_campaigns_starting_money_leaves_a_format_1_character_alone():
    handout = campaign("edge", starting_credits=50).handout()
    joined = evaluate(joining.join(read("edge", 1), handout))
    assert left(joined) == 400 and errors(joined) == []


@every_game
def test_the_desk_lists_gear_and_money_as_changes_in_play(game):
    before = owner(game, {"item": "blaster-pistol"}, credits=500)
    now = before.again(edits.buy(before, "items", "medpac", 2, cost=150))
    now = now.again(edits.set_state(now, owned(now, "blaster-pistol"), ItemState.STOWED))
    found = changes(before, now)
    assert not any(change.is_rewrite for change in found)
    assert [change.text.replace("pistol", "Pistol") for change in found] == [
        "Blaster Pistol is now stowed",
        "Gained Medpac × 2",
        "Purse: −150 Bought Medpac × 2",
        "Credits went from 500 to 350",
    ]
