"""What an option would change, found by trying it."""

from functools import cached_property
from typing import NamedTuple

from forcebuilder.core.address import Address
from forcebuilder.core.choice import Choice, Kind, Option
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.problem import Severity


class Preview(NamedTuple):
    changes: list[str]
    breaks: int
    """How many other picks, fine at present, it would turn into errors."""


class Previewer:
    """Previews the options of one choice."""

    def __init__(self, evaluation: AnyEvaluation, choice: Choice, options: list[Option]) -> None:
        self._evaluation = evaluation
        self._choice = choice
        self._options = options

    @cached_property
    def _without(self) -> AnyEvaluation:
        """With the pick cleared, so that an option shows its own worth and not the swap's."""
        chosen = next((option for option in self._options if option.amount), None)
        if self._choice.kind != Kind.ONE or chosen is None:
            return self._evaluation
        return self._evaluation.after(chosen.drop(self._choice.address))

    @cached_property
    def _broken(self) -> set[Address]:
        return _errors(self._evaluation) | {self._choice.address}

    def preview(self, option: Option) -> Preview:
        address, now = self._choice.address, self._evaluation
        if not option.amount or option.counter or self._choice.kind == Kind.ACTIONS:
            before, after = self._without, now.after(option.take(address))
        elif self._choice.kind == Kind.ONE:
            before, after = self._without, now
        else:
            before, after = now.after(option.drop(address)), now
        if option.figure:
            changes = [option.figure]
        else:
            changes = now.game.describe(before.values, after.values)
        return Preview(changes, len(_errors(after) - self._broken))


def _errors(evaluation: AnyEvaluation) -> set[Address]:
    problems = evaluation.findings.problems
    return {address for address, flag in problems if flag.severity is Severity.ERROR}
