"""What the GM's desk needs to know about HERO System."""

from collections.abc import Iterator

from forcebuilder.core.problem import Problem, error, todo
from forcebuilder.core.stored import replace_at
from forcebuilder.games.hero import budget
from forcebuilder.games.hero.build import Build, HeroCharacter
from forcebuilder.games.hero.ledger import BUDGET, Hero

START = "Starting points"
STARTS = range(1, 10_001)
CHANGES_IN_PLAY = ("gear", "other_gear", "concept", "homeworld", "profession")
GROWS_IN_PLAY = ("characteristics", "skills", "powers")
DARK_TRACKS = {"track.dark-side": 1}


def begin(character: HeroCharacter, start: int) -> HeroCharacter:
    return replace_at(character, ["build", "total_points"], start)


def start_problems(evaluation: Hero, start: int) -> Iterator[Problem]:
    own = evaluation.state.limits
    given = budget.limits(evaluation.rules.content, Build(total_points=start))
    if own.total != start:
        message = f"The character starts with {own.total} points; the campaign gives {start}."
        yield Problem(BUDGET, (error if own.total > start else todo)("campaign-start", message))
    elif own.complications < given.complications or own.cap > given.cap:
        message = (
            f"The character matches {own.complications} points of complications, up to {own.cap} "
            f"from one; the campaign’s figures are {given.complications} and {given.cap}."
        )
        yield Problem(BUDGET, error("campaign-start", message))
