"""The table at which a day's deal is played."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.engine.moves import Move, Phase
from blackjack.engine.tables import TABLES
from blackjack.engine.view import TableView
from blackjack.study.daily import DAILY_TABLES, ROUNDS, Deal
from blackjack.engine.series import wins_in_a_row
from blackjack.ui.common import colours
from blackjack.ui.common.labels import Label
from blackjack.ui.common.painting import plate
from blackjack.ui.common.panels import Pill, column, row
from blackjack.ui.common.theme import set_type
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.geometry import centred
from blackjack.ui.table.table import TableGame, TableWidget
from blackjack.ui.text import commands
from blackjack.ui.text import daily as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import signed_dollars


class DailyTable(QWidget, TableGame):
    # The deal after a move, which is to be saved. Nothing of the move is on show yet.
    advanced = Signal(object)
    # The player wants the result.
    finished = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._deal = Deal(DAILY_TABLES[0], controller.today())
        self._run = 0
        self._table = table = TableWidget(controller, self, footer=3.2)
        self.setLayout(column(table))
        # The tally says nothing of right and wrong.
        self._round = Label(name="dailyRoundLabel", bold=True, centred=True)
        self._ticks = _Ticks()
        self._money = Label(name="dailyMoneyLabel", bold=True, colour=colours.GOLD, centred=True)
        self._tally = Pill(row((self._round, 3), (self._ticks, 6), (self._money, 3)), colours.SLATE)
        self._tally.setParent(table.top)
        table.top.rearranged.connect(self._arrange)
        table.pacer.shown.connect(self._count)

    def sit_down(self, deal: Deal) -> None:
        """Show it as it was left, or deal its first round."""
        self._deal, self._run, view = deal, _streak(deal), deal.view
        self._table.open_game(view, *(self.summary(view) if deal.number else [words.about()]))
        if not deal.number:
            self.go_on()

    def play(self, move: Move) -> None:
        self._advance(*self._deal.play(move))

    def go_on(self) -> None:
        if self._deal.finished:
            self.finished.emit()
        else:
            self._advance(*self._deal.deal())

    def message(self, view: TableView, *, totals: bool) -> str:
        return "" if view.phase is Phase.WAITING else super().message(view, totals=totals)

    def summary(self, view: TableView) -> list[str]:
        self._count(view)
        return [words.SPOKEN_TALLY(round=self._round.text(), money=self._money.text())]

    def felt(self) -> str:
        return TABLES[self._deal.table].felt

    def wins_in_a_row(self) -> int:
        return self._run

    def _advance(self, deal: Deal, steps: list[TableView]) -> None:
        self._deal, self._run = deal, _streak(deal)
        self.advanced.emit(deal)
        self._table.pacer.play(steps)

    def _count(self, view: TableView) -> None:
        number = self._deal.number
        # The deal is ahead of the table while the cards move.
        nets = self._deal.nets[: number - view.in_round]
        self._round.setText(words.ROUND(number=number, rounds=ROUNDS))
        self._ticks.tick(len(nets))
        self._money.setText(words.SO_FAR(amount=signed_dollars(sum(nets))))
        if len(nets) == ROUNDS:
            self._table.call_next(Words(words.SEE_RESULT), "resultButton")
        else:
            self._table.call_next(commands.DEAL, "dealButton")

    def _arrange(self) -> None:
        places = self._table.top.places
        set_type(self._tally, int(places.em))
        self._tally.setGeometry(centred(places.footer, 50 * places.em, 2.6 * places.em))


def _streak(deal: Deal) -> int:
    return wins_in_a_row(deal.played(number + 1).view.winner for number in range(deal.number))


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
