"""Characters of each game that own things."""

import json

import pytest

from forcebuilder import games
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.storage.characters import parse_character

every_game = pytest.mark.parametrize("game", games.GAMES)
_BUILDS = {"d20": {"species": "human", "levels": [{"class": "soldier"}]}}
COAT_BONUS = {
    "d20": ("skill.stealth", 2),
    "hero": ("characteristic.pre", 2),
    "edge": ("skill.hide", 2),
    "d6": ("skill.sneak", "1D"),
    "d6-balance": ("skill.sneak", "1D"),
}


def read(game, version=2, **keys):
    data = {"format": version, "game": game, "id": "pc", "build": _BUILDS.get(game, {}), **keys}
    return parse_character(json.dumps(data).encode())


def owner(game, *inventory, credits=None, **keys):
    purse = [] if credits is None else [{"credits": credits}]
    return evaluate(read(game, **{"inventory": inventory, "purse": purse, **keys}))


def owned(evaluation, key):
    return next(each for each in evaluation.inventory.owned if each.id == key)


def errors(evaluation):
    return [flag.code for _, flag in evaluation.errors]


def attacks(evaluation):
    """Returns the names of the actions in Play, which include every attack."""
    return " ".join(action.name for action in games.tracker(evaluation).actions())
