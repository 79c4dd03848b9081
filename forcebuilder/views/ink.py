"""Drawing in the theme's colours and fonts. Text drawn here is never read as markup."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen, QStaticText, QTransform

from forcebuilder.views import theme

_WRAP = int(Qt.TextFlag.TextWordWrap)
_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
_ANTIALIASING = QPainter.RenderHint.Antialiasing
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


@cache
def _metrics(font: str) -> QFontMetrics:
    return QFontMetrics(theme.font(font))


@lru_cache(4096)
def text_width(text: str, font: str) -> int:
    return _metrics(font).horizontalAdvance(text) + 1


@lru_cache(4096)
def text_height(text: str, font: str, width: int) -> int:
    return _metrics(font).boundingRect(0, 0, width, 0, _WRAP, text).height() if text else 0


@lru_cache(2048)
def _laid_out(text: str, font: str, width: int) -> tuple[QStaticText, int, int]:
    """Shaping text is most of the cost of drawing it, so it is done once."""
    fitted = " ".join(text.splitlines())
    if text_width(fitted, font) > width:
        fitted = _metrics(font).elidedText(fitted, Qt.TextElideMode.ElideRight, width)
    static = QStaticText(fitted)
    static.setTextFormat(Qt.TextFormat.PlainText)
    static.prepare(QTransform(), theme.font(font))
    return static, text_width(fitted, font), _metrics(font).height()


class Ink:
    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        painter.setRenderHint(_ANTIALIASING)

    @property
    def card_edge(self) -> str:
        """A white card needs an edge to stand out; a dark one does not."""
        return "line" if theme.colours["card"].lightness() > 128 else ""

    def box(self, rect: QRect, fill: str = "", edge: str = "", radius: float = 8) -> None:
        self.painter.setPen(QPen(theme.colours[edge]) if edge else _NO_PEN)
        self.painter.setBrush(theme.colours[fill] if fill else _NO_BRUSH)
        self.painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)

    def line(
        self,
        text: str,
        x: int,
        middle: int,
        width: int,
        font: str = "body",
        tone: str = "text",
        align: float = LEFT,
    ) -> int:
        """One line, cut short to fit between x and x + width. Returns the width that it took."""
        if not text or width <= 0:
            return 0
        static, taken, height = _laid_out(text, font, width)
        self.painter.setFont(theme.font(font))
        self.painter.setPen(theme.colours[tone])
        corner = QPointF(round(x + (width - taken) * align), middle - height // 2)
        self.painter.drawStaticText(corner, static)
        return taken

    def centred(self, text: str, rect: QRect, font: str = "body", tone: str = "text") -> None:
        self.line(text, rect.x(), rect.y() + rect.height() // 2, rect.width(), font, tone, CENTRE)

    def paragraph(
        self, text: str, x: int, top: int, width: int, font: str = "small", tone: str = "muted"
    ) -> int:
        """Wrapped text. Returns the height that it took."""
        height = text_height(text, font, width)
        if text_width(text, font) <= width and "\n" not in text:
            self.line(text, x, top + height // 2, width, font, tone)
        else:
            self.painter.setFont(theme.font(font))
            self.painter.setPen(theme.colours[tone])
            self.painter.drawText(x, top, width, height, _WRAP, text)
        return height

    def icon(self, name: str, tone: str, x: int, middle: int, size: int = 16) -> None:
        scale = self.painter.device().devicePixelRatioF()
        self.painter.drawPixmap(x, middle - size // 2, theme.pixmap(name, tone, size, scale))

    def state(self, state: str, x: int, middle: int, size: int = 16) -> None:
        self.icon(*theme.STATES[state], x, middle, size)

    def button(
        self, rect: QRect, hovered: bool, text: str = "", icon: str = "", enabled: bool = True
    ) -> None:
        lit = enabled and hovered
        self.box(
            rect, "chosen" if lit else "panel" if enabled else "", "accent" if lit else "line", 6
        )
        if icon:
            tone = "text" if enabled else "line"
            self.icon(icon, tone, rect.x() + (rect.width() - 14) // 2, rect.center().y() + 1, 14)
        self.centred(text, rect, "small", "text" if enabled else "muted")
