"""Mutated files either open and work, or are refused with a message. Nothing else may happen."""

import json
import random
from contextlib import suppress

import pytest
import tomli
import tomli_w

from forcebuilder import games
from forcebuilder.campaign.campaign import Campaign
from forcebuilder.campaign.checking import PartyChecker
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.reference import reference
from forcebuilder.export.common import common
from forcebuilder.export.report import report
from forcebuilder.storage.campaigns import parse_campaign
from forcebuilder.storage.characters import parse_character, read_characters
from forcebuilder.storage.files import UnreadableError
from forcebuilder.storage.packs import read_pack
from tests.samples import FROZEN

ROUNDS = 120
ODD_VALUES = [
    0,
    -1,
    7,
    999_999,
    -999_999,
    10**30,
    0.5,
    True,
    "",
    "x",
    "3D+1",
    "<b>",
    "a/b",
    [],
    {},
    [0],
    {"x": 1},
]


def slots(node):
    """Yields every place in the data, as its container and its key."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def mutated(data, dice):
    """Returns a copy with a few values deleted, moved or replaced."""
    data = json.loads(json.dumps(data))
    for _ in range(dice.randint(1, 3)):
        places = list(slots(data))
        (node, key), (other, other_key) = dice.choice(places), dice.choice(places)
        alike = [n[k] for n, k in places if type(n[k]) is type(node[key])]
        match dice.randrange(6):
            case 0:
                del node[key]
            case 1 if isinstance(node, dict):
                node[str(other_key)] = node.pop(key)
            case 2:
                node[key] = json.loads(json.dumps(other[other_key]))
            case 3 | 4:
                alike += [odd for odd in ODD_VALUES if type(odd) is type(node[key])]
                node[key] = json.loads(json.dumps(dice.choice(alike)))
            case _:
                node[key] = json.loads(json.dumps(dice.choice(ODD_VALUES)))
    return data


def scrambled(data, dice):
    """Returns the bytes cut short, or with some of them changed."""
    data = bytearray(data)
    at = dice.randrange(len(data))
    if dice.random() < 0.2:
        return bytes(data[:at])
    for _ in range(dice.randint(1, 20)):
        data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data)


def damaged_copies(path, seed):
    dice = random.Random(seed)
    whole = path.read_bytes()
    if path.suffix == ".fbpack":
        data = tomli.loads(whole.decode())
        dumps = tomli_w.dumps
    else:
        data = json.loads(whole)
        dumps = json.dumps
    for _ in range(ROUNDS):
        if dice.random() < 0.1:
            yield scrambled(whole, dice)
        else:
            yield dumps(mutated(data, dice)).encode()


def use(character, dice):
    """Does with a character what the program would, none of which may fail."""
    evaluation = evaluate(character)
    json.dumps([report("x", evaluation), common(evaluation), evaluation.game.sheet(evaluation)])
    flagged = [at for at, _ in evaluation.problems if at in evaluation.places]
    evaluation.options(dice.choice(flagged or list(evaluation.places)))
    assert evaluation.overview.items
    assert parse_character(character.to_json().encode()).to_json() == character.to_json()


def frozen(suffix):
    paths = sorted(FROZEN.rglob(f"*{suffix}"))
    return pytest.mark.parametrize("path", paths, ids=[path.stem for path in paths])


@frozen(".fbchar")
def test_characters(path):
    opened = 0
    dice = random.Random(1)
    for data in damaged_copies(path, 1):
        with suppress(UnreadableError):
            use(parse_character(data), dice)
            opened += 1
    assert 0 < opened < ROUNDS


@frozen(".fbcampaign")
def test_campaigns(path):
    opened = 0
    for data in damaged_copies(path, 2):
        with suppress(UnreadableError):
            if isinstance(campaign := parse_campaign(data), Campaign):
                party, _ = PartyChecker().party(campaign)
                assert all(member.evaluation.verdict for member in party)
                opened += 1
    assert 0 < opened < ROUNDS


@frozen(".fbpack")
def test_packs(path, tmp_path):
    opened = 0
    game = games.load(path.stem)
    copy = tmp_path / path.name
    for data in list(damaged_copies(path, 3))[:30]:
        copy.write_bytes(data)
        with suppress(UnreadableError):
            assert reference(game, game.rules(homebrew=(read_pack(copy, game.id),)))
            opened += 1
    assert opened


@frozen(".pdf")
def test_pdfs(path, tmp_path):
    dice = random.Random(4)
    outcomes = set()
    for _ in range(ROUNDS):
        (tmp_path / "a.pdf").write_bytes(scrambled(path.read_bytes(), dice))
        try:
            outcomes.add(len(read_characters(tmp_path / "a.pdf")))
        except UnreadableError:
            outcomes.add(0)
    assert outcomes == {0, 1}
