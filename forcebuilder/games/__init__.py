"""The register of games. A game's code and content are loaded only when it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from forcebuilder.core.game import AnyEvaluation, AnyGame
    from forcebuilder.core.play import Tabletop


class Registration(NamedTuple):
    name: str
    blurb: str
    icon: str
    source: str
    """Where its Game is, as "package:NAME" under this package."""


GAMES = {
    "d20": Registration(
        "Force d20",
        "Classes, feats and powers over ten levels, from Jedi to Imperial Knight.",
        "swords",
        "d20:GAME",
    ),
    "hero": Registration(
        "HERO System",
        "Spend points freely, and design Force powers of your own.",
        "zap",
        "hero:GAME",
    ),
    "edge": Registration(
        "Edge D6", "Quick to build: grow by milestones, and pick up edges.", "gem", "edge:GAME"
    ),
    "d6": Registration(
        "Classic D6", "Dice, pips and the Wild Die, one adventure at a time.", "dices", "d6:GAME"
    ),
    "d6-balance": Registration(
        "D6 with Force Balance",
        "Classic D6, where each act tips you to the Light or the Dark.",
        "scale",
        "d6:BALANCE",
    ),
}


def load(game_id: str) -> AnyGame:
    package, name = GAMES[game_id].source.split(":")
    game: AnyGame = getattr(import_module(f"{__name__}.{package}"), name)
    return game


def part(game_id: str, name: str) -> Any:
    """A module of a game's package that building does not need, such as its `advice`."""
    package, _ = GAMES[game_id].source.split(":")
    return import_module(f"{__name__}.{package}.{name}")


def tabletop(evaluation: AnyEvaluation) -> Tabletop[Any]:
    """The character at the table."""
    table: Tabletop[Any] = part(evaluation.game.id, "table").Table(evaluation)
    return table
