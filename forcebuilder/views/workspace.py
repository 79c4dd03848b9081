"""The open characters: starting, opening, saving and closing them.

Whatever needs pydantic or a game is imported on first use, so that Welcome shows quickly.
"""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from forcebuilder import games
from forcebuilder.models.rows import tooltip
from forcebuilder.storage.files import UnreadableError, file_name, reason
from forcebuilder.storage.settings import Settings
from forcebuilder.views import dialogs
from forcebuilder.views.dialogs import Button
from forcebuilder.views.widgets.labels import toast

if TYPE_CHECKING:
    from forcebuilder.core.character import Character
    from forcebuilder.views.character_view import CharacterView


class Workspace(QObject):
    """Tab 0 is the Welcome screen; each other tab is a character."""

    changed = Signal()
    """Another tab is showing, or the character on show was edited or saved."""
    recent_changed = Signal()

    def __init__(self, tabs: QTabBar, stack: QStackedWidget, settings: Settings) -> None:
        super().__init__(stack)
        self._tabs, self._stack, self._settings = tabs, stack, settings
        tabs.currentChanged.connect(self._switch)
        tabs.tabCloseRequested.connect(self._close_tab)

    @property
    def _window(self) -> QWidget:
        return self._stack.window()

    @property
    def views(self) -> list[CharacterView]:
        return [
            cast("CharacterView", self._stack.widget(at)) for at in range(1, self._stack.count())
        ]

    @property
    def current(self) -> CharacterView | None:
        at = self._stack.currentIndex()
        return self.views[at - 1] if at > 0 else None

    def add(self, character: Character, path: Path | None = None) -> CharacterView:
        from forcebuilder.models.document import Document
        from forcebuilder.views.character_view import CharacterView

        view = CharacterView(Document(character, path), self._settings)
        view.document.history.indexChanged.connect(self._retitle)
        view.document.saved.connect(self._retitle)
        self._stack.addWidget(view)
        self._tabs.setCurrentIndex(self._tabs.addTab(""))
        self._retitle()
        return view

    def new(self, game: str) -> None:
        self.add(games.load(game).new())

    def duplicate(self) -> None:
        if view := self.current:
            self.add(view.document.character.with_fresh_id()).document.history.resetClean()
            self._retitle()

    def ask_open(self) -> None:
        folder = Path(self._settings.folder or Path.home())
        for path in dialogs.ask_open(self._window, "Open", folder, "Characters (*.fbchar *.pdf)"):
            self.open(path)

    def open(self, path: Path) -> None:
        from forcebuilder.storage.characters import is_pdf

        path = path.resolve()
        for view in self.views:
            if view.document.path == path:
                self._show(view)
                return
        characters = self._read(path)
        for character in characters:
            # Save must never write a character over the PDF that it came from.
            self.add(character, None if is_pdf(path) else path)
        if characters:
            self._remember(path)

    def open_example(self, path: Path) -> None:
        for character in self._read(path):
            self.add(character.with_fresh_id())

    def _read(self, path: Path) -> list[Character]:
        from forcebuilder.storage.characters import read_characters

        try:
            return read_characters(path)
        except UnreadableError as fault:
            dialogs.tell(self._window, f"{path.name} could not be opened.", str(fault))
            return []

    def save(self, view: CharacterView, ask: bool = False) -> bool:
        from forcebuilder.core.character import SUFFIX

        dialogs.finish_typing()
        document = view.document
        path = document.path
        if ask or path is None:
            folder = path.parent if path else Path(self._settings.folder or Path.home())
            proposal = folder / file_name(path.stem if path else document.character.title, SUFFIX)
            path = dialogs.ask_save(self._window, "Save", proposal, "ForceBuilder character")
            if path is None:
                return False
        path = path.resolve()
        if any(other is not view and other.document.path == path for other in self.views):
            detail = "Close that tab first, or choose another name."
            dialogs.tell(self._window, f"{path.name} is open in another tab.", detail)
            return False
        try:
            document.save(path)
        except OSError as fault:
            detail = f"{reason(fault)}. Your work is still open: try Save As, in another place."
            dialogs.tell(self._window, f"{path.name} was not saved.", detail)
            return False
        self._remember(path)
        toast(self._window, f"Saved {path.name}")
        return True

    def may_close(self, view: CharacterView) -> bool:
        dialogs.finish_typing()
        if not view.document.modified:
            return True
        self._show(view)
        answer = dialogs.ask(
            self._window,
            f"Save the changes to {view.document.character.title}?",
            "They will be lost otherwise.",
            Button.Save | Button.Discard | Button.Cancel,
            Button.Save,
        )
        return self.save(view) if answer == Button.Save else answer == Button.Discard

    def close(self, view: CharacterView) -> None:
        if self.may_close(view):
            at = self._stack.indexOf(view)
            self._stack.removeWidget(view)
            self._tabs.removeTab(at)
            view.document.history.blockSignals(True)
            view.deleteLater()
            self._switch(self._tabs.currentIndex())

    def save_settings(self) -> None:
        with suppress(OSError):  # Forgetting the recent files is no reason to interrupt anyone.
            self._settings.save()

    def _remember(self, path: Path) -> None:
        self._settings.remember(path)
        self.save_settings()
        self.recent_changed.emit()

    def _show(self, view: CharacterView) -> None:
        self._tabs.setCurrentIndex(self._stack.indexOf(view))

    def _close_tab(self, at: int) -> None:
        self.close(self.views[at - 1])

    def _switch(self, at: int) -> None:
        self._stack.setCurrentIndex(at)
        self.changed.emit()

    def _retitle(self) -> None:
        for at, view in enumerate(self.views, 1):
            document = view.document
            title = document.character.title
            short = title if len(title) <= 24 else f"{title[:23]}…"
            text = short.replace("&", "&&") + " •" * document.modified
            if text != self._tabs.tabText(at):
                self._tabs.setTabText(at, text)
            self._tabs.setTabToolTip(at, tooltip(str(document.path or "Not saved yet")))
        self.changed.emit()
