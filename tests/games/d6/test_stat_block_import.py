import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forcebuilder import games
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.growth import progress
from forcebuilder.core.importing import ImportSource, Treatment
from forcebuilder.storage.files import UnreadableError
from forcebuilder.storage.importing import import_character
from tests.games.d6.stat_blocks import ATTRIBUTES, BOOK, LAYOUTS, imported, values

MARSHAL = {
    "attribute.dexterity": "3D+1",
    "attribute.knowledge": "2D+2",
    "attribute.mechanical": "2D",
    "attribute.perception": "3D",
    "attribute.strength": "2D+1",
    "attribute.technical": "1D+2",
    "skill.blaster": "5D",
    "skill.melee-combat": "4D",
    "skill.streetwise": "4D+2",
    "skill.climbing-jumping": "3D",
    "skill.dodge": "3D+1",
    "attack.hold-out-blaster": "6D+1",
    "track.force-points": 2,
    "points.career": 7,
    "move": 11,
}


def guesses(result):
    return {line.source: line.result for line in result.treated(Treatment.GUESSED)}


@pytest.mark.parametrize("game", ["d6", "d6-balance"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_character(layout, game):
    result = imported(LAYOUTS[layout], game)
    assert {key: values(result).get(key) for key in MARSHAL} == MARSHAL
    assert (result.character.name, result.character.game) == ("Dock Marshal", game)
    assert {line.item for line in result.character.inventory} == {"comlink", "hold-out-blaster"}
    assert evaluate(result.character, None, {}).verdict == "legal"
    assert result.character.notes in ("", "People of the port")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_notepads_encodings_are_read(encoding):
    data = BOOK.replace("Dock", "Döck").replace("\n", "\r\n").encode(encoding)
    assert import_character(ImportSource(data), games.STAT_BLOCK).title == "Döck Marshal"


@pytest.mark.parametrize(
    ("written", "skills"),
    [
        ("intimdation", ["intimidation"]),
        ("dogde", ["dodge"]),
        ("swoop ops", ["swoop-operation"]),
        ("comp. prog/repair", ["computer-programming-repair"]),
        ("bargaining", ["bargain"]),
        ("Hide/Sneak", ["hide", "sneak"]),
        ("alien races", ["alien-species"]),
        ("medicine", ["first-aid"]),
    ],
)
def test_a_slip_or_an_old_name_is_a_reported_guess(written, skills):
    result = imported(f"{ATTRIBUTES}{written} 5D")
    assert result.character.as_it_stands.skills == dict.fromkeys(skills, "5D")
    assert list(guesses(result)) == [f"{written} 5D"]


@pytest.mark.parametrize(
    "name", ["ride", "teach", "swoop repair", "technology", "blaster engineering"]
)
def test_a_name_that_is_only_somewhat_alike_stays_its_own(name):
    result = imported(f"{ATTRIBUTES}{name} 5D")
    assert values(result)[f"skill.{name.replace(' ', '-')}"] == "5D"
    assert [line.source for line in result.treated(Treatment.KEPT)] == [f"{name} 5D"]


def test_a_guess_never_replaces_a_skill_that_is_named():
    figures = values(imported(f"{ATTRIBUTES}hide/sneak 4D, sneak 6D, parry 5D, melee parry 7D"))
    skills = [figures[f"skill.{key}"] for key in ("hide", "sneak", "parry", "melee-parry")]
    assert skills == ["4D", "6D", "5D", "7D"]


def test_a_guess_can_be_corrected_to_another_skill_or_to_a_note():
    text = f"{ATTRIBUTES}parry 5D"
    [line] = imported(text).doubts
    corrected = imported(text, **{line.key: "brawling-parry"})
    assert corrected.character.as_it_stands.skills == {"brawling-parry": "5D"}
    assert not corrected.doubts
    noted = imported(text, **{line.key: "(notes)"}).character
    assert (noted.as_it_stands.skills, noted.notes) == ({}, "parry 5D")


def test_a_jedi_has_force_skills_powers_and_an_advanced_skill():
    result = imported(
        f"{ATTRIBUTES}First aid 5D, (A) medicine 1D+2\nSpecial Abilities:\n"
        "Force Skills: Control 4D, sense 3D+1\nForce Powers:\nControl: Concentrate, control\npain\n"
        "Control, Sense and Alter: Mind shard*\n* Described in another book.\n"
        "This character is Force-sensitive.\nDark Side Points: 3\nWounds: Wounded twice"
    )
    figures = result.character.as_it_stands
    assert figures.skills == {
        "first-aid": "5D",
        "medicine": "1D+2",
        "control": "4D",
        "sense": "3D+1",
    }
    assert figures.powers == ("concentration", "control-pain", "mind-shard")
    assert figures.tracks == {"force-points": 0, "dark-side": 3, "wounds": 3}
    assert result.character.build.force_sensitive
    assert evaluate(result.character, None, {}).verdict == "legal"


def test_a_number_that_the_game_lacks_is_kept_in_the_notes():
    result = imported(f"{ATTRIBUTES}Dark Side Points: 3\nForce Points: varies", "d6-balance")
    assert result.character.notes == "Dark Side Points: 3\nForce Points: varies"


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Species: wookie", "Wookiee"),
        ("Type: Hutt moneylender", "Hutt"),
        ("Yard astromech", "Droid"),
        ("Species: Zeltron", "Zeltron"),
    ],
)
def test_a_species_is_found_or_kept_under_its_own_name(heading, name):
    evaluation = evaluate(imported(f"{heading}\n{ATTRIBUTES}").character, None, {})
    assert (evaluation.state.species.name, evaluation.verdict) == (name, "legal")


def test_the_figures_of_equipment_are_those_of_the_block():
    result = imported(
        f"{ATTRIBUTES}Blaster 4D\nEquipment: blaster pistol (4D+2), Z-6 blaster rifle, gaff hook "
        "(STR+1D+1), dock helmet (+1D physical, +2 energy), two medpacs, lucky coin, 1,200 credits"
    )
    figures = values(result)
    assert [each for key, each in figures.items() if key.endswith(".damage")] == [
        "4D+2",
        "5D",
        "3D+1",
    ]
    assert (figures["resist.physical"], figures["resist.energy"]) == ("3D", "2D+2")
    assert (figures["attack.z-6-blaster-rifle"], figures["credits"]) == ("4D", 1200)
    *_, medpacs, coin = result.character.inventory
    assert (medpacs.item, medpacs.quantity, coin.name) == ("medpac", 2, "Lucky coin")


@pytest.mark.parametrize("armour", ["trooper armor", "plate (+2D physical, -1D to Dexterity)"])
def test_armour_lowers_the_dice_only_when_the_user_says_so(armour):
    text = f"{ATTRIBUTES}Equipment: {armour}"
    [line] = imported(text).doubts
    assert values(imported(text))["attribute.dexterity"] == "3D"
    assert values(imported(text, **{line.key: "yes"}))["attribute.dexterity"] == "2D"


def test_a_creature_has_its_claws_and_its_missing_attributes_are_reported():
    result = imported("Dune cat. DEX 4D, PER 2D, STR 3D, claws STR+1D, Move 14")
    assert values(result)["attack.claws.damage"] == "4D"
    assert guesses(result)["No Knowledge"] == "2D"


def test_a_second_character_does_not_change_the_first():
    text = f"{BOOK}\nPorter\nDEXTERITY 1D\nDodge 9D\nMove: 3"
    result = imported(text)
    assert {key: values(result)[key] for key in MARSHAL} == MARSHAL
    assert "second character" in result.doubts[-1].result
    assert result.character.journal[0].text == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("STR 18 (+4) DEX 14 (+2) CON 12, longsword 1d8+4", "not a D6 stat block"),
        ("Hull: 4D\nShields: 1D", "a ship or a vehicle"),
        ("%PDF-1.7", "a PDF"),
        ("DEX\0\0\1", "not plain text"),
        (ATTRIBUTES + "word " * 7000, "limit of 30,000 characters"),
        (ATTRIBUTES + "con 4D, " * 501, "limit of 500"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        imported(text)


PIECES = [
    *("DEX", "Control", "Move", "Equipment", "Force Powers", "Species", "Notes", "Name", "Skills"),
    *("blaster", "comlink", "Qzx", "credits", "(A)", "(s)", "STR+1D", "+1D physical", "damage"),
    *("4D", "99D+9", "0D", "0", "7", "-3", "999,999", "×", *":,;.()[]|*#-/\t\n\n"),
]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join))
def test_any_text_after_the_attributes_gives_a_legal_character_and_loses_no_word(tail):
    result = imported(ATTRIBUTES + tail)
    assert evaluate(result.character, None, {}).verdict == "legal"
    if "Qzx" in tail and not re.search("DEX", tail):
        assert any("Qzx" in line.source for line in result.lines)


@pytest.mark.parametrize("bullet", ["■ ", "-", "► ", "– "])
def test_a_bullet_is_no_part_of_a_name(bullet):
    result = imported(f"{bullet}Guard\n{ATTRIBUTES}\nEquipment:\n{bullet}Arc welder")
    assert result.character.name == "Guard"
    assert [line.name for line in result.character.inventory] == ["Arc welder"]


@pytest.mark.parametrize("gap", ["\t", " ", ", ", " | "])
def test_details_beside_the_species_go_into_the_notes(gap):
    result = imported(f"Name: Kira\nRace: Rodian{gap}Sex: F{gap}Age: 24\n{ATTRIBUTES}")
    assert (result.character.name, guesses(result)) == ("Kira", {})
    assert "Sex: F" in result.character.notes and "Age: 24" in result.character.notes


def test_the_species_may_share_its_label_with_the_gender():
    result = imported(f"Name: Kira\nGender/Species: Female/Rodian\n{ATTRIBUTES}")
    assert list(guesses(result).values()) == ["Rodian"]


def test_unlabelled_gear_may_follow_the_powers():
    tail = "Control 2D. Force powers: control pain. Move: 10. Blaster pistol (4D), comlink."
    inventory = imported(ATTRIBUTES + tail).character.inventory
    assert [line.item for line in inventory] == ["blaster-pistol", "comlink"]


def test_the_next_characters_name_is_not_an_item():
    result = imported(f"Guard\n{ATTRIBUTES}\nEquipment: comlink\nSergeant\n{ATTRIBUTES}")
    assert [line.item for line in result.character.inventory] == ["comlink"]


def test_an_imported_veteran_is_not_said_to_be_starting_out():
    assert progress(games.load("d6").evaluate(imported(BOOK).character)) == "As it stands"
