"""An option's card: what it is, what it gives or why it is locked, and its stepper."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QAbstractItemModel, QRect, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QStyleOptionViewItem, QWidget

from forcebuilder.core.build.choice import Option
from forcebuilder.core.text import DOT
from forcebuilder.models.option_notes import NotePhrase, OptionNote
from forcebuilder.models.options import OptionsFilter, OptionsModel
from forcebuilder.models.rows import Index
from forcebuilder.views.character.editors import stepper
from forcebuilder.views.painter import RIGHT, ThemePainter, text_width
from forcebuilder.views.widgets.card_list import LESS, MORE, CardDelegate, CardList, RowHighlight

HEADING = "heading"
_PAD = 10
_INDENT = 20
_HEADING_HEIGHT = 22
_ONE_LINE = 30
_TWO_LINES = 50
_LEAST_NOTE_WIDTH = 40


def _width(phrases: Sequence[NotePhrase]) -> int:
    return text_width(DOT.join(phrase.text for phrase in phrases), "small")


def _fitting_phrases(note: OptionNote, width: int) -> list[NotePhrase]:
    """Leaves out whole phrases from the end, until the rest fit. The pane has them all."""
    kept = list(note.phrases)
    while len(kept) > 1 and _width(kept) > width:
        kept.pop()
    return kept


@lru_cache(512)
def _coloured_runs(note: OptionNote, width: int) -> list[tuple[str, str]]:
    """Returns the note as texts with their colours. A penalty never has the colour of a gain."""
    if note.short and _width(note.phrases) > width:
        note = note.short

    def colour_of(phrase: NotePhrase) -> str:
        return "warn" if phrase.is_penalty and note.colour == "good" else note.colour

    runs: list[tuple[str, str]] = []
    for colour, phrases in groupby(_fitting_phrases(note, width), colour_of):
        text = DOT.join(phrase.text for phrase in phrases)
        if runs:
            text = DOT + text
        runs.append((text, colour))
    return runs


class _CardStyle(NamedTuple):
    """The colours of an option's card, and any icon before its name."""

    fill: str
    edge: str
    name_colour: str = "text"
    icon: str = ""
    icon_colour: str = ""


def _card_style(option: Option, is_detailed: bool, card_edge: str) -> _CardStyle:
    fill = "hover" if is_detailed else "card"
    edge = "muted" if is_detailed else card_edge
    if option.stepper:
        return _CardStyle(fill, edge)
    if option.amount and option.locked:
        return _CardStyle(fill, "bad", icon="x", icon_colour="bad")
    if option.amount:
        return _CardStyle("chosen", "accent", icon="check", icon_colour="accent")
    if option.locked:
        return _CardStyle("", "muted" if is_detailed else "line", "muted", "lock", "muted")
    return _CardStyle(fill, edge)


class OptionDelegate(CardDelegate[Option]):
    """Draws an option, and opens a box over its stepper for typing an amount."""

    gap = 3
    amount_typed = Signal(str, str)
    """Carries the option's id and the text."""

    def __init__(self, view: CardList, rows: OptionsFilter, model: OptionsModel) -> None:
        super().__init__(view, rows)
        self._model = model
        self._filter = rows
        self.two_lines = False
        """A tall window has room for the start of each option's text, under its name."""
        self.headings: dict[str, str] = {}
        """Each goes above the option whose id it is kept by."""
        self.detailed_id = ""
        """This option is the one in the detail pane."""

    def height(self, row: Option, width: int) -> int:
        has_text = self.two_lines and row.detail and not self._filter.is_under_family(row)
        heading = _HEADING_HEIGHT if row.id in self.headings else 0
        return heading + (_TWO_LINES if has_text else _ONE_LINE)

    def focus_rect(self, rect: QRect, row: Option) -> QRect:
        """Returns the card without any heading above it. A family's targets are set in."""
        left = _INDENT if self._filter.is_under_family(row) else 0
        return rect.adjusted(left, _HEADING_HEIGHT if row.id in self.headings else 0, 0, 0)

    def buttons(self, rect: QRect, row: Option) -> dict[str, QRect]:
        if row.id in self.headings:
            return {HEADING: QRect(rect.x(), rect.y(), rect.width(), _HEADING_HEIGHT)}
        return stepper.buttons(rect, row)

    def draw(
        self, painter: ThemePainter, rect: QRect, row: Option, highlight: RowHighlight
    ) -> None:
        if heading := self.headings.get(row.id):
            painter.text(heading.upper(), 2, rect.y() + 11, rect.width(), "section", "muted")
        rect = self.focus_rect(rect, row)
        style = _card_style(row, row.id == self.detailed_id, painter.card_edge)
        painter.box(rect, style.fill, style.edge, radius=7)
        x = rect.x() + _PAD
        width = rect.width() - 2 * _PAD - stepper.width(row)
        middle = rect.center().y() + 1
        if row.is_family:
            is_open = row.family == self._filter.open_family
            width -= 20
            painter.icon(
                "chevron-down" if is_open else "chevron-right", "muted", x + width + 6, middle
            )
        note = self._model.note(row)
        if rect.height() > _ONE_LINE:
            painter.text(row.detail, x, middle + 10, width, "small", "muted")
            middle -= 10
        elif not note.phrases and not row.target:
            note = OptionNote((NotePhrase(row.detail),), "muted")
        self._draw_first_line(painter, (x, x + width, middle), row, style, note)
        stepper.draw(painter, rect, row, highlight.hovered_part)

    def _draw_first_line(
        self,
        painter: ThemePainter,
        line: tuple[int, int, int],
        row: Option,
        style: _CardStyle,
        note: OptionNote,
    ) -> None:
        """Draws the icon, the name and its mark from the left, and the note from the right."""
        x, right, middle = line
        if style.icon:
            painter.icon(style.icon, style.icon_colour, x, middle, 14)
            x += 20
        elif note.icon:
            painter.icon(note.icon, note.colour, x, middle, 14)
            x += 20
        is_target = self._filter.is_under_family(row)
        name = row.target if is_target else row.name
        x += painter.text(name, x, middle, right - x - 12, "strong", style.name_colour) + 3
        if row.origin and not is_target:
            x += painter.text(row.origin.mark("").strip(), x, middle, 20, "small", "muted")
        x += 10
        room = right - x
        if room < _LEAST_NOTE_WIDTH:
            return
        for text, colour in reversed(_coloured_runs(note, room)):
            room -= painter.text(text, x, middle, room, "small", colour, RIGHT)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        typed_input = self.rows.row(index).typed_input
        editor = QLineEdit(typed_input.text if typed_input else "", parent)
        editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Does nothing, as the editor is made with its text."""

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        buttons = self.buttons(self.card_rect(option.rect), self.rows.row(index))
        editor.setGeometry(buttons[LESS].united(buttons[MORE]))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            self.amount_typed.emit(self.rows.row(index).id, editor.text())
