"""What an option gives: what its game states, or else what trying it shows."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from forcebuilder.core.build.address import Address
from forcebuilder.core.build.choice import Choice, ChoiceKind, Option
from forcebuilder.core.build.problem import Flag, Severity
from forcebuilder.core.build.value import Values
from forcebuilder.core.game import AnyEvaluation

_CLEARED = ""
"""Among the options that were tried, this key is the choice without its pick."""


class Preview(NamedTuple):
    changes: list[str]
    breaks: int
    """How many other picks, fine at present, it would turn into errors."""
    waste: Flag | None = None
    """The warning, if a limit would take back some of what it gives."""


class Previewer:
    """The options of one choice, and their previews."""

    def __init__(
        self, evaluation: AnyEvaluation, choice: Choice, last: Previewer | None = None
    ) -> None:
        """It keeps what `last` tried, if only this choice's own pick has changed since."""
        self.evaluation, self.choice = evaluation, choice
        self._tried: dict[str, tuple[Values, dict[Address, str]]] = {}
        self._effects: dict[str, tuple[list[str], Flag | None]] = {}
        self._positions: dict[str, int] = {}
        self.moved = self._moved_since(last) if last else []
        """If only the pick has moved, these are the options that lost it and gained it."""
        if last and self.moved:
            self._positions = last._positions
            self.options: list[Option] = list(last.options)
            for option in self.moved:
                self.options[self._positions[option.id]] = option
            self._tried = last._tried
            if (
                choice.kind == ChoiceKind.ONE
            ):  # These are measured from no pick, so they still hold.
                self._effects = last._effects
        else:
            self.options = evaluation.options(choice.address)
            if choice.picked is not None:
                self._positions = {option.id: at for at, option in enumerate(self.options)}

    def _option(self, key: str | None) -> Option | None:
        return self.options[self._positions[key]] if key in self._positions else None

    def _moved_since(self, last: Previewer) -> list[Option]:
        """The options that lost and gained the pick, or none if more than the pick has changed."""
        picked, now = self.choice.picked, self.evaluation
        if picked is None or last.choice.picked is None:
            return []
        if last.choice.address != self.choice.address or last.evaluation.rules is not now.rules:
            return []
        old, new = last._option(last.choice.picked), last._option(picked)
        if new is None or (last.choice.picked and old is None):
            return []
        if old and old.flag:  # It may be an unlisted pick, which leaves the list.
            return []
        if last.evaluation.apply(new.take(self.choice.address)) != now.character:
            return []
        if old is None or old is new:
            return [new._replace(amount=1)]
        return [old._replace(amount=0), new._replace(amount=1)]

    @cached_property
    def _broken(self) -> set[Address]:
        return {*_errors(self.evaluation), self.choice.address}

    def _taken(self, option: Option) -> bool:
        return bool(option.amount) and not option.stepper and self.choice.kind != ChoiceKind.ACTIONS

    def _key(self, option: Option) -> str:
        return _CLEARED if self._taken(option) and self.choice.kind == ChoiceKind.ONE else option.id

    def ready(self, option: Option) -> bool:
        """Returns whether previewing it needs no more evaluations."""
        if option.locked or (self._taken(option) and option.figure):
            return True
        return self._key(option) in self._tried

    def _other(self, option: Option) -> AnyEvaluation:
        edit = option.drop if self._taken(option) else option.take
        return self.evaluation.after(edit(self.choice.address))

    def _try(self, option: Option) -> tuple[Values, dict[Address, str]]:
        """The values and errors with the option, or without it if it is taken."""
        if (key := self._key(option)) not in self._tried:
            other = self._other(option)
            needs_values = key == _CLEARED or not option.figure
            self._tried[key] = other.values if needs_values else {}, _errors(other)
        return self._tried[key]

    def _values_without_pick(self) -> Values:
        """A choice of one thing is measured from no pick, so that no option reads as a loss."""
        if self.choice.kind == ChoiceKind.ONE:
            picked = self._option(self.choice.picked)
            for option in [picked] if picked else self.options:
                if self._taken(option):
                    return self._try(option)[0]
        return self.evaluation.values

    def _without_and_with(self, option: Option) -> tuple[Values, Values]:
        if option.figure and self._key(option) != _CLEARED:  # Trying it keeps no values.
            values = self._other(option).values
        else:
            values = self._try(option)[0]
        if self._taken(option):
            return values, self.evaluation.values
        return self._values_without_pick(), values

    def _effect(self, option: Option) -> tuple[list[str], Flag | None]:
        if option.locked:
            return [], None
        if option.id not in self._effects:
            game = self.evaluation.game
            before, after = self._without_and_with(option)
            waste = game.waste(before, after) if game.waste else None
            self._effects[option.id] = game.describe(before, after), waste
        return self._effects[option.id]

    def moved_figures(self, option: Option) -> list[str]:
        """Words what the option does to the character's figures. A locked one takes no effect."""
        return self._effect(option)[0]

    def waste(self, option: Option) -> Flag | None:
        """Returns the warning if a limit takes back some of what it, or one more of it, gives."""
        return self._effect(option)[1] if self.evaluation.game.waste else None

    def broken_by(self, option: Option) -> tuple[str, ...]:
        """Returns the errors that it would bring to other picks, which are fine at present."""
        if option.locked or option.stepper or self._taken(option):
            return ()
        errors = self._try(option)[1]
        return tuple(message for at, message in errors.items() if at not in self._broken)

    def preview(self, option: Option) -> Preview:
        evaluation = self.evaluation
        breaks = len(self.broken_by(option))
        if option.figure:
            return Preview([option.figure], breaks)
        stated = evaluation.game.option_gives(evaluation, self.choice.address, option)
        return Preview(stated or self.moved_figures(option), breaks, self.waste(option))


def _errors(evaluation: AnyEvaluation) -> dict[Address, str]:
    problems = evaluation.findings.problems
    return {at: flag.message for at, flag in problems if flag.severity is Severity.ERROR}
