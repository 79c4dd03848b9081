"""A table that is used as a spreadsheet is: type, Enter, copy, paste and Delete."""

import csv
import io
from collections.abc import Mapping
from itertools import islice

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QTableView, QWidget

from forcebuilder.core.content.homebrew import MOST_ENTRIES
from forcebuilder.views.widgets.labels import toast

Texts = Mapping[tuple[int, int], str]
"""The text for each of some cells, by row and column."""
_COPY, _PASTE = QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.Paste
_Hint = QAbstractItemDelegate.EndEditHint


class CellGrid(QTableView):
    """Moves down after Enter, and changes many cells at once through `filled`."""

    filled = Signal(object)
    """Carries the Texts that were pasted or cleared. They may reach past the last row."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "grid")
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().setHighlightSections(False)

    def finish_typing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, _Hint.NoHint)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint == _Hint.SubmitModelCache and below.isValid():  # Qt's hint for Enter.
            self.setCurrentIndex(below)

    def event(self, event: QEvent) -> bool:
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if is_shortcut and isinstance(event, QKeyEvent) and event.matches(_PASTE):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() == self.State.EditingState or not self.currentIndex().isValid():
            super().keyPressEvent(event)
        elif event.matches(_COPY):
            self._copy()
        elif event.matches(_PASTE):
            self._paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.filled.emit(dict.fromkeys(self._selected_cells(), ""))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.modifiers():
            if self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
                self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _selected_cells(self) -> list[tuple[int, int]]:
        indexes: list[QModelIndex] = self.selectedIndexes() or [self.currentIndex()]
        return sorted((index.row(), index.column()) for index in indexes)

    def _copy(self) -> None:
        rows: dict[int, list[str]] = {}
        for row, column in self._selected_cells():
            rows.setdefault(row, []).append(self.model().index(row, column).data())
        text = io.StringIO()
        csv.writer(text, "excel-tab", lineterminator="\n").writerows(rows.values())
        QGuiApplication.clipboard().setText(text.getvalue())

    def _paste(self) -> None:
        """A block starts at the selection's corner, and a single cell fills the selection."""
        text = io.StringIO(QGuiApplication.clipboard().text(), newline="")
        try:
            rows = list(islice(csv.reader(text, "excel-tab"), MOST_ENTRIES + 1))
        except csv.Error:
            toast(self, "That is too long for a cell.")
            return
        selected = self._selected_cells()
        if len(rows) == 1 and len(rows[0]) == 1:
            self.filled.emit(dict.fromkeys(selected, rows[0][0]))
            return
        top, left = selected[0]
        width = self.model().columnCount() - left
        self.filled.emit(
            {
                (top + down, left + across): cell
                for down, cells in enumerate(rows)
                for across, cell in enumerate(cells[:width])
            }
        )
