"""Tries a game's outlines in turn, to find the best route along any of them."""

from typing import NamedTuple

from forcebuilder.advice.route_search import PartialRoute, RouteSearch, SearchSettings
from forcebuilder.advice.search import TriedMoves, adviser, pick_approvals, step_count
from forcebuilder.advice.wants import measure
from forcebuilder.core.advice import Want
from forcebuilder.core.game import AnyEvaluation

_MOST_RIVALS = 4
"""The most outlines that are tried only in the hope of needing fewer approvals."""
_PATIENCE = 3
"""After this many outlines that are no better, it pays to ask whether any can be."""


class NoRoute(NamedTuple):
    """The answer of a search that found nothing."""

    reasons: list[str]


def search_route(
    start: AnyEvaluation, settings: SearchSettings, last: int
) -> PartialRoute | NoRoute:
    """Finds the earliest route that ends by step `last`. Fewer approvals break a tie."""
    best: tuple[RouteSearch, PartialRoute] | None = None
    searches: list[RouteSearch] = []
    tried = TriedMoves(settings.budget)
    obstacle = ""
    rivals = 0
    tries_since_best = 0
    earliest_possible = 0
    outlines = adviser(start).planning.outlines(start, settings.wants)
    for outline in sorted(outlines, key=lambda outline: outline.earliest):
        if outline.earliest > last:
            obstacle = outline.obstacle
            break
        if best:
            best_step = best[1].step
            # Goals multiply the outlines, but together they are no earlier than the latest alone.
            if tries_since_best == _PATIENCE and unreachable_alone(start, settings, best_step - 1):
                earliest_possible = best_step
            if max(outline.earliest, earliest_possible) >= best_step:
                rivals += 1
            if rivals > _MOST_RIVALS or earliest_possible > last:
                break
        elif len(searches) == 1 and unreachable_alone(start, settings, last):
            return NoRoute([])
        search = RouteSearch(start, outline, settings, tried)
        searches.append(search)
        route = search.search(last)
        tries_since_best += 1
        if route and (best is None or _is_better(route, best[1])):
            best = search, route
            tries_since_best = 0
            last = _last_step_to_beat(route, start)
            if last < step_count(start):
                break
    if best is None:
        return NoRoute(_reasons(searches, settings, obstacle))
    search, route = best
    return search.trimmed(route)


def unreachable_alone(
    start: AnyEvaluation, settings: SearchSettings, last: int
) -> tuple[Want, NoRoute] | None:
    """Finds one of several goals that is out of reach even alone, which is far quicker to show."""
    if len(settings.wants) < 2:
        return None
    for want in settings.wants:
        found = search_route(start, settings._replace(wants=[want]), last)
        if isinstance(found, NoRoute):
            return want, found
    return None


def _is_better(route: PartialRoute, other: PartialRoute) -> bool:
    return (route.step, route.approval_count) < (other.step, other.approval_count)


def _last_step_to_beat(route: PartialRoute, start: AnyEvaluation) -> int:
    """A route that ends at the same step is better only if it can ask less of the GM."""
    if route.approval_count > len(pick_approvals(start)):
        return route.step
    return route.step - 1


def _reasons(searches: list[RouteSearch], settings: SearchSettings, obstacle: str) -> list[str]:
    """Says why the searches failed, giving each reason once."""
    reasons = []
    if searches and len(settings.wants) == 1:
        reasons.append(_nearest_text(searches, settings.wants[0]))
    reasons += [search.refusal for search in searches]
    reasons.append(obstacle)
    return [reason for reason in dict.fromkeys(reasons) if reason]


def _nearest_text(searches: list[RouteSearch], want: Want) -> str:
    reached = [search.nearest.evaluation for search in searches]
    nearest = min(reached, key=lambda each: want.gap(measure(each, want.key)))
    value = nearest.values.get(want.key)
    return f"The nearest that any route comes is {value.text}." if value else ""
