"""Spending a level's skill ranks."""

from collections.abc import Iterator
from functools import partial

from forcebuilder.core.build.address import Address, Edit
from forcebuilder.core.build.choice import Option, Stepper, highest
from forcebuilder.core.build.problem import Flag, blocked, worst
from forcebuilder.core.text import count, dotted, signed
from forcebuilder.games.d20.choices.picks import level_at, state_before, with_level_value
from forcebuilder.games.d20.rules import power_level, skills
from forcebuilder.games.d20.rules.state import D20Evaluation
from forcebuilder.games.d20.schema.build import D20Character
from forcebuilder.games.d20.schema.skills import Skill

REPEAT = "as-before"
"""The option behind the shortcut "Raise the same skills"."""


def skill_options(evaluation: D20Evaluation, address: Address) -> Iterator[Option]:
    state = state_before(evaluation, address)
    level = level_at(evaluation, address.step)
    available = skills.ranks_to_spend(state, level)
    findings = evaluation.new_findings()
    bought = skills.ranks_bought(state, level, findings)
    spent = sum(bought.values())
    cap = skills.rank_cap(state, address.step)

    def flags_for(key: str, added: int) -> list[Flag]:
        """Returns the flags about the amount, if this level added so many ranks to the skill."""
        return [
            *skills.cap_flags(state, key, added),
            *skills.budget_flags(available, spent - bought.get(key, 0) + added),
        ]

    yield from evaluation.rules.strays("skills", "skill", level.skills.items(), counted=True)
    for key, skill in state.content.skills.items():
        before = state.ranks.get(key, 0)
        added = level.skills.get(key, 0)
        one_more = max(added, 0) + 1
        flags = [*skills.access_flags(state, level, key, findings), *flags_for(key, one_more)]
        most = added if blocked(flags) else highest(one_more, partial(flags_for, key), cap)
        figure = _figure(evaluation, address.step, skill, before + added, cap)
        room = _attack_room(evaluation, address.step, key)
        if room is not None:
            # More ranks are legal, and count at a later level, so only Max stops at the limit.
            most = min(most, added + max(room, 0))
            if room <= 0:
                figure = dotted("too high" if room else "at limit", figure)
        yield Option(
            key,
            skill.name,
            dotted(skill.ability.upper(), skill.text),
            skill.origin,
            group="Trained" if before else "New",
            amount=added,
            flag=worst(flags),
            figure=figure,
            stepper=Stepper(signed(added), 0, most),
        )


def _attack_room(evaluation: D20Evaluation, number: int, key: str) -> int | None:
    """The power-level limit is that of the present level, so an earlier level ignores it."""
    if number != evaluation.state.level:
        return None
    return power_level.attack_room(evaluation.state, evaluation.values, key)


def _figure(evaluation: D20Evaluation, number: int, skill: Skill, ranks: int, cap: int) -> str:
    """Returns the words beside a skill, such as "3 ranks · check +5"."""
    if number != evaluation.state.level:
        # The only check at hand is the present one, which would mislead at an earlier level.
        return count(ranks, "rank")
    if skills.usable(evaluation.state, skill):
        check = f"check {evaluation.values[f'skill.{skill.id}'].text}"
    else:
        check = "needs training"
    if ranks == cap:
        return check  # The flag's "at the cap" takes the place of the ranks.
    return dotted(count(ranks, "rank"), check)


def apply_skill(evaluation: D20Evaluation, edit: Edit) -> D20Character:
    if edit.option == REPEAT:
        return _repeat_skills(evaluation, edit.address)
    path = ["skills", edit.option]
    return with_level_value(evaluation, edit.address.step, path, edit.number or None)


def _last_skills_bought(evaluation: D20Evaluation, before: int) -> list[str]:
    for number in range(before - 1, 0, -1):
        if ranks := level_at(evaluation, number).skills:
            return list(ranks)
    return []


def _repeat_skills(evaluation: D20Evaluation, address: Address) -> D20Character:
    """Adds a rank to each skill of the last level that bought any, in rounds, while they fit."""
    wanted = _last_skills_bought(evaluation, address.step)
    while True:
        before = evaluation
        for key in wanted:
            options = {option.id: option for option in skill_options(evaluation, address)}
            if key in options and not options[key].locked:
                evaluation = evaluation.after(options[key].take(address))
        # Without a budget, nothing but the cap would stop the rounds.
        if evaluation is before or address.step not in evaluation.state.ranks_to_spend:
            return evaluation.character
