"""The ids of what an outline needs on the way to its goals, and how each is measured.

A need's id is a goal's id, perhaps after one of the prefixes below.
"""

from collections.abc import Iterable

from forcebuilder.core.build.value import Value
from forcebuilder.core.content.requirements import VALUES, Need
from forcebuilder.games.d20.advice.goals import split_goal, times_taken
from forcebuilder.games.d20.rules.feat_targets import split_option_id
from forcebuilder.games.d20.rules.ids import CROSS_TRAINING, FORCE_SENSITIVE
from forcebuilder.games.d20.rules.requirements import Qualifications
from forcebuilder.games.d20.rules.state import CharacterState, D20Evaluation
from forcebuilder.games.d20.rules.values import skill_or_power_value
from forcebuilder.games.d20.schema.content import Content

BONUS_NEED = "bonus:"
"""A skill that goes into a power's check before the power is known."""
STILL_OPEN_NEED = "open:"
"""A feat must not be ruled out by a class that is taken before it."""
FIGURE_NEED = "least:"
"""A figure that an entry requires, which is judged without gear."""
RANKS_NEED = "ranks:"
"""The ranks in a skill that an entry requires."""
LIST_NEED = "list:"
"""Something to pick from a list in a class's table."""


def value_of(need: str) -> str:
    """Returns the id of the goal that a need is about, if bonuses or ranks could raise it."""
    for prefix in (BONUS_NEED, FIGURE_NEED, RANKS_NEED):
        if need.startswith(prefix):
            return need.removeprefix(prefix)
    return need


def figure_now(state: CharacterState, need: str) -> int:
    """Measures a FIGURE_NEED or a RANKS_NEED."""
    if need.startswith(RANKS_NEED):
        _, skill = split_goal(value_of(need))
        return state.ranks.get(skill, 0)
    return Qualifications(state).measure(Need(VALUES, value_of(need)))


def rules_out(content: Content, classes: Iterable[str], pick: str) -> bool:
    """Returns whether the pick can no longer be taken after a level in any of these classes."""
    _, option = split_goal(pick)
    feat, power = split_option_id(option)
    if feat == FORCE_SENSITIVE:
        return any(content.classes[key].force for key in classes)
    if feat == CROSS_TRAINING:
        return any(power in content.class_powers[key] for key in classes)
    return False


def value(evaluation: D20Evaluation, value_id: str) -> Value | None:
    """A search asks this of hundreds of characters, and most goals are skills and powers."""
    if value_id.startswith(("skill.", "power.")):
        return skill_or_power_value(evaluation.state, value_id)
    return evaluation.values.get(value_id)


def measure(evaluation: D20Evaluation, need: str) -> float | None:
    """Returns how much of a need the character has, or None if the need is one of its values."""
    state = evaluation.state
    kind, rest = split_goal(need)
    if kind in ("feat", "talent"):
        return times_taken(state, need)
    if kind == "class":
        return state.classes.get(rest, 0)
    if kind == "species":
        return 1 if state.species and state.species.id == rest else 0
    if kind == "power" and "." not in rest:
        return 1 if state.knows(rest) else 0
    if need.startswith(STILL_OPEN_NEED):
        pick = need.removeprefix(STILL_OPEN_NEED)
        if times := times_taken(state, pick):
            return times
        return 0 if rules_out(state.content, state.classes, pick) else 1
    if need.startswith(BONUS_NEED):
        skill = value(evaluation, value_of(need))
        return skill.amount if skill else 0
    if need.startswith((FIGURE_NEED, RANKS_NEED)):
        return figure_now(state, need)
    if need.startswith(LIST_NEED):
        return state.class_picks.count(need.removeprefix(LIST_NEED))
    return None
