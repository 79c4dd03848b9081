"""The schema of the packs of both D6 games."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from forcebuilder.core import pack
from forcebuilder.core.pack import Data, Entry
from forcebuilder.core.text import listed
from forcebuilder.games.d6 import dice


def _pips(text: object) -> int:
    pips = dice.read(str(text))
    if pips is None:
        raise ValueError(dice.unreadable(str(text)))
    return pips


Pips = Annotated[int, BeforeValidator(_pips)]
Side = Literal["light", "dark"]


class Figure(Entry):
    value: int


class Difficulty(Entry):
    number: int
    """The number that chances are worked out against."""
    band: str


class Species(Entry):
    budget: Pips
    ranges: dict[str, tuple[Pips, Pips]]
    move: tuple[int, int]
    bonuses: dict[str, Pips] = Field(default={})
    gifted: tuple[str, ...] = ()
    """Skills in which a starting die counts twice."""
    primitive: bool = False
    """Starts with no dice in vehicle, starship or repair skills."""


class Need(Data):
    """Met by holding `count` of these skills, each at its code or better."""

    skills: dict[str, Pips]
    count: int = 1
    text: str = ""
    """For a list too long to spell out."""


class Skill(Entry):
    attribute: str = ""
    kind: Literal["ordinary", "advanced", "force"] = "ordinary"
    needs: tuple[Need, ...] = ()
    species: str = ""
    """The one species that has it."""
    machine: bool = False
    """A vehicle, starship or repair skill."""
    common: bool = False
    """Printed on the sheet even when it has not been raised."""

    @cached_property
    def guarded(self) -> bool:
        """Not everyone may learn it."""
        return bool(self.kind == "force" or self.species or self.needs)


class Power(Entry):
    skills: tuple[str, ...] = ()
    difficulty: str = "Set by the GM"
    requires: tuple[str, ...] = ()
    kept_up: bool = False
    dark: bool = False
    fallen: bool | None = None
    """True if only the fallen can use it, false if they cannot."""


class PowerSkills(Entry):
    """The skills of a power whose source names none. Its id is the power's."""

    skills: tuple[str, ...]


class Tag(Entry):
    """The Balance Rating that a power needs. Its id is the power's."""

    side: Side
    rating: int


class Template(Entry):
    species: str
    force_sensitive: bool = False
    attributes: dict[str, Pips]
    skills: dict[str, Pips]
    powers: tuple[str, ...] = ()
    career_skills: tuple[str, ...]
    gear: str


class Track(Entry):
    least: int = 0
    most: int | None = None


class Wound(Entry):
    level: int
    margin: str = ""
    """How far the damage beats the resisting roll; empty if no single hit causes it."""
    worsens: dict[str, str] = Field(default={})
    """By the hit taken in this state, the state that follows where it is worse than both."""


class Spending(Entry):
    """A way in which the GM may judge a Force Point to have been spent."""

    returns: int = 0
    evil: bool = False


class Benefit(Entry):
    """The skills to which one side adds its rating."""

    side: Side
    skills: tuple[str, ...]


class Act(Entry):
    side: Side
    tier: int


class Content(pack.Content):
    numbers: dict[str, Figure] = Field(default={})
    difficulties: dict[str, Difficulty] = Field(default={})
    attributes: dict[str, Entry] = Field(default={})
    species: dict[str, Species] = Field(default={})
    skills: dict[str, Skill] = Field(default={})
    powers: dict[str, Power] = Field(default={})
    power_skills: dict[str, PowerSkills] = Field(default={})
    tags: dict[str, Tag] = Field(default={})
    templates: dict[str, Template] = Field(default={})
    tracks: dict[str, Track] = Field(default={})
    wounds: dict[str, Wound] = Field(default={})
    spendings: dict[str, Spending] = Field(default={})
    benefits: dict[str, Benefit] = Field(default={})
    acts: dict[str, Act] = Field(default={})
    reminders: dict[str, Entry] = Field(default={})
    """Rules that are printed on the sheet."""

    def number(self, key: str) -> int:
        return self.numbers[key].value

    @cached_property
    def force_skills(self) -> dict[str, Skill]:
        return {key: skill for key, skill in self.skills.items() if skill.kind == "force"}

    @cached_property
    def aided_by(self) -> dict[str, list[Skill]]:
        """For each skill, the advanced skills that need it."""
        found: dict[str, list[Skill]] = {}
        for skill in self.skills.values():
            for key in {key for need in skill.needs for key in need.skills}:
                found.setdefault(key, []).append(skill)
        return found

    @cached_property
    def needs_in_words(self) -> dict[str, list[str]]:
        """By advanced skill, one phrase for each of its needs."""
        return {
            k: [*map(self._need_text, skill.needs)]
            for k, skill in self.skills.items()
            if skill.needs
        }

    def _need_text(self, need: Need) -> str:
        if need.text:
            return need.text
        skills = [f"{self.skills[key].name} {dice.code(pips)}" for key, pips in need.skills.items()]
        return listed(skills, "or") if need.count == 1 else f"{need.count} of {listed(skills)}"

    def skills_of(self, power: Power) -> tuple[str, ...]:
        given = self.power_skills.get(power.id)
        return given.skills if given else power.skills

    def wound(self, level: int) -> Wound:
        return next(wound for wound in self.wounds.values() if wound.level == level)
