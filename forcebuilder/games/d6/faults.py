"""The choice that problems of play lead to. It lists the events at fault, to strike out."""

from collections.abc import Iterator
from itertools import chain, islice

from forcebuilder.core.address import Address, Edit
from forcebuilder.core.choice import Choice, Kind, Option, Step
from forcebuilder.core.stored import replace_at
from forcebuilder.games.d6 import balance, history
from forcebuilder.games.d6.build import POOLS, D6Character
from forcebuilder.games.d6.dossier import D6
from forcebuilder.games.d6.play import HISTORY

_MOST_LISTED = 200


def steps(evaluation: D6) -> list[Step]:
    if all(address != HISTORY for address, _ in evaluation.findings.problems):
        return []
    prompt = "Untick an event to strike it from the log. The whole log is on the Play page"
    choice = Choice(HISTORY, Kind.MANY, "Events", prompt)
    return [Step("", "Play log", "Play log", "Events to look at", (choice,), icon="dices")]


def _questioned(evaluation: D6) -> Iterator[tuple[int, str]]:
    dossier = evaluation.state
    short = [pool for pool in POOLS if dossier.bookmarks[0].points[pool] < 0]
    for position, result in history.backwards(dossier.log):
        if flag := balance.WARNINGS.get(result.outcome):
            yield position, flag.message
        elif not dossier.log.events[position].step and any(
            result.changes.get(pool, 0) < 0 for pool in short
        ):
            yield position, "It spent points before the first adventure."


def options(evaluation: D6, _: Address) -> Iterator[Option]:
    log = evaluation.state.log
    faulty = chain(log.replayed.unread.items(), _questioned(evaluation))
    for position, why in sorted(islice(faulty, _MOST_LISTED)):
        name = history.title(evaluation.rules, log.events[position])
        yield Option(str(position), name, why, amount=1, figure=f"event {position + 1}")


def strike(evaluation: D6, edit: Edit) -> D6Character:
    character = evaluation.character
    return character if edit.value else replace_at(character, ["play", int(edit.option)], None)
