"""What the workspace needs from whatever a tab holds."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from forcebuilder.storage.files import write_atomically


class OpenFile(QObject):
    changed = Signal()
    saved = Signal()

    suffix: str
    kind: str
    """What a file dialog calls such files."""

    def __init__(self, path: Path | None) -> None:
        super().__init__()
        self.path = path
        self.history = QUndoStack(self)

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def belongs_to(self) -> str:
        """A few words to follow the title, where there is room."""
        raise NotImplementedError

    def to_bytes(self) -> bytes:
        raise NotImplementedError

    @property
    def modified(self) -> bool:
        return not self.history.isClean()

    def save(self, path: Path) -> None:
        write_atomically(path, self.to_bytes())
        self.path = path
        self.history.setClean()
        self.saved.emit()
