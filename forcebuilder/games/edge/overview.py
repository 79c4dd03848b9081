"""The live summary, and the groupings that the sheet shares with it."""

from collections.abc import Iterator
from string import Template
from typing import NamedTuple

from forcebuilder.core.overview import Heading, Item, Overview, Row, Tile, Track
from forcebuilder.core.text import count, dotted
from forcebuilder.core.value import Value
from forcebuilder.games.edge import odds, play, shop, steps
from forcebuilder.games.edge.content import Effect, Feature
from forcebuilder.games.edge.edges import ALWAYS_ON
from forcebuilder.games.edge.rolls import ATTACK_SKILLS
from forcebuilder.games.edge.standing import FORCE, EdgeD6, Standing


class Trait(NamedTuple):
    name: str
    brief: str
    """Its cost, and this character's own figures."""
    text: str


class Weapon(NamedTuple):
    name: str
    roll: str
    damage: str
    text: str


def subtitle(evaluation: EdgeD6) -> str:
    build = evaluation.character.build
    grown = count(len(build.milestones), "milestone") if build.milestones else ""
    return dotted(build.species.strip(), steps.role_name(evaluation), grown)


def trait(standing: Standing, feature: Feature, cost: str = "") -> Trait:
    figures = [
        Template(phrase).safe_substitute(n=standing.figure(term))
        for phrase, term in feature.figures.items()
    ]
    return Trait(feature.marked, dotted(cost, *figures), feature.rule)


def edges(standing: Standing) -> Iterator[Trait]:
    """With what high attributes give, which plays like an edge."""
    for edge in standing.edges.values():
        yield trait(standing, edge, edge.cost)
    for key, attribute in standing.content.attributes.items():
        for dice, text in attribute.perks.items():
            if standing.rank(key) >= dice:
                yield Trait(f"{attribute.name} {dice}D", "", text)


def belongings(standing: Standing) -> Iterator[Trait]:
    """All but single weapons, which are among the attacks."""
    if standing.armour:
        yield Trait(standing.armour.marked, "", shop.armour_text(standing.armour))
    for quality in standing.qualities:
        yield trait(standing, quality)
    for item, quantity in standing.carried:
        if not item.skill or quantity > 1:
            yield Trait(item.marked + f" × {quantity}" * (quantity > 1), "", item.rule)


def weapons(standing: Standing) -> Iterator[Weapon]:
    innate = [item for item in standing.content.items.values() if item.innate]
    for item in [item for item, _ in standing.carried if not item.innate] + innate:
        if item.skill:
            extra = sum(part.amount for part in standing.from_edges(f"damage.{item.skill}"))
            roll, damage = odds.check(standing, item.skill), odds.Roll(item.damage, extra)
            yield Weapon(item.marked, roll.text, damage.text, item.rule)


def force_attack_text(standing: Standing) -> str:
    zones = standing.content.number("zones-per-point")
    return (
        f"1 Force Point for Short range, {zones} more zones for each further point. Against "
        "Defense, or a Force Sensitive target’s FOR + Alter or Redemption. Damage is half your "
        "total, rounded down; only Mystical armour counts."
    )


def chances(evaluation: EdgeD6, effect: Effect) -> tuple[Value, Value]:
    stem = f"effect.{effect.id}"
    return evaluation.values[f"{stem}.low"], evaluation.values[f"{stem}.high"]


def _skills(evaluation: EdgeD6) -> Iterator[Row]:
    standing, values = evaluation.state, evaluation.values
    for attribute, skills in standing.content.skills_under.items():
        for skill in skills:
            if standing.rank(skill.id):
                parts = values[f"attribute.{attribute}"], values[f"skill.{skill.id}"]
                roll = odds.check(standing, skill.id).text
                yield Row(skill.marked, roll, aside=attribute.upper(), values=parts)


def _attacks(standing: Standing) -> Iterator[Row]:
    for weapon in weapons(standing):
        yield Row(weapon.name, weapon.roll, aside=f"damage {weapon.damage}", note=weapon.text)
    if standing.sensitive:
        roll = odds.check(standing, max(ATTACK_SKILLS, key=standing.rank)).text
        yield Row("Force Attack", roll, aside="half as damage", note=force_attack_text(standing))


def _force(evaluation: EdgeD6) -> Iterator[Item]:
    standing, content = evaluation.state, evaluation.rules.content
    for skill in content.skills_under[FORCE]:
        yield Heading(f"{skill.name} effects · {odds.check(standing, skill.id).text}")
        for effect in content.effects.values():
            if effect.skill == skill.id:
                low, high = chances(evaluation, effect)
                figure, span = f"{low.text} – {high.text}", f"TN {content.bands[effect.band].span}"
                yield Row(effect.marked, figure, effect.text, span, values=(low, high))


def overview(evaluation: EdgeD6) -> Overview:
    standing, values, content = evaluation.state, evaluation.values, evaluation.rules.content
    items: list[Item] = [Heading("Attributes")]
    items += [Tile(key.upper(), values[f"attribute.{key}"]) for key in content.attributes]
    items.append(Heading("Derived values"))
    figures = [values[key] for key in (*content.statistics, "armor-rating") if key in values]
    items += [Tile(value.origin.mark(value.label), value, per_row=3) for value in figures]
    items.append(Heading("Corruption"))
    fall, caption = content.number("fall"), play.corruption_text(standing)
    items.append(Track(play.CORRUPTION, standing.corruption, fall, caption))
    credits = values["credits"]
    owned = [Row(name, detail=brief, note=text) for name, brief, text in belongings(standing)]
    sections = {
        "Skills": list(_skills(evaluation)),
        "Edges": [Row(e.name, detail=e.brief or ALWAYS_ON, note=e.text) for e in edges(standing)],
        "Attacks": list(_attacks(standing)),
        "Gear": [Row(credits.label, credits.text, values=(credits,)), *owned],
    }
    for heading, rows in sections.items():
        if rows:
            items += [Heading(heading), *rows]
    if standing.sensitive:
        items += _force(evaluation)
    return Overview(subtitle(evaluation), items)
