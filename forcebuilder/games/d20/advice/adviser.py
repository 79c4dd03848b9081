"""What Force d20 tells the searches for fixes, routes and quick builds."""

from forcebuilder.core.advice import Adviser, Planning
from forcebuilder.games.d20.advice import fixes, goals, needs, outlines, quick, routes
from forcebuilder.games.d20.schema.build import LEVEL_CAP, Level
from forcebuilder.games.d20.schema.force import POWER_VALUES

ADVISER = Adviser(
    Planning(
        goals.goals,
        needs.measure,
        outlines.outlines,
        routes.route_choices,
        new_step=lambda _: Level(),
        patience=LEVEL_CAP,
        width=8,
        figures=POWER_VALUES,
        value=needs.value,
    ),
    quick.FILLING,
    fixes.remedies,
    play_matters=False,
)
