"""The live summary of a character, as items that any view can draw."""

from typing import NamedTuple

from forcebuilder.core.build.value import Value
from forcebuilder.core.content.origin import is_marked, least_official


class Heading(NamedTuple):
    text: str
    is_over_attacks: bool = False


class Tile(NamedTuple):
    """A small box with one figure. Neighbours share a row."""

    label: str
    value: Value
    per_row: int = 4

    @property
    def mark(self) -> str:
        """The mark of house content or homebrew, if either went into the figure."""
        return self.value.origin.mark("").strip()


class Row(NamedTuple):
    """A full-width line that opens to show its values' parts, or else its note."""

    title: str
    figure: str = ""
    detail: str = ""
    aside: str = ""
    meter: float | None = None
    values: tuple[Value, ...] = ()
    note: str = ""

    @property
    def marked(self) -> str:
        """The title, marked if house content or homebrew went into any of its figures."""
        if is_marked(self.title):
            return self.title
        return least_official(value.origin for value in self.values).mark(self.title)


class Track(NamedTuple):
    """Points that move during play."""

    id: str
    amount: int
    most: int | None
    caption: str = ""
    least: int = 0
    ends: tuple[str, str] = ("", "")
    """What the two ends are called, on a track that runs both ways from zero."""
    overflows: bool = False
    """Points past the top still count for something."""

    def allows(self, by: int) -> bool:
        if by < 0:
            return self.amount + by >= self.least
        return self.overflows or self.most is None or self.amount + by <= self.most


Item = Heading | Tile | Row | Track


class Overview(NamedTuple):
    subtitle: str
    items: list[Item]
    budget: Row | None = None
    """A figure that stays in view above the rest."""
