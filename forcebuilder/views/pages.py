"""The pages of a character's tab, in order."""

from forcebuilder.views.build_page import BuildPage
from forcebuilder.views.calculators import CalculatorsPage
from forcebuilder.views.page import Page
from forcebuilder.views.play.page import PlayPage
from forcebuilder.views.reference_page import ReferencePage
from forcebuilder.views.sheet_page import SheetPage

PAGES: list[type[Page]] = [
    BuildPage,
    SheetPage,
    PlayPage,
    CalculatorsPage,
    ReferencePage,
]
