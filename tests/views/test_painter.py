"""How the lists draw their rows and text."""

import pytest

from forcebuilder.models.rows import RowsModel
from forcebuilder.views.painter import _shaped_line
from forcebuilder.views.widgets.card_list import CardDelegate, CardList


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
