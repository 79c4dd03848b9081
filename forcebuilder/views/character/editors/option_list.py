"""A searchable list of options, to pick from or to count up."""

from PySide6.QtCore import QEvent, QModelIndex, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from forcebuilder.core.build.address import Edit, RefusalError
from forcebuilder.core.build.choice import Choice, ChoiceKind, Option
from forcebuilder.models.document import CharacterDocument
from forcebuilder.models.options import OptionsFilter, OptionsModel
from forcebuilder.views.character.editors.base import ChoiceEditor
from forcebuilder.views.character.editors.detail_pane import DetailPane
from forcebuilder.views.character.editors.option_delegate import OptionDelegate
from forcebuilder.views.character.editors.stepper import FIGURE, MOST
from forcebuilder.views.forms import load_form
from forcebuilder.views.widgets.card_list import BODY, LESS, MORE, CardList
from forcebuilder.views.widgets.chips import ChipBar
from forcebuilder.views.widgets.labels import toast
from forcebuilder.views.widgets.refused_input import RefusedInput
from forcebuilder.views.widgets.search_keys import connect_search_to_list

_FEWEST_WORTH_SEARCHING = 10
_SEARCH_AND_SWITCH_WIDTH = 300
_LEAST_WINDOW_FOR_TWO_LINES = 880
_PANE_WIDTHS = (230, 460)
_PANE_DELAY_MS = 50
_TARGETS_IN_VIEW = 4
_ALL_GROUPS = ""


class OptionListEditor(ChoiceEditor):
    """Shows a card for each option, under a search box and a chip for each group.

    The pane beside the list describes the row that was last pointed at, by mouse or by key.
    """

    filters: QWidget
    search: QLineEdit
    show_locked: QCheckBox
    groups: ChipBar
    group_menu: QComboBox
    cards: CardList
    pane: DetailPane

    def __init__(self, document: CharacterDocument) -> None:
        super().__init__(document)
        load_form(self, "option_list")
        self.model = OptionsModel(self)
        self.filter = OptionsFilter(self.model)
        self._groups = [_ALL_GROUPS]
        self._refused = RefusedInput(self.cards)
        self._delegate = OptionDelegate(self.cards, self.filter, self.model)
        self._delegate.amount_typed.connect(self._set_typed_amount)
        # The pane is filled after the list is drawn, so that it never holds up an edit.
        self._pane_timer = QTimer(self, singleShot=True, interval=_PANE_DELAY_MS)
        self._pane_timer.timeout.connect(self._fill_pane)
        self.cards.row_pointed_at.connect(self._point_at)
        self.cards.placeholder = "Nothing matches."
        self.cards.part_pressed.connect(self._press)
        self.cards.text_typed.connect(self._start_typing)
        self.search.textChanged.connect(self._refilter)
        connect_search_to_list(self.search, self.cards, on_return=True)
        self.show_locked.toggled.connect(self._refilter)
        self.groups.chosen.connect(self._choose_group)
        self.group_menu.activated.connect(self._choose_group)

    def options_model(self) -> OptionsModel:
        return self.model

    def show_choice(self, choice: Choice) -> None:
        is_new_choice = self.model.choice is None or self.model.choice.address != choice.address
        self.choice = choice
        self._refused.clear()
        if is_new_choice:
            self.filter.group = _ALL_GROUPS
            self.filter.open_family = None
            self.search.setText("")  # Unlike clear(), this leaves Ctrl+Z nothing to bring back.
        self.model.show(self.document.evaluation, choice)
        if not self.model.only_pick_moved:
            self._show_filters()
        if is_new_choice:
            self._scroll_to_pick()
        self._pane_timer.start()

    def _show_filters(self) -> None:
        options = self.model.rows
        groups = dict.fromkeys(option.group for option in options if option.group)
        self._groups = [_ALL_GROUPS, *groups]
        self._show_groups()
        self.filters.setVisible(len(options) >= _FEWEST_WORTH_SEARCHING)
        self.show_locked.setVisible(any(option.locked and not option.stepper for option in options))
        self._show_headings()

    @property
    def settled(self) -> bool:
        """Returns whether the notes and the pane are up to date."""
        return self.model.settled and not self._pane_timer.isActive()

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = _PANE_WIDTHS
        self.pane.setFixedWidth(min(max(self.width() * 2 // 5, least), most))
        two_lines = self.window().height() >= _LEAST_WINDOW_FOR_TWO_LINES
        if two_lines != self._delegate.two_lines:
            self._delegate.two_lines = two_lines
            self.cards.scheduleDelayedItemsLayout()
        self._show_groups()

    def _point_at(self, index: QModelIndex) -> None:
        option_id = self.filter.row(index).id
        if option_id != self._delegate.detailed_id:
            self.cards.update(self.filter.index_of(self._delegate.detailed_id))
            self.cards.update(index)
            self._delegate.detailed_id = option_id
            self._pane_timer.start()

    def _fill_pane(self) -> None:
        index = self.filter.index_of(self._delegate.detailed_id)
        if not index.isValid() and self.filter.rowCount():
            index = self.filter.index(0, 0)
            self._point_at(index)
        self.pane.show_detail(
            self.model.detail(self.filter.row(index)) if index.isValid() else None
        )

    def _show_headings(self) -> None:
        headings = self.filter.headings()
        if headings != self._delegate.headings:
            self._delegate.headings = headings
            self.cards.scheduleDelayedItemsLayout()

    def start_search(self) -> None:
        if self.filters.isHidden():
            self.cards.setFocus()
        else:
            self.search.setFocus()
        self.search.selectAll()

    def _scroll_to_pick(self) -> None:
        self.cards.setCurrentIndex(self.filter.index(0, 0))
        self.cards.scrollToTop()
        if self.choice.kind != ChoiceKind.ONE:
            return
        picks = [option for option in self.model.rows if option.amount and not option.is_family]
        if not picks:
            return
        if picks[0].family:
            self.filter.open_family = picks[0].family
            self.filter.invalidate()
        index = self.filter.index_of(picks[0].id)
        self.cards.setCurrentIndex(index)
        self.cards.scrollTo(index, CardList.ScrollHint.PositionAtCenter)

    def _show_groups(self) -> None:
        """Shows a chip for each group if they fit beside the search box, and otherwise a menu."""
        if self.filter.group not in self._groups:
            self.filter.group = _ALL_GROUPS
            self.filter.invalidate()
        position = self._groups.index(self.filter.group)
        self.groups.show_chips([(group or "All", "") for group in self._groups], position)
        names = [group or "All groups" for group in self._groups]
        if names != [self.group_menu.itemText(at) for at in range(self.group_menu.count())]:
            self.group_menu.clear()
            self.group_menu.addItems(names)
        self.group_menu.setCurrentIndex(position)
        fits = self.groups.sizeHint().width() <= self.width() - _SEARCH_AND_SWITCH_WIDTH
        self.groups.setVisible(len(names) > 2 and fits)
        self.group_menu.setVisible(len(names) > 2 and not fits)

    def _choose_group(self, position: int) -> None:
        self.filter.group = self._groups[position]
        self._show_groups()
        self._refilter()

    def _refilter(self) -> None:
        self.filter.show_locked = self.show_locked.isChecked()
        self.filter.search(self.search.text())
        self._show_headings()
        self.cards.scrollToTop()
        if self.filter.rowCount():
            self._point_at(self.filter.index(0, 0))
        self._pane_timer.start()

    def _press_family(self, row: Option, part: str) -> None:
        """A click or Enter opens or closes a family's row. Right opens it, and Left closes it."""
        is_open = row.family == self.filter.open_family
        if part == LESS or (part == BODY and is_open):
            self.filter.open_family = None
        elif part in (BODY, MORE):
            self.filter.open_family = row.family
        self.filter.invalidate()
        index = self.filter.index_of(row.id)
        self.cards.setCurrentIndex(index)
        # Its first targets come into view, and the row itself stays there.
        last = min(index.row() + _TARGETS_IN_VIEW, self.filter.rowCount() - 1)
        if self.filter.open_family:
            self.cards.scrollTo(self.filter.index(last, 0))
        self.cards.scrollTo(index)

    def _press(self, index: QModelIndex, part: str) -> None:
        option = self.filter.row(index)
        self._point_at(index)
        if option.is_family:
            self._press_family(option, part)
        elif option.stepper:
            self._press_stepper(index, part, option.stepper.most)
        elif part == BODY:
            if option.amount and self.choice.kind != ChoiceKind.ACTIONS:
                self._edit(option.drop(self.choice.address))
            else:
                self._take(option)

    def _press_stepper(self, index: QModelIndex, part: str, most: int | None) -> None:
        """Enter on a stepper jumps to its most, if it has one, or else opens its figure."""
        option = self.filter.row(index)
        is_enter = part == BODY and self.cards.using_keyboard
        if part == MORE:
            self._take(option)
        elif part == LESS:
            self._edit(option.drop(self.choice.address))
        elif most is not None and (part == MOST or is_enter):
            self._edit(Edit(self.choice.address, option.id, most))
        elif part == FIGURE or is_enter:
            self._open_figure(index)

    def _open_figure(self, index: QModelIndex) -> QWidget | None:
        """Returns a box in which to type the row's amount, if the row has one."""
        self.cards.edit(index, CardList.EditTrigger.AllEditTriggers, QEvent(QEvent.Type.None_))
        return self.cards.indexWidget(index)

    def _start_typing(self, text: str) -> None:
        """A digit begins the row's figure, and a letter a search."""
        index = self.cards.currentIndex()
        box = self._open_figure(index) if text.isdigit() and index.isValid() else self.search
        if isinstance(box, QLineEdit) and box.isVisible():
            box.setFocus()
            box.selectAll()
            box.insert(text)

    def _take(self, option: Option) -> None:
        if option.flag and option.locked:
            toast(self, f"Not allowed: {option.flag.message}")
        else:
            self._edit(option.take(self.choice.address))

    def _set_typed_amount(self, option_id: str, text: str) -> None:
        self._refused.clear()
        try:
            self.document.edit(Edit(self.choice.address, option_id, text))
        except RefusalError as refusal:
            name = next(option.name for option in self.model.rows if option.id == option_id)
            self._refused.record(name, str(refusal))
            toast(self, f"{self._refused.headline} {refusal}")

    def _edit(self, edit: Edit) -> None:
        try:
            self.document.edit(edit)
        except RefusalError as refusal:
            toast(self, str(refusal))
