"""The result of checking a character, as data and as text."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from forcebuilder.core.build.problem import Problem, Severity, Verdict
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.text import listed

Report = dict[str, Any]


def _problem(code: str, severity: Severity, step: int, message: str) -> dict[str, object]:
    return {"code": code, "severity": severity, "step": step, "message": message}


def report(path: Path, evaluation: AnyEvaluation, more: Sequence[Problem] = ()) -> Report:
    """Returns what `check --json` prints for one character."""
    values = {key: value.amount for key, value in evaluation.values.items()}
    return brief_report(path, evaluation, more) | {"values": values}


def brief_report(path: Path, evaluation: AnyEvaluation, more: Sequence[Problem] = ()) -> Report:
    """Returns all that `as_text` needs. The values are left out, as they take time to work out."""
    return {
        "file": str(path),
        "name": evaluation.character.name,
        "game": evaluation.game.id,
        "verdict": evaluation.verdict,
        "problems": [
            _problem(flag.code, flag.severity, address.step, flag.message)
            for address, flag in (*evaluation.problems, *more)
        ],
    }


def unreadable(path: Path, cause: str) -> Report:
    """Returns a report with the same keys, for a file that could not be read."""
    return {
        "file": str(path),
        "name": None,
        "game": None,
        "verdict": Verdict.UNREADABLE,
        "problems": [_problem("unreadable", Severity.ERROR, 0, cause)],
        "values": {},
    }


def without_controls(line: str) -> str:
    """Replaces control characters, so that a name cannot forge a line or steer a terminal."""
    return "".join(" " if unicodedata.category(c) == "Cc" else c for c in line)


def as_text(checked: Report) -> str:
    """A problem that is repeated gets one line."""
    name = f" ({checked['name']})" if checked["name"] else ""
    lines = [f"{checked['file']}{name}: {checked['verdict']}"]
    steps_by_problem: dict[tuple[str, str], list[int]] = {}
    for problem in checked["problems"]:
        key = problem["severity"], problem["message"]
        steps_by_problem.setdefault(key, []).append(problem["step"])
    for (severity, message), steps in steps_by_problem.items():
        distinct = list(dict.fromkeys(steps))
        place = ""
        if len(distinct) > 1:
            place = f"steps {listed(distinct)}: "
        elif steps[0]:
            place = f"step {steps[0]}: "
        repeats = f" ({len(steps)} times)" if len(steps) > len(distinct) else ""
        lines.append(f"  {severity:<8}{place}{message}{repeats}")
    return "\n".join(map(without_controls, lines))
