"""The subcommands. Exit status: 0 done, 1 not all legal or readable, 2 a wrong call."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from forcebuilder import games
from forcebuilder.core.character import SUFFIX
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.problem import Verdict
from forcebuilder.core.text import listed
from forcebuilder.export import report
from forcebuilder.storage.characters import find_files, read_characters
from forcebuilder.storage.examples import examples
from forcebuilder.storage.files import UnreadableError, reason, write_atomically


class WrongCallError(Exception):
    pass


def _say(message: str) -> None:
    print(f"forcebuilder: {report.plain(message)}", file=sys.stderr)


def _check_ruling(key: str, value: str) -> None:
    for game in games.GAMES:
        if ruling := games.load(game).rules().everything.rulings.get(key):
            if value in ruling.options:
                return
            raise WrongCallError(f"{key} can be {listed(ruling.options, 'or')}, not {value}")
    raise WrongCallError(f"no game has a ruling {key}")


def _evaluate(arguments: Namespace) -> Iterator[tuple[Path, AnyEvaluation | UnreadableError]]:
    for key, value in arguments.ruling:
        _check_ruling(key, value)
    files = find_files(arguments.paths)
    if not files:
        raise WrongCallError(f"there is no character in {listed(arguments.paths, 'or')}")
    for path in files:
        try:
            for character in read_characters(path):
                yield path, games.load(character.game).evaluate(character, dict(arguments.ruling))
        except UnreadableError as fault:
            yield path, fault


def _check(arguments: Namespace) -> int:
    reports = [
        report.unreadable(path, str(result))
        if isinstance(result, UnreadableError)
        else report.report(path, result)
        for path, result in _evaluate(arguments)
    ]
    print(json.dumps(reports) if arguments.json else "\n".join(map(report.as_text, reports)))
    return int(any(each["verdict"] is not Verdict.LEGAL for each in reports))


def _pdf(arguments: Namespace) -> int:
    from forcebuilder.export.sheets import SheetError, Sheets, local_paper

    output: Path = arguments.output
    if output.suffix.lower() == SUFFIX:
        raise WrongCallError(f"{output} is the name of a character file; end it in .pdf")
    evaluations, status = [], 0
    for path, result in _evaluate(arguments):
        if path.resolve() == output.resolve() and path not in arguments.paths:
            continue  # The last run's output, found in a folder.
        if isinstance(result, UnreadableError):
            _say(f"{path}: {result}")
            status = 1
        else:
            evaluations.append(result)
    if not evaluations:
        return 1
    sheets = Sheets(evaluations, arguments.paper or local_paper())
    try:
        write_atomically(output, sheets.pdf())
    except SheetError as fault:
        _say(str(fault))
        return 1
    except OSError as fault:
        _say(f"{output} could not be written: {reason(fault)}")
        return 1
    if sheets.warning:
        _say(f"warning: {sheets.warning}")
    return status


def _examples(arguments: Namespace) -> int:
    folder: Path = arguments.folder
    status = 0
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for example in examples():
            data, target = example.path.read_bytes(), folder / example.path.name
            if target.exists() and target.read_bytes() != data:
                _say(f"{target} differs from the example, so it was left as it is")
                status = 1
            else:
                write_atomically(target, data)
                print(target)
    except OSError as fault:
        _say(f"{folder} could not be written: {reason(fault)}")
        return 1
    return status


def run(arguments: Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can show every name.
    try:
        return {"check": _check, "pdf": _pdf, "examples": _examples}[arguments.command](arguments)
    except WrongCallError as fault:
        _say(str(fault))
        return 2
