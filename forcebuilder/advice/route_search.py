"""Follows one outline a step at a time, keeping only the routes that no other one beats.

The first step at which a route meets the goals is therefore the outline's earliest.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from operator import le, lt
from typing import NamedTuple

from forcebuilder.advice.search import (
    SearchBudget,
    TriedMoves,
    adviser,
    pick_approvals,
    step_count,
    with_steps,
)
from forcebuilder.advice.wants import measure
from forcebuilder.core.advice import Move, Outline, RouteChoice, Want
from forcebuilder.core.build.character import Character
from forcebuilder.core.build.problem import Problem
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.growth import taken
from forcebuilder.core.stored import Stored


class PartialRoute(NamedTuple):
    """Some moves, with the character that they lead to and how far it is from the goals."""

    evaluation: AnyEvaluation
    moves: tuple[Move, ...]
    gaps: tuple[float, ...]
    """How far the character is from each of the outline's needs."""
    costs: tuple[float, ...]
    """The approvals that it needs, then what it has used of the purse."""
    tag: str = ""
    """The tag of its last move, until the next choice is made."""
    history: tuple[Character, ...] = ()
    """The character before each move. Their evaluations would take far more memory."""

    @property
    def step(self) -> int:
        return step_count(self.evaluation)

    @property
    def approval_count(self) -> float:
        return self.costs[0]

    def beats(self, other: "PartialRoute") -> bool:
        """Whether it has the same tag, and no gap or cost that is larger than the other's."""
        if self.tag != other.tag:
            return False
        return all(map(le, self.gaps + self.costs, other.gaps + other.costs))


class SearchSettings(NamedTuple):
    """What a search for a route is asked for."""

    wants: Sequence[Want]
    budget: SearchBudget
    ask_gm: bool = True
    """Whether a route may need further approvals."""
    planned: tuple[Stored, ...] = ()
    """The steps to build on, in place of empty ones."""


def _add_step_move(number: int, step: Stored) -> Move:
    def change(evaluation: AnyEvaluation) -> Character:
        return with_steps(evaluation, (*taken(evaluation.game, evaluation.character), step))

    return Move(number, "", change)


class RouteSearch:
    """The search along one outline. `nearest` is the route that has come closest so far."""

    def __init__(
        self, start: AnyEvaluation, outline: Outline, settings: SearchSettings, tried: TriedMoves
    ) -> None:
        self._start = start
        self._outline = outline
        self._settings = settings
        self._tried = tried
        self._planning = adviser(start).planning
        self._goal_indexes = [
            index for index, need in enumerate(outline.needs) if need in settings.wants
        ]
        self._refusals: dict[str, str] = {}
        """The last message that the rules gave against each move, by the move's key."""
        self._empty_route = self._measured(start, ())
        self.nearest = self._empty_route

    @property
    def refusal(self) -> str:
        """What the rules last said against the first thing that the nearest route lacks."""
        pairs = zip(self._outline.needs, self.nearest.gaps, strict=True)
        met = {need.key for need, gap in pairs if not gap}
        for key, message in self._refusals.items():
            if key not in met:
                return message
        return ""

    def search(self, last: int) -> PartialRoute | None:
        """Returns the earliest route that ends by step `last`."""
        routes = [self._empty_route]
        for move in self._outline.opening:
            routes = self._all_after(routes, move)
        present = step_count(self._start)
        steps_without_progress = 0
        for step in range(last + 1):
            if step > present:
                routes = self._all_after(routes, self._new_step_move(step))
                steps_without_progress += 1
            for choice in self._planning.turns(self._start, step, self._outline):
                routes = self._decide(routes, choice)
            if done := [route for route in routes if self._is_done(route)]:
                return min(done, key=lambda route: (route.costs, len(route.moves)))
            nearest = min(routes, key=self._distance, default=self.nearest)
            if self._distance(nearest) < self._distance(self.nearest):
                self.nearest = nearest
                steps_without_progress = 0
            if not routes or steps_without_progress >= self._planning.patience:
                break
        return None

    def trimmed(self, route: PartialRoute) -> PartialRoute:
        """Takes out the moves that turned out not to be needed, so that those choices stay open."""
        for index in reversed(range(len(route.moves))):  # The last are furthest off.
            if not route.moves[index].spare:
                continue
            before = self._start.again(route.history[index])
            rest = self._replay(before, route.moves[index + 1 :])
            if rest and self._is_done(rest):
                route = rest._replace(moves=route.moves[:index] + rest.moves, history=route.history)
        return route

    def _measured(self, evaluation: AnyEvaluation, moves: tuple[Move, ...]) -> PartialRoute:
        gaps = tuple(need.gap(measure(evaluation, need.key)) for need in self._outline.needs)
        spent = (-saved for saved in self._planning.purse(evaluation))
        return PartialRoute(evaluation, moves, gaps, (len(pick_approvals(evaluation)), *spent))

    def _is_done(self, route: PartialRoute) -> bool:
        return not any(route.gaps[index] for index in self._goal_indexes)

    def _distance(self, route: PartialRoute) -> float:
        """Sums the gaps. Each need counts for 1 at the start, whatever its unit."""
        total = 0.0
        for gap, first_gap in zip(route.gaps, self._empty_route.gaps, strict=True):
            if gap == math.inf:
                total += 2  # Lacking a figure altogether is worse than any gap.
            elif first_gap in (0, math.inf):
                total += gap / (gap + 1)  # There is no first gap to scale it by.
            else:
                total += gap / first_gap
        return total

    def _objections(self, evaluation: AnyEvaluation) -> list[Problem]:
        """Returns its errors, or else the new approvals that it needs if none may be asked for."""
        errors = evaluation.errors
        if errors or self._settings.ask_gm:
            return errors
        already = pick_approvals(self._start)
        return [each for each in pick_approvals(evaluation) if each not in already]

    def _after(self, route: PartialRoute, move: Move) -> PartialRoute | None:
        """Returns the route with one more move, or None if that move is not allowed."""
        after = self._tried.attempt(route.evaluation, move)
        if after is None:
            return None
        if objections := self._objections(after):
            if not move.spare:
                self._refusals[move.key] = objections[0].flag.message
            return None
        if move.key:
            self._refusals.pop(move.key, None)
        longer = self._measured(after, (*route.moves, move))
        history = (*route.history, route.evaluation.character)
        return longer._replace(tag=move.tag, history=history)

    def _all_after(self, routes: list[PartialRoute], move: Move) -> list[PartialRoute]:
        return [longer for route in routes if (longer := self._after(route, move))]

    def _new_step_move(self, step: int) -> Move:
        index = step - step_count(self._start) - 1
        if index < len(self._settings.planned):
            return _add_step_move(step, self._settings.planned[index])
        return _add_step_move(step, self._planning.new_step(self._start))

    def _extensions(self, route: PartialRoute, choice: RouteChoice) -> Iterator[PartialRoute]:
        """Yields the route with each legal move that narrows a gap, or that is forced."""
        if self._is_done(route) and (choice.repeats or not choice.forced):
            return
        for move in choice.moves(route.evaluation):
            longer = self._after(route, move)
            if longer and (choice.forced or any(map(lt, longer.gaps, route.gaps))):
                yield longer
                if choice.first:
                    return

    def _best(self, routes: Iterable[PartialRoute]) -> list[PartialRoute]:
        """Keeps the nearest few routes, leaving out any that a nearer one beats."""

        def order(route: PartialRoute) -> tuple[bool, float, tuple[float, ...]]:
            return not self._is_done(route), self._distance(route), route.costs

        kept: list[PartialRoute] = []
        for route in sorted(routes, key=order):
            if len(kept) < self._planning.width and not any(each.beats(route) for each in kept):
                kept.append(route)
        return kept

    def _decide(self, routes: list[PartialRoute], choice: RouteChoice) -> list[PartialRoute]:
        """Makes one choice in every useful way on each route, and returns the best results."""
        decided: list[PartialRoute] = []
        while routes:
            extended = []
            for route in routes:
                extensions = list(self._extensions(route, choice))
                extended += extensions
                if not (extensions and choice.forced):  # Taking no move is also a way.
                    decided.append(route._replace(tag=""))
            best = self._best([*decided, *extended])
            if not choice.repeats:
                return best
            # A route that has just taken a move may take another.
            just_extended = {id(route) for route in extended}
            routes = [route for route in best if id(route) in just_extended]
            decided = [route for route in best if id(route) not in just_extended]
        return decided

    def _replay(self, evaluation: AnyEvaluation, moves: tuple[Move, ...]) -> PartialRoute | None:
        """Makes the moves again. Only the end is measured, as that is most of a move's cost."""
        for move in moves:
            after = self._settings.budget.attempt(evaluation, move)
            if after is None or after.errors:
                return None
            evaluation = after
        return self._measured(evaluation, moves)
