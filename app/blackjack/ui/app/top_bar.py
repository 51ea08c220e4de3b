"""Above the pages: the choice of table and of page, the bank, and the sound."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from blackjack.engine.view import TableView
from blackjack.ui.app.menus import Actions
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import SOUND, VOLUME, Options
from blackjack.ui.table import animation
from blackjack.ui.text.commands import VOLUME_NAME
from blackjack.ui.text.felt import BANK
from blackjack.ui.text.numbers import dollars
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import BARE, OUTLINED, Button, Look, Tab
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import RIGHT, FittedLabel
from blackjack.ui.widgets.painting import em, font
from blackjack.ui.widgets.panels import Switch, keep_room, row

_LEVELS = sorted(VOLUME.choices)


class TopBar(QWidget):
    def __init__(self, actions: Actions, controller: Controller) -> None:
        super().__init__()
        self._controller, pacer = controller, controller.pacer
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        tables = Switch({f"{table}Button": it for table, it in actions.tables.items()})
        tabs = [Tab(it, f"{page}Button", scale=1.04) for page, it in actions.pages.items()]
        self._bank = _Bank()
        self._start = Button(actions.new_game, "startButton", OUTLINED, scale=0.92, lines=2.2)
        # What belongs to the table at which the player sits.
        self._ends = QWidget(), QWidget()
        for holder, parts in zip(
            self._ends, (row(tables, None), row((self._bank, 1), self._start)), strict=True
        ):
            holder.setLayout(parts)
            keep_room(holder)
        # The two ends share what is left alike, which centres the pages.
        layout = row((self._ends[0], 1), row(*tabs, gap=0), (self._ends[1], 1))
        layout.setContentsMargins(8, 0, 8, 4)
        self.setLayout(layout)
        pacer.moved.connect(self._count)
        self._count(pacer.view, pacer.view, 1)

    def show_table(self, shown: bool) -> None:
        """The Tour has banks of its own, and the table's would only mislead there."""
        for holder in self._ends:
            holder.setVisible(shown)

    def _count(self, before: TableView, after: TableView, share: float) -> None:
        # Without money, the table has the button, in Deal's place.
        self._start.set_wanted(after.rules.betting)
        self._bank.label.setVisible(after.rules.betting and not self._controller.unreadable)
        self._bank.label.say(BANK(amount=dollars(animation.bank(before, after, share))))


class _Bank(QWidget):
    """A place of its own, so that a changing figure moves nothing else."""

    def __init__(self) -> None:
        super().__init__()
        self.label = FittedLabel(self, "bankLabel", colour=colours.GOLD)
        self.label.setAlignment(RIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(7 * em(self), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.label.place(QRectF(self.rect()).adjusted(0, 0, -6, 0), font(1.4 * em(self), bold=True))


class SoundControl(QWidget):
    def __init__(self, sound: Command, options: Options) -> None:
        super().__init__()
        self._options = options
        self._slider = slider = QSlider(Qt.Orientation.Horizontal)
        slider.setObjectName("volumeSlider")
        slider.setAccessibleName(VOLUME_NAME())
        slider.setToolTip(VOLUME_NAME())
        slider.setRange(0, len(_LEVELS))
        slider.setPageStep(1)
        slider.setFixedWidth(80)
        slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(_SpeakerButton(sound, "soundButton"), slider, gap=0)
        layout.setContentsMargins(0, 0, 14, 0)
        self.setLayout(layout)
        self._follow()
        slider.valueChanged.connect(self._choose)
        options.changed.connect(self._follow)

    def _level(self) -> int:
        volume = self._options.nearest_choice(VOLUME)
        return _LEVELS.index(volume) + 1 if self._options[SOUND] else 0

    def _choose(self, level: int) -> None:
        if level != self._level():
            if level:
                self._options.set(VOLUME, _LEVELS[level - 1])
            self._options.set(SOUND, level > 0)

    def _follow(self) -> None:
        self._slider.setValue(self._level())


class _SpeakerButton(Button):
    def sizeHint(self) -> QSize:
        return QSize(round(2.8 * em(self)), max(24, round(1.7 * em(self))))

    def _current_look(self) -> Look:
        return BARE

    def _paint_label(self, painter: QPainter, face: QRectF) -> None:
        ink = QColor(colours.QUIET)
        painter.translate(face.center())
        painter.scale(face.height() / 22, face.height() / 22)
        speaker = QPainterPath(QPointF(-10, -3))
        for x, y in ((-6, -3), (-1, -8), (-1, 8), (-6, 3), (-10, 3)):
            speaker.lineTo(x, y)
        painter.fillPath(speaker, ink)
        painter.setPen(QPen(ink, 1.8, c=Qt.PenCapStyle.RoundCap))
        if self.isChecked():
            for radius in (5, 10):
                arc = QRectF(-1 - radius, -radius, 2 * radius, 2 * radius)
                painter.drawArc(arc, -42 * 16, 84 * 16)
        else:
            painter.drawLine(3, -3, 9, 3)
            painter.drawLine(3, 3, 9, -3)
