"""The data that the Edge D6 sheet lays out."""

from collections.abc import Iterator

from forcebuilder.core.text import dotted
from forcebuilder.games.edge import odds, overview, play, steps
from forcebuilder.games.edge.reference import destiny_table
from forcebuilder.games.edge.replay import reached
from forcebuilder.games.edge.standing import FORCE, EdgeD6

_POOLS = {
    play.RESOLVE: "",
    play.FORCE_POINTS: "reroll at +1D",
    play.KNOWLEDGE_POINTS: "+1D, KNO +2D",
}
_MOST_BOXES = 12


def _attributes(evaluation: EdgeD6) -> Iterator[dict[str, object]]:
    standing, content = evaluation.state, evaluation.rules.content
    for key, attribute in content.attributes.items():
        if standing.sensitive or not attribute.force:
            skills = [
                (skill.marked, bool(standing.rank(skill.id)), odds.check(standing, skill.id).text)
                for skill in content.skills_under[key]
            ]
            dice = evaluation.values[f"attribute.{key}"].text
            yield {"name": attribute.name, "dice": dice, "skills": skills}


def _statistics(evaluation: EdgeD6) -> Iterator[tuple[str, str]]:
    """One without a formula or a typed number gets an empty box to write in."""
    for key in (*evaluation.rules.content.statistics, "armor-rating"):
        if value := evaluation.values.get(key):
            yield value.origin.mark(value.label), value.text
        else:
            yield evaluation.rules.name("statistics", key), "\N{NO-BREAK SPACE}"


def _effects(evaluation: EdgeD6) -> Iterator[dict[str, object]]:
    standing, content = evaluation.state, evaluation.rules.content
    for skill in content.skills_under[FORCE]:
        cells = [
            [
                (
                    effect.marked,
                    effect.text,
                    *(v.text for v in overview.chances(evaluation, effect)),
                )
                for effect in content.effects_of(skill.id)
                if effect.band == band
            ]
            for band in content.bands
        ]
        yield {"skill": skill.name, "roll": odds.check(standing, skill.id).text, "bands": cells}


def _tracks(evaluation: EdgeD6) -> Iterator[tuple[str, int, int | None, str]]:
    """Each with its name, boxes, boxes filled, and a hint; with no boxes, what is left of it."""
    standing, values = evaluation.state, evaluation.values
    for key, hint in _POOLS.items():
        most, left = values[key].amount if key in values else 0, values[f"track.{key}"].amount
        name = evaluation.rules.name("statistics", key)
        if key != play.RESOLVE and 0 < most <= _MOST_BOXES:
            yield name, most, most - left, dotted("× is spent", hint)
        else:
            yield f"{name} now", 0, left if most else None, hint
    fall = standing.content.number("fall")
    yield (
        "Corruption",
        fall,
        standing.corruption,
        dotted("× is gained", play.corruption_text(standing)),
    )


def _history(evaluation: EdgeD6) -> Iterator[tuple[str, str]]:
    build, rules, role = evaluation.character.build, evaluation.rules, evaluation.state.role
    content = rules.everything
    species = {build.species_skill: content.creation["species-skill"].by}
    first = dict.fromkeys(build.attributes, content.creation["attributes"].by)
    bonuses = role.bonuses if role else {} if rules.house else build.role_bonuses
    named = role.marked if role else steps.role_name(evaluation) or "Role"
    start = dotted(
        content.raises_text(species) * bool(build.species_skill),
        content.raises_text(first),
        f"{named}: {content.raises_text(bonuses)}" * bool(bonuses),
        rules.name("edges", build.edge),
    )
    if start:
        yield "Start", start
    for number in reached(build):
        gained, raised = steps.spent_on(evaluation, number)
        yield str(number), dotted(*raised, *gained)


def sheet(evaluation: EdgeD6) -> dict[str, object]:
    standing, build = evaluation.state, evaluation.character.build
    content, sensitive = standing.content, standing.sensitive
    return {
        "subtitle": dotted(overview.subtitle(evaluation), build.pronouns, build.concept),
        "statistics": list(_statistics(evaluation)),
        "attributes": list(_attributes(evaluation)),
        "force_attack": overview.force_attack_text(standing) * sensitive,
        "bands": [(band.name, band.low, band.high) for band in content.bands.values()],
        "effects": list(_effects(evaluation)) if sensitive else [],
        "tracks": list(_tracks(evaluation)),
        "weapons": list(overview.weapons(standing)),
        "edges": list(overview.edges(standing)),
        "gear": [
            ("Credits", "", evaluation.values["credits"].text),
            *overview.belongings(standing),
        ],
        "other_gear": build.other_gear,
        "history": list(_history(evaluation)),
        "destiny": destiny_table(content).rows,
    }
