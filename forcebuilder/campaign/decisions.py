"""What waits on the GM, and recording what the GM decides."""

from typing import NamedTuple

from forcebuilder.campaign import picks
from forcebuilder.campaign.campaign import Campaign
from forcebuilder.campaign.knowledge import about
from forcebuilder.campaign.oversight import Overseen
from forcebuilder.core.address import Address
from forcebuilder.core.growth import step_title
from forcebuilder.core.problem import NOT_ALLOWED, Problem, Severity
from forcebuilder.core.stored import replace_at
from forcebuilder.core.terms import Answer, Waiver
from forcebuilder.core.text import dotted


class Request(NamedTuple):
    word: str
    name: str
    address: Address
    message: str
    claimed: bool
    """The player's file says that the GM has already agreed."""
    story: str

    @property
    def detail(self) -> str:
        claim = " The player says that you agreed." * self.claimed
        return self.message + claim + f" Their story: “{self.story}”" * bool(self.story)


class Record(NamedTuple):
    """A decision in words."""

    decision: Answer | Waiver
    title: str
    outcome: str
    lapsed: bool

    @property
    def detail(self) -> str:
        about = "pick" if isinstance(self.decision, Answer) else "error"
        lapsed = f"lapsed: the {about} has changed"
        return dotted(self.outcome, self.decision.note, lapsed * self.lapsed)


def _word_name(evaluation: Overseen, word: str) -> str:
    return about(evaluation.game.id).word_name(evaluation, word)


def requests(evaluation: Overseen) -> list[Request]:
    """In the order of the build. A word that stands is asked for only where first needed."""
    game, character = evaluation.game, evaluation.character
    standing = about(game.id).STANDING
    found: dict[tuple[str, int], Request] = {}
    for address, flag in evaluation.findings.problems:
        for edit in flag.word if flag.severity is Severity.GM else ():
            word, name = edit.option, _word_name(evaluation, edit.option)
            claimed = picks.claimed(game, character, flag._replace(word=(edit,)))
            story = picks.story(game, character, edit.address.step)
            request = Request(word, name, address, flag.message, claimed, story)
            found.setdefault((word, 0 if word in standing else address.step), request)
    return list(found.values())


def answer(
    campaign: Campaign, evaluation: Overseen, word: str, address: Address, note: str, refused: bool
) -> Campaign:
    stands = not refused and word in about(evaluation.game.id).STANDING
    tie = {} if stands else {"choice": address.key, "pick": evaluation.pick(address)}
    given = Answer(word=word, step=address.step, note=note, refused=refused, **tie)
    key = evaluation.character.id
    others = [a for a in campaign.decisions(key).answers if (a.word, a.step) != (word, given.step)]
    return campaign.with_decisions(key, answers=(*others, given))


def follow_ons(evaluation: Overseen) -> list[Problem]:
    """The errors that are there only because a refused pick has no effect."""
    answers = evaluation.decisions.answers
    granted = tuple(each for each in answers if not each.refused)
    if granted == answers:
        return []
    terms = replace_at(evaluation.terms, ["approvals", "answers"], granted)
    oversight = evaluation.oversight._replace(terms=terms)
    unrefused = Overseen(evaluation.game, evaluation.character, evaluation.rules, oversight)
    anyway = {(address, flag.code) for address, flag in unrefused.errors}
    return [each for each in waivable(evaluation) if (each.address, each.flag.code) not in anyway]


def waivable(evaluation: Overseen) -> list[Problem]:
    """A refusal is withdrawn instead, and a fault in the campaign's own rulings is mended."""
    refused = {flag.message for _, flag in evaluation.findings.problems if flag.word}
    return [
        each
        for each in evaluation.errors
        if each.flag.message not in refused
        and each.flag not in evaluation.rules.faults
        and each.flag.code != "campaign-game"
    ]


def waive(campaign: Campaign, evaluation: Overseen, problem: Problem, reason: str) -> Campaign:
    address, flag = problem
    rules = evaluation.rules
    banned = rules.banned if flag.code == NOT_ALLOWED else []
    named = ((k, e) for k, e in banned if flag.message.endswith(rules.unknown(k, "", e).message))
    kind, entry = next(named, ("", ""))
    waiver = Waiver(
        step=address.step,
        choice=address.key,
        pick=evaluation.pick(address),
        note=reason,
        code=flag.code,
        message=flag.message,
        kind=kind,
        entry=entry,
    )
    key = evaluation.character.id
    return campaign.with_decisions(key, waivers=(*campaign.decisions(key).waivers, waiver))


def withdraw(campaign: Campaign, character_id: str, decision: Answer | Waiver) -> Campaign:
    field = "answers" if isinstance(decision, Answer) else "waivers"
    kept = tuple(d for d in getattr(campaign.decisions(character_id), field) if d != decision)
    return campaign.with_decisions(character_id, **{field: kept})


def records(evaluation: Overseen) -> list[Record]:
    found = []
    for each in evaluation.decisions.answers:
        title = f"{step_title(evaluation, each.step)}: {_word_name(evaluation, each.word)}"
        outcome = "Refused" if each.refused else "Granted"
        found.append(Record(each, title, outcome, not evaluation.holds(each)))
    for waiver in evaluation.decisions.waivers:
        title = f"{picks.where(evaluation, Address(waiver.step, waiver.choice))}: {waiver.message}"
        found.append(Record(waiver, title, "Waived", not evaluation.relies_on(waiver)))
    return found
