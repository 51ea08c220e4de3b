"""What comes on the table with a hint: the bar on the rail, and the dealer's odds if wanted."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import DEALER_ODDS, HINTS_ON, Option
from blackjack.ui.table.geometry import Geometry, centred
from blackjack.ui.table.table import TableWidget
from blackjack.ui.text import hints as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import percent
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import OUTLINED, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.painting import em, font, plate, write
from blackjack.ui.widgets.panels import RailPanel, row

_SHOW_ODDS = Phrase("Show the odds")
_HIDE_ODDS = Phrase("Hide the odds")
_TURN_OFF = Phrase("Turn hints off")
_DEALER_ENDS_ON = Phrase("The dealer ends on")

# What an option's button says while it is off, and while it is on.
_SWITCHES: dict[Option[bool], tuple[str, Callable[[], str], Phrase]] = {
    DEALER_ODDS: ("oddsButton", _SHOW_ODDS, _HIDE_ODDS),
    HINTS_ON: ("keepHintsButton", HINTS_ON.words.label, _TURN_OFF),
}
# In lines of type: the width that the bar needs for its caption.
_ROOMY = 50


class HintBar(RailPanel):
    def __init__(self, table: TableWidget, controller: Controller) -> None:
        self._caption = Label(name="figuresLabel", scale=0.9, colour=colours.QUIET, wrap=True)
        super().__init__(layout := row((self._caption, 1), margin=(12, 3, 12, 3), gap=2))
        self._table, self._controller, self._odds = table, controller, DealerOdds()
        self._commands = {option: Command(self, option.words) for option in _SWITCHES}
        for option, command in self._commands.items():
            command.runs(self._toggle, option)
            layout.addWidget(Button(command, _SWITCHES[option][0], OUTLINED, scale=0.9, lines=2.1))
        table.put_on_felt(self, self._place)
        table.put_on_felt(self._odds, lambda it: centred(it.band, 34 * it.em, 3.5 * it.em))

    def refresh(self) -> None:
        hint, options = self._controller.hints.hint, self._controller.options
        if hint:
            self._caption.setText(words.about_figures(hint.view))
            for option, (_, off, on) in _SWITCHES.items():
                label = on if options[option] else off
                self._commands[option].reword(Words(label, option.words.purpose))
            self._table.arrange(self)
        else:
            release_focus(self)
        self.setVisible(hint is not None)
        # They lie in the place of the printed rules, which an offer of insurance needs too.
        on_a_move = hint and hint.view.active is not None
        chances = hint.dealer_ends if hint and on_a_move and options[DEALER_ODDS] else {}
        self._odds.show_chances(chances)
        self._table.top.cover_band(bool(chances))

    def _place(self, places: Geometry) -> QRect:
        roomy = places.footer.width() >= _ROOMY * places.em
        with_caption = roomy and self._controller.options[DEALER_ODDS]
        self._caption.setVisible(with_caption)
        width = _ROOMY * places.em if with_caption else self.sizeHint().width()
        return centred(places.footer, width, 3.5 * places.em)

    def _toggle(self, option: Option[bool]) -> None:
        self._controller.options.set(option, not self._controller.options[option])


class DealerOdds(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("dealerOdds")
        self._chances: dict[int, float] = {}

    def show_chances(self, chances: dict[int, float]) -> None:
        self._chances = chances
        self.setAccessibleName(words.spoken_odds(chances))
        self.setVisible(bool(chances))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The title, and then for each total a bar with its chance above it."""
        size = em(self)
        area = QRectF(self.rect()).adjusted(size / 2, size / 5, -size / 2, -size / 5)
        title = QRectF(area.left(), area.top(), area.width() / 4, area.height())
        width, line = (area.width() - title.width()) / len(self._chances), 1.25 * size
        plain, bold = font(0.9 * size), font(0.9 * size, bold=True)
        with QPainter(self) as painter:
            plate(painter, QRectF(self.rect()), colours.NIGHT, 0.7 * size)
            write(painter, title, _DEALER_ENDS_ON(), bold, wrap=True)
            for index, (total, share) in enumerate(self._chances.items()):
                cell = QRectF(title.right() + index * width, area.top(), width, line)
                write(painter, cell, words.ending(total), bold)
                write(painter, cell.translated(0, area.height() - line), percent(share), plain)
                bar = centred(cell, 0.8 * width, size / 3).toRectF()
                bar.moveTop(area.center().y() - size / 6)
                plate(painter, bar, colours.SLATE, 2)
                bar.setWidth(bar.width() * share / max(self._chances.values()))
                plate(painter, bar, colours.GOLD if total > 21 else colours.QUIET, 2)
