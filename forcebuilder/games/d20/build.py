"""A Force d20 character, as its file stores it."""

from typing import Annotated

from pydantic import AfterValidator, Field

from forcebuilder.core.character import Character
from forcebuilder.core.stored import ById, Id, Line, Many, Number, Stored, Text
from forcebuilder.core.text import slug


def _approval(text: str) -> str:
    return ":".join(slug(part) for part in text.split(":"))


class FeatPick(Stored):
    id: Id = ""
    power: Id = ""
    skill: Id = ""
    weapon: Id = ""
    variant: Id = ""


class Level(Stored):
    class_: Id = Field(default="", alias="class")
    ability: Id = ""
    skills: ById[Number] = Field(default={})
    talent: Id = ""
    feat: FeatPick | None = None
    gm: Many[Annotated[Line, AfterValidator(_approval)]] = ()
    """What the player says the GM granted at this level."""
    story: Line = ""


class Build(Stored):
    species: Id = ""
    abilities: ById[Number] = Field(default={})
    attachments: Many[Line] = ()
    levels: Many[Level] = ()
    gear: ById[Number] = Field(default={})
    other_gear: Text = ""
    training: ById[Number] = Field(default={})
    """Typed in place of the house progressions when house content is off."""


class D20Character(Character):
    build: Build = Field(default_factory=Build)
    planned: Many[Level] = ()
