"""Small scenes on felt, made of the game's cards and chips, that stand for what a page offers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.engine.cards import read_cards
from blackjack.engine.moves import Move
from blackjack.ui.chart.grid import FILLS
from blackjack.ui.session.options import Options
from blackjack.ui.table.cards import CardStyle, card_picture, card_style
from blackjack.ui.table.geometry import CARD_SHAPE
from blackjack.ui.text.numbers import signed_number
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import CENTRE, Caption, Label
from blackjack.ui.widgets.painting import em, faint, font, plate
from blackjack.ui.widgets.panels import Panel, column, row
from blackjack.ui.widgets.reader import Reader

# Every scene is drawn in this rectangle about the origin, and scaled to its room.
_STAGE = QRectF(-60, -45, 120, 90)

Drawing = Callable[[QPainter, CardStyle], None]


def _fan(codes: str, painter: QPainter, style: CardStyle, *, width: float = 50) -> None:
    cards = read_cards(codes)
    ratio = painter.device().devicePixelRatioF()
    # In the screen's own pixels, so that the faces stay sharp.
    pixels = max(8, round(width * painter.worldTransform().m11()))
    for place, card in enumerate(cards):
        from_middle = place - (len(cards) - 1) / 2
        picture = card_picture(card, pixels, ratio, style)
        size = picture.deviceIndependentSize() * (width / pixels)
        painter.save()
        painter.translate(0.62 * width * from_middle, 2 * abs(from_middle))
        painter.rotate(16 * from_middle / (len(cards) - 1))
        face = QRectF(QPointF(-size.width(), -size.height()) / 2, size)
        painter.drawPixmap(face, picture, picture.rect().toRectF())
        painter.restore()


def _tag(painter: QPainter, middle: QPointF, text: str) -> None:
    room = QRectF(middle - QPointF(11, 7), middle + QPointF(11, 7))
    plate(painter, room, colours.GOLD, 7)
    painter.setPen(QColor(colours.INK))
    painter.setFont(font(9, bold=True))
    painter.drawText(room, CENTRE, text)


def _counted_cards(painter: QPainter, style: CardStyle) -> None:
    _fan("5C KH", painter, style)
    _tag(painter, QPointF(-24, -37), signed_number(1))
    _tag(painter, QPointF(42, -29), signed_number(-1))


def _stack(painter: QPainter, foot: QPointF, value: int, chips: int) -> None:
    body, marks = map(QColor, colours.CHIPS[value])
    for height in range(chips):
        top = QRectF(foot.x() - 13, foot.y() - 14 - 4.2 * height, 26, 14)
        painter.setPen(QPen(body.darker(190), 0.6))
        for oval, fill in ((top.translated(0, 3), body.darker(135)), (top, body)):
            painter.setBrush(fill)
            painter.drawEllipse(oval)
        painter.setPen(QPen(marks, 2, c=Qt.PenCapStyle.FlatCap))
        for degrees in range(25 * height, 25 * height + 360, 60):
            painter.drawArc(top.adjusted(1.6, 1.2, -1.6, -1.2), 16 * degrees, 16 * 20)


def _ramp(painter: QPainter, style: CardStyle) -> None:
    for place, (value, chips) in enumerate([(5, 2), (25, 4), (100, 8), (500, 13)]):
        _stack(painter, QPointF(28 * place - 42, 32), value, chips)


def _full_table(painter: QPainter, style: CardStyle) -> None:
    width = 22
    for codes, across, down in (
        ("9S 7H", -38, 8),
        ("AD KC", 0, 16),
        ("4C 6D", 38, 8),
        ("10H 5S", 0, -26),
    ):
        painter.save()
        painter.translate(across, down)
        _fan(codes, painter, style, width=width)
        painter.restore()
    _stack(painter, QPointF(0, 2 + 1.4 * CARD_SHAPE * width), 25, 2)


def _tiles(painter: QPainter, style: CardStyle) -> None:
    # Only the look of a chart: the real one depends on the rules.
    for line in range(7):
        for place in range(8):
            weak_dealer = place < 4
            move = Move.HOLD if line > 5 or (line > 2 and weak_dealer) else Move.DRAW
            if line <= 2 and abs(place - 2.5) < 1 + 1.6 * line:
                move = Move.DOUBLE
            tile = QRectF(11.5 * place - 45, 11.5 * line - 39, 9.7, 9.7)
            plate(painter, tile, FILLS[move], 2)


def _bank_line(painter: QPainter, style: CardStyle) -> None:
    painter.setPen(QPen(faint(colours.TEXT, 0.2), 0.6))
    for down in (-25, 0, 25):
        painter.drawLine(QPointF(-52, down), QPointF(52, down))
    heights = (12, 4, 18, 24, 6, -4, 5, -14, -8, -28)
    points = [QPointF(11 * place - 50, down) for place, down in enumerate(heights)]
    painter.setPen(
        QPen(QColor(colours.GOLD), 2.6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    )
    painter.drawPolyline(points)
    plate(painter, QRectF(points[-1] - QPointF(4, 4), points[-1] + QPointF(4, 4)), colours.TEXT, 4)


# Each one's felt and scene, by the id of an activity or of a section of Progress.
_PICTURES: dict[str, tuple[str, Drawing]] = {
    "lessons": ("green", partial(_fan, "AS 6H")),
    "practice": ("blue", partial(_fan, "8S 8D")),
    "counting": ("wine", _counted_cards),
    "plan": ("violet", _ramp),
    "rehearsal": ("green", _full_table),
    "chart": ("charcoal", _tiles),
    "mistakes": ("charcoal", partial(_fan, "10S 6D")),
    "daily": ("charcoal", partial(_fan, "QD AC")),
    "statistics": ("green", _bank_line),
    "history": ("blue", partial(_fan, "7H 7S 7D", width=44)),
    "records": ("violet", _ramp),
}
_ANY_OTHER = ("charcoal", partial(_fan, "JS AH"))


class Picture(QWidget):
    """It is only decoration, so a screen reader is told nothing of it."""

    def __init__(self, options: Options, subject: str) -> None:
        super().__init__()
        self._options = options
        self._felt, self._draw = _PICTURES.get(subject, _ANY_OTHER)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        options.changed.connect(self._restyle)

    def minimumSizeHint(self) -> QSize:
        return QSize(3, 3) * em(self)

    def _restyle(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect())
        lit, shaded = colours.FELTS[self._felt]
        light = QRadialGradient(room.center(), 0.7 * max(room.width(), room.height()))
        light.setStops([(0.1, QColor(lit)), (1, QColor(shaded))])
        scale = 0.94 * min(room.width() / _STAGE.width(), room.height() / _STAGE.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            painter.drawRoundedRect(room, 0.6 * em(self), 0.6 * em(self))
            painter.translate(room.center())
            painter.scale(scale, scale)
            self._draw(painter, card_style(self._options))


def invitation(
    options: Options, title: str, line: str, offers: dict[str, str], buttons: Sequence[QWidget]
) -> QWidget:
    """A page with nothing to show yet. `offers` has the subject and caption of each picture."""
    tiles = []
    for subject, text in offers.items():
        caption = Caption("", 1.4, 1.1, bold=True, centred=True)
        caption.say(text)
        tiles.append((Panel(column((Picture(options, subject), 1), caption, margin=8)), 2))
    words = (
        Label(title, scale=1.7, bold=True, wrap=True, centred=True),
        Label(line, scale=1.1, colour=colours.QUIET, wrap=True, centred=True),
    )
    page = QWidget()
    Reader(page, *words, on_show=True)
    pictures = row(None, *tiles, None, gap=12)
    page.setLayout(
        column(None, (pictures, 4), *words, row(None, *buttons, None), None, margin=16, gap=16)
    )
    return page
