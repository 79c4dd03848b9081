"""The Gear page: the purse, what is owned or the shop, and the summary."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QPushButton, QStackedWidget, QVBoxLayout

from forcebuilder.core.build.owned import INVENTORY
from forcebuilder.core.inventory.listing import built_gear_text, other_gear_text
from forcebuilder.models.document import CharacterDocument
from forcebuilder.models.gear.rows import changes_text
from forcebuilder.storage.settings import Settings
from forcebuilder.views import dialogs
from forcebuilder.views.character.page import CharacterPage
from forcebuilder.views.character.play.adjust_track import adjust_track
from forcebuilder.views.forms import change_role, load_form
from forcebuilder.views.widgets.card_list import CardList
from forcebuilder.views.widgets.summary_panel import SummaryPanel
from forcebuilder.views.widgets.tab_bar import TabBar

_OWNED, _SHOP = range(2)
_STATES_HINT = "Only what is equipped gives bonuses or armour. A carried weapon can still attack."


class GearPage(CharacterPage):
    """Opens on what is owned, or on the shop while that is nothing."""

    title = "Gear"

    purse_place: QVBoxLayout
    list_bar: TabBar
    one_off_button: QPushButton
    build_button: QPushButton
    stack: QStackedWidget
    change: QLabel
    summary: CardList

    def __init__(self, document: CharacterDocument, settings: Settings) -> None:
        # Importing these any sooner would slow the opening of every character.
        from forcebuilder.views.character.gear.owned_panel import OwnedPanel
        from forcebuilder.views.character.gear.purse_panel import PursePanel
        from forcebuilder.views.character.gear.shop_panel import ShopPanel

        super().__init__(document, settings)
        load_form(self, "gear_page")
        self.purse = PursePanel(document, self)
        self.owned = OwnedPanel(document, self)
        self.shop = ShopPanel(document, self)
        self.purse_place.addWidget(self.purse)
        for title, panel in (("Owned", self.owned), ("Shop", self.shop)):
            self.list_bar.addTab(title)
            self.stack.addWidget(panel)
        self._summary = SummaryPanel(self.summary, partial(adjust_track, self, document))
        self._shown = document.evaluation
        self.list_bar.setUsesScrollButtons(False)
        self.list_bar.currentChanged.connect(self._show_tab)
        self.list_bar.tabBarClicked.connect(self._click_tab)
        self.one_off_button.clicked.connect(self._make_one_off)
        self.build_button.clicked.connect(self._go_to_build)
        shown = self._shown
        has_gear = shown.inventory.owned or other_gear_text(shown) or built_gear_text(shown)
        self.list_bar.setCurrentIndex(_OWNED if has_gear else _SHOP)

    def show_list(self, to_shop: bool) -> None:
        """Turns to the shop, or else to the first owned item that has a problem."""
        if to_shop:
            self.start_search()
            return
        self.list_bar.setCurrentIndex(_OWNED)
        for position, row in enumerate(self.owned.model.rows):
            if row.flag:
                self.owned.cards.setCurrentIndex(self.owned.model.index(position))
                self.owned.cards.setFocus()
                return
        self.purse.entry.setFocus()

    def start_search(self) -> None:
        self.list_bar.setCurrentIndex(_SHOP)
        self.shop.start_search()

    def refresh(self) -> None:
        evaluation = self.document.evaluation
        self.purse.refresh()
        self.owned.refresh()
        if self.list_bar.currentIndex() == _SHOP:
            self.shop.refresh()
        count = len(evaluation.inventory.owned)
        self.list_bar.setTabText(_OWNED, f"Owned ({count:,})" if count else "Owned")
        self._summary.model.show(evaluation.overview.items)
        self._show_change(changes_text(self._shown, evaluation))
        self._shown = evaluation

    def _show_change(self, changes: str) -> None:
        """Names the figures that have just moved, as the summary may have them out of sight."""
        self.change.setText(changes or _STATES_HINT)
        change_role(self.change, "echo" if changes else "hint")

    def showEvent(self, event: QShowEvent) -> None:
        self._shown = self.document.evaluation  # What other pages changed is no news here.
        super().showEvent(event)

    def _show_tab(self, position: int) -> None:
        if position == _SHOP:
            self.shop.refresh()
        self.stack.setCurrentIndex(position)

    def _click_tab(self, position: int) -> None:
        """Or a search that is typed next would go into the purse."""
        if position == _SHOP:
            self.start_search()

    def _make_one_off(self) -> None:
        from forcebuilder.views.character.gear.one_off_dialog import OneOffDialog

        dialog = OneOffDialog(self.document, None, self)
        dialog.accepted.connect(partial(self.list_bar.setCurrentIndex, _OWNED))
        dialog.open()

    def _go_to_build(self) -> None:
        if dialogs.settle_typing(self):
            self.choice_requested.emit(INVENTORY.step, INVENTORY.key)
