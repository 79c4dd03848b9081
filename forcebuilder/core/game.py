"""What a game gives the rest of the program, and the evaluation of one character."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from forcebuilder.core.build.address import Address, Edit
from forcebuilder.core.build.adjustments import AdjustmentRules
from forcebuilder.core.build.belongings import PurseLine
from forcebuilder.core.build.bonuses import HeldTrait
from forcebuilder.core.build.character import FORMAT, Ch, Character
from forcebuilder.core.build.choice import Choice, ChoiceHandler, Option, Step
from forcebuilder.core.build.inventory import Inventory
from forcebuilder.core.build.loading import PACK_FAULT, load_rules
from forcebuilder.core.build.owned import ItemFlags
from forcebuilder.core.build.problem import (
    Findings,
    Flag,
    Problem,
    Severity,
    Verdict,
    verdict,
    warning,
)
from forcebuilder.core.build.profile import PROFILE, edit_profile, profile_options
from forcebuilder.core.build.purse import CREDITS, credits_value
from forcebuilder.core.build.rules import Banned, Rules
from forcebuilder.core.build.used_homebrew import picked_ids
from forcebuilder.core.build.value import Values, changes
from forcebuilder.core.content.budgets import BudgetFigures
from forcebuilder.core.content.homebrew import Pack
from forcebuilder.core.content.pack import Article, C
from forcebuilder.core.display.calculator import Calculator
from forcebuilder.core.display.option_facts import OptionFacts
from forcebuilder.core.display.overview import Overview
from forcebuilder.core.display.rule_lines import RuleLine
from forcebuilder.core.stored import Stored, unknown_keys
from forcebuilder.core.text import listed

S = TypeVar("S")
"""Whatever a game works out by replaying a build."""

RULINGS = Address(0, "rulings")


@dataclass(frozen=True)
class Growth(Generic[Ch]):
    """How a character gains steps: its levels, milestones or adventures."""

    field: str
    """The tuple in the build that holds them."""
    noun: str
    add_label: str
    """The label may hold {number}, which is the step to come."""
    remove_label: str
    new: Callable[[Ch], Stored]
    limit: int
    measure: Callable[[Evaluation[Ch, Any, Any]], str] | None = None
    """This says how far a character has come, in a game whose steps do not tell."""


@dataclass(frozen=True)
class GearRules(Generic[Ch, C, S]):
    """What the shared inventory asks of a game."""

    inventory: Callable[[S], Inventory]
    item_flags: Callable[[Evaluation[Ch, C, S]], ItemFlags]
    """This gives the check that the replay makes of each item, for judging one more."""
    figures: Callable[[Evaluation[Ch, C, S], Any], str]
    """This words an item's damage, range or armour, as they are in this character's hands."""
    rule: Callable[[Evaluation[Ch, C, S], Any], str]
    """This gives the rest of what the sheet says of an item: its text and its bonuses."""
    other_gear: Callable[[Ch], str]
    """This gives the gear that the player has written as free text."""
    attack_text: Callable[[Evaluation[Ch, C, S], Any], str] | None = None
    """This words a weapon's attack, in a game that has no value for it."""
    attacks_on_sheet: bool = True
    """Whether the sheet has a table of weapons, apart from its gear."""
    built_gear: Callable[[S], Sequence[RuleLine]] = lambda state: ()
    """This lists the gear that is a part of the build, and so is not in the inventory."""
    built_gear_place: str = ""
    """A sentence that says where that gear is changed."""


@dataclass(frozen=True)
class AsItStandsRules(Generic[Ch, C, S]):
    """What a game gives so that a character can be entered as it stands."""

    present: Callable[[Evaluation[Ch, C, S]], Stored]
    """This makes a build with no history, whose typed figures are the character's present ones."""
    listed: Callable[[Rules[C], Any], Mapping[str, str]]
    """This words each typed figure of a build, by its name. A plain pick has only a name."""


@dataclass(frozen=True, eq=False)
class Game(Generic[Ch, C, S]):
    """What building a character needs of a game: its two schemas and a few pure functions."""

    id: str
    name: str
    character: type[Ch]
    content: type[C]
    folders: tuple[str, ...]
    """The folders of its packs, under resources/games/."""
    template: str
    """The name of its sheet, under resources/sheets/."""
    growth: Growth[Ch]
    adjustments: AdjustmentRules[Ch, C]
    replay: Callable[[Ch, Rules[C], Findings], S]
    values: Callable[[Evaluation[Ch, C, S]], Values]
    steps: Callable[[Evaluation[Ch, C, S]], Sequence[Step]]
    choice_handler: Callable[[Address], ChoiceHandler[Evaluation[Ch, C, S], Ch]]
    overview: Callable[[Evaluation[Ch, C, S]], Overview]
    sheet: Callable[[Evaluation[Ch, C, S]], Mapping[str, object]]
    reference: Callable[[Rules[C]], list[Article]]
    gear: GearRules[Ch, C, S]
    traits: Callable[[S], Iterable[HeldTrait]] = lambda _: ()
    """This lists everything that a character has which may carry bonuses or limited uses."""
    option_facts: Callable[[Evaluation[Ch, C, S], Address, Option], OptionFacts] = lambda *_: (
        OptionFacts()
    )
    """This gives what the detail pane says of an option, beyond its own text and preview."""
    option_gives: Callable[[Evaluation[Ch, C, S], Address, Option], list[str]] = lambda *_: []
    """This states what an option with no `figure` gives. If it says nothing, that is tried."""
    describe: Callable[[Values, Values], list[str]] = changes
    """This words the difference that an option makes, with the most important first."""
    waste: Callable[[Values, Values], Flag | None] | None = None
    """This warns if a limit takes back more of the figures with an option than without it."""
    calculators: Callable[[Evaluation[Ch, C, S]], Sequence[Calculator]] | None = None
    """If a game has calculators, it offers at least one to every character."""
    as_it_stands: AsItStandsRules[Ch, C, S] | None = None

    def new(self) -> Ch:
        start = self.bundled.starting_credits
        purse = (PurseLine(credits=start, start=True),) if start else ()
        return self.character(format=FORMAT, game=self.id, purse=purse).with_fresh_id()

    def rules(
        self,
        rulings: Mapping[str, str] | None = None,
        homebrew: tuple[Pack, ...] = (),
        banned: Banned = frozenset(),
        budgets: BudgetFigures = (),
    ) -> Rules[C]:
        return load_rules(
            self.content, self.folders, tuple((rulings or {}).items()), homebrew, banned, budgets
        )

    @property
    def bundled(self) -> C:
        """Every entry that ships with the program, under any ruling."""
        return self.rules().everything

    def own_rulings(self, rulings: Mapping[str, str] | None) -> dict[str, str]:
        known = self.rules().rulings
        return {key: value for key, value in (rulings or {}).items() if key in known}

    def evaluate(
        self, character: Ch, overrides: Mapping[str, str] | None = None
    ) -> Evaluation[Ch, C, S]:
        """Evaluates with no campaign. Those `overrides` that this game has beat the file's."""
        rules = self.rules(character.rulings | self.own_rulings(overrides), character.homebrew)
        return Evaluation(self, character, rules)


class Evaluation(Generic[Ch, C, S]):
    """One character under one set of rules. Each result is worked out when first asked for."""

    in_campaign = False

    def __init__(self, game: Game[Ch, C, S], character: Ch, rules: Rules[C]) -> None:
        self.game = game
        self.character = character
        self.rules = rules
        self.findings = self.new_findings()
        self.state: S = game.replay(self.approved_character, rules, self.findings)

    @property
    def approved_character(self) -> Ch:
        """The character with only the approvals that count. With no campaign, its own do."""
        return self.character

    def new_findings(self) -> Findings:
        """Returns empty findings with the same waivers, for replaying part of this build."""
        return Findings()

    @cached_property
    def problems(self) -> list[Problem]:
        """Every problem, with the worst first and then in the order of the build."""
        found = [Problem(RULINGS, flag) for flag in self._faults_that_matter()] + self._found()
        unknown = [*(self.character.model_extra or ()), *unknown_keys(self.character.build)]
        unknown += [key for each in self.character.adjustments for key in unknown_keys(each)]
        if unknown:
            keys = listed(f"“{key}”" for key in list(dict.fromkeys(unknown))[:5])
            message = f"The file has {keys}, which this version keeps but does not read."
            found.append(Problem(PROFILE, warning("unknown-key", message)))
        return sorted(found, key=lambda each: (each.flag.severity.rank, each.address.step))

    def _faults_that_matter(self) -> list[Flag]:
        """A homebrew entry's fault is left to its pack, unless this character uses the entry."""
        faults = self.rules.faults
        if not any(flag.code == PACK_FAULT for flag in faults):
            return faults
        picked = picked_ids(self.character)
        held = {(each.kind, each.trait.id) for each in self.game.traits(self.state)}
        in_values = {word for value_id in self.values for word in value_id.split(".")}

        def matters(flag: Flag) -> bool:
            if flag.code != PACK_FAULT or not flag.facts.kind:
                return True
            key, kind = flag.facts.subject, self.game.content.kind_of(flag.facts.kind)
            if key in picked or (flag.facts.kind, key) in held:
                return True
            if kind is None:
                return False
            # Budgets and formulas apply to everyone, and nobody has to pick a skill.
            return kind.closed or (key in in_values and bool(kind.for_all or kind.for_all_if))

        return list(filter(matters, faults))

    def _found(self) -> list[Problem]:
        return self.findings.problems

    def of_severity(self, severity: Severity) -> list[Problem]:
        return [each for each in self.problems if each.flag.severity is severity]

    @property
    def errors(self) -> list[Problem]:
        return self.of_severity(Severity.ERROR)

    @property
    def verdict(self) -> Verdict:
        return verdict(self.problems)

    @property
    def starting_credits(self) -> int:
        """The money that a new character gets under these rules."""
        return self.rules.everything.starting_credits

    @property
    def inventory(self) -> Inventory:
        return self.game.gear.inventory(self.state)

    @cached_property
    def values(self) -> Values:
        return {CREDITS: credits_value(self.inventory.ledger), **self.game.values(self)}

    @cached_property
    def steps(self) -> Sequence[Step]:
        return self.game.steps(self)

    @cached_property
    def overview(self) -> Overview:
        return self.game.overview(self)

    @cached_property
    def places(self) -> dict[Address, tuple[int, Choice]]:
        """Every choice in order, with the index of its step."""
        return {
            choice.address: (index, choice)
            for index, step in enumerate(self.steps)
            for choice in step.choices
        }

    def options(self, address: Address) -> list[Option]:
        if address == PROFILE:
            return profile_options(self.character)
        return list(self.game.choice_handler(address).options(self, address))

    def apply(self, edit: Edit) -> Ch:
        """The character after an edit, legal or not. Raises RefusalError for unreadable text."""
        if edit.address == PROFILE:
            return edit_profile(self.character, edit)
        return self.game.choice_handler(edit.address).apply(self, edit)

    def after(self, edit: Edit) -> Evaluation[Ch, C, S]:
        return self.again(self.apply(edit))

    def again(self, character: Ch) -> Evaluation[Ch, C, S]:
        """Evaluates another character under the same rules."""
        return Evaluation(self.game, character, self.rules)


AnyGame = Game[Any, Any, Any]
AnyEvaluation = Evaluation[Character, Any, Any]
