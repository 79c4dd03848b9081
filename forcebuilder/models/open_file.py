"""What the workspace needs from whatever a tab holds."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from forcebuilder.storage.files import on_disk, unique_name, write_atomically
from forcebuilder.storage.versions import fingerprint, keep_version

MOST_UNDONE = 500


class OpenFile(QObject):
    changed = Signal()
    saved = Signal()

    suffix: str
    kind: str
    """What a file dialog calls such files."""

    def __init__(self, path: Path | None) -> None:
        super().__init__()
        self.path = path
        self.key = unique_name()
        self.revision = 0
        """Counts every change, undoing included."""
        self.history = QUndoStack(self, undoLimit=MOST_UNDONE)
        self.history.indexChanged.connect(self._count)
        self._seen = fingerprint(on_disk(path))

    def _count(self) -> None:
        self.revision += 1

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

    def mark_modified(self) -> None:
        self.history.resetClean()

    def describe(self, data: bytes) -> str:
        """A line that tells one version of the file from another. Raises UnreadableError."""
        raise NotImplementedError

    def restore(self, data: bytes) -> None:
        """Take on an earlier version, as one undo step. Raises UnreadableError."""
        raise NotImplementedError

    def changed_on_disk(self) -> bool:
        there = on_disk(self.path)
        return bool(there) and fingerprint(there) != self._seen

    def save(self, path: Path) -> None:
        data = self.to_bytes()
        keep_version(path, on_disk(path))
        write_atomically(path, data)
        keep_version(path, data)
        self.path, self._seen = path, fingerprint(data)
        self.history.setClean()
        self.saved.emit()
