"""The party at the GM's desk, always worked out afresh under the GM's rules."""

from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

from forcebuilder import games
from forcebuilder.campaign.campaign import Campaign, Member
from forcebuilder.campaign.changes import Change, changes
from forcebuilder.campaign.oversight import Overseen, oversee
from forcebuilder.core.character import Character
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.overview import Track
from forcebuilder.core.problem import Problem, Severity
from forcebuilder.core.stored import replace_at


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
    def approved(self) -> bool:
        return bool(self._approved) and not self.changes

    @property
    def standing(self) -> str:
        if not self._approved:
            return "Not approved yet"
        return "Changed since approval" if self.changes else "Approved"


class Unreadable(NamedTuple):
    key: str
    """The member's id, or else the file's path."""
    file: str
    cause: str


class Roster:
    """Checks members, and does so again only when they or their terms have changed."""

    def __init__(self) -> None:
        self._known: dict[str, Checked] = {}

    def check(self, campaign: Campaign, key: str, member: Member) -> Checked:
        # No verdict depends on these, so typing them checks nobody again.
        campaign = campaign.model_copy(update={"name": "", "notes": ""})
        known = self._known.get(key)
        if not (known and known.member == member and known.terms == campaign.handout(key)):
            known = self._known[key] = Checked(campaign, key, member)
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


def member_for(campaign: Campaign, character: Character, file: str) -> Member:
    """The character as its newest copy, beside whatever was approved."""
    latest = character.model_dump(mode="json", exclude_defaults=True)
    known = campaign.party.get(character.id) or Member()
    return known.model_copy(update={"file": file, "latest": latest})


def approve(campaign: Campaign, key: str) -> Campaign:
    return replace_at(campaign, ["party", key, "approved"], campaign.party[key].latest)


def adopt_homebrew(campaign: Campaign, member: Checked) -> Campaign:
    return replace_at(campaign, ["homebrew"], (*campaign.homebrew, *member.evaluation.own_packs))


def broken_by(party: list[Checked], proposed: Campaign) -> list[tuple[Checked, list[Problem]]]:
    """Who would have a new error, or newly need the GM's word, under other rules."""
    found = []
    for member in party:
        old = Counter((a, flag.code) for a, flag in _serious(member.evaluation))
        after = _serious(oversee(member.evaluation.character, proposed))
        new = Counter((a, flag.code) for a, flag in after) - old
        if problems := [each for each in after if (each.address, each.flag.code) in new]:
            found.append((member, problems))
    return found


def _serious(evaluation: AnyEvaluation) -> list[Problem]:
    return [each for each in evaluation.problems if each.flag.severity.rank <= Severity.GM.rank]


def track_figure(track: Track) -> str:
    if track.least and track.amount:
        return f"{track.ends[track.amount > 0]} {abs(track.amount)}".strip()
    bounded = track.most and not (track.least or track.overflows)
    return f"{track.amount} of {track.most}" if bounded else str(track.amount)


def tracks(evaluation: AnyEvaluation) -> list[tuple[str, Track]]:
    """Each track with its name, for the desk and the party summary."""
    return [(gauge.name, gauge.track) for gauge in games.tabletop(evaluation).gauges()]
