"""Exact chances of a roll that includes the Wild Die."""

from collections import Counter
from functools import cache
from itertools import product
from typing import Any

from forcebuilder.core.rules import Rules
from forcebuilder.core.text import dotted, percent
from forcebuilder.games.d6.content import Content
from forcebuilder.games.d6.dice import DIE


def _icepool() -> Any:
    # Slow to import, and a character can be checked without it.
    import icepool  # type: ignore[import-untyped]

    return icepool


@cache
def _sums(dice: int, sides: int = 6) -> Any:
    return dice @ _icepool().d(sides)


@cache
def _less_the_best(dice: int) -> Any:
    """Counted by the best face, since icepool's `lowest` takes seconds on a large pool."""
    ways: Counter[int] = Counter({dice - 1: 1})
    for best in range(2, 7):
        ways.update({total - best: n for total, n in _sums(dice, best).items()})
        ways.subtract({total - best: n for total, n in _sums(dice, best - 1).items()})
    return _icepool().Die(+ways)


@cache
def _totals(dice: int, dropped: bool, rerolls: int) -> Any:
    icepool, others = _icepool(), _sums(dice - 1)
    after_a_one = others + 1
    if dropped:
        after_a_one = _less_the_best(dice - 1) if dice > 2 else icepool.Die([0])
    after_a_six = others + 6 + icepool.d6.explode(depth=rerolls)
    return icepool.Die([after_a_one, *(others + face for face in range(2, 6)), after_a_six])


@cache
def chance(dice: int, needed: int, dropped: bool = False) -> float:
    """Of `dice` showing `needed` or more. If `dropped`, a wild 1 takes the best die with it."""
    if needed <= max(dice - 2 * dropped, 0):
        return 1.0
    if not dice:
        return 0.0
    # Six sixes pass every standard difficulty, so further rerolls would change nothing.
    return float(_totals(dice, dropped, max(needed // 6, 5)).probability(">=", needed))


def plain_chance(dice: int, needed: int) -> float:
    """For the die or two that are rolled with no Wild Die."""
    totals = [sum(faces) for faces in product(range(1, 7), repeat=dice)]
    return sum(total >= needed for total in totals) / len(totals)


def drops(rules: Rules[Content]) -> bool:
    return rules.rulings["wild-one"] == "drops"


def chances(rules: Rules[Content], pips: int, bonus: int = 0) -> list[float]:
    """Against each standard difficulty, from the easiest."""
    dice, over = divmod(pips, DIE)
    return [
        chance(dice, difficulty.number - over - bonus, drops(rules))
        for difficulty in rules.content.difficulties.values()
    ]


_AS_GOOD_AS_SURE, _BRIEF = 0.99, 4


@cache
def chance_line(rules: Rules[Content], pips: int, bonus: int, brief: bool = True) -> str:
    """A brief one has only the difficulties most in doubt, to fit on one line of a list."""
    pairs = zip(rules.content.difficulties.values(), chances(rules, pips, bonus), strict=True)
    words = [(f"{level.name} {percent(odds)}".replace(" ", "\xa0"), odds) for level, odds in pairs]
    if brief:
        first = min(sum(odds > _AS_GOOD_AS_SURE for _, odds in words), len(words) - _BRIEF)
        words = words[max(first, 0) :][:_BRIEF]
    return dotted(*(text for text, _ in words))
