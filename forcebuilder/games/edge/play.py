"""Replays the play log: Corruption, and the fall."""

from collections.abc import Iterable

from forcebuilder.core.character import Event
from forcebuilder.core.problem import Findings, warning
from forcebuilder.core.profile import PROFILE
from forcebuilder.core.text import count
from forcebuilder.games.edge.standing import Standing

CORRUPTION = "corruption"


def settle_play(standing: Standing, events: Iterable[Event], findings: Findings) -> None:
    fall, permanent = standing.content.number("fall"), standing.rules.rulings["fall"] == "permanent"
    skipped = 0
    for event in events:
        if (event.event, event.track) == ("adjust", CORRUPTION):
            standing.corruption = min(max(standing.corruption + event.by, 0), fall)
            standing.fallen = standing.corruption == fall or (standing.fallen and permanent)
        else:
            skipped += 1
    if skipped:
        message = f"The play log has {count(skipped, 'event')} that this version keeps but skips."
        findings.add(PROFILE, warning("play-unread", message))


def corruption_text(standing: Standing) -> str:
    if standing.fallen:
        return "Fallen to the Dark Side"
    return f"You fall at {standing.content.number('fall')}"
