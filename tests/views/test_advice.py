from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from forcebuilder.views.advice.fix_dialog import FixDialog
from forcebuilder.views.advice.plan_dialog import PlanDialog
from forcebuilder.views.advice.quick_dialog import QuickDialog
from tests.advice.asking import feat, knight, printed_anchor


def advised(app):
    app.settle()
    app.wait(lambda: app.build.counsel.settled)


def show(app, evaluation):
    app.window.workspace.add(evaluation.character)
    advised(app)


def plan_for(app, *searches):
    app.press("Plan a goal")
    dialog = app.window.findChild(PlanDialog)
    for words in searches:
        app.keys(dialog.search, words)
        QTest.keyClick(dialog.search, Qt.Key.Key_Return)
    app.wait(lambda: not dialog.searching)
    return dialog


def test_a_fix_is_one_click_and_one_undo(app):
    show(app, printed_anchor())
    assert "Fix: take Cross-Training (Protection) at level 1." in app.row(
        app.build.problems, "Level 7"
    )
    app.click_row(app.build.problems, "Level 7", "fix")
    assert "error" not in app.verdict
    app.menu("undo")
    assert app.verdict == "1 error"
    advised(app)
    app.click_row(app.build.problems, "Level 7", "others")
    app.click_row(
        app.window.findChild(FixDialog).cards, "Take Cross-Training (Protection) at level 5"
    )
    assert app.document.character.build.levels[4].feat.id == "cross-training"


def test_a_plan_is_kept_shown_and_proposed_at_the_next_level(app):
    show(app, knight(4))
    dialog = plan_for(app, "lift 400 kg")
    assert dialog.headline.text() == "Reached at level 5, 1 level from now."
    app.press("Keep as a plan", dialog)
    advised(app)
    assert app.document.step_count == 4
    assert "Planned · Enhanced (Telekinesis)" in app.row(app.build.steps, "Knight 5")
    assert app.build.goal.text().endswith("planned for level 5.")
    app.grow()
    assert app.document.evaluation.values["power.telekinesis.kg"].amount == 400


def test_a_route_can_be_applied_at_once(app):
    app.new("Edge D6")
    app.press("Apply now", plan_for(app, "the Death Touch edge"))
    assert "death-touch" in app.document.evaluation.state.edges
    app.menu("undo")
    assert app.document.step_count == 0


def test_a_bad_amount_is_explained_and_a_search_can_be_stopped(app):
    app.new("Classic D6")
    dialog = plan_for(app, "Lightsaber 6D")
    assert dialog.headline.text() == "Within reach now."
    app.keys(dialog.rows["skill.lightsaber"].amount, "lots")
    app.wait(lambda: not dialog.searching)
    assert "not an amount" in dialog.headline.text() and not dialog.keep_button.isEnabled()
    app.keys(dialog.rows["skill.lightsaber"].amount, "90D")
    app.press("Stop", dialog)
    assert dialog.headline.text().startswith("Stopped") and not dialog.searching


def test_an_option_warns_before_it_spoils_a_goal(app):
    picks = {1: feat("diehard"), 3: feat("fearless"), 5: feat("teamwork")}
    show(app, knight(7, picks, goals=["feat.enhanced-power:force-guidance"]))
    app.step("Knight 7")
    app.chip("Feat")
    app.keys(app.build.editor.search, "Quick Draw")
    advised(app)
    assert "out of reach" in app.option("Quick Draw")
    app.pick("Quick Draw")
    advised(app)
    assert app.build.goal_trouble.isVisible()
    app.press("Forget goals")
    assert not app.build.goal_trouble.isVisible()


def test_fill_in_the_rest(app):
    show(app, knight(3))
    app.press("Fill in the rest")
    app.wait(lambda: app.verdict == "Legal")
    assert app.document.history.count() == 1 and not app.build.fill_button.isVisible()


def test_a_quick_character_from_welcome(app):
    app.click(app.window.welcome.quick_button)
    dialog = app.window.findChild(QuickDialog)
    app.select(dialog.game, "Edge D6")
    app.select(dialog.concept, "Mystic")
    app.keys(dialog.strength, "2")
    app.wait(dialog.create_button.isEnabled)
    app.press("Create", dialog)
    assert (app.verdict, app.document.step_count) == ("Legal", 2)
    assert app.document.character.build.role == "mystic" and app.document.modified
