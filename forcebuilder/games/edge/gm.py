"""What the GM's desk needs to know about Edge D6."""

from collections.abc import Iterator

from forcebuilder.core.problem import Problem, error, todo
from forcebuilder.core.stored import replace_at
from forcebuilder.games.edge import creation, gear, milestones
from forcebuilder.games.edge.build import EdgeCharacter
from forcebuilder.games.edge.standing import EdgeD6

START = "Starting milestones"
STARTS = range(milestones.LIMIT + 1)
CHANGES_IN_PLAY = (
    *("gear", "other_gear", "armour", "armour_qualities", "earned_credits"),
    *("pronouns", "concept"),
)
DARK_TRACKS = {"track.corruption": 1}


def steps_at(start: int) -> int:
    return start


def begin(character: EdgeCharacter, start: int) -> EdgeCharacter:
    return replace_at(character, ["build", "starting_milestones"], min(start, milestones.LIMIT))


def start_problems(evaluation: EdgeD6, start: int) -> Iterator[Problem]:
    build, start = evaluation.character.build, min(start, milestones.LIMIT)
    claimed, reached = build.starting_milestones or 0, len(build.milestones)
    if claimed > start:
        message = f"Starting milestones are {claimed}; the campaign gives {start}."
        yield Problem(gear.CREDITS, error("campaign-start", message))
    elif claimed <= reached < start:  # With fewer than it claims, the game says so itself.
        message = f"The campaign starts at milestone {start}, and this character has {reached}."
        last = milestones.slots(build, reached)[-1].address() if reached else creation.EDGE
        yield Problem(last, todo("campaign-start", message))
