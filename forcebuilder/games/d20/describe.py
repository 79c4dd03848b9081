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


def _without_repeats(changed: Values) -> Values:
    """Weapons change together, so the first stands for them all, and only if nothing else does."""
    attacks = {key: value for key, value in changed.items() if key.startswith("attack.")}
    if len(attacks) < len(changed):
        return {key: value for key, value in changed.items() if key not in attacks}
    stem = next(iter(attacks), "").rpartition(".")[0]
    first = [(key, value) for key, value in attacks.items() if key.startswith(f"{stem}.")]
    return {
        key: value._replace(label="damage") if at else value
        for at, (key, value) in enumerate(first)
    }


def describe(before: Values, after: Values) -> list[str]:
    """One power's figures if that is what changes; else the rest, abilities first."""
    changed = {
        key: value
        for key, value in after.items()
        if (key not in before or before[key].amount != value.amount)
        and not key.startswith(("track.", "play."))
        and key != "level"
    }
    stems = {key.rpartition(".")[0] for key in changed if key.startswith("power.")}
    if len(stems) == 1 and all(key.startswith("power.") for key in changed):
        return list(_power_changes(before, after, stems.pop()))
    abilities = {key: value for key, value in changed.items() if key.startswith("ability.")}
    rest = {key: value for key, value in changed.items() if not key.startswith("power.")}
    return changes(before, abilities or _without_repeats(rest))
