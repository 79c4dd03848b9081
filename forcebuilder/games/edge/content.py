"""The schema of Edge D6's packs."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from pydantic import Field

from forcebuilder.core import pack
from forcebuilder.core.pack import Data, Entry
from forcebuilder.core.text import minus, signed

Raised = Literal["attributes", "skills"]


class Constant(Entry):
    value: int


class Term(Data):
    """A figure that follows from an attribute's dice or a skill's rank, rounded down."""

    of: str
    times: int = 1
    per: int = Field(default=1, ge=1)
    least: int = 0


class Attribute(Entry):
    start: int = 1
    force: bool = False
    perks: dict[int, str] = Field(default={})
    """What it gives from so many dice on."""


class Skill(Entry):
    attribute: str


class Statistic(Entry):
    fixed: bool = False
    """Its formula is the base game's, so no typed number replaces it."""


class Formula(Entry):
    base: int
    terms: tuple[Term, ...]


class Advance(Entry):
    """A way to raise attributes or skills: a step of creation, or an option of a milestone."""

    raises: Raised
    count: int
    by: int
    ceiling: int
    edge: bool = False


class Role(Entry):
    bonuses: dict[str, int]
    gear: tuple[str, ...] = ()


class Feature(Entry):
    """Something with an effect in play."""

    partial: bool = False
    """The sources break off before the end of its rule."""
    figures: dict[str, Term] = Field(default={})
    """Phrases in which $n stands for this character's figure."""

    @property
    def rule(self) -> str:
        return self.text + " Only part of this rule is known; ask your GM." * self.partial


class Edge(Feature):
    group: str
    force: bool = False
    needs: tuple[dict[str, int], ...] = ()
    cost: str = ""
    lasting: bool = False
    bonuses: dict[str, int] = Field(default={})
    adds: dict[str, Term] = Field(default={})
    """By statistic, or by "damage.<skill>"."""
    reroll: dict[str, int] = Field(default={})
    """The dice that a Force Point's reroll adds, by attribute."""

    @property
    def rule(self) -> str:
        until = " Lasts until you end it, reach 0 Resolve, or finish the next encounter or rest."
        return super().rule + until * self.lasting


class Ware(Feature):
    price: int | None = None


class Armour(Ware):
    rating: int
    defense: int = 0
    slots: int
    barred: tuple[str, ...] = ()


class Item(Ware):
    group: str
    skill: str = ""
    """What a weapon attacks with."""
    damage: int = 0
    innate: bool = False


class Band(Entry):
    low: int
    high: int

    @property
    def span(self) -> str:
        return f"{self.low}–{self.high}"


class Effect(Entry):
    skill: str
    band: str


class Content(pack.Content):
    numbers: dict[str, Constant] = Field(default={})
    attributes: dict[str, Attribute] = Field(default={})
    skills: dict[str, Skill] = Field(default={})
    statistics: dict[str, Statistic] = Field(default={})
    formulas: dict[str, Formula] = Field(default={})
    creation: dict[str, Advance] = Field(default={})
    minors: dict[str, Advance] = Field(default={})
    majors: dict[str, Advance] = Field(default={})
    roles: dict[str, Role] = Field(default={})
    edges: dict[str, Edge] = Field(default={})
    armours: dict[str, Armour] = Field(default={})
    qualities: dict[str, Ware] = Field(default={})
    items: dict[str, Item] = Field(default={})
    prices: dict[str, Constant] = Field(default={})
    bands: dict[str, Band] = Field(default={})
    effects: dict[str, Effect] = Field(default={})

    def number(self, key: str) -> int:
        return self.numbers[key].value

    @cached_property
    def skills_under(self) -> dict[str, list[Skill]]:
        """By attribute. Skills from several packs come together here."""
        return {
            key: [skill for skill in self.skills.values() if skill.attribute == key]
            for key in self.attributes
        }

    @cached_property
    def ranked(self) -> dict[str, Attribute | Skill]:
        """Everything that has a rank, in the order of the sheet."""
        skills = {skill.id: skill for under in self.skills_under.values() for skill in under}
        return {**self.attributes, **skills}

    def attribute_of(self, key: str) -> Attribute:
        """A skill's attribute, or an attribute itself."""
        return self.attributes[self.skills[key].attribute if key in self.skills else key]

    def short(self, key: str) -> str:
        """An attribute as DEX, a skill by name, an unknown id as it is."""
        if key in self.attributes:
            return key.upper()
        return self.skills[key].name if key in self.skills else key

    def rank_text(self, key: str, rank: int) -> str:
        return dice(rank) if key in self.attributes else signed(rank)

    def raises_text(self, raises: Mapping[str, int]) -> str:
        """As in "MEC +1D, Pilot +2"."""
        return ", ".join(
            f"{self.short(key)}\N{NO-BREAK SPACE}{signed(by)}{'D' * (key in self.attributes)}"
            for key, by in raises.items()
        )


def dice(number: int) -> str:
    return f"{minus(number)}D"
