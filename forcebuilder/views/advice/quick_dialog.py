"""A complete character from a game, a concept, a size and a seed."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QPushButton, QSpinBox, QWidget

from forcebuilder import games
from forcebuilder.advice.quick import quick_character
from forcebuilder.advice.trying import adviser
from forcebuilder.core.character import Character
from forcebuilder.core.text import dotted
from forcebuilder.models.advice.entries import EntriesModel, Entry
from forcebuilder.models.advice.search import Search
from forcebuilder.views.advice.entries import NoteDelegate
from forcebuilder.views.forms import load_form
from forcebuilder.views.widgets.card_list import CardList

_SECONDS = 30


class QuickDialog(QDialog):
    game: QComboBox
    concept: QComboBox
    strength_label: QLabel
    strength: QSpinBox
    seed: QSpinBox
    another_button: QPushButton
    name: QLabel
    outline: CardList
    close_button: QPushButton
    create_button: QPushButton

    def __init__(
        self, game_id: str, create: Callable[[Character], object], parent: QWidget
    ) -> None:
        super().__init__(parent)
        load_form(self, "quick_dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._create = create
        self._made: Character | None = None
        self._search, self._rows = Search(self, _SECONDS), EntriesModel(self)
        NoteDelegate(self.outline, self._rows)
        for key, game in games.GAMES.items():
            self.game.addItem(game.name, key)
        self.game.setCurrentIndex(self.game.findData(game_id))
        self._roll()
        self._choose_game()
        self.game.activated.connect(self._choose_game)
        self.concept.activated.connect(self._start)
        self.strength.valueChanged.connect(self._start)
        self.seed.valueChanged.connect(self._start)
        self.another_button.clicked.connect(self._roll)
        self.close_button.clicked.connect(self.reject)
        self.create_button.clicked.connect(self._finish)
        self.finished.connect(self._search.cancel)

    def _roll(self) -> None:
        self.seed.setValue(random.randint(1, self.seed.maximum()))

    def _choose_game(self) -> None:
        game = games.load(self.game.currentData())
        self._blank = game.evaluate(game.new())
        filling = adviser(self._blank).filling
        self.concept.clear()
        for key, name in {"": "Any", **filling.concepts(self._blank)}.items():
            self.concept.addItem(name, key)
        self.strength_label.setText(filling.size.label)
        self.strength.setRange(filling.size.least, filling.size.most)
        self.strength.setValue(filling.size.usual)
        self._start()

    def _start(self) -> None:
        self.create_button.setEnabled(False)
        terms = self.concept.currentData(), self.strength.value(), self.seed.value()
        self._search.start(partial(quick_character, self._blank, *terms), self._show)

    def _show(self, made: Character | None) -> None:
        self._made = made
        self.create_button.setEnabled(made is not None)
        if made is None:
            self.name.setText("That took too long. Try a smaller character.")
            self._rows.reset([])
            return
        evaluation = self._blank.again(made)
        self.name.setText(dotted(made.title, evaluation.overview.subtitle))
        steps = [
            step for step in evaluation.steps if step.summary and any(c.made for c in step.choices)
        ]
        self._rows.reset([Entry(step.heading, step.summary) for step in steps])

    def _finish(self) -> None:
        if made := self._made:
            self.accept()
            self._create(made)
