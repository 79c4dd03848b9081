"""The dead ends in Force d20's content."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from forcebuilder.core.content.dead_ends import DeadEnd, DeadEndFinder, Route
from forcebuilder.core.content.pack import Entry, EntryKey
from forcebuilder.core.content.requirements import Alternatives, Need, Needs
from forcebuilder.games.d20.rules.abilities import ability_range
from forcebuilder.games.d20.rules.slots import slot_levels
from forcebuilder.games.d20.schema.build import LEVEL_CAP
from forcebuilder.games.d20.schema.classes import Gift
from forcebuilder.games.d20.schema.content import Content
from forcebuilder.games.d20.schema.force import Power
from forcebuilder.games.d20.schema.traits import ClassFeature, Feat, Talent

_NO_WEAPON = "This has no effect, because its kind is not Weapon."


def _having(kind: str, key: str) -> Route:
    return (((Need(kind, key),),),)


@lru_cache(64)
def _any_class_of(classes: tuple[str, ...]) -> Alternatives:
    return tuple((Need("classes", key),) for key in classes)


class DeadEnds(DeadEndFinder[Content]):
    """Knows what class tables give, and how far ten levels can take each figure."""

    @cached_property
    def _gifts(self) -> dict[EntryKey, list[tuple[Route, int]]]:
        """The classes, talents and feats that give each entry, each with the rank that it gives."""
        gifts: dict[EntryKey, list[tuple[Route, int]]] = defaultdict(list)

        def add(giver: Route, gift: Gift) -> None:
            gifts[gift.content_kind, gift.key].append((giver, gift.rank))

        for key in self.content.classes:
            for _, gift in self.content.class_gifts(key):
                add(_having("classes", key), gift)
        for entry in self.content.power_teachers.values():
            kind = "feats" if isinstance(entry, Feat) else "talents"
            for power, rank in entry.powers.items():
                add(_having(kind, entry.id), Gift("power", power, entry.origin, rank))
        return dict(gifts)

    def _best_rank(self, kind: str, key: str) -> int:
        return max((rank for _, rank in self._gifts.get((kind, key), ())), default=0)

    def routes(self, kind: str, entry: Entry) -> list[Route]:
        """A feature has to be given. So has a power, for it to meet a requirement."""
        given = [route for route, _ in self._gifts.get((kind, entry.id), ())]
        if isinstance(entry, Talent):
            return [(*entry.requires.groups, _any_class_of(entry.classes)), *given]
        if isinstance(entry, ClassFeature | Power):
            return given
        return [*super().routes(kind, entry), *given]

    def why_never(self, need: Need) -> str:
        if need.kind == "classes" and need.least > LEVEL_CAP:
            return f"the last level in a class is {LEVEL_CAP}, not {need.least}"
        if need.kind in ("features", "powers"):
            name = self.entries(need.kind)[need.key].name
            if need[:2] not in self._gifts:
                return f"no class gives {name}"
            if need.kind == "powers" and need.least > (best := self._best_rank(*need[:2])):
                return f"no class teaches {name} above Rank {best}"
        return super().why_never(need)

    def why_not_together(self, needs: Needs) -> str:
        by_class = {need.key: need.least for need in sorted(needs) if need.kind == "classes"}
        if (levels := sum(by_class.values())) > LEVEL_CAP:
            return f"its class levels come to {levels}, and the last level is {LEVEL_CAP}"
        return super().why_not_together(needs)

    def _most_from_classes(self, figure: str) -> int:
        """Returns the most that any mix of classes adds to a figure. It is counted in tenths."""
        best = [0] * (LEVEL_CAP + 1)
        for progression in self.content.progressions.values():
            rate = progression.rates.get(figure, 0)
            if not rate and figure not in progression.by_level:
                continue
            gains = [rate * n + 10 * progression.column_bonus(figure, n) for n in range(len(best))]
            for levels in reversed(range(len(best))):
                best[levels] = max(best[levels - n] + gains[n] for n in range(levels + 1))
        return max(best) // 10

    def _most_ability(self, key: str) -> int:
        _, most = ability_range(self.content)
        return most + len(slot_levels(self.content, "ability")) + self.most_bonus(f"ability.{key}")

    def most_figure(self, value_id: str) -> int:
        content = self.content
        kind, _, key = value_id.partition(".")
        if kind == "ability":
            return self._most_ability(key)
        if kind == "skill":
            ranks = LEVEL_CAP + content.number("ranks-over-level")
            ability = self._most_ability(content.skills[key].ability)
            return ranks + ability + self.most_bonus(value_id, "skill.*")
        start = self._best_rank("features", value_id)
        if statistic := content.statistics.get(value_id):
            start = self._most_ability(statistic.ability) if statistic.ability else statistic.start
        return start + self._most_from_classes(value_id) + self.most_bonus(value_id)

    def of_game(self) -> Iterator[DeadEnd]:
        content = self.content
        with_talents = {key for talent in content.talents.values() for key in talent.classes}
        for key in content.classes:
            if key not in with_talents:
                message = "It has no talent to pick. Add it to the classes of some talents."
                yield DeadEnd("classes", key, (), message)
        for key, feature in content.features.items():
            if ("features", key) not in self._gifts:
                message = f"No class gives {feature.name}. Add it to a class’s level table."
                yield DeadEnd("features", key, (), message)
        for key, power in content.powers.items():
            if power.cross_training == "never" and ("powers", key) not in self._gifts:
                message = "Nobody can learn it, because no class or talent teaches it either."
                yield DeadEnd("powers", key, ("cross_training",), message)
        for item in content.items.values():
            if item.kind != "weapon":
                fields = ("damage", "adds_strength", "to_hit", "critical")
                yield from self.idle_fields("items", item, _NO_WEAPON, *fields)
