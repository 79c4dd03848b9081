"""Brings back a roll that was saved while it waited, by doing its action again."""

from forcebuilder import games
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.build.address import RefusalError
from forcebuilder.core.build.character import Event
from forcebuilder.core.build.open_roll import OpenRoll, RollStep
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.tracker.actions import RollOrEvent
from forcebuilder.models.play.progress import ActionProgress, after_move


def _as_saved(event: Event) -> Event:
    return event.model_validate_json(event.model_dump_json(exclude_defaults=True))


def _next_move(progress: ActionProgress, step: RollStep) -> RollOrEvent:
    if roll := progress.pending_roll:
        return roll.then(roll.dice.read(step.dice))
    offers = dict(enumerate(progress.offers, 1))
    if step.offer not in offers or offers[step.offer].label != step.label:
        raise RefusalError("That choice is no longer offered.")
    return offers[step.offer].next


def resumed(evaluation: AnyEvaluation, roll: OpenRoll) -> ActionProgress:
    """Returns the progress that was saved. Raises RefusalError if the roll no longer applies."""
    log = evaluation.character.play
    if roll.events_before == len(log):
        start = evaluation
    elif roll.events_before == len(log) - 1:
        start = evaluate(games.tracker(evaluation).without_last_event())
    else:
        raise RefusalError("The log has changed.")
    _, attempt = games.tracker(start).action(roll.action).inputs(roll.inputs)
    if isinstance(attempt, str):
        raise RefusalError(attempt)
    begun = ActionProgress(
        start, roll.action, tuple(roll.inputs.items()), roll.steps, roll.real_dice
    )
    # Agreeing to an ending finishes an action. So in one that is open, every answer was no.
    progress, logged = after_move(begun, attempt.next, confirm=lambda _: False)
    for step in roll.steps:
        progress, character = after_move(progress, _next_move(progress, step), lambda _: False)
        logged = character or logged
    replayed = logged.play[roll.events_before :] if logged else ()
    if list(map(_as_saved, replayed)) != list(map(_as_saved, log[roll.events_before :])):
        raise RefusalError("The roll now has another result.")
    if progress.open_roll is None:
        raise RefusalError("There is nothing left to choose.")
    return progress
