"""Lets Undo and Redo reach the character while the cursor is in a text box."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget


class UndoKeys(QObject):
    """A text box claims those keys even when it has nothing of its own to undo."""

    def follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QLineEdit):
            new.installEventFilter(self)

    def eventFilter(self, box: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not isinstance(box, QLineEdit):
            return False
        return event.type() == QEvent.Type.ShortcutOverride and (
            (event.matches(QKeySequence.StandardKey.Undo) and not box.isUndoAvailable())
            or (event.matches(QKeySequence.StandardKey.Redo) and not box.isRedoAvailable())
        )
