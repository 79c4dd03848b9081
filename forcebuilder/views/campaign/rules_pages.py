"""Setting the campaign's rulings, its start, and the content that it allows."""

from contextlib import suppress

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton

from forcebuilder.campaign import party
from forcebuilder.campaign.house_rules import (
    doubts,
    figure_ranges,
    kind_name,
    limit_label,
    span,
    start_clash,
)
from forcebuilder.campaign.knowledge import about
from forcebuilder.core.address import Edit, RefusalError
from forcebuilder.core.choice import Blank, Option
from forcebuilder.core.profile import PROFILE, typed
from forcebuilder.core.rules import BANNABLE
from forcebuilder.core.stored import LONGEST_LINE, LONGEST_TEXT, replace_at, toggled
from forcebuilder.core.text import count
from forcebuilder.models.campaign.desk import Desk
from forcebuilder.models.campaign.entries import EntriesModel, Entry
from forcebuilder.models.rows import SearchFilter
from forcebuilder.storage.settings import Settings
from forcebuilder.views.campaign.cards import EntryDelegate
from forcebuilder.views.campaign.exports import Exports
from forcebuilder.views.campaign.pages import DeskPage
from forcebuilder.views.rulings_dialog import ruling_options
from forcebuilder.views.search_keys import down_into
from forcebuilder.views.widgets.card_list import CardList
from forcebuilder.views.widgets.chips import ChipBar
from forcebuilder.views.widgets.fields_form import FieldsForm

_TEXTS = {"name": LONGEST_LINE, "notes": LONGEST_TEXT}
_MOST_FAULTS = 5


def _show_faults(notice: QLabel, faults: list[str]) -> None:
    more = len(faults) - _MOST_FAULTS
    notice.setText("\n".join([*faults[:_MOST_FAULTS], *[f"And {more} more."] * (more > 0)]))
    notice.setVisible(bool(faults))


def _number(edit: Edit, allowed: range) -> int:
    with suppress(RefusalError):
        if edit.number in allowed:
            return edit.number
    raise RefusalError(f"Type a whole number {span(allowed)}, or leave it empty.")


def _figure(key: str, label: str, value: int | None, hint: str) -> Option:
    return Option(key, label, blank=Blank("" if value is None else str(value), hint, free=False))


class RulesPage(DeskPage):
    title, form = "Rules", "campaign_rules"
    basics: FieldsForm
    rulings: FieldsForm
    notice: QLabel
    defaults_button: QPushButton
    export_button: QPushButton
    print_button: QPushButton

    def __init__(self, desk: Desk, exports: Exports) -> None:
        super().__init__(desk)
        self._asking = False
        self.basics.bind(self._set)
        self.rulings.bind(self._rule)
        self.defaults_button.clicked.connect(self._restore)
        self.export_button.clicked.connect(lambda: exports.house_rules())
        self.print_button.clicked.connect(lambda: exports.house_rules(printed=True))

    def refresh(self) -> None:
        campaign, game, rules = self.desk.campaign, self.desk.game, self.desk.rules
        notes = Blank(campaign.notes, "Players see these", lines=6)
        self.basics.show_options(
            [
                Option("name", "Name", blank=Blank(campaign.name, "The campaign’s name")),
                _figure("start", about(game.id).START, campaign.start, "As the game has it"),
                _figure("most_steps", limit_label(game), campaign.most_steps, "No limit"),
                Option("notes", "Other house rules", blank=notes),
            ]
        )
        self.rulings.show_options(ruling_options(rules.everything.rulings, campaign.rulings))
        faults = [*(flag.message for flag in rules.faults), *doubts(game, campaign)]
        _show_faults(self.notice, faults)
        self.defaults_button.setEnabled(bool(campaign.rulings))

    def _set(self, key: str, text: str, typing: bool) -> None:
        edit = Edit(PROFILE, key, text)
        if key in _TEXTS:
            changed = replace_at(self.desk.campaign, [key], typed(edit, _TEXTS[key]))
            self.desk.replace(changed, key.capitalize(), typing)
            return
        game = self.desk.game
        number = _number(edit, figure_ranges(game)[key]) if text.strip() else None
        if clash := start_clash(game, replace_at(self.desk.campaign, [key], number)):
            raise RefusalError(clash)
        self._change(key, number, "Start and limit")

    def _rule(self, key: str, value: str, _typing: bool) -> None:
        usual = value == self.desk.rules.everything.rulings[key].default
        rulings = replace_at(self.desk.campaign.rulings, [key], None if usual else value)
        self._change("rulings", rulings, "Ruling")

    def _restore(self) -> None:
        self._change("rulings", {}, "Rulings")

    def _change(self, field: str, value: object, label: str) -> None:
        if self._asking:  # The question takes the focus, which finishes the field a second time.
            return
        self._asking = True
        self.clerk.set_rule(field, value, label)
        self._asking = False
        self.refresh()  # Puts the field back if the GM said no.


class ContentPage(DeskPage):
    title, form = "Content", "campaign_content"
    kinds: ChipBar
    search: QLineEdit
    cards: CardList
    packs: QLabel
    notice: QLabel
    homebrew_button: QPushButton

    def __init__(self, desk: Desk, settings: Settings) -> None:
        super().__init__(desk)
        self._settings = settings
        self._kinds = [kind for kind in BANNABLE if getattr(desk.rules.everything, kind, None)]
        self._kind = self._kinds[0]
        self._rows = EntriesModel(self)
        self._found = SearchFilter(self._rows)
        EntryDelegate(self.cards, self._found, choose=self._toggle)
        self.cards.placeholder = "Nothing matches."
        self.kinds.chosen.connect(self._show_kind)
        self.search.textChanged.connect(self._found.search)
        down_into(self.search, self.cards)
        self.homebrew_button.clicked.connect(self.edit_homebrew)

    def _show_kind(self, at: int) -> None:
        self._kind = self._kinds[at]
        self._rows.reset([])
        self.refresh()

    def refresh(self) -> None:
        campaign = self.desk.campaign
        rules = self.desk.game.rules(campaign.rulings, campaign.homebrew)
        content = rules.content
        captions = [
            (kind_name(kind) + f" ({len(out)} out)" * bool(out), "")
            for kind in self._kinds
            for out in [campaign.banned.get(kind, ())]
        ]
        self.kinds.show_chips(captions, self._kinds.index(self._kind))
        banned, rows = campaign.banned.get(self._kind, ()), []
        for key, entry in getattr(content, self._kind).items():
            state, aside = ("error", "Not allowed") if key in banned else ("done", "Allowed")
            rows.append(Entry(entry.marked, entry.text, state, aside, key=key))
        listed_keys = {row.key for row in rows}
        gone = "No longer in the game. Click to forget it."
        rows += [Entry(key, gone, "optional", key=key) for key in banned if key not in listed_keys]
        self._rows.update(rows)
        packs = "\n".join(
            f"{pack.title} ({count(len(pack.contents(content)), 'entry', 'entries')})"
            for pack in campaign.homebrew
            if not pack.is_note
        )
        _show_faults(self.notice, [f.message for f in rules.faults if f.code == "pack-fault"])
        self.packs.setText(packs or "None yet. Add your own content, or import a pack.")

    def _toggle(self, entry: Entry) -> None:
        banned = self.desk.campaign.banned
        keys = banned.get(self._kind, ())
        keys = toggled(keys, entry.key, entry.key not in keys)
        self.clerk.set_rule("banned", replace_at(banned, [self._kind], keys or None), "Content")

    def edit_homebrew(self) -> None:
        from forcebuilder.views.homebrew.dialog import HomebrewDialog

        desk = self.desk
        packs = tuple(pack for pack in desk.campaign.homebrew if not pack.is_note)
        dialog = HomebrewDialog(desk.game, packs, self, self._settings)
        # A no to the warning goes back to the editor, with the edits still in it.
        while dialog.exec() and dialog.packs != packs:
            proposed = party.with_homebrew(desk.campaign, desk.party, dialog.packs)
            if self.clerk.change_rules(proposed, "Homebrew"):
                break
        dialog.deleteLater()
