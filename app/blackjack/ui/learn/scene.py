"""A piece of felt, with cards, a discard tray or a few lines on it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.engine.cards import Card
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import FELT
from blackjack.ui.table.cards import Cards, ShownCard, card_style
from blackjack.ui.table.felt import Tray
from blackjack.ui.table.geometry import CARD_SHAPE, INDEX_SHARES
from blackjack.ui.text.cards import card_name
from blackjack.ui.text.translation import sentence, together, with_commas
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import FittedLabel
from blackjack.ui.widgets.painting import em, font

_MOST_FANS = 5
# In card widths, between fans.
_GAP = 0.35
# In lines of type.
_WIDEST_CARD = 11


class Fan(NamedTuple):
    cards: Sequence[Card | None]
    caption: str = ""


class Scene(NamedTuple):
    fans: Sequence[Fan] = ()
    # The cards in the discard tray, if it is on show, and the decks that it has room for.
    in_tray: int | None = None
    decks: int = 0
    text: str = ""
    # What a screen reader is told of the tray.
    about_tray: str = ""
    # Whether the tray has a mark for each deck.
    marked: bool = True

    @property
    def spoken(self) -> str:
        fans = (filter(None, [fan.caption, *map(card_name, fan.cards)]) for fan in self.fans)
        return together(*(sentence(with_commas(fan)) for fan in fans), self.about_tray)


class SceneView(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setObjectName("countingStage")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._controller = controller
        self.scene = Scene()
        self._cards = Cards(self)
        self._captions = [FittedLabel(self, colour=colours.GOLD) for _ in range(_MOST_FANS)]
        controller.options.changed.connect(self._restyle)
        self._text = FittedLabel(self, "stageText")

    def present(self, scene: Scene) -> None:
        self.scene = scene
        self.setAccessibleName(scene.spoken or scene.text)
        self._arrange()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(16, 9) * em(self)

    def _restyle(self) -> None:
        self.present(self.scene)

    def _room(self) -> QRectF:
        edge = 0.7 * em(self)
        return QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)

    def _arrange(self) -> None:
        room, fans, size = self._room(), self.scene.fans, em(self)
        self._text.say(self.scene.text)
        self._text.place(room, font(1.1 * size))
        caption = 2 * size if any(fan.caption for fan in fans) else 0
        style = card_style(self._controller.options)
        step = 1.15 * INDEX_SHARES[style.faces]
        spans = [1 + step * (len(fan.cards) - 1) for fan in fans]
        across = max(1, sum(spans) + _GAP * (len(fans) - 1))
        fits = min(room.width() / across, (room.height() - caption) / CARD_SHAPE)
        width = max(size, int(min(fits, _WIDEST_CARD * size)))
        height = round(width * CARD_SHAPE)
        left = room.center().x() - across * width / 2
        top = round(room.center().y() - (height + caption) / 2)
        shown: list[ShownCard] = []
        for label in self._captions[len(fans) :]:
            label.say("")
        for fan, span, label in zip(fans, spans, self._captions, strict=False):
            for place, card in enumerate(fan.cards):
                rect = QRectF(round(left + place * step * width), top, width, height)
                shown.append(ShownCard((0, len(shown)), card, rect, width))
            label.say(fan.caption)
            under = QRectF(left, top + height + 0.2 * size, span * width, caption)
            label.place(under, font(1.3 * size, bold=True))
            left += (span + _GAP) * width
        self._cards.resize(self.size())
        self._cards.lay(shown, style)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            own = colours.FELTS[self._controller.table.felt]
            lit, shaded = colours.FELTS.get(self._controller.options[FELT], own)
            light = QRadialGradient(self._room().center(), 0.8 * self.width())
            light.setStops([(0.1, QColor(lit)), (1, QColor(shaded))])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            painter.drawRoundedRect(self.rect(), 0.9 * em(self), 0.9 * em(self))
            if self.scene.in_tray is not None:
                height = min(self._room().height(), _WIDEST_CARD * CARD_SHAPE * em(self))
                tray = QRectF(0, 0, height / CARD_SHAPE, height)
                tray.moveCenter(self._room().center())
                Tray(tray, self.scene.in_tray, self.scene.decks, self.scene.marked).paint(painter)
