"""A known power's rank, DC and effect, and the die that it needs."""

from collections.abc import Iterator
from functools import lru_cache
from string import Template
from typing import NamedTuple

from forcebuilder.core.build.address import Address
from forcebuilder.core.build.problem import Problem, warning
from forcebuilder.core.build.value import Part
from forcebuilder.games.d20.rules.ids import TELEKINESIS
from forcebuilder.games.d20.rules.state import CharacterState
from forcebuilder.games.d20.schema.content import Content
from forcebuilder.games.d20.schema.force import EffectFigure, Power
from forcebuilder.games.d20.schema.traits import Feat

DIE_SIDES = 20
HIGHEST_RANK = 20
FREE_USES = "force.free-uses"
PERFECT = "perfect"
"""The name of the figure that is the total for a perfect result, as Farseeing has."""


class Enhancement(NamedTuple):
    """What a feat such as Enhanced Power adds to a power."""

    name: str
    level: int
    ranks: int
    dc: int

    @classmethod
    def of(cls, feat: Feat, level: int) -> "Enhancement":
        return cls(feat.name, level, feat.adds_rank, feat.adds_dc)

    def part(self, amount: int) -> Part:
        return Part(f"{self.name}, level {self.level}", amount)


class KnownPower(NamedTuple):
    """A power as one source gives it: a class, a talent or Cross-Training."""

    power: Power
    base: Part
    """The rank before any enhancement, labelled with its source."""
    enhanced: Enhancement | None = None
    """Its enhancement, if that has any effect."""
    capped: Enhancement | None = None
    """Its enhancement, if the Cross-Training cap has overtaken that."""
    cross_trained: bool = False
    rank_adjustments: tuple[Part, ...] = ()
    dc_adjustments: tuple[Part, ...] = ()
    full: "KnownPower | None" = None
    """The power at its full rank, if this is a use at a lower one."""

    @property
    def plain_rank(self) -> int:
        """The rank without its enhancement, which is the one that sets the DC."""
        rank: int = self.base.amount + sum(part.amount for part in self.rank_adjustments)
        return rank

    @property
    def rank(self) -> int:
        return self.plain_rank + self.enhanced.ranks if self.enhanced else self.plain_rank

    @property
    def rank_parts(self) -> list[Part]:
        if self.enhanced is None:
            return [self.base, *self.rank_adjustments]
        return [self.base, *self.rank_adjustments, self.enhanced.part(self.enhanced.ranks)]


def at_rank(power: Power, rank: int, enhancer: Feat | None = None) -> KnownPower:
    """Returns the power at a rank from no source in particular, to work its figures out."""
    return KnownPower(power, Part("", rank), Enhancement.of(enhancer, 1) if enhancer else None)


def at_lower_rank(known: KnownPower, rank: int) -> KnownPower:
    """A power may be used at a lower rank, for that rank's DC and without Enhanced Power."""
    return at_rank(known.power, rank)._replace(dc_adjustments=known.dc_adjustments, full=known)


def usable_ranks(content: Content, known: KnownPower) -> list[int]:
    """Returns the full rank, and then each lower one at which no figure has shrunk to nothing."""
    effect = content.effects.get(known.power.id)
    figures = effect.figures.values() if effect else ()
    in_use = [figure for figure in figures if figure_at_rank(figure, known.rank)]
    return [
        rank
        for rank in range(known.rank, 0, -1)
        if all(figure_at_rank(figure, rank) for figure in in_use)
    ]


def _enhancement(state: CharacterState, power: str) -> Enhancement | None:
    """Only the first feat that adds to a power's rank counts."""
    for taken in state.feats:
        if taken.feat.adds_rank and taken.target == power:
            return Enhancement.of(taken.feat, taken.level)
    return None


def cross_training_cap(state: CharacterState) -> int:
    return state.content.number("cross-training-most")


def cross_trained_rank(state: CharacterState, key: str) -> int:
    """The rank is half the level, within bounds. A ruling uses the level at which it was taken."""
    level = state.level
    if state.rules.rulings["cross-training-rank"] == "fixed":
        level = state.cross_trained[key]
    least = state.content.number("cross-training-least")
    return min(max(level // 2, least), cross_training_cap(state))


def known_power(state: CharacterState, key: str) -> KnownPower:
    """Each source of the power is worked out alone. The higher rank wins, then the lower DC."""
    power = state.content.powers[key]
    enhanced = _enhancement(state, key)
    sources = []
    if granted := state.taught.get(key):
        base = Part(granted.source, granted.rank, granted.origin)
        sources.append(KnownPower(power, base, enhanced))
    if key in state.cross_trained:
        rank = cross_trained_rank(state, key)
        base = Part(f"Cross-Training, level {state.cross_trained[key]}", rank)
        room = cross_training_cap(state) - rank
        if enhanced and room > 0:
            within_cap = enhanced._replace(ranks=min(enhanced.ranks, room))
            sources.append(KnownPower(power, base, within_cap, cross_trained=True))
        else:
            sources.append(KnownPower(power, base, capped=enhanced, cross_trained=True))
    best = max(sources, key=lambda known: (known.rank, -known.base.amount))
    return _adjusted(state, best) if state.adjusted else best


def _adjusted(state: CharacterState, known: KnownPower) -> KnownPower:
    """No adjustment takes a power below Rank 1, or past the highest."""
    stem = f"power.{known.power.id}"
    parts = state.adjustments_to(f"{stem}.rank")
    by_sum = known.base.amount + sum(part.amount for part in parts)
    if correction := min(max(by_sum, 1), HIGHEST_RANK) - by_sum:
        parts += (Part(f"Ranks go from 1 to {HIGHEST_RANK}", correction),)
    return known._replace(rank_adjustments=parts, dc_adjustments=state.adjustments_to(f"{stem}.dc"))


def known_powers(state: CharacterState) -> list[KnownPower]:
    """Returns every power that the character knows, the highest rank first."""
    powers = (known_power(state, key) for key in state.powers)
    return sorted(powers, key=lambda known: -known.rank)


def rank_dc(content: Content, rank: int) -> Part:
    start = content.number("dc-start")
    per_rank = content.number("dc-per-rank")
    return Part(f"{start} + {per_rank} × Rank {rank}", start + per_rank * rank)


def dc_parts(content: Content, known: KnownPower) -> list[Part]:
    """The DC goes by the rank. A power with routes has the DC of its easiest route instead."""
    if known.power.routes:
        return [Part("The easiest route", min(known.power.routes.values()))]
    parts = [rank_dc(content, known.plain_rank), *known.dc_adjustments]
    if known.enhanced and known.enhanced.dc:
        parts.append(known.enhanced.part(known.enhanced.dc))
    return parts


def power_dc(content: Content, known: KnownPower) -> int:
    return sum(part.amount for part in dc_parts(content, known))


def die_needed_parts(content: Content, dc: int, bonus: int) -> list[Part]:
    """The parts add up to the lowest die that succeeds, or to 21 if none does.

    The lowest naturals fail a Force check whatever the bonus.
    """
    parts = [Part("DC", dc), Part("Less the check", -bonus)]
    by_sum = dc - bonus
    always_fails = content.number("always-fails")
    if by_sum <= always_fails:
        naturals = "1" if always_fails == 1 else f"1–{always_fails}"
        parts.append(Part(f"A natural {naturals} always fails", always_fails + 1 - by_sum))
    elif by_sum > DIE_SIDES + 1:
        parts.append(Part("No die is high enough", DIE_SIDES + 1 - by_sum))
    return parts


def die_needed(content: Content, dc: int, bonus: int) -> int:
    return sum(part.amount for part in die_needed_parts(content, dc, bonus))


def die_needed_text(die: int) -> str:
    return "–" if die > DIE_SIDES else f"{die}+"


def faces_from(die: int) -> int:
    """Returns how many faces of the d20 show this number or more."""
    return DIE_SIDES + 1 - die


def chance_of(die: int) -> float:
    """Returns the chance of rolling this number or more."""
    return faces_from(die) / DIE_SIDES


def figure_at_rank(figure: EffectFigure, rank: int) -> int:
    """A figure with a table doubles for each rank past the table's end."""
    if not figure.by_rank:
        return figure.base + figure.per_rank * rank
    if rank <= len(figure.by_rank):
        return figure.by_rank[rank - 1]
    doubling: int = 2 ** (rank - len(figure.by_rank))
    return figure.by_rank[-1] * doubling


def figure_amount(content: Content, figure: EffectFigure, known: KnownPower) -> int:
    amount = figure_at_rank(figure, known.rank)
    if known.enhanced:
        amount += figure.if_enhanced
    if figure.per_dc:
        amount += figure.per_dc * power_dc(content, known)
    return amount


def lift_kg(content: Content, rank: int) -> int:
    """Returns the most that Telekinesis lifts at this rank."""
    return figure_at_rank(content.effects[TELEKINESIS].figures["kg"], rank)


def effect_figures(content: Content, known: KnownPower, halved: bool = False) -> dict[str, int]:
    """Returns the rank and each figure of the effect, by name. Halving rounds down.

    A perfect result is no easier at a lower rank.
    """
    amounts = {"rank": known.rank}
    if effect := content.effects.get(known.power.id):
        for name, figure in effect.figures.items():
            used = known.full if name == PERFECT and known.full else known
            amounts[name] = figure_amount(content, figure, used)
    if halved:
        return {name: amount // 2 for name, amount in amounts.items()}
    return amounts


@lru_cache(256)
def _with_amounts(template: str, amounts: tuple[tuple[str, int], ...]) -> str:
    return Template(template).safe_substitute({key: f"{each:,}" for key, each in amounts})


def _fill_in(content: Content, template: str, known: KnownPower, halved: bool = False) -> str:
    return _with_amounts(template, tuple(effect_figures(content, known, halved).items()))


def half_effect_text(content: Content, known: KnownPower) -> str:
    """Returns what the power does at half effect in a few words, if its effect has such a text."""
    effect = content.effects.get(known.power.id)
    if effect is None or not effect.half:
        return ""
    return effect.origin.mark(_fill_in(content, effect.half, known, halved=True))


def leaves_vulnerable(state: CharacterState, power: Power) -> bool:
    steadied = any(power.id in taken.talent.steadies for taken in state.talents)
    return power.vulnerable and not steadied


def brief_effect_text(content: Content, known: KnownPower) -> str:
    """Returns what the power does at its rank in a few words, if its effect has such a text."""
    effect = content.effects.get(known.power.id)
    if effect is None or not effect.brief:
        return ""
    return effect.origin.mark(_fill_in(content, effect.brief, known))


def effect_text(state: CharacterState, known: KnownPower) -> str:
    """Returns what the power does at its rank, or its description if it has no effect entry."""
    power = known.power
    effect = state.content.effects.get(power.id)
    if effect is None:
        return power.text
    text = effect.origin.mark(_fill_in(state.content, effect.text, known))
    if leaves_vulnerable(state, power):
        text += " You are Vulnerable meanwhile."
    return text


def capped_problems(state: CharacterState) -> Iterator[Problem]:
    """Warns of each Enhanced Power that does nothing, because its power has grown to the cap."""
    for key in state.cross_trained:
        known = known_power(state, key)
        if known.capped:
            dc = power_dc(state.content, known)
            message = (
                f"{known.power.name} has grown to Rank {known.rank}, the most for a cross-trained "
                f"power, so {known.capped.name} no longer adds to it (DC {dc})."
            )
            flag = warning("enhanced-capped", message, f"overtaken by the cap of Rank {known.rank}")
            yield Problem(Address(known.capped.level, "feat"), flag)


def free_use_parts(state: CharacterState) -> list[Part]:
    """The parts add up to the uses between short rests that bring no Strain."""
    content = state.content
    parts = [Part("Between short rests", content.number("free-uses"))]
    master_level = content.number("master-level")
    if state.level >= master_level:
        parts.append(Part(f"A master, from level {master_level}", content.number("master-uses")))
    parts += state.adjustments_to(FREE_USES)
    if (uses := sum(part.amount for part in parts)) < 0:
        parts.append(Part("No fewer than none", -uses))
    return parts
