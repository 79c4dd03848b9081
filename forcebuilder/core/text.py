"""How numbers, ids and lists are written."""

import re
from collections.abc import Iterable
from functools import lru_cache

DOT = " · "


@lru_cache(2048)
def slug(name: str) -> str:
    """The id for a name, however its case and spaces were typed."""
    return re.sub(r":?[\s/]+", "-", re.sub("['’]", "", name.strip().lower()))


def unslug(key: str) -> str:
    """Words for an id that has no name of its own."""
    return key.replace("-", " ").capitalize()


def capital(text: str) -> str:
    """Unlike str.capitalize, it leaves the names in the text as they are."""
    return text[:1].upper() + text[1:]


def minus(number: float) -> str:
    return str(number).replace("-", "−")


def signed(number: float) -> str:
    return f"+{number}" if number > 0 else minus(number)


def addend(number: int) -> str:
    """As it stands in a sum: "+ 3" or "− 3"."""
    return f"{'−' if number < 0 else '+'} {abs(number)}"


def percent(chance: float) -> str:
    """A chance, never rounded into a false certainty."""
    rounded = int(chance * 100 + 0.5 + 1e-9)  # Halves go up; round() would send 62.5 down.
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{minus(number)} {noun if abs(number) == 1 else plural or noun + 's'}"


def times(name: str, quantity: int) -> str:
    return f"{name} × {quantity}" if quantity > 1 else name


def listed(items: Iterable[object], word: str = "and") -> str:
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {word} {last}" if first else last


def dotted(*items: str) -> str:
    return DOT.join(item for item in items if item)
