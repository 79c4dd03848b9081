"""Every list finds names as a reader would, and a search with no match leaves nothing ready."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDialog

from forcebuilder.models.advice.rows import AdviceRow, AdviceRowsModel, GoalFilter
from forcebuilder.models.rows import RowsModel
from forcebuilder.models.text_search import SearchFilter, TextSearch
from forcebuilder.views.advice.plan_dialog import PlanDialog
from forcebuilder.views.forms import load_form
from forcebuilder.views.homebrew.dialog import HomebrewDialog
from forcebuilder.views.homebrew.menus import MenuBox, SearchBox
from forcebuilder.views.manual.guides_dialog import GuidesDialog
from tests.samples import EXAMPLES, example
from tests.views.homebrew_driver import HomebrewDriver
from tests.views.play_driver import PlayDriver

ONE_OF_EACH_GAME = list({example(name).game: name for name in EXAMPLES}.values())


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("epee", "Épée"),
        ("épée", "Epee"),
        ("armor", "Light Armour"),
        ("armour", "Light Armor"),
        ("holdout", "Hold-out blaster"),
        ("holdout", "Hold out blaster"),
        ("blaster hold-out", "Holdout blaster"),
        ("twi'lek", "Twi’lek"),
        ("defences", "Defenses"),
        ("light sabre", "Lightsaber"),
        ("specialisation", "Specialization"),
        ("specialization", "Specialisation"),
        ("c3po", "C-3PO"),
    ],
)
def test_a_name_is_found_after_every_letter(typed, name):
    for length in range(1, len(typed) + 1):
        assert TextSearch(typed[:length]).finds(name), typed[:length]


def test_words_of_a_description_do_not_run_together():
    assert TextSearch("holdout").finds("Pistol", "A hold-out weapon")
    assert not TextSearch("fort").finds("Pistol", "A weapon for the pocket")


def test_the_shop_and_the_rules_take_either_spelling(app):
    app.example("Anchor")
    app.page("Gear")
    app.menu("find")
    shop = app.view.page.shop
    app.keys(shop.search, "holdout")
    assert app.texts(shop.cards)[0].startswith("Hold-out")
    rules = app.page("Rules")
    app.keys(rules.search, "armour")
    british = app.texts(rules.index)
    app.keys(rules.search, "armor")
    assert british and app.texts(rules.index) == british


def test_the_homebrew_editor_finds_an_accented_name(app):
    app.new("Force d20")
    editor = HomebrewDriver(app, HomebrewDialog(app.document.game, (), app.window))
    editor.new("Talents", "")
    editor.field("Name").input.insert("Épée master")
    app.keys(editor.dialog.search, "epee")
    assert [text[:11] for text in app.texts(editor.dialog.entries)] == ["Épée master"]


def test_menus_find_an_accented_name(app):
    items = [("axe", "Axe"), ("heavy", "Heavy épée"), ("epee", "Épée")]
    menu = MenuBox(app.window)
    menu.show_items(items, "axe")
    QTest.keyClicks(menu, "ep")
    assert menu.chosen == "epee"

    box = SearchBox(app.window)
    box.set_source(lambda: items)
    box.show()
    picked = []
    box.picked.connect(picked.append)
    for typed in ("epeez", "epee"):
        app.keys(box, typed)
        QTest.keyClick(box.matches.popup(), Qt.Key.Key_Return)
    assert picked == ["epee"]


@pytest.mark.parametrize(
    ("form", "name"),
    [("designer", "picks"), ("quick_dialog", "concept"), ("campaign_terms", "target")],
)
def test_the_forms_own_menus_find_an_accented_name(qtbot, form, name):
    root = QDialog()
    qtbot.addWidget(root)
    load_form(root, form)
    menu = root.findChild(QComboBox, name)
    menu.addItems(["Axe", "Heavy épée", "Épée"])
    QTest.keyClicks(menu, "ep")
    assert menu.currentText() == "Épée"


@pytest.mark.parametrize(
    ("typed", "first", "amount"),
    [("lift 12 500 kg", "Lift in kg", "12 500"), ("mark 2", "Mark 2", "")],
)
def test_the_planner_tells_an_amount_from_a_number_in_a_name(qapp, typed, first, amount):
    model = AdviceRowsModel()
    model.reset([AdviceRow("Mark 10"), AdviceRow("Mark 2"), AdviceRow("Lift in kg")])
    goals = GoalFilter(model)
    goals.search(typed)
    assert (goals.row(goals.index(0, 0)).title, goals.amount) == (first, amount)


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_a_search_with_no_match_leaves_the_action_as_it_was(app, name):
    app.open(EXAMPLES[name])
    player = PlayDriver(app)
    search = player.page.search
    before = (player.panel.heading.text(), player.log)
    app.keys(search, "dark")
    assert player.panel.heading.text() != before[0]
    QTest.keyClicks(search, "zz")
    QTest.keyClick(search, Qt.Key.Key_Return)
    assert app.texts(player.page.action_list) == [] and search.hasFocus()
    assert (player.panel.heading.text(), player.log) == before
    while search.text():
        QTest.keyClick(search, Qt.Key.Key_Backspace)
    assert player.panel.heading.text() == before[0]


def test_a_match_that_was_taken_stays_when_the_search_is_emptied(app):
    app.example("Anchor")
    player = PlayDriver(app)
    app.keys(player.page.search, "perception")
    QTest.keyClick(player.page.search, Qt.Key.Key_Return)
    app.keys(player.page.search, "")
    assert player.panel.heading.text() == "Perception"


def test_enter_after_no_match_picks_nothing(app):
    app.new("Force d20")
    for search in (app.build.editor.search, app.page("Gear").shop.search):
        app.page("Build" if app.build.isAncestorOf(search) else "Gear")
        app.keys(search, "blasterzz")
        for _ in range(2):
            QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Return)
    assert not app.document.modified
    app.menu("plan")
    dialog = app.window.findChild(PlanDialog)
    app.keys(dialog.search, "liftzz")
    QTest.keyClick(dialog.search, Qt.Key.Key_Return)
    assert dialog.rows == {}


def test_the_manual_shows_what_was_found_and_nothing_else(app):
    app.menu("guide")
    dialog = app.window.findChild(GuidesDialog)
    app.keys(dialog.search, "wild-die")
    assert "Wild Die" in dialog.text.textCursor().selectedText()
    QTest.keyClicks(dialog.search, "zz")
    assert dialog.text.toPlainText() == ""


def test_a_list_draws_the_rows_that_it_has_after_any_search_or_change(app):
    class Words(SearchFilter):
        def name_of(self, row):
            return row

    dice = random.Random(1)
    words = ["axe", "pole axe", "pike", "lance", "vibro lance", "pistol", "ion pistol"]
    source = RowsModel()
    shown = Words(source)
    for _ in range(300):
        if dice.random() < 0.3:
            shown.search(dice.choice(["", "axe", "pi", "lance", "zz"]))
        else:
            change = dice.choice([source.update, source.update, source.reset])
            change(dice.sample(words, dice.randrange(len(words))))
        positions = range(shown.rowCount())
        by_qt = [shown.index(at, 0).data() for at in positions]
        assert [shown.row_at(at) for at in positions] == by_qt
