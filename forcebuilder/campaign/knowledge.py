"""What the desk knows about a game. Its `gm` module gives whichever of these apply to it."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from forcebuilder import games
from forcebuilder.core.character import Character
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.problem import Problem
from forcebuilder.core.stored import Stored
from forcebuilder.core.value import Value


class Knowledge(NamedTuple):
    START: str
    """What a campaign's `start` is, in this game."""
    STARTS: range
    start_problems: Callable[[AnyEvaluation, int], Iterable[Problem]]
    DARK_TRACKS: Mapping[str, int]
    """Value ids, each with 1 if it rises toward the dark and −1 if it falls."""
    CHANGES_IN_PLAY: tuple[str, ...]
    """Keys of the build that a player may change freely after approval."""
    GROWS_IN_PLAY: tuple[str, ...] = ()
    """Keys of the build that a player may add to."""
    begin: Callable[[Character, int], Character] = lambda character, _: character
    steps_at: Callable[[int], int] = lambda _: 0
    """How many levels, milestones or adventures a start takes up."""
    word_name: Callable[[AnyEvaluation, str], str] = lambda _, word: word
    LABELS: Mapping[str, str] = {}
    """For keys of the build that do not read well as they are."""
    pick_text: Callable[[AnyEvaluation, Stored], str] = lambda _evaluation, _pick: ""
    """A pick in words, where a list of its keys would not do."""
    track_text: Callable[[str, Value], str] = lambda _, value: value.text
    """A dark track's standing, from its id and value."""
    STANDING: tuple[str, ...] = ()
    """The GM's words that do not lapse when a pick changes."""
    REVEAL: str = ""
    """The word that reveals Force sensitivity, in a game that keeps it secret."""
    exemption: Callable[[AnyEvaluation], str] = lambda _: "This game has no secret roll."
    """Why a character gets no secret roll; empty if it gets one."""


@cache
def about(game_id: str) -> Knowledge:
    given = vars(games.part(game_id, "gm"))
    return Knowledge(**{name: given[name] for name in Knowledge._fields if name in given})
