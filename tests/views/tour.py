"""Visits every screen of some games, and prints whatever is clipped or has no accessible name.

It is a program of its own because Qt reads its scale only at start.
"""

import sys

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from forcebuilder.views.widgets.labels import ElidedLabel
from tests.games.test_properties import own_examples
from tests.views.driver import Driver

SIZE = (1280, 720)


def clipped(widget):
    if isinstance(widget, ElidedLabel):
        return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width())
    drawn = isinstance(widget, QLabel | QAbstractButton) and widget.text()
    return (drawn or isinstance(widget, QTabBar)) and widget.width() < widget.sizeHint().width()


def unnamed(widget):
    inputs = QLineEdit | QPlainTextEdit | QComboBox | QAbstractItemView
    return isinstance(widget, inputs) and not widget.accessibleName()


def inspect(app, place):
    app.settle()
    if (app.window.width(), app.window.height()) != SIZE:
        print(f"{place}: the window grew to {app.window.size()}")
    for widget in app.window.findChildren(QWidget):
        if widget.isVisible() and (clipped(widget) or unnamed(widget)):
            print(f"{place}: {type(widget).__name__} {widget.objectName()} is clipped or unnamed")


def inspect_pages(app, game):
    nav = app.view.nav
    for at in range(nav.count()):
        nav.setCurrentIndex(at)
        inspect(app, f"{game} {nav.tabText(at)}")


def tour(app, game):
    app.window.workspace.add(own_examples(game)[0])
    for address in {address.key: address for address in app.document.evaluation.places}.values():
        app.build.go(address)
        inspect(app, f"{game} {address.key}")
    inspect_pages(app, game)
    app.window.workspace.new_campaign(game)
    inspect_pages(app, f"{game} desk")


if __name__ == "__main__":
    qt = QApplication([])
    driver = Driver(pytest.MonkeyPatch(), size=SIZE)
    inspect(driver, "Welcome")
    for name in sys.argv[1:]:
        tour(driver, name)
    driver.quit()
    print("toured")
