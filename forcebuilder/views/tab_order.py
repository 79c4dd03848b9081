"""Tab goes through a window as it is laid out. Qt's own order is that of making the widgets."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QWidget


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _laid_out(inner)


def stops(widget: QWidget) -> Iterator[QWidget]:
    """One that is losing the focus by being hidden or disabled still marks the place."""
    focus = widget.window().focusWidget()
    if not (widget.isVisible() and widget.isEnabled()) and not (
        focus and widget.isAncestorOf(focus)
    ):
        return
    # Qt takes a chip out of the order when its neighbour is checked.
    chip = isinstance(widget, QAbstractButton) and widget.autoExclusive()
    if isinstance(widget, QScrollArea):
        inside = filter(None, [widget.widget()])
    elif chip or (widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()):
        yield widget
        return
    elif layout := widget.layout():
        inside = filter(None, _laid_out(layout))
    else:
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        inside = filter(None, widget.findChildren(QWidget, options=direct))
    for child in inside:
        yield from stops(child)


def step_focus(window: QWidget, forwards: bool) -> bool:
    order = list(stops(window))[:: 1 if forwards else -1]
    if not order:
        return False
    now = window.focusWidget() or window
    holding = (at + 1 for at, stop in enumerate(order) if stop.isAncestorOf(now))
    held = (at for at, stop in enumerate(order) if now.isAncestorOf(stop))
    stop = order[next(holding, next(held, 0)) % len(order)]
    stop.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
    around = stop.parentWidget()
    while around:
        if isinstance(around, QScrollArea):
            around.ensureWidgetVisible(stop)
        around = around.parentWidget()
    return True
