"""The Build page's last step, where adjustments are added, edited and removed.

Its addresses are those that the designer editor reads. An adjustment's option is its index.
"""

from collections.abc import Iterator
from typing import Any

from forcebuilder.core.adjustment_list import judged_adjustments
from forcebuilder.core.build.address import Address, Edit, RefusalError
from forcebuilder.core.build.adjustments import (
    ADJUSTMENTS,
    GiftForm,
    adjustable_values,
    gift_parts,
)
from forcebuilder.core.build.character import MOST_ADJUSTMENTS, Adjustment, Character
from forcebuilder.core.build.choice import (
    DESIGNER,
    Choice,
    ChoiceHandler,
    ChoiceKind,
    Input,
    Option,
    Step,
)
from forcebuilder.core.build.profile import typed
from forcebuilder.core.game import AnyEvaluation, Evaluation
from forcebuilder.core.numbers import NumberError, read_number_between, read_whole_number
from forcebuilder.core.stored import replace_at
from forcebuilder.core.text import alphabetical, capital, slug

_TITLE = "Adjustments"
_NOTE = (
    "What the story gave, or took, outside the rules. It costs nothing, and the sheet lists it "
    "with its reason."
)
_NEW = "new"
_FIELDS = "fields"
_MOST_FIGURES = 5
_OWNED_KINDS = ("items", "powers")
"""A bonus to one of these is offered only to a character who has it."""


def adjustments_step(evaluation: Evaluation[Any, Any, Any]) -> Step:
    names = [each.name for each in judged_adjustments(evaluation)]
    prompt = "A bonus or a gift from the GM"
    choice = Choice(ADJUSTMENTS, DESIGNER, _TITLE, prompt, made=bool(names))
    return Step("", _TITLE, _TITLE, ", ".join(names) or "Optional", (choice,), icon="gem")


def _bonus_options(evaluation: AnyEvaluation) -> Iterator[Option]:
    """The character's own figures come first, in the order of the sheet."""
    rules = evaluation.rules
    names = adjustable_values(evaluation.game.adjustments, evaluation.character, rules)
    targets = rules.content.targets(rules.content.bonus_values)
    present = [key for key in evaluation.values if key in names]
    for key in dict.fromkeys([*present, *names]):
        target = targets.get(key)
        if key in present or (target and target.kind not in _OWNED_KINDS):
            keywords = f"{key} {target.name if target else ''}"
            yield Option(
                f"value:{key}",
                names[key],
                "A bonus or a penalty.",
                group="Bonus",
                keywords=keywords,
            )


def _gift_options(evaluation: AnyEvaluation) -> Iterator[Option]:
    game = evaluation.game.adjustments
    held = {(each.kind, each.trait.id) for each in evaluation.game.traits(evaluation.state)}
    for noun, kind in game.gift_kinds.items():
        entries = getattr(evaluation.rules.content, kind).values()
        for entry in sorted(entries, key=lambda entry: alphabetical(entry.name)):
            if game.gift_form(evaluation.rules, kind, entry.id) is not None:
                yield Option(
                    f"gives:{noun}.{entry.id}",
                    entry.name,
                    entry.text,
                    entry.origin,
                    capital(noun),
                    figure=f"a {noun} that you have"
                    if (kind, entry.id) in held
                    else f"free {noun}",
                )


def _gift_form(evaluation: AnyEvaluation, adjustment: Adjustment) -> GiftForm:
    game = evaluation.game.adjustments
    noun, key, _ = gift_parts(adjustment)
    kind = game.gift_kinds.get(noun)
    if kind is None or key not in getattr(evaluation.rules.content, kind):
        return GiftForm()
    return game.gift_form(evaluation.rules, kind, key) or GiftForm()


def _amount_text(evaluation: AnyEvaluation, adjustment: Adjustment) -> str:
    """Writes the amount in the game's notation, or as it was typed if it cannot be read."""
    try:
        amount = evaluation.game.adjustments.read_amount(adjustment.value, str(adjustment.by))
    except ValueError:
        return str(adjustment.by)
    text: str = evaluation.rules.content.bonus_text(adjustment.value, amount)
    return text


def _gift_fields(evaluation: AnyEvaluation, adjustment: Adjustment) -> Iterator[Option]:
    form = _gift_form(evaluation, adjustment)
    _, _, target = gift_parts(adjustment)
    if form.example:
        spec = Input(adjustment.target or target, f"For example: {form.example}")
        yield Option("target", "What it is for", input=spec)
    elif form.targets or target:
        chosen = slug(target)
        menu = dict(form.targets or {"": "Nothing"})
        if chosen not in menu:
            menu = {chosen: target or "Choose…", **menu}
        spec = Input(chosen, free=False, menu=tuple(menu.items()))
        yield Option("target", "What it is for", input=spec)
    if form.most_rank or adjustment.rank:
        yield Option("rank", "Rank", input=Input(str(adjustment.rank or 1), free=False))


def _fields(evaluation: AnyEvaluation, adjustment: Adjustment) -> Iterator[Option]:
    if adjustment.value:
        spec = Input(_amount_text(evaluation, adjustment), free=False)
        yield Option("by", "Amount", "A minus sign makes it a penalty.", input=spec)
    else:
        yield from _gift_fields(evaluation, adjustment)
    yield Option("reason", "Reason", input=Input(adjustment.reason, "How it came about"))
    steps = evaluation.game.adjustments.step_count(evaluation.character)
    if steps or adjustment.step:
        noun = evaluation.game.growth.noun
        before = evaluation.character.steps_before
        numbers = sorted({*range(steps + 1), adjustment.step})
        menu = tuple(
            (str(each), capital(f"{noun} {before + each}") if each else "The start")
            for each in numbers
        )
        detail = f"The picks of an earlier {noun} cannot rely on it."
        yield Option(
            "step", "Counts from", detail, input=Input(str(adjustment.step), free=False, menu=menu)
        )


def _figures(evaluation: AnyEvaluation, index: int) -> list[Option]:
    """Returns the first few values that this adjustment changes."""
    without = evaluation.again(replace_at(evaluation.character, ["adjustments", index], None))
    found = []
    for key, value in evaluation.values.items():
        old = without.values.get(key)
        if old is None or old.amount != value.amount:
            detail = f"{old.text} without it" if old else "new"
            found.append(Option(key, value.label, detail, figure=value.text))
    if not found and evaluation.character.adjustments[index].value:
        return [Option("none", "No figure", "changes for now")]
    return found[:_MOST_FIGURES]


def _options(evaluation: AnyEvaluation, address: Address) -> list[Option]:
    adjustments = evaluation.character.adjustments
    match address.key.split("/")[1:]:
        case []:
            return [
                Option(str(index), each.name, amount=1, flag=each.flag)
                for index, each in enumerate(judged_adjustments(evaluation))
            ]
        case ["note"]:
            return [Option("note", _NOTE)]
        case ["new"]:
            return [*_bonus_options(evaluation), *_gift_options(evaluation)]
        case [_]:
            return [Option(_FIELDS, "Adjustment", group=ChoiceKind.FIELDS)]
        case [index, "figures"]:
            return _figures(evaluation, int(index))
        case [index, *_]:
            return list(_fields(evaluation, adjustments[int(index)]))
    return []


def _new(evaluation: AnyEvaluation, option: str) -> Adjustment:
    """A new adjustment counts from the present step, so that it mends no earlier pick."""
    if len(evaluation.character.adjustments) >= MOST_ADJUSTMENTS:
        raise RefusalError(f"A character can have at most {MOST_ADJUSTMENTS} adjustments.")
    step = evaluation.game.adjustments.step_count(evaluation.character)
    field, _, key = option.partition(":")
    if field == "value":
        return Adjustment(value=key, by=1, step=step)
    return Adjustment(gives=key, step=step)


def _stored_amount(evaluation: AnyEvaluation, value_id: str, text: str) -> int | str:
    """A plain number is stored as one, and a die code as the game writes it."""
    try:
        amount = evaluation.game.adjustments.read_amount(value_id, text)
    except ValueError as fault:
        raise RefusalError(str(fault)) from fault
    written: str = evaluation.rules.content.bonus_text(value_id, amount)
    try:
        return read_whole_number(written)
    except NumberError:
        return written.replace("−", "-")


def _typed_rank(form: GiftForm, text: str) -> int:
    try:
        return read_number_between(text, min(form.most_rank, 1), form.most_rank)
    except NumberError as fault:
        raise RefusalError(str(fault)) from fault


def _edited(evaluation: AnyEvaluation, adjustment: Adjustment, edit: Edit) -> Adjustment:
    stored: object = typed(edit)
    if edit.option == "by":
        stored = _stored_amount(evaluation, adjustment.value, typed(edit))
    elif edit.option == "rank":
        stored = _typed_rank(_gift_form(evaluation, adjustment), typed(edit))
    elif edit.option == "step":
        stored = edit.number
    elif edit.option == "target":
        adjustment = replace_at(adjustment, ["gives"], adjustment.gives.partition(":")[0])
    return replace_at(adjustment, [edit.option], stored)


def _apply(evaluation: AnyEvaluation, edit: Edit) -> Character:
    character = evaluation.character
    path = edit.address.key.split("/")[1:]
    changed: Adjustment | None
    if not path:
        index = int(edit.option)
        changed = character.adjustments[index] if edit.number else None
    elif path == [_NEW]:
        index = len(character.adjustments)
        changed = _new(evaluation, edit.option)
    else:
        index = int(path[0])
        changed = _edited(evaluation, character.adjustments[index], edit)
    return replace_at(character, ["adjustments", index], changed)


ADJUSTMENTS_HANDLER: ChoiceHandler[Any, Any] = ChoiceHandler(_options, _apply)
