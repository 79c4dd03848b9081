"""How the lists draw their rows and text."""

import pytest
from PySide6.QtGui import QImage

from forcebuilder.models.rows import RowsModel
from forcebuilder.views.library.thumbnails import make_thumbnail, thumbnail_pixmap
from forcebuilder.views.painter import _shaped_line
from forcebuilder.views.widgets.card_list import CardDelegate, CardList
from forcebuilder.views.widgets.portrait_picture import encode_picture


def test_cells_pasted_from_a_spreadsheet_fit_a_short_line(app):
    shaped, _, _ = _shaped_line("Medpac\t2\t100", "small", 150)
    assert shaped.text().split() == ["Medpac", "2", "100"]


@pytest.mark.parametrize("uniform", [False, True])
@pytest.mark.parametrize("position", range(4))
def test_a_changed_row_is_drawn_again(qtbot, app, uniform, position):
    drawn = []

    class Delegate(CardDelegate):
        def height(self, row, width):
            return 30

        def draw(self, painter, rect, row, highlight):
            drawn.append(row)

    cards, model = CardList(), RowsModel()
    qtbot.addWidget(cards)
    cards.setUniformItemSizes(uniform)
    Delegate(cards, model)
    rows = ["a", "b", "c", "d"]
    model.reset(rows)
    with qtbot.waitExposed(cards):
        cards.show()
    app.settle()
    rows[position] = "changed"
    model.update(rows)
    qtbot.waitUntil(lambda: "changed" in drawn, timeout=2000)


def test_a_thumbnail_is_drawn_in_its_portraits_colour(app):
    portrait = QImage(60, 80, QImage.Format.Format_RGB32)
    portrait.fill(0xFF0000)
    drawn = thumbnail_pixmap(make_thumbnail(encode_picture(portrait))).toImage()
    colour = drawn.pixelColor(drawn.rect().center())
    assert colour.red() > 240 and colour.blue() < 15
