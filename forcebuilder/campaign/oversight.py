"""A character evaluated under a campaign, where only what the GM has recorded counts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from forcebuilder import games
from forcebuilder.campaign import picks
from forcebuilder.campaign.bans import rules_of
from forcebuilder.campaign.campaign import Campaign, Handout, same_campaign
from forcebuilder.campaign.gist import same_gist
from forcebuilder.campaign.knowledge import about
from forcebuilder.core.address import Address
from forcebuilder.core.character import Character
from forcebuilder.core.choice import Option
from forcebuilder.core.game import AnyEvaluation, AnyGame, Evaluation
from forcebuilder.core.growth import taken
from forcebuilder.core.homebrew import Pack, used
from forcebuilder.core.problem import Findings, Flag, Problem, Severity, error, warning
from forcebuilder.core.profile import PROFILE
from forcebuilder.core.rules import Rules
from forcebuilder.core.stored import replace_at
from forcebuilder.core.terms import Answer, Decision, Decisions, Terms, Waiver
from forcebuilder.core.text import count, listed

WAIVED = "waived by the GM"
_WAIVED_BY = " Waived by the GM"
OWN_HOMEBREW = "campaign-homebrew"


class Oversight(NamedTuple):
    terms: Terms
    game: str
    verified: bool
    """The terms come from the GM's own file, not from anything that a player could edit."""


class Overseen(Evaluation[Character, Any, Any]):
    def __init__(
        self, game: AnyGame, character: Character, rules: Rules[Any], oversight: Oversight
    ) -> None:
        self.oversight, self.terms = oversight, oversight.terms
        self.decisions = _decisions(self.terms, character)
        super().__init__(game, character, rules)

    def again(self, character: Character) -> Overseen:
        return Overseen(self.game, character, self.rules, self.oversight)

    def holds(self, decision: Decision) -> bool:
        address = Address(decision.step, decision.choice)
        return not decision.choice or decision.pick == self.pick(address)

    def pick(self, address: Address) -> str:
        return picks.fingerprint(self.game, self.character, address)

    @cached_property
    def granted(self) -> list[Answer]:
        return [each for each in self.decisions.answers if not each.refused and self.holds(each)]

    @cached_property
    def heard(self) -> Character:
        steps = list(taken(self.game, self.character))
        for at, step in enumerate(steps):
            word = tuple(dict.fromkeys(each.word for each in self.granted if each.step == at + 1))
            if getattr(step, picks.WORD, word) != word:
                steps[at] = replace_at(step, [picks.WORD], word)
        return replace_at(self.character, ["build", self.game.growth.field], tuple(steps))

    @property
    def _elsewhere(self) -> Terms | None:
        """The campaign that the character was built under, if that is another one."""
        theirs = self.character.campaign
        return theirs if theirs and not same_campaign(theirs, self.terms) else None

    @cached_property
    def own_packs(self) -> list[Pack]:
        """Homebrew in the character's file, cut down to what the campaign lacks."""
        brought = used(self.character, self._elsewhere.homebrew) if self._elsewhere else ()
        shared = {pack.id: pack for pack in self.terms.homebrew if not pack.is_note}
        cut = (_beyond(pack, shared.get(pack.id)) for pack in (*self.character.homebrew, *brought))
        return [pack for pack in cut if pack.entries]

    def new_findings(self) -> Findings:
        return Findings(self._judge)

    def _covers(self, waiver: Waiver, address: Address, flag: Flag) -> bool:
        return (
            ((waiver.step, waiver.choice), waiver.code) == (address, flag.code)
            and self.holds(waiver)
            and same_gist(self, waiver.message, flag.message)
        )

    def relies_on(self, waiver: Waiver) -> bool:
        return bool(waiver.entry) or any(
            self._covers(waiver, address, flag._replace(message=flag.message.split(_WAIVED_BY)[0]))
            for address, flag in self.problems
            if flag.brief == WAIVED
        )

    def _judge(self, address: Address, flag: Flag) -> Flag:
        for waiver in self.decisions.waivers if flag.severity is Severity.ERROR else ():
            if self._covers(waiver, address, flag):
                return _waived(waiver, flag.message)
        asked = {(edit.address.step, edit.option) for edit in flag.word}
        for answer in self.decisions.answers:
            if answer.refused and (answer.step, answer.word) in asked and self.holds(answer):
                message = f"{flag.message} Refused by the GM{_because(answer)}"
                brief = "refused by the GM"
                return flag._replace(severity=Severity.ERROR, message=message, brief=brief)
        return flag

    def _found(self) -> list[Problem]:
        found = self.new_findings()
        for address, flag in self._own_problems():
            found.add(address, flag)
        return [self._unclaimable(each) for each in self.findings.problems] + found.problems

    def _unclaimable(self, problem: Problem) -> Problem:
        """Saying that the GM agreed would change nothing here, so it is not offered."""
        address, flag = problem
        message = flag.message
        if flag.severity is Severity.GM and picks.claimed(self.game, self.character, flag):
            message += " The file claims it, but the campaign does not record it."
        return Problem(address, flag._replace(message=message, word=()))

    def _own_problems(self) -> Iterator[Problem]:
        terms, game = self.terms, self.game
        if self.oversight.game != game.id:
            ours = games.GAMES[self.oversight.game].name
            message = f"This character is for {game.name}; the campaign plays {ours}."
            yield Problem(PROFILE, error("campaign-game", message))
            return
        if terms.start is not None:
            yield from about(game.id).start_problems(self, terms.start)
        steps = len(taken(game, self.character))
        if terms.most_steps is not None and steps > terms.most_steps:
            has = count(steps, game.growth.noun)
            message = f"The character has {has}; the campaign allows {terms.most_steps} so far."
            yield Problem(PROFILE, error("campaign-limit", message))
        for waiver in self.decisions.waivers:
            if waiver.entry:
                yield Problem(Address(waiver.step, waiver.choice), _waived(waiver, waiver.message))
        if own := dict.fromkeys(pack.title for pack in self.own_packs):
            message = f"Homebrew counts only once the GM adds it to the campaign: {listed(own)}."
            if self._elsewhere:
                message += f" The character was built for the campaign {self._elsewhere.title}."
            yield Problem(PROFILE, warning(OWN_HOMEBREW, message))

    def options(self, address: Address) -> list[Option]:
        return [
            option._replace(flag=self._judge(address, option.flag))
            if option.amount and option.flag
            else option
            for option in super().options(address)
        ]


def _beyond(pack: Pack, shared: Pack | None) -> Pack:
    """A file holds only what it uses of a pack, so two players may bring different parts."""
    known = shared.spelt() if shared else {}
    entries = {
        kind: {key: each for key, each in table.items() if key not in known.get(kind, ())}
        for kind, table in pack.spelt().items()
    }
    return replace_at(pack, ["entries"], {kind: table for kind, table in entries.items() if table})


def _because(decision: Decision) -> str:
    note = decision.note.strip()
    return f": {note}{'.' * note[-1].isalnum()}" if note else "."


def _waived(waiver: Waiver, message: str) -> Flag:
    return warning(waiver.code, f"{message}{_WAIVED_BY}{_because(waiver)}", WAIVED)


def _decisions(terms: Terms, character: Character) -> Decisions:
    """A duplicate has another id, and so inherits no approvals."""
    return terms.approvals if character.id and terms.character == character.id else Decisions()


def evaluate(
    character: Character,
    campaign: Campaign | Handout | None = None,
    overrides: Mapping[str, str] | None = None,
) -> AnyEvaluation:
    """Under `campaign`, or else under the one that the character remembers, if any."""
    if campaign is not None:
        return oversee(character, campaign, overrides)
    if character.campaign:
        return _under(character, Oversight(character.campaign, character.game, False), overrides)
    return games.load(character.game).evaluate(character, overrides)


def oversee(
    character: Character, campaign: Campaign | Handout, overrides: Mapping[str, str] | None = None
) -> Overseen:
    terms = campaign.handout(character.id) if isinstance(campaign, Campaign) else campaign
    if campaign.game != character.game:
        terms = Handout(game=campaign.game, name=campaign.name)
    verified = isinstance(campaign, Campaign)
    return _under(character, Oversight(terms, campaign.game, verified), overrides)


def _under(
    character: Character, oversight: Oversight, overrides: Mapping[str, str] | None
) -> Overseen:
    game, terms = games.load(character.game), oversight.terms
    ruled = replace_at(terms, ["rulings"], terms.rulings | game.own_rulings(overrides))
    spared = frozenset((each.kind, each.entry) for each in _decisions(terms, character).waivers)
    return Overseen(game, character, rules_of(game, ruled, spared), oversight)
