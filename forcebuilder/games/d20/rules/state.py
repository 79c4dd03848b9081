"""What a character has gained, level by level."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from forcebuilder.core.build.adjustments import Given, GivenBonus
from forcebuilder.core.build.inventory import Inventory
from forcebuilder.core.build.owned import HeldItem
from forcebuilder.core.build.rules import Rules
from forcebuilder.core.build.value import Part, Situation, Value
from forcebuilder.core.content.origin import Origin
from forcebuilder.core.game import Evaluation
from forcebuilder.core.play.log import ReplayedLog
from forcebuilder.games.d20.rules.ids import CROSS_TRAINING, FORCE_SENSITIVE
from forcebuilder.games.d20.schema.build import D20Character
from forcebuilder.games.d20.schema.classes import CharacterClass, Gift
from forcebuilder.games.d20.schema.content import Content
from forcebuilder.games.d20.schema.gear import Item
from forcebuilder.games.d20.schema.traits import Feat, Species, Talent


class GrantedRank(NamedTuple):
    """The rank at which a class or a talent gave a feature or a power."""

    rank: int
    source: str
    """The name of what gave it, such as "Knight 3"."""
    origin: Origin


class TakenFeat(NamedTuple):
    """A feat, the id of what it was taken for, and the level at which it was taken."""

    feat: Feat
    target: str
    level: int
    from_class: bool = False
    """Whether it came from a class's table, and so used no slot."""
    reason: str = ""
    """The reason of the adjustment that gave it, if one did."""


class TakenTalent(NamedTuple):
    """A talent, and the level at which it was taken."""

    talent: Talent
    level: int
    from_class: bool = False
    reason: str = ""


class CollectedBonuses(NamedTuple):
    """What a character's traits add to its values, by bonus id, and the abilities that result."""

    parts: dict[str, list[Part]]
    situations: dict[str, tuple[Situation, ...]]
    abilities: dict[str, Value]


@dataclass
class CharacterState:
    """What replaying a build has come to so far. It holds only the picks that took effect.

    A dict with whole numbers for keys is by character level. The others are by id.
    """

    rules: Rules[Content]
    content: Content
    given: Given = field(default_factory=Given)
    adjusted: tuple[GivenBonus, ...] = ()
    """The adjustments to values that count so far."""
    lasting: tuple[GivenBonus, ...] = ()
    """What lasting effects add. Only a copy that play makes has any."""
    level: int = 0
    species: Species | None = None
    abilities: dict[str, int] = field(default_factory=dict)
    """The abilities as they were at creation."""
    raises: dict[int, str] = field(default_factory=dict)
    classes: dict[str, int] = field(default_factory=dict)
    """The number of levels in each class."""
    class_at: dict[int, tuple[CharacterClass, int]] = field(default_factory=dict)
    """The class taken at each level, and the class level that it reached."""
    gained_at: dict[int, list[Gift]] = field(default_factory=dict)
    """What each level's class gave without a choice, if it was new or of a higher rank."""
    class_picks: tuple[str, ...] = ()
    """The ids of the gifts that were picked from the lists in class tables."""
    has_force_class: bool = False
    has_given_power: bool = False
    features: dict[str, GrantedRank] = field(default_factory=dict)
    taught: dict[str, GrantedRank] = field(default_factory=dict)
    """The powers that a class or a talent has taught."""
    cross_trained: dict[str, int] = field(default_factory=dict)
    """The level at which each power was cross-trained."""
    ranks: dict[str, int] = field(default_factory=dict)
    ranks_to_spend: dict[int, int] = field(default_factory=dict)
    """Each level's skill ranks, with those carried forward. A level with no budget is absent."""
    ranks_spent: dict[int, int] = field(default_factory=dict)
    ranks_left: int | None = 0
    """The unspent skill ranks. It is None from the first level that has no budget."""
    talents: tuple[TakenTalent, ...] = ()
    feats: tuple[TakenFeat, ...] = ()
    approvals_at: dict[int, tuple[str, ...]] = field(default_factory=dict)
    charter_level: int = 0
    """The level from which the Knights' Charter applies, or 0 if it does not."""
    charter_checked: frozenset[str] = frozenset()
    """The powers that the Charter has already been applied to."""
    items: dict[str, HeldItem[Item]] = field(default_factory=dict)
    """Each item that the character has to hand, by its id."""
    inventory: Inventory = field(default_factory=Inventory)
    training: dict[str, int] = field(default_factory=dict)
    log: ReplayedLog = field(default_factory=ReplayedLog.empty)
    dark_points: int = 0
    bonuses: CollectedBonuses | None = field(default=None, init=False)
    """They are kept once the build is complete. A copy has none, as it is made to be changed."""
    _feat_levels: dict[tuple[str, str], tuple[int, ...]] = field(default_factory=dict)

    def copy(self) -> CharacterState:
        """Returns a copy on which a pick can be tried without changing this state."""
        other = copy(self)
        other.bonuses = None
        fields = vars(other)
        for name, value in vars(self).items():
            if type(value) is dict:
                fields[name] = value.copy()
        return other

    @property
    def droid(self) -> bool:
        return self.species is not None and self.species.droid

    @property
    def held_classes(self) -> list[CharacterClass]:
        return [self.content.classes[key] for key in self.classes]

    @property
    def force_user(self) -> bool:
        if self.has_force_class or self.has_given_power:
            return True
        return (FORCE_SENSITIVE, "") in self._feat_levels

    @property
    def powers(self) -> list[str]:
        """The ids of the known powers, the taught ones first."""
        return list({**self.taught, **self.cross_trained})

    @property
    def weapons(self) -> list[Item]:
        """The character's weapons, with bare hands last."""
        weapons = (each.item for each in self.items.values() if each.item.weapon)
        return sorted(weapons, key=lambda item: item.innate)

    @property
    def armour(self) -> list[Item]:
        """The armour that is equipped, the best first. Only the best counts."""
        suits = [item for item, _, equipped in self.items.values() if equipped and item.toughness]
        return sorted(suits, key=lambda item: -item.toughness)

    def adjustments_to(self, value_id: str) -> tuple[Part, ...]:
        return tuple(bonus.part for bonus in self.adjusted if bonus.value_id == value_id)

    def knows(self, power: str) -> bool:
        return power in self.taught or power in self.cross_trained

    def has_talent(self, key: str) -> bool:
        return any(taken.talent.id == key for taken in self.talents)

    def has_feat(self, key: str) -> bool:
        """Returns whether the character has the feat, whatever it was taken for."""
        return any(taken.feat.id == key for taken in self.feats)

    def has_class_for(self, talent: Talent) -> bool:
        return not self.classes.keys().isdisjoint(talent.classes)

    def feat_levels(self, feat: str, target: str = "") -> tuple[int, ...]:
        """Returns the levels at which the feat was taken for this target."""
        return self._feat_levels.get((feat, target), ())

    def add_feat(self, feat: Feat, target: str, from_class: bool = False, reason: str = "") -> None:
        level = max(self.level, 1)  # An adjustment may count from before the first level.
        self.feats += (TakenFeat(feat, target, level, from_class, reason),)
        self._feat_levels[feat.id, target] = (*self.feat_levels(feat.id, target), level)
        if feat.id == CROSS_TRAINING:
            self.cross_trained[target] = level
        self._learn_powers_of(feat)

    def add_talent(self, talent: Talent, from_class: bool = False, reason: str = "") -> None:
        self.talents += (TakenTalent(talent, max(self.level, 1), from_class, reason),)
        self._learn_powers_of(talent)

    def _learn_powers_of(self, entry: Feat | Talent) -> None:
        for power, rank in entry.powers.items():
            if power in self.content.powers:
                self.add_power(power, GrantedRank(rank, entry.name, entry.origin))

    def add_power(self, power: str, granted: GrantedRank) -> bool:
        """Teaches a power, unless it is already taught at this rank. Returns whether it did."""
        return _keep_highest(self.taught, power, granted)

    def add_feature(self, feature: str, granted: GrantedRank) -> bool:
        """Gives a feature, unless it is already held at this rank. Returns whether it did."""
        return _keep_highest(self.features, feature, granted)


def _keep_highest(held: dict[str, GrantedRank], key: str, granted: GrantedRank) -> bool:
    """Ranks never stack: the highest counts, and the earlier of two that are equal."""
    if key in held and held[key].rank >= granted.rank:
        return False
    held[key] = granted
    return True


D20Evaluation = Evaluation[D20Character, Content, CharacterState]
