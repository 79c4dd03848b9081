"""What a game offers at the table, in terms that one Play page can show for any game.

A game's module `table` has a subclass of Tabletop, named `Table`. The player picks one of its
Actions and fills in its inputs, which gives an Attempt: the chance, and a Move. A Move is an Entry
for the log, or a Roll whose dice lead to the next Move. An Entry is logged at once; its Offers,
such as Push Through or one more die, then replace it.

All of it is pure. The rules themselves are in the game's Referee (see play_log), which judges
what is logged here exactly as it judges a bare event in a file.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import StrEnum
from typing import Any, Generic, NamedTuple

from forcebuilder.core import growth, pack
from forcebuilder.core.address import RefusalError
from forcebuilder.core.calculator import Form
from forcebuilder.core.character import LONGEST_LOG, Character
from forcebuilder.core.choice import Option
from forcebuilder.core.game import Evaluation
from forcebuilder.core.overview import Track
from forcebuilder.core.play_dice import Dice, Thrown
from forcebuilder.core.play_log import ADJUST, E, Log, Referee, Tally
from forcebuilder.core.stored import LARGEST_NUMBER, LONGEST_LINE, replace_at
from forcebuilder.core.text import dotted, signed, unslug
from forcebuilder.core.value import Value


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    MIXED = "mixed"
    BAD = "bad"


class Gauge(NamedTuple):
    """A track, drawn large. Its caption is the present band in a word or two."""

    name: str
    track: Track
    text: str = ""
    """What the band does."""
    tone: Tone = Tone.PLAIN


class Entry(NamedTuple):
    event: Mapping[str, object]
    """The keys of a bare event."""
    offers: tuple[Offer, ...] = ()


class Roll(NamedTuple):
    dice: Dice
    then: Callable[[Thrown], Move]
    label: str = ""
    """Whose dice, or what for, where there are several rolls: "The defender"."""


Move = Entry | Roll


class Offer(NamedTuple):
    """A choice after the roll. Its Entry replaces the first, so it tells the whole roll."""

    label: str
    text: str
    move: Move


class Chart(NamedTuple):
    title: str
    labels: tuple[str, ...]
    """Along the bottom."""
    series: tuple[tuple[str, tuple[float, ...]], ...]
    """One or two, each a name and a chance for every label. The first is the welcome one."""


class Attempt(NamedTuple):
    move: Move
    chance: float | None = None
    summary: str = ""
    """Beside the chance: "d20 + 7 against DC 14: needs 7+"."""
    values: tuple[Value, ...] = ()
    """Shown with their parts."""
    note: str = ""
    table: pack.Table | None = None
    chart: Chart | None = None
    verb: str = "Log it"
    """On the button, if there is no roll."""


Plan = Callable[[Form], Attempt]


class Action(NamedTuple):
    id: str
    name: str
    group: str
    plan: Plan
    """Asks the form for its inputs, as a Calculator does. It may raise RefusalError."""
    text: str = ""
    figure: str = ""
    """Beside it in the list, such as its chance. Every redraw lists all, so keep it cheap."""
    once: tuple[str, ...] = ()
    """Inputs that cost something, and so go back to their defaults after each try."""

    def inputs(self, typed: Mapping[str, str]) -> tuple[list[Option], Attempt | str]:
        """The form for what was typed, and the attempt, or else why there can be none."""
        form = Form(typed)
        attempt: Attempt | str
        try:
            attempt = self.plan(form)
        except RefusalError as refusal:
            attempt = str(refusal)
        return form.inputs, next((o.flag.message for o in form.inputs if o.flag), attempt)

    def attempt(self, **typed: str) -> Attempt:
        _, attempt = self.inputs(typed)
        if isinstance(attempt, str):
            raise RefusalError(attempt)
        return attempt


def simple(key: str, name: str, group: str, text: str, /, **event: object) -> Action:
    """An action with no inputs and no roll."""
    return Action(key, name, group, lambda _: Attempt(Entry(event), verb=name), text)


class Words(NamedTuple):
    """An event as the log tells it."""

    title: str
    outcome: str = ""
    sum: str = ""
    """Such as "7 + 7 = 14 against DC 14"."""
    tone: Tone = Tone.PLAIN
    cost: str = ""
    """Filled in from the event's changes, unless the game has better words."""


class Tabletop(ABC, Generic[E]):
    """One character at the table. Made afresh, from just the evaluation, for every redraw."""

    def __init__(self, evaluation: Evaluation[Any, Any, Any], referee: Referee[E], log: Log):
        self.game, self.referee, self.log = evaluation.game, referee, log
        self.character: Character = evaluation.character
        self.events: tuple[E, ...] = evaluation.character.play

    @abstractmethod
    def gauges(self) -> list[Gauge]:
        """Up to six. Each can be adjusted by hand, by its track's id."""

    @abstractmethod
    def actions(self) -> Iterable[Action]:
        """Those of one group together, the most used first."""

    @abstractmethod
    def names(self) -> Mapping[str, str]:
        """What to call the counts of the tally. A change in any other goes unmentioned."""

    @abstractmethod
    def tell(self, event: E) -> Words:
        """A settled event other than an adjustment. It may come from a file, with any keys."""

    def notices(self) -> list[str]:
        """What else holds at present, each in a short sentence."""
        return []

    def action(self, key: str) -> Action:
        for action in self.actions():
            if action.id == key:
                return action
        raise RefusalError(f"“{key}” is not something that this character can do now.")

    def settle(self, keys: Mapping[str, object]) -> E:
        """A bare event as it would be stored if it came next. Raises RefusalError."""
        bare: E = growth.event(self.game, self.character, keys)
        if bare.garbled:
            limits = f"Numbers go up to {LARGEST_NUMBER:,}, and text to {LONGEST_LINE} characters."
            raise RefusalError(f"The “{bare.garbled}” cannot be logged. {limits}")
        result = self.referee.judge(self.log.tally, bare)
        if any(abs(by) > LARGEST_NUMBER for by in result.changes.values()):
            raise RefusalError(f"One event can move a track by at most {LARGEST_NUMBER:,}.")
        return bare.model_copy(update=result.stored)

    def foresee(self, keys: Mapping[str, object]) -> Attempt:
        """An attempt with no roll, which shows what it will change. Raises RefusalError."""
        words = self.words(self.settle(keys))
        return Attempt(Entry(keys), summary=dotted(words.sum, words.cost) or "No track changes")

    def after(self, event: E) -> Tally:
        tally = dict(self.log.tally)
        self.referee.post(tally, event, event.outcome, event.changes)
        return tally

    def fate(self, keys: Mapping[str, object]) -> str:
        """What to ask the player about before this is logged; usually nothing."""
        fate = self.referee.fate(self.after(self.settle(keys)))
        return "" if fate == self.referee.fate(self.log.tally) else fate

    def meaning(self, fate: str) -> str:
        """What follows from a fate, unless its own words say so."""
        return ""

    def record(self, keys: Mapping[str, object]) -> Character:
        """The character with one more event, settled. Raises RefusalError."""
        if len(self.events) >= LONGEST_LOG:
            raise RefusalError(f"The play log is full at {LONGEST_LOG:,} events.")
        character = self.frozen()
        return replace_at(character, ["play"], (*character.play, self.settle(keys)))

    def adjustment(self, track: str, by: int, reason: str = "") -> dict[str, object]:
        keys = {"event": ADJUST, "track": track, "by": by, "reason": " ".join(reason.split())}
        if not self.settle(keys).changes:
            raise RefusalError(f"{self.names().get(track, track)} would not change.")
        return keys

    def taken_back(self) -> Character:
        """The character without the last event."""
        return replace_at(self.character, ["play"], self.events[:-1])

    def frozen(self) -> Character:
        """The character with its bare events settled as they now stand."""
        if not self.log.judged:
            return self.character
        return replace_at(self.character, ["play"], tuple(map(self._at, range(len(self.events)))))

    def _at(self, position: int) -> E:
        event, result = self.events[position], self.log.judged.get(position)
        if result is None:
            return event
        step = len(growth.taken(self.game, self.character)) if event.step is None else event.step
        return event.model_copy(update={"step": step, **result.stored})

    def line(self, position: int) -> Words:
        if why := self.log.unread.get(position):
            title = unslug(self.events[position].event)
            return Words(title, "Skipped", why, Tone.MIXED)
        return self.words(self._at(position))

    def words(self, event: E) -> Words:
        names = self.names()
        if event.event == ADJUST:
            words = Words(f"{names.get(event.track, event.track)} adjusted")
        else:
            words = Words(unslug(event.event))
            with suppress(LookupError):  # A later version's event or outcome.
                words = self.tell(event)
        moved = (f"{names[key]} {signed(by)}" for key, by in event.changes.items() if key in names)
        return words._replace(
            sum=dotted(words.sum, event.reason), cost=words.cost or dotted(*moved)
        )
