"""One action, from its first die to the last choice after it."""

from collections.abc import Callable
from random import Random
from typing import Any

from forcebuilder.core.play import Entry, Move, Offer, Roll, Tabletop, Words
from forcebuilder.core.text import dotted
from forcebuilder.games import tabletop
from forcebuilder.models.document import Document


def _warned(table: Tabletop[Any], offer: Offer) -> Offer:
    fate = table.fate(offer.move.event) if isinstance(offer.move, Entry) else ""
    return offer._replace(text=dotted(offer.text, f"You will {fate}")) if fate else offer


class Turn:
    """Its methods raise RefusalError for what is impossible, and then log nothing."""

    def __init__(self, document: Document, confirm: Callable[[str], bool]) -> None:
        """`confirm` is given a fate, and answers whether the player accepts it."""
        self.random = Random()
        self._document, self._confirm = document, confirm
        self._logging = False
        self.clear()

    def clear(self) -> None:
        self._evaluation = self._start = self._document.evaluation
        self._accepted = ""
        self._by_hand = False
        self.waiting: Roll | None = None
        """Further dice that the player is to roll or type."""
        self.words: Words | None = None
        self.logged = False
        self.undecided = False
        """Dice were rolled, and will be lost unless the player takes an offer."""
        self.offers: tuple[Offer, ...] = ()

    def follow(self) -> None:
        """Any other change, such as an undo, ends the turn."""
        if not self._logging and self._document.evaluation is not self._evaluation:
            self.clear()

    def play(self, move: Move, typed: str | None = None) -> None:
        """Begin with `move`, unless dice are awaited. `typed` is what the real dice showed."""
        roll = self.waiting or move
        if isinstance(roll, Roll) and typed is not None:
            roll = roll.then(roll.dice.read(typed))
        if not self.waiting:
            self.clear()
        self._by_hand = typed is not None
        self._go(roll)

    def choose(self, offer: Offer) -> None:
        self._go(offer.move)

    def _go(self, move: Move) -> None:
        while isinstance(move, Roll) and not self._by_hand:
            move = move.then(move.dice.roll(self.random))
        if isinstance(move, Roll):
            self.waiting = move
        else:
            self.waiting = None
            self._enter(move)

    def _enter(self, entry: Entry) -> None:
        before = tabletop(self._start)
        words, fate = before.words(before.settle(entry.event)), before.fate(entry.event)
        offers = tuple(_warned(before, offer) for offer in entry.offers)
        if fate and fate != self._accepted:
            # With a way out on offer, the question waits until the player has passed it over.
            if entry.offers or not self._confirm(fate):
                if entry.offers or not self.words:
                    accept = Offer(f"Accept, and {fate}", before.meaning(fate), Entry(entry.event))
                    self.words, self.logged, self.offers = words, False, (*offers, accept)
                    self.undecided = self.undecided or bool(offers)
                return
            self._accepted = fate
        character = before.record(entry.event)
        self.words, self.logged, self.offers = words, True, offers
        self._logging, self.undecided = True, False
        try:
            self._document.replace(character, words.title)
        finally:
            self._logging, self._evaluation = False, self._document.evaluation
