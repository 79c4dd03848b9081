"""Force d20: classes and levels over Mutants & Masterminds."""

from forcebuilder.core.game import Game, Growth
from forcebuilder.games import GAMES
from forcebuilder.games.d20 import (
    describe,
    edits,
    options,
    overview,
    reference,
    replay,
    sheet,
    steps,
    values,
)
from forcebuilder.games.d20.build import D20Character
from forcebuilder.games.d20.content import Content

GAME = Game(
    id="d20",
    name=GAMES["d20"].name,
    character=D20Character,
    content=Content,
    folders=("d20",),
    template="d20",
    growth=Growth(
        "levels", "level", "Level up to {number}", "Level down", edits.new_level, replay.LEVEL_CAP
    ),
    replay=replay.replay,
    values=values.values,
    steps=steps.steps,
    options=options.options,
    apply=edits.apply,
    overview=overview.overview,
    sheet=sheet.sheet,
    reference=reference.reference,
    describe=describe.describe,
)
