"""The lists of the homebrew editor: its kinds, and their entries."""

from collections import Counter
from typing import NamedTuple

from forcebuilder.core.homebrew import field_text
from forcebuilder.core.origin import Origin
from forcebuilder.core.text import dotted
from forcebuilder.core.vetting import Place
from forcebuilder.models.homebrew.workshop import BUNDLED, Workshop
from forcebuilder.models.rows import RowsModel, SearchFilter

FAULTY = "faulty"
"""The shelf that gathers the faulty entries of every kind."""
_ORIGINS = {Origin.PAGE: "Fan rules", Origin.BASE: "Base game", Origin.HOUSE: "House"}


class Shelf(NamedTuple):
    id: str
    name: str
    brewed: int
    faulty: int


class Listing(NamedTuple):
    place: Place
    name: str
    source: str
    text: str
    fault: str


def _listing(workshop: Workshop, place: Place) -> Listing:
    original, written = workshop.original(place), workshop.written(place)
    text = original.text if original else ""
    if isinstance(written, dict):
        text = str(written.get("text", ""))[:500]
    if original and place.pack == BUNDLED:
        return Listing(
            place, original.name or workshop.name(place), _ORIGINS[original.origin], text, ""
        )
    faults = workshop.faults.get(place)
    source = dotted("Changed" * bool(original), workshop.state.packs[place.pack].title)
    name = Origin.HOMEBREW.mark(workshop.name(place))
    return Listing(place, name, source, text, field_text(faults[0]) if faults else "")


def listings(workshop: Workshop) -> list[Listing]:
    return [_listing(workshop, place) for place in workshop.places()]


def shelves(workshop: Workshop, rows: list[Listing]) -> list[Shelf]:
    brewed = Counter(row.place.kind for row in rows if row.place.pack != BUNDLED)
    faulty = Counter(row.place.kind for row in rows if row.fault)
    found = [Shelf(k.id, k.name, brewed[k.id], faulty[k.id]) for k in workshop.kinds]
    return found + [Shelf(FAULTY, "Left out", faulty.total(), faulty.total())] * bool(faulty)


class ShelvesModel(RowsModel[Shelf]):
    def text(self, row: Shelf) -> str:
        return (
            row.name
            + f", {row.brewed} homebrew" * bool(row.brewed)
            + f", {row.faulty} faulty" * bool(row.faulty)
        )


class ListingsModel(RowsModel[Listing]):
    def text(self, row: Listing) -> str:
        return dotted(row.name, row.source, row.fault and f"left out: {row.fault}")

    def tip(self, row: Listing) -> str:
        return row.fault or row.text


class ListingsFilter(SearchFilter[Listing]):
    """A search looks through every kind."""

    shelf = ""

    def searched(self, row: Listing) -> str:
        return f"{row.name} {row.source} {row.text}"

    def keeps(self, row: Listing) -> bool:
        if self.words:
            return super().keeps(row)
        return bool(row.fault) if self.shelf == FAULTY else row.place.kind == self.shelf
