"""The Play page under a player's hands: focus, search, and rolls that wait for a choice."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.views.play_driver import NO, YES, Player


def seated(app, name="Anchor"):
    app.example(name)
    return Player(app)


def test_a_typed_die_leaves_nothing_for_its_box_to_undo(app):
    player = seated(app)
    player.type_dice(12)
    assert (player.page.dice.text(), player.page.dice.isUndoAvailable()) == ("", False)


def test_after_a_choice_the_next_die_goes_in_the_die_box(app):
    player = seated(app)
    player.pick("Force Sense")
    player.type_dice(2)
    player.choose("Dark Point")
    QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_7)
    assert player.page.dice.text() == "7"


def test_a_search_opens_its_first_match(app):
    player = seated(app)
    app.keys(player.page.search, "initia")
    assert player.page.heading.text() == "Initiative"
    player.type_dice(10)
    assert f"Rolled {10 + app.document.evaluation.values['initiative'].amount}" in player.result


def test_a_roll_that_waits_for_a_choice_is_dropped_only_with_leave(app):
    player = seated(app)
    player.adjust("Corruption", 4)
    player.pick("Force Healing")
    player.type_dice(1)
    offers = {offer.label: offer.text for offer in player.page.offers.model().rows}
    assert "You will be Lost" in offers["Dark Point"] and "Lost" not in offers["Shut down"]
    app.answers = [NO, NO]
    player.pick("Telekinesis")
    app.keys(player.page.search, "telekin")
    assert (player.page.heading.text(), player.offers) == ("Force Healing", list(offers))
    player.choose("Accept")
    assert "The GM takes over" in offers["Accept, and be Lost"]
    app.answers = [YES]
    player.pick("Telekinesis")
    assert (player.page.heading.text(), player.offers) == ("Telekinesis", [])


def test_a_menu_of_long_entries_takes_the_whole_width(app):
    player = seated(app)
    player.pick("A dark deed")
    assert player.page.fields.width() > player.page.scroller.width() * 0.9


def test_an_attack_rolls_its_own_bonus(app):
    player = seated(app)
    values = app.document.evaluation.values
    attack = next(v for k, v in values.items() if k.startswith("attack.") and k.endswith("bonus"))
    player.pick(attack.label)
    player.type_dice(10)
    assert f"10 + {attack.amount} = " in player.result
