"""The rules reference: a game's articles, and one on its rulings."""

from collections.abc import Iterable, Mapping
from typing import Any

from forcebuilder.core.game import AnyGame
from forcebuilder.core.origin import Origin
from forcebuilder.core.pack import Article, Entry, Table
from forcebuilder.core.rules import Rules
from forcebuilder.core.text import slug


def table(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
    return Table(columns=tuple(columns), rows=tuple(tuple(map(str, row)) for row in rows))


def article(group: str, name: str, origin: Origin, text: str, *tables: Table) -> Article:
    return Article(id=slug(name), group=group, name=name, origin=origin, text=text, tables=tables)


def entry_article(group: str, entry: Entry, *more: str, tables: Iterable[Table] = ()) -> Article:
    """A page for one entry: its own text, then further paragraphs."""
    text = "\n\n".join(paragraph for paragraph in (entry.text, *more) if paragraph)
    page = article(group, entry.name, entry.origin, text, *tables)
    return page.model_copy(update={"aliases": entry.aliases})


def written_pages(
    pages: Mapping[str, Article], worked: Mapping[str, Iterable[Table]]
) -> dict[str, Article]:
    """Each led by its tables that are worked out from the rules."""
    return {
        key: page.model_copy(update={"tables": (*worked.get(key, ()), *page.tables)})
        for key, page in pages.items()
    }


def reference(game: AnyGame, rules: Rules[Any]) -> list[Article]:
    """Every article, with those of one group together."""
    pages = [*game.reference(rules), _rulings(rules)]
    groups = list(dict.fromkeys(page.group for page in pages))
    return sorted(pages, key=lambda page: groups.index(page.group))


def _rulings(rules: Rules[Any]) -> Article:
    rows = [
        (ruling.name, ruling.options[rules.rulings[key]], ruling.text)
        for key, ruling in rules.everything.rulings.items()
    ]
    text = (
        "Where the sources can be read two ways, your group decides. "
        "Change these under Character › Rulings."
    )
    columns = ("Ruling", "In force", "Why it is open")
    return article("Rulings and errata", "Rulings", Origin.HOUSE, text, table(columns, rows))
