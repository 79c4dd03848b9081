"""Moving a track from outside the Play page, with the same care."""

from PySide6.QtWidgets import QWidget

from forcebuilder import games
from forcebuilder.core.address import RefusalError
from forcebuilder.models.document import Document
from forcebuilder.views import dialogs
from forcebuilder.views.widgets.labels import toast


def confirm_fate(parent: QWidget, document: Document, fate: str) -> bool:
    detail = f"{games.tabletop(document.evaluation).meaning(fate)} Log it all the same?"
    return dialogs.confirm(parent, f"{document.title} will {fate}.", detail.strip(), "Log it")


def nudge(parent: QWidget, document: Document, track: str, by: int) -> None:
    table = games.tabletop(document.evaluation)
    try:
        event = table.adjustment(track, by)
        if not (fate := table.fate(event)) or confirm_fate(parent, document, fate):
            document.replace(table.record(event), "Adjust track")
    except RefusalError as refusal:
        toast(parent, str(refusal))
