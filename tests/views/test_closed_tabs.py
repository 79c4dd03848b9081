"""A closed tab gives its memory back."""

import gc
import weakref

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget


def test_a_closed_tab_is_freed_though_python_would_not_yet_look_for_it(app):
    app.example("Anchor")
    document = weakref.ref(app.document)
    gc.disable()
    try:
        app.menu("close")
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert app.view is None
        app.wait(lambda: document() is None, seconds=10)
    finally:
        gc.enable()


def test_a_search_of_the_window_does_not_keep_a_closing_tab(app):
    app.example("Anchor")
    view = weakref.ref(app.view)
    app.window.workspace.close(app.view)
    app.window.findChildren(QWidget)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert view() is None
