"""Classic D6, and the same game with the Balance Rating in place of Dark Side Points."""

from forcebuilder.core.game import Game, Growth
from forcebuilder.games import GAMES
from forcebuilder.games.d6 import edits, overview, reference, replay, sheet, steps, values
from forcebuilder.games.d6.build import Adventure, D6Character
from forcebuilder.games.d6.content import Content
from forcebuilder.games.d6.dossier import Dossier

_MOST_ADVENTURES = 5000


def _game(game_id: str, own_packs: str) -> Game[D6Character, Content, Dossier]:
    """The two games differ only in their packs."""
    return Game(
        id=game_id,
        name=GAMES[game_id].name,
        character=D6Character,
        content=Content,
        folders=("d6", own_packs),
        template="d6",
        growth=Growth(
            "adventures",
            "adventure",
            "Add adventure {number}",
            "Remove the last adventure",
            lambda _: Adventure(),
            _MOST_ADVENTURES,
        ),
        replay=replay.replay,
        values=values.values,
        steps=steps.steps,
        options=edits.options_at,
        apply=edits.apply,
        overview=overview.overview,
        sheet=sheet.sheet,
        reference=reference.reference,
    )


GAME = _game("d6", "d6/classic")
BALANCE = _game("d6-balance", "d6-balance")
