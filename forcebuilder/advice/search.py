"""What all the searches share: trying moves, within a limit."""

from __future__ import annotations

import time
from collections import OrderedDict
from collections.abc import Hashable, Iterable
from threading import Event
from typing import TYPE_CHECKING, Any

from forcebuilder import games
from forcebuilder.campaign.rewards.unrecorded import UNRECORDED
from forcebuilder.core.build.address import RefusalError
from forcebuilder.core.build.character import Character
from forcebuilder.core.build.problem import Problem, Severity
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.growth import taken
from forcebuilder.core.stored import replace_at

if TYPE_CHECKING:  # Opening a character loads this module, but needs no adviser.
    from forcebuilder.core.advice import Adviser, Move

_MOVES_REMEMBERED = 256


class OutOfTimeError(Exception):
    """The search reached its limit, or was cancelled, before it had an answer."""


class SearchBudget:
    """Limits a search's evaluations and its time. Another thread may cancel it."""

    def __init__(self, evaluations: int = 50_000, seconds: float = float("inf")) -> None:
        self._left = evaluations
        self._deadline = time.monotonic() + seconds
        self._cancelled = Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def check(self) -> None:
        """Raises OutOfTimeError past the limit."""
        if self._left < 0 or self._cancelled.is_set() or time.monotonic() > self._deadline:
            raise OutOfTimeError

    def evaluate(self, evaluation: AnyEvaluation, character: Character) -> AnyEvaluation:
        """Evaluates `character` under the same rules. Raises OutOfTimeError past the limit."""
        self._left -= 1
        self.check()
        return evaluation.again(character)

    def attempt(self, evaluation: AnyEvaluation, move: Move) -> AnyEvaluation | None:
        """Evaluates the result of a move. Returns None if it cannot be stored at all."""
        try:
            return self.evaluate(evaluation, move.change(evaluation))
        except RefusalError:
            return None


class TriedMoves:
    """Remembers what the latest moves led to, as the outlines of one plan begin alike."""

    def __init__(self, budget: SearchBudget) -> None:
        self._budget = budget
        self._results: OrderedDict[Hashable, AnyEvaluation] = OrderedDict()

    def attempt(self, evaluation: AnyEvaluation, move: Move) -> AnyEvaluation | None:
        """Gives the same result as the budget's `attempt`."""
        try:
            character = move.change(evaluation)
        except RefusalError:
            return None
        key = evaluation, move.key, move.text
        after = self._results.pop(key, None)
        if after is None or after.character != character:
            after = self._budget.evaluate(evaluation, character)
        self._results[key] = after
        if len(self._results) > _MOVES_REMEMBERED:
            self._results.popitem(last=False)
        return after


def adviser(evaluation: AnyEvaluation) -> Adviser[Any]:
    return games.parts(evaluation.game.id).adviser()


def pending_approvals(evaluation: AnyEvaluation) -> list[Problem]:
    return evaluation.of_severity(Severity.GM)


def pick_approvals(evaluation: AnyEvaluation) -> list[Problem]:
    """Leaves out the rewards still to be earned, since every route into the future needs those."""
    return [each for each in pending_approvals(evaluation) if each.flag.code != UNRECORDED]


def step_count(evaluation: AnyEvaluation) -> int:
    return len(taken(evaluation.game, evaluation.character))


def with_steps(evaluation: AnyEvaluation, steps: Iterable[object]) -> Character:
    return replace_at(evaluation.character, ["build", evaluation.game.growth.field], tuple(steps))


def as_planned(evaluation: AnyEvaluation) -> AnyEvaluation:
    """Evaluates the character with its planned steps taken."""
    game = evaluation.game
    character = evaluation.character
    if not character.planned:
        return evaluation
    steps = (*taken(game, character), *character.planned)[: game.growth.limit]
    return evaluation.again(replace_at(with_steps(evaluation, steps), ["planned"], ()))


def without_play(evaluation: AnyEvaluation) -> AnyEvaluation:
    """Leaves the play log out where it makes no difference, as a long one is slow to replay."""
    if not evaluation.character.play or adviser(evaluation).play_matters:
        return evaluation
    bare = evaluation.again(replace_at(evaluation.character, ["play"], ()))
    return bare if bare.errors == evaluation.errors else evaluation


def with_play(character: Character, start: AnyEvaluation, bare: AnyEvaluation) -> Character:
    """Gives `character` back the log that `without_play` took out of `start` to make `bare`."""
    if bare is start:
        return character
    return replace_at(character, ["play"], start.character.play)
