"""A list model of plain Python rows, which tells its views only what changed."""

import html
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_TEXT_ROLES = {int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.AccessibleTextRole)}
_TIP_ROLE = int(Qt.ItemDataRole.ToolTipRole)


def tooltip(text: str) -> str:
    """Returns markup that shows the text as it is, since Qt guesses whether a tip is markup."""
    if not text:
        return ""
    return f"<p>{html.escape(text)}</p>".replace("\n", "<br>")


class RowsModel(QAbstractListModel, Generic[T]):
    """Holds a list of rows. Delegates draw from `row`; Qt's roles give only text and tips."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[T] = []

    def text(self, row: T) -> str:
        """Returns the whole row in words, for screen readers."""
        return str(row)

    def tip(self, row: T) -> str:
        return ""

    def row(self, index: Index) -> T:
        return self.rows[index.row()]

    def row_at(self, position: int) -> T:
        return self.rows[position]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role in _TEXT_ROLES and index.isValid():
            return self.text(self.row(index))
        if role == _TIP_ROLE and index.isValid():
            return tooltip(self.tip(self.row(index)))
        return None

    def reset(self, rows: Sequence[T]) -> None:
        """Replaces the rows, and has the view start afresh."""
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()

    def update(self, rows: Sequence[T]) -> None:
        """Replaces the rows, but keeps the view's scroll position and current row."""
        old_rows = self.rows
        shared = min(len(old_rows), len(rows))
        changed = [
            position
            for position, (old, new) in enumerate(zip(old_rows, rows, strict=False))
            if old is not new and old != new
        ]
        if len(rows) > shared:
            self.beginInsertRows(ROOT, shared, len(rows) - 1)
            self.rows = [*old_rows, *rows[shared:]]
            self.endInsertRows()
        elif len(old_rows) > shared:
            self.beginRemoveRows(ROOT, shared, len(old_rows) - 1)
            self.rows = old_rows[:shared]
            self.endRemoveRows()
        self.rows = list(rows)
        self.redraw(changed)

    def replace_rows(self, by_position: Mapping[int, T]) -> None:
        for position, row in by_position.items():
            self.rows[position] = row
        self.redraw(sorted(by_position))

    def update_or_reset(self, rows: Sequence[T]) -> None:
        """Resets if the number of rows changes, for a view whose rows share the room."""
        if len(rows) == len(self.rows):
            self.update(rows)
        else:
            self.reset(rows)

    def redraw(self, positions: Iterable[int]) -> None:
        """Tells the views that these rows have changed, with one signal for each unbroken run."""
        runs: list[list[int]] = []
        for position in positions:
            if runs and runs[-1][-1] == position - 1:
                runs[-1].append(position)
            else:
                runs.append([position])
        for run in runs:
            self.dataChanged.emit(self.createIndex(run[0], 0), self.createIndex(run[-1], 0))
