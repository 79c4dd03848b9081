"""A campaign's rules in words, for the players' dialog and the printed page."""

from typing import Any, NamedTuple

from forcebuilder.campaign.knowledge import about
from forcebuilder.campaign.oversight import rules_of
from forcebuilder.core.game import AnyGame
from forcebuilder.core.homebrew import name_in
from forcebuilder.core.rules import BANNABLE, Rules
from forcebuilder.core.terms import HouseRules
from forcebuilder.core.text import dotted, listed


class Section(NamedTuple):
    title: str
    rows: list[tuple[str, str, str]]
    """Each a name, what holds, and an explanation."""


def start_label(game: AnyGame) -> str:
    return about(game.id).START


def limit_label(game: AnyGame) -> str:
    return f"Most {game.growth.noun}s so far"


def kind_name(kind: str) -> str:
    return kind.replace("_", " ").capitalize()


def _banned(rules: Rules[Any]) -> list[tuple[str, str, str]]:
    names: dict[str, list[str]] = {}
    for kind, key in rules.banned:
        names.setdefault(kind, []).append(rules.name(kind, key))
    return [(kind_name(kind), ", ".join(each), "") for kind, each in names.items()]


def doubts(game: AnyGame, house: HouseRules) -> list[str]:
    """What a file typed by hand says to no effect, which would otherwise pass unnoticed."""
    known = rules_of(game, house).everything
    found = [
        f"The campaign bans “{key}” among the {kind}, but there is no such thing to ban."
        for kind, keys in house.banned.items()
        for key in keys
        if kind not in BANNABLE or key not in getattr(known, kind, ())
    ]
    return found + [
        f"The campaign has “{key}”, which this version keeps but does not read."
        for key in house.model_extra or ()
    ]


def sections(game: AnyGame, house: HouseRules) -> list[Section]:
    rules = rules_of(game, house)
    figures = ((start_label(game), house.start), (limit_label(game), house.most_steps))
    start = [(label, str(figure), "") for label, figure in figures if figure is not None]
    rulings = []
    for key, ruling in rules.everything.rulings.items():
        reading = rules.rulings[key]
        said = dotted(ruling.options[reading], "not the default" * (reading != ruling.default))
        others = listed((f"“{name}”" for k, name in ruling.options.items() if k != reading), "or")
        rulings.append((ruling.name, said, f"{ruling.text} Otherwise: {others}."))
    homebrew = []
    for pack in (each for each in house.homebrew if each.entries):
        tables = (pack.spelt().get(kind.id, {}) for kind in rules.everything.editable)
        names = (name_in(entry, key) for table in tables for key, entry in table.items())
        homebrew.append((pack.title, ", ".join(names), ""))
    found = (
        Section("Starting out", start),
        Section("Rulings", rulings),
        Section("Not allowed", _banned(rules)),
        Section("Homebrew", homebrew),
        Section("From the GM", [("Notes", house.notes.strip(), "")] * bool(house.notes.strip())),
    )
    return [section for section in found if section.rows]
