"""The schema of the HERO System's packs."""

from typing import Annotated, Literal

from pydantic import Field

from forcebuilder.core import pack
from forcebuilder.core.pack import Data, Entry

Side = Literal["advantages", "limitations"]
SIDES: tuple[Side, Side] = ("advantages", "limitations")


class Tier(Entry):
    total: int
    complications: int
    cap: int
    """The most from one complication."""
    usual: bool = False


class Priced(Entry):
    """Costs `cost` points for each block of `per`."""

    cost: int
    per: Annotated[int, Field(gt=0)] = 1


class Characteristic(Priced):
    short: str
    group: str
    base: int
    maximum: int
    least: int = 1
    unit: str = ""
    rolled: bool = False


class Grade(Data):
    name: str
    cost: int
    roll: int | Literal["characteristic"] | None = None
    fixed: bool = False
    """No +1 can be bought on it."""


class Extra(Data):
    name: str
    cost: int
    once: bool = False


class Pricing(Entry):
    """How a family of skills is bought."""

    grades: dict[str, Grade]
    usual: str
    level_cost: int = 0
    per_level: bool = False
    """Each +1 costs the grade's price again."""
    extras: dict[str, Extra] = Field(default={})


class Skill(Entry):
    pricing: str
    group: str
    characteristic: str = ""
    any_characteristic: bool = False
    asks: str = ""
    """Examples of its subject, for a skill that is bought once for each."""
    everyman: bool = False
    enhancer: str = ""
    """The skill that takes 1 off its price."""


class Scaled(Priced):
    """An effect or an adder. With no `unit` it is all or nothing."""

    unit: str = ""
    """What its amount counts."""
    shown: str = ""
    """How an amount reads, with $ for the number."""
    usual: int = 1

    def label(self, amount: int) -> str:
        return f"{self.name} {self.shown.replace('$', str(amount))}" if self.unit else self.name


class Effect(Scaled):
    costs_end: bool = True
    reserve: bool = False


class Adder(Scaled):
    effects: tuple[str, ...]
    apart: bool = False
    """Costed and rounded on its own, as a reserve's recovery is."""


class Modifier(Entry):
    value: Annotated[float, Field(multiple_of=0.25)]
    effects: tuple[str, ...] = ()
    """The only effects that can take it, if it is not for all."""
    family: str = ""
    """A power takes only one of a family."""
    on: str = ""
    """The adder, costed apart, that it modifies in place of the rest."""
    end: Literal["half", "zero", "costs"] | None = None
    end_times: int = 1
    roll_per: int = 0
    """It calls for a Force roll, at −1 for each this many Active Points."""
    dark_points: int = 0


class Printed(Data):
    real: int
    end: int = 0


class Power(Entry):
    family: str
    tier: int
    effect: str
    amount: int = 1
    range: int = 0
    adders: dict[str, int] = Field(default={})
    advantages: tuple[str, ...] = ()
    limitations: tuple[str, ...] = ()
    printed: Printed | None = None
    erratum: str = ""


class Degree(Data):
    name: str
    points: int


class Group(Data):
    name: str
    degrees: dict[str, Degree]
    optional: bool = False


class Complication(Entry):
    asks: str
    groups: dict[str, Group] = Field(default={})


class Threshold(Entry):
    points: int
    falls: bool = False


class Item(Entry):
    group: str
    figure: str = ""


class Content(pack.Content):
    tiers: dict[str, Tier] = Field(default={})
    characteristics: dict[str, Characteristic] = Field(default={})
    pricings: dict[str, Pricing] = Field(default={})
    skills: dict[str, Skill] = Field(default={})
    effects: dict[str, Effect] = Field(default={})
    adders: dict[str, Adder] = Field(default={})
    advantages: dict[str, Modifier] = Field(default={})
    limitations: dict[str, Modifier] = Field(default={})
    powers: dict[str, Power] = Field(default={})
    complications: dict[str, Complication] = Field(default={})
    thresholds: dict[str, Threshold] = Field(default={})
    items: dict[str, Item] = Field(default={})

    def modifiers(self, side: Side) -> dict[str, Modifier]:
        return self.advantages if side == "advantages" else self.limitations
