"""A D6 character, as its file stores it."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from forcebuilder.core.character import LONGEST_LOG, Character, Event
from forcebuilder.core.stored import ById, Id, Line, Many, Number, Stored, Text

CAREER, LIFETIME = POOLS = ("career", "lifetime")
MOVE, SENSITIVITY = "move", "force-sensitivity"

Approval = Annotated[Id, BeforeValidator(lambda text: re.sub(r" ?: ?", ":", str(text)))]


def specialization_key(skill: str, name: str) -> str:
    return f"{skill}:{' '.join(name.casefold().split())}"


class Specialization(Stored):
    skill: Id = ""
    name: Line = ""


class Raise(Stored):
    """One purchase between adventures: a pip of something, a power, or Force sensitivity."""

    skill: Id = ""
    specialization: Line | None = None
    """Its name within `skill`; empty while the player has yet to name it."""
    attribute: Id = ""
    power: Id = ""
    move: bool = False
    force_sensitive: bool = False
    pool: Id = CAREER
    from_lifetime: Number = 0
    """The lifetime points that go toward a raise paid from the career pool."""
    teacher: bool = True
    failed: bool = False
    """The roll against the species' maximum went against an attribute."""

    @property
    def key(self) -> str:
        """The same for every raise of the same thing."""
        if self.power:
            return f"power:{self.power}"
        if self.specialization is not None:
            return specialization_key(self.skill, self.specialization)
        if self.move or self.force_sensitive:
            return MOVE if self.move else SENSITIVITY
        return self.attribute or self.skill


class Adventure(Stored):
    title: Line = ""
    career: Number | None = None
    lifetime: Number | None = None
    long_downtime: bool = False
    raises: Many[Raise] = ()
    gm: Many[Approval] = ()
    """What the player says the GM granted after this adventure."""


class Build(Stored):
    """Die codes stay as they were typed, so that a mistyped one is flagged and not lost."""

    template: Id = ""
    species: Id = ""
    force_sensitive: bool | None = None
    attributes: ById[Line] = Field(default={})
    skills: ById[Line] = Field(default={})
    specializations: Many[Specialization] = ()
    powers: Many[Id] = ()
    career_skills: Many[Id] = ()
    adventures: Many[Adventure] = ()
    profession: Line = ""
    credits: Number = 0
    gear: Text = ""


class D6Event(Event):
    side: Id = ""
    tier: Number = 0
    act: Id = ""
    use: Id = ""
    wound: Id = ""
    outcome: Id = ""
    """Once it is stored, `changes` is what happened, whatever the rules say later."""
    changes: ById[Number] = Field(default={})


class D6Character(Character):
    build: Build = Field(default_factory=Build)
    planned: Many[Adventure] = ()
    play: Annotated[tuple[D6Event, ...], Field(max_length=LONGEST_LOG)] = ()
