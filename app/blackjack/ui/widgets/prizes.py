"""Pictures of what can be won: medals, stars and postcards."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.study.daily import Medal
from blackjack.study.tour import FLAWLESS
from blackjack.ui.text.tour import star_count
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.painting import em, faint, paint_art, paint_star, plate

# Paints a prize in a square, on whose foot it stands.
Paint = Callable[[QPainter, QRectF], None]


def medal_colour(medal: Medal) -> str:
    return colours.MEDALS[medal.name.lower()]


def paint_medal(painter: QPainter, centre: QPointF, radius: float, medal: Medal) -> None:
    """Gold has a star, silver a ring and bronze a diamond, so that colour is not needed."""
    colour = QColor(medal_colour(medal))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour.darker(135), radius / 8))
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)
    if medal is Medal.SILVER:
        painter.drawEllipse(centre, radius / 2, radius / 2)
    elif medal is Medal.GOLD:
        paint_star(painter, centre, 0.68 * radius, colour.darker(170).name())
    else:
        paint_star(painter, centre, 0.66 * radius, colour.darker(170).name(), points=2, waist=0.72)


def paint_ribboned(medal: Medal, painter: QPainter, square: QRectF) -> None:
    radius = square.width() / 3.2
    centre = QPointF(square.center().x(), square.bottom() - 1.07 * radius)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for side, ribbon in ((-1, "#2c5aa0"), (1, colours.ALARM)):
        painter.setPen(QPen(QColor(ribbon), 0.62 * radius, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(centre, centre + QPointF(0.75 * side, -1.9) * radius)
    paint_medal(painter, centre, radius, medal)


def paint_postcard(place: str, won: bool, painter: QPainter, square: QRectF) -> None:
    """A place of the Tour. Once it is won, it is mounted on its felt, in a gold frame."""
    edge = square.width() / 28
    card = square.adjusted(0, 4 * edge, 0, 0)
    for colour in (colours.AMBER, *[colours.FELTS[place][0]] * 2) if won else (colours.IVORY,):
        plate(painter, card, colour, edge)
        card.adjust(edge, edge, -edge, -edge)
    paint_art(painter, f"places/{place}", card)


class PrizePicture(QWidget):
    def __init__(self, paint: Paint) -> None:
        super().__init__()
        # To make it faint, a panel's colour is painted over it, so it must then lie on a panel.
        self.paint, self.faint = paint, False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with QPainter(self) as painter:
            self.paint(
                painter, QRectF((self.width() - side) // 2, self.height() - side, side, side)
            )
            if self.faint:
                painter.fillRect(self.rect(), faint(colours.PANEL, 0.76))


class Stars(QWidget):
    def __init__(self, name: str, lines: float) -> None:
        super().__init__()
        self.setObjectName(name)
        self._lines, self._earned = lines, 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_stars(self, earned: int) -> None:
        self._earned = earned
        self.setAccessibleName(star_count(earned, FLAWLESS))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(FLAWLESS, 1) * round(self._lines * em(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.height()
        with QPainter(self) as painter:
            for star in range(FLAWLESS):
                centre, earned = QPointF(star + 0.5, 0.54) * size, star < self._earned
                paint_star(painter, centre, 0.5 * size, colours.AMBER if earned else colours.LINE)
                if not earned:
                    paint_star(painter, centre, 0.36 * size, colours.PANEL)
