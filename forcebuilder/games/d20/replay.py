"""Replays a build from its first choice to its last, and then its play log."""

from collections.abc import Callable

from forcebuilder.core.build.address import Address
from forcebuilder.core.build.adjustments import Given, admit_adjustments
from forcebuilder.core.build.problem import Findings, error, warning
from forcebuilder.core.build.profile import PROFILE
from forcebuilder.core.build.rules import Rules
from forcebuilder.core.build.value import Values
from forcebuilder.games.d20.play import counts, uses
from forcebuilder.games.d20.play.play_rules import D20PlayRules
from forcebuilder.games.d20.play.values import play_values
from forcebuilder.games.d20.rules import (
    abilities,
    approvals,
    charter,
    class_choices,
    classes,
    feats,
    gear,
    power_level,
    powers,
    skills,
    species,
    talents,
    training,
)
from forcebuilder.games.d20.rules.addresses import ABILITIES
from forcebuilder.games.d20.rules.adjustments import ADJUSTMENT_RULES, replay_adjustments
from forcebuilder.games.d20.rules.bonuses import collect_bonuses
from forcebuilder.games.d20.rules.not_checked import not_checked_flags
from forcebuilder.games.d20.rules.state import CharacterState, D20Evaluation
from forcebuilder.games.d20.rules.values import Figures, build_values
from forcebuilder.games.d20.schema.build import LEVEL_CAP, Build, D20Character, Level
from forcebuilder.games.d20.schema.content import Content
from forcebuilder.games.d20.schema.events import D20Event

LEVEL_CHOICES: dict[str, Callable[[CharacterState, Level, Findings], None]] = {
    "class": classes.replay_class,
    "ability": abilities.replay_raise,
    "skills": skills.replay_skills,
    class_choices.KEY: class_choices.replay_choices,
    "talent": talents.replay_talent,
    "feat": feats.replay_feat,
}
"""A level's choices are replayed in this order, so a feat may use a power from the same level."""


def replay_until(
    build: Build, rules: Rules[Content], given: Given, findings: Findings, stop: Address | None
) -> CharacterState:
    """Returns the state just before the choice at `stop`, or else after the last level."""
    state = CharacterState(rules, rules.content, given)
    species.replay_species(state, build, findings)
    abilities.replay_abilities(state, build, findings)
    training.replay_training(state, build, findings)
    replay_adjustments(state, findings)
    if not rules.house:
        findings.add(ABILITIES, *not_checked_flags(rules.content))
    for number, level in enumerate(build.levels[:LEVEL_CAP], 1):
        state.level = number
        replay_adjustments(state, findings)
        approvals.replay_approvals(state, level, findings)
        for key, replay_choice in LEVEL_CHOICES.items():
            if (number, key) == stop:
                return state
            replay_choice(state, level, findings)
    return state


def replay(character: D20Character, rules: Rules[Content], findings: Findings) -> CharacterState:
    build = character.build
    given = admit_adjustments(ADJUSTMENT_RULES, character, rules, findings)
    state = replay_until(build, rules, given, findings, None)
    _check_whole_build(state, build, findings)
    gear.replay_gear(state, character, findings)
    state.bonuses = collect_bonuses(state)
    if power_level.applies(state):
        findings.problems += power_level.problems(state, Figures(state).combat_values())
    _replay_log(state, character.play, findings)
    return state


def _check_whole_build(state: CharacterState, build: Build, findings: Findings) -> None:
    """Adds the problems that are known only once every level has been replayed."""
    levels = len(build.levels)
    if levels == 0:
        findings.add(Address(1, "class"), classes.NO_CLASS)
    else:
        last = build.levels[state.level - 1]
        findings.add(Address(state.level, "skills"), *skills.unspent_flags(state, last))
    if levels > LEVEL_CAP:
        message = f"The build has {levels} levels; the game stops at {LEVEL_CAP}."
        flag = error("level-cap", message, actual=levels, allowed=LEVEL_CAP)
        findings.add(Address(LEVEL_CAP + 1, "class"), flag)
    if state.charter_level:
        address = Address(state.charter_level, "attachments")
        findings.add(address, *charter.attachment_flags(build))
    findings.problems += powers.capped_problems(state)


def _replay_log(state: CharacterState, events: tuple[D20Event, ...], findings: Findings) -> None:
    state.log = D20PlayRules(state).replay(events, findings)
    state.dark_points = counts.dark_points(state, state.log.tally)
    if uses.NO_FORCE in state.log.outcomes:
        message = "The play log uses a power during a shutdown. That use did nothing."
        findings.add(PROFILE, warning("force-shutdown", message))


def values(evaluation: D20Evaluation) -> Values:
    """Returns the values of the build, followed by those of the play log."""
    state = evaluation.state
    from_build = build_values(state)
    now = D20PlayRules(state, from_build).state_after(state.log)
    return from_build | play_values(now)
