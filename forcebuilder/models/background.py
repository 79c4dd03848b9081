"""Runs slow work on another thread, so that it cannot freeze the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")
_workers = ThreadPoolExecutor(max_workers=3, thread_name_prefix="forcebuilder")


class BackgroundJob(QObject):
    """Runs one piece of work at a time on another thread. Newer work replaces older."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._future: Future[Any] | None = None
        # Polling keeps the worker away from Qt objects, which may be gone when it finishes.
        self._poll = QTimer(self, interval=15)
        self._poll.timeout.connect(self._deliver)

    @property
    def running(self) -> bool:
        return self._future is not None

    def start(self, work: Callable[[], T], done: Callable[[Future[T]], None]) -> None:
        """Starts `work`. When it ends, `done` is called with its future on the main thread.

        `work` may not call Qt, not even to read a picture. Qt holds a lock while it calls back
        into Python, so two threads can each wait for the other for ever.
        """
        from forcebuilder.export.memory import share_freed_memory  # No start needs ctypes.

        share_freed_memory()
        self.cancel()
        self._future = _workers.submit(work)
        self._done: Callable[[Future[Any]], None] = done
        self._poll.start()

    def cancel(self) -> None:
        self._poll.stop()
        if self._future:
            self._future.cancel()
            self._future = None

    def _deliver(self) -> None:
        future = self._future
        if future and future.done():
            self.cancel()
            self._done(future)
