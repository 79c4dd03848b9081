"""The pages of the manual."""

import re
from pathlib import Path
from typing import NamedTuple

from forcebuilder.core.bundled import DOCS
from forcebuilder.models.rows import RowsModel, SearchFilter


class Guide(NamedTuple):
    title: str
    path: Path
    text: str


def guides() -> list[Guide]:
    """In the order of the manual's own table of contents."""
    links = re.findall(r"\[([^]]+)]\(([^)]+\.md)\)", (DOCS / "README.md").read_text("utf-8"))
    return [Guide(title, DOCS / name, (DOCS / name).read_text("utf-8")) for title, name in links]


class GuidesModel(RowsModel[Guide]):
    def text(self, row: Guide) -> str:
        return row.title


class GuidesFilter(SearchFilter[Guide]):
    def searched(self, row: Guide) -> str:
        return row.text
