"""The rows of the desk's lists."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from forcebuilder.campaign import decisions, picks, sensitivity
from forcebuilder.campaign.campaign import Campaign
from forcebuilder.campaign.house_rules import Section
from forcebuilder.campaign.oversight import OWN_HOMEBREW, WAIVED
from forcebuilder.campaign.party import Checked, Unreadable, track_figure, tracks
from forcebuilder.core.overview import Track
from forcebuilder.core.problem import Severity, Verdict
from forcebuilder.core.text import count, dotted
from forcebuilder.models.rows import RowsModel

STATES = {
    Verdict.LEGAL: "done",
    Verdict.INCOMPLETE: "todo",
    Verdict.AWAITING_GM: "gm",
    Verdict.ILLEGAL: "error",
    Verdict.UNREADABLE: "warning",
}


class Act(StrEnum):
    """A button on a row, by its label."""

    GRANT = "Grant…"
    REFUSE = "Refuse…"
    WAIVE = "Waive…"
    WITHDRAW = "Withdraw"
    ADOPT = "Add to the campaign"
    ROLL = "Roll in secret"
    TYPE = "Type a real die…"
    PEEK = "Show"
    HIDE = "Hide"
    REVEAL = "Reveal…"


class Entry(NamedTuple):
    title: str
    detail: str = ""
    state: str = ""
    aside: str = ""
    acts: tuple[Act, ...] = ()
    key: str = ""
    """The member or the piece of content that it is about."""
    subject: Any = None
    heading: bool = False
    chosen: bool = False
    tracks: tuple[tuple[str, Track], ...] = ()


class EntriesModel(RowsModel[Entry]):
    def text(self, row: Entry) -> str:
        figures = (dotted(f"{name} {track_figure(t)}", t.caption) for name, t in row.tracks)
        return dotted(row.title, row.aside, row.detail, *figures)


def under(heading: str, entries: Iterable[Entry]) -> list[Entry]:
    rows = list(entries)
    return [Entry(heading, heading=True), *rows] if rows else []


def party_entries(party: list[Checked], unreadable: list[Unreadable]) -> Iterator[Entry]:
    for member in party:
        verdict = member.evaluation.verdict
        detail = dotted(member.evaluation.character.player, member.standing)
        yield Entry(member.name, detail, STATES[verdict], verdict.label, key=member.key)
    for each in unreadable:
        verdict = Verdict.UNREADABLE
        yield Entry(Path(each.file).name, "", STATES[verdict], verdict.label, key=each.key)


def request_entries(member: Checked, named: bool = False) -> Iterator[Entry]:
    for request in decisions.requests(member.evaluation):
        place = picks.step_name(member.evaluation.game, request.address.step)
        title = dotted(member.name * named, f"{place}: {request.name}")
        detail = request.message + " The player says that you agreed." * request.claimed
        yield Entry(title, detail, "gm", "", (Act.GRANT, Act.REFUSE), member.key, request)


def record_entries(member: Checked, named: bool = False) -> Iterator[Entry]:
    for record in decisions.records(member.evaluation):
        state = "optional" if record.lapsed else "error" if record.outcome == "Refused" else "done"
        title = dotted(member.name * named, record.title)
        yield Entry(title, record.detail, state, "", (Act.WITHDRAW,), member.key, record.decision)


def problem_entries(member: Checked, named: bool = False) -> Iterator[Entry]:
    """Without what waits on the GM or has been waived, which have rows of their own."""
    evaluation = member.evaluation
    waivable = decisions.waivable(evaluation)
    for problem in evaluation.problems:
        address, flag = problem
        if flag.severity is Severity.GM or flag.brief == WAIVED:
            continue
        acts = (Act.WAIVE,) * (problem in waivable) + (Act.ADOPT,) * (flag.code == OWN_HOMEBREW)
        title = dotted(member.name * named, picks.place(evaluation, address))
        text = f"{title}: {flag.message}" if title else flag.message
        yield Entry(text, "", flag.severity, "", acts, member.key, problem)


def member_entries(member: Checked) -> list[Entry]:
    alarming = (Entry(c.sentence, state="warning") for c in member.changes if c.alarming)
    usual = (Entry(c.sentence) for c in member.changes if not c.alarming)
    return [
        *under("Rewritten since you approved it", alarming),
        *under("New since you approved it", usual),
        *under("Waiting on you", request_entries(member)),
        *under("Problems", problem_entries(member)),
        *under("Your decisions", record_entries(member)),
    ]


def queue_entries(party: list[Checked]) -> list[Entry]:
    problems = (entry for member in party for entry in problem_entries(member, True))
    return [
        *under("Waiting on you", (e for member in party for e in request_entries(member, True))),
        *under("Errors that you may waive", (e for e in problems if Act.WAIVE in e.acts)),
        *under("Decided", (e for member in party for e in record_entries(member, True))),
    ]


def secret_entry(campaign: Campaign, member: Checked, peeking: bool) -> Entry:
    """Unless the GM is peeking, it is the same whatever was rolled."""
    evaluation, key = member.evaluation, member.key
    revealed = sensitivity.revealed_at(evaluation)
    aside = f"Revealed at {evaluation.game.growth.noun} {revealed}" if revealed else ""
    if sensitivity.rolled(campaign, key):
        detail = sensitivity.result(campaign, key) if peeking else "Rolled, and hidden."
        acts = (Act.HIDE if peeking else Act.PEEK, *(Act.REVEAL,) * (not revealed))
        return Entry(member.name, detail, "done", aside, acts, key)
    if why := sensitivity.exemption(evaluation):
        return Entry(member.name, why, "optional", aside, key=key)
    return Entry(member.name, "Not rolled yet.", "todo", aside, (Act.ROLL, Act.TYPE), key)


def track_entry(member: Checked) -> Entry:
    evaluation = member.evaluation
    return Entry(member.name, evaluation.overview.subtitle, tracks=tuple(tracks(evaluation)))


def rule_entries(sections: list[Section]) -> list[Entry]:
    return [
        entry
        for title, rows in sections
        for entry in under(title, (Entry(f"{name}: {said}", why) for name, said, why in rows))
    ]


def tally(party: list[Checked], unreadable: list[Unreadable]) -> str:
    legal = sum(member.evaluation.verdict is Verdict.LEGAL for member in party)
    bad = f"{len(unreadable)} unreadable" if unreadable else ""
    return dotted(count(len(party), "character"), f"{legal} legal" * bool(party), bad)
