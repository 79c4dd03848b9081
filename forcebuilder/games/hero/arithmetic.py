"""The game's own rounding, its 3d6 odds, and how its figures are written."""

import re
from fractions import Fraction
from itertools import product
from math import isclose

BEST_ROLL, WORST_ROLL = 3, 18
_TOTALS = [sum(dice) for dice in product(range(1, 7), repeat=3)]
_SUCCESSES = {target: sum(each <= target for each in _TOTALS) for target in set(_TOTALS)}
_QUARTERS = ("", "¼", "½", "¾")
_DECIMAL = re.compile(r"[0-9]{1,6}(\.[0-9]{1,20})?|\.[0-9]{1,20}")
_MIXED = re.compile(r"(?:([0-9]{1,5}) +)?([0-9]{1,3})/([1-9][0-9]{0,2})")


def rounded(amount: int, divisor: int) -> int:
    """The quotient as a cost: cut to one decimal place, where a 5 goes the player's way."""
    return (amount * 10 // divisor + 4) // 10


def blocks(amount: int, size: int) -> int:
    """A started block is paid in full, and only a whole one is refunded."""
    return -(-amount // size)


def characteristic_roll(value: int) -> int:
    return 9 + (value + 2) // 5


def _in_reach(target: int) -> int:
    """A 3 always succeeds and an 18 always fails."""
    return min(max(target, BEST_ROLL), WORST_ROLL - 1)


def succeeds(total: int, target: int) -> bool:
    return total <= _in_reach(target)


def chance(target: int) -> Fraction:
    return Fraction(_SUCCESSES[_in_reach(target)], len(_TOTALS))


def roll_text(target: int) -> str:
    """The game writes “12 or less” as 12-. Below 3, the 3 that always succeeds is what counts."""
    return f"{max(target, BEST_ROLL)}-"


def modifier_text(value: float) -> str:
    if (value * 4) % 1:
        short, near = f"{value:+g}", Fraction(value).limit_denominator(999)
        recurring = float(short) != value and isclose(near, value)
        return (f"{'+' * (value > 0)}{near}" if recurring else short).replace("-", "−")
    whole, rest = divmod(abs(int(value * 4)), 4)
    sign = "−" if value < 0 else "+"
    return f"{sign}{whole or ''}{_QUARTERS[rest]}" if value else "0"


def read_modifier(text: str) -> float | None:
    """A figure as players write it: +¼, -1 1/2, 0.75 or 0,75. None if it is not one."""
    text = re.sub("[−–]", "-", text).replace(",", ".").strip()
    sign = -1 if text.startswith("-") else 1
    for glyph, plain in zip(_QUARTERS[1:], (" 1/4", " 1/2", " 3/4"), strict=True):
        text = text.replace(glyph, plain)
    text = re.sub("^[+-]", "", text).strip()
    if _DECIMAL.fullmatch(text):
        return sign * float(text)
    if mixed := _MIXED.fullmatch(text):
        return sign * (int(mixed[1] or 0) + int(mixed[2]) / int(mixed[3]))
    return None
