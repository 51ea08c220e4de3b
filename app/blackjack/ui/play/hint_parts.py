"""What comes on the table with a hint: the bar under it, and the dealer's odds if wanted."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.coach.hint import Hint
from blackjack.ui.common import colours
from blackjack.ui.common.buttons import OUTLINED, Button, release_focus
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import CENTRE, Label
from blackjack.ui.common.painting import em, fitting, font, plate
from blackjack.ui.common.panels import RailPanel, row
from blackjack.ui.common.theme import set_type
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import DEALER_ODDS, HINTS_ON, Option, Options
from blackjack.ui.table.geometry import centred
from blackjack.ui.table.top import TableTop
from blackjack.ui.text import hints as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import percent
from blackjack.ui.text.translation import Phrase

# What an option's button says while it is off, and while it is on.
_SWITCHES: dict[Option[bool], tuple[str, Phrase, Phrase]] = {
    DEALER_ODDS: ("oddsButton", words.SHOW_ODDS, words.HIDE_ODDS),
    HINTS_ON: ("keepHintsButton", words.KEEP_ON, words.TURN_OFF),
}


class HintBar(RailPanel):
    def __init__(self, parent: QWidget, options: Options) -> None:
        caption = Label(name="figuresLabel", scale=0.9, colour=colours.QUIET, wrap=True)
        layout = row((caption, 1), gap=2)
        layout.setContentsMargins(20, 3, 8, 3)
        super().__init__(layout)
        self.setParent(parent)
        self._caption, self._options = caption, options
        self._commands = {}
        for option, (name, off, _) in _SWITCHES.items():
            command = Command(self, Words(off, option.words.purpose))
            command.runs(self._toggle, option)
            self._commands[option] = command
            layout.addWidget(Button(command, name, OUTLINED, scale=0.9, lines=2.1))
        self.hide()

    def show_hint(self, hint: Hint | None) -> None:
        if hint:
            self._caption.setText(words.about_figures(hint.view))
            for option, (_, off, on) in _SWITCHES.items():
                label = on if self._options[option] else off
                self._commands[option].reword(Words(label, option.words.purpose))
        else:
            release_focus(self)
        self.setVisible(hint is not None)

    def _toggle(self, option: Option[bool]) -> None:
        self._options.set(option, not self._options[option])


class DealerOdds(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("dealerOdds")
        self._chances: dict[int, float] = {}
        self.hide()

    def show_chances(self, chances: dict[int, float]) -> None:
        self._chances = chances
        self.setAccessibleName(words.spoken_odds(chances))
        self.setVisible(bool(chances))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = em(self)
        line, area = 1.3 * size, QRectF(self.rect()).adjusted(size / 2, size / 2, -size / 2, -4)
        width, floor = area.width() / len(self._chances), area.bottom() - line
        tallest = (area.height() - 3.2 * line) / max(self._chances.values())
        with QPainter(self) as painter:

            def write(place: QRectF, text: str, *, bold: bool = False) -> None:
                room = QSize(round(place.width()), 999)
                painter.setPen(QColor(colours.TEXT))
                painter.setFont(fitting(font(0.9 * size, bold=bold), text, room))
                painter.drawText(place.adjusted(-size, 0, size, 0), CENTRE, text)

            plate(painter, QRectF(self.rect()), colours.NIGHT, 0.7 * size)
            write(QRectF(area.x(), area.y(), area.width(), line), words.DEALER_ENDS_ON(), bold=True)
            for index, (total, share) in enumerate(self._chances.items()):
                left, top = area.left() + index * width, floor - max(1, share * tallest)
                bar = QRectF(left + width * 0.18, top, width * 0.64, floor - top)
                plate(painter, bar, colours.GOLD if total > 21 else colours.QUIET, 2)
                write(QRectF(left, top - line, width, line), percent(share))
                write(QRectF(left, floor, width, line), words.ending(total))


class HintParts(QObject):
    def __init__(self, table: TableTop, room: Callable[[], QRectF], controller: Controller) -> None:
        super().__init__(table)
        self._table, self._room, self._controller = table, room, controller
        self._bar = HintBar(table, controller.options)
        self._odds = DealerOdds(table)
        for changed in (controller.hints.hinted, controller.options.changed, table.rearranged):
            changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        hint, places = self._controller.hints.hint, self._table.places
        for part in (self._bar, self._odds):
            set_type(part, int(places.em))
        self._bar.setGeometry(centred(self._room(), 44 * places.em, 3.5 * places.em))
        self._odds.setGeometry(places.odds.toRect())
        self._bar.show_hint(hint)
        wanted = self._controller.options[DEALER_ODDS]
        self._odds.show_chances(hint.dealer_ends if hint and wanted else {})
