"""What an option would change, found by trying it."""

from __future__ import annotations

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
    """The options of one choice, and their previews."""

    def __init__(
        self, evaluation: AnyEvaluation, choice: Choice, last: Previewer | None = None
    ) -> None:
        """If only this choice's own pick differs from `last`, what that one tried still holds."""
        self._now, self.choice = evaluation, choice
        self._tried: dict[str, tuple[list[str], set[Address]]] = {}
        self.options = self._repicked(last) if last else []
        if last and self.options:
            self._tried = last._tried
        else:
            self.options = evaluation.options(choice.address)

    def _repicked(self, last: Previewer) -> list[Option]:
        picked, now = self.choice.picked, self._now
        if picked is None or (last.choice.address, last._now.rules) != (
            self.choice.address,
            now.rules,
        ):
            return []
        if last.choice.picked is None:
            return []
        old = next((option for option in last.options if option.amount), None)
        new = next((option for option in last.options if option.id == picked), None)
        if new is None or (old and old.flag):  # It may be a stray, which leaves the list.
            return []
        if last._now.apply(new.take(self.choice.address)) != now.character:
            return []
        return [o._replace(amount=o is new) if o is old or o is new else o for o in last.options]

    @cached_property
    def _without(self) -> AnyEvaluation:
        """With the pick cleared, so that an option shows its own worth and not the swap's."""
        chosen = next((option for option in self.options if option.amount), None)
        if self.choice.kind != Kind.ONE or chosen is None:
            return self._now
        return self._now.after(chosen.drop(self.choice.address))

    @cached_property
    def _broken(self) -> set[Address]:
        return _errors(self._now) | {self.choice.address}

    def ready(self, option: Option) -> bool:
        return option.id in self._tried

    def preview(self, option: Option) -> Preview:
        if not self.ready(option):
            self._tried[option.id] = self._try(option)
        changes, errors = self._tried[option.id]
        return Preview(changes, len(errors - self._broken))

    def _try(self, option: Option) -> tuple[list[str], set[Address]]:
        address, now = self.choice.address, self._now
        taken = option.amount and not option.counter and self.choice.kind != Kind.ACTIONS
        after = now if taken else now.after(option.take(address))
        if option.figure:
            return [option.figure], _errors(after)
        dropped = taken and self.choice.kind != Kind.ONE
        before = now.after(option.drop(address)) if dropped else self._without
        return now.game.describe(before.values, after.values), _errors(after)


def _errors(evaluation: AnyEvaluation) -> set[Address]:
    problems = evaluation.findings.problems
    return {address for address, flag in problems if flag.severity is Severity.ERROR}
