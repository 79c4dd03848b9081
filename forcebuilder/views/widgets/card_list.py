"""A list whose rows are drawn by a delegate and may hold buttons."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from forcebuilder.models.rows import Index, RowsModel
from forcebuilder.views import theme
from forcebuilder.views.keyboard import KeyFilter
from forcebuilder.views.painter import ThemePainter

if TYPE_CHECKING:
    from forcebuilder.models.text_search import SearchFilter

T = TypeVar("T")

# These parts of a row can be pressed by key too. A delegate may name further parts.
BODY = ""
LESS = "less"
MORE = "more"
_NOWHERE = (-1, BODY)

_PARTS_BY_KEY = {
    Qt.Key.Key_Space: BODY,
    Qt.Key.Key_Return: BODY,
    Qt.Key.Key_Enter: BODY,
    Qt.Key.Key_Minus: LESS,
    Qt.Key.Key_Left: LESS,
    Qt.Key.Key_Plus: MORE,
    Qt.Key.Key_Equal: MORE,
    Qt.Key.Key_Right: MORE,
}


class RowHighlight(NamedTuple):
    """Whether the pointer or the list's cursor is on a row that is being drawn."""

    hovered_part: str | None
    current: bool

    @property
    def hovered(self) -> bool:
        return self.hovered_part is not None


class CardDelegate(QStyledItemDelegate, Generic[T]):
    """Measures and draws one kind of row. Making one sets it, and its rows, on the view."""

    gap = 0
    """This much empty space goes below each row."""

    def __init__(self, view: CardList, rows: RowsModel[T] | SearchFilter[T]) -> None:
        super().__init__(view)
        self.view = view
        self.rows = rows
        view.bind(self)

    def height(self, row: T, width: int) -> int:
        raise NotImplementedError

    def draw(self, painter: ThemePainter, rect: QRect, row: T, highlight: RowHighlight) -> None:
        raise NotImplementedError

    def buttons(self, rect: QRect, row: T) -> dict[str, QRect]:
        """Returns where each pressable part of the card is. The rest of it is its BODY."""
        return {}

    def card_rect(self, rect: QRect) -> QRect:
        """Returns the part of a row that its card covers."""
        return rect.adjusted(0, 0, 0, -self.gap)

    def focus_rect(self, rect: QRect, row: T) -> QRect:
        """Returns the part of a card that the keyboard's ring goes round."""
        return rect

    def measure(self, position: int) -> int:
        """Returns the height of a row with its gap."""
        return self.height(self.rows.row_at(position), self.view.row_width) + self.gap

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        heights = self.view.row_heights
        position = index.row()
        if position not in heights:
            heights[position] = self.measure(position)
        return QSize(self.view.row_width, heights[position])


class CardList(QListView):
    """Shows cards, and reports which part of one was pressed. It redraws as little as it can."""

    part_pressed = Signal(QModelIndex, str)
    """Carries a row and the part of it that was pressed, by mouse or by key."""
    text_typed = Signal(str)
    """Carries a letter or a digit, which the list itself has no use for."""
    delete_pressed = Signal(QModelIndex)
    row_pointed_at = Signal(QModelIndex)
    """Carries the row that the pointer, or the list's cursor, has moved to."""
    resized = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        self.row_heights: dict[int, int] = {}
        """Each row had this height at the last layout."""
        super().__init__(parent)
        self.using_keyboard = False
        self.scrolls_by_key = False
        """The keys scroll, for rows that are taller than the list and only to be read."""
        self.row_width = 300
        self.placeholder = ""
        """This text is shown while there are no rows."""
        self._background = "ground"
        self._hovered = _NOWHERE
        self._pressed = _NOWHERE
        self.setMouseTracking(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)

    def bind(self, delegate: CardDelegate[Any]) -> None:
        self.delegate = delegate
        self.setModel(delegate.rows)
        self.setItemDelegate(delegate)

    def buttons(self, index: QModelIndex) -> dict[str, QRect]:
        rect = self.delegate.card_rect(self.visualRect(index))
        return self.delegate.buttons(rect, self.delegate.rows.row(index))

    def rows_height(self, most: int) -> int:
        """Returns the height that the rows need, up to `most`."""
        total = 0
        for position in range(self.model().rowCount()):
            total += self.delegate.measure(position)
            if total >= most:
                return most
        return total

    def _part_at(self, event: QMouseEvent | QWheelEvent) -> tuple[int, str]:
        """Returns the row under the pointer, and the part of it."""
        point = event.position().toPoint()
        index = self.indexAt(point)
        if not index.isValid():
            return _NOWHERE
        for part, rect in self.buttons(index).items():
            if rect.contains(point):
                return index.row(), part
        return index.row(), BODY

    def _set_hovered(self, hovered: tuple[int, str]) -> None:
        if hovered == self._hovered:
            return
        previous = self._hovered
        self._hovered = hovered
        for position, _ in (previous, hovered):
            self.update(self.model().index(position, 0))
        if hovered != _NOWHERE and hovered[0] != previous[0]:
            self.row_pointed_at.emit(self.model().index(hovered[0], 0))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            self.row_pointed_at.emit(current)

    def doItemsLayout(self) -> None:
        self.row_heights.clear()
        super().doItemsLayout()

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """Redraws the rows. QListView would measure all again, even if no height has changed."""
        heights = self.row_heights
        changed = range(first.row(), last.row() + 1)
        measure = self.delegate.measure
        if any(measure(row) != heights.get(row) for row in changed):
            self.scheduleDelayedItemsLayout()
        elif self.flow() == QListView.Flow.LeftToRight or self.uniformItemSizes():
            self.viewport().update()  # The heights do not tell where the rows are.
        else:
            top = sum(heights.get(row, 0) for row in range(first.row())) - self.verticalOffset()
            self.viewport().update(0, top, self.row_width, sum(heights[row] for row in changed))
        # Qt's own tells screen readers, but is slow. Importing QAccessible would slow the start.
        if QtGui.QAccessible.isActive():
            QAbstractItemView.dataChanged(self, first, last, roles)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.executeDelayedItemsLayout()
        with QPainter(self.viewport()) as qt_painter:
            qt_painter.fillRect(event.rect(), theme.colours[self._background])
            painter = ThemePainter(qt_painter)
            if self.placeholder and not self.model().rowCount():
                area = QRect(0, 0, self.row_width, min(self.height(), 110))
                painter.centred_text(self.placeholder, area, colour="muted")
            self._paint_rows(painter, event.region())
            if self._rings_whole_list():
                painter.focus_ring(self.viewport().rect())

    def _rings_whole_list(self) -> bool:
        """With no row under the cursor, the keyboard's ring goes round the list itself."""
        return self.using_keyboard and self.hasFocus() and not self.currentIndex().isValid()

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        if self._rings_whole_list():
            self.viewport().update()

    def _paint_rows(self, painter: ThemePainter, dirty: QRegion) -> None:
        """Paints the dirty rows alone. QListView would style every row between two of them."""
        area = dirty.boundingRect()
        delegate = self.delegate
        current_row = self.currentIndex().row()
        hovered_row, hovered_part = self._hovered
        for position, row_rect in self._rows_from(self.indexAt(QPoint(1, area.top()))):
            if row_rect.top() > area.bottom():
                break
            if not dirty.intersects(row_rect):
                continue
            highlight = RowHighlight(
                hovered_part if position == hovered_row else None, position == current_row
            )
            row = delegate.rows.row_at(position)
            rect = delegate.card_rect(row_rect)
            delegate.draw(painter, rect, row, highlight)
            if highlight.current and self.using_keyboard and self.hasFocus():
                painter.focus_ring(delegate.focus_rect(rect, row))

    def _rows_from(self, first: QModelIndex) -> Iterator[tuple[int, QRect]]:
        """Yields each row with its place. Asking Qt for that would have it measured again."""
        if not first.isValid():
            return
        heights = self.row_heights if self.flow() == QListView.Flow.TopToBottom else {}
        rect = self.visualRect(first)
        yield first.row(), rect
        for position in range(first.row() + 1, self.model().rowCount()):
            if height := heights.get(position):
                rect = QRect(rect.x(), rect.bottom() + 1, rect.width(), height)
            else:
                rect = self.visualRect(first.sibling(position, 0))
            yield position, rect

    def showEvent(self, event: QShowEvent) -> None:
        # Painting its own background spares every widget behind the list from a redraw.
        panel = self.parentWidget()
        while panel and panel.property("role") != "panel":
            panel = panel.parentWidget()
        self._background = "panel" if panel else "ground"
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        super().showEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._set_hovered(self._part_at(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event)
        self._set_hovered(self._part_at(event))  # Another row is now under the pointer.

    def leaveEvent(self, event: QEvent) -> None:
        self._set_hovered(_NOWHERE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._rings_whole_list():
            self.viewport().update()
        self.using_keyboard = False
        self._pressed = self._part_at(event)
        # Scrolling a half-hidden row into view would move it from under the pointer.
        self.setAutoScroll(False)
        self.setCurrentIndex(self.indexAt(event.position().toPoint()))
        self.setAutoScroll(True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Fast clicks on a button all count, but a double click on a row is one press."""
        row, part = self._part_at(event)
        self._pressed = _NOWHERE if part == BODY else (row, part)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row, part = self._part_at(event)
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left and row >= 0 and (row, part) == self._pressed:
            self.part_pressed.emit(self.model().index(row, 0), part)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.using_keyboard = True
        part = _PARTS_BY_KEY.get(Qt.Key(event.key()))
        is_sideways = event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        moves_cursor = is_sideways and self.flow() == QListView.Flow.LeftToRight
        if self.scrolls_by_key:
            QAbstractScrollArea.keyPressEvent(self, event)
        elif part is not None and self.currentIndex().isValid() and not moves_cursor:
            self.part_pressed.emit(self.currentIndex(), part)
        elif event.key() == Qt.Key.Key_Delete and self.currentIndex().isValid():
            self.delete_pressed.emit(self.currentIndex())
        elif event.text().isalnum():
            self.text_typed.emit(event.text())
        elif not event.text() or not event.text().isprintable():
            super().keyPressEvent(event)
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        tab_reasons = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.using_keyboard = event.reason() in tab_reasons or KeyFilter.keyboard_in_use()
        super().focusInEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.row_width != self.viewport().width():
            self.row_width = self.viewport().width()
            self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)
        self.resized.emit()
