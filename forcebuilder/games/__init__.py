"""The register of games. A game's code and content are loaded only when it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from forcebuilder.core.game import AnyGame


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
}


def load(game_id: str) -> AnyGame:
    package, name = GAMES[game_id].source.split(":")
    game: AnyGame = getattr(import_module(f"{__name__}.{package}"), name)
    return game
