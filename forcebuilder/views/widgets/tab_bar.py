"""Designer has no tab bar apart from a tab widget."""

from PySide6.QtWidgets import QTabBar, QWidget


class TabBar(QTabBar):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setExpanding(False)
        self.setDrawBase(False)
