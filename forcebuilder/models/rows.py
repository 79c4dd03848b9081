"""A list model of plain Python rows, which tells its views only what changed."""

import html
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSortFilterProxyModel,
    Qt,
)

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_TEXT_ROLES = {int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.AccessibleTextRole)}
_TIP_ROLE = int(Qt.ItemDataRole.ToolTipRole)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so make it markup that shows the text as it is."""
    return f"<p>{html.escape(text)}</p>".replace("\n", "<br>") if text else ""


class RowsModel(QAbstractListModel, Generic[T]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[T] = []

    def text(self, row: T) -> str:
        """The whole row in words, for screen readers."""
        return str(row)

    def tip(self, row: T) -> str:
        return ""

    def row(self, index: Index) -> T:
        return self.rows[index.row()]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role in _TEXT_ROLES and index.isValid():
            return self.text(self.row(index))
        if role == _TIP_ROLE and index.isValid():
            return tooltip(self.tip(self.row(index)))
        return None

    def reset(self, rows: Sequence[T]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()

    def update(self, rows: Sequence[T]) -> None:
        """Unlike a reset, this keeps the view's scroll position and current row."""
        old, shared = self.rows, min(len(self.rows), len(rows))
        changed = [at for at in range(shared) if old[at] is not rows[at] and old[at] != rows[at]]
        if len(rows) > shared:
            self.beginInsertRows(ROOT, shared, len(rows) - 1)
            self.rows = [*old, *rows[shared:]]
            self.endInsertRows()
        elif len(old) > shared:
            self.beginRemoveRows(ROOT, shared, len(old) - 1)
            self.rows = old[:shared]
            self.endRemoveRows()
        self.rows = list(rows)
        self.redraw(changed)

    def redraw(self, rows: Iterable[int]) -> None:
        for _, run in groupby(enumerate(rows), key=lambda pair: pair[1] - pair[0]):
            span = [at for _, at in run]
            self.dataChanged.emit(self.index(span[0]), self.index(span[-1]))


class SearchFilter(QSortFilterProxyModel, Generic[T]):
    """Keeps the rows that hold every word typed, with those whose name does first."""

    def __init__(self, source: RowsModel[T]) -> None:
        super().__init__(source)
        self.source = source
        self.words: list[str] = []
        self.setSourceModel(source)

    def searched(self, row: T) -> str:
        return self.source.text(row)

    def named(self, row: T) -> str:
        return ""

    def _holds_words(self, text: str) -> bool:
        folded = _folded(text)
        return all(word in folded for word in self.words)

    def keeps(self, row: T) -> bool:
        return not self.words or self._holds_words(self.searched(row))

    def search(self, text: str) -> None:
        self.words = _folded(text).split()
        self.sort(0 if self.words else -1)
        self.invalidate()

    def lessThan(self, first: Index, second: Index) -> bool:
        def place(index: Index) -> tuple[bool, int]:
            return not self._holds_words(self.named(self.source.row(index))), index.row()

        return place(first) < place(second)

    def row(self, index: Index) -> T:
        return self.source.row(self.mapToSource(index))

    def filterAcceptsRow(self, source_row: int, source_parent: Index) -> bool:
        return self.keeps(self.source.rows[source_row])


def _folded(text: str) -> str:
    return text.casefold().replace("’", "").replace("'", "")
