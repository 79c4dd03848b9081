"""`forcebuilder new`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from forcebuilder import games
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.cli import main
from forcebuilder.games import GAMES
from forcebuilder.storage.characters import read_characters
from tests.campaign.builders import answered, campaign, knight
from tests.privacy import SECRET, holds

OUT = Path("new.fbchar")
RIM = ["--campaign", "rim.fbcampaign"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_campaign(game="d20", **fields):
    Path("rim.fbcampaign").write_bytes(campaign(game, **fields).to_bytes())


def new(*words, status=0):
    assert main(["new", "--seed", "3", *words, "-o", str(OUT)]) == status
    return json.loads(OUT.read_bytes()) if OUT.exists() else None


def is_legal(*words):
    return main(["check", str(OUT), *words]) == 0


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("d20", "levels"),
        ("hero", "awards"),
        ("edge", "milestones"),
        ("d6", "adventures"),
        ("d6-balance", "adventures"),
    ],
)
def test_it_makes_a_legal_character_with_the_steps_asked_for(game, steps):
    made = new(game, "--steps", "2")
    assert len(made["build"][steps]) == 2 and "campaign" not in made and is_legal()


def test_the_seed_decides_all_but_the_id():
    first, again, other = new("edge"), new("edge"), new("edge", "--seed", "4")
    assert first.pop("id") != again.pop("id")
    assert first == again and first["build"] != other["build"]


def test_the_seed_that_it_prints_makes_the_same_build(capsys):
    assert main(["new", "edge", "-o", str(OUT)]) == 0
    first = json.loads(OUT.read_bytes())
    assert new("edge", "--seed", capsys.readouterr().out.split()[-1])["build"] == first["build"]


@pytest.mark.parametrize("typed", ["imperial-knight", "Imperial Knight"])
def test_like_takes_an_id_or_a_name(typed):
    levels = new("d20", "--like", typed, "--steps", "3")["build"]["levels"]
    assert [level["class"] for level in levels] == ["imperial-knight"] * 3


def test_hero_takes_its_points():
    assert new("hero", "--points", "100")["build"]["total_points"] == 100 and is_legal()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["d20", "--like", "baker"], "soldier"),
        (["d20", "--like", "sith", *RIM], "not sith"),
        (["d20", "--steps", "0"], "from 1 to"),
        (["d20", "--points", "100"], "no starting points"),
        (["hero", "--steps", "175"], "counts awards"),
        (["edge", *RIM], "plays Force d20, not Edge D6"),
        (["d20", "--ruling", "nothing=on"], "no game has a ruling"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(capsys, words, message):
    write_campaign(banned={"classes": ["sith"]})
    assert new(*words, status=2) is None
    assert message in capsys.readouterr().err


def test_an_unreadable_campaign_is_named(capsys):
    assert new("d20", *RIM, status=1) is None
    assert "rim.fbcampaign" in capsys.readouterr().err


def test_the_campaign_is_never_overwritten():
    write_campaign()
    assert main(["new", "d20", *RIM, "-o", "rim.fbcampaign"]) == 2


@pytest.mark.parametrize("game", GAMES)
def test_it_starts_where_the_campaign_does(game):
    start = {"d20": 3, "hero": 120, "edge": 2}.get(game, 15)
    write_campaign(game, start=start, starting_credits=900)
    made = new(game, *RIM)
    assert made["campaign"]["start"] == start and made["purse"][0]["credits"] == 900
    assert is_legal() and is_legal(*RIM)


def test_later_adventures_do_not_repeat_the_starting_points():
    write_campaign("d6", start=40)
    first, second = new("d6", "--steps", "2", *RIM)["build"]["adventures"]
    assert first["career"] == 40 > second["career"]


def test_it_keeps_to_bans_and_can_be_built_on_homebrew():
    roles = {"racer": {"name": "Racer"}}
    write_campaign("edge", homebrew=[{"id": "rim", "entries": {"roles": roles}}])
    assert new("edge", "--like", "racer", *RIM)["build"]["role"] == "racer" and is_legal()
    species = new("d20", "--like", "soldier")["build"]["species"]
    write_campaign(banned={"species": [species]})
    assert new("d20", "--like", "soldier", *RIM)["build"]["species"] != species and is_legal(*RIM)


def test_a_template_of_a_banned_species_is_not_offered(capsys):
    write_campaign("d6", banned={"species": ["wookiee"]})
    new("d6", "--like", "Wookiee Guardian", *RIM, status=2)
    assert "not Wookiee Guardian" in capsys.readouterr().err
    assert new("d6", *RIM)["build"]["species"] != "wookiee"


def test_with_every_species_banned_the_attributes_stop_at_the_usual_18_dice(capsys):
    write_campaign("d6", banned={"species": list(games.load("d6").bundled.species)})
    new("d6", *RIM, status=1)
    [made] = read_characters(OUT)
    assert sum(evaluate(made).state.attribute_pips.values()) == 3 * 18
    assert "Choose a species" in capsys.readouterr().err


def test_past_the_campaigns_limit_it_is_made_as_asked_and_says_so(capsys):
    write_campaign(most_steps=2)
    assert len(new("d20", "--steps", "3", *RIM, status=1)["build"]["levels"]) == 3
    assert "the campaign allows 2" in capsys.readouterr().err


def test_a_ruling_beats_the_campaigns_and_is_kept_in_the_file():
    ruling = ["--ruling", "cross-training-rank=grows"]
    assert new("d20", *ruling)["rulings"] == {"cross-training-rank": "grows"}
    write_campaign(rulings={"cross-training-rank": "fixed"})
    assert new("d20", *ruling, *RIM)["campaign"]["rulings"] == {"cross-training-rank": "grows"}


def test_nothing_of_the_gms_own_is_in_the_file():
    secret = campaign(
        secrets={SECRET: {"sensitivity_roll": 20}},
        party={"pc": {"file": SECRET, "latest": {"name": SECRET}}},
        opponents={"a": {"name": SECRET}},
        folders=[SECRET],
        plot=SECRET,
    )
    Path("rim.fbcampaign").write_bytes(answered(secret, knight(), note=SECRET).to_bytes())
    assert new("d20", *RIM)["campaign"] == {"name": "Outer Rim"}
    assert not holds(OUT.read_bytes())


def test_it_needs_no_qt():
    script = (
        "import sys; from forcebuilder.cli import main;"
        "assert main(['new', 'edge', '-o', 'new.fbchar']) == 0; assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
