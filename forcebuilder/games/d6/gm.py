"""What the GM's desk needs to know about the two D6 games."""

from collections.abc import Iterator

from forcebuilder.core.address import Address
from forcebuilder.core.problem import Problem, error, todo
from forcebuilder.core.stored import Stored, replace_at
from forcebuilder.core.text import count
from forcebuilder.core.value import Value
from forcebuilder.games.d6 import balance, creation, raises
from forcebuilder.games.d6.build import LIFETIME, Adventure, D6Character, Raise
from forcebuilder.games.d6.dossier import D6

START = "Extra career points before play"
STARTS = range(10_001)
CHANGES_IN_PLAY = ("profession", "credits", "gear")
DARK_TRACKS = {"track.dark-side": 1, "track.balance": -1}
LABELS = {
    "career": "Career points",
    "lifetime": "Lifetime points",
    "gear": "Equipment",
    "specializations": "Specialisations",
    "force_sensitive": "Force-sensitive",
}

word_name = raises.approval_name


def track_text(key: str, value: Value) -> str:
    return balance.rating_name(value.amount) if key == "track.balance" else value.text


def _raised(evaluation: D6, pick: Raise) -> str:
    name = evaluation.rules.name
    if pick.power:
        return name("powers", pick.power)
    if pick.move or pick.force_sensitive:
        return "Move" if pick.move else "Force sensitivity"
    base = name("attributes", pick.attribute) if pick.attribute else name("skills", pick.skill)
    return f"{base}: {pick.specialization}" if pick.specialization else base


def pick_text(evaluation: D6, pick: Stored) -> str:
    if not isinstance(pick, Raise):
        return ""
    terms = {
        "paid with lifetime points": pick.pool == LIFETIME,
        f"{count(pick.from_lifetime, 'point')} of it paid from lifetime points": pick.from_lifetime,
        "with no teacher": not pick.teacher,
        "the roll failed": pick.failed,
    }
    said = ", ".join(words for words, holds in terms.items() if holds)
    return _raised(evaluation, pick) + f" ({said})" * bool(said)


def steps_at(start: int) -> int:
    return min(start, 1)


def begin(character: D6Character, start: int) -> D6Character:
    """The points are the award of a first adventure, with time enough to spend them."""
    past = Adventure(title="Before play", career=start, lifetime=0, long_downtime=True)
    return replace_at(character, ["build", "adventures"], (past,) if start else ())


def start_problems(evaluation: D6, start: int) -> Iterator[Problem]:
    adventures = evaluation.character.build.adventures
    if start and not adventures:
        message = f"The campaign gives {start} career points: add them as adventure 1."
        yield Problem(creation.SKILLS, todo("campaign-start", message))
    elif start and (award := adventures[0].career or 0) != start:
        message = f"Adventure 1 awards {award} career points; the campaign starts with {start}."
        flag = (error if award > start else todo)("campaign-start", message)
        yield Problem(Address(1, "award"), flag)
