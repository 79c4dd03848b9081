"""Draws in the theme's colours and fonts, by their names. Its text is never read as markup."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Any, TypeVar

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap, QStaticText, QTransform

from forcebuilder.views import theme

H = TypeVar("H", bound=Hashable)
DrawShapes = Callable[["ThemePainter", H], None]

_WRAP = int(Qt.TextFlag.TextWordWrap)
_TALLEST_KEPT_BOX = 128
"""Taller boxes seldom recur, and each can take megabytes."""

# An alignment is the share of the spare width that goes before the text.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0


@cache
def _metrics(font: str) -> QFontMetrics:
    return QFontMetrics(theme.font(font))


@lru_cache(4096)
def text_width(text: str, font: str) -> int:
    return _metrics(font).horizontalAdvance(text) + 1


@lru_cache(4096)
def text_height(text: str, font: str, width: int) -> int:
    """Returns the height of text that is wrapped at `width`. Empty text has none."""
    if not text:
        return 0
    return _metrics(font).boundingRect(0, 0, width, 0, _WRAP, text).height()


@lru_cache(2048)
def _shaped_line(text: str, font: str, width: int) -> tuple[QStaticText, int, int]:
    """Returns a line cut to `width`, and its size. Shaping is most of the cost of drawing it."""
    fitted = " ".join(text.splitlines()).replace("\t", "  ")  # A tab stop would fill a short line.
    if text_width(fitted, font) > width:
        fitted = _metrics(font).elidedText(fitted, Qt.TextElideMode.ElideRight, width)
    shaped = QStaticText(fitted)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    shaped.prepare(QTransform(), theme.font(font))
    return shaped, text_width(fitted, font), _metrics(font).height()


def _clear_pixmap(width: int, height: int, scale: float) -> QPixmap:
    pixmap = QPixmap(round(width * scale), round(height * scale))
    pixmap.setDevicePixelRatio(scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _box_pixmap(
    width: int, height: int, radius: float, scale: float, fill_rgb: int, edge_rgb: int
) -> QPixmap:
    pixmap = _clear_pixmap(width, height, scale)
    if not pixmap.isNull():
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(edge_rgb) if edge_rgb else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(fill_rgb) if fill_rgb else Qt.BrushStyle.NoBrush)
            inset = 0.5 if edge_rgb else 0
            rect = QRectF(inset, inset, width - 2 * inset, height - 2 * inset)
            painter.drawRoundedRect(rect, radius, radius)
    return pixmap


_kept_box_pixmap = lru_cache(96)(_box_pixmap)
"""Smooth corners are slow to draw, and the same few boxes recur."""


@lru_cache(64)
def _shapes_pixmap(
    draw: DrawShapes[Any], look: Hashable, size: tuple[int, int], scale: float, _theme: int
) -> QPixmap:
    pixmap = _clear_pixmap(*size, scale)
    with QPainter(pixmap) as painter:
        draw(ThemePainter(painter), look)
    return pixmap


class ThemePainter:
    """Wraps a QPainter with the few shapes that cards are made of."""

    def __init__(self, qt_painter: QPainter) -> None:
        self.qt_painter = qt_painter
        self._scale = qt_painter.device().devicePixelRatioF()
        self._font = ""
        self._colour = ""
        card = theme.colours["card"]
        self._theme = card.rgb()
        self.card_edge = "line" if card.lightness() > 128 else ""
        """A white card needs an edge to stand out; a dark one does not."""

    def box(self, rect: QRect, fill: str = "", edge: str = "", radius: float = 8) -> None:
        """Draws a rounded box. An empty colour leaves out the fill or the edge."""
        fill_rgb = theme.colours[fill].rgb() if fill else 0
        edge_rgb = theme.colours[edge].rgb() if edge else 0
        make = _kept_box_pixmap if rect.height() <= _TALLEST_KEPT_BOX else _box_pixmap
        pixmap = make(rect.width(), rect.height(), radius, self._scale, fill_rgb, edge_rgb)
        self.qt_painter.drawPixmap(rect.x(), rect.y(), pixmap)

    def shapes(self, draw: DrawShapes[H], look: H, x: int, y: int, size: tuple[int, int]) -> None:
        """Draws shapes that recur on many rows from one picture. Text would lose its sharpness."""
        pixmap = _shapes_pixmap(draw, look, size, self._scale, self._theme)
        self.qt_painter.drawPixmap(x, y, pixmap)

    def divider(self, x: int, y: int, width: int) -> None:
        """Draws a thin horizontal line."""
        self.qt_painter.fillRect(x, y, width, 1, theme.colours["line"])

    def focus_ring(self, rect: QRect, radius: float = 8) -> None:
        self.box(rect, edge="text", radius=radius)
        self.box(rect.adjusted(1, 1, -1, -1), edge="text", radius=radius - 1)

    def _set_style(self, font: str, colour: str) -> None:
        if font != self._font:
            self._font = font
            self.qt_painter.setFont(theme.font(font))
        if colour != self._colour:
            self._colour = colour
            self.qt_painter.setPen(theme.colours[colour])

    def text(
        self,
        text: str,
        x: int,
        middle: int,
        width: int,
        font: str = "body",
        colour: str = "text",
        align: float = LEFT,
    ) -> int:
        """Draws one line, cut short to fit in `width`, and returns the width that it took."""
        if not text or width <= 0:
            return 0
        shaped, taken, height = _shaped_line(text, font, width)
        self._set_style(font, colour)
        left = round(x + (width - taken) * align)
        self.qt_painter.drawStaticText(left, middle - height // 2, shaped)
        return taken

    def centred_text(
        self, text: str, rect: QRect, font: str = "body", colour: str = "text"
    ) -> None:
        middle = rect.y() + rect.height() // 2
        self.text(text, rect.x(), middle, rect.width(), font, colour, CENTRE)

    def paragraph(
        self, text: str, x: int, top: int, width: int, font: str = "small", colour: str = "muted"
    ) -> int:
        """Draws wrapped text, and returns the height that it took."""
        height = text_height(text, font, width)
        if text_width(text, font) <= width and "\n" not in text:
            self.text(text, x, top + height // 2, width, font, colour)
        else:
            self._set_style(font, colour)
            self.qt_painter.drawText(x, top, width, height, _WRAP, text)
        return height

    def icon(self, name: str, colour: str, x: int, middle: int, size: int = 16) -> None:
        pixmap = theme.pixmap(name, colour, size, self._scale)
        self.qt_painter.drawPixmap(x, middle - size // 2, pixmap)

    def state_icon(self, state: str, x: int, middle: int, size: int = 16) -> None:
        style = theme.STATE_STYLES[state]
        self.icon(style.icon, style.colour, x, middle, size)

    def button(
        self, rect: QRect, hovered: bool, text: str = "", icon: str = "", enabled: bool = True
    ) -> None:
        if not enabled:
            self.box(rect, edge="line", radius=6)
        elif hovered:
            self.box(rect, "chosen", "accent", radius=6)
        else:
            self.box(rect, "panel", "line", radius=6)
        if icon:
            x = rect.x() + (rect.width() - 14) // 2
            self.icon(icon, "text" if enabled else "line", x, rect.center().y() + 1, 14)
        if text:
            self.centred_text(text, rect, "small", "text" if enabled else "muted")
