"""The menu commands for advice."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from forcebuilder import games
from forcebuilder.advice.quick import fill_in_the_rest
from forcebuilder.advice.trying import of_severity
from forcebuilder.core.character import Character
from forcebuilder.core.problem import Severity
from forcebuilder.core.text import count
from forcebuilder.models.advice.search import Search
from forcebuilder.views import dialogs
from forcebuilder.views.advice.plan_dialog import PlanDialog
from forcebuilder.views.advice.quick_dialog import QuickDialog
from forcebuilder.views.widgets.labels import toast

if TYPE_CHECKING:
    from forcebuilder.views.character_view import CharacterView
    from forcebuilder.views.main_window import MainWindow

_SECONDS = 30


def quick_character(window: MainWindow) -> None:
    def create(character: Character) -> None:
        window.workspace.add(character).document.history.resetClean()

    view = window.workspace.current
    QuickDialog(view.document.game.id if view else next(iter(games.GAMES)), create, window).open()


def plan_goal(view: CharacterView) -> None:
    dialogs.finish_typing()
    PlanDialog(view.document, view).open()


def _filled(view: CharacterView, character: Character | None) -> None:
    document = view.document
    if character is None:
        toast(view, "Filling in took too long, so nothing has changed.")
        return
    changed = character != document.character
    document.replace(character, "Fill in the rest")
    said = "Filled in. Undo takes it all back." if changed else "There is nothing to fill in."
    if left := len(of_severity(document.evaluation, Severity.TODO)):
        said += f" Still for you to make: {count(left, 'choice')}."
    toast(view, said)


def fill_in(view: CharacterView) -> None:
    """Any edit made meanwhile cancels it."""
    dialogs.finish_typing()
    search = Search(view, _SECONDS)
    view.document.changed.connect(search.cancel)
    view.document.changed.connect(search.deleteLater)
    search.start(partial(fill_in_the_rest, view.document.evaluation), partial(_filled, view))
