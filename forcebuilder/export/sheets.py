"""Character sheets, each with its character's file attached."""

import json
import re
from collections.abc import Sequence

from forcebuilder.core.character import SUFFIX, Character
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.origin import HOUSE_MARK
from forcebuilder.core.text import slug
from forcebuilder.export.common import common
from forcebuilder.export.typeset import Printable


def _shown(evaluation: AnyEvaluation) -> dict[str, object]:
    own = evaluation.game.sheet(evaluation)
    return {
        **common(evaluation),
        "template": evaluation.game.template,
        "house": HOUSE_MARK in json.dumps(own, ensure_ascii=False),
        "own": own,
    }


def _carried(character: Character, prefix: str) -> dict[str, object]:
    stem = re.sub(r"[^a-z0-9-]", "", slug(character.title))[:40] or "character"
    return {
        "portrait": character.portrait,
        "file": character.to_json(),
        "file_name": prefix + stem + SUFFIX,
    }


class Sheets(Printable):
    def __init__(self, evaluations: Sequence[AnyEvaluation], paper: str) -> None:
        shown = [_shown(evaluation) for evaluation in evaluations]
        # Readers list attachments by name, so numbers keep them in the sheets' order.
        sheets = [
            shown[at] | _carried(evaluation.character, f"{at + 1:04}-" * (len(shown) > 1))
            for at, evaluation in enumerate(evaluations)
        ]
        super().__init__("main", {"paper": paper, "sheets": sheets}, shown)
