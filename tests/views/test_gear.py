"""The Gear page: buying, selling, stowing, one-off items and the purse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from forcebuilder.core.stored import replace_at
from forcebuilder.storage.characters import read_characters
from forcebuilder.views.dialogs import Button
from tests.campaign.builders import campaign, character
from tests.samples import EXAMPLES, example
from tests.views.gear_driver import GearDriver
from tests.views.test_adjustments import add, printed
from tests.views.test_keyboard import CTRL, press

Key = Qt.Key


def last_step(app):
    return app.document.history.undoText()


@pytest.fixture
def gear(app):
    """Gives the Gear page of a new Force d20 character, who has 5,000 credits."""
    app.new("Force d20")
    return GearDriver(app)


@pytest.mark.parametrize(
    ("name", "pistol", "price", "value"),
    [
        ("anchor", "Blaster Pistol", 500, "Stealth"),
        ("sparrow", "Blaster Pistol", 500, "DEX"),
        ("cinder", "Blaster Pistol", 200, "Pilot"),
        ("ember", "Blaster pistol", 500, "Dodge"),
        ("lantern", "Blaster pistol", 500, "Dodge"),
    ],
)
def test_a_few_evenings_of_gear_are_printed_and_undone(app, tmp_path, name, pistol, price, value):
    app.window.workspace.add(replace_at(example(name), ["inventory"], ()))
    gear = GearDriver(app)
    start = app.document.evaluation.inventory.credits
    states = [app.document.character]

    def took_one_step(label):
        assert (last_step(app), app.document.history.count()) == (label, len(states))
        states.append(app.document.character)

    gear.type_money("+3,000 Bounty on Greel")
    took_one_step("Receive 3,000 credits")
    gear.buy(pistol, "buy-dialog")
    gear.finish(quantity="3")
    took_one_step(f"Buy {pistol} × 3")
    gear.press(f"{pistol} × 3", "sell")
    gear.finish(credits="120")
    took_one_step(f"Sell {pistol}")
    gear.press(f"{pistol} × 2", "stowed")
    took_one_step(f"Stow {pistol}")
    gear.one_off(name="Old Faithful", like=pistol, to_hit="+1", credits="700", note="A gift")
    took_one_step("Add Old Faithful")
    left = f"{start + 3000 - 3 * price + 120 - 700:,}"
    assert gear.credits == left
    assert app.row(gear.page.owned.cards, f"{pistol} × 2").startswith(f"{pistol} × 2 · Stowed")
    assert "+1" in app.row(gear.page.owned.cards, "Old Faithful · Equipped · One-off")

    app.page("Build")
    app.menu("adjustments")
    add(app, value, by="2", reason="A winter with the Noghri")
    assert app.verdict == "Legal"
    text = " ".join(printed(app, tmp_path / "sheet.pdf").split())
    for words in ("Old Faithful", "A gift", pistol, "stowed", left, "A winter with the Noghri"):
        assert words.lower() in text.lower()

    while app.document.character.adjustments:
        app.menu("undo")
    app.page("Gear")
    for state in reversed(states[1:]):
        assert app.document.character == state
        app.menu("undo")
    assert app.document.character == states[0]
    assert gear.credits == f"{start:,}"


def test_the_gear_step_leads_to_the_shop_and_back(app):
    app.new("Force d20")
    app.step("Gear")
    app.press("Go shopping")
    assert QApplication.focusWidget() is app.view.page.shop.search
    GearDriver(app).buy("Comlink")
    app.press("Back to Build")
    assert app.view.page is app.build
    assert app.texts(app.build.editor.owned.cards)[0].startswith("Comlink · Equipped")


def test_overspending_is_flagged_and_its_problem_leads_to_the_purse(app, gear):
    gear.type_money("-5,200 Sabacc")
    assert gear.credits == "−200"
    assert "overspent by 200" in gear.page.purse.problem.text()
    app.click(app.view.verdict)
    app.click_row(app.build.problems, "Gear")
    assert QApplication.focusWidget() is gear.page.purse.entry
    app.click_row(gear.page.purse.ledger, "Sabacc")
    gear.finish(credits="-520", note="Pazaak")
    assert gear.ledger[0] == "Pazaak · −520 · 4,480 left"
    assert not gear.page.purse.problem.isVisible()
    app.click_row(gear.page.purse.ledger, "Pazaak", "remove")
    assert gear.credits == "5,000"


@pytest.mark.parametrize("typed", ["200 Bribe", "+1.000", "-lots", "+2,000,000", "+1 " + "x" * 501])
def test_refused_money_stays_in_its_box_and_never_looks_saved(app, gear, typed):
    gear.type_money(typed)
    assert gear.credits == "5,000" and gear.page.purse.entry.text() == typed
    reason = gear.page.purse.entry_hint.text()
    app.menu("save")
    assert app.messages[0].startswith("What you typed for the purse was not taken.")
    assert reason != "It is not in the purse until you press Enter."


def test_money_that_was_typed_without_enter_is_asked_about(app, gear, tmp_path):
    app.keys(gear.page.purse.entry, "+500")
    app.answers, app.paths = [Button.Ignore], [tmp_path / "a.fbchar"]
    app.menu("save")
    assert len(app.messages) == 1 and gear.page.purse.entry.text() == ""
    assert len(read_characters(tmp_path / "a.fbchar")[0].purse) == 1


def test_leaving_the_page_with_money_in_its_box_says_so(app, gear):
    app.keys(gear.page.purse.entry, "+500")
    app.page("Build")
    assert app.toast.startswith("What you typed for the purse was not taken.")


def test_stowing_granted_armour_shows_what_it_changes(app):
    app.open(EXAMPLES["anchor"])
    gear = GearDriver(app)
    summary = app.texts(gear.page.summary)
    toughness = app.document.evaluation.values["toughness"].amount
    gear.press("Knight Plate · Equipped · From Knight", "stowed")
    assert app.document.evaluation.values["toughness"].amount == toughness - 3
    assert "Toughness" in gear.page.change.text()
    assert app.texts(gear.page.summary) != summary


def test_a_gift_a_note_a_sale_at_list_price_and_a_removal(app, gear):
    gear.buy("Medpac", "buy-dialog")
    gear.fill(quantity="1.5")
    assert not gear.dialog.ok_button.isEnabled()
    assert gear.dialog.error_label.text().startswith("Quantity: “1.5” has a fraction")
    gear.fill(quantity="4")
    assert gear.dialog.preview.text() == "This leaves 4,600 credits."
    app.press("Add for nothing", gear.dialog)
    assert (gear.credits, last_step(app)) == ("5,000", "Add Medpac × 4")
    gear.choose("Medpac", "Quantity and note")
    gear.finish(quantity="3", note="<b>Bacta</b>")
    assert gear.owned[0].startswith("Medpac × 3") and gear.owned[0].endswith("<b>Bacta</b>")
    gear.choose("Medpac", "Sell one for 100")
    assert gear.ledger[0] == "Sold Medpac · +100 · 5,100 left"
    gear.choose("Medpac", "Remove")
    assert (gear.owned, gear.credits) == ([], "5,100")
    assert app.document.history.count() == 4


def test_a_one_off_is_previewed_and_its_faults_are_named(app, gear):
    app.click(gear.page.one_off_button)
    dialog = gear.dialog
    assert dialog.error_label.text() == "Give the item a name."
    gear.fill(name="<i>Coat", bonuses="+2 Stelth")
    assert "Did you mean “Stealth”?" in dialog.error_label.text()
    gear.fill(bonuses="+2 Stealth", toughness="lots")
    assert dialog.error_label.text().startswith("Toughness as armour: “lots”")
    assert not dialog.ok_button.isEnabled()
    gear.fill(toughness="")
    assert dialog.preview.text().startswith("<i>Coat · +2 Stealth")
    labels = [*dialog.findChildren(QLabel), *gear.page.findChildren(QLabel)]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    gear.finish()
    assert app.document.character.inventory[0].changes == {"bonuses": {"skill.stealth": 2}}


@pytest.mark.parametrize(
    ("game", "weapon"),
    [("Force d20", {"kind": "Weapon", "weapon": "Blasters"}), ("Edge D6", {"skill": "Brawl"})],
)
def test_a_one_off_with_damage_says_that_it_is_not_yet_a_weapon(app, game, weapon):
    app.new(game)
    gear = GearDriver(app)
    app.click(gear.page.one_off_button)
    gear.fill(name="Club", damage="4")
    assert "It gives no attack" in gear.dialog.preview.text()
    gear.fill(**weapon)
    assert "It gives no attack" not in gear.dialog.preview.text()
    gear.finish()


def test_a_listed_item_becomes_a_one_off_and_is_changed_again(app, gear):
    gear.buy("Blaster Pistol")
    gear.choose("Blaster Pistol", "Make it a one-off")
    gear.finish(name="Stubby", damage="6", range="")
    [line] = app.document.character.inventory
    assert (line.like, line.changes) == ("blaster-pistol", {"damage": 6, "range": ""})
    gear.choose("Stubby", "Change this one-off")
    assert gear.dialog.inputs["damage"].text == "6"
    gear.finish(damage="4", to_hit="2")
    [changed] = app.document.character.inventory
    assert (changed.id, changed.changes) == (line.id, {"range": "", "to_hit": 2})
    assert gear.credits == "4,500"


def test_what_was_typed_for_a_one_off_outlasts_a_change_of_base(app, gear):
    app.click(gear.page.one_off_button)
    gear.fill(to_hit="1", like="Blaster Pistol")
    gear.finish(like="Blaster Rifle")
    [line] = app.document.character.inventory
    assert (line.name, line.changes) == ("Custom Blaster Rifle", {"to_hit": 1})


def test_problems_stand_beside_their_items(app):
    lines = [{"item": "gone"}, {"name": "Lucky", "like": "blaster-pistol", "to_hit": 1}]
    terms = campaign().model_dump(mode="json", include={"name", "game"})
    app.window.workspace.add(character(inventory=lines, campaign=terms))
    gear = GearDriver(app)
    assert "“gone”" in gear.owned[0]
    assert gear.owned[1].endswith("needs the GM’s word.")
    assert not gear.page.purse.problem.isVisible()
    gear.choose("gone", "Make it a one-off")
    gear.finish(like="Comlink")
    assert "“gone”" not in gear.owned[0]


def test_the_shop_is_grouped_and_says_why_an_item_is_locked(app):
    rail = {"name": "Rail gun", "kind": "gear", "price": 10, "requires": {"level": 5}}
    pack = {"name": "Ours", "game": "d20", "entries": {"items": {"rail": rail}}}
    app.window.workspace.add(character(homebrew=[pack]))
    shop = GearDriver(app).page.shop
    assert app.texts(shop.cards)[0] == "Weapons"
    assert "needs level 5" in app.row(shop.cards, "Rail gun · 10 cr").lower()
    app.select(shop.groups, "Armour")
    assert not any(text.startswith(("Rail gun", "Blaster")) for text in app.texts(shop.cards))


def test_shopping_by_keyboard_alone(app, gear):
    app.menu("find")
    press(app, *"medpac", Key.Key_Return, Key.Key_Return, Key.Key_Return)
    assert gear.credits == "4,800"
    press(app, Key.Key_Right)
    press(app, "2", Key.Key_Tab, *"50", Key.Key_Return)
    assert (gear.credits, gear.owned[0][:10]) == ("4,750", "Medpac × 4")
    app.window.activateWindow()
    gear.page.list_bar.setFocus()
    press(app, Key.Key_Left, Key.Key_Tab, Key.Key_Tab, Key.Key_Tab, Key.Key_Right)
    assert gear.owned[0].startswith("Medpac × 4 · Carried")
    press(app, Key.Key_Delete)
    assert gear.owned == []
    gear.type_money("-50")
    press(app, Key.Key_Z, held=CTRL)
    assert gear.credits == "4,750"


def test_tab_goes_through_a_one_off_as_it_is_laid_out(app, gear):
    app.click(gear.page.one_off_button)
    gear.fill(like="Blaster Pistol")
    gear.dialog.name.setFocus()
    names = []
    for _ in range(15):
        names.append(QApplication.focusWidget().accessibleName())
        press(app, Key.Key_Tab)
    assert names[:6] == ["Name", "Like", "Kind", "Weapon group", "Damage", "Bonus to hit"]
    assert names[11:14] == ["Bonuses", "Note", "Price paid"]
    gear.dialog.reject()


def test_the_page_fits_a_small_screen(app):
    app.open(EXAMPLES["cinder"])
    GearDriver(app).type_money("-900,000 " + "A long story. " * 30)
    size = app.window.minimumSizeHint()
    assert size.width() <= 1280 and size.height() <= 720


def test_a_plain_number_sets_the_credits_by_a_line_for_the_difference(app, gear):
    app.keys(gear.page.purse.entry, "12,500")
    assert gear.page.purse.entry_hint.text().startswith("Enter sets your credits to 12,500.")
    gear.type_money("12,500")
    assert gear.ledger[0] == "Credits set to 12,500 · +7,500 · 12,500 left"
    app.menu("undo")
    assert gear.credits == "5,000"


PISTOLS = [
    ("anchor", "Blaster Pistol"),
    ("sparrow", "Blaster Pistol"),
    ("cinder", "Blaster Pistol"),
    ("ember", "Blaster pistol"),
    ("lantern", "Blaster pistol"),
]


def own_lines(app):
    return [(line.quantity, line.state.label) for line in app.document.character.inventory]


@pytest.mark.parametrize(("name", "pistol"), PISTOLS)
def test_some_of_a_line_are_stowed_and_join_it_again(app, name, pistol):
    lines = [{"item": "blaster-pistol", "quantity": 3}]
    app.window.workspace.add(with_inventory(name, lines))
    gear = GearDriver(app)
    credits = gear.credits
    gear.choose(f"{pistol} × 3", "Stow some")
    gear.finish()
    assert own_lines(app) == [(2, "Equipped"), (1, "Stowed")]
    gear.choose(f"{pistol} × 2", "Stow some")
    gear.finish()
    assert own_lines(app) == [(1, "Equipped"), (2, "Stowed")]
    gear.press(f"{pistol} × 2", "equipped")
    assert (own_lines(app), gear.credits) == ([(3, "Equipped")], credits)
    assert app.document.history.count() == 3


def with_inventory(name, lines):
    owner = example(name)
    return type(owner).model_validate({**owner.model_dump(), "inventory": lines})


def test_a_split_one_off_is_still_one_request_and_keeps_its_id(app):
    lines = [{"name": "Twin", "id": "twin", "like": "blaster-pistol", "to_hit": 1, "quantity": 2}]
    terms = campaign().model_dump(mode="json", include={"name", "game"})
    app.window.workspace.add(character(inventory=lines, campaign=terms))
    gear = GearDriver(app)
    before = app.document.character
    problems = app.document.evaluation.problems
    gear.choose("Twin", "Stow some")
    gear.finish()
    assert own_lines(app) == [(1, "Equipped"), (1, "Stowed")]
    assert app.document.evaluation.problems == problems
    gear.press("Twin · Stowed", "equipped")
    assert app.document.character == before


@pytest.mark.parametrize(("name", "pistol"), PISTOLS)
def test_the_change_line_tells_of_an_attack_that_is_gained_or_lost(app, name, pistol):
    app.window.workspace.add(with_inventory(name, []))
    gear = GearDriver(app)
    gear.one_off(name="Stubby", like=pistol)
    assert "Stubby attack " in gear.page.change.text()
    gear.press("Stubby", "stowed")
    assert gear.page.change.text() == "No attack with Stubby"


@pytest.mark.parametrize("game", ["Force d20", "HERO System", "Edge D6", "Classic D6"])
def test_a_figure_out_of_range_is_refused_by_its_label(app, game):
    app.new(game)
    gear = GearDriver(app)
    app.click(gear.page.one_off_button)
    gear.fill(name="Club", to_hit="2000")
    label = gear.dialog.inputs["to_hit"].input.accessibleName()
    assert gear.dialog.error_label.text().startswith(f"{label}: ")
    gear.dialog.reject()


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("anchor", "other_gear"),
        ("sparrow", "other_gear"),
        ("cinder", "other_gear"),
        ("ember", "gear"),
    ],
)
def test_gear_in_free_text_shows_as_owned(app, name, key):
    owner = replace_at(with_inventory(name, []), ["build", key], "Four medpacs\n\n<b>Staff")
    app.window.workspace.add(owner)
    label = GearDriver(app).page.owned.other_gear
    assert label.isVisible() and label.text().endswith(": Four medpacs · <b>Staff")


def test_a_name_of_two_words_is_typed_into_a_menu(app, gear):
    interval = QApplication.keyboardInputInterval()
    QApplication.setKeyboardInputInterval(60_000)  # A slow machine must not end the word.
    try:
        app.click(gear.page.one_off_button)
        QTest.keyClicks(gear.dialog.like, "Blaster Ri")
    finally:
        QApplication.setKeyboardInputInterval(interval)
    assert gear.dialog.like.currentText() == "Blaster Rifle"
    assert QApplication.activePopupWidget() is None
    gear.dialog.reject()


def test_typing_after_a_click_on_shop_searches_it(app):
    app.example("Anchor")
    page = app.page("Gear")
    page.purse.entry.setFocus()
    QTest.mouseClick(
        page.list_bar, Qt.MouseButton.LeftButton, pos=page.list_bar.tabRect(1).center()
    )
    QTest.keyClicks(app.window.focusWidget(), "blast")
    assert (page.shop.search.text(), page.purse.entry.text()) == ("blast", "")
