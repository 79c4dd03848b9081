"""A format-1 file keeps the combat scale that it was made with."""

import json
from pathlib import Path

import pytest

from forcebuilder import games
from forcebuilder.campaign.campaign import Campaign, Member
from forcebuilder.campaign.copies import Copy, updated_member
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.campaign.joining import leave
from forcebuilder.storage.campaigns import read_campaign
from forcebuilder.storage.characters import parse_character
from tests.samples import FROZEN


def read(**keys):
    return parse_character(json.dumps({"game": "d20", **keys}).encode())


def scale(character, campaign=None):
    return evaluate(character, campaign).rules.rulings["combat-scale"]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"format": 1}, "first"),
        ({"format": 1, "rulings": None}, "first"),
        ({"format": 1, "Rulings": {"Short Rest": "clears-fatigue"}}, "first"),
        ({"format": 1, "Campaign": {"name": "Rim"}}, "first"),
        ({"format": 1, "rulings": {"Combat Scale": "Balanced"}}, "balanced"),
        ({"format": 2}, "balanced"),
        ({"format": 2, "campaign": {"name": "Rim"}}, "balanced"),
    ],
)
def test_a_characters_scale_follows_its_format_and_survives_saving(keys, expected):
    character = read(**keys)
    assert scale(character) == expected
    assert scale(parse_character(character.to_json().encode())) == expected
    assert scale(leave(character)) == expected


@pytest.mark.parametrize("suffix", ["fbcampaign", "fbhandout"])
def test_a_released_campaign_sets_the_first_scale_for_a_new_character(suffix):
    campaign = read_campaign(FROZEN / "format-1" / f"d20.{suffix}")
    assert scale(games.load("d20").new(), campaign) == "first"


def test_new_characters_and_campaigns_are_balanced():
    assert scale(games.load("d20").new()) == "balanced"
    assert scale(read(format=1), Campaign.new("d20")) == "balanced"


def test_another_game_gains_no_ruling():
    assert read(format=1, game="hero").rulings == {}


def test_the_desk_takes_a_change_of_scale_for_a_new_version():
    first = Copy.of(read(format=1, id="pc"), Path("pc.fbchar"), 1, False)
    balanced = Copy.of(read(format=2, id="pc"), Path("pc.fbchar"), 2, False)
    member = updated_member([first], Member())
    assert updated_member([balanced], member).latest == balanced.data
