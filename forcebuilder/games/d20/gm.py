"""What the GM's desk needs to know about Force d20."""

from collections.abc import Iterator

from forcebuilder.core.address import Address
from forcebuilder.core.problem import Problem, todo
from forcebuilder.games.d20 import access
from forcebuilder.games.d20.career import D20
from forcebuilder.games.d20.replay import LEVEL_CAP

START = "Starting level"
REVEAL = access.REVEAL
STANDING = (REVEAL, "councilor-training")
CHANGES_IN_PLAY = ("attachments", "gear", "other_gear", "training")
DARK_TRACKS = {"track.corruption": 1, "track.dark-side": 1}


def start_problems(evaluation: D20, start: int) -> Iterator[Problem]:
    level, start = max(evaluation.state.level, 1), min(start, LEVEL_CAP)
    if level < start:
        message = f"The campaign starts at level {start}, and this is level {level}: level up."
        yield Problem(Address(level, "class"), todo("campaign-start", message))


def word_name(evaluation: D20, word: str) -> str:
    return evaluation.rules.name("approvals", word)


def exemption(evaluation: D20) -> str:
    career = evaluation.state
    if career.droid:
        return "Droids never roll."
    if 1 not in career.class_at or career.species is None:
        return "It needs a species and a first class before the roll."
    if career.class_at[1][0].force:
        return "Starting in a Force class needs no roll."
    if career.rules.rulings["sensitivity"] == "open":
        return "Under this campaign’s ruling, nobody rolls."
    return ""
