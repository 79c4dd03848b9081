"""The schema of Force d20's packs."""

import re
from collections.abc import Iterator
from functools import cached_property
from string import Template
from typing import Annotated, Any, Literal

from pydantic import Field

from forcebuilder.core import pack
from forcebuilder.core.pack import (
    ID_PATTERN,
    Amount,
    Count,
    Data,
    Entry,
    Kind,
    Large,
    Name,
    Phrase,
    Positive,
)
from forcebuilder.core.shape import Objection, Ref, ref
from forcebuilder.games.d20.content_types import (
    AIMED,
    ATTACKS,
    FEAT_VALUES,
    GIVEN,
    VALUES,
    ApprovalId,
    ClassId,
    Level,
    PowerId,
    Rank,
    WeaponId,
)

Reach = Literal["close", "ranged"]


class Trait(Entry):
    """Anything that a character has and that may add to its values."""

    bonuses: dict[Annotated[str, Ref("figure", VALUES, ATTACKS, loose=True)], Amount] = Field(
        default={}
    )
    """By value id."""


class Species(Trait):
    droid: bool = False


class Statistic(Entry):
    """A defence, initiative or Hero Points."""

    ability: str = ""
    start: int = 0


class Skill(Entry):
    unique = ("aliases", "weapon")

    ability: Annotated[str, ref("abilities", "ability")]
    trained_only: bool = False
    force: bool = False
    weapon: WeaponId = ""
    """The weapon group that it attacks with."""

    def objections(self, content: "Content", original: Any) -> Iterator[Objection]:
        yield from self.keeps(original, "force")
        if self.weapon != (original.weapon if original else ""):
            yield ("weapon",), "Each weapon group has its one skill, which cannot change."


class WeaponGroup(Entry):
    reach: Reach


class CharacterClass(Entry):
    unique = ("aliases", "short")

    short: pack.NameUnlessGiven
    force: bool = False
    charter: bool = False
    track: Annotated[str, ref("tracks", "dark track")] = ""
    """Its dark track, if not the usual one."""
    never_falls: bool = False


class Progression(Entry):
    """A class's growth. Its id is the class's."""

    skill_ranks: Count
    per_ten_levels: dict[Annotated[str, Ref("figure", VALUES[:1], ATTACKS)], Count] = Field(
        default={}
    )


class Grant(Entry):
    """A row of a class table."""

    classes: tuple[str, ...]
    level: int
    features: dict[str, int] = Field(default={})
    """Each with its rank, or 0."""
    powers: dict[str, int] = Field(default={})


class Row(Data):
    level: Level
    gives: Annotated[str, Ref("feature or power", GIVEN, loose=True)]
    rank: Rank | None = None
    """With none, a feature is unranked and a power is Rank 1."""


class ClassTable(Entry):
    """A class's whole table, in place of any grants that name it. Its id is the class's."""

    rows: tuple[Row, ...] = ()

    def grants(self) -> Iterator[Grant]:
        for row in self.rows:
            kind, _, key = row.gives.partition(".")
            given: dict[str, Any] = {f"{kind}s": {key: row.rank or int(kind == "power")}}
            yield Grant(id=key, origin=self.origin, classes=(self.id,), level=row.level, **given)


class Feature(Trait):
    item: Annotated[str, ref("items", "item", loose=True)] = ""
    ranked: Name = ""
    """The label of the value that shows its rank."""
    each_scene: bool = False

    def objections(self, content: "Content", original: Any) -> Iterator[Objection]:
        if self.ranked and self.id in (*content.statistics, "level", "fallen"):
            yield ("ranked",), f"Another figure already has the id “{self.id}”."


class Charter(Data):
    """What the Knights' Charter says about a power."""

    code: Name = "charter"
    forbidden: bool = False
    approvals: tuple[ApprovalId, ...] = ()
    met_by_class: dict[ApprovalId, ClassId] = Field(default={})
    """An approval that a level in a class makes needless."""


class Power(Entry):
    short: Name = ""
    rolled: bool = True
    routes: dict[Name, Count] = Field(default={})
    """DCs that take the place of the one from rank."""
    cross_training: Literal["open", "unlisted", "never"] = "unlisted"
    nature: Literal["clean", "neutral", "dark"] = "neutral"
    vulnerable: bool = False
    charter: Charter | None = None

    @property
    def brief(self) -> str:
        return self.short or self.name

    def objections(self, content: "Content", original: Any) -> Iterator[Objection]:
        if original and original.routes and not self.routes:
            yield from self.keeps(original, "routes")


class Figure(Data):
    """A number in an effect: from a table by rank (doubling past its end), or linear in rank."""

    by_rank: tuple[Large, ...] = ()
    base: Large = 0
    per_rank: Large = 0
    if_enhanced: Large = 0
    per_dc: Count = 0
    label: Name = ""
    """Set for a figure that is a value in its own right."""


class Effect(Entry):
    """What a power does at a rank. Its id is the power's; texts may hold $rank and $figures."""

    brief: Phrase = ""
    figures: dict[Annotated[Name, Field(pattern=r"^[A-Za-z]\w*$")], Figure] = Field(default={})

    def objections(self, content: "Content", original: Any) -> Iterator[Objection]:
        if not self.text:
            yield ("text",), "Say what the power does."
        for name in self.figures.keys() & {"rank", "dc", "bonus", "needs", "chance"}:
            if name == "rank" or self.figures[name].label:
                yield ("figures", name), f"Every power has its own “{name}”; choose another word."
        for name, figure in original.figures.items() if original else ():
            if figure.label and not (name in self.figures and self.figures[name].label):
                yield ("figures",), f"The game’s rules rely on “{name}” and its label."
        for field in ("text", "brief"):
            for name in Template(getattr(self, field)).get_identifiers():
                if name not in (*self.figures, "rank"):
                    yield (field,), f"There is no figure “{name}” for ${name} to stand for."


class Requirements(Data):
    level: Annotated[int, Field(ge=0, le=10)] = 0
    talents: tuple[Annotated[str, ref("talents", "talent", loose=True)], ...] = ()
    powers: dict[PowerId, Rank] = Field(default={})
    """Powers that a class or talent teaches, each with its least rank."""


class Feat(Trait):
    bonuses: dict[Annotated[str, FEAT_VALUES], Amount] = Field(default={})
    """* stands for the power, skill or weapon that it was taken for."""
    target: Literal["", "power", "skill", "weapon", "variant"] = ""
    variants: dict[str, Name] = Field(default={})
    short: Name = ""
    force: bool = False
    times: Positive = 1
    requires: Requirements = Field(default_factory=Requirements)
    approval: ApprovalId = ""
    untrained: bool = False
    """Lets every skill be used without ranks."""

    def objections(self, content: "Content", original: Any) -> Iterator[Objection]:
        if original and original.force:
            yield from self.keeps(original, "target", "force")
        if (self.target == "variant") != bool(self.variants):
            yield ("variants",), "A feat has a list exactly when it is taken for one of a list."
        for key in self.variants:
            if key != key.lower() or not re.fullmatch(ID_PATTERN, key):
                yield ("variants", key), "Its id can hold only small letters, digits and hyphens."
        for key in self.bonuses.keys() & AIMED.keys():
            if self.target != AIMED[key][0]:
                yield ("bonuses", key), f"The feat has to be taken for a {AIMED[key][0]}."


class Talent(Trait):
    classes: tuple[ClassId, ...] = ()
    requires: Requirements = Field(default_factory=Requirements)
    powers: dict[PowerId, Rank] = Field(default={})
    steadies: tuple[PowerId, ...] = ()
    """Powers that no longer leave the character Vulnerable."""

    def objections(self, content: "Content", original: Any) -> Iterator[Objection]:
        if not self.classes:
            yield ("classes",), "Choose at least one class that can take it."


class Item(Entry):
    unique = ("aliases", "innate")

    kind: Literal["weapon", "armour", "gear"]
    weapon: WeaponId = ""
    damage: Count = 0
    adds_strength: bool = False
    toughness: Count = 0
    innate: bool = False
    """Everyone has it, so it is never carried."""

    def objections(self, content: "Content", original: Any) -> Iterator[Objection]:
        if (self.kind == "weapon") != bool(self.weapon):
            yield ("weapon",), "A weapon needs a weapon group, and nothing else has one."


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

    levels: tuple[Level, ...]

    def objections(self, content: "Content", original: Any) -> Iterator[Objection]:
        if not self.levels:
            yield ("levels",), "Give at least one level."


class Content(pack.Content):
    games = ("d20",)
    editable = (
        Kind("classes", "Classes", "class", ("progressions", "tables")),
        Kind("features", "Class features", "feature"),
        Kind("powers", "Powers", "power", ("effects",)),
        Kind("feats", "Feats", "feat"),
        Kind("talents", "Talents", "talent"),
        Kind("species", "Species", "species"),
        Kind("skills", "Skills", "skill", for_all=True),
        Kind("items", "Gear", "item", for_all_if="innate"),
        Kind("numbers", "Budgets", "budget", closed=True),
        Kind("schedules", "Schedules", "schedule", closed=True),
    )

    numbers: dict[str, pack.Figure] = Field(default={})
    schedules: dict[str, Schedule] = Field(default={})
    abilities: dict[str, Entry] = Field(default={})
    statistics: dict[str, Statistic] = Field(default={})
    skills: dict[str, Skill] = Field(default={})
    weapon_groups: dict[str, WeaponGroup] = Field(default={})
    species: dict[str, Species] = Field(default={})
    classes: dict[str, CharacterClass] = Field(default={})
    progressions: dict[str, Progression] = Field(default={})
    grants: dict[str, Grant] = Field(default={})
    tables: dict[str, ClassTable] = Field(default={})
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
        rows = [(key, g) for g in self.grants.values() for key in {*g.classes} - self.tables.keys()]
        rows += [(key, grant) for key, table in self.tables.items() for grant in table.grants()]
        for key, grant in sorted(rows, key=lambda row: row[1].level):
            if key in tables:
                tables[key].setdefault(grant.level, []).append(grant)
        return tables

    @cached_property
    def class_lists(self) -> dict[str, set[str]]:
        """Every power that each class teaches, at whatever level."""
        return {
            key: {power for row in rows.values() for grant in row for power in grant.powers}
            for key, rows in self.class_tables.items()
        }
