"""`forcebuilder new` makes a quick character."""

import random
from argparse import Namespace

from forcebuilder import games
from forcebuilder.advice.quick_in_campaign import blank_under, quick_member, starting_size
from forcebuilder.advice.search import OutOfTimeError, SearchBudget, adviser
from forcebuilder.campaign.campaign import Campaign, Handout
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.campaign.joining import leave
from forcebuilder.cli.campaign_input import read_and_warn
from forcebuilder.cli.input import check_ruling
from forcebuilder.cli.output import (
    WrongCallError,
    check_output,
    print_error,
    print_line,
    write_output,
)
from forcebuilder.core.build.character import SUFFIX
from forcebuilder.core.build.problem import Severity, Verdict
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.growth import step_title
from forcebuilder.core.stored import replace_at
from forcebuilder.core.text import dotted, fold, listed
from forcebuilder.storage.companion_links import file_bytes
from forcebuilder.storage.files import UnreadableError

_SECONDS = 60
_LARGEST_SEED = 99_999
_MOST_AWARDS = 20


def _handout(arguments: Namespace) -> Handout:
    """Returns what players may know of the campaign, if any, with each --ruling in force."""
    game = games.load(arguments.game)
    campaign = read_and_warn(arguments.campaign) if arguments.campaign else Handout(game=game.id)
    if campaign.game != game.id:
        played = games.GAMES[campaign.game].name
        raise WrongCallError(f"{arguments.campaign} plays {played}, not {game.name}")
    handout = campaign.handout() if isinstance(campaign, Campaign) else campaign
    rulings = handout.rulings | game.own_rulings(dict(arguments.ruling))
    return replace_at(handout, ["rulings"], rulings)


def _concept(blank: AnyEvaluation, typed: str | None) -> str:
    """Finds a concept by its id or its name. With none typed, the seed will choose."""
    if typed is None:
        return ""
    concepts = adviser(blank).filling.concepts(blank)
    for key, name in concepts.items():
        if fold(typed) in (fold(key), fold(name)):
            return key
    allowed = listed(concepts, "or") or "nothing"
    raise WrongCallError(f"under these rules, --like can be {allowed}, not {typed}")


def _between(flag: str, number: int | None, least: int, most: int, usual: int) -> int:
    if number is None:
        return usual
    if not least <= number <= most:
        raise WrongCallError(f"{flag} can be from {least} to {most} in this game, not {number}")
    return number


def _size_and_awards(arguments: Namespace, handout: Handout) -> tuple[int, int]:
    size = games.parts(handout.game).adviser().filling.size
    usual = starting_size(handout)
    if size.counts_steps:
        if arguments.points is not None:
            raise WrongCallError("this game has no starting points; use --steps")
        return _between("--steps", arguments.steps, size.least, size.most, usual), 0
    points = _between("--points", arguments.points, size.least, size.most, usual)
    return points, _between("--steps, which counts awards,", arguments.steps, 0, _MOST_AWARDS, 0)


def run(arguments: Namespace) -> int:
    check_output(arguments.output, SUFFIX, [arguments.campaign])
    for key, value in arguments.ruling:
        check_ruling(key, value)
    try:
        handout = _handout(arguments)
    except UnreadableError as fault:
        print_error(f"{arguments.campaign}: {fault}")
        return 1
    concept = _concept(blank_under(handout), arguments.like)
    size, awards = _size_and_awards(arguments, handout)
    seed = random.randint(1, _LARGEST_SEED) if arguments.seed is None else arguments.seed
    budget = SearchBudget(seconds=_SECONDS)
    try:
        character = quick_member(handout, concept, size, awards, seed, budget)
    except OutOfTimeError:
        print_error("That took too long. Try a smaller character.")
        return 1
    made = evaluate(character if arguments.campaign else leave(character))
    if not write_output(arguments.output, file_bytes(made.character, arguments.output)):
        return 1
    print_line(dotted(character.title, made.overview.subtitle, f"seed {seed}"))
    for address, flag in made.problems:
        if flag.severity is not Severity.WARNING:
            print_error(f"{step_title(made, address.step)}: {flag.message}")
    return 0 if made.verdict is Verdict.LEGAL else 1
