"""Fonts by their size in pixels, the cache of pictures, and helps for painting."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QFontMetricsF,
    QPainter,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from blackjack.ui import RESOURCES
from blackjack.ui.widgets import colours

Arguments = ParamSpec("Arguments")

_SMALLEST = 8
_SERIFS = ["Palatino Linotype", "Palatino", "Georgia", "DejaVu Serif", "serif"]


def font(pixels: float, *, bold: bool = False, serif: bool = False) -> QFont:
    chosen = QFont(_SERIFS) if serif else QFont()
    chosen.setPixelSize(max(6, round(pixels)))
    if bold:
        chosen.setBold(True)
    return chosen


def em(widget: QWidget) -> int:
    """The size of a widget's type, in which its other sizes are reckoned."""
    return widget.fontInfo().pixelSize()


# The same words are fitted again at every move.
@lru_cache(maxsize=512)
def fitting(largest: QFont, text: str, room: QSize, *, wrap: bool = False) -> QFont:
    """Shrunk until the text fits: fonts and languages differ in how wide they run."""
    flags = Qt.TextFlag.TextWordWrap.value if wrap else 0
    tried = QFont(largest)
    for pixels in range(tried.pixelSize(), _SMALLEST, -1):
        tried.setPixelSize(pixels)
        needed = QFontMetrics(tried).boundingRect(QRect(0, 0, room.width(), 9999), flags, text)
        if needed.width() <= room.width() and needed.height() <= room.height():
            return tried
    tried.setPixelSize(_SMALLEST)
    return tried


@lru_cache(maxsize=256)
def text_width(text: str, type_: QFont) -> float:
    return QFontMetricsF(type_).horizontalAdvance(text)


def plate(painter: QPainter, rect: QRectF, fill: QColor | str, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)


def faint(colour: str, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded


def blank(size: QSize, ratio: float) -> QPixmap:
    """A clear picture for a screen with this many pixels to the point."""
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def cached(draw: Callable[Arguments, QPixmap]) -> Callable[Arguments, QPixmap]:
    """Keep what a function draws in QPixmapCache. Its arguments' reprs make the key."""

    def find_or_draw(*arguments: Arguments.args, **named: Arguments.kwargs) -> QPixmap:
        # A font's repr has its address.
        values = [it.key() if isinstance(it, QFont) else it for it in arguments]
        key, picture = f"{draw.__module__}.{draw.__name__}{values}{named}", QPixmap()
        if not QPixmapCache.find(key, picture):
            picture = draw(*arguments, **named)
            QPixmapCache.insert(key, picture)
        return picture

    return find_or_draw


@cached
def art(name: str, size: QSize, ratio: float) -> QPixmap:
    """A drawing from the resources, such as "faces/fox", cropped to fill the size."""
    picture, drawing = blank(size, ratio), QSvgRenderer(str(RESOURCES / f"{name}.svg"))
    whole = QRectF(
        QPointF(),
        drawing.viewBoxF().size().scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding),
    )
    whole.moveCenter(QPointF(size.width(), size.height()) / 2)
    with QPainter(picture) as painter:
        drawing.render(painter, whole)
    return picture


def paint_art(painter: QPainter, name: str, place: QRectF) -> None:
    ratio, size = painter.device().devicePixelRatioF(), place.size().toSize()
    if not size.isEmpty():
        painter.drawPixmap(place.topLeft().toPoint(), art(name, size, ratio))


def write(
    painter: QPainter,
    place: QRectF,
    text: str,
    largest: QFont,
    colour: str = colours.TEXT,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter,
    *,
    wrap: bool = False,
) -> None:
    """Draw a text, shrunk to fit its place."""
    painter.setPen(QColor(colour))
    painter.setFont(fitting(largest, text, place.size().toSize(), wrap=wrap))
    flag = Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextDontClip
    painter.drawText(place, side | flag, text)


def paint_star(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    fill: str,
    points: int = 5,
    waist: float = 0.48,
) -> None:
    reaches = (
        (radius * (waist if at % 2 else 1), at * math.pi / points) for at in range(2 * points)
    )
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawPolygon(
        [centre + QPointF(math.sin(turn), -math.cos(turn)) * it for it, turn in reaches]
    )
