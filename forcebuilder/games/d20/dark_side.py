"""The dark track, and what a failed check costs."""

from string import Template

from forcebuilder.core.character import Event
from forcebuilder.core.problem import Findings, warning
from forcebuilder.core.profile import PROFILE
from forcebuilder.core.text import count, listed
from forcebuilder.games.d20.career import Career
from forcebuilder.games.d20.content import Band, Content, DarkTrack

_USUAL_TRACK = "dark-side"


def dark_track(career: Career) -> DarkTrack:
    key = next((held.track for held in career.held if held.track), _USUAL_TRACK)
    return career.content.tracks[key]


def _can_fall(career: Career) -> bool:
    """A Knight can be Lost, whatever else they have been."""
    at_home = career.rules.house and any(held.never_falls for held in career.held)
    return dark_track(career).id != _USUAL_TRACK or not at_home


def fallen(career: Career) -> bool:
    return _can_fall(career) and career.dark_points >= dark_track(career).falls_at


def bands(career: Career) -> list[Band]:
    track = dark_track(career)
    return [band for band in track.bands if _can_fall(career) or band.least < track.falls_at]


def present_band(career: Career) -> Band:
    return [band for band in bands(career) if band.least <= career.dark_points][-1]


def settle_play(career: Career, events: tuple[Event, ...], findings: Findings) -> None:
    """Points on either dark track count, so that they carry over on becoming a Knight."""
    most, unread = dark_track(career).most, 0
    for event in events:
        if event.event == "adjust" and event.track in career.content.tracks:
            career.dark_points = min(max(career.dark_points + event.by, 0), most)
        else:
            unread += 1
    if unread:
        message = f"The play log has {count(unread, 'event')} that this version keeps but skips."
        findings.add(PROFILE, warning("play-unread", message))


def failure_table(content: Content, point: str, powers: list[str]) -> list[tuple[str, str]]:
    """The rows under the rulings in force, naming which of `powers` are clean or dark."""

    def named(nature: str) -> str:
        known = (content.powers[key] for key in powers)
        return listed(power.brief for power in known if power.nature == nature) or "you know none"

    words = {"point": point, "clean": named("clean"), "dark": named("dark")}
    return [
        (row.name, Template(row.text).safe_substitute(words)) for row in content.failures.values()
    ]
