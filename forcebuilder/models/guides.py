"""The pages of the manual."""

import re
from pathlib import Path
from typing import NamedTuple

from forcebuilder.core.bundled import DOCS
from forcebuilder.models.rows import RowsModel, SearchFilter


class Guide(NamedTuple):
    name: str
    group: str
    path: Path
    text: str


def guides() -> list[Guide]:
    """In the order of the manual's own table of contents."""
    contents = (DOCS / "README.md").read_text("utf-8")
    return [
        Guide(name, section.partition("\n")[0], DOCS / file, (DOCS / file).read_text("utf-8"))
        for section in contents.split("\n## ")[1:]
        for name, file in re.findall(r"\[([^]]+)]\(([^)]+\.md)\)", section)
    ]


class GuidesModel(RowsModel[Guide]):
    def text(self, row: Guide) -> str:
        return row.name


class GuidesFilter(SearchFilter[Guide]):
    def named(self, row: Guide) -> str:
        return row.name

    def searched(self, row: Guide) -> str:
        return f"{row.name} {row.text}"
