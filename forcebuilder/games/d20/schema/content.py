"""What Force d20's packs hold."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Self

from pydantic import Field

from forcebuilder.core.content import pack
from forcebuilder.core.content.budgets import BudgetFigures
from forcebuilder.core.content.origin import Origin
from forcebuilder.core.content.pack import Entry, EntryKind
from forcebuilder.core.content.traits import Trait
from forcebuilder.core.text import slug
from forcebuilder.games.d20.schema.budgets import BUDGETS, SCHEDULES
from forcebuilder.games.d20.schema.classes import (
    CharacterClass,
    ClassChoice,
    ClassLevel,
    ClassTable,
    Gift,
    Grant,
    Progression,
    Schedule,
)
from forcebuilder.games.d20.schema.conditions import Condition
from forcebuilder.games.d20.schema.field_types import (
    BONUS_VALUES,
    REQUIRED_VALUES,
    TARGET_BONUS_NAMES,
)
from forcebuilder.games.d20.schema.force import Approval, DarkTrack, Duration, Power, PowerEffect
from forcebuilder.games.d20.schema.gear import Item, WeaponGroup
from forcebuilder.games.d20.schema.skills import DerivedStatistic, Skill
from forcebuilder.games.d20.schema.traits import ClassFeature, Feat, Species, Talent

TARGET_KINDS = {"power": "powers", "skill": "skills", "weapon": "weapon_groups"}
"""The kind of content that holds each kind of thing that a feat can be taken for."""


class Content(pack.Content):
    """Every kind of entry, each by its id."""

    games = ("d20",)
    ranked_powers = True
    bonus_values = BONUS_VALUES
    required_values = REQUIRED_VALUES
    target_values = TARGET_BONUS_NAMES
    editable = (
        EntryKind("classes", "Classes", "class", ("progressions", "tables"), bannable=True),
        EntryKind("features", "Class features", "feature"),
        EntryKind("powers", "Powers", "power", ("effects",), bannable=True),
        EntryKind("feats", "Feats", "feat", bannable=True),
        EntryKind("talents", "Talents", "talent", bannable=True),
        EntryKind("species", "Species", "species", bannable=True),
        EntryKind("skills", "Skills", "skill", for_all=True),
        EntryKind("items", "Gear", "item", for_all_if="innate", bannable=True),
        EntryKind("numbers", "Budgets", "budget", closed=True),
        EntryKind("schedules", "Schedules", "schedule", closed=True),
    )
    budgets = BUDGETS

    numbers: dict[str, pack.Constant] = Field(default={})
    schedules: dict[str, Schedule] = Field(default={})
    abilities: dict[str, Entry] = Field(default={})
    statistics: dict[str, DerivedStatistic] = Field(default={})
    skills: dict[str, Skill] = Field(default={})
    weapon_groups: dict[str, WeaponGroup] = Field(default={})
    species: dict[str, Species] = Field(default={})
    classes: dict[str, CharacterClass] = Field(default={})
    progressions: dict[str, Progression] = Field(default={})
    grants: dict[str, Grant] = Field(default={})
    tables: dict[str, ClassTable] = Field(default={})
    features: dict[str, ClassFeature] = Field(default={})
    feats: dict[str, Feat] = Field(default={})
    talents: dict[str, Talent] = Field(default={})
    powers: dict[str, Power] = Field(default={})
    effects: dict[str, PowerEffect] = Field(default={})
    durations: dict[str, Duration] = Field(default={})
    items: dict[str, Item] = Field(default={})
    approvals: dict[str, Approval] = Field(default={})
    tracks: dict[str, DarkTrack] = Field(default={})
    conditions: dict[str, Condition] = Field(default={})
    failures: dict[str, Entry] = Field(default={})

    def number(self, key: str) -> int:
        return self.numbers[key].value

    def with_budgets(self, figures: BudgetFigures) -> Self:
        schedules = {
            SCHEDULES[key]: Schedule(id=SCHEDULES[key], origin=Origin.HOMEBREW, levels=levels)
            for key, levels in figures
            if isinstance(levels, tuple)
        }
        numbers = self.numbers | pack.budget_constants(figures)
        return self.model_copy(update={"numbers": numbers, "schedules": self.schedules | schedules})

    def feat_targets(self, feat: Feat) -> Collection[str]:
        """Returns the ids that the feat could be taken for. A feat with no target has only ""."""
        if feat.target in TARGET_KINDS:
            entries: Collection[str] = getattr(self, TARGET_KINDS[feat.target])
            return entries
        return feat.variants or [""]

    def has(self, gift: Gift) -> bool:
        """Returns whether a class's gift is in force, and not banned or switched off."""
        if gift.key not in getattr(self, gift.content_kind):
            return False
        return not gift.target or gift.target in self.feat_targets(self.feats[gift.key])

    def entry_of(self, gift: Gift) -> Trait:
        entry: Trait = getattr(self, gift.content_kind)[gift.key]
        return entry

    def _with_each_target(self, gift: Gift) -> list[Gift]:
        """A feat whose target the table leaves open stands for that feat with each target."""
        if gift.kind != "feat" or gift.target or gift.key not in self.feats:
            return [gift]
        return [gift._replace(target=each) for each in self.feat_targets(self.feats[gift.key])]

    def _own_table(self, table: ClassTable) -> dict[int, ClassLevel]:
        levels: dict[int, ClassLevel] = {}
        for row in table.rows:
            level = levels.setdefault(row.level, ClassLevel([], {}))
            gift = row.gift(table.origin)
            gifts = tuple(self._with_each_target(gift))
            if row.choice:
                key = slug(row.choice)
                choice = level.choices.get(key) or ClassChoice(key, row.choice, ())
                new = [each for each in gifts if each not in choice.gifts]
                level.choices[key] = choice._replace(gifts=(*choice.gifts, *new))
            elif len(gifts) > 1:
                name = self.feats[gift.key].name
                level.choices[gift.key] = ClassChoice(gift.key, name, gifts, outright=True)
            else:
                level.gifts.extend(gifts)
        return levels

    def _granted_table(self, key: str) -> dict[int, ClassLevel]:
        levels: dict[int, ClassLevel] = {}
        for grant in self.grants.values():
            if key in grant.classes:
                levels.setdefault(grant.level, ClassLevel([], {})).gifts.extend(grant.gifts())
        return levels

    @cached_property
    def innate_items(self) -> list[Item]:
        """The items that everyone has, such as bare hands."""
        return [item for item in self.items.values() if item.innate]

    @cached_property
    def class_tables(self) -> dict[str, dict[int, ClassLevel]]:
        """What each class gives, by class level. A class's own table replaces its grants."""
        tables = {}
        for key in self.classes:
            own = self.tables.get(key)
            levels = self._own_table(own) if own else self._granted_table(key)
            tables[key] = dict(sorted(levels.items()))
        return tables

    def class_gifts(self, key: str) -> Iterator[tuple[int, Gift]]:
        """Yields all that a class gives or offers, in order, each with its class level."""
        for number, level in self.class_tables[key].items():
            for gift in level.gifts:
                yield number, gift
            for choice in level.choices.values():
                for gift in choice.gifts:
                    yield number, gift

    @cached_property
    def class_powers(self) -> dict[str, set[str]]:
        """The powers that each class teaches or offers, at whatever level."""
        return {
            key: {gift.key for _, gift in self.class_gifts(key) if gift.kind == "power"}
            for key in self.classes
        }

    @cached_property
    def power_teachers(self) -> dict[str, Talent | Feat]:
        """The talents and feats that teach a power, by ids such as "talent.heavy-lifter"."""
        talents = {f"talent.{key}": each for key, each in self.talents.items() if each.powers}
        return talents | {f"feat.{key}": each for key, each in self.feats.items() if each.powers}

    @cached_property
    def weapon_skills(self) -> dict[str, str]:
        """The id of the skill that each weapon group attacks with."""
        return {skill.weapon: key for key, skill in self.skills.items() if skill.weapon}
