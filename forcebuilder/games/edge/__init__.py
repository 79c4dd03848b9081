"""Edge D6: attribute dice plus skill ranks, growing by milestones."""

from forcebuilder.core.game import Game, Growth
from forcebuilder.games import GAMES
from forcebuilder.games.edge import (
    calculators,
    edits,
    milestones,
    options,
    overview,
    reference,
    replay,
    sheet,
    steps,
    values,
)
from forcebuilder.games.edge.build import EdgeCharacter
from forcebuilder.games.edge.content import Content

GAME = Game(
    id="edge",
    name=GAMES["edge"].name,
    character=EdgeCharacter,
    content=Content,
    folders=("edge",),
    template="edge",
    growth=Growth(
        field="milestones",
        noun="milestone",
        add_label="Add milestone {number}",
        remove_label="Remove milestone",
        new=edits.new_milestone,
        limit=milestones.LIMIT,
    ),
    replay=replay.replay,
    values=values.values,
    describe=values.describe,
    steps=steps.steps,
    options=options.options,
    apply=edits.apply,
    overview=overview.overview,
    sheet=sheet.sheet,
    reference=reference.reference,
    calculators=calculators.calculators,
)
