"""What a game tells the searches for fixes, routes and quick builds.

A game only proposes moves. Whether one is legal is always found by evaluating its result.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

import tomli

from forcebuilder.core.build.address import Address, Edit
from forcebuilder.core.build.character import Character
from forcebuilder.core.build.owned import table_of
from forcebuilder.core.build.problem import Problem
from forcebuilder.core.build.value import Value
from forcebuilder.core.bundled import RESOURCES
from forcebuilder.core.content.origin import Origin
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.inventory.edits import buy
from forcebuilder.core.inventory.listing import quantity_owned
from forcebuilder.core.stored import Stored, replace_at

E = TypeVar("E")
"""A game's own Evaluation."""

UNLIMITED = 1000
"""The amount of a need of which more is always better."""

_TOLERANCE = 1e-6


class Want(NamedTuple):
    """A figure to reach. A pick, such as a feat, is a figure that is 1 once it is held."""

    key: str
    amount: float = 1
    test: str = ">="
    """One of >=, >, <=, < and ==."""
    name: str = ""
    text: str = ""
    """The goal as it is typed after --want, and as a file keeps it."""
    typed: str = ""
    """Its amount as it was typed, after its test unless that is >=. A pick has none."""

    @property
    def is_pick(self) -> bool:
        """Whether it was asked for with no amount."""
        return not self.typed

    def gap(self, have: float | None) -> float:
        """Returns how far `have` is from the amount, and 0 if it passes the test."""
        if have is None:
            return math.inf
        if self.test in (">=", ">"):
            gap = self.amount - have
        elif self.test in ("<=", "<"):
            gap = have - self.amount
        else:
            gap = abs(self.amount - have)
        if self.test in ("<", ">"):  # The amount itself is not enough.
            gap += 2 * _TOLERANCE
        return gap if gap > _TOLERANCE else 0


class Goal(NamedTuple):
    """An entry in the planner's list."""

    key: str
    name: str
    group: str
    detail: str = ""
    figure: str = ""
    """The amount to propose. It is empty for a pick."""
    unit: str = ""
    """The unit that ends its name, as in "lift in kg". With an amount, that is "lift 400 kg"."""
    origin: Origin = Origin.PAGE
    """Whose idea its entry is. The list marks house content and homebrew."""


class Move(NamedTuple):
    """A change to a character that a search may try, with its words for the player."""

    step: int
    text: str
    change: Callable[[Any], Character]
    """This takes the evaluation before the move, and returns the character after it."""
    key: str = ""
    """The id of what it is about. In one step, a move replaces an earlier one with its key."""
    spare: bool = False
    """It helps, but the route may turn out not to need it."""
    tag: str = ""
    """Moves with different tags leave different options open, so neither beats the other."""


def edit_move(text: str, *edits: Edit, key: str = "", spare: bool = False) -> Move:
    """Returns a move that makes these edits in turn."""

    def change(evaluation: AnyEvaluation) -> Character:
        for edit in edits[:-1]:
            evaluation = evaluation.after(edit)
        return evaluation.apply(edits[-1])

    return Move(edits[0].address.step, text, change, key, spare)


def write_move(step: int, text: str, *changes: tuple[Sequence[str | int], object]) -> Move:
    """Returns a move that writes values at paths in the build, which no single choice holds."""

    def change(evaluation: AnyEvaluation) -> Character:
        character = evaluation.character
        for path, value in changes:
            character = replace_at(character, ["build", *path], value)
        return character

    return Move(step, text, change)


def kit_move(keys: Iterable[str]) -> Move:
    """Returns a move that buys those of these items that a character can use and afford.

    One that keeps no purse is given them.
    """

    def change(evaluation: AnyEvaluation) -> Character:
        cost = None if evaluation.character.purse else 0
        for key in keys:
            table = table_of(evaluation.rules, key)
            is_listed = key in getattr(evaluation.rules.content, table)
            if not is_listed or quantity_owned(evaluation, table, key):
                continue
            after = evaluation.again(buy(evaluation, table, key, cost=cost, equipped=True))
            if after.inventory.credits >= 0 and len(after.errors) <= len(evaluation.errors):
                evaluation = after
        return evaluation.character

    return Move(0, "", change)


def remove_repeat_move(name: str, field: str, index: int) -> Move:
    """Returns a move that takes a repeated pick out of one of the build's lists."""
    return write_move(0, f"remove the repeat of {name}", ((field, index), None))


class RouteChoice(NamedTuple):
    """One decision on a route. The planner follows each of its moves, and also taking none."""

    moves: Callable[[Any], Iterable[Move]]
    first: bool = False
    """Only the first legal move is followed."""
    forced: bool = False
    """If a move is legal, one is taken."""
    repeats: bool = False
    """After one move has been taken, the choice is offered again."""


class Outline(NamedTuple):
    """One way in which some goals might be reached."""

    needs: tuple[Want, ...]
    """What leads up to the goals, then the goals themselves."""
    earliest: int = 0
    """No route of this kind ends before this step."""
    obstacle: str = ""
    """Why `earliest` is as late as it is."""
    opening: tuple[Move, ...] = ()
    """The moves that every route of this kind begins with."""
    waits: tuple[tuple[str, int], ...] = ()
    """The keys of needs that have to wait, each with the first step that may take it."""


class Loss(IntEnum):
    """What a fix costs the player, from the least up."""

    NOTHING = -1
    """A repeat, which had no effect, is removed."""
    FILL = 0
    """An open choice is made."""
    REORDER = 1
    """The same picks are taken in another order."""
    POSTPONE = 2
    """A pick moves to a later step."""
    TRADE = 3
    """Another pick gives way, so that the one in error can stay."""
    REPLACE = 4
    """The pick in error gives way to another."""
    DROP = 5
    """The pick in error is removed or lowered."""


class QuickSize(NamedTuple):
    """The range of strengths, such as levels or points, that a quick character may have."""

    label: str
    least: int
    most: int
    usual: int
    counts_steps: bool = True
    """It counts levels, milestones or adventures, and not points."""


@cache
def preferences(name: str) -> dict[str, Any]:
    """Reads what quick builds prefer. These are opinions, not rules, so they are in no pack."""
    return tomli.loads((RESOURCES / "advice" / f"{name}.toml").read_text("utf-8"))


def usual_award(awards: Iterable[int | None], otherwise: int) -> int:
    """Returns the mean of the awards so far, or `otherwise` if there have been none."""
    given = [max(award, 0) for award in awards if award is not None]
    return round(sum(given) / len(given)) if given else otherwise


def _any_value(evaluation: Any, value_id: str) -> Value | None:
    value: Value | None = evaluation.values.get(value_id)
    return value


@dataclass(frozen=True)
class Planning(Generic[E]):
    """What a game tells the planner."""

    goals: Callable[[E], Iterable[Goal]]
    measure: Callable[[E, str], float | None]
    """This measures a pick or a figure by its id. None leaves it to the evaluation's values."""
    outlines: Callable[[E, Sequence[Want]], Iterable[Outline]]
    turns: Callable[[E, int, Outline], Iterable[RouteChoice]]
    """This gives the decisions of one step, for the character from which the route starts."""
    new_step: Callable[[E], Stored]
    """This makes an empty step for a route to fill."""
    patience: int
    """After this many steps without progress, more of them cannot help."""
    width: int
    """How many unfinished routes are followed at once."""
    figures: tuple[str, ...] = ()
    """The values that a power has once it is known."""
    purse: Callable[[E], tuple[int, ...]] = lambda _: ()
    """This gives the points of each kind that are saved up for later steps."""
    read: Callable[[str, str], float | None] = lambda *_: None
    """This reads an amount in the game's own notation, given a value's id and the text."""
    assumption: Callable[[E], str] = lambda _: ""
    """This tells the player what a new step is taken to bring."""
    value: Callable[[E, str], Value | None] = _any_value
    """This gives one value, or None. A game may spare itself the working out of the rest."""


@dataclass(frozen=True)
class Filling(Generic[E]):
    """What a game tells quick builds and Fill in the rest."""

    size: QuickSize
    concepts: Callable[[E], Mapping[str, str]]
    """This gives the names of the kinds of quick character, by their ids."""
    begin: Callable[[E, str, int], Character]
    """This makes a new character of a concept and a size, with its choices still open."""
    suggest: Callable[[E, Address, Random], Iterable[Move]]
    """This gives what to do next at a choice, the most fitting first, until it is complete."""
    goals: Callable[[E, str], Sequence[Want]] = lambda *_: ()
    """This gives what a concept has to reach by a route, from which `begin` then goes on."""


@dataclass(frozen=True)
class Adviser(Generic[E]):
    """All that a game tells the searches."""

    planning: Planning[E]
    filling: Filling[E]
    remedies: Callable[[E, Problem], Iterable[tuple[Loss, Move]]]
    """This proposes fixes that reach beyond the choice in error."""
    play_matters: bool
    """Whether the play log can change what may be bought, or a figure of the build."""
