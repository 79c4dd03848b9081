"""An open character: its file, its evaluation and its undo history."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from forcebuilder import games
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core import growth
from forcebuilder.core.build.address import Address, Edit
from forcebuilder.core.build.character import SUFFIX, Character
from forcebuilder.core.build.open_roll import OpenRoll
from forcebuilder.core.play.log import LoggedEvent
from forcebuilder.core.stored import replace_at
from forcebuilder.core.text import dotted
from forcebuilder.models.open_file import OpenFile, TooLargeToSaveError
from forcebuilder.models.undo import SnapshotCommand
from forcebuilder.storage.characters import CHARACTER_LIMITS, has_private_notes, parse_character
from forcebuilder.storage.companion_links import file_bytes, with_absolute_links
from forcebuilder.storage.files import UnreadableError


def _with_events_resolved(character: Character) -> Character:
    """Gives outcomes to events that were typed into a file, before an edit could change them."""
    if all(isinstance(event, LoggedEvent) and event.outcome for event in character.play):
        return character
    return games.tracker(evaluate(character)).with_events_resolved()


def _for_editing(character: Character) -> Character:
    """An open roll is kept beside the character, or every later edit would carry it along."""
    return _with_events_resolved(replace_at(character, ["open_roll"], None))


class CharacterDocument(OpenFile):
    """Holds one character and its evaluation. Every change to it is an undo step."""

    suffix = SUFFIX
    type_name = "ForceBuilder character"
    size_limit = CHARACTER_LIMITS.size

    undone_or_redone = Signal(int, str)
    """Carries the address of the choice that Undo or Redo has just changed."""
    open_roll_changed = Signal()

    def __init__(self, character: Character, path: Path | None = None) -> None:
        super().__init__(path)
        self.game = games.load(character.game)
        if not character.id:
            character = character.with_fresh_id()
        self.is_shared_copy = False
        """It was opened from a PDF or a GM's desk, which never have the private notes."""
        self.evaluation = evaluate(_for_editing(with_absolute_links(character, path)))
        self.play_revision = 0
        """Counts the changes that could bear on a roll. Writing a note is not one of them."""
        self._open_roll = character.open_roll
        self._open_roll_on_disk = character.open_roll

    @property
    def character(self) -> Character:
        return self.evaluation.character

    @property
    def title(self) -> str:
        return self.character.title

    @property
    def subtitle(self) -> str:
        return self.character.campaign.title if self.character.campaign else ""

    @property
    def open_roll(self) -> OpenRoll | None:
        """Returns the roll that waits for the player. A new `play_revision` ends it."""
        return self._open_roll

    def set_open_roll(self, roll: OpenRoll | None) -> None:
        if roll != self.open_roll:
            self._open_roll = roll
            self.revision += 1
            self.open_roll_changed.emit()

    @property
    def modified(self) -> bool:
        """Passing over the offers of a saved roll leaves nothing that is worth saving."""
        return super().modified or self.open_roll not in (None, self._open_roll_on_disk)

    def _match_disk(self, path: Path, data: bytes) -> None:
        self._open_roll_on_disk = self.open_roll
        super()._match_disk(path, data)

    def _with_open_roll(self) -> Character:
        return replace_at(self.character, ["open_roll"], self.open_roll)

    def to_bytes(self) -> bytes:
        return self._with_open_roll().to_json().encode()

    def loss_by_replacing(self, path: Path) -> str:
        if path != self.path and not self.character.private_notes and has_private_notes(path):
            return f"{path.name} has private notes, and this copy of the character has none."
        return ""

    def _bytes_to_save(self, path: Path) -> bytes:
        """Raises OSError rather than replace a good file with one that cannot be opened."""
        data = file_bytes(self._with_open_roll(), path)
        try:
            parse_character(data)
        except UnreadableError as error:
            raise TooLargeToSaveError(error, "Undo your last changes, or shorten it") from error
        return data

    def _parse_version(self, data: bytes) -> Character:
        character = with_absolute_links(parse_character(data), self.path)
        if character.game != self.game.id:
            raise UnreadableError(f"It is a character for {games.GAMES[character.game].name}.")
        if not character.id:  # A typed file has none, and a campaign knows it by the tab's.
            return replace_at(character, ["id"], self.character.id)
        return character

    def describe_version(self, data: bytes) -> str:
        version = evaluate(self._parse_version(data))
        return dotted(version.character.title, version.overview.subtitle, version.verdict.label)

    def restore_version(self, data: bytes, label: str = "Restore") -> None:
        version = self._parse_version(data)
        self.replace(_for_editing(version), label)
        if version.open_roll != self.open_roll:
            self.set_open_roll(version.open_roll)
            self.changed.emit()

    def _set_character(self, character: Character) -> None:
        before = self.character
        self.evaluation = evaluate(character)
        if before.with_writing_of(self.character) != self.character:
            self.play_revision += 1
            self._open_roll = None
        self.changed.emit()

    def replace(
        self,
        character: Character,
        label: str,
        merge_key: object = None,
        address: Address | None = None,
    ) -> None:
        """Makes one undo step called `label`. Undo and Redo lead to the choice at `address`."""
        if character == self.character:
            return
        announce = partial(self._announce, address) if address else None
        self.history.push(
            SnapshotCommand(
                label, self.character, character, self._set_character, merge_key, announce
            )
        )

    def _announce(self, address: Address) -> None:
        self.undone_or_redone.emit(address.step, address.key)

    def edit(self, edit: Edit, typing: bool = False) -> None:
        """Applies an edit. With `typing`, it joins the last undo step if that was in this field."""
        label = "Edit"
        if place := self.evaluation.places.get(edit.address.root):
            _, choice = place
            label = choice.label
        merge_key = (edit.address, edit.option) if typing else None
        self.replace(self.evaluation.apply(edit), label, merge_key, edit.address)

    def suggest(self, address: Address, afresh: bool) -> str:
        """Makes a choice as a quick build would, in one undo step. Returns what was taken."""
        from forcebuilder.advice.suggestions import suggest  # The searches are slow to import.

        _, choice = self.evaluation.places[address]
        suggestion = suggest(self.evaluation, address, afresh)
        self.replace(suggestion.character, choice.label, address=address)
        return suggestion.text

    def edit_all(self, edits: tuple[Edit, ...], label: str) -> None:
        """Applies several edits as one undo step."""
        evaluation = self.evaluation
        for edit in edits:
            evaluation = evaluation.after(edit)
        self.replace(evaluation.character, label)

    @property
    def step_count(self) -> int:
        return len(growth.taken(self.game, self.character))

    @property
    def can_grow(self) -> bool:
        """A step cannot be added while the next is already on offer, as a first level is."""
        taken = self.step_count
        next_is_offered = any(address.step > taken for address in self.evaluation.places)
        return growth.can_grow(self.game, self.character) and not next_is_offered

    @property
    def grow_label(self) -> str:
        number = min(self.step_count + 1, self.game.growth.limit)
        return self.game.growth.add_label.format(number=self.character.steps_before + number)

    def grow(self) -> None:
        """Adds a level, milestone or adventure."""
        self.replace(growth.add_step(self.game, self.character), self.grow_label)

    def shrink(self) -> None:
        """Removes the last level, milestone or adventure."""
        self.replace(growth.remove_step(self.game, self.character), self.game.growth.remove_label)

    def discard_planned(self) -> None:
        label = f"Discard later {self.game.growth.noun}s"
        self.replace(replace_at(self.character, ["planned"], ()), label)

    def forget_goals(self) -> None:
        self.replace(replace_at(self.character, ["goals"], ()), "Forget goals")

    def set_rulings(self, rulings: Mapping[str, str]) -> None:
        self.replace(replace_at(self.character, ["rulings"], dict(rulings)), "Rulings")
