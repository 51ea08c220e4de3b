"""Pictures of what can be won: medals and stars."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.study.daily import Medal
from blackjack.study.tour import FLAWLESS
from blackjack.ui.text.tour import star_count
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.painting import em, paint_star


def medal_colour(medal: Medal) -> str:
    return colours.MEDALS[medal.name.lower()]


def paint_medal(painter: QPainter, centre: QPointF, radius: float, medal: Medal) -> None:
    """Gold has a star, silver a ring and bronze a bar, so that colour is not needed."""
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
        painter.drawLine(centre - QPointF(radius / 2, 0), centre + QPointF(radius / 2, 0))


class MedalPicture(QWidget):
    def __init__(self, medal: Medal) -> None:
        super().__init__()
        self._medal = medal
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = min(self.width(), self.height()) / 3.2
        centre = QPointF(self.width() / 2, self.height() - 1.1 * radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for side, ribbon in ((-1, "#2c5aa0"), (1, colours.ALARM)):
                painter.setPen(QPen(QColor(ribbon), 0.62 * radius, c=Qt.PenCapStyle.FlatCap))
                painter.drawLine(centre, centre + QPointF(0.75 * side, -1.9) * radius)
            paint_medal(painter, centre, radius, self._medal)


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
