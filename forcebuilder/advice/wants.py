"""Goals as they are typed and kept: `power.telekinesis.kg>=400`, `edge.death-touch`."""

import re
from contextlib import suppress
from difflib import get_close_matches

from forcebuilder.advice.search import adviser
from forcebuilder.core.advice import Goal, Want
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.numbers import NumberError, plain_signs, read_figure
from forcebuilder.core.stored import LONGEST_LINE
from forcebuilder.core.text import listed

_WANT = re.compile(r"([^<>=]+?)\s*(?:(>=|<=|==|=|>|<)\s*([^<>=]+))?")
_DECIMAL = re.compile(r"[+-]?(?:\d{1,3}(?:,\d{3}){1,2}|\d{0,9})\.\d{1,9}")
"""A goal may have any number of decimals, as a chance of 0.625 has."""
_TRUTHS = {"true": 1, "yes": 1, "false": 0, "no": 0}
_TEST_WORDS = {">=": "", "<=": "at most ", "==": "exactly ", ">": "above ", "<": "below "}


class WantError(ValueError):
    """A goal could not be read. The message says how to write it."""


def goals(evaluation: AnyEvaluation) -> dict[str, Goal]:
    """Returns the goals that the game offers this character, by their keys."""
    return {goal.key: goal for goal in adviser(evaluation).planning.goals(evaluation)}


def _read_amount(evaluation: AnyEvaluation, key: str, text: str) -> float | None:
    """Reads the game's own notation, a number, a percentage, or yes or no."""
    text = plain_signs(text).lower()
    in_game_notation = adviser(evaluation).planning.read(key, text)
    if in_game_notation is not None:
        return in_game_notation
    digits = text.removesuffix("%").strip()
    if _DECIMAL.fullmatch(digits):
        number = float(digits.replace(",", ""))
    else:
        try:
            number = float(read_figure(digits))
        except NumberError:
            return _TRUTHS.get(text)
    return number / 100 if text.endswith("%") else number


def measure(evaluation: AnyEvaluation, key: str) -> float | None:
    """Returns how much the character has of a pick or a figure, or None if it lacks the figure."""
    planning = adviser(evaluation).planning
    measured = planning.measure(evaluation, key)
    if measured is not None:
        return measured
    value = planning.value(evaluation, key)
    if value is None:
        return None
    if isinstance(value.amount, str):
        return _read_amount(evaluation, key, value.amount)
    return float(value.amount)


def met(evaluation: AnyEvaluation, want: Want) -> bool:
    return not want.gap(measure(evaluation, want.key))


def _find_goal(evaluation: AnyEvaluation, key: str, offered: dict[str, Goal]) -> Goal:
    """A key may name a listed goal, a power's figure or any value. A goal's prefix is optional."""
    if key in offered:
        return offered[key]
    owner, _, figure = key.rpartition(".")
    if owner in offered and figure in adviser(evaluation).planning.figures:
        return Goal(key, f"{offered[owner].name}: {figure}", "", figure="1")
    if key in evaluation.values:
        return Goal(key, evaluation.values[key].label, "", figure="1")
    matches = [full_key for full_key in offered if full_key.partition(".")[2] == key]
    if len(matches) == 1:
        return offered[matches[0]]
    message = f"{evaluation.game.name} has no value or goal “{key}”."
    if similar := matches or get_close_matches(key, {*offered, *evaluation.values}):
        message += f" Did you mean {listed(similar, 'or')}?"
    raise WantError(message)


def _want_name(goal: Goal, test: str, figure: str) -> str:
    """Names a goal with its amount, as in "Telekinesis: lift 400 kg" or "Dodge at most 4D"."""
    if figure[0].isdigit():
        figure = figure.upper()
    subject = goal.name.removesuffix(f" in {goal.unit}")
    return f"{subject} {_TEST_WORDS[test]}{figure} {goal.unit}".strip()


def read_want(evaluation: AnyEvaluation, text: str, offered: dict[str, Goal] | None = None) -> Want:
    """Raises WantError. A caller that reads many saves time by passing `goals` as `offered`."""
    plain = text.strip().replace("≥", ">=").replace("≤", "<=")
    match = _WANT.fullmatch(plain) if len(plain) < LONGEST_LINE else None
    if match is None:
        raise WantError(
            f"“{text[:60]}” is not a goal. Write an id, then >=, <=, ==, > or <, then an amount."
        )
    key, test, figure = match.groups()
    goal = _find_goal(evaluation, key.lower(), offered or goals(evaluation))
    if test is None:
        if goal.figure:
            raise WantError(f"{goal.name} needs an amount, as in {goal.key}>={goal.figure}.")
        return Want(goal.key, name=goal.name, text=goal.key)
    if test == "=":
        test = "=="
    figure = figure.strip().removesuffix(goal.unit).strip()
    amount = _read_amount(evaluation, goal.key, figure)
    if amount is None:
        raise WantError(
            f"“{figure}” is not an amount for {goal.name}. Write it like {goal.figure or 1}."
        )
    typed = figure if test == ">=" else f"{test}{figure}"
    return Want(
        goal.key, amount, test, _want_name(goal, test, figure), f"{goal.key}{test}{figure}", typed
    )


def kept_wants(evaluation: AnyEvaluation) -> list[Want]:
    """Returns the goals that the file keeps. One that these rules lack is passed over."""
    if not evaluation.character.goals:
        return []
    offered = goals(evaluation)
    wants = []
    for text in evaluation.character.goals:
        with suppress(WantError):
            wants.append(read_want(evaluation, text, offered))
    return wants
