"""The detail pane, the list of feats, the room for rows, and the overview."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from forcebuilder import games
from forcebuilder.core.build.address import Address
from forcebuilder.core.content.homebrew import Pack
from forcebuilder.views import theme
from tests.games.d20.builder import GUARDIAN, KNIGHT, build
from tests.games.test_properties import clickable, own_examples


def pane(app):
    editor = app.build.editor
    app.wait(lambda: editor.settled)
    return editor.pane.toPlainText()


def names(app):
    shown = app.build.editor.filter
    return [shown.row(shown.index(at, 0)).name for at in range(shown.rowCount())]


def point_at(app, name):
    cards = app.build.editor.cards
    index = app.build.editor.filter.index(names(app).index(name), 0)
    cards.scrollTo(index)
    QTest.mouseMove(cards.viewport(), cards.visualRect(index).center())


def open_guardian(app, level, key):
    app.window.workspace.add(build([GUARDIAN] * 3).character)
    app.build.go_and_focus(Address(level, key))
    app.settle()


def test_the_pane_follows_the_pointer_and_the_keys_and_takes_nothing(app):
    open_guardian(app, 1, "class")
    before = app.document.character
    text = pane(app)
    assert text.startswith("Jedi Guardian") and "Role" in text and "Key abilities" in text
    assert all(f"\n{level}\n" in text for level in range(1, 11))
    point_at(app, "Soldier")
    assert pane(app).startswith("Soldier")
    app.build.editor.cards.setFocus()
    QTest.keyClick(app.build.editor.cards, Qt.Key.Key_Down)
    assert pane(app).startswith("Jedi Councilor")
    assert app.document.character == before


def test_a_locked_talent_shows_what_is_met_what_is_not_and_what_it_gives(app):
    open_guardian(app, 2, "talent")
    point_at(app, "Vaapad")
    text = pane(app)
    assert "✓\nA level of" in text and "✗\nLevel 4" in text and "+1 Lightsaber damage" in text


def test_a_feat_with_targets_is_one_row_and_then_its_target(app):
    open_guardian(app, 3, "feat")
    before = app.document.character
    assert [name for name in names(app) if "Skill Focus" in name] == ["Skill Focus"]
    app.pick("Skill Focus")
    assert app.document.character == before and "Skill Focus (Stealth)" in names(app)
    app.pick("Skill Focus (Stealth)")
    pick = app.document.character.build.levels[2].feat
    assert (pick.id, pick.skill) == ("skill-focus", "stealth")
    app.pick("Skill Focus")
    assert "Skill Focus (Stealth)" not in names(app)
    assert app.option("Skill Focus").endswith("Stealth")


def test_a_target_is_reached_by_the_keys_or_found_by_its_name(app):
    open_guardian(app, 3, "feat")
    editor = app.build.editor
    app.keys(editor.search, "weapon focus")
    assert names(app)[0] == "Weapon Focus"
    QTest.keyClick(editor.search, Qt.Key.Key_Return)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(editor.cards, key)
    assert app.document.character.build.levels[2].feat.id == "weapon-focus"
    app.keys(editor.search, "skill focus stealth")
    assert names(app) == ["Skill Focus (Stealth)"]


def test_feats_are_filtered_by_group_and_to_those_that_can_be_taken(app):
    open_guardian(app, 1, "feat")
    editor = app.build.editor
    app.chip("Defence", editor.groups)
    assert "Evasion" in names(app) and "Power Attack" not in names(app)
    app.chip("Force", editor.groups)
    assert "Enhanced Power" in names(app)
    app.click(editor.show_locked)
    assert "Enhanced Power" not in names(app) and "Cross-Training" in names(app)


def test_homebrew_is_plain_text_in_the_pane(app):
    feat = {"name": "<i>Sly</i>", "text": "<img src=x> & <b>bold</b>", "group": "<u>Mine</u>"}
    pack = Pack.model_validate({"id": "ours", "game": "d20", "entries": {"feats": {"sly": feat}}})
    app.window.workspace.add(build([GUARDIAN]).character.model_copy(update={"homebrew": (pack,)}))
    app.build.go(Address(1, "feat"))
    app.keys(app.build.editor.search, "sly")
    assert all(text in pane(app) for text in feat.values())


@pytest.mark.parametrize("game_id", games.GAMES)
def test_a_small_window_shows_ten_rows_the_pane_and_the_whole_subtitle(app, game_id):
    app.window.resize(1280, 720)
    app.window.workspace.add(own_examples(game_id)[0])
    for choice in {each.address.key: each for each in clickable(app.document.evaluation)}.values():
        app.build.go(choice.address)
        assert pane(app) and app.build.summary.isVisible()
        cards = app.build.editor.cards
        cards.scrollToTop()
        last = cards.model().index(min(cards.model().rowCount(), 10) - 1, 0)
        assert cards.visualRect(last).bottom() <= cards.viewport().height(), choice.address
    assert app.window.size().toTuple() == (1280, 720)
    assert app.view.subtitle.width() >= app.view.subtitle.sizeHint().width()


def test_a_finished_character_opens_on_its_overview_and_a_new_one_on_a_choice(app):
    app.example("Anchor")
    overview = app.build.overview
    assert overview.isVisible() and "Soresu" in overview.overview_pane.toPlainText()
    app.step("Origin")
    assert not overview.isVisible() and "Human" in names(app)
    app.press("Overview")
    app.press("See the sheet")
    assert app.view.page.title == "Sheet"
    app.new("Force d20")
    assert app.build.editor.isVisible() and not app.build.overview.isVisible()


def test_the_pane_takes_the_colours_of_a_new_theme(app):
    open_guardian(app, 1, "class")
    pane(app)
    theme.apply("light")
    app.settle()
    assert theme.colours["good"].name() in app.build.editor.pane.toHtml()


def test_a_knight_has_ten_rows_though_its_first_level_has_two_lines_of_chips(app):
    app.window.resize(1280, 720)
    app.window.workspace.add(build([KNIGHT]).character)
    for key in ("class", "skills", "feat"):
        app.build.go(Address(1, key))
        assert pane(app)
        cards = app.build.editor.cards
        cards.scrollToTop()
        assert cards.visualRect(cards.model().index(9, 0)).bottom() <= cards.viewport().height()


def test_the_talents_that_a_class_opens_later_come_before_those_of_other_classes(app):
    app.window.workspace.add(build([KNIGHT] * 2).character)
    app.build.go(Address(2, "talent"))
    assert names(app).index("Greater Weapon Master") < names(app).index("Djem So")


def test_a_talent_past_the_power_level_limit_warns_in_its_row_and_in_the_pane(app):
    at = {1: {"skills": {"close-combat-lightsaber": 3}}}
    app.window.workspace.add(build([KNIGHT] * 2, at, abilities={"fgt": 2}).character)
    app.build.go_and_focus(Address(2, "talent"))
    app.settle()
    point_at(app, "Weapon Master")
    assert "counts as +5, not +7" in pane(app)
    assert "Past the power-level limit" in app.option("Weapon Master")


def test_the_overview_marks_a_house_talent_among_the_steps(app):
    app.example("Anchor")
    steps = app.build.overview.overview_pane.toPlainText().partition("STEP BY STEP")[2]
    assert "Soresu †" in steps


def test_the_pane_follows_the_row_that_the_wheel_brings_under_the_pointer(app):
    app.example("Anchor")
    app.build.go(Address(1, "feat"))
    editor = app.build.editor
    editor.cards.scrollToTop()
    app.settle()
    point = QPoint(40, 80)
    before = editor.cards.indexAt(point).row()
    wheel = QWheelEvent(
        point,
        point,
        QPoint(),
        QPoint(0, -360),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(editor.cards.viewport(), wheel)
    under = editor.cards.indexAt(point)
    assert under.row() > before
    assert pane(app).startswith(editor.filter.row(under).name)
