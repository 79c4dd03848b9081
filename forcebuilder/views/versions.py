"""Bringing back an earlier save of a file."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QModelIndex
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from forcebuilder.models.links import Link, LinksModel
from forcebuilder.models.open_file import OpenFile
from forcebuilder.storage.files import UnreadableError, reason
from forcebuilder.storage.versions import Version, versions
from forcebuilder.views import dialogs
from forcebuilder.views.delegates.links import LinkDelegate
from forcebuilder.views.forms import load_form
from forcebuilder.views.widgets.card_list import BODY, CardList
from forcebuilder.views.widgets.labels import toast


class VersionsDialog(QDialog):
    versions: CardList
    buttons: QDialogButtonBox

    def __init__(self, file: OpenFile, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "versions_dialog")
        self._file, self._model = file, LinksModel(self)
        self._model.reset([self._link(each) for each in (versions(file.path) if file.path else ())])
        LinkDelegate(self.versions, self._model)
        self.versions.placeholder = "This file has not been saved over yet."
        self.versions.used.connect(self._restore)
        self.buttons.rejected.connect(self.reject)

    def _link(self, version: Version) -> Link:
        moment = QDateTime.fromSecsSinceEpoch(int(version.saved.timestamp()))
        try:
            detail = self._file.describe(version.path.read_bytes())
        except (UnreadableError, OSError):
            detail = "Damaged"
        when = QLocale(QLocale.Language.English).toString(moment, "dddd d MMMM yyyy, HH:mm:ss")
        return Link(str(version.path), when, detail, "file-text")

    def _restore(self, index: QModelIndex, part: str) -> None:
        if part != BODY:
            return
        try:
            self._file.restore(Path(self._model.row(index).target).read_bytes())
        except (UnreadableError, OSError) as fault:
            cause = reason(fault) if isinstance(fault, OSError) else str(fault)
            dialogs.tell(self, "That version could not be restored.", cause)
        else:
            toast(self.parentWidget() or self, "Restored. Undo brings back what you had.")
            self.accept()


def show_versions(file: OpenFile, parent: QWidget) -> None:
    dialog = VersionsDialog(file, parent)
    dialog.exec()
    dialog.deleteLater()
