"""Replays the play log into a tally: every count that play keeps, shown as a track or not.

An event with an `outcome` is settled: replaying adds its `changes` and asks no rule, so nothing
that happens to the build or the rulings can rewrite it. A bare event is judged by the game's
Referee, against the present build.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Self, TypeVar

from pydantic import Field, ValidationError, model_validator

from forcebuilder.core.address import Address, RefusalError
from forcebuilder.core.character import Event
from forcebuilder.core.problem import Findings, warning
from forcebuilder.core.profile import PROFILE
from forcebuilder.core.stored import ById, Id, Line, Number
from forcebuilder.core.text import count

ADJUST, DONE = "adjust", "done"
Tally = dict[str, int]
Limits = Mapping[str, tuple[int, int | None]]


class Logged(Event):
    """The base of a game's event model. Give every key that you add a default."""

    reason: Line = ""
    outcome: Id = ""
    changes: ById[Number] = Field(default={})

    @model_validator(mode="wrap")
    @classmethod
    def _keep_what_is_garbled(cls, data: Any, validate: Callable[[Any], Self]) -> Self:
        """One mistyped value must not cost the whole file: it is kept aside, as it was typed."""
        try:
            return validate(data)
        except ValidationError as faults:
            if not isinstance(data, dict):
                raise
            bad = {fault["loc"][0] for fault in faults.errors() if fault["loc"]}
            aside = {key: value for key, value in data.items() if key.strip().lower() in bad}
            event = validate({key: value for key, value in data.items() if key not in aside})
            event.__pydantic_extra__ = {**(event.__pydantic_extra__ or {}), **aside}
            return event

    @property
    def garbled(self) -> str:
        """The first of our keys whose value could not be read."""
        extra, ours = self.__pydantic_extra__, self.__dict__
        return next((key for key in extra if key.strip().lower() in ours), "") if extra else ""


E = TypeVar("E", bound=Logged)


class Result(NamedTuple):
    outcome: str
    """An id of the game's choosing, stored with the event. Never empty."""
    changes: Mapping[str, int]
    """What it adds to each count of the tally."""
    keys: Mapping[str, object] = MappingProxyType({})
    """More to store with the event, for its log line to stay true: a bonus, a difficulty."""

    @property
    def stored(self) -> dict[str, object]:
        changes = {key: by for key, by in self.changes.items() if by}
        return {**self.keys, "outcome": self.outcome, "changes": changes}


class Log(NamedTuple):
    """A replayed log. It is shared between evaluations, so never change it."""

    tally: Tally
    judged: dict[int, Result]
    """What each bare event came to, by position."""
    unread: dict[int, str]
    """Why each skipped event was skipped, by position."""
    outcomes: frozenset[str]
    """Every outcome that occurred, for warnings."""

    @classmethod
    def empty(cls) -> Log:
        return cls({}, {}, {}, frozenset())


class _Checkpoint(NamedTuple):
    events: Sequence[Logged]
    basis: Hashable
    build: Hashable
    """None if no rule was asked."""
    log: Log


_checkpoints: deque[_Checkpoint] = deque(maxlen=48)
_UNDO_REACH = 40


class Referee(Generic[E]):
    """A game's rules of play for one build. Every evaluation makes one, so keep that cheap."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        """The least and the most of each count. Other keys of the tally are unbounded."""

    def start(self) -> Tally:
        return dict.fromkeys(self.limits, 0)

    def basis(self) -> Hashable:
        """All that `start` and `post` read. When it changes, the whole log is added up again."""
        return tuple(self.limits.items())

    def build(self) -> Hashable:
        """All else that `judge` reads, such as rules and bonuses. Asked only for bare events."""
        return ()

    def judge(self, tally: Tally, event: E) -> Result:
        """What a bare event does if it comes next. Raises RefusalError if it is impossible.

        Override it for the game's own events, and leave the rest to this.
        """
        if event.event != ADJUST:
            raise RefusalError(f"This game has no event “{event.event}”.")
        if event.track not in self.limits:
            raise RefusalError(f"This game has no track “{event.track}”.")
        return Result(DONE, {event.track: self.room(tally, event.track, event.by)})

    def room(self, tally: Tally, key: str, by: int) -> int:
        """As much of a change as the count can take."""
        if key not in self.limits:
            return by
        (least, most), now = self.limits[key], tally.get(key, 0)
        wanted = max(now + by, least)
        return (wanted if most is None else min(wanted, most)) - now

    def post(self, tally: Tally, event: E, outcome: str, changes: Mapping[str, int]) -> None:
        """Enter a result in the tally. Override it to keep counts that no event stores."""
        for key, by in changes.items():
            tally[key] = tally.get(key, 0) + self.room(tally, key, by)

    def fate(self, tally: Tally) -> str:
        """How the character's story ends at this tally, as in "Anchor will …"; usually nothing.

        The player is asked before an event that changes it.
        """
        return ""

    def replay(self, events: Sequence[E], findings: Findings, address: Address = PROFILE) -> Log:
        """Goes on from the longest beginning of the log that was replayed lately."""
        basis = type(self).__qualname__, self.basis()
        last = self._resume(events, basis)
        log, done = last.log, len(last.events)
        # Stopping a little short as well gives undo a place to go on from.
        for stop in (len(events) - _UNDO_REACH, len(events)):
            if stop > done:
                log, done = self._advance(log, events[:stop], done), stop
                build = self.build() if log.judged or log.unread else None
                _checkpoints.append(_Checkpoint(events[:stop], basis, build, log))
        if log.unread:
            position, why = next(iter(log.unread.items()))
            message = (
                f"The play log has {count(len(log.unread), 'event')} that this version keeps but "
                f"skips. Event {position + 1}: {why}"
            )
            findings.add(address, warning("play-unread", message))
        return log

    def _resume(self, events: Sequence[E], basis: Hashable) -> _Checkpoint:
        build: Hashable = None
        # A copy, since work in the background replays logs too.
        for each in sorted(_checkpoints.copy(), key=lambda each: -len(each.events)):
            length = len(each.events)
            if length > len(events) or each.events[-1] is not events[length - 1]:
                continue
            if each.build is not None and build is None:
                build = self.build()
            alike = each.basis == basis and each.build in (None, build)
            if alike and (each.events is events or each.events == events[:length]):
                return each
        return _Checkpoint((), basis, None, Log.empty()._replace(tally=self.start()))

    def _advance(self, log: Log, events: Sequence[E], start: int) -> Log:
        tally, judged, unread = dict(log.tally), dict(log.judged), dict(log.unread)
        outcomes = set(log.outcomes)
        for position, event in enumerate(events[start:], start):
            outcome: str = event.outcome
            changes: Mapping[str, int] = event.changes
            try:
                if event.__pydantic_extra__ and event.garbled:
                    raise RefusalError(f"Its “{event.garbled}” cannot be read.")
                if not outcome:
                    outcome, changes, _ = judged[position] = self.judge(tally, event)
            except RefusalError as refusal:
                unread[position] = str(refusal)
            else:
                self.post(tally, event, outcome, changes)
                outcomes.add(outcome)
        return Log(tally, judged, unread, frozenset(outcomes))
