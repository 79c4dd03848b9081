"""Starts Qt and shows the window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from forcebuilder import __version__
from forcebuilder.storage.settings import load_settings
from forcebuilder.views.main_window import MainWindow


def _start_qt(give_up: Callable[[list[str]], None]) -> QApplication:
    """Qt reports a missing library or display only through its log, and then aborts."""
    said: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            give_up(said)

    qInstallMessageHandler(listen)
    app = QApplication(["forcebuilder"])
    qInstallMessageHandler(None)
    app.setApplicationName("ForceBuilder")
    app.setApplicationVersion(__version__)
    return app


def run(files: list[Path], give_up: Callable[[list[str]], None]) -> int:
    app = _start_qt(give_up)
    settings, notice = load_settings()
    window = MainWindow(settings)
    window.welcome.show_notice(notice)
    window.show()
    for path in files:
        window.workspace.open(path)
    return app.exec()
