"""Comparing two characters, or two versions of one."""

import json

import pytest

from forcebuilder.campaign.comparison import compare
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.views.files.versions import VersionsDialog
from forcebuilder.views.library.compare_dialog import CompareDialog
from forcebuilder.views.widgets.card_list import MORE
from tests.samples import EXAMPLES, example


def write(path, name, **abilities):
    build = {"species": "human", "abilities": abilities, "levels": [{"class": "soldier"}]}
    path.write_text(json.dumps({"format": 2, "game": "d20", "name": name, "build": build}))
    return path


def test_two_characters_have_their_differences_marked(app, tmp_path):
    write(tmp_path / "b.fbchar", "Weak", str=1, int=2)
    app.open(write(tmp_path / "a.fbchar", "Strong", str=3, int=2))
    app.click(app.library().compare_button)
    dialog = app.window.findChild(CompareDialog)
    assert {"STR differs: +3 against +1", "INT: +2"} <= set(app.texts(dialog.lines))
    dialog.only_differences.click()
    assert "INT: +2" not in app.texts(dialog.lines)
    assert "Changes from left to right" not in app.texts(dialog.lines)
    app.select(dialog.right_character, "Strong")
    assert app.texts(dialog.lines) == [] and "all the same" in dialog.outcome.text()


def test_an_earlier_version_is_compared_without_being_restored(app, tmp_path):
    app.open(write(tmp_path / "a.fbchar", "Vane", str=1))
    app.grow()
    app.menu("save")
    versions = VersionsDialog(app.document, app.window)
    versions.show()
    app.click_index(versions.versions, versions.versions.model().index(0, 0), MORE)
    lines = app.texts(versions.findChild(CompareDialog).lines)
    assert lines[0] == "Changes from left to right" and lines[1].startswith("Level 2: New")
    assert "Progress differs: Level 1 against Level 2" in lines and not app.document.modified


def test_unsaved_work_is_compared_with_the_file(app, tmp_path):
    app.open(write(tmp_path / "a.fbchar", "Vane"))
    app.grow()
    app.menu("compare")
    dialog = app.window.findChild(CompareDialog)
    assert dialog.left_version.currentText() == "As last saved"
    assert "Progress differs: Level 1 against Level 2" in app.texts(dialog.lines)


def test_a_file_that_has_gone_is_named(app, tmp_path):
    gone = write(tmp_path / "b.fbchar", "Gone")
    app.open(write(tmp_path / "a.fbchar", "Vane"))
    panel = app.library()
    gone.unlink()
    app.click(panel.compare_button)
    outcome = app.window.findChild(CompareDialog).outcome.text()
    assert outcome.startswith("Gone") and "It is not there" in outcome


def test_a_power_at_two_ranks_is_one_line():
    sections = compare(evaluate(example("anchor")), evaluate(example("duelist")))
    lines = [line for each in sections for line in each.lines if "Telekinesis" in line.label]
    assert [(line.label, line.differs) for line in lines] == [
        ("Telekinesis 4 / Telekinesis 3", True)
    ]


def test_with_no_character_there_is_a_message(app):
    app.menu("compare")
    assert "no character to compare" in app.messages[0]


@pytest.mark.parametrize("name", EXAMPLES)
def test_nobody_differs_from_themselves_and_no_line_is_lost_beside_another(name):
    def sides(other):
        sections = compare(evaluate(example(name)), evaluate(example(other)))
        return [line for section in sections for line in section.lines]

    alone = sides(name)
    assert not any(line.differs for line in alone)
    beside = [line.left for line in sides("anchor") if line.left]
    assert beside == [line.left for line in alone]
