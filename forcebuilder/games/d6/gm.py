"""What the GM's desk needs to know about the two D6 games."""

from collections.abc import Iterator

from forcebuilder.core.address import Address
from forcebuilder.core.problem import Problem, error, todo
from forcebuilder.core.stored import replace_at
from forcebuilder.games.d6 import creation, raises
from forcebuilder.games.d6.build import Adventure, D6Character
from forcebuilder.games.d6.dossier import D6

START = "Extra career points before play"
STARTS = range(10_001)
CHANGES_IN_PLAY = ("profession", "credits", "gear")
DARK_TRACKS = {"track.dark-side": 1, "track.balance": -1}

word_name = raises.approval_name


def steps_at(start: int) -> int:
    return min(start, 1)


def begin(character: D6Character, start: int) -> D6Character:
    """The points are the award of a first adventure, with time enough to spend them."""
    past = Adventure(title="Before play", career=start, lifetime=0, long_downtime=True)
    return replace_at(character, ["build", "adventures"], (past,) if start else ())


def start_problems(evaluation: D6, start: int) -> Iterator[Problem]:
    adventures = evaluation.character.build.adventures
    if start and not adventures:
        message = f"The campaign gives {start} career points: add them as adventure 1."
        yield Problem(creation.SKILLS, todo("campaign-start", message))
    elif start and (award := adventures[0].career or 0) != start:
        message = f"Adventure 1 awards {award} career points; the campaign starts with {start}."
        flag = (error if award > start else todo)("campaign-start", message)
        yield Problem(Address(1, "award"), flag)
