"""Files that a release wrote keep opening, whole. Never edit them: a new format adds a folder."""

import json
import re

import pytest

from forcebuilder import games
from forcebuilder.campaign import opponents
from forcebuilder.campaign.checking import PartyChecker
from forcebuilder.campaign.encounter import Side
from forcebuilder.campaign.encounter_fight import Fight
from forcebuilder.campaign.encounter_turns import next_turn
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.build.character import FORMAT
from forcebuilder.core.build.format_1_gear import as_format_1
from forcebuilder.core.build.format_1_rulings import with_format_1_defaults
from forcebuilder.storage import migrations
from forcebuilder.storage.campaigns import read_campaign
from forcebuilder.storage.characters import parse_character, read_characters
from forcebuilder.storage.packs import read_pack, write_pack
from tests.samples import FROZEN


def frozen(*patterns):
    paths = sorted(path for pattern in patterns for path in FROZEN.rglob(pattern))
    return pytest.mark.parametrize("path", paths, ids=[f"{p.parent.name}/{p.name}" for p in paths])


def amounts(character):
    return {key: value.amount for key, value in evaluate(character).values.items()}


def test_every_format_has_its_files_and_its_migration():
    assert set(migrations.MIGRATIONS) == set(range(1, FORMAT))
    for version in range(1, FORMAT + 1):
        names = {path.name for path in (FROZEN / f"format-{version}").iterdir()}
        suffixes = ("fbchar", "fbcampaign", "fbhandout", "fbpack")
        assert {f"{game}.{suffix}" for game in games.GAMES for suffix in suffixes} <= names


def test_migrations_run_in_order(monkeypatch):
    monkeypatch.setattr(migrations, "FORMAT", 3)
    steps = {n: lambda kind, data, n=n: data | {"seen": [*data["seen"], n]} for n in (1, 2)}
    monkeypatch.setattr(migrations, "MIGRATIONS", steps)
    assert migrations.upgraded("character", {"format": 1, "seen": []}) == {
        "format": 3,
        "seen": [1, 2],
    }


@frozen("*.fbchar", "*.pdf")
def test_a_character_loads_saves_and_loads_with_the_same_values(path):
    [character] = read_characters(path)
    released = json.loads(path.with_suffix(".values.json").read_bytes())
    again = parse_character(character.to_json().encode())
    assert again == character
    assert {key: amounts(again)[key] for key in released} == pytest.approx(released)
    codes = {flag.code for _, flag in evaluate(again).problems}
    assert not codes & {"unknown-key", "unknown-id", "play-unread"}


def as_in_format_1(game, saved):
    saved = with_format_1_defaults(game.bundled.rulings, saved)
    for member in saved.get("party", {}).values():
        for key in member.keys() & {"latest", "approved"}:
            member[key] = as_format_1(game.character.old_build, member[key])
            member[key] = with_format_1_defaults(game.bundled.rulings, member[key])
    return saved


@frozen("*.fbcampaign", "*.fbhandout")
def test_a_campaign_loads_and_saves_whole(path):
    campaign = read_campaign(path)
    assert not campaign.model_extra
    released = json.loads(re.sub(r'"format": \d+', f'"format": {FORMAT}', path.read_text("utf-8")))
    saved = json.loads(campaign.to_bytes())
    if path.parent.name == "format-1":
        saved = as_in_format_1(games.load(campaign.game), saved)
    assert saved == released


@frozen("*.fbcampaign")
def test_a_campaigns_opponents_and_encounters_can_be_used(path):
    campaign = read_campaign(path)
    assert all(opponents.figures_of(campaign, each).attacks for each in campaign.opponents.values())
    for encounter in campaign.encounters.values():
        fight = Fight(opponents.fight_rules(campaign), encounter)
        assert sum(len(fight.side(side)) for side in Side) == len(encounter.combatants)
        assert next_turn(fight).encounter.turn != encounter.turn


@frozen("*.fbpack")
def test_a_pack_loads_without_a_fault_and_saves_whole(path, tmp_path):
    pack = read_pack(path, path.stem)
    assert pack.entries and games.load(path.stem).rules(homebrew=(pack,)).faults == []
    write_pack(tmp_path / path.name, pack)
    assert read_pack(tmp_path / path.name, path.stem) == pack


@frozen("*-waivers.fbcampaign")
def test_a_waiver_that_stores_only_its_sentence_still_holds(path):
    party, damaged = PartyChecker().party(read_campaign(path))
    assert party and not damaged
    for member in party:
        evaluation = member.evaluation
        lapsed = [each for each in evaluation.decisions.waivers if not evaluation.relies_on(each)]
        assert lapsed == []
