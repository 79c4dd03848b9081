"""The options of the choice on screen."""

from PySide6.QtCore import QModelIndex, QObject, Qt, QTimer, Signal

from forcebuilder.core.build.choice import Choice, ChoiceKind, Family, Option
from forcebuilder.core.build.problem import Severity
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.option_detail import OptionDetail, option_detail
from forcebuilder.core.preview import Previewer
from forcebuilder.core.text import dotted
from forcebuilder.models.option_families import families_of, folded
from forcebuilder.models.option_notes import OptionNote, needs_preview, option_note
from forcebuilder.models.rows import Index, RowsModel
from forcebuilder.models.text_search import SearchFilter

_MOST_ON_SCREEN = 48
_LEAST_ON_SCREEN = 10
_MOST_HEADINGS_ON_SCREEN = 2
"""Groups smaller than this allows have no headings, which would crowd out their rows."""
_FRAME_MS = 16
_PLAIN_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE_FLAGS = _PLAIN_FLAGS | Qt.ItemFlag.ItemIsEditable


def _best_first(options: list[Option]) -> list[Option]:
    """A pick that is in error leads, and what is locked trails; groups stay together."""
    groups = list(dict.fromkeys(option.group for option in options))

    def sort_key(option: Option) -> tuple[int, int, bool]:
        if not option.locked:
            rank = 1
        elif option.amount:
            rank = 0
        else:
            rank = 2
        needs_approval = option.flag is not None and option.flag.severity is Severity.GM
        return rank, groups.index(option.group), needs_approval

    return sorted(options, key=sort_key)


def _rows(options: list[Option], choice: Choice) -> list[Option]:
    """Returns the options in the order of their list. Each family follows a row of its own."""
    if choice.kind == ChoiceKind.AMOUNTS:
        return options
    families = families_of(options)
    rows = []
    for row in _best_first(folded(options, families)):
        rows.append(row)
        if row.family:
            rows += _best_first(families[row.family])
    return rows


def _may_be_hidden(row: Option) -> bool:
    """A locked option stays if it is taken or has a stepper, so that it can be taken out."""
    return row.locked and not row.amount and not row.stepper


class OptionsModel(RowsModel[Option]):
    """Lists one choice's options. A note can cost an evaluation, so only drawn rows get one."""

    row_first_drawn = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.choice: Choice | None = None
        self._previewer: Previewer | None = None
        self._notes: dict[str, OptionNote] = {}
        """The notes are kept by option id, with the most recently drawn last."""
        self._outdated: dict[str, Option] = {}
        self._cautions: dict[str, str] = {}
        self._positions: dict[str, int] = {}
        self.only_pick_moved = False
        """The last `show` changed no row's place, group or lock."""
        self._renewal_timer = QTimer(self)
        self._renewal_timer.timeout.connect(self._renew_one_note)

    @property
    def settled(self) -> bool:
        """Returns whether every note on screen is up to date."""
        return not self._outdated

    def _recently_drawn_ids(self) -> list[str]:
        return list(self._notes)[-_MOST_ON_SCREEN:]

    @property
    def recently_drawn(self) -> list[Option]:
        ids = set(self._recently_drawn_ids())
        return [option for option in self.rows if option.id in ids and not option.is_family]

    def detail(self, option: Option) -> OptionDetail:
        assert self._previewer
        return option_detail(self._previewer, option)

    def set_cautions(self, cautions: dict[str, str]) -> None:
        """Takes, by option id, what looking ahead has found against it. Empty text is nothing."""
        changed = {key for key, text in cautions.items() if self._cautions.get(key, "") != text}
        self._cautions |= cautions
        self._renew_notes([option for option in self.recently_drawn if option.id in changed])

    def show(self, evaluation: AnyEvaluation, choice: Choice) -> None:
        same_choice = self.choice is not None and self.choice.address == choice.address
        self.choice = choice
        self._previewer = Previewer(evaluation, choice, self._previewer)
        moved = self._previewer.moved
        self.only_pick_moved = bool(moved) and not any(option.locked for option in moved)
        if self.only_pick_moved:
            self._move_pick(moved, self._previewer.options)
            self._start_renewing_notes(self._previewer)
            return
        listed = self._previewer.options
        options = {option.id: option for option in folded(listed, families_of(listed)) + listed}
        if same_choice and options.keys() == {option.id for option in self.rows}:
            # Keep the order, so that nothing moves under the pointer.
            self.update([options[option.id] for option in self.rows])
            self._start_renewing_notes(self._previewer)
            return
        self._notes = {}
        self._outdated = {}
        self._cautions = {}
        rows = _rows(list({option.id: option for option in listed}.values()), choice)
        self._positions = {row.id: position for position, row in enumerate(rows)}
        if same_choice:
            self.update(rows)
        else:
            self.reset(rows)
        self.redraw(range(len(rows)))

    def _move_pick(self, moved: list[Option], listed: list[Option]) -> None:
        """Remakes only these rows and their families', as homebrew can make the list very long."""
        families = {option.family for option in moved if option.family}
        members = [option for option in listed if option.family in families] if families else []
        changed = {}
        for option in moved + folded(members, families_of(members)):
            position = self._positions[option.id]
            if option != self.rows[position]:
                changed[position] = option
        self.replace_rows(changed)

    def _start_renewing_notes(self, previewer: Previewer) -> None:
        """Renews the cheap notes at once, and those that need an evaluation after the redraw."""
        ids = self._recently_drawn_ids()
        self._notes = {key: self._notes[key] for key in ids}
        self._outdated = {}
        cheap = []
        for key in ids:
            option = self.rows[self._positions[key]]
            if not needs_preview(option) or previewer.ready(option):
                cheap.append(option)
            else:
                self._outdated[key] = option
                self._renewal_timer.start(_FRAME_MS)
        self._renew_notes(cheap)

    def _renew_one_note(self) -> None:
        if not self._outdated:
            self._renewal_timer.stop()
            return
        _, option = self._outdated.popitem()
        self._renew_notes([option])
        self._renewal_timer.start(0)

    def _renew_notes(self, options: list[Option]) -> None:
        notes = self._notes
        changed = set()
        for option in options:
            old_note = notes.pop(option.id)
            notes[option.id] = self._work_out_note(option)
            if notes[option.id] != old_note:
                changed.add(option.id)
        self.redraw(sorted(self._positions[key] for key in changed))

    def note(self, option: Option) -> OptionNote:
        """Returns the note for a row that is being drawn, and remembers it."""
        note = self._notes.pop(option.id, None)
        if note is None:
            self.row_first_drawn.emit()
            note = self._work_out_note(option)
        self._notes[option.id] = note
        return note

    def _work_out_note(self, option: Option) -> OptionNote:
        assert self._previewer
        preview = self._previewer.preview(option) if needs_preview(option) else None
        return option_note(option, self._cautions.get(option.id, ""), preview)

    def text(self, row: Option) -> str:
        if row.stepper:
            state = row.stepper.text
        elif row.amount:
            state = "chosen"
        else:
            state = ""
        return dotted(row.name, state, row.detail, self._work_out_note(row).text)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _PLAIN_FLAGS if self.row(index).typed_input is None else _EDITABLE_FLAGS


class OptionsFilter(SearchFilter[Option]):
    """Narrows the options by a search, by their group, and by whether they are locked."""

    group = ""
    show_locked = True
    open_family: Family | None = None
    """This family's targets are listed under its row."""

    def __init__(self, model: OptionsModel) -> None:
        super().__init__(model)
        self._model = model

    def name_of(self, row: Option) -> str:
        """A target goes by its family's name, and so stays under it, if a search finds that."""
        return row.family.name if row.family and self._finds_family(row.family) else row.name

    def searched_text(self, row: Option) -> str:
        return f"{row.detail} {row.keywords}"

    def _finds_family(self, family: Family) -> bool:
        return self._search.finds(family.name, family.detail)

    def is_under_family(self, row: Option) -> bool:
        """A target that a search finds without its family stands alone, by its full name."""
        return row.family is not None and not row.is_family and self._finds_family(row.family)

    def keeps(self, row: Option) -> bool:
        if not self.show_locked and _may_be_hidden(row):
            return False
        if self.group and row.group != self.group:
            return False
        if self.is_under_family(row):
            return row.family == self.open_family
        return super().keeps(row)

    def index_of(self, option_id: str) -> QModelIndex:
        """Returns where an option is shown, or an invalid index if it is not."""
        for position, row in enumerate(self.source.rows):
            if row.id == option_id:
                return self.mapFromSource(self.source.index(position))
        return QModelIndex()

    def headings(self) -> dict[str, str]:
        """Returns the heading of each group, by the id of its first row.

        Only a choice of one thing has them. In any other, a pick can lock or unlock the rest.
        """
        choice = self._model.choice
        if self.words or self.group or choice is None or choice.kind != ChoiceKind.ONE:
            return {}
        rows = [row for row in self._model.rows if not row.target]
        if len({row.group for row in rows if row.group}) < 2:
            return {}
        headings = {}
        above = ""
        for row in filter(self.keeps, rows):
            heading = "Locked" if row.locked and not row.amount else row.group
            if heading != above:
                headings[row.id] = above = heading
        on_first_screen = sum(row.id in headings for row in rows[:_LEAST_ON_SCREEN])
        return headings if on_first_screen <= _MOST_HEADINGS_ON_SCREEN else {}
