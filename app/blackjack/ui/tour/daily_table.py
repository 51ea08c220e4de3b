"""The table at which a day's deal is played."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.engine.moves import Phase
from blackjack.engine.tables import TABLES
from blackjack.engine.view import TableView
from blackjack.study.daily import ROUNDS, Calendar, Day, Deal
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.geometry import centred
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode
from blackjack.ui.text import commands
from blackjack.ui.text import daily as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.learn import PENDING
from blackjack.ui.text.numbers import signed_dollars
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label
from blackjack.ui.widgets.painting import plate
from blackjack.ui.widgets.panels import Pill, row


class DailyTable(TableHost):
    # A deal has its own rules and judge.
    shows_the_game = False

    def __init__(self, controller: Controller, day: Day) -> None:
        self._day, self._deal = day, Deal(day.table, day.date)
        super().__init__(controller, TableMode(footer=3.2, felt=TABLES[day.table].felt))
        aim = Caption("dailyAim", 2, 0.95)
        aim.say(words.about(), colours.GOLD)
        to_calendar = Command(self, words.CALENDAR, "C")
        to_calendar.runs(self._navigator.go, "tour/calendar", day)
        self.addAction(to_calendar)
        calendar = Button(to_calendar, "calendarButton", OUTLINED, lines=2.2)
        self.lay_out(self.header("", (aim, 100), calendar))
        # The tally says nothing of right and wrong.
        self._round = Label(name="dailyRoundLabel", bold=True, centred=True)
        self._ticks = _Ticks()
        self._money = Label(name="dailyMoneyLabel", bold=True, colour=colours.GOLD, centred=True)
        tally = Pill(row((self._round, 3), (self._ticks, 6), (self._money, 3)), colours.SLATE)
        self.table.put_on_rail(tally, QSizeF(50, 2.6))
        self._worker.failed.connect(lambda why: self.table.say(why, colours.LOSS))

    def refresh(self) -> None:
        self._title.setText(words.title(self._day.date, self._controller.today()))
        # Nothing is dealt until the saved deals are read, or a day might count twice.
        if not self.series:
            self.table.open_game()
            self._worker.read(partial(Calendar.read, self._controller.past()), self._sit_down)

    def go_on(self) -> None:
        if self._deal.finished:
            self._navigator.go("tour/calendar", self._day)
        else:
            self.play_out(self._deal.deal())

    def save(self) -> None:
        self._controller.keep([self._deal.entry()])

    def next_refusal(self, view: TableView) -> str | None:
        return super().next_refusal(view) if self.series else PENDING()

    def message(self, view: TableView, *, totals: bool) -> str:
        return "" if view.phase is Phase.WAITING else super().message(view, totals=totals)

    def summary(self, view: TableView) -> list[str]:
        self.on_view(view)
        return [words.SPOKEN_TALLY(round=self._round.text(), money=self._money.text())]

    def _sit_down(self, calendar: Calendar) -> None:
        """Show it as it was left, or deal its first round."""
        self.series = self._deal = deal = calendar.deal(self._day.table, self._day.date)
        if not deal.finished:
            first = self.summary(deal.view) if deal.number else [words.about()]
            self.table.open_game(deal.view, *first)
        if deal.finished or not deal.number:
            self.go_on()

    def on_view(self, view: TableView) -> None:
        number = self._deal.number
        # The deal is ahead of the table while the cards move.
        nets = [it.view.net for it in self._deal.rounds[: number - view.in_round]]
        self._round.setText(words.ROUND(number=number, rounds=ROUNDS))
        self._ticks.tick(len(nets))
        self._money.setText(words.SO_FAR(amount=signed_dollars(sum(nets))))
        if len(nets) == ROUNDS:
            self.table.call_next(Words(words.SEE_RESULT), "resultButton")
        else:
            self.table.call_next(commands.DEAL, "dealButton")


class _Ticks(QWidget):
    """A dot for each round, which is filled in when the round is finished."""

    done = 0

    def tick(self, done: int) -> None:
        if done != self.done:
            self.done = done
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = self.width() / ROUNDS
        with QPainter(self) as painter:
            for number in range(ROUNDS):
                dot = centred(
                    QRectF(number * step, 0, step, self.height()), 0.86 * step, 0.86 * step
                ).toRectF()
                # No tick, which would be read as "played right".
                plate(painter, dot, colours.QUIET if number < self.done else colours.NIGHT, step)
