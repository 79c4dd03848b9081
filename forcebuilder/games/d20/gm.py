"""What the GM's desk needs to know about Force d20."""

from collections.abc import Iterator

from forcebuilder.core.address import Address
from forcebuilder.core.problem import Problem, todo
from forcebuilder.games.d20 import access
from forcebuilder.games.d20.career import D20
from forcebuilder.games.d20.replay import LEVEL_CAP

START = "Starting level"
STARTS = range(1, LEVEL_CAP + 1)
REVEAL = access.REVEAL
STANDING = (REVEAL, "councilor-training")
CHANGES_IN_PLAY = ("attachments", "gear", "other_gear", "training")
DARK_TRACKS = {"track.corruption": 1, "track.dark-side": 1}

_SUBJECTS = {
    REVEAL: "Reveal of Force sensitivity",
    access.UNLISTED_POWER: "Unlisted power",
    "benefit": "Benefit",
}
"""For the words whose own names would read as already granted."""


def steps_at(start: int) -> int:
    return start


def start_problems(evaluation: D20, start: int) -> Iterator[Problem]:
    level, start = max(evaluation.state.level, 1), min(start, LEVEL_CAP)
    if level < start:
        message = f"The campaign starts at level {start}, and this is level {level}: level up."
        yield Problem(Address(level, "class"), todo("campaign-start", message))


def word_name(evaluation: D20, word: str) -> str:
    return _SUBJECTS.get(word) or evaluation.rules.name("approvals", word)


def exemption(evaluation: D20) -> str:
    """By what the player picked, even if the campaign bans it."""
    career, build = evaluation.state, evaluation.character.build
    known = career.rules.everything
    species = known.species.get(build.species)
    first = known.classes.get(build.levels[0].class_) if build.levels else None
    if species and species.droid:
        return "Droids never roll."
    if species is None or first is None:
        return "It needs a species and a first class before the roll."
    if first.force:
        return "Starting in a Force class needs no roll."
    if career.rules.rulings["sensitivity"] == "open":
        return "Under this campaign’s ruling, nobody rolls."
    return ""
