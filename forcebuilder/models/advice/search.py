"""A search that runs off the main thread, and stops when its answer is no longer wanted."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject

from forcebuilder.advice.trying import Effort, OutOfTimeError
from forcebuilder.models.background import Job

T = TypeVar("T")


def _cancel(efforts: list[Effort], *_: object) -> None:
    while efforts:
        efforts.pop().cancel()


class Search(QObject):
    def __init__(self, parent: QObject, seconds: float) -> None:
        super().__init__(parent)
        self._job, self._seconds = Job(self), seconds
        self._efforts: list[Effort] = []
        self.destroyed.connect(partial(_cancel, self._efforts))

    @property
    def running(self) -> bool:
        return self._job.running

    def start(self, work: Callable[[Effort], T], done: Callable[[T | None], None]) -> None:
        """`done` gets None if the time runs out."""
        self.cancel()
        effort = Effort(seconds=self._seconds)
        self._efforts.append(effort)

        def deliver(future: Future[T]) -> None:
            done(None if isinstance(future.exception(), OutOfTimeError) else future.result())

        self._job.start(lambda: work(effort), deliver)

    def cancel(self) -> None:
        self._job.cancel()
        _cancel(self._efforts)
