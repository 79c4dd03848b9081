"""Loads the Designer forms in ui/."""

import re
from importlib import import_module
from typing import TypeVar

from PySide6.QtCore import QBuffer, QByteArray, QObject, QSize, Qt
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QWidget

from forcebuilder.core.bundled import FORMS

W = TypeVar("W", bound=QWidget)
_PROMOTED = re.compile(r"<class>(\w+)</class>\s*<extends>\w+</extends>\s*<header>([\w.]+)</header>")
_FRAME = QSize(0, 40)


class _Loader(QUiLoader):
    """Builds the form into an existing widget, so that its class gets the form's events."""

    root: QWidget
    promoted: dict[str, str]

    def createWidget(
        self, className: str, parent: QWidget | None = None, name: str = ""
    ) -> QWidget:
        if parent is None:
            return self.root
        if className not in self.promoted:
            return super().createWidget(className, parent, name)
        widget: QWidget = getattr(import_module(self.promoted[className]), className)(parent)
        widget.setObjectName(name)
        return widget


_idle: list[_Loader] = []
"""Making a loader takes as long as loading a form, so they are used again."""


def load_form(root: QWidget, name: str) -> None:
    """Fill `root` from ui/NAME.ui, and bind each attribute that its class declares."""
    text = (FORMS / f"{name}.ui").read_text("utf-8")
    source = QBuffer()
    source.setData(QByteArray(text.encode()))
    loader = _idle.pop() if _idle else _Loader()
    loader.root, loader.promoted = root, dict(_PROMOTED.findall(text))
    loader.load(source)
    del loader.root
    _idle.append(loader)
    if root.isWindow():
        # The form's geometry would otherwise pin a dialog to the screen's corner.
        root.resize(root.size().boundedTo(root.screen().availableSize() - _FRAME))
        root.setAttribute(Qt.WidgetAttribute.WA_Moved, False)
    declared = {key for kind in type(root).__mro__ for key in getattr(kind, "__annotations__", ())}
    for key in declared:
        if (child := root.findChild(QObject, key)) is not None:
            setattr(root, key, child)


def with_role(widget: W, role: str) -> W:
    """Roles are what the style sheet goes by."""
    widget.setProperty("role", role)
    return widget


def change_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        with_role(widget, role).setStyleSheet(" ")  # Setting any sheet makes Qt style it afresh.


def tab_after(anchor: QWidget | None, widget: QWidget) -> None:
    """A widget made after its form would otherwise come last in the Tab order."""
    while anchor and not anchor.focusPolicy() & Qt.FocusPolicy.TabFocus and anchor is not widget:
        anchor = anchor.previousInFocusChain()
    if anchor and anchor is not widget:
        QWidget.setTabOrder(anchor, widget)
