"""The tabs of the open characters and campaigns: adding, saving and closing them.

Whatever needs pydantic or a game is imported on first use, so that Welcome shows quickly.
"""

from __future__ import annotations

import gc
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from forcebuilder import games
from forcebuilder.models.autosave import Autosave
from forcebuilder.models.open_file import OpenFile
from forcebuilder.models.recent_files import RecentFiles
from forcebuilder.models.rows import tooltip
from forcebuilder.storage.settings import Settings
from forcebuilder.views import dialogs
from forcebuilder.views.dialogs import Button
from forcebuilder.views.files import saving
from forcebuilder.views.widgets.labels import toast

if TYPE_CHECKING:
    from forcebuilder.campaign.campaign import Campaign
    from forcebuilder.core.build.character import Character
    from forcebuilder.storage.kept_copies import CharacterOrCampaign
    from forcebuilder.views.campaign.desk_view import DeskView
    from forcebuilder.views.campaign.member_edit import MemberEdit
    from forcebuilder.views.character.character_view import CharacterView

    Tab = CharacterView | DeskView
    """A tab's `document` is an OpenFile, which is all that saving and closing go by."""

CAMPAIGN_SUFFIXES = (".fbcampaign", ".fbhandout")
_LONGEST_TAB_TITLE = 24
_TAB_TITLE_END = 8
"""A long title keeps its end, which is where a copy differs from its original."""
_CLEANUP_DELAY_MS = 1000


def _is_desk(view: Tab) -> bool:
    """Goes by the suffix, as naming the class would import it."""
    return view.document.suffix in CAMPAIGN_SUFFIXES


def _tab_text(document: OpenFile) -> str:
    text = document.title
    if len(text) > _LONGEST_TAB_TITLE:
        start = text[: _LONGEST_TAB_TITLE - _TAB_TITLE_END - 1]
        text = f"{start}…{text[-_TAB_TITLE_END:]}"
    if document.modified:
        text += " •"
    return text.replace("&", "&&")


def _tab_tip(document: OpenFile) -> str:
    place = str(document.path or "Not saved yet")
    return tooltip(f"{document.subtitle}\n{place}" if document.subtitle else place)


def _free_closed_tabs() -> None:
    """A tab is full of cycles, and Python by itself would collect them only after many more."""
    from forcebuilder.export.memory import release_freed_memory

    gc.collect()
    release_freed_memory()


class Workspace(QObject):
    """Keeps the tabs. Tab 0 is the Welcome screen; each other is a character or a campaign."""

    changed = Signal()
    """Another tab is showing, or the one on show was edited or saved."""
    closed = Signal()

    def __init__(self, tabs: QTabBar, stack: QStackedWidget, settings: Settings) -> None:
        super().__init__(stack)
        self._tabs = tabs
        self._stack = stack
        self._settings = settings
        self.recent = RecentFiles(settings, self)
        self.autosave = Autosave(self._documents, self)
        self.autosave.failed.connect(partial(toast, stack))
        self._cleanup_timer = QTimer(self, singleShot=True, interval=_CLEANUP_DELAY_MS)
        self._cleanup_timer.timeout.connect(_free_closed_tabs)
        tabs.currentChanged.connect(self._switch_to)
        tabs.tabCloseRequested.connect(self._close_tab)

    @property
    def window(self) -> QWidget:
        return self._stack.window()

    @property
    def views(self) -> list[Tab]:
        return [cast("Tab", self._stack.widget(index)) for index in range(1, self._stack.count())]

    def _documents(self) -> list[OpenFile]:
        return [view.document for view in self.views]

    @property
    def characters(self) -> list[CharacterView]:
        return [cast("CharacterView", view) for view in self.views if not _is_desk(view)]

    @property
    def current(self) -> Tab | None:
        """Returns the tab on show, unless that is Welcome."""
        if self._stack.currentIndex() > 0:
            return cast("Tab", self._stack.currentWidget())
        return None

    @property
    def current_character(self) -> CharacterView | None:
        view = self.current
        return cast("CharacterView", view) if view and not _is_desk(view) else None

    @property
    def current_desk(self) -> DeskView | None:
        view = self.current
        return cast("DeskView", view) if view and _is_desk(view) else None

    def add(self, character: Character, path: Path | None = None) -> CharacterView:
        from forcebuilder.models.document import CharacterDocument
        from forcebuilder.views.character.character_view import CharacterView

        view = CharacterView(CharacterDocument(character, path), self._settings)
        view.document.open_roll_changed.connect(self.autosave.schedule)
        view.document.open_roll_changed.connect(self._update_tab_titles)
        self._add_tab(view)
        return view

    def add_shared_copy(self, character: Character) -> CharacterView:
        """Adds a character from a PDF or a desk. It has no file, so Save replaces neither."""
        view = self.add(character)
        view.document.is_shared_copy = True
        return view

    def add_campaign(self, campaign: Campaign, path: Path | None = None) -> DeskView:
        from forcebuilder.models.campaign.document import CampaignDocument
        from forcebuilder.views.campaign.desk_view import DeskView

        view = DeskView(CampaignDocument(campaign, path), self._settings)
        view.party.character_opened.connect(self.add_shared_copy)
        view.opponents.character_opened.connect(self.add_shared_copy)
        self._add_tab(view)
        return view

    def add_unsaved(self, content: CharacterOrCampaign, path: Path | None = None) -> None:
        """Adds a tab that counts as modified, so that closing it asks first."""
        from forcebuilder.core.build.character import Character

        if isinstance(content, Character):
            self.add(content, path).document.mark_modified()
        else:
            self.add_campaign(content, path).document.mark_modified()
        self.autosave.schedule()

    def _add_tab(self, view: Tab) -> None:
        view.document.history.indexChanged.connect(self._update_tab_titles)
        view.document.history.cleanChanged.connect(self._update_tab_titles)
        view.document.changed.connect(self.autosave.schedule)
        view.document.saved.connect(self._update_tab_titles)
        self._stack.addWidget(view)
        self._tabs.setCurrentIndex(self._tabs.addTab(""))
        self._update_tab_titles()
        view.stack.setFocus()  # So that Tab goes on into the page, not back through the header.

    def new_campaign(self, game_id: str) -> None:
        from forcebuilder.campaign.campaign import Campaign

        self.add_campaign(Campaign.new(game_id))

    def new_character(self, game_id: str) -> None:
        self.add(games.load(game_id).new())

    def duplicate(self, view: CharacterView) -> None:
        titles = [document.title for document in self._documents()]
        self.add_unsaved(view.document.character.duplicate(titles))

    def save(self, view: Tab, ask_name: bool = False) -> bool:
        """Saves a tab's file, and returns whether that was done."""
        if not dialogs.settle_typing(view):
            return False
        folder = dialogs.starting_folder(self._settings)
        other_paths = [other.document.path for other in self.views if other is not view]
        edits = self._edits_for_desks(view)
        for edit in edits:
            edit.mark()
        path = saving.save(self.window, view.document, folder, ask_name, other_paths)
        if path is None:
            return False
        self.autosave.remove_draft(view.document)
        self.recent.add(path)
        toast(self.window, f"Saved {path.name}")
        for edit in edits:
            edit.bring_to_desk()
        return True

    def _edits_for_desks(self, view: Tab) -> list[MemberEdit]:
        desks = [cast("DeskView", other) for other in self.views if _is_desk(other)]
        if _is_desk(view) or not desks:
            return []
        from forcebuilder.views.campaign.member_edit import MemberEdit

        return [MemberEdit(desk, cast("CharacterView", view).document) for desk in desks]

    def _may_close(self, view: Tab) -> bool:
        """Offers to save any changes, and returns whether the user lets the tab go."""
        if not dialogs.settle_typing(view):
            return False
        if not view.document.modified and not view.document.fault_on_disk():
            return True
        self.show(view)
        answer = saving.ask_before_closing(self.window, view.document)
        if answer == Button.Save:
            return self.save(view)
        return answer == Button.Discard

    def close(self, view: Tab) -> None:
        if not self._may_close(view):
            return
        self.autosave.remove_draft(view.document)
        index = self._stack.indexOf(view)
        self._stack.removeWidget(view)
        self._tabs.removeTab(index)
        view.document.history.blockSignals(True)
        view.close()
        view.setParent(None)  # PySide never frees a widget that findChildren meets while it waits.
        view.deleteLater()
        self._cleanup_timer.start()
        self._switch_to(self._tabs.currentIndex())

    def close_all(self) -> bool:
        """Closes every tab as the window closes, or else none. Returns whether it did."""
        if not all(self._may_close(view) for view in self.views):
            return False
        for view in self.views:
            view.document.history.blockSignals(True)
            view.close()
        self.autosave.finish()
        self.closed.emit()
        return True

    def show(self, view: Tab) -> None:
        self._tabs.setCurrentIndex(self._stack.indexOf(view))

    def show_welcome(self) -> None:
        self._tabs.setCurrentIndex(0)
        if welcome := self._stack.widget(0):
            welcome.setFocus()

    def _close_tab(self, index: int) -> None:
        self.close(self.views[index - 1])

    def _switch_to(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        self.changed.emit()

    def _update_tab_titles(self) -> None:
        for index, view in enumerate(self.views, start=1):
            text = _tab_text(view.document)
            if text != self._tabs.tabText(index):  # Setting it lays out the whole bar again.
                self._tabs.setTabText(index, text)
            self._tabs.setTabToolTip(index, _tab_tip(view.document))
        self.changed.emit()
