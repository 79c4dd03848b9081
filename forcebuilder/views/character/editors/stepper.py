"""The buttons at the right of an option's card, which count it up and down."""

from typing import NamedTuple

from PySide6.QtCore import QRect

from forcebuilder.core.build.choice import Option
from forcebuilder.views.painter import CENTRE, ThemePainter
from forcebuilder.views.widgets.card_list import LESS, MORE

MOST = "most"
FIGURE = "figure"
_HEIGHT = 24
_PLACES = {LESS: (2, 25), FIGURE: (29, 54), MORE: (85, 25), MOST: (113, 39)}
"""The left edge and the width of each part."""


class _Look(NamedTuple):
    can_lower: bool
    can_raise: bool
    can_type: bool
    can_jump: bool | None
    """It is None if there is no Max button."""
    hovered: str | None


def width(option: Option) -> int:
    if option.stepper is None:
        return 0
    return 112 if option.stepper.most is None else 154


def _corner(card: QRect, option: Option) -> tuple[int, int]:
    return card.right() - width(option), card.center().y() - 11


def _rect(part: str, x: int = 0, y: int = 0) -> QRect:
    left, part_width = _PLACES[part]
    return QRect(x + left, y, part_width, _HEIGHT)


def buttons(card: QRect, option: Option) -> dict[str, QRect]:
    if option.stepper is None:
        return {}
    parts = [part for part in _PLACES if part != MOST or option.stepper.most is not None]
    return {part: _rect(part, *_corner(card, option)) for part in parts}


def _draw_shapes(painter: ThemePainter, look: _Look) -> None:
    painter.button(_rect(LESS), look.hovered == LESS, icon="minus", enabled=look.can_lower)
    painter.button(_rect(MORE), look.hovered == MORE, icon="plus", enabled=look.can_raise)
    if look.can_type:
        painter.box(_rect(FIGURE), edge="accent" if look.hovered == FIGURE else "line", radius=6)
    if look.can_jump is not None:
        painter.button(_rect(MOST), look.hovered == MOST, enabled=look.can_jump)


def draw(painter: ThemePainter, card: QRect, option: Option, hovered: str | None) -> None:
    stepper = option.stepper
    if stepper is None:
        return
    x, y = _corner(card, option)
    can_lower = option.amount > stepper.least
    can_jump = None if stepper.most is None else stepper.most > option.amount
    look = _Look(can_lower, not option.locked, bool(option.typed_input), can_jump, hovered)
    painter.shapes(_draw_shapes, look, x, y, (width(option), _HEIGHT))
    left, room = _PLACES[FIGURE]
    colour = "accent" if option.amount else "muted"
    painter.text(stepper.text, x + left, y + 13, room, "number", colour, CENTRE)
    if can_jump is not None:
        left, room = _PLACES[MOST]
        painter.text(
            "Max", x + left, y + 12, room, "small", "text" if can_jump else "muted", CENTRE
        )
