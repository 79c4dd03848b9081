"""Die codes. Inside the program a code is a number of pips, three to the die."""

import re

from forcebuilder.core.text import count

DIE = 3
LARGEST = 99 * DIE + 2
_CODE = re.compile(r"\+?\s*(?:([0-9]{1,2})\s*d6?(?:\s*\+\s*([0-2]))?|0)|\+\s*([0-2])", re.I)
_BARE_DICE = re.compile(r"^\s*([0-9]+)(?=\s*(?:\+|$))")


def read(text: str) -> int | None:
    """The pips in a code as people type it, or None if it is not one."""
    match = _CODE.fullmatch(text.strip())
    if match is None:
        return None
    return int(match[1] or 0) * DIE + int(match[2] or match[3] or 0)


def read_typed(text: str) -> int | None:
    """In the window, which shows at once how it was read, the D may be left out: 3, or 3+1."""
    return read(_BARE_DICE.sub(r"\1D", text))


def unreadable(text: str) -> str:
    shown = text if len(text) <= 20 else text[:20] + "…"
    return f"“{shown}” is not a die code. Write it like 3D, 3D+1 or 3D+2."


def code(pips: int) -> str:
    dice, over = divmod(pips, DIE)
    return f"{dice}D+{over}" if over else f"{dice}D"


def added(pips: int) -> str:
    """Dice on top of something else: "+1D+2", or "+1" for less than a die."""
    return f"+{pips}" if 0 < pips < DIE else f"+{code(pips)}"


def with_bonus(roll: str, bonus: int) -> str:
    """A flat bonus stands apart, so that it is never read as pips."""
    return f"{roll}\N{NO-BREAK SPACE}(+{bonus})" if bonus else roll


def doubled(pips: int) -> str:
    """Under a Force Point, whose pips are not regrouped into dice: 3D+2 becomes 6D+4."""
    dice, over = divmod(pips, DIE)
    return f"{2 * dice}D+{2 * over}" if over else f"{2 * dice}D"


def amount(pips: int) -> str:
    """Dice to spend: "1D+2", or "2 pips" for less than a die."""
    return count(pips, "pip") if 0 < pips < DIE else code(pips)


def left(pips: int) -> str:
    return f"{amount(pips)} left" if pips >= 0 else f"{amount(-pips)} over"
