"""What every game's sheet says about a character and its standing under the rules."""

from forcebuilder.core.game import AnyEvaluation

_MOST_PROBLEMS = 12


def _problems(evaluation: AnyEvaluation) -> list[tuple[str, str]]:
    rows = []
    for address, flag in evaluation.problems[:_MOST_PROBLEMS]:
        place = evaluation.places.get(address)
        rows.append((evaluation.steps[place[0]].heading if place else "", flag.message))
    if (more := len(evaluation.problems) - _MOST_PROBLEMS) > 0:
        rows.append(("", f"And {more} more."))
    return rows


def common(evaluation: AnyEvaluation) -> dict[str, object]:
    character = evaluation.character
    return {
        "name": character.title,
        "player": character.player,
        "notes": character.notes,
        "game": evaluation.game.name,
        "verdict": evaluation.verdict.label,
        "problems": _problems(evaluation),
        "rulings": [(r.name, r.options[value]) for r, value in evaluation.rules.changed()],
    }
