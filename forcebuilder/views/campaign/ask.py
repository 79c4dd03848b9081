"""Asks the GM for a note, a number, or both."""

from typing import NamedTuple

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QSpinBox, QWidget

from forcebuilder.core.stored import LONGEST_LINE
from forcebuilder.views.forms import load_form


class Question(NamedTuple):
    title: str
    text: str
    button: str
    note: str = ""
    """The label of the note, if one is asked for."""
    needed: bool = False
    number: str = ""
    most: int = 1
    first: int = 1


class AskDialog(QDialog):
    title: QLabel
    text: QLabel
    note_label: QLabel
    note: QLineEdit
    number_label: QLabel
    number: QSpinBox
    buttons: QDialogButtonBox

    def __init__(self, question: Question, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "campaign_ask")
        self.setWindowTitle(question.button)
        self.title.setText(question.title)
        self.text.setText(question.text)
        for label, field, words in (
            (self.note_label, self.note, question.note),
            (self.number_label, self.number, question.number),
        ):
            label.setText(words)
            field.setAccessibleName(words)
            label.setVisible(bool(words))
            field.setVisible(bool(words))
        self.note.setMaxLength(LONGEST_LINE)
        self.number.setRange(1, question.most)
        self.number.setValue(question.first)
        self.number.selectAll()
        self._needed = question.needed
        self._ok = self.buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._ok.setText(question.button)
        self.note.textChanged.connect(self._check)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._check()
        self.adjustSize()

    def _check(self) -> None:
        self._ok.setEnabled(bool(self.note.text().strip()) or not self._needed)


def ask(parent: QWidget, question: Question) -> tuple[str, int] | None:
    dialog = AskDialog(question, parent)
    answer = (dialog.note.text().strip(), dialog.number.value()) if dialog.exec() else None
    dialog.deleteLater()
    return answer
