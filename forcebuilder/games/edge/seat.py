"""What every action of the Play page starts from."""

from typing import NamedTuple

from forcebuilder.core.calculator import Form
from forcebuilder.core.play import Tabletop
from forcebuilder.games.edge import play, rolls
from forcebuilder.games.edge.build import EdgeEvent
from forcebuilder.games.edge.standing import Standing

ONCE = ("knowledge", "lean", "points")
"""The inputs that cost something."""


class Seat(NamedTuple):
    table: Tabletop[EdgeEvent]
    standing: Standing
    referee: play.EdgeReferee

    def left(self, pool: str) -> int:
        return self.referee.left(self.table.log.tally, pool)

    def spare_force(self, event: EdgeEvent) -> bool:
        return self.left(play.FORCE_POINTS) > rolls.force_cost(self.standing.content, event)


def ask_lean(form: Form) -> bool:
    menu = (("no", "No"), ("yes", "Yes, on the GM’s terms: 1 Corruption"))
    return form.menu("lean", "Lean on the Dark Side", menu) == "yes"
