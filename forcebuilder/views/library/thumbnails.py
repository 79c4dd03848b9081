"""Makes the small portraits that the library's index keeps, and draws them."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap

_SIDE = 88
"""This is twice the size at which it is drawn, for dense screens."""


def make_thumbnail(portrait: str) -> str:
    """Returns a JPEG in base64, or nothing for a damaged picture."""
    from forcebuilder.views.widgets.portrait_picture import (
        PictureError,
        decode_portrait,
        encode_picture,
    )

    try:
        picture = decode_portrait(portrait, QSize(_SIDE, _SIDE))
    except PictureError:
        return ""
    return encode_picture(picture, quality=80)


@lru_cache(128)
def thumbnail_pixmap(thumbnail: str) -> QPixmap | None:
    """Returns the picture with rounded corners, if there is one."""
    data = QByteArray.fromBase64(thumbnail.encode("ascii", "ignore"))
    # To guess the format, Qt would load every reader that it has.
    picture = QImage.fromData(data, "JPEG")  # type: ignore[arg-type]
    if picture.isNull():
        return None
    pixmap = QPixmap(_SIDE, _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(picture))
        painter.drawRoundedRect(pixmap.rect(), 12, 12)
    return pixmap
