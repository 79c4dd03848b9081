"""The schema of Force d20's packs."""

from functools import cached_property
from typing import Literal

from pydantic import Field

from forcebuilder.core import pack
from forcebuilder.core.pack import Data, Entry

Reach = Literal["close", "ranged"]


class Trait(Entry):
    """Anything that a character has and that may add to its values."""

    bonuses: dict[str, int] = Field(default={})
    """By value id. In a feat, * stands for the power, skill or weapon that it was taken for."""


class Species(Trait):
    droid: bool = False


class Statistic(Entry):
    """A defence, initiative or Hero Points."""

    ability: str = ""
    start: int = 0


class Skill(Entry):
    ability: str
    trained_only: bool = False
    force: bool = False
    weapon: str = ""
    """The weapon group that it attacks with."""


class WeaponGroup(Entry):
    reach: Reach


class CharacterClass(Entry):
    short: str
    force: bool = False
    charter: bool = False
    track: str = ""
    """Its dark track, if not the usual one."""
    never_falls: bool = False


class Progression(Entry):
    """A class's growth. Its id is the class's."""

    skill_ranks: int
    per_ten_levels: dict[str, int]


class Grant(Entry):
    """A row of a class table."""

    classes: tuple[str, ...]
    level: int
    features: dict[str, int] = Field(default={})
    """Each with its rank, or 0."""
    powers: dict[str, int] = Field(default={})


class Feature(Trait):
    item: str = ""
    ranked: str = ""
    """The label of the value that shows its rank."""
    each_scene: bool = False


class Charter(Data):
    """What the Knights' Charter says about a power."""

    code: str
    forbidden: bool = False
    approvals: tuple[str, ...] = ()
    met_by_class: dict[str, str] = Field(default={})
    """An approval that a level in a class makes needless."""


class Power(Entry):
    short: str = ""
    rolled: bool = True
    routes: dict[str, int] = Field(default={})
    """DCs that take the place of the one from rank."""
    cross_training: Literal["open", "unlisted", "never"] = "unlisted"
    nature: Literal["clean", "neutral", "dark"] = "neutral"
    vulnerable: bool = False
    charter: Charter | None = None

    @property
    def brief(self) -> str:
        return self.short or self.name


class Figure(Data):
    """A number in an effect: from a table by rank (doubling past its end), or linear in rank."""

    by_rank: tuple[int, ...] = ()
    base: int = 0
    per_rank: int = 0
    if_enhanced: int = 0
    per_dc: int = 0
    label: str = ""
    """Set for a figure that is a value in its own right."""


class Effect(Entry):
    """What a power does at a rank. Its id is the power's; texts may hold $rank and $figures."""

    brief: str
    figures: dict[str, Figure] = Field(default={})


class Requirements(Data):
    level: int = 0
    talents: tuple[str, ...] = ()
    powers: dict[str, int] = Field(default={})
    """Powers that a class or talent teaches, each with its least rank."""


class Feat(Trait):
    target: Literal["", "power", "skill", "weapon", "variant"] = ""
    variants: dict[str, str] = Field(default={})
    short: str = ""
    force: bool = False
    times: int = 1
    requires: Requirements = Field(default_factory=Requirements)
    approval: str = ""
    untrained: bool = False
    """Lets every skill be used without ranks."""


class Talent(Trait):
    classes: tuple[str, ...]
    requires: Requirements = Field(default_factory=Requirements)
    powers: dict[str, int] = Field(default={})
    steadies: tuple[str, ...] = ()
    """Powers that no longer leave the character Vulnerable."""


class Item(Entry):
    kind: Literal["weapon", "armour", "gear"]
    weapon: str = ""
    damage: int = 0
    adds_strength: bool = False
    toughness: int = 0
    innate: bool = False
    """Everyone has it, so it is never carried."""


class Approval(Entry):
    phrase: str
    """How a sentence asks for it."""


class Band(Data):
    least: int
    name: str
    text: str = ""


class DarkTrack(Entry):
    point: str
    most: int
    falls_at: int
    bands: tuple[Band, ...]


class Schedule(Entry):
    """The levels at which something is chosen."""

    levels: tuple[int, ...]


class Number(Entry):
    value: int


class Content(pack.Content):
    numbers: dict[str, Number] = Field(default={})
    schedules: dict[str, Schedule] = Field(default={})
    abilities: dict[str, Entry] = Field(default={})
    statistics: dict[str, Statistic] = Field(default={})
    skills: dict[str, Skill] = Field(default={})
    weapon_groups: dict[str, WeaponGroup] = Field(default={})
    species: dict[str, Species] = Field(default={})
    classes: dict[str, CharacterClass] = Field(default={})
    progressions: dict[str, Progression] = Field(default={})
    grants: dict[str, Grant] = Field(default={})
    features: dict[str, Feature] = Field(default={})
    powers: dict[str, Power] = Field(default={})
    effects: dict[str, Effect] = Field(default={})
    feats: dict[str, Feat] = Field(default={})
    talents: dict[str, Talent] = Field(default={})
    items: dict[str, Item] = Field(default={})
    approvals: dict[str, Approval] = Field(default={})
    tracks: dict[str, DarkTrack] = Field(default={})
    failures: dict[str, Entry] = Field(default={})

    def number(self, key: str) -> int:
        return self.numbers[key].value

    @cached_property
    def class_tables(self) -> dict[str, dict[int, list[Grant]]]:
        tables: dict[str, dict[int, list[Grant]]] = {key: {} for key in self.classes}
        for grant in sorted(self.grants.values(), key=lambda grant: grant.level):
            for key in tables.keys() & grant.classes:
                tables[key].setdefault(grant.level, []).append(grant)
        return tables

    @cached_property
    def class_lists(self) -> dict[str, set[str]]:
        """Every power that each class teaches, at whatever level."""
        return {
            key: {power for row in rows.values() for grant in row for power in grant.powers}
            for key, rows in self.class_tables.items()
        }
