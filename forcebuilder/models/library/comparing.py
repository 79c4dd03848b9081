"""The characters and versions that can be compared, and the rows of a comparison."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from forcebuilder.campaign.comparison import Line, Section
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.build.character import SUFFIX, Character
from forcebuilder.core.display.overview import Heading
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.core.text import alphabetical, dotted
from forcebuilder.models.document import CharacterDocument
from forcebuilder.models.library.rows import VERDICTS, place_of, title_of
from forcebuilder.models.rows import RowsModel
from forcebuilder.storage.characters import read_characters
from forcebuilder.storage.companion_links import with_absolute_links
from forcebuilder.storage.library.index import UNREAD, Entry
from forcebuilder.storage.versions import versions


class Candidate(NamedTuple):
    """A character that has a tab, a file, or both."""

    label: str
    game: str
    path: Path | None
    document: CharacterDocument | None = None


class CandidateVersion(NamedTuple):
    label: str
    source: Path | Character


def _is_character(entry: Entry) -> bool:
    if entry.status == UNREAD:
        return entry.path.lower().endswith(SUFFIX)
    return entry.status in VERDICTS


def candidates(documents: Sequence[CharacterDocument], entries: Iterable[Entry]) -> list[Candidate]:
    """Lists the open characters, and then the rest of the library by name."""
    found = []
    for document in documents:
        place = place_of(str(document.path)) if document.path else "not saved yet"
        label = dotted(document.title, place)
        found.append(Candidate(label, document.game.id, document.path, document))
    open_paths = {str(document.path) for document in documents}
    for entry in sorted(entries, key=lambda entry: alphabetical(title_of(entry))):
        if _is_character(entry) and entry.path not in open_paths:
            label = dotted(title_of(entry), place_of(entry.path))
            found.append(Candidate(label, entry.game, Path(entry.path)))
    return found


def versions_of(candidate: Candidate) -> list[CandidateVersion]:
    """Lists the character as it is now, and then each earlier save, newest first."""
    document, path = candidate.document, candidate.path
    found = [CandidateVersion("As it is now", document.character)] if document else []
    if path is None:
        return found
    if document is None:
        found.append(CandidateVersion("As it is now", path))
    elif document.modified or document.changed_on_disk():
        found.append(CandidateVersion("As last saved", path))
    return found + [CandidateVersion(version.when, version.path) for version in versions(path)]


def evaluate_version(candidate: Candidate, version: CandidateVersion) -> AnyEvaluation:
    """Raises UnreadableError."""
    if isinstance(version.source, Character):
        return evaluate(version.source)
    return evaluate(with_absolute_links(read_characters(version.source)[0], candidate.path))


ComparisonRow = Heading | Line | str
"""A plain text is one of the changes between two versions."""


def comparison_rows(
    sections: Iterable[Section], changes: Sequence[str], only_differences: bool
) -> list[ComparisonRow]:
    rows: list[ComparisonRow] = []
    if changes:
        rows += [Heading("Changes from left to right"), *changes]
    for section in sections:
        if lines := [line for line in section.lines if line.differs or not only_differences]:
            rows += [Heading(section.heading), *lines]
    return rows


class ComparisonModel(RowsModel[ComparisonRow]):
    """Lists the headings and lines of a comparison."""

    def text(self, row: ComparisonRow) -> str:
        if isinstance(row, str):
            return row
        if isinstance(row, Heading):
            return row.text
        if row.differs:
            return f"{row.label} differs: {row.left or 'none'} against {row.right or 'none'}"
        return f"{row.label}: {row.left}"
