"""Reads a character's adjustments, and decides which of them take effect."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, NamedTuple

from forcebuilder.core.build.address import Address
from forcebuilder.core.build.bonuses import HeldTrait
from forcebuilder.core.build.character import Adjustment, Ch
from forcebuilder.core.build.claims import Claim, claim_id
from forcebuilder.core.build.problem import Facts, Findings, Flag, error, todo, warning
from forcebuilder.core.build.rules import Rules
from forcebuilder.core.build.value import Part
from forcebuilder.core.content.origin import Origin
from forcebuilder.core.content.pack import C
from forcebuilder.core.content.shape import Target
from forcebuilder.core.content.traits import Trait
from forcebuilder.core.numbers import read_number_between
from forcebuilder.core.text import listed, minus, quoted, slug

ADJUSTMENTS = Address(0, "adjustments")
UNAPPROVED = "adjustment-unapproved"
LARGEST_BONUS = 100
_OPEN = "adjustment-open"
_LONGEST_LABEL = 60


class GiftForm(NamedTuple):
    """What an adjustment has to say about an entry that it gives, apart from its id."""

    targets: Mapping[str, str] = {}
    """The names, by id, of what it can be taken for."""
    example: str = ""
    """An example of its target, if the player types that freely."""
    most_rank: int = 0


def read_plain_amount(value_id: str, text: str) -> int:
    return read_number_between(text, -LARGEST_BONUS, LARGEST_BONUS)


@dataclass(frozen=True, eq=False)
class AdjustmentRules(Generic[Ch, C]):
    """What a game says about the adjustments that its characters can have."""

    step_count: Callable[[Ch], int]
    gift_kinds: Mapping[str, str]
    """The kinds of content that can be given, by the word that starts `gives`, such as "feat"."""
    gift_form: Callable[[Rules[C], str, str], GiftForm | None] = lambda *_: GiftForm()
    """This takes an entry's kind and id. It returns None if that one cannot be given."""
    read_amount: Callable[[str, str], int] = read_plain_amount
    """This takes a value's id and a typed bonus. It raises ValueError, saying what to type."""
    own_values: Callable[[Ch, Rules[C]], Mapping[str, str]] = lambda *_: {}
    """This names the values, such as a specialisation's, that only this character has."""
    unadjustable: tuple[str, ...] = ()
    """The content's `bonus_values` that take no lasting bonus."""


AnyAdjustmentRules = AdjustmentRules[Any, Any]


class GivenBonus(NamedTuple):
    """An adjustment to a value. Its label is the player's reason."""

    value_id: str
    amount: int
    step: int
    label: str

    @property
    def part(self) -> Part:
        return Part(self.label, self.amount)

    @property
    def held(self) -> HeldTrait:
        trait = Trait.model_construct(
            id="", origin=Origin.PAGE, name=self.label, bonuses={self.value_id: self.amount}
        )
        return HeldTrait(ADJUSTMENTS.key, trait)


class GivenEntry(NamedTuple):
    """An entry that an adjustment gives. It costs nothing, and its requirements are not checked."""

    kind: str
    key: str
    target: str
    rank: int
    step: int
    label: str
    name: str

    def no_effect(self, why: str = "the character has it already") -> Flag:
        flag = warning("adjustment-no-effect", f"{self.name} adds nothing: {why}.", "adds nothing")
        return flag._replace(facts=Facts(self.name))


class Given(NamedTuple):
    """All that a character's adjustments give. Each counts from the start of its step."""

    bonuses: tuple[GivenBonus, ...] = ()
    entries: tuple[GivenEntry, ...] = ()

    def at(self, step: int) -> "Given":
        """Returns what begins at this step."""
        if not self.bonuses and not self.entries:
            return self
        return Given(
            tuple(each for each in self.bonuses if each.step == step),
            tuple(each for each in self.entries if each.step == step),
        )


class ReadAdjustment(NamedTuple):
    """An adjustment in words, with its effect or else the flag that says why it has none."""

    name: str
    effect: GivenBonus | GivenEntry | None = None
    flag: Flag | None = None
    claim: Claim | None = None


@lru_cache(maxsize=16)
def _content_values(game: AnyAdjustmentRules, rules: Rules[Any]) -> dict[str, str]:
    keys = rules.content.targets(rules.content.bonus_values)
    return {key: rules.value_name(key) for key in keys if key not in game.unadjustable}


def adjustable_values(
    game: AdjustmentRules[Ch, C], character: Ch, rules: Rules[C]
) -> dict[str, str]:
    """Returns the name of each value that can take an adjustment, by its id."""
    return {**_content_values(game, rules), **game.own_values(character, rules)}


def gift_parts(adjustment: Adjustment) -> tuple[str, str, str]:
    """Returns the noun, the id and the target. A class table's "feat.x:target" is read too."""
    gives, _, target = adjustment.gives.partition(":")
    noun, _, key = gives.partition(".")
    return noun, key, adjustment.target.strip() or target


def _label(adjustment: Adjustment) -> str:
    reason = " ".join(adjustment.reason.split()) or "Adjustment"
    return reason if len(reason) <= _LONGEST_LABEL else f"{reason[:_LONGEST_LABEL]}…"


def _unknown_value(rules: Rules[Any], value_id: str) -> Flag:
    """A value whose entry is banned, switched off or missing gets the flag of that entry."""
    known = rules.everything
    _, kind, key = known.targets(known.bonus_values).get(value_id, Target(""))
    for lost in known.missing:
        if not kind and lost.partition(".")[2] in value_id.split("."):
            kind, _, key = lost.partition(".")
    if kind:
        editable = known.kind_of(kind)
        flag: Flag = rules.unknown(kind, editable.noun if editable else "value", key)
        return flag
    message = f"No value {quoted(value_id)} takes a bonus; it stays in the file but has no effect."
    return error("unknown-id", message, "no such value", subject=value_id)


def _read_bonus(
    game: AdjustmentRules[Ch, C], character: Ch, rules: Rules[C], adjustment: Adjustment
) -> ReadAdjustment:
    value_id = adjustment.value
    name = _content_values(game, rules).get(value_id)
    if name is None:
        own = game.own_values(character, rules)
        value_id = next((key for key in own if slug(key) == value_id), value_id)
        name = own.get(value_id)
    if name is None:
        return ReadAdjustment(rules.value_name(value_id), flag=_unknown_value(rules, value_id))
    typed = str(adjustment.by).strip()
    if not typed:
        return ReadAdjustment(name, flag=todo(_OPEN, f"Type the amount to add to {name}."))
    try:
        amount = game.read_amount(value_id, typed)
    except ValueError as fault:
        message = f"The bonus to {name} has no effect. {fault}"
        flag = error("adjustment-amount", message, "unreadable", subject=value_id, actual=typed)
        return ReadAdjustment(name, flag=flag)
    name = f"{name} {rules.content.bonus_text(value_id, amount)}"
    if not amount:
        return ReadAdjustment(name)
    return ReadAdjustment(name, GivenBonus(value_id, amount, adjustment.step, _label(adjustment)))


def _read_gift(
    game: AnyAdjustmentRules, rules: Rules[Any], adjustment: Adjustment
) -> ReadAdjustment:
    noun, key, target = gift_parts(adjustment)
    kind = game.gift_kinds.get(noun)
    if kind is None:
        ways = listed((f"“{each}.”" for each in game.gift_kinds), "or")
        message = f"{quoted(adjustment.gives)} cannot be given. In this game a gift starts {ways}."
        flag = error("unknown-id", message, "cannot be given", subject=adjustment.gives)
        return ReadAdjustment(adjustment.gives, flag=flag)
    name = rules.name(kind, key)
    if key not in getattr(rules.content, kind):
        return ReadAdjustment(name, flag=rules.unknown(kind, noun, key))
    form = game.gift_form(rules, kind, key)
    if form is None:
        message = f"{name} cannot be given whole. Give a bonus to it instead."
        flag = error("adjustment-gift", message, "cannot be given", subject=adjustment.gives)
        return ReadAdjustment(name, flag=flag)
    if (form.targets or form.example) and not target:
        return ReadAdjustment(name, flag=todo(_OPEN, f"Say what {name} is for."))
    if form.example:
        name = f"{name}: {target}"
    elif target:
        if slug(target) not in form.targets:
            message = f"{name} cannot be taken for {quoted(target)}."
            flag = error("unknown-id", message, "no such target", subject=key, actual=target)
            return ReadAdjustment(name, flag=flag)
        target = slug(target)
        name = f"{name} ({form.targets[target]})"
    rank = adjustment.rank or min(form.most_rank, 1)
    if not 0 <= rank <= form.most_rank:
        ranks = f"a rank from 1 to {form.most_rank}" if form.most_rank else "no rank"
        message = f"{name} has {ranks}, and is given at {minus(rank)}."
        flag = error("adjustment-rank", message, "no such rank", subject=key, actual=rank)
        return ReadAdjustment(name, flag=flag)
    if rank:
        name = f"{name} {rank}"
    given = GivenEntry(kind, key, target, rank, adjustment.step, _label(adjustment), name)
    return ReadAdjustment(name, given)


def _step_flag(rules: Rules[Any], name: str, step: int, steps: int, before: int) -> Flag | None:
    """An adjustment waits for a step that has not been taken, as after levelling down."""
    counts_from = (
        f"{name} counts from {rules.content.step_noun} {minus(step if step < 0 else before + step)}"
    )
    if step < 0:
        message = f"{counts_from}; the least is 0."
        return error("adjustment-step", message, "no such step", subject=name, actual=step)
    if step > steps:
        return warning("adjustment-later", f"{counts_from}, so it has no effect yet.", "not yet")
    return None


def _claim(rules: Rules[Any], read: ReadAdjustment, adjustment: Adjustment, before: int) -> Claim:
    """The GM agrees to the effect, the step and the reason, however they are spelt."""
    effect = read.effect
    facts: tuple[object, ...] = ()
    if isinstance(effect, GivenBonus):
        facts = (effect.value_id, effect.amount)
    elif isinstance(effect, GivenEntry):
        facts = (effect.kind, effect.key, effect.target, effect.rank)
    reason = " ".join(adjustment.reason.split())
    name = read.name
    if adjustment.step:
        name += f" from {rules.content.step_noun} {before + adjustment.step}"
    return Claim(UNAPPROVED, claim_id("adjustment", *facts, adjustment.step, reason), name, reason)


def read_adjustment(
    game: AdjustmentRules[Ch, C], character: Ch, rules: Rules[C], adjustment: Adjustment
) -> ReadAdjustment:
    if adjustment.value and adjustment.gives:
        name = f"{rules.value_name(adjustment.value)} and {adjustment.gives}"
        message = f"One adjustment has both {name}. Give each an adjustment of its own."
        return ReadAdjustment(name, flag=error("adjustment-mixed", message, subject=name))
    if adjustment.value:
        read = _read_bonus(game, character, rules, adjustment)
    elif adjustment.gives:
        read = _read_gift(game, rules, adjustment)
    else:
        flag = todo(_OPEN, "An adjustment names no value and gives nothing.")
        return ReadAdjustment("Empty adjustment", flag=flag)
    if read.effect is None:
        return read
    before = character.steps_before
    if later := _step_flag(rules, read.name, adjustment.step, game.step_count(character), before):
        return ReadAdjustment(read.name, flag=later)
    return read._replace(claim=_claim(rules, read, adjustment, before))


def admit_adjustments(
    game: AdjustmentRules[Ch, C], character: Ch, rules: Rules[C], findings: Findings
) -> Given:
    """Records the adjustments' problems and claims. A game's replay calls this once."""
    effects = []
    for adjustment in character.adjustments:
        read = read_adjustment(game, character, rules, adjustment)
        if read.flag:
            findings.add(ADJUSTMENTS, read.flag)
        if read.claim and findings.admit_claim(ADJUSTMENTS, read.claim):
            effects.append(read.effect)
    return Given(
        tuple(each for each in effects if isinstance(each, GivenBonus)),
        tuple(each for each in effects if isinstance(each, GivenEntry)),
    )
