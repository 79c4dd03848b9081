"""A character evaluated under a campaign, where only what the GM has recorded counts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from forcebuilder import games
from forcebuilder.campaign import picks, waivers
from forcebuilder.campaign.altered_play import altered_play
from forcebuilder.campaign.bans import rules_of
from forcebuilder.campaign.campaign import Campaign, Handout, same_campaign
from forcebuilder.campaign.rewards.awarded_claims import awarded_claims
from forcebuilder.campaign.rewards.unrecorded import unrecorded_growth
from forcebuilder.core.build.address import Address
from forcebuilder.core.build.campaign_terms import (
    Answer,
    CampaignTerms,
    Decision,
    Decisions,
    Waiver,
)
from forcebuilder.core.build.character import Character
from forcebuilder.core.build.choice import Option
from forcebuilder.core.build.owned import INVENTORY
from forcebuilder.core.build.problem import Findings, Flag, Problem, Severity, error, warning
from forcebuilder.core.build.profile import PROFILE
from forcebuilder.core.build.purse import start_flags
from forcebuilder.core.build.rules import Rules
from forcebuilder.core.build.used_homebrew import used_homebrew
from forcebuilder.core.content.homebrew import Pack
from forcebuilder.core.game import AnyGame, Evaluation
from forcebuilder.core.growth import taken
from forcebuilder.core.stored import replace_at
from forcebuilder.core.text import count, listed

OTHER_GAME = "campaign-game"
OWN_HOMEBREW = "campaign-homebrew"
PAST_LIMIT = "campaign-limit"


class CampaignSource(NamedTuple):
    """A campaign's terms, with its game and how far they can be trusted."""

    terms: CampaignTerms
    game: str
    verified: bool
    """The terms come from the GM's own file, not from anything that a player could edit."""


class CampaignEvaluation(Evaluation[Character, Any, Any]):
    """An evaluation in which the GM's decisions take the place of the player's own claims."""

    in_campaign = True

    def __init__(
        self, game: AnyGame, character: Character, rules: Rules[Any], source: CampaignSource
    ) -> None:
        self.source = source
        self.terms = source.terms
        self.decisions = _decisions(self.terms, character)
        self._waivers_used: dict[Problem, Waiver] = {}
        is_for_it = character.id and self.terms.character == character.id
        self.awards = self.terms.awards if is_for_it else ()
        self._awarded_claims = tuple(awarded_claims(game, character, rules, self.awards))
        super().__init__(game, character, rules)
        self.unrecorded = unrecorded_growth(self, self.terms, self.awards)
        for each in self.unrecorded:
            self.findings.admit_claim(each.address, each.claim)
        for claim in altered_play(self, self.decisions.claims):
            self.findings.admit_claim(PROFILE, claim)

    def again(self, character: Character) -> CampaignEvaluation:
        return CampaignEvaluation(self.game, character, self.rules, self.source)

    @property
    def starting_credits(self) -> int:
        given = self.terms.starting_credits
        return super().starting_credits if given is None else given

    def holds(self, decision: Decision) -> bool:
        """Whether a decision still applies. One that is tied to a pick lapses with that pick."""
        address = waivers.address_of(decision)
        if not decision.choice or address == INVENTORY:
            return True
        return decision.pick == self.pick(address)

    def pick(self, address: Address) -> str:
        """Returns what a decision at this choice is tied to."""
        return picks.fingerprint(self.game, self.character, address)

    @cached_property
    def granted(self) -> list[Answer]:
        return [each for each in self.decisions.answers if not each.refused and self.holds(each)]

    @cached_property
    def approved_character(self) -> Character:
        """The character with the GM's approvals at each step, in place of those that it claims."""
        steps = list(taken(self.game, self.character))
        for index, step in enumerate(steps):
            if not hasattr(step, picks.APPROVALS_KEY):
                continue
            granted_here = (each.word for each in self.granted if each.step == index + 1)
            approvals = tuple(dict.fromkeys(granted_here))
            if picks.approvals_at(step) != approvals:
                steps[index] = replace_at(step, [picks.APPROVALS_KEY], approvals)
        return replace_at(self.character, ["build", self.game.growth.field], tuple(steps))

    @property
    def _other_campaign(self) -> CampaignTerms | None:
        """The campaign that the character was built under, if that is not this one."""
        terms = self.character.campaign
        if terms and not same_campaign(terms, self.terms):
            return terms
        return None

    @cached_property
    def own_packs(self) -> list[Pack]:
        """The homebrew in the character's file, cut down to what the campaign lacks."""
        packs = list(self.character.homebrew)
        if self._other_campaign:
            packs += used_homebrew(self.character, self._other_campaign.homebrew, self.game.bundled)
        shared = {pack.id: pack for pack in self.terms.homebrew if not pack.is_note}
        remainders = (_without_shared(pack, shared.get(pack.id)) for pack in packs)
        return [pack for pack in remainders if pack.entries]

    def new_findings(self) -> Findings:
        return Findings(self._apply_decisions, (*self.decisions.claims, *self._awarded_claims))

    def relies_on(self, waiver: Waiver) -> bool:
        """Whether the character has the error that this waiver lets through.

        A waiver of a ban always counts, since it keeps the entry on offer.
        """
        if waiver.entry:
            return True
        return any(
            self._waivers_used.get(problem) == waiver
            for problem in self.problems
            if problem.flag.waived
        )

    def options(self, address: Address) -> list[Option]:
        """The GM's decisions apply to the options that are taken, and not to the others."""
        options = super().options(address)
        for index, option in enumerate(options):
            if option.amount and option.flag:
                options[index] = option._replace(flag=self._apply_decisions(address, option.flag))
        return options

    def _apply_decisions(self, address: Address, flag: Flag) -> Flag:
        """Turns a waived error into a warning, and a refused request into an error."""
        if flag.severity is Severity.ERROR:
            for waiver in self.decisions.waivers:
                if waivers.is_for(waiver, address, flag) and self.holds(waiver):
                    waived = _waived(waiver, flag.message)._replace(facts=flag.facts)
                    self._waivers_used[Problem(address, waived)] = waiver
                    return waived
        requested = {(edit.address.step, edit.option) for edit in flag.approval_edits}
        for answer in self.decisions.answers:
            if answer.refused and (answer.step, answer.word) in requested and self.holds(answer):
                message = f"{flag.message} {answer.sentence('Refused by the GM')}"
                brief = "refused by the GM"
                return flag._replace(severity=Severity.ERROR, message=message, brief=brief)
        return flag

    def _found(self) -> list[Problem]:
        findings = self.new_findings()
        for address, flag in self._campaign_problems():
            findings.add(address, flag)
        return [self._unclaimable(each) for each in self.findings.problems] + findings.problems

    def _unclaimable(self, problem: Problem) -> Problem:
        """Takes away the offer to tick the GM's approval, as a claim changes nothing here."""
        address, flag = problem
        message = flag.message
        if flag.severity is Severity.GM and any(
            picks.claimed(self.game, self.character, edit) for edit in flag.approval_edits
        ):
            message += " The file claims it, but the campaign does not record it."
        return Problem(address, flag._replace(message=message, approval_edits=()))

    def _campaign_problems(self) -> Iterator[Problem]:
        """Yields what the campaign has against the character, apart from the game's rules."""
        game = self.game
        if self.source.game != game.id:
            played = games.GAMES[self.source.game].name
            message = f"This character is for {game.name}; the campaign plays {played}."
            flag = error(OTHER_GAME, message, actual=game.id, allowed=self.source.game)
            yield Problem(PROFILE, flag)
            return
        if self.terms.start is not None and self.character.as_it_stands is None:
            yield from games.campaign_rules(game.id).start_problems(self, self.terms.start)
        if self.terms.starting_credits is not None:
            for flag in start_flags(self.character.purse, self.terms.starting_credits):
                yield Problem(INVENTORY, flag)
        steps = self.character.steps_before + len(taken(game, self.character))
        most = self.terms.most_steps
        if most is not None and steps > most:
            has = count(steps, game.growth.noun)
            message = f"The character has {has}; the campaign allows {most} so far."
            yield Problem(PROFILE, error(PAST_LIMIT, message, actual=steps, allowed=most))
        for waiver in self.decisions.waivers:
            if waiver.entry:
                yield Problem(waivers.address_of(waiver), _waived(waiver, waiver.message))
        if self.own_packs:
            titles = listed(dict.fromkeys(pack.title for pack in self.own_packs))
            message = f"Homebrew counts only once the GM adds it to the campaign: {titles}."
            if other := self._other_campaign:
                message += f" The character was built for the campaign {other.title}."
            yield Problem(PROFILE, warning(OWN_HOMEBREW, message))


def _without_shared(pack: Pack, shared: Pack | None) -> Pack:
    """Takes out the entries that the campaign's copy of the pack has.

    A file holds only what it uses of a pack, so two players may bring different parts.
    """
    known = shared.spelt() if shared else {}
    left = {}
    for kind, entries in pack.spelt().items():
        if new := {key: each for key, each in entries.items() if key not in known.get(kind, ())}:
            left[kind] = new
    return replace_at(pack, ["entries"], left)


def _waived(waiver: Waiver, message: str) -> Flag:
    message = f"{message} {waiver.sentence('Waived by the GM')}"
    return warning(waiver.code, message, "waived by the GM")._replace(waived=True)


def _decisions(terms: CampaignTerms, character: Character) -> Decisions:
    """Returns the decisions about this character. A duplicate has another id, and so has none."""
    if character.id and terms.character == character.id:
        return terms.approvals
    return Decisions()


def evaluate_unverified(
    character: Character, terms: CampaignTerms, overrides: Mapping[str, str] | None = None
) -> CampaignEvaluation:
    """Evaluates under the copy of a handout that is in the player's own file."""
    source = CampaignSource(terms, character.game, verified=False)
    return _evaluate_under(character, source, overrides)


def evaluate_in_campaign(
    character: Character, campaign: Campaign | Handout, overrides: Mapping[str, str] | None = None
) -> CampaignEvaluation:
    """Evaluates under `campaign`. None of its rules apply to a character of another game."""
    if campaign.game != character.game:
        terms = Handout(game=campaign.game, name=campaign.name)
    elif isinstance(campaign, Campaign):
        terms = campaign.handout(character.id)
    else:
        terms = campaign
    is_gms_own = isinstance(campaign, Campaign) and not campaign.may_be_handout
    source = CampaignSource(terms, campaign.game, verified=is_gms_own)
    return _evaluate_under(character, source, overrides)


def _evaluate_under(
    character: Character, source: CampaignSource, overrides: Mapping[str, str] | None
) -> CampaignEvaluation:
    game = games.load(character.game)
    terms = source.terms
    overridden = replace_at(terms, ["rulings"], terms.rulings | game.own_rulings(overrides))
    spared = frozenset((each.kind, each.entry) for each in _decisions(terms, character).waivers)
    return CampaignEvaluation(game, character, rules_of(game, overridden, spared), source)
