"""What a character can attack with."""

from collections.abc import Iterator
from typing import NamedTuple

from forcebuilder.games.hero import characteristics, powers
from forcebuilder.games.hero.ledger import Hero, Ledger


class Attack(NamedTuple):
    key: str
    name: str
    damage: str
    text: str = ""
    mental: bool = False


def weapons(evaluation: Hero) -> Iterator[Attack]:
    """Those carried, then bare hands."""
    ledger = evaluation.state
    for key, quantity in evaluation.character.build.gear.items():
        if quantity > 0 and (item := ledger.content.items.get(key)) and item.weapon:
            yield Attack(f"item:{key}", item.name, item.figure, item.text)
    strike = characteristics.strike(ledger.characteristics["str"])
    yield Attack("strike", "Strike", f"{strike} normal", "A punch or a kick.")


def aimed_powers(ledger: Ledger) -> Iterator[Attack]:
    for power in ledger.powers.values():
        effect = power.design.effect
        if effect and effect.attack and not powers.locked_until(ledger, power):
            mental = effect.attack == "mental"
            yield Attack(power.key, power.name, effect.label(power.design.amount), mental=mental)


def levels(ledger: Ledger, mental: bool) -> list[str]:
    """The skill levels that the player may choose to put on an attack."""
    pricings = ("mental-levels",) if mental else ("combat-levels", "penalty-levels")
    held = ledger.skills.values()
    return [f"{each.name} ({each.note})" for each in held if each.skill.pricing in pricings]
