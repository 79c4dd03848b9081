"""Finds letters that the bundled fonts cannot draw, which Typst would silently box."""

import json
import unicodedata
from bisect import bisect_right
from functools import cache

from forcebuilder.core.bundled import RESOURCES


@cache
def _edges() -> list[int]:
    """Code points at which coverage starts and stops, by turns."""
    edges: list[int] = json.loads((RESOURCES / "fonts" / "coverage.json").read_bytes())
    return edges


def _invisible(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf") or "\ufe00" <= letter <= "\ufe0f"


def missing_glyphs(text: str) -> list[str]:
    lacking = (c for c in set(text) if bisect_right(_edges(), ord(c)) % 2 == 0)
    return sorted(letter for letter in lacking if not _invisible(letter))
