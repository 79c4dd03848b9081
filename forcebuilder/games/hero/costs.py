"""The one cost engine, for listed and designed powers alike.

Modifiers are summed as whole quarters and divided as integers, so every figure is exact.
"""

from typing import NamedTuple

from forcebuilder.core.text import count
from forcebuilder.games.hero.arithmetic import blocks, rounded
from forcebuilder.games.hero.content import Adder, Effect, Modifier, Priced, Scaled

USUAL_ROLL_PER = 10


class Design(NamedTuple):
    """A power with its ids looked up."""

    effect: Effect | None
    amount: int
    other_points: int
    adders: tuple[tuple[Adder, int], ...]
    advantages: tuple[Modifier, ...]
    limitations: tuple[Modifier, ...]

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self.advantages + self.limitations

    @property
    def charges(self) -> int:
        """Its uses in a day; 0 if they are not counted."""
        return min((each.charges for each in self.modifiers if each.charges), default=0)


class Cost(NamedTuple):
    base: int
    active: int
    real: int
    end: int
    penalty: int | None
    """On the Force roll to use it; None if it needs no roll."""

    @property
    def days(self) -> int:
        return days(self.active)


def learning_penalty(active: int) -> int:
    return rounded(active, USUAL_ROLL_PER)


def days(active: int) -> int:
    """Of meditation, to develop or change a power."""
    return max(rounded(active, 10), 1)


def price(entry: Priced, amount: int) -> int:
    return entry.cost * blocks(amount, entry.per)


def rate(entry: Scaled) -> str:
    """Its price in words: "3 points for 2 STR"."""
    block = f" for {entry.shown.replace('$', str(entry.per))}" if entry.unit else ""
    return count(entry.cost, "point") + block


def _quarters(modifiers: tuple[Modifier, ...], part: str) -> int:
    return sum([int(abs(each.value) * 4) for each in modifiers if each.on == part])


def _bases(design: Design) -> dict[str, int]:
    """The base cost of each part that is rounded on its own; the main part is ""."""
    effect = price(design.effect, design.amount) if design.effect else 0
    bases = {"": effect + design.other_points}
    for adder, amount in design.adders:
        part = adder.id if adder.apart else ""
        bases[part] = bases.get(part, 0) + price(adder, amount)
    return bases


def _active(base: int, advantages: tuple[Modifier, ...], part: str) -> int:
    return max(rounded(base * (4 + _quarters(advantages, part)), 4), 1)


def _end(design: Design, base: int) -> int:
    ways = {each.end for each in design.modifiers}
    free = design.effect is not None and not design.effect.costs_end
    if "zero" in ways or design.charges or (free and "costs" not in ways):
        return 0
    others = tuple(each for each in design.advantages if each.end != "half")
    end = max(rounded(_active(base, others, ""), 10), 1)
    if "half" in ways:
        end = max(rounded(end, 2), 1)
    return end * max((each.end_times for each in design.limitations), default=1)


def _penalty(design: Design, active: int) -> int | None:
    # A bare cost does not say what its limitations are, so it takes the usual roll.
    usual = 0 if design.effect else USUAL_ROLL_PER
    per = next((each.roll_per for each in design.limitations if each.roll_per), usual)
    return rounded(active, per) if per else None


def cost(design: Design) -> Cost:
    bases, active, real = _bases(design), 0, 0
    for part, base in bases.items():
        points = _active(base, design.advantages, part)
        active += points
        real += max(rounded(points * 4, 4 + _quarters(design.limitations, part)), 1)
    return Cost(
        sum(bases.values()), active, real, _end(design, bases[""]), _penalty(design, active)
    )
