"""The secret roll for Force sensitivity. Only `result` ever reads the number."""

import random

from forcebuilder.campaign import decisions
from forcebuilder.campaign.campaign import SECRET_DIE, Campaign, Secret
from forcebuilder.campaign.knowledge import about
from forcebuilder.campaign.oversight import Overseen
from forcebuilder.core.address import Address, RefusalError
from forcebuilder.core.stored import replace_at


def offered(game_id: str) -> bool:
    return bool(about(game_id).REVEAL)


def exemption(evaluation: Overseen) -> str:
    """Why this character gets no roll; empty if it gets one."""
    return about(evaluation.game.id).exemption(evaluation)


def rolled(campaign: Campaign, character_id: str) -> bool:
    secret = campaign.secrets.get(character_id)
    return secret is not None and secret.sensitivity_roll is not None


def record(campaign: Campaign, evaluation: Overseen, die: int | None = None) -> Campaign:
    """Store a real die, or else roll one."""
    key = evaluation.character.id
    if why := exemption(evaluation) or "The roll is made only once." * rolled(campaign, key):
        raise RefusalError(why)
    roll = die or random.SystemRandom().randint(1, SECRET_DIE)
    secret = replace_at(campaign.secrets.get(key) or Secret(), ["sensitivity_roll"], roll)
    return replace_at(campaign, ["secrets", key], secret)


def result(campaign: Campaign, character_id: str) -> str:
    """For the GM's eyes, when asked for."""
    roll = campaign.secrets[character_id].sensitivity_roll
    return f"Rolled {roll}: {'Force-sensitive' if roll == SECRET_DIE else 'not sensitive'}"


def revealed_at(evaluation: Overseen) -> int | None:
    word = about(evaluation.game.id).REVEAL
    return min((each.step for each in evaluation.granted if each.word == word), default=None)


def needed_at(evaluation: Overseen) -> int | None:
    """The first step whose pick asks for the reveal, even if that has been refused."""
    word = about(evaluation.game.id).REVEAL
    asked = (edit for _, flag in evaluation.findings.problems for edit in flag.word)
    return min((edit.address.step for edit in asked if edit.option == word), default=None)


def reveal(campaign: Campaign, evaluation: Overseen, step: int, note: str) -> Campaign:
    word = about(evaluation.game.id).REVEAL
    return decisions.answer(campaign, evaluation, word, Address(step, ""), note, refused=False)
