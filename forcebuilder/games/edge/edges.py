"""Edges and their prerequisites."""

from collections.abc import Iterator, Mapping

from forcebuilder.core.address import Address
from forcebuilder.core.problem import Findings, Flag, error, todo
from forcebuilder.core.text import listed
from forcebuilder.core.value import Part
from forcebuilder.games.edge.content import Advance, Content, Edge
from forcebuilder.games.edge.raises import force_locked
from forcebuilder.games.edge.standing import Standing

ALWAYS_ON = "always on"


def _ranks_text(content: Content, ranks: Mapping[str, int], word: str) -> str:
    return listed((f"{content.short(key)} {rank}" for key, rank in ranks.items()), word)


def needs_text(content: Content, edge: Edge) -> str:
    return ", and ".join(_ranks_text(content, need, "or") for need in edge.needs)


def edge_flags(standing: Standing, key: str, option: Advance | None) -> Iterator[Flag]:
    """`option` is the milestone's; without one this is the first edge, which needs no skills."""
    content = standing.content
    edge = content.edges.get(key)
    if edge is None:
        yield standing.rules.unknown("edges", "edge", key)
        return
    if option and not option.edge:
        message = f"The option “{option.name}” gives no edge, so {edge.name} is not gained."
        yield error("edge-slot", message, "this option gives no edge")
    if key in standing.edges:
        yield error("edge-repeated", f"{edge.name} is already taken.", "already taken")
    if edge.force and not standing.sensitive:
        yield force_locked(edge.name)
    unmet = [
        need for need in edge.needs if all(standing.rank(s) < rank for s, rank in need.items())
    ]
    if option and unmet:
        needs = listed(_ranks_text(content, need, "or") for need in unmet)
        has = _ranks_text(content, {s: standing.rank(s) for need in unmet for s in need}, "and")
        message = f"{edge.name} needs {needs}; so far you have {has}."
        yield error("edge-prerequisite", message, f"needs {needs}")


def settle_edge(
    standing: Standing, address: Address, key: str, option: Advance | None, findings: Findings
) -> None:
    if not key:
        if option is None or option.edge:
            findings.add(address, todo("edge-open", "Choose an edge."))
    elif findings.admit(address, edge_flags(standing, key, option)):
        edge = standing.edges[key] = standing.content.edges[key]
        for raised, by in edge.bonuses.items():
            standing.add(raised, Part(edge.name, by, edge.origin))
