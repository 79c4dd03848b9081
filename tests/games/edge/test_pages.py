from io import BytesIO

import pytest
from pypdf import PdfReader

from forcebuilder.core.bundled import RESOURCES
from forcebuilder.core.reference import reference
from forcebuilder.export.sheets import Sheets
from forcebuilder.games.edge import GAME
from forcebuilder.games.edge.cards import cards
from tests.games.edge.builds import evaluate, milestone, pick


def example(name):
    text = (RESOURCES / "examples" / "edge" / f"{name}.fbchar").read_text("utf-8")
    return GAME.evaluate(GAME.character.model_validate_json(text))


def pages(evaluation, paper="a4"):
    reader = PdfReader(BytesIO(Sheets([evaluation], paper).pdf()))
    return [" ".join(page.extract_text().split()) for page in reader.pages]


@pytest.mark.parametrize("name", ["bulkhead", "cinder", "wayfinder"])
def test_an_example_is_legal_and_prints_on_two_pages_at_most(name):
    made = example(name)
    assert made.problems == []
    printed = pages(made, "letter")
    assert len(printed) <= 2
    assert all(edge.name in " ".join(printed) for edge in made.state.edges.values())


def test_the_front_page_has_all_twenty_effects():
    made = example("wayfinder")
    front = pages(made)[0]
    assert all(effect.name in front for effect in made.rules.content.effects.values())


def test_edges_that_cost_force_points_get_cards():
    found = {card.name: card for card in cards(example("cinder"))}
    assert found["Combustion"].figures == [("Force Points", "2")]
    assert "Force Sensitive" not in found


def test_the_effects_of_a_force_skill_share_a_card():
    found = {card.name: card for card in cards(evaluate())}
    assert list(found) == ["Force Attack", "Alter", "Control", "Sense", "Dark Side", "Redemption"]
    # One die reaches 5 in two ways of six, and never 10.
    assert [row[2] for row in found["Alter"].table[1:]] == ["33% – 0%", *["out of reach"] * 3]


def test_a_sheet_without_the_force_has_no_force_table():
    assert "Alter" not in " ".join(pages(example("bulkhead")))


@pytest.mark.parametrize("house", ["on", "off"])
def test_a_broken_character_still_prints(house):
    broken = evaluate(
        milestone(pick("nothing", "x"), pick("skill", "y", edge="z")),
        role="#nobody",
        gear={"lightsaber": 1_000_000},
        overrides={"force-points": 1_000_000},
        rulings={"house-content": house},
    )
    assert "Illegal" in pages(broken)[0]


@pytest.mark.parametrize("house", ["on", "off"])
def test_the_reference_has_every_edge_and_only_the_roles_in_force(house):
    rules = GAME.rules({"house-content": house})
    names = [page.name for page in reference(GAME, rules)]
    assert len(names) == len(set(names))
    assert {edge.name for edge in rules.content.edges.values()} <= set(names)
    assert "Errata" in names
    assert ("Soldier" in names) == (house == "on")


def test_the_packs_refer_only_to_what_they_hold():
    content = GAME.rules().content
    ranked = [key for role in content.roles.values() for key in role.bonuses]
    ranked += [term.of for formula in content.formulas.values() for term in formula.terms]
    ranked += [item.skill for item in content.items.values() if item.skill]
    for edge in content.edges.values():
        ranked += [key for need in edge.needs for key in need]
        ranked += [term.of for term in (*edge.adds.values(), *edge.figures.values())]
    assert set(ranked) <= content.ranked.keys()
    assert {key for role in content.roles.values() for key in role.gear} <= content.items.keys()
    assert {key for each in content.armours.values() for key in each.barred} <= set(
        content.qualities
    )
