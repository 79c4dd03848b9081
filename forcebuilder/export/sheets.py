"""Character sheets, set by Typst as a PDF or as pictures of its pages."""

import json
import locale
import re
import threading
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

import typst

from forcebuilder.core.bundled import RESOURCES
from forcebuilder.core.character import SUFFIX
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.origin import HOUSE_MARK
from forcebuilder.core.text import listed, slug
from forcebuilder.export.glyphs import missing_glyphs

PAPERS = {"a4": "A4", "letter": "Letter"}
_LETTER_REGIONS = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "DO"}
_MOST_PROBLEMS = 12
_one_at_a_time = threading.Lock()


class SheetError(Exception):
    """The message says why the sheet could not be set."""


def local_paper(locale_name: str | None = None) -> str:
    name = locale_name or locale.getlocale()[0] or ""
    region = name.partition("_")[2]
    return "letter" if region in _LETTER_REGIONS or region == "United States" else "a4"


@cache
def _compiler() -> typst.Compiler:
    fonts = typst.Fonts(False, False, [str(RESOURCES / "fonts")])
    folder = RESOURCES / "sheets"
    return typst.Compiler(str(folder / "main.typ"), root=str(folder), font_paths=fonts)


def _problems(evaluation: AnyEvaluation) -> list[tuple[str, str]]:
    rows = []
    for address, flag in evaluation.problems[:_MOST_PROBLEMS]:
        place = evaluation.places.get(address)
        rows.append((evaluation.steps[place[0]].heading if place else "", flag.message))
    if (more := len(evaluation.problems) - _MOST_PROBLEMS) > 0:
        rows.append(("", f"And {more} more."))
    return rows


def _printed(evaluation: AnyEvaluation) -> dict[str, object]:
    """Everything that shows on the page."""
    character, own = evaluation.character, evaluation.game.sheet(evaluation)
    return {
        "name": character.title,
        "player": character.player,
        "notes": character.notes,
        "game": evaluation.game.name,
        "verdict": evaluation.verdict.label,
        "problems": _problems(evaluation),
        "rulings": [(r.name, r.options[value]) for r, value in evaluation.rules.changed()],
        "house": HOUSE_MARK in json.dumps(own, ensure_ascii=False),
        "own": own,
    }


class Sheets:
    """The sheets of some characters. Once made, it may be set on any thread."""

    def __init__(self, evaluations: Sequence[AnyEvaluation], paper: str) -> None:
        sheets = [_printed(evaluation) for evaluation in evaluations]
        self.warning = ""
        if lacking := missing_glyphs(json.dumps(sheets, ensure_ascii=False)):
            letters = listed(f"{letter} (U+{ord(letter):04X})" for letter in lacking[:6])
            self.warning = f"The sheet’s fonts lack {letters}; each prints as a box."
        for number, (sheet, evaluation) in enumerate(zip(sheets, evaluations, strict=True), 1):
            character = evaluation.character
            stem = re.sub(r"[^a-z0-9-]", "", slug(character.title))[:40] or "character"
            sheet["template"] = evaluation.game.template
            sheet["portrait"] = character.portrait
            sheet["file"] = character.to_json()
            # Readers list attachments by name, so numbers keep them in the sheets' order.
            sheet["file_name"] = f"{number:04}-" * (len(sheets) > 1) + stem + SUFFIX
        self._data = json.dumps({"paper": paper, "sheets": sheets})

    def pdf(self) -> bytes:
        data: bytes = self._compile("pdf")
        return data

    def pictures(self, ppi: float) -> list[bytes]:
        pages = self._compile("png", ppi)
        return [pages] if isinstance(pages, bytes) else list(pages)

    def _compile(self, kind: Literal["pdf", "png"], ppi: float | None = None) -> Any:
        with _one_at_a_time:
            try:
                return _compiler().compile(format=kind, ppi=ppi, sys_inputs={"data": self._data})
            except typst.TypstError as fault:
                raise SheetError(f"The sheet could not be made: {fault.message}.") from fault
