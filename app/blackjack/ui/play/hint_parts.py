"""What comes on the table with a hint: the bar under it, and the dealer's odds if wanted."""

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.coach.hint import Hint
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import DEALER_ODDS, HINTS_ON, Option, Options
from blackjack.ui.table.geometry import centred
from blackjack.ui.table.top import TableTop
from blackjack.ui.text import hints as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import percent
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import OUTLINED, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import CENTRE, Label
from blackjack.ui.widgets.painting import em, fitting, font, plate
from blackjack.ui.widgets.panels import RailPanel, row
from blackjack.ui.widgets.theme import set_type

# What an option's button says while it is off, and while it is on.
_SWITCHES: dict[Option[bool], tuple[str, Phrase, Phrase]] = {
    DEALER_ODDS: ("oddsButton", words.SHOW_ODDS, words.HIDE_ODDS),
    HINTS_ON: ("keepHintsButton", words.KEEP_ON, words.TURN_OFF),
}
# In lines of type: the width that the bar needs for its caption.
_ROOMY = 50


class HintBar(RailPanel):
    def __init__(self, parent: QWidget, options: Options) -> None:
        caption = Label(name="figuresLabel", scale=0.9, colour=colours.QUIET, wrap=True)
        layout = row((caption, 1), gap=2)
        layout.setContentsMargins(12, 3, 12, 3)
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

    def show_hint(self, hint: Hint | None, *, with_caption: bool) -> None:
        if hint:
            self._caption.setVisible(with_caption)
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
        """The title, and then for each total a bar with its chance above it."""
        size = em(self)
        area = QRectF(self.rect()).adjusted(size / 2, size / 5, -size / 2, -size / 5)
        title = QRectF(area.left(), area.top(), area.width() / 4, area.height())
        width, line = (area.width() - title.width()) / len(self._chances), 1.25 * size
        with QPainter(self) as painter:

            def write(place: QRectF, text: str, *, bold: bool = False) -> None:
                painter.setPen(QColor(colours.TEXT))
                type_ = fitting(font(0.9 * size, bold=bold), text, place.size().toSize(), wrap=True)
                painter.setFont(type_)
                painter.drawText(place, CENTRE | Qt.TextFlag.TextWordWrap, text)

            plate(painter, QRectF(self.rect()), colours.NIGHT, 0.7 * size)
            write(title, words.DEALER_ENDS_ON(), bold=True)
            for index, (total, share) in enumerate(self._chances.items()):
                cell = QRectF(title.right() + index * width, area.top(), width, line)
                write(cell, words.ending(total), bold=True)
                write(cell.translated(0, area.height() - line), percent(share))
                bar = centred(cell, 0.8 * width, size / 3).toRectF()
                bar.moveTop(area.center().y() - size / 6)
                plate(painter, bar, colours.SLATE, 2)
                bar.setWidth(bar.width() * share / max(self._chances.values()))
                plate(painter, bar, colours.GOLD if total > 21 else colours.QUIET, 2)


class HintParts(QObject):
    def __init__(self, table: TableTop, controller: Controller) -> None:
        super().__init__(table)
        self._table, self._controller = table, controller
        self._bar = HintBar(table, controller.options)
        self._odds = DealerOdds(table)
        for changed in (controller.hints.hinted, controller.options.changed, table.rearranged):
            changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        hint, places = self._controller.hints.hint, self._table.places
        size, with_odds = places.em, self._controller.options[DEALER_ODDS]
        for part in (self._bar, self._odds):
            set_type(part, int(size))
        with_caption = with_odds and places.footer.width() >= _ROOMY * size
        self._bar.show_hint(hint, with_caption=with_caption)
        width = _ROOMY * size if with_caption else self._bar.sizeHint().width()
        self._bar.setGeometry(centred(places.footer, width, 3.5 * size))
        # They lie in the place of the printed rules, which an offer of insurance needs too.
        chances = hint.dealer_ends if hint and with_odds and hint.view.active is not None else {}
        self._odds.setGeometry(centred(places.band, 34 * size, 3.5 * size))
        self._odds.show_chances(chances)
        self._table.cover_band(bool(chances))
