"""The input for a list or a map: a table, and below it a way to add a row."""

from PySide6.QtCore import QModelIndex, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from forcebuilder.core.content.entry_forms import FormField
from forcebuilder.core.content.shape import MOST_ROWS
from forcebuilder.core.stored import LONGEST_LINE
from forcebuilder.models.homebrew.fields import MenuItems
from forcebuilder.models.homebrew.table import FieldTableModel
from forcebuilder.models.rows import Index
from forcebuilder.views.forms import load_form
from forcebuilder.views.homebrew.menus import MenuBox, SearchBox
from forcebuilder.views.painter import ThemePainter

_ROW_HEIGHT = 34
_HEADER_HEIGHT = 28
_FIXED_WIDTH = 116
_MOST_ROOMY_COLUMNS = 4


class FieldTableView(QTableView):
    """Treats Enter and Space as a click on the cell, and Delete as one on the row's last cell."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        on_cell = index.isValid() and self.state() != self.State.EditingState
        if on_cell and event.key() == Qt.Key.Key_Delete:
            self.clicked.emit(index.siblingAtColumn(self.model().columnCount() - 1))
        elif on_cell and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.clicked.emit(index)
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # It always shows every row, so the form around it scrolls instead.


class _CellDelegate(QStyledItemDelegate):
    """Draws each cell as a box or a menu, and opens a real one over it for editing."""

    def __init__(self, view: FieldTableView, model: FieldTableModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model

    def paint(self, qt_painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter = ThemePainter(qt_painter)
        rect = option.rect.adjusted(0, 0, -4, -4)
        focused = self._view.hasFocus() and self._view.currentIndex() == index
        middle = rect.y() + rect.height() // 2
        if index.column() >= len(self._model.columns):
            icon = "x" if index.column() == self._model.remove_column else "pencil"
            painter.box(rect, edge="accent" if focused else "", radius=6)
            painter.icon(icon, "muted", rect.center().x() - 6, middle, 14)
            return
        painter.box(rect, "card", "accent" if focused else "line", radius=6)
        room = rect.width() - 16
        if self._model.shape(index.column()).form == "menu":
            painter.icon("chevron-down", "muted", rect.right() - 20, middle, 14)
            room -= 20
        painter.text(index.data(), rect.x() + 10, middle, room)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        row, column = index.row(), index.column()
        if self._model.shape(column).form != "menu":
            line = QLineEdit(parent, maxLength=LONGEST_LINE)
            line.setStyleSheet("QLineEdit { padding: 0 7px }")
            return line
        menu = MenuBox(parent)
        menu.setStyleSheet("QComboBox { padding: 0 9px }")
        menu.show_items(self._model.menu(column, row), self._model.cell(row, column))
        menu.activated.connect(lambda: self.commitData.emit(menu))
        menu.activated.connect(lambda: self.closeEditor.emit(menu))
        QTimer.singleShot(0, menu, menu.showPopup)
        return menu

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QLineEdit):
            editor.setText(index.data(Qt.ItemDataRole.EditRole))

    def setModelData(self, editor: QWidget, model: object, index: Index) -> None:
        if isinstance(editor, QLineEdit):
            self._model.setData(index, editor.text())
        elif isinstance(editor, MenuBox) and editor.chosen:
            self._model.setData(index, str(editor.chosen))

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(option.rect.adjusted(0, 0, -4, -4))


class TableInput(QWidget):
    """A table as tall as its rows. A new row comes from a menu of entries, or from a button."""

    cursor_moved = Signal(QPoint)
    """Carries the cursor's place on the screen, since the table itself never scrolls."""
    subject_opened = Signal(str)
    """Carries the id in the subject column of the row whose pencil was clicked."""

    view: FieldTableView
    add_menu: SearchBox
    add_button: QPushButton

    def __init__(self, form_field: FormField, model: FieldTableModel, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "homebrew_table")
        self.model = model
        self._has_header = any(form_field.columns.values())
        self.view.setModel(model)
        self.view.setItemDelegate(_CellDelegate(self.view, model))
        self.view.setAccessibleName(form_field.label)
        self.view.clicked.connect(self._press_cell)
        model.edited.connect(self._refresh)
        self.view.selectionModel().currentChanged.connect(
            self._report_cursor, Qt.ConnectionType.QueuedConnection
        )
        self._lay_out_columns()
        self.add_button.setText(form_field.add)
        self.add_button.setVisible(model.subject_column is None)
        self.add_button.clicked.connect(lambda: self.add_row(None))
        self.add_menu.setVisible(model.subject_column is not None)
        self.add_menu.setAccessibleName(f"{form_field.label}: {form_field.add}")
        self.add_menu.picked.connect(self.add_row)
        self.add_menu.set_source(self._addable)
        self.add_menu.setPlaceholderText(form_field.add)

    def _lay_out_columns(self) -> None:
        self.view.verticalHeader().hide()
        self.view.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.view.horizontalHeader()
        header.setVisible(self._has_header)
        header.setFixedHeight(_HEADER_HEIGHT)
        header.setSectionsClickable(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        is_crowded = len(self.model.columns) > _MOST_ROOMY_COLUMNS
        for column in range(len(self.model.columns)):
            is_number = self.model.shape(column).form == "number"
            if is_number or (is_crowded and column != self.model.subject_column):
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
                heading_width = header.sectionSizeHint(column) + 16
                header.resizeSection(
                    column, heading_width if is_number and is_crowded else _FIXED_WIDTH
                )
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        for column in range(len(self.model.columns), self.model.columnCount()):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, _ROW_HEIGHT)

    def show_value(self, value: object) -> None:
        self.model.show(value)
        self._refresh()

    def _refresh(self) -> None:
        """Fits the table to its rows, and offers what may still be added."""
        rows = self.model.rowCount()
        height = rows * _ROW_HEIGHT
        if self._has_header:
            height += _HEADER_HEIGHT
        self.view.setVisible(rows > 0)
        self.view.setFixedHeight(height)
        self.add_menu.setVisible(self.model.can_add_subject and rows < MOST_ROWS)
        self.add_button.setEnabled(rows < MOST_ROWS)

    def _addable(self) -> MenuItems:
        subject_column = self.model.subject_column
        return [] if subject_column is None else self.model.menu(subject_column)

    def _report_cursor(self) -> None:
        index = self.view.currentIndex()
        # Scrolling during a click would move the cell from under the pointer.
        if index.isValid() and not QGuiApplication.mouseButtons():
            centre = self.view.visualRect(index).center()
            self.cursor_moved.emit(self.view.viewport().mapToGlobal(centre))

    def finish_typing(self) -> None:
        """Stores a cell that is still being typed."""
        if editor := self.view.indexWidget(self.view.currentIndex()):
            self.view.commitData(editor)
            self.view.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def _press_cell(self, index: QModelIndex) -> None:
        if index.column() == self.model.remove_column:
            self.model.remove(index.row())
        elif index.column() == self.model.open_column:
            self.subject_opened.emit(self.model.cell(index.row(), self.model.subject_column or 0))
        elif index.flags() & Qt.ItemFlag.ItemIsEditable:
            self.view.edit(index)

    def add_row(self, subject: str | None) -> None:
        """Adds a row, and opens the first of its cells that is typed in."""
        row = self.model.add(subject)
        for column in range(len(self.model.columns)):
            if self.model.shape(column).form != "menu":
                self.view.setCurrentIndex(self.model.index(row, column))
                QTimer.singleShot(0, self, lambda: self._press_cell(self.view.currentIndex()))
                return
