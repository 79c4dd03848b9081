"""Format 1's gear and credits, once they are in the inventory and the purse."""

import hashlib
import json
from pathlib import Path

import pytest

from forcebuilder.campaign import copies
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.build.belongings import ItemState
from forcebuilder.core.inventory import edits, ledger_edits
from forcebuilder.storage.campaigns import read_campaign
from forcebuilder.storage.characters import parse_character
from forcebuilder.storage.files import UnreadableError
from tests.campaign.builders import campaign
from tests.core.inventory.owners import errors, owned, read

# The rifle comes with the role. The rest costs 200 + 100 + 350.
SOLDIER = {
    "role": "soldier",
    "earned_credits": 500,
    "armour": "flak",
    "armour_qualities": ["concealed"],
    "gear": {"medpac": 2},
}


def released(game, under=None, **build):
    return evaluate(read(game, 1, build=build), under)


@pytest.mark.parametrize("game", ["d20", "hero"])
def test_gear_moves_for_nothing_and_free_text_stays(game):
    made = released(game, gear={"Blaster Pistol": 2}, other_gear="120 credits")
    assert owned(made, "blaster-pistol").quantity == 2
    assert made.character.purse == () and made.character.build.other_gear == "120 credits"


@pytest.mark.parametrize("game", ["d20", "hero", "edge"])
def test_unknown_ids_and_bad_quantities_stay_flagged(game):
    made = released(game, gear={"flak": 1, "medpac": -1, "comlink": 0})
    assert errors(made) == ["unknown-id", "number-range" if game == "edge" else "gear-quantity"]
    with pytest.raises(UnreadableError, match="gear"):
        read(game, 1, build={"gear": {"medpac": "lots"}})


@pytest.mark.parametrize(
    ("game", "build", "credits"),
    [("d6", {"credits": -50, "gear": "A debt"}, -50), ("edge", {"earned_credits": -900}, -500)],
)
def test_a_debt_stays_legal_until_more_is_spent(game, build, credits):
    made = released(game, **build)
    assert made.inventory.credits == credits and errors(made) == []
    spent = made.again(ledger_edits.add_purse_line(made.character, -1))
    assert errors(spent) == ["credits-overspent"]


def test_edge_is_charged_by_a_campaign_that_the_file_does_not_know():
    assert released("edge", **SOLDIER).inventory.credits == 400 + 500 - 650
    flak = {"name": "Flak", "rating": 3, "slots": 2, "price": 390}
    packs = [{"name": "Dear", "entries": {"armours": {"flak": flak}}}]
    under = campaign("edge", homebrew=packs, banned={"items": ["medpac"]})
    assert released("edge", under, **SOLDIER).inventory.credits == 400 + 500 - 390 - 350


def test_edge_gets_no_refund_for_what_it_stows_or_parts_with():
    now = released("edge", **SOLDIER)
    now = now.again(edits.set_state(now, owned(now, "flak"), ItemState.STOWED))
    now = now.again(edits.set_quantity(now, owned(now, "medpac"), 0))
    now = now.again(edits.sell(now, owned(now, "flak"), proceeds=30))
    assert now.inventory.credits == 250 + 30


@pytest.mark.parametrize("game", ["d20", "hero", "edge", "d6"])
def test_format_2_may_be_typed_with_the_old_keys(game):
    build = {"Credits": 30} if game == "d6" else {"Gear": {"medpac": 2}}
    typed, migrated = read(game, 2, build=build), read(game, 1, build=build)
    assert typed == migrated.model_copy(update={"rulings": {}})


def test_a_waiver_at_an_old_gear_choice_still_holds():
    waiver = {
        "step": 0,
        "choice": "armour",
        "pick": "heavy-plating",
        "code": "credits-overspent",
        "message": "This costs 1,000 credits, with 400 to spend. "
        "Enter any that you have earned under Credits.",
    }
    under = campaign("edge", approvals={"pc": {"waivers": [waiver]}})
    assert errors(released("edge", armour="heavy-plating")) == ["credits-overspent"]
    assert errors(released("edge", under, armour="heavy-plating")) == []


@pytest.mark.parametrize(
    ("game", "build"),
    [
        ("d20", {"species": "human", "gear": {"comlink": 1, "medpac": 0}}),
        ("hero", {"gear": {"comlink": 1}}),
        ("edge", SOLDIER),
        ("edge", {"starting_credits": 400, "earned_credits": 0}),
        ("edge", {"role": "ace"}),
        ("d6", {"credits": 30, "gear": "Rope"}),
    ],
)
def test_the_desk_knows_the_files_that_it_saw_before_the_upgrade(tmp_path, game, build):
    earlier = {"format": 1, "game": game, "id": "pc", "name": "Earlier", "build": build}
    latest = earlier | {"name": "Latest"}
    texts = [json.dumps(each, sort_keys=True).encode() for each in (earlier, latest)]
    seen = [hashlib.sha256(text).hexdigest()[:16] for text in texts]
    party = {"pc": {"latest": latest, "seen": seen, "modified": 1}}
    path = tmp_path / "rim.fbcampaign"
    path.write_text(json.dumps({"format": 1, "game": game, "party": party}))
    member = read_campaign(path).party["pc"]

    files = [json.dumps(each).encode() for each in (earlier, latest)]
    found = [copies.Copy.of(parse_character(each), Path("pc.fbchar"), 9, False) for each in files]
    assert found[1].data == member.latest
    updated = copies.updated_member(found, member)
    assert (updated.latest, updated.seen) == (member.latest, member.seen)
