"""Drop-down menus of values with names."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QLineEdit,
    QWidget,
)

from forcebuilder.models.homebrew.fields import Menu, name_of


class MenuBox(QComboBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(16)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._menu: Menu = []

    def offer(self, menu: Menu, chosen: object) -> None:
        """A value that is not on the menu is added, so that it shows as it is."""
        if chosen is not None and all(key != chosen for key, _ in menu):
            menu = [(chosen, name_of(menu, chosen) or "Choose…"), *menu]
        if menu != self._menu:
            self._menu = menu
            self.clear()
            self.addItems([name for _, name in menu])
        self.setCurrentIndex(next((at for at, (key, _) in enumerate(menu) if key == chosen), -1))

    @property
    def chosen(self) -> object:
        return self._menu[self.currentIndex()][0] if self.currentIndex() >= 0 else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling past a menu must not change it.


class SearchBox(MenuBox):
    """A long menu, which a click opens and typing narrows."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.typed, self.matches = QLineEdit(self), QCompleter(self.model(), self)
        self.setLineEdit(self.typed)
        self.setInsertPolicy(self.InsertPolicy.NoInsert)
        self.matches.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.matches.setFilterMode(Qt.MatchFlag.MatchContains)
        self.matches.setMaxVisibleItems(self.maxVisibleItems())
        self.setCompleter(self.matches)
        self.typed.installEventFilter(self)
        self.typed.textEdited.connect(self._style_matches)
        self.typed.returnPressed.connect(self._take_first)

    def _style_matches(self) -> None:
        """Their list is a window of its own, made when first needed."""
        if (popup := self.matches.popup()) and not popup.styleSheet():
            popup.setStyleSheet("QListView { background: palette(base); padding: 4px }")

    def _take_first(self) -> None:
        flags = Qt.MatchFlag.MatchContains
        if (text := self.typed.text().strip()) and (at := self.findText(text, flags)) >= 0:
            self.setCurrentIndex(at)
            self.activated.emit(at)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._style_matches()
            self.matches.setCompletionPrefix(self.typed.text())
            self.matches.complete()
        return False
