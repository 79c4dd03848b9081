"""The state of play: the tracks, and how they came to be where they are."""

from dataclasses import dataclass, field
from typing import NamedTuple

from forcebuilder.games.d6.build import D6Event

FORCE_POINTS, OWED, WOUNDS = "force-points", "force-points-owed", "wounds"
DARK_SIDE, FALLEN = "dark-side", "fallen"
BALANCE, ACTION_DICE = "balance", "action-dice"


class Result(NamedTuple):
    outcome: str
    changes: dict[str, int]
    """By track or pool."""


class Happening(NamedTuple):
    position: int
    """In the character's play log."""
    event: D6Event
    result: Result | None
    """None for an event that this version cannot read."""
    session: int
    balance: int
    """The rating afterwards."""


@dataclass
class Log:
    tracks: dict[str, int]
    sensitive: bool = False
    points: dict[int, dict[str, int]] = field(default_factory=dict)
    """Character Points gained or spent in play, by adventure and pool."""
    history: list[Happening] = field(default_factory=list)
    session: int = 1
    shifted: bool = False
    drawn: bool = False

    @property
    def balance(self) -> int:
        """0 in a game without the rating, so that it changes nothing there."""
        return self.tracks.get(BALANCE, 0)
