"""What Fill in the rest has chosen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from forcebuilder.core.problem import Severity
from forcebuilder.core.text import count
from forcebuilder.models.advice.entries import EntriesModel, Entry
from forcebuilder.models.document import Document
from forcebuilder.views.advice.entries import NoteDelegate
from forcebuilder.views.forms import load_form
from forcebuilder.views.widgets.card_list import CardList


class FilledDialog(QDialog):
    cards: CardList
    undo_button: QPushButton
    keep_button: QPushButton

    def __init__(self, document: Document, chosen: list[tuple[str, str]], parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "filled_dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        entries = [Entry(*step) for step in chosen]
        if left := len(document.evaluation.of_severity(Severity.TODO)):
            entries.append(Entry("Left to you", count(left, "choice"), state=Severity.TODO))
        model = EntriesModel(self)
        NoteDelegate(self.cards, model)
        model.reset(entries)
        self.undo_button.clicked.connect(document.history.undo)
        self.undo_button.clicked.connect(self.reject)
        self.keep_button.clicked.connect(self.accept)
        self.keep_button.setFocus()
