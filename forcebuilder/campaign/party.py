"""The party at the GM's desk, always worked out afresh under the GM's rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

from forcebuilder import games
from forcebuilder.campaign import decisions
from forcebuilder.campaign.campaign import Campaign, Member
from forcebuilder.campaign.changes import Change, changes
from forcebuilder.campaign.oversight import Overseen, oversee
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.homebrew import Pack, noting_losses
from forcebuilder.core.overview import Row, Tile, Track
from forcebuilder.core.problem import NOT_ALLOWED, Problem, Severity, Verdict
from forcebuilder.core.stored import replace_at
from forcebuilder.core.text import signed

ANOTHER_GAME, OLDER_FILE = "Another game", "Older file"
DESK_PAGE = "forcebuilder-desk-page"
"""The keyword of the desk's own PDFs that hold no character."""
NO_CHARACTER = "No character"
_START = "campaign-start"
_CAUSES = ("unknown-id", NOT_ALLOWED, _START)
_MOST_ROWS = 12


class Checked:
    """One member of the party. Raises ValueError if the stored copy cannot be read."""

    def __init__(self, campaign: Campaign, key: str, member: Member) -> None:
        self.key, self.member = key, member
        self.terms = campaign.handout(key)
        self.evaluation = self._evaluate(campaign, member.latest)
        self._approved = member.approved and self._evaluate(campaign, member.approved)

    def _evaluate(self, campaign: Campaign, data: dict[str, Any]) -> Overseen:
        schema = games.load(campaign.game).character
        filed = {"id": self.key, "game": campaign.game}
        return oversee(schema.model_validate(data | filed), campaign)

    @property
    def name(self) -> str:
        return self.evaluation.character.title

    @cached_property
    def changes(self) -> list[Change]:
        return changes(self._approved, self.evaluation) if self._approved else []

    @property
    def rewritten(self) -> list[Change]:
        return [change for change in self.changes if change.alarming]

    @property
    def added(self) -> list[Change]:
        return [change for change in self.changes if not change.alarming]

    @cached_property
    def follow_ons(self) -> list[Problem]:
        return decisions.follow_ons(self.evaluation)

    @property
    def approved(self) -> bool:
        return bool(self._approved) and not self.changes

    @property
    def standing(self) -> str:
        if not self._approved:
            return "Not approved yet"
        if self.rewritten:
            return "Rewritten since approval"
        return "Changed since approval" if self.changes else "Approved"


class Unreadable(NamedTuple):
    """A file or stored copy that gives no member."""

    key: str
    """The member's id, or else the file's path."""
    file: str
    cause: str
    label: str = Verdict.UNREADABLE.label
    """Something else if the file can be read, but is of no use here."""

    @property
    def damaged(self) -> bool:
        return self.label == Verdict.UNREADABLE.label

    @property
    def word(self) -> str:
        """To follow a number in a tally."""
        return "unreadable" if self.damaged else "not used"


class Roster:
    """Checks members, and does so again only when they or their terms have changed."""

    def __init__(self) -> None:
        self._known: dict[str, Checked] = {}

    def check(self, campaign: Campaign, key: str, member: Member) -> Checked:
        # No verdict depends on these, so typing them checks nobody again.
        campaign = campaign.model_copy(update={"name": "", "notes": ""})
        known = self._known.get(key)
        same = known and all(
            vars(known.member)[k] == vars(member)[k] for k in ("latest", "approved")
        )
        if not (known and same and known.terms == campaign.handout(key)):
            known = self._known[key] = Checked(campaign, key, member)
        elif known.member != member:
            known = self._known[key] = copy(known)
            known.member = member
        return known

    def party(self, campaign: Campaign) -> tuple[list[Checked], list[Unreadable]]:
        checked, damaged = [], []
        for key, member in campaign.party.items():
            try:
                checked.append(self.check(campaign, key, member))
            except ValueError:
                cause = "The campaign’s copy of it is damaged. Add the player’s file again."
                damaged.append(Unreadable(key, member.file or key, cause))
        return checked, damaged


def approve(campaign: Campaign, key: str) -> Campaign:
    return replace_at(campaign, ["party", key, "approved"], campaign.party[key].latest)


def remove(campaign: Campaign, key: str) -> Campaign:
    """Its approvals and secret stay, for the day that it comes back."""
    without = replace_at(campaign, ["party", key], None)
    return replace_at(without, ["removed"], (*campaign.removed, key))


def with_homebrew(campaign: Campaign, party: list[Checked], packs: Sequence[Pack]) -> Campaign:
    """It remembers the names of deleted entries that the party has picked."""
    characters = (member.evaluation.character for member in party)
    return replace_at(campaign, ["homebrew"], noting_losses(characters, campaign.homebrew, packs))


def adopt_homebrew(campaign: Campaign, member: Checked) -> Campaign:
    return replace_at(campaign, ["homebrew"], (*campaign.homebrew, *member.evaluation.own_packs))


def causes_first(problems: Iterable[Problem]) -> list[Problem]:
    """A pick that is banned or gone comes before whatever leaned on it."""
    return sorted(problems, key=lambda p: (p.flag.severity.rank, p.flag.code not in _CAUSES))


def broken_by(party: list[Checked], proposed: Campaign) -> list[tuple[Checked, list[Problem]]]:
    """Who would have a new error, need the GM's word, or fall short of the start."""
    found = []
    for member in party:
        old = Counter(map(_kind, _serious(member.evaluation)))
        after = _serious(oversee(member.evaluation.character, proposed))
        new = Counter(map(_kind, after)) - old
        if problems := causes_first(each for each in after if _kind(each) in new):
            found.append((member, problems))
    return found


def _kind(problem: Problem) -> object:
    return problem.address, problem.flag.code, problem.flag.severity


def _serious(evaluation: AnyEvaluation) -> list[Problem]:
    return [
        each
        for each in evaluation.problems
        if each.flag.severity.rank <= Severity.GM.rank or each.flag.code == _START
    ]


def tiles(evaluation: AnyEvaluation) -> list[tuple[str, str]]:
    return [(i.label, i.value.text) for i in evaluation.overview.items if isinstance(i, Tile)]


def highlights(evaluation: AnyEvaluation) -> list[tuple[str, str]]:
    """The first powers, skills and the like, each with its figure."""
    rows = (item for item in evaluation.overview.items if isinstance(item, Row))
    return [(row.title, row.figure) for row in rows if row.figure][:_MOST_ROWS]


def track_figure(track: Track) -> str:
    if track.least and track.amount:
        end = track.ends[track.amount > 0]
        return f"{end} {abs(track.amount)}" if end else track.caption or signed(track.amount)
    bounded = track.most and not (track.least or track.overflows)
    return f"{track.amount} of {track.most}" if bounded else str(track.amount)


def tracks(evaluation: AnyEvaluation) -> list[tuple[str, Track]]:
    """Each track with its name, for the desk and the party summary."""
    return [(gauge.name, gauge.track) for gauge in games.tabletop(evaluation).gauges()]
