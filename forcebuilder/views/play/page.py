"""The Play page: tracks above; actions, the chosen one and the log below."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex
from PySide6.QtWidgets import QBoxLayout, QLabel, QLineEdit, QPushButton, QScrollArea, QWidget

from forcebuilder import games
from forcebuilder.core.address import RefusalError
from forcebuilder.core.choice import Option
from forcebuilder.core.overview import Tile
from forcebuilder.core.play import Action, Attempt, Entry, Roll
from forcebuilder.core.text import count, dotted, percent
from forcebuilder.models.document import Document
from forcebuilder.models.play.rows import ActionsModel, GaugesModel, LogModel, OffersModel
from forcebuilder.models.play.turn import Turn
from forcebuilder.storage.settings import Settings
from forcebuilder.views import dialogs
from forcebuilder.views.forms import load_form
from forcebuilder.views.ink import text_width
from forcebuilder.views.page import Page
from forcebuilder.views.play import delegates
from forcebuilder.views.play.adjust_dialog import AdjustDialog
from forcebuilder.views.play.chart import ChanceChart
from forcebuilder.views.play.nudge import confirm_fate
from forcebuilder.views.summary_panel import SummaryPanel
from forcebuilder.views.tables import table_html
from forcebuilder.views.widgets.card_list import BODY, LESS, MORE, CardList
from forcebuilder.views.widgets.fields_form import FieldsForm

_FIRST_LINES, _MORE_LINES = 15, 200
_MENU_TRIM, _ANY_WIDTH = 44, 16_777_215


def _say(label: QLabel, text: str) -> None:
    label.setText(text)
    label.setVisible(bool(text))


def _fit(cards: CardList) -> None:
    cards.setFixedHeight(cards.rows_height(400))
    cards.setVisible(cards.model().rowCount() > 0)


class PlayPage(Page):
    title = "Play"

    gauges: CardList
    notices: QLabel
    search: QLineEdit
    action_list: CardList
    heading: QLabel
    text: QLabel
    chance: QLabel
    summary: QLabel
    go_button: QPushButton
    by_hand: QWidget
    dice: QLineEdit
    enter_button: QPushButton
    refusal: QLabel
    scroller: QScrollArea
    result: CardList
    offers_heading: QLabel
    offers: CardList
    form_row: QBoxLayout
    fields: FieldsForm
    figures: CardList
    note: QLabel
    chart: ChanceChart
    table: QLabel
    log_heading: QLabel
    log: CardList
    earlier_button: QPushButton
    take_back_button: QPushButton

    def __init__(self, document: Document, settings: Settings) -> None:
        super().__init__(document, settings)
        self.turn = Turn(document, self._confirm)
        self._chosen, self._lines = "", _FIRST_LINES
        self._typed: dict[str, dict[str, str]] = {}
        """By action, so that each keeps its own answers."""
        self._offered: dict[str, Action] = {}
        self._attempt: Attempt | None = None
        self._retyped = False
        """Whether an input has changed since the last action."""
        load_form(self, "play_page")
        self._gauges, self._actions = GaugesModel(self), ActionsModel(self)
        self._result, self._offers, self._log = LogModel(self), OffersModel(self), LogModel(self)
        self._figures = SummaryPanel(self.figures)
        delegates.GaugeDelegate(self.gauges, self._gauges)
        delegates.ActionDelegate(self.action_list, self._actions)
        delegates.ResultDelegate(self.result, self._result)
        delegates.OfferDelegate(self.offers, self._offers)
        delegates.LineDelegate(self.log, self._log)
        self.log.placeholder = "Nothing has happened yet"
        self.action_list.placeholder = "Nothing matches"
        self.fields.bind(self._commit)
        self.gauges.used.connect(self._adjust)
        self.action_list.used.connect(self._pick)
        self.offers.used.connect(self._choose)
        self.search.textChanged.connect(self._search)
        self.go_button.clicked.connect(self._roll)
        self.enter_button.clicked.connect(self._enter_dice)
        self.dice.returnPressed.connect(self._enter_dice)
        self.earlier_button.clicked.connect(self._show_earlier)
        self.take_back_button.clicked.connect(self._take_back)
        for changed in (self.figures.used, self.result.resized, self.offers.resized):
            changed.connect(self._fit_lists)

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def refresh(self) -> None:
        self.turn.follow()
        self._table = table = games.tabletop(self.document.evaluation)
        gauges = table.gauges()
        (self._gauges.update if len(gauges) == len(self._gauges.rows) else self._gauges.reset)(
            gauges
        )
        _say(self.notices, "\n".join(table.notices()))
        self._offered = {action.id: action for action in table.actions()}
        if self._chosen not in self._offered:
            self._chosen = next(iter(self._offered))
        self._show_actions()
        self._show_attempt()
        self._show_log()

    def _show_actions(self) -> None:
        self._actions.show(self._offered.values(), self._chosen, self.search.text())

    def _search(self) -> None:
        self._show_actions()
        found = [row.id for row in self._actions.rows]
        if found and self._chosen not in found and not (self.turn.undecided or self.turn.waiting):
            self._open(found[0])

    def _show_inputs(self, inputs: list[Option]) -> None:
        """They go above the figures, not beside them, if a menu needs the room."""
        self.fields.show_options(inputs)
        self.fields.setVisible(bool(inputs))
        narrow = self.fields.minimumWidth()
        entries = (name for each in inputs if each.blank for _, name in each.blank.menu)
        wide = any(text_width(name, "body") > narrow - _MENU_TRIM for name in entries)
        self.fields.setMaximumWidth(_ANY_WIDTH if wide else narrow)
        ways = QBoxLayout.Direction
        self.form_row.setDirection(ways.TopToBottom if wide else ways.LeftToRight)

    def _show_attempt(self) -> None:
        action = self._offered[self._chosen]
        inputs, answer = action.inputs(self._typed.setdefault(action.id, {}))
        self._attempt = None if isinstance(answer, str) else answer
        attempt = self._attempt or Attempt(Entry({}))
        self.heading.setText(action.name)
        _say(self.text, action.text)
        self._show_inputs(inputs)
        _say(self.chance, "" if attempt.chance is None else percent(attempt.chance))
        self._figures.model.show([Tile(value.label, value, per_row=3) for value in attempt.values])
        _say(self.note, attempt.note)
        self.chart.show_chart(attempt.chart)
        _say(self.table, table_html(attempt.table) if attempt.table else "")
        self._show_turn(attempt)
        why = answer if isinstance(answer, str) and not self.turn.offers else ""
        if why and self.turn.logged and not self._retyped:
            # It cannot be done again, which must not look as if it had failed.
            self.go_button.setText("Done")
            why = ""
        _say(self.refusal, why)

    def _show_turn(self, attempt: Attempt) -> None:
        turn = self.turn
        move, ready = turn.waiting or attempt.move, bool(turn.waiting or self._attempt)
        self.summary.setText(attempt.summary)
        self.go_button.setEnabled(ready)
        self.by_hand.setVisible(isinstance(move, Roll))
        if isinstance(move, Roll):
            self.go_button.setText(f"Roll {move.dice}")
            self.dice.setPlaceholderText(move.dice.hint)
            if turn.waiting:
                self.chance.hide()
                self.summary.setText(dotted("Next", move.label, str(move.dice)))
        else:
            self.go_button.setText(attempt.verb.replace("&", "&&") if ready else "Not possible")
        self._result.update([turn.words] if turn.words else [])
        self._offers.update(() if turn.waiting else turn.offers)
        heading = "YOU MAY ALSO" if turn.logged else "NOT LOGGED UNTIL YOU CHOOSE"
        _say(self.offers_heading, heading if self._offers.rows else "")
        self._fit_lists()

    def _fit_lists(self) -> None:
        for cards in (self.result, self.offers, self.figures):
            _fit(cards)

    def _show_log(self) -> None:
        events = len(self._table.events)
        self._log.show(self._table, self._lines)
        self.log_heading.setText(dotted("LOG", count(events, "event").upper() if events else ""))
        self.earlier_button.setVisible(events > self._lines)
        self.take_back_button.setEnabled(events > 0)

    def _show_earlier(self) -> None:
        self._lines += _MORE_LINES
        self._show_log()

    def _pick(self, index: QModelIndex, part: str) -> None:
        key = self._actions.row(index).id
        if part == BODY and self._may_move_on():
            dialogs.finish_typing()
            self._open(key)

    def _open(self, key: str) -> None:
        self._chosen = key
        self.turn.clear()
        self._empty_dice()
        self._show_actions()
        self._show_attempt()

    def _empty_dice(self) -> None:
        self.dice.setText("")  # Unlike clear(), this leaves Ctrl+Z nothing to bring back.

    def _may_move_on(self) -> bool:
        detail = "It waits for your choice. Drop it, as if it had never been rolled?"
        return not self.turn.undecided or dialogs.confirm(
            self, "The last roll is not logged yet.", detail
        )

    def _commit(self, key: str, text: str, _: bool) -> None:
        self._typed[self._chosen][key] = text
        self._retyped = True
        self._show_attempt()

    def _act(self, act: Callable[[], None]) -> bool:
        """Answers whether it was allowed. A change to the character redraws the page by itself."""
        before, self._retyped = self.document.evaluation, False
        try:
            act()
        except RefusalError as refusal:
            _say(self.refusal, str(refusal))
            return False
        self._empty_dice()
        if self.document.evaluation is before:
            self._show_attempt()
        self.scroller.verticalScrollBar().setValue(0)
        self.log.scrollToTop()
        return True

    def _play(self, typed: str | None) -> None:
        dialogs.finish_typing()
        move = self.turn.waiting or (self._attempt and self._attempt.move)
        if move and (self.turn.waiting or self._may_move_on()):
            answers, once = self._typed[self._chosen], self._offered[self._chosen].once
            self._typed[self._chosen] = {k: text for k, text in answers.items() if k not in once}
            if not self._act(lambda: self.turn.play(move, typed)):
                self._typed[self._chosen] = answers

    def _roll(self) -> None:
        self._play(None)
        if not self.go_button.isEnabled():
            self.action_list.setFocus()  # Or it would pass to Take back.

    def _enter_dice(self) -> None:
        self._play(self.dice.text())

    def _choose(self, index: QModelIndex, part: str) -> None:
        if part == BODY:
            self._act(lambda: self.turn.choose(self._offers.row(index)))
            # The list may have gone, which would pass the focus on to an input.
            if self.by_hand.isVisible():
                self.dice.setFocus()
            elif not self.offers.isVisible():
                self.action_list.setFocus()

    def _adjust(self, index: QModelIndex, part: str) -> None:
        gauge, by, reason = self._gauges.row(index), -1 if part == LESS else 1, ""
        if part not in (LESS, MORE):
            dialog = AdjustDialog(gauge, self)
            by, reason = dialog.by if dialog.exec() else 0, dialog.reason.text()
            dialog.deleteLater()
        elif not gauge.track.allows(by):
            return
        if by and self._may_move_on():
            self.turn.clear()
            track = gauge.track.id
            self._act(lambda: self.turn.play(Entry(self._table.adjustment(track, by, reason))))

    def _take_back(self) -> None:
        self.document.replace(self._table.taken_back(), "Take back")

    def _confirm(self, fate: str) -> bool:
        return confirm_fate(self, self.document, fate)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._offered:
            self._show_attempt()  # The table's colours are written into it.
