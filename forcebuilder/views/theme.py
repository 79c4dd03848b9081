"""Colours, fonts and icons."""

from functools import cache
from string import Template

import tomli
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from forcebuilder.core.bundled import RESOURCES

colours: dict[str, QColor] = {}
"""The theme in force, by the names in its file."""

STATES = {
    "done": ("check", "good"),
    "optional": ("circle-dashed", "muted"),
    "error": ("x", "bad"),
    "gm": ("hourglass", "warn"),
    "todo": ("circle", "warn"),
    "warning": ("triangle-alert", "warn"),
}
"""Each state has a shape as well as a colour."""

TONES = {"plain": "accent", "good": "good", "mixed": "warn", "bad": "bad"}
"""The colour for each Tone of a track or a result."""

_FONTS = {
    "body": ("Inter", 14, QFont.Weight.Normal),
    "strong": ("Inter", 14, QFont.Weight.DemiBold),
    "small": ("Inter", 13, QFont.Weight.Normal),
    "small-strong": ("Inter", 13, QFont.Weight.DemiBold),
    "tiny": ("Inter", 11, QFont.Weight.Normal),
    "label": ("Inter", 12, QFont.Weight.Normal),
    "section": ("Inter", 12, QFont.Weight.DemiBold),
    "figure": ("Oxanium", 19, QFont.Weight.Bold),
    "number": ("Oxanium", 16, QFont.Weight.Bold),
    "large": ("Oxanium", 30, QFont.Weight.Bold),
}
_ROLES = {
    "ground": ("Window",),
    "card": ("Base", "Button", "ToolTipBase"),
    "panel": ("AlternateBase",),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Link", "Accent"),
    "on_accent": ("HighlightedText",),
}


@cache
def font(name: str) -> QFont:
    family, size, weight = _FONTS[name]
    made = QFont([family, "Inter", "Droid Sans Fallback"])
    made.setPixelSize(size)
    made.setWeight(weight)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if name == "section":
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1)
    return made


@cache
def _drawn(name: str, colour: str, size: int, scale: float) -> QPixmap:
    svg = (RESOURCES / "icons" / f"{name}.svg").read_text("utf-8").replace("currentColor", colour)
    if size <= 16:
        svg = svg.replace('stroke-width="2"', 'stroke-width="2.8"')
    drawn = QPixmap(round(size * scale), round(size * scale))
    drawn.fill(Qt.GlobalColor.transparent)
    with QPainter(drawn) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    drawn.setDevicePixelRatio(scale)
    return drawn


def pixmap(name: str, tone: str, size: int, scale: float = 2) -> QPixmap:
    return _drawn(name, colours[tone].name(), size, scale)


def icon(name: str, tone: str = "muted") -> QIcon:
    return QIcon(pixmap(name, tone, 24))


def read_theme(name: str) -> dict[str, str]:
    return tomli.loads((RESOURCES / "themes" / f"{name}.toml").read_text("utf-8"))


@cache
def _prepare(app: QApplication) -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    app.setFont(font("body"))


def apply(name: str) -> None:
    """`name` is dark or light; anything else follows the system."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    _prepare(app)
    if name not in ("dark", "light"):
        name = "light" if app.styleHints().colorScheme() == Qt.ColorScheme.Light else "dark"
    named = read_theme(name)
    if colours == {key: QColor(value) for key, value in named.items()}:
        return
    colours.update({key: QColor(value) for key, value in named.items()})
    palette = QPalette(colours["card"], colours["ground"])
    for key, roles in _ROLES.items():
        for role in roles:
            palette.setColor(getattr(QPalette.ColorRole, role), colours[key])
    app.setPalette(palette)
    sheet = Template((RESOURCES / "themes" / "style.qss").read_text("utf-8"))
    app.setStyleSheet(sheet.substitute(named, icons=(RESOURCES / "icons").as_posix()))
