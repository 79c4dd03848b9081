"""The index of the rules reference."""

from forcebuilder.core.pack import Article
from forcebuilder.models.rows import RowsModel, SearchFilter


class ArticlesModel(RowsModel[Article]):
    def text(self, row: Article) -> str:
        return f"{row.name}, {row.group}"


class ArticlesFilter(SearchFilter[Article]):
    def searched(self, row: Article) -> str:
        cells = (cell for table in row.tables for line in table.rows for cell in line)
        return " ".join((row.name, row.group, *row.aliases, row.text, *cells))

    def best(self) -> int:
        """The first row whose name or alias matches, rather than just its text."""
        for at in range(self.rowCount()):
            article = self.row(self.index(at, 0))
            names = " ".join((article.name, *article.aliases)).casefold()
            if all(word in names for word in self.words):
                return at
        return 0
