"""Knows an error again when a later release has put it into other words."""

import re
from collections.abc import Iterator

from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.stored import Stored

_FIGURE = re.compile(r"[−-]?\d+(?:[.,]\d+)*(?:D(?:\+\d)?)?|[¼½¾]")


def _texts(node: object) -> Iterator[str]:
    if isinstance(node, str):
        yield node.strip()
    elif isinstance(node, Stored):
        yield from _texts(tuple(vars(node).values()))
    elif isinstance(node, dict):
        yield from _texts((*node, *node.values()))
    elif isinstance(node, tuple):
        for each in node:
            yield from _texts(each)


def _names(evaluation: AnyEvaluation) -> set[str]:
    """Those of the game's entries, and those that the player typed."""
    content = dict(evaluation.rules.everything)
    del content["articles"], content["rulings"]
    entries = (entry.name for kind in content.values() for entry in kind.values())
    return {*entries, *_texts(evaluation.character.build)} - {""}


def _mentions(sentence: str, name: str) -> bool:
    return name in sentence and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", sentence))


def same_gist(evaluation: AnyEvaluation, old: str, new: str) -> bool:
    """Whether two sentences give the same figures about the same things."""
    return old == new or (
        sorted(_FIGURE.findall(old)) == sorted(_FIGURE.findall(new))
        and all(_mentions(old, name) == _mentions(new, name) for name in _names(evaluation))
    )
