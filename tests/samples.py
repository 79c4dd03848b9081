"""Characters that many tests share."""

from pathlib import Path

from forcebuilder import games
from forcebuilder.storage.characters import read_characters
from forcebuilder.storage.examples import examples

FROZEN = Path(__file__).parent / "frozen"
EXAMPLES = {example.path.stem: example.path for example in examples()}


def example(name):
    [character] = read_characters(EXAMPLES[name])
    return character


def evaluate(character, **changes):
    return games.load(character.game).evaluate(character.model_copy(update=changes))
