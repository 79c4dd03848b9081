"""The GM's printables. Each is made from a handout or from evaluations, never from a secret."""

from collections.abc import Iterable, Sequence

from forcebuilder import games
from forcebuilder.campaign import decisions, picks
from forcebuilder.campaign.campaign import Handout
from forcebuilder.campaign.house_rules import sections
from forcebuilder.campaign.oversight import WAIVED
from forcebuilder.campaign.party import Checked, track_figure, tracks
from forcebuilder.core.overview import Row, Tile
from forcebuilder.core.text import count, dotted
from forcebuilder.export.typeset import Printable

_MOST_ROWS = 12
Part = dict[str, object]


def _part(title: str, widths: Sequence[int], rows: Iterable[Sequence[str]]) -> Part:
    return {"title": title, "widths": widths, "rows": list(rows)}


def _page(paper: str, title: str, kind: str, subtitle: str, parts: list[Part]) -> Printable:
    data = {"paper": paper, "title": title, "kind": kind, "subtitle": subtitle, "parts": parts}
    return Printable("desk", data)


def house_rules(handout: Handout, paper: str) -> Printable:
    game = games.load(handout.game)
    parts = []
    for title, rows in sections(game, handout):
        widths = (2, 3, 4) if any(why for _, _, why in rows) else (2, 7)
        parts.append(_part(title, widths, (row[: len(widths)] for row in rows)))
    return _page(paper, handout.title, "House rules", game.name, parts)


def player_report(campaign: str, member: Checked, paper: str) -> Printable:
    evaluation = member.evaluation
    verdict = [(evaluation.verdict.label, member.standing)]
    problems = [
        (picks.place(evaluation, address), flag.message)
        for address, flag in evaluation.problems
        if flag.brief != WAIVED
    ]
    decided = [(record.title, record.detail) for record in decisions.records(evaluation)]
    parts = [
        _part("Verdict", (2, 7), verdict),
        _part("To look at", (2, 7), problems),
        _part("Changed since approval", (2, 7), ((c.place, c.text) for c in member.changes)),
        _part("The GM’s decisions", (1, 1), decided),
    ]
    subtitle = dotted(evaluation.overview.subtitle, evaluation.character.player, campaign)
    return _page(paper, member.name, "GM’s report", subtitle, parts)


def _at_a_glance(member: Checked) -> Part:
    evaluation = member.evaluation
    items = evaluation.overview.items
    rows = [(item.title, item.figure) for item in items if isinstance(item, Row) and item.figure]
    return {
        "name": member.name,
        "about": dotted(evaluation.overview.subtitle, evaluation.character.player),
        "standing": dotted(evaluation.verdict.label, member.standing),
        "tiles": [(item.label, item.value.text) for item in items if isinstance(item, Tile)],
        "tracks": [(name, track_figure(track)) for name, track in tracks(evaluation)],
        "rows": rows[:_MOST_ROWS],
    }


def party_summary(handout: Handout, party: list[Checked], paper: str) -> Printable:
    waiting = (
        (member.name, request.name, request.message)
        for member in party
        for request in decisions.requests(member.evaluation)
    )
    parts: list[Part] = [
        {"members": [_at_a_glance(member) for member in party]},
        _part("Waiting on the GM", (3, 5, 15), waiting),
    ]
    subtitle = dotted(games.GAMES[handout.game].name, count(len(party), "character"))
    return _page(paper, handout.title, "Party summary", subtitle, parts)
