"""The manual, read offline."""

from pathlib import Path

from PySide6.QtCore import QModelIndex, QRect, Qt, QUrl
from PySide6.QtGui import QImage, QTextBlockFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QLineEdit, QTextBrowser, QWidget

from forcebuilder.models.guides import Guide, GuidesFilter, GuidesModel, guides
from forcebuilder.views import theme
from forcebuilder.views.forms import load_form
from forcebuilder.views.ink import Ink
from forcebuilder.views.widgets.card_list import CardDelegate, CardList, Look

_PICTURE_WIDTH = 760


class _GuideDelegate(CardDelegate[Guide]):
    def height(self, row: Guide, width: int) -> int:
        return 34

    def draw(self, ink: Ink, rect: QRect, row: Guide, look: Look) -> None:
        if look.current or look.hovered is not None:
            ink.box(rect, "card" if look.current else "hover", "accent" * look.current, 6)
        ink.line(row.title, rect.x() + 10, rect.y() + 17, rect.width() - 20)


class _Page(QTextDocument):
    """A guide, with its pictures made to fit and room between its paragraphs."""

    def __init__(self, guide: Guide, scale: float, parent: QWidget) -> None:
        super().__init__(parent)
        self._folder, self._scale = guide.path.parent, scale
        self.setMarkdown(guide.text)
        block = self.begin()
        while block.isValid():
            cursor, spacing = QTextCursor(block), QTextBlockFormat()
            if block.blockFormat().headingLevel():
                spacing.setTopMargin(20)
            if not cursor.currentTable() and not block.blockFormat().nonBreakableLines():
                spacing.setBottomMargin(9)
            cursor.mergeBlockFormat(spacing)
            block = block.next()
        for frame in self.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                style = frame.format()
                style.setCellPadding(6)
                style.setBorderBrush(theme.colours["line"])
                style.setBottomMargin(12)
                frame.setFormat(style)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        picture = QImage(str(self._folder / QUrl(name).path()))
        width = min(round(_PICTURE_WIDTH * self._scale), picture.width())
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(max(width / _PICTURE_WIDTH, 1))
        self.addResource(kind, name, picture)
        return picture


class GuidesDialog(QDialog):
    search: QLineEdit
    index: CardList
    text: QTextBrowser

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "guides_dialog")
        self._model = GuidesModel(self)
        self._model.reset(guides())
        self._filter = GuidesFilter(self._model)
        _GuideDelegate(self.index, self._filter)
        self.index.placeholder = "No guide says that."
        self.index.selectionModel().currentChanged.connect(self._show)
        self.search.textChanged.connect(self._search)
        self.text.anchorClicked.connect(self._follow)
        self._search("")

    def _search(self, words: str) -> None:
        self._filter.search(words)
        self.index.setCurrentIndex(self._filter.index(0, 0))
        self._find()

    def _show(self, index: QModelIndex) -> None:
        if index.isValid():
            guide = self._filter.row(index)
            self._path: Path = guide.path
            self.text.setDocument(_Page(guide, self.devicePixelRatioF(), self.text))
            self._find()

    def _find(self) -> None:
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
        self.text.find(self.search.text())

    def _follow(self, link: QUrl) -> None:
        """Only to another guide: the program never opens the network."""
        target = (self._path.parent / link.path()).resolve()
        for at, guide in enumerate(self._model.rows):
            if guide.path.resolve() == target:
                self.search.clear()
                self.index.setCurrentIndex(self._filter.index(at, 0))


def show_guides(window: QWidget) -> None:
    dialog = window.findChild(GuidesDialog) or GuidesDialog(window)
    dialog.show()
    dialog.raise_()
