"""Replays the play log into Dark Side Points."""

from forcebuilder.core.problem import Findings, warning
from forcebuilder.core.profile import PROFILE
from forcebuilder.core.text import count
from forcebuilder.games.hero import dark_side
from forcebuilder.games.hero.arithmetic import BEST_ROLL, WORST_ROLL, succeeds
from forcebuilder.games.hero.build import HeroEvent
from forcebuilder.games.hero.ledger import Ledger


def _change(ledger: Ledger, event: HeroEvent) -> int | None:
    """The Dark Side Points that an event adds, or None if it cannot be read."""
    if event.event == "adjust":
        return event.by if event.track == dark_side.TRACK else None
    if event.total is None or not BEST_ROLL <= event.total <= WORST_ROLL:
        return None
    if event.event == "force-roll":
        return int(event.total in (BEST_ROLL, WORST_ROLL))
    if event.event != "purify" or ledger.force is None:
        return None
    if dark_side.fallen(ledger):
        return 0
    return -1 if succeeds(event.total, dark_side.purifying_roll(ledger, ledger.force).amount) else 1


def settle(ledger: Ledger, events: tuple[HeroEvent, ...], findings: Findings) -> None:
    unread = 0
    for event in events:
        change = _change(ledger, event)
        unread += change is None
        ledger.dark_points = max(ledger.dark_points + (change or 0), 0)
    if unread:
        message = (
            f"Skipped, but kept: {count(unread, 'event')} in the play log. A roll needs a total "
            f"from {BEST_ROLL} to {WORST_ROLL}, and purifying needs The Force skill."
        )
        findings.add(PROFILE, warning("play-unread", message))
