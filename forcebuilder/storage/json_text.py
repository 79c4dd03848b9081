"""JSON from users' files, with each way that it can be wrong put into plain words."""

import json
from collections import Counter
from typing import Any

from pydantic import ValidationError

from forcebuilder.storage.files import UnreadableError

DEEPEST = 32
TOO_DEEP = f"It is nested deeper than the limit of {DEEPEST}."
_EXPECTED = {
    "int": "a whole number",
    "string": "text",
    "bool": "true or false",
    "tuple": "a list in [ ]",
    "dict": "a group in { }",
    "model": "a group in { }",
}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise UnreadableError(f"It gives {key!a} twice in one place; keep one.")
    return table


def _refuse_deep(data: object) -> None:
    """Exact in any encoding, which the quick count in limits.py is not."""
    layer = [data]
    for _ in range(DEEPEST + 1):
        groups = [
            n.values() if isinstance(n, dict) else n for n in layer if isinstance(n, dict | list)
        ]
        if not groups:
            return
        layer = [child for group in groups for child in group]
    raise UnreadableError(TOO_DEEP)


def parse(data: bytes) -> object:
    if not data.strip(b"\0 \t\r\n"):
        raise UnreadableError("It is empty.")
    try:
        parsed = json.loads(data, object_pairs_hook=_without_repeats)
        _refuse_deep(parsed)
        # Whatever opens must also save.
        json.dumps(parsed, ensure_ascii=False, allow_nan=False).encode()
    except RecursionError as fault:
        raise UnreadableError(TOO_DEEP) from fault
    except UnicodeError as fault:
        raise UnreadableError(
            "It is not UTF-8 text; if you edited it, save it as UTF-8."
        ) from fault
    except json.JSONDecodeError as fault:
        place = f"line {fault.lineno}, column {fault.colno}"
        raise UnreadableError(
            f"It is damaged, or not a ForceBuilder file: its text goes wrong at {place}. "
            "Try an earlier copy, or ask for it again."
        ) from fault
    except ValueError as fault:
        raise UnreadableError("It holds a number that is infinite or far too long.") from fault
    return parsed


def explain(faults: ValidationError) -> str:
    first = faults.errors()[0]
    place = " › ".join(f"entry {p + 1}" if isinstance(p, int) else p for p in first["loc"])
    kind, _, trouble = first["type"].partition("_")
    if kind in _EXPECTED and trouble in ("type", "parsing", "from_float"):
        found = json.dumps(first["input"], ensure_ascii=False)[:40]
        return f"At {place} it has {found}, where {_EXPECTED[kind]} belongs."
    if first["type"] == "too_long":
        return f"At {place} it has more entries than the limit of {first['ctx']['max_length']:,}."
    said = first["msg"].removeprefix("Value error, ")
    return f"At {place or 'the top'}: {said[0].lower()}{said[1:]}."
