"""One day beside the calendar, with its result or the way to play it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QVBoxLayout, QWidget

from blackjack.study.daily import share_right
from blackjack.study.daily_result import Comparison, DailyResult
from blackjack.ui.text import daily as words
from blackjack.ui.text import learn, progress
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import percent, signed_dollars
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.tour.prizes import MedalPicture, medal_colour
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label, heading, note
from blackjack.ui.widgets.panels import Panel, button, column, empty_page, row, scrolling


class DayPanel(QWidget):
    play = Signal()
    # The Comparison of a round.
    replay = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._layout = column()
        self.setLayout(self._layout)
        self._contents = QWidget(self)

    def offer(self, standing: str, action: Phrase) -> None:
        holder = QWidget()
        play = button(holder, action, self.play.emit, look=MAIN)
        play.setObjectName("playDayButton")
        play.restyle(MAIN, scale=1.1, lines=3)
        self._fill(
            holder,
            column(
                Panel(column(empty_page(standing, together(words.about(), words.medals()), play)))
            ),
        )

    def show_result(self, result: DailyResult | None) -> None:
        """The result is None while the coach is at work."""
        holder = QWidget()
        if result is None:
            self._fill(holder, column(Panel(column(empty_page(learn.PENDING(), words.medals())))))
            return
        name = Label(
            words.MEDALS[result.medal](),
            name="medalLabel",
            scale=2,
            bold=True,
            colour=medal_colour(result.medal),
            centred=True,
        )
        said = Label(words.summary(result), name="dailySummaryLabel", wrap=True, centred=True)
        rule = Label(words.medals(), scale=0.9, colour=colours.QUIET, wrap=True, centred=True)
        copy = button(holder, words.COPY, partial(_copy, result, said), "Ctrl+C", look=MAIN)
        copy.setObjectName("copyButton")
        more = button(holder, words.SEE_DIFFERENCES, partial(self.show_differences, result))
        more.setObjectName("differencesButton")
        parts = column(
            (MedalPicture(result.medal), 1),
            name,
            said,
            rule,
            row(None, copy, more, None),
            margin=14,
        )
        self._fill(holder, column(Panel(parts)))
        announce(self, together(f"{name.text()}.", words.summary(result)))

    def show_differences(self, result: DailyResult) -> None:
        holder, share = QWidget(), percent(share_right(result.right, result.decisions))
        figures = [share, signed_dollars(result.net), signed_dollars(result.charts_net)]
        captions = {"share": words.RIGHT(), "yours": words.YOURS(), "charts": words.CHARTS()}
        tiles = [_tile(*it, figure) for it, figure in zip(captions.items(), figures, strict=True)]
        back = button(holder, words.SEE_MEDAL, partial(self.show_result, result))
        title = words.DIFFERENCES() if result.differences else words.NO_DIFFERENCES()
        layout = column(
            row(*((tile, 1) for tile in tiles), gap=8),
            row((heading(title, 1.1), 1), back),
            (scrolling(column(*map(self._line, result.differences), None, gap=6)), 1),
            gap=10,
        )
        self._fill(holder, layout)
        announce(self, together(words.line_to_send(result), title))

    def _line(self, compared: Comparison) -> QWidget:
        at = compared.departure or 0
        why = words.your_move(*compared.yours.decisions()[at], compared.verdicts[at])
        layout = row(
            (column(heading(words.difference(compared), 1), note(why), gap=2), 1), margin=9
        )
        line = Panel(layout)
        command = Command(line, Words(words.REPLAY))
        command.runs(self.replay.emit, compared)
        replay = Button(command, f"replay{compared.number}Button", lines=2.2)
        replay.setAccessibleName(words.REPLAY_ROUND(number=compared.number))
        replay.setAccessibleDescription(why)
        layout.addWidget(replay)
        return line

    def _fill(self, holder: QWidget, layout: QVBoxLayout) -> None:
        release_focus(self._contents)
        self._contents.hide()
        self._contents.deleteLater()
        self._contents = holder
        holder.setLayout(layout)
        self._layout.addWidget(holder)


def _tile(name: str, caption: str, figure: str) -> Panel:
    colour = colours.GOLD if name == "share" else colours.TEXT
    large = Label(figure, name=f"{name}Figure", scale=2.1, bold=True, colour=colour, centred=True)
    large.setAccessibleName(progress.FIGURE(caption=caption, figure=figure))
    small = Label(caption, colour=colours.QUIET, wrap=True, centred=True)
    return Panel(column(large, small, None, margin=10, gap=0))


def _copy(result: DailyResult, said: Label) -> None:
    QGuiApplication.clipboard().setText(words.line_to_send(result))
    said.setText(words.COPIED())
    announce(said, words.COPIED())
