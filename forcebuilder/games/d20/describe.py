"""Words for what an option would change."""

from collections.abc import Iterator

from forcebuilder.core.value import Values, changes

_LEADS = {"rank": "Rank ", "bonus": "", "dc": "DC ", "chance": ""}


def _power_changes(before: Values, after: Values, stem: str) -> Iterator[str]:
    for key, lead in _LEADS.items():
        old, new = before.get(f"{stem}.{key}"), after.get(f"{stem}.{key}")
        if new and old and old.amount != new.amount:
            yield f"{lead}{old.text} → {new.text}"
        elif new and not old and key != "bonus":
            yield f"{lead}{new.text}"


def describe(before: Values, after: Values) -> list[str]:
    """One power's figures if that is what changes; else the rest, abilities first."""
    changed = {
        key: value
        for key, value in after.items()
        if (key not in before or before[key].amount != value.amount)
        and not key.startswith(("track.", "play."))
    }
    stems = {key.rpartition(".")[0] for key in changed if key.startswith("power.")}
    if len(stems) == 1 and all(key.startswith("power.") for key in changed):
        return list(_power_changes(before, after, stems.pop()))
    abilities = {key: value for key, value in changed.items() if key.startswith("ability.")}
    rest = {key: value for key, value in changed.items() if not key.startswith("power.")}
    return changes(before, abilities or rest)
