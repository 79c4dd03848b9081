"""The GM's awards: giving, taking once, and what they cover."""

import json

import pytest

from forcebuilder import games
from forcebuilder.advice.quick_in_campaign import quick_member, starting_size
from forcebuilder.advice.search import SearchBudget
from forcebuilder.campaign import decisions, giving_awards
from forcebuilder.campaign.campaign import Campaign
from forcebuilder.campaign.changes import changes
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.campaign.evaluation import evaluate_in_campaign
from forcebuilder.campaign.handouts.outline import differences_between
from forcebuilder.campaign.joining import begin, join
from forcebuilder.campaign.taking_awards import pending, take_all
from forcebuilder.core.build.award import Award
from forcebuilder.core.build.owned import table_of
from forcebuilder.core.inventory import edits, listing
from forcebuilder.core.inventory.ledger_edits import add_purse_line
from forcebuilder.games import GAMES
from forcebuilder.storage.campaigns import parse_campaign
from forcebuilder.storage.files import UnreadableError
from tests.campaign.builders import campaign, character, codes, levelled
from tests.samples import FROZEN

SOLDIER = {"class": "soldier"}
START = [{"credits": 5000, "start": True}]


def strict(game="d20", awards=(), **fields):
    return campaign(game, rewards="gm", awards={"pc": awards}, **fields)


def under_handout(who, under):
    """Evaluates as the player's own window does, through the bytes of their handout."""
    handout = parse_campaign(under.handout(who.id).to_bytes(), handout=True)
    return evaluate(join(who, handout))


def waiting(who, under):
    """Names the unrecorded growth, which the desk and the player must see alike."""
    desk, player = evaluate_in_campaign(who, under), under_handout(who, under)
    assert desk.problems == player.problems
    return [each.name for each in decisions.requests(desk) if each.award]


def accepted(who, under):
    evaluation = evaluate_in_campaign(who, under)
    for request in decisions.requests(evaluation):
        under = decisions.answer_request(under, evaluation, request, "", refused=False)
    return under


def took(who, under):
    return take_all(under_handout(who, under)).character


def newcomer(game):
    return begin(strict(game).handout()).model_copy(update={"id": "pc"})


def adjust(track, by, **keys):
    return {"event": "adjust", "track": track, "by": by, **keys}


def adventurer(*adventures, game="d6", **fields):
    return character(game, build={"species": "human", "adventures": adventures}, **fields)


CHEATS = [
    (levelled(SOLDIER, SOLDIER, SOLDIER), "Gaining 2 levels"),
    (levelled(SOLDIER, play=[adjust("hero-points", 5)]), "Gaining 5 Hero Points"),
    (
        levelled(SOLDIER, purse=[*START, {"credits": 1500}, {"credits": -9}]),
        "Gaining 1,500 credits",
    ),
    (levelled(SOLDIER, purse=[{"credits": 5001, "start": True}]), "Gaining 1 credit "),
    (
        levelled(SOLDIER, play=[adjust("dark-side", 2, reason="Award"), adjust("dark-side", -2)]),
        "Removing 2 dark points",
    ),
    (character("hero", build={"awards": [{"points": 4}, {"points": 3}]}), "Gaining 7 experience"),
    (character("hero", build={"total_points": 1175}), "Gaining 1,000 experience"),
    (character("edge", build={"milestones": [{}]}), "Gaining 1 milestone "),
    (character("edge", play=[adjust("force-points", 2)]), "Gaining 2 Force Points"),
    (adventurer({"lifetime": 150}, {"lifetime": 50}), "Gaining 200 lifetime points"),
    (adventurer({"career": 4}, play=[adjust("career", 6)]), "Gaining 10 career points"),
    (adventurer(play=[adjust("force-points", 4)]), "Gaining 4 Force Points"),
    (adventurer(play=[adjust("force-points-owed", 2)]), "Gaining 2 Force Points"),
    (adventurer(game="d6-balance", play=[adjust("balance", 3)]), "Removing 3 dark points"),
    (adventurer(game="d6-balance", play=[adjust("action-dice", 2)]), "Gaining 2 action dice"),
]


@pytest.mark.parametrize(("who", "name"), CHEATS, ids=[name for _, name in CHEATS])
def test_unawarded_growth_is_one_request_until_it_is_accepted(who, name):
    under = strict(who.game)
    [found] = waiting(who, under)
    assert found.startswith(name)
    assert codes(evaluate_in_campaign(who, under), "gm") == ["reward-unrecorded"]
    after = accepted(who, under)
    assert waiting(who, after) == [] and not pending(under_handout(who, after))
    assert waiting(who, campaign(who.game)) == []


def test_only_what_comes_after_an_acceptance_waits_again():
    under = accepted(adventurer({"career": 10}), strict("d6"))
    later = adventurer({"career": 10}, {"career": 3})
    assert waiting(later, under) == ["Gaining 3 career points without an award"]


def test_a_refusal_is_an_error_with_the_note():
    who, under = levelled(SOLDIER, SOLDIER), strict()
    evaluation = evaluate_in_campaign(who, under)
    [request] = decisions.requests(evaluation)
    under = decisions.answer_request(under, evaluation, request, "Not yet", refused=True)
    [(_, flag)] = under_handout(who, under).errors
    assert flag.code == "reward-unrecorded" and flag.message.endswith("Not yet.")


def test_the_start_is_no_reward_and_an_error_is_not_repeated():
    assert waiting(levelled(*[SOLDIER] * 3), strict(start=3)) == []
    assert waiting(levelled(*[SOLDIER] * 3), strict(most_steps=1)) == []
    assert waiting(adventurer({"career": 30}), strict("d6", start=20)) == []
    assert waiting(character("hero", build={"total_points": 300}), strict("hero", start=200)) == []


def test_a_slip_that_is_put_right_at_once_is_no_gain():
    down, up = adjust("hero-points", -1), adjust("hero-points", 1)
    assert waiting(levelled(SOLDIER, play=[down, up, up, down]), strict()) == []
    [found] = waiting(levelled(SOLDIER, play=[down, {"event": "new-scene"}, up]), strict())
    assert found == "Gaining 1 Hero Point without an award"
    # Only the 2 points that this character had can be put back.
    far = [adjust("hero-points", -50), adjust("hero-points", 50)]
    assert waiting(levelled(SOLDIER, play=far), strict()) == [
        "Gaining 48 Hero Points without an award"
    ]


def priced(evaluation, consumable=False):
    content = evaluation.rules.content
    return next(
        (table, item)
        for table, item in listing.for_sale(evaluation)
        if content.price_of(item) and item.consumable is consumable
    )


def owned(evaluation, item):
    return next(each for each in evaluation.inventory.owned if each.id == item.id)


@pytest.mark.parametrize("game", GAMES)
def test_buying_using_and_selling_are_never_flagged(game):
    under, now = strict(game), evaluate(newcomer(game))
    table, item = priced(now, consumable=True)
    now = now.again(edits.buy(now, table, item.id, 3))
    now = now.again(games.tracker(now).record({"event": "use-item", "entry": item.id}))
    assert waiting(now.character, under) == []
    refilled = edits.set_quantity(now, owned(now, item), 3)
    assert waiting(refilled, under) == [f"Getting {item.name} without paying"]
    dear = edits.sell(now, owned(now, item), 1, now.rules.content.price_of(item) + 7)
    assert waiting(dear, under) == ["Gaining 7 credits without an award"]
    assert waiting(edits.sell(now, owned(now, item), 2), under) == []


@pytest.mark.parametrize("game", GAMES)
def test_free_gear_is_one_request_even_once_it_is_sold(game):
    under, now = strict(game), evaluate(newcomer(game))
    table, item = priced(now, consumable=True)
    now = now.again(edits.buy(now, table, item.id, 99, cost=0))
    sold = edits.sell(now, owned(now, item), 99)
    [found] = waiting(now.character, under)
    assert found.startswith(f"Getting {item.name} × 9") and waiting(sold, under) == [found]
    assert waiting(sold, accepted(now.character, under)) == []


def test_a_discount_is_money_and_a_purse_kept_by_hand_pays_for_gear():
    under, now = strict(), evaluate(newcomer("d20"))
    table, item = priced(now)
    price = now.rules.content.price_of(item)
    cheap = edits.buy(now, table, item.id, cost=price - 5)
    assert waiting(cheap, under) == ["Gaining 5 credits without an award"]
    by_hand = add_purse_line(edits.buy(now, table, item.id, cost=0), -price, "Shopping")
    assert waiting(by_hand, under) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_quick_build_and_the_sale_of_all_its_gear_need_no_award(game):
    under = strict(game)
    handout = under.handout()
    for seed in range(3):
        who = quick_member(handout, "", starting_size(handout), 0, seed, SearchBudget())
        now = evaluate(who)
        assert now.verdict == "legal"
        while now.inventory.owned:
            first = now.inventory.owned[0]
            now = now.again(edits.sell(now, first, first.quantity))
            assert now.unrecorded == []


GROWTH = {
    "d20": ({"steps": 1, "tracks": {"hero-points": 2}}, {"track.dark-side": 2}),
    "hero": ({"points": 5}, {"track.dark-side": 2}),
    "edge": ({"steps": 1}, {"track.corruption": 2}),
    "d6": ({"points": 10, "lifetime": 3}, {"points.lifetime": 3, "track.dark-side": 2}),
    "d6-balance": ({"points": 10, "lifetime": 3}, {"points.lifetime": 3, "track.balance": -2}),
}


@pytest.mark.parametrize("game", GAMES)
def test_an_award_is_taken_once_and_needs_no_approval(game):
    who = newcomer(game)
    before = evaluate(who)
    table, item = priced(before)
    value = next(key for key in before.values if key.startswith(("skill.", "characteristic.")))
    growth, values = GROWTH[game]
    award = growth | {
        "credits": 500,
        "dark": 2,
        "items": [
            {"item": item.id, "table": table, "quantity": 2},
            {"name": "Coat", "bonuses": {value: "1D" if "d6" in game else 1}},
        ],
        "adjustments": [{"value": value, "by": "1D" if "d6" in game else 1}],
        "note": "The heist",
    }
    under = strict(game, [award])
    who = took(who, under)
    now = evaluate_in_campaign(who, under)
    assert codes(now, "gm") == [] and waiting(who, under) == []
    assert len([held for held in now.findings.claims if held.answer]) == 2
    assert now.inventory.credits == before.inventory.credits + 500
    assert owned(now, item).quantity == 2 and who.adjustments[0].reason == "The heist"
    assert len(getattr(who.build, now.game.growth.field)) == 1
    assert {key: now.values[key].amount for key in values} == values
    reworded = strict(game, [award | {"note": "The great heist"}])
    assert not pending(under_handout(who, under)) and not pending(under_handout(who, reworded))
    assert len(pending(under_handout(who, strict(game, [award, award])))) == 1
    twice = who.model_copy(update={"adjustments": who.adjustments * 2})
    assert codes(evaluate_in_campaign(twice, under), "gm") == ["adjustment-unapproved"]


def test_what_the_player_entered_by_hand_is_not_added_again():
    under = strict("d6", [{"points": 10, "lifetime": 3, "credits": 500}])
    taken = take_all(under_handout(adventurer({"career": 10, "lifetime": 3}), under))
    assert taken.already_entered == ["10 career points", "3 lifetime points"]
    assert len(taken.character.build.adventures) == 1
    assert [line.credits for line in taken.character.purse] == [500]
    assert len(took(levelled(SOLDIER, SOLDIER), strict(awards=[{"steps": 2}])).build.levels) == 3


def with_grenades(quantity):
    inventory = [{"item": "frag-grenade", "quantity": quantity}]
    return levelled(SOLDIER, purse=START, inventory=inventory)


def grenades(who):
    return sum(line.quantity for line in who.inventory)


GRENADE = Award(items=[{"item": "frag-grenade"}])


def test_gifts_that_the_player_entered_by_hand_are_not_added_again():
    gifts = {
        "inventory": [{"item": "frag-grenade"}, {"name": "Coat", "bonuses": {"skill.stealth": 1}}],
        "adjustments": [{"value": "skill.stealth", "by": 2}],
    }
    who = levelled(SOLDIER, purse=START, **gifts)
    award = {"items": gifts["inventory"], "adjustments": gifts["adjustments"]}
    under = strict(awards=[award])
    taken = take_all(under_handout(who, under))
    assert taken.already_entered == ["Frag Grenade", "Coat", "Stealth +2"]
    assert (taken.character.inventory, taken.character.adjustments) == (
        who.inventory,
        who.adjustments,
    )
    twice = strict(awards=[award, award])
    now = evaluate_in_campaign(took(who, twice), twice)
    assert codes(now, "gm") == [] and grenades(now.character) == 4
    assert len(now.character.adjustments) == 2


def test_a_gift_is_added_to_what_was_bought_or_granted():
    now = evaluate(newcomer("d20"))
    bought = edits.buy(now, table_of(now.rules, "frag-grenade", ""), "frag-grenade")
    assert grenades(took(bought, strict(awards=[GRENADE]))) == 2
    bonus = [{"value": "skill.stealth", "by": 2}]
    who = levelled(SOLDIER, adjustments=bonus)
    under = accepted(who, strict())
    under = giving_awards.give(under, evaluate_in_campaign(who, under), Award(adjustments=bonus))
    assert len(took(who, under).adjustments) == 2


def test_a_refusal_of_gear_outlasts_an_award_of_the_same_item():
    who, under = with_grenades(99), strict()
    evaluation = evaluate_in_campaign(who, under)
    [request] = decisions.requests(evaluation)
    under = decisions.answer_request(under, evaluation, request, "No", refused=True)
    under = giving_awards.give(under, evaluate_in_campaign(who, under), GRENADE)
    after = took(who, under)
    assert grenades(after) == 100
    for each in (who, after):
        [record] = decisions.records(evaluate_in_campaign(each, under))
        assert record.title == "Rewards: Getting Frag Grenade × 99 without paying"
        assert not record.lapsed


def test_the_gm_reads_what_the_player_wrote_but_not_their_own_award():
    under = strict(awards=[{"credits": 500, "tracks": {"hero-points": 1}, "note": "The heist"}])
    purse = [*START, {"credits": 150, "note": "Sold my boots"}, {"credits": -20, "note": "Fare"}]
    who = levelled(SOLDIER, purse=purse, play=[adjust("hero-points", 2, reason="A good joke")])
    requests = decisions.requests(evaluate_in_campaign(took(who, under), under))
    assert [each.explanation for each in requests] == [
        "The player wrote: “Sold my boots” +150",
        "The player wrote: “A good joke” +2",
    ]


def test_the_desk_tells_a_taken_award_from_a_gain_by_hand():
    under = strict(awards=[{"tracks": {"hero-points": 1}, "note": "Brave"}])
    who = levelled(SOLDIER)
    before = evaluate_in_campaign(who, under)
    more = levelled(SOLDIER, play=[adjust("hero-points", 5, reason="Brave")])
    for now, text in (
        (took(who, under), "Award taken · Brave · Hero Points +1"),
        (more, "Adjusted by hand · Brave · Hero Points +5"),
    ):
        assert [each.text for each in changes(before, evaluate_in_campaign(now, under))] == [text]


def test_an_award_is_not_mistaken_for_an_earlier_gain():
    who, under = adventurer({"career": 19}), strict("d6")
    under = giving_awards.give(under, evaluate_in_campaign(who, under), Award(points=10))
    assert waiting(who, under) == ["Gaining 19 career points without an award"]
    under = accepted(who, under)
    who = took(who, under)
    assert [each.career for each in who.build.adventures] == [19, 10]
    assert waiting(who, under) == []


def test_a_handout_lists_a_new_award_among_its_changes():
    under = strict("d6", [{"points": 10, "credits": 500, "note": "The heist"}])
    before, after = strict("d6").handout("pc"), under.handout("pc")
    assert differences_between(games.load("d6"), before, after) == [
        "New award: 10 career points and 500 credits · The heist"
    ]


def test_an_award_raises_a_limit_that_is_in_its_way():
    who, under = levelled(SOLDIER), strict(most_steps=1)
    for _ in range(2):
        under = giving_awards.give(under, evaluate_in_campaign(who, under), Award(steps=1))
    assert under.most_steps == 3 and len(took(who, under).build.levels) == 3


def test_a_handout_has_only_its_own_awards_and_no_private_note():
    awards = {"pc": [{"credits": 1, "note": "Mine"}], "other": [{"credits": 2, "note": "Theirs"}]}
    under = campaign(awards=awards, private_notes={"pc": "A traitor"})
    own, general = under.handout("pc").to_bytes(), under.handout().to_bytes()
    assert b"Mine" in own and b"Theirs" not in own and b"Mine" not in general
    assert own == under.model_copy(update={"private_notes": {}}).handout("pc").to_bytes()
    assert not pending(evaluate(join(character(key="third"), under.handout("pc"))))
    kept = join(join(character(), under.handout("pc")), under.handout())
    assert len(pending(evaluate(kept))) == 1


def test_new_campaigns_record_rewards_and_old_ones_trust():
    assert json.loads(Campaign.new("d6").to_bytes())["rewards"] == "gm"
    old = parse_campaign((FROZEN / "format-1" / "d20.fbcampaign").read_bytes())
    assert old.rewards == "players"
    assert parse_campaign(b'{"format": 2, "game": "d6", "rewards": " GM"}').rewards == "gm"
    with pytest.raises(UnreadableError, match="rewards"):
        parse_campaign(b'{"format": 2, "game": "d6", "rewards": "mine"}')
