"""Searches lists as a reader would, whatever the accents, hyphens or spelling."""

import re
from functools import lru_cache
from typing import Generic, TypeVar

from PySide6.QtCore import QSortFilterProxyModel

from forcebuilder.core.text import fold, plain_words, respelled
from forcebuilder.models.rows import Index, RowsModel

T = TypeVar("T")
_UNSORTED = -1


@lru_cache(8192)
def _searchable(name: str, text: str) -> str:
    """Returns all in which a word is looked for, both as it is spelt and respelled.

    Only the name loses its spaces, or "fort" would be found wherever a text says "for the".
    """
    whole_name = plain_words(name).replace(" ", "")
    words = f"{whole_name} {plain_words(re.sub('[-–]', '', text))}"
    return f"{words} {respelled(words)}"


class TextSearch:
    """What was typed into a search box."""

    def __init__(self, typed: str) -> None:
        self.words = plain_words(typed).split()
        self._spellings = [(word, respelled(word)) for word in self.words]
        self._folded = fold(typed)

    def finds(self, name: str, text: str = "") -> bool:
        """Returns whether each word typed is in the name or in the text that goes with it."""
        if not self.words:
            return True
        searched = _searchable(name, text)
        return all(word in searched or other in searched for word, other in self._spellings)

    def rank(self, name: str) -> int:
        """The very name comes first, then one that starts so, then one that holds every word."""
        folded_name = fold(name)
        if folded_name == self._folded:
            return 0
        if folded_name.startswith(self._folded):
            return 1
        return 2 if self.finds(name) else 3


class SearchFilter(QSortFilterProxyModel, Generic[T]):
    """Keeps the rows that hold every word typed, with the likeliest names first."""

    def __init__(self, source: RowsModel[T]) -> None:
        super().__init__(source)
        self.source = source
        self._search = TextSearch("")
        self._source_positions: dict[int, int] = {}
        for signal in (self.modelReset, self.layoutChanged, self.rowsInserted, self.rowsRemoved):
            signal.connect(self._forget_positions)
        self.setSourceModel(source)

    @property
    def words(self) -> list[str]:
        return self._search.words

    def name_of(self, row: T) -> str:
        raise NotImplementedError

    def searched_text(self, row: T) -> str:
        """Returns what is searched besides the row's name."""
        return self.source.text(row)

    def keeps(self, row: T) -> bool:
        return not self.words or self._search.finds(self.name_of(row), self.searched_text(row))

    def search(self, text: str) -> None:
        self._search = TextSearch(text)
        self.sort(0 if self.words else _UNSORTED)
        self.invalidate()

    def _sort_key(self, index: Index) -> tuple[int, int]:
        return self._search.rank(self.name_of(self.source.row(index))), index.row()

    def lessThan(self, first: Index, second: Index) -> bool:
        return self._sort_key(first) < self._sort_key(second)

    def row(self, index: Index) -> T:
        return self.source.row(self.mapToSource(index))

    def row_at(self, position: int) -> T:
        """Remembers where each row is in the source, as asking Qt takes longer than drawing it."""
        positions = self._source_positions
        if position not in positions:
            positions[position] = self.mapToSource(self.index(position, 0)).row()
        return self.source.rows[positions[position]]

    def _forget_positions(self) -> None:
        self._source_positions.clear()

    def filterAcceptsRow(self, source_row: int, source_parent: Index) -> bool:
        return self.keeps(self.source.rows[source_row])
