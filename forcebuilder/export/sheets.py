"""Character sheets, each with its character's file attached."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.build.character import SUFFIX, Character
from forcebuilder.core.build.linked import Linked
from forcebuilder.core.content.origin import HOMEBREW_MARK, HOUSE_MARK
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.text import listed, slug
from forcebuilder.export.common import common
from forcebuilder.export.companions import companion_cards, journal_entries, link_warnings
from forcebuilder.export.fillable.form import Field, Form
from forcebuilder.export.fillable.names import sheet_keys
from forcebuilder.export.glyphs import missing_glyphs
from forcebuilder.export.portraits import why_unprintable
from forcebuilder.export.spacing import printed_data
from forcebuilder.export.typeset import Batch, Printable

SHEETS_PER_BATCH = 3
"""Each more adds some 30 MB to the peak, and saves little time."""


def _sheet_data(evaluation: AnyEvaluation) -> dict[str, object]:
    """Returns all of a sheet's data that appears as text on the page."""
    game_data = evaluation.game.sheet(evaluation)
    # The legend explains a mark exactly when the page shows it, whatever put it there.
    text = json.dumps(game_data, ensure_ascii=False)
    return {
        **common(evaluation),
        "template": evaluation.game.template,
        "house": HOUSE_MARK in text,
        "homebrew": HOMEBREW_MARK in text,
        "own": game_data,
    }


def _names_with_boxes(sheets: Iterable[dict[str, object]]) -> Iterator[object]:
    for sheet in sheets:
        if missing_glyphs(json.dumps(printed_data(sheet), ensure_ascii=False)):
            yield sheet["name"]


def attachments(evaluations: Sequence[AnyEvaluation]) -> list[dict[str, str]]:
    """Returns each character's file, with the name under which it is attached."""
    files = []
    for number, evaluation in enumerate(evaluations, 1):
        character = evaluation.character
        stem = re.sub(r"[^a-z0-9-]", "", slug(character.title))[:40] or "character"
        if len(evaluations) > 1:  # Readers sort by name, so numbers keep the pages' order.
            stem = f"{number:04}-{stem}"
        files.append({"file": character.shareable().to_json(), "file_name": stem + SUFFIX})
    return files


def _pictures(character: Character, warnings: list[str]) -> dict[str, object]:
    """Returns the pictures that can be printed, and adds a warning for each of the others."""

    def printable(picture: str, name: str, page: str) -> str:
        if picture and (why := why_unprintable(picture)):
            warnings.append(f"{name} {why}, so the {page} has no picture.")
            return ""
        return picture

    return {
        "portrait": printable(character.portrait, f"{character.title}’s portrait", "sheet"),
        "pictures": [
            printable(card.picture, f"The picture of {card.title}", "card")
            for card in character.companions
        ],
    }


def _batch_ranges(sheets: Sequence[dict[str, object]]) -> Iterator[tuple[int, int]]:
    """Linked sheets stay with their owner's, as its attachment counts their pages."""
    start = 0
    for at, sheet in enumerate(sheets):
        if at - start >= SHEETS_PER_BATCH and not sheet["owner"]:
            yield start, at
            start = at
    yield start, len(sheets)


class Sheets(Printable):
    """The sheets of some characters, each followed by its companions.

    `blank_tracks` leaves the tracks to be filled in by pencil. `linked` has an item for each
    character, from `follow_links`. Without it, no linked sheet is printed. `fillable` gives each
    character form fields in place of its tracks. A linked sheet has none, as it is not attached.
    """

    def __init__(
        self,
        evaluations: Sequence[AnyEvaluation],
        paper: str,
        blank_tracks: bool = False,
        *,
        journal: bool = False,
        linked: Sequence[Linked] = (),
        fillable: bool = False,
    ) -> None:
        title = ", ".join(evaluation.character.title for evaluation in evaluations)
        linked = linked or [Linked()] * len(evaluations)
        printed_ids = {each.character.id for each in evaluations}
        printed_ids.update(each.id for links in linked for each in links.characters)
        keys = iter(sheet_keys(each.character for each in evaluations))
        self._fields: list[Field] = []
        sheets = []
        files = []
        warnings: list[str] = []
        for owner, file, links in zip(evaluations, attachments(evaluations), linked, strict=True):
            for evaluation in (owner, *map(evaluate, links.characters)):
                character = evaluation.character
                is_owner = evaluation is owner
                form = Form(evaluation, next(keys)) if fillable and is_owner else None
                self._fields += form.fields if form else []
                additions = {
                    "form": form.data if form else None,
                    "blank": blank_tracks,
                    "companions": companion_cards(character, printed_ids),
                    "journal": journal_entries(character) if journal and is_owner else [],
                    "owner": "" if is_owner else owner.character.title,
                    "linked_sheets": len(links.characters) if is_owner else 0,
                }
                sheets.append(_sheet_data(evaluation) | additions)
                files.append(_pictures(character, warnings) | (file if is_owner else {}))
                warnings += link_warnings(character, links)
        batches = []
        for start, end in _batch_ranges(sheets):
            data = {"paper": paper, "title": title, "sheets": sheets[start:end]}
            batches.append(Batch(data, files[start:end]))
        super().__init__("main", batches)
        if self.warning:
            warnings.append(self.warning)
            if len(sheets) > 1:
                warnings.append(f"This affects {listed(_names_with_boxes(sheets))}.")
        self.warning = " ".join(warnings)

    def pdf(self) -> bytes:
        if not self._fields:
            return super().pdf()
        from forcebuilder.export.fillable.widgets import with_fields  # pypdf is slow to import.

        return with_fields(super().pdf(), self._fields)
