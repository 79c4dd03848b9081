"""The list of the user's characters and campaigns on the Welcome screen, with its search box."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from forcebuilder.core.text import count
from forcebuilder.models.library.entries import Library
from forcebuilder.models.library.rows import LibraryModel, title_of
from forcebuilder.views.forms import load_form
from forcebuilder.views.library.delegate import EntryDelegate
from forcebuilder.views.widgets.card_list import BODY, CardList
from forcebuilder.views.widgets.labels import toast
from forcebuilder.views.widgets.link_delegates import REMOVE
from forcebuilder.views.widgets.search_keys import connect_search_to_list


class LibraryPanel(QWidget):
    """Shows the library. It is made only once there is a file to show."""

    file_chosen = Signal(Path)

    search: QLineEdit
    compare_button: QPushButton
    folders_button: QPushButton
    files: CardList

    def __init__(self, library: Library, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "library_panel")
        self._library = library
        self._model = LibraryModel(self)
        EntryDelegate(self.files, self._model)
        self.files.setUniformItemSizes(True)
        self.files.placeholder = "Nothing in your library matches that."
        self.files.part_pressed.connect(self._press)
        self.files.delete_pressed.connect(self._forget)
        self.files.text_typed.connect(self.type_into_search)
        self.search.textChanged.connect(self._search)
        connect_search_to_list(self.search, self.files, on_return=True)
        QShortcut(QKeySequence.StandardKey.Find, self, self._start_search)
        escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.search.clear)
        escape.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def show_entries(self) -> None:
        entries = self._library.entries
        self._model.update(self._model.found(entries, self.search.text()))
        self.search.setPlaceholderText(f"Search {count(len(entries), 'file')}")

    def type_into_search(self, text: str) -> None:
        self.search.setFocus()
        self.search.setText(text)

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _search(self, typed: str) -> None:
        self._model.reset(self._model.found(self._library.entries, typed))

    def _press(self, index: QModelIndex, part: str) -> None:
        if part == REMOVE:
            self._forget(index)
        elif part == BODY:
            self.file_chosen.emit(Path(self._model.row(index).path))

    def _forget(self, index: QModelIndex) -> None:
        entry = self._model.row(index)
        path = Path(entry.path)
        self._library.forget_file(path)
        message = f"{title_of(entry)} is off the list. No file was deleted. Click here to undo."
        toast(self, message, partial(self._bring_back, path))

    def _bring_back(self, path: Path) -> None:
        self._library.add_file(path)
        self._library.refresh()
