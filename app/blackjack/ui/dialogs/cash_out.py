"""The question that ends a game which is ahead: its curve, and its place among the others."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from blackjack.study.statistics import Statistics, statistics
from blackjack.ui.dialogs.standard import Dialog
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import commands as words
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.labels import Label, note
from blackjack.ui.widgets.line_chart import BankChart
from blackjack.ui.widgets.panels import column

_CASH_OUT = Phrase("Cash out")
_QUESTION = Phrase("Cash out with {bank}?")
_AHEAD = Phrase("You are {gain} ahead.")
_BEST = Phrase("It is your best game at this table so far.")
_RANK = Phrase(
    "It ranks number {place} of your {games} games at this table. The best ended on {best}."
)


class CashOutDialog(Dialog):
    def __init__(self, parent: QWidget, controller: Controller, agreed: Callable[[], None]) -> None:
        super().__init__(parent, _CASH_OUT())
        view = controller.view
        title = Label(
            _QUESTION(bank=dollars(view.bank)), scale=1.7, bold=True, colour=colours.GOLD, wrap=True
        )
        rank, chart = Label(name="cashOutRank", bold=True, wrap=True), BankChart()
        # Orca reads a dialog's loose labels as it opens, and this one is announced when it comes.
        rank.setBuddy(chart)
        ahead = _AHEAD(gain=dollars(view.bank - view.rules.bank))
        about = note(together(ahead, words.ROUND_IS_LOST() * view.in_round, words.new_bank(view)))
        self.setLayout(column(title, rank, (chart, 1), about, self.buttons, margin=16))
        self.add_accept_button(_CASH_OUT())
        keep = self.buttons.addButton(words.KEEP_PLAYING(), QDialogButtonBox.ButtonRole.RejectRole)
        # A stray Enter must not end a game.
        keep.setDefault(True)
        keep.setFocus()
        self.accepted.connect(agreed)
        self.resize(self.size_for(QSize(36, 27)))

        game, every_game = controller.past(), controller.past(all_games=True)

        def show(found: tuple[Statistics, dict[int, int]]) -> None:
            others = [bank for other, bank in found[1].items() if other != game.game]
            chart.show_banks(found[0].banks)
            rank.setText(_rank(view.bank, others))
            announce(self, rank.text())

        worker = Worker(self)
        worker.failed.connect(rank.setText)
        worker.read(lambda: (statistics(game), every_game.last_banks()), show)


def _rank(bank: int, others: list[int]) -> str:
    """`others` are the banks with which the table's other games ended."""
    if bank >= max(others, default=0):
        return _BEST()
    place = 1 + sum(other > bank for other in others)
    return _RANK(place=place, games=len(others) + 1, best=dollars(max(others)))
