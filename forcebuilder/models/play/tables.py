"""Any character at the table, whatever its game."""

from typing import Any

from forcebuilder import games
from forcebuilder.core.character import Character
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.play import Gauge, Tabletop


def tabletop(evaluation: AnyEvaluation) -> Tabletop[Any]:
    table: Tabletop[Any] = games.part(evaluation.game.id, "table").Table(evaluation)
    return table


def tracks(evaluation: AnyEvaluation) -> list[Gauge]:
    return tabletop(evaluation).gauges()


def adjust(evaluation: AnyEvaluation, track: str, by: int, reason: str = "") -> Character:
    """Raises RefusalError for an unknown track, or if nothing would change."""
    table = tabletop(evaluation)
    return table.record(table.adjustment(track, by, reason))


def frozen(evaluation: AnyEvaluation) -> Character:
    """To be built on by whatever must not rewrite the past: a new level, a changed ruling."""
    return tabletop(evaluation).frozen() if evaluation.character.play else evaluation.character
