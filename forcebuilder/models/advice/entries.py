"""The rows of the lists in the advice dialogs."""

import re
from typing import NamedTuple

from forcebuilder.core.text import dotted
from forcebuilder.models.rows import RowsModel, SearchFilter

_AMOUNT = re.compile(r"(?<!\S)(?<!TN )[0-9]\S*", re.IGNORECASE)


class Entry(NamedTuple):
    title: str
    detail: str = ""
    aside: str = ""
    state: str = ""
    key: str = ""


class EntriesModel(RowsModel[Entry]):
    def text(self, row: Entry) -> str:
        return dotted(row.title, row.detail, row.aside)

    def tip(self, row: Entry) -> str:
        return row.detail


class GoalFilter(SearchFilter[Entry]):
    """In "lift 400 kg" or "Lightsaber 6D", the figure is the amount wanted, not a word to find."""

    amount = ""

    def searched(self, row: Entry) -> str:
        return f"the {row.title} {row.aside}"

    def search(self, text: str) -> None:
        self.amount = next(iter(_AMOUNT.findall(text)), "")
        super().search(_AMOUNT.sub("", text))
