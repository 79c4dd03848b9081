"""HERO System: a point-buy game with a Force skill and powers that players can design."""

from forcebuilder.core.game import Game, Growth
from forcebuilder.games import GAMES
from forcebuilder.games.hero import (
    budget,
    choices,
    overview,
    reference,
    replay,
    sheet,
    steps,
    values,
)
from forcebuilder.games.hero.build import Award, HeroCharacter
from forcebuilder.games.hero.content import Content

GAME = Game(
    id="hero",
    name=GAMES["hero"].name,
    character=HeroCharacter,
    content=Content,
    folders=("hero",),
    template="hero",
    growth=Growth(
        "awards",
        "award",
        "Add experience",
        "Remove last award",
        lambda _: Award(),
        budget.MOST_AWARDS,
    ),
    replay=replay.replay,
    values=values.values,
    steps=steps.steps,
    options=choices.options,
    apply=choices.apply,
    overview=overview.overview,
    sheet=sheet.sheet,
    reference=reference.reference,
)
