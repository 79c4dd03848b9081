"""`forcebuilder export` for a character."""

from collections.abc import Callable
from pathlib import Path

from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.cli.output import WrongCallError, check_output, write_output
from forcebuilder.core.game import AnyEvaluation
from forcebuilder.export import text_block
from forcebuilder.export.phone.page import phone_sheet
from forcebuilder.storage.characters import read_characters
from forcebuilder.storage.companion_links import with_absolute_links

WRITERS: dict[str, Callable[[AnyEvaluation], str]] = {
    ".html": phone_sheet,
    ".md": text_block.as_markdown,
    ".txt": text_block.as_text,
}
"""What writes the text of a file, by the file's suffix."""


def export_character(source: Path, output: Path) -> int:
    """Raises UnreadableError."""
    suffix = output.suffix.lower()
    check_output(output, suffix, [source])
    if source.suffix.lower() in (".fbpack", ".toml"):
        raise WrongCallError("a pack becomes a workbook; choose a name that ends in .xlsx")
    character, *others = read_characters(source)
    if others:
        raise WrongCallError(f"export takes one character, not {len(others) + 1}")
    evaluation = evaluate(with_absolute_links(character, source).shareable(), None, {})
    return 0 if write_output(output, WRITERS[suffix](evaluation).encode()) else 1
