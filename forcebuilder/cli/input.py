"""Reads and evaluates the characters that a command names, under the rules that it names."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from forcebuilder import games
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.cli.output import WrongCallError, print_error
from forcebuilder.core.build.character import Character
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.text import listed
from forcebuilder.storage.characters import find_files, is_desk_page, read_contents
from forcebuilder.storage.companion_links import with_absolute_links
from forcebuilder.storage.files import UnreadableError


def check_ruling(key: str, value: str) -> None:
    for game in games.GAMES:
        if ruling := games.load(game).bundled.rulings.get(key):
            if value in ruling.options:
                return
            raise WrongCallError(f"{key} can be {listed(ruling.options, 'or')}, not {value}")
    raise WrongCallError(f"no game has a ruling {key}")


def _evaluator(arguments: Namespace) -> Callable[[Character], AnyEvaluation]:
    """The campaigns' code is slow to import, so it waits for --campaign. Raises UnreadableError."""
    rulings = dict(arguments.ruling)
    if not arguments.campaign:
        return partial(evaluate, overrides=rulings)
    from forcebuilder.cli.campaign_input import evaluate_member, read_and_warn

    return partial(evaluate_member, read_and_warn(arguments.campaign), rulings)


def evaluate_paths(arguments: Namespace) -> Iterator[tuple[Path, AnyEvaluation | UnreadableError]]:
    """Yields each character's file with its evaluation, or with why it cannot be read.

    The desk's own pages in a folder are passed over, as they hold no character.
    """
    for key, value in arguments.ruling:
        check_ruling(key, value)
    output = getattr(arguments, "output", None)
    if output and arguments.campaign and output.resolve() == arguments.campaign.resolve():
        raise WrongCallError(f"{output} is the campaign itself; give the output another name")
    files = find_files(arguments.paths)
    no_character = WrongCallError(f"there is no character in {listed(arguments.paths, 'or')}")
    if not files:
        raise no_character
    try:
        evaluated = _evaluator(arguments)
    except UnreadableError as fault:
        yield arguments.campaign, fault
        return
    passed_over = 0
    for path in files:
        try:
            characters, warning = read_contents(path)
            if warning:
                print_error(f"warning: {path}: {warning}")
            for character in characters:
                yield path, evaluated(with_absolute_links(character, path))
        except UnreadableError as fault:
            if path not in arguments.paths and is_desk_page(path):
                passed_over += 1
            else:
                yield path, fault
    if passed_over == len(files):
        raise no_character
