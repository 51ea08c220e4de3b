"""The question that ends a game which is ahead: its curve, and its place among the others."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from blackjack.study.statistics import Statistics, statistics
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import dialogs as words
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.labels import Label, note
from blackjack.ui.widgets.line_chart import BankChart
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import column

_CASH_OUT = Phrase("Cash out")


class CashOutDialog(QDialog):
    def __init__(self, parent: QWidget, controller: Controller, agreed: Callable[[], None]) -> None:
        super().__init__(parent)
        view = controller.view
        self.setWindowTitle(_CASH_OUT())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        title = Label(
            words.cash_out_title(view), scale=1.7, bold=True, colour=colours.GOLD, wrap=True
        )
        rank, chart = Label(name="cashOutRank", bold=True, wrap=True), BankChart()
        # Orca reads a dialog's loose labels as it opens, and this one is announced when it comes.
        rank.setBuddy(chart)
        buttons = QDialogButtonBox(self)
        buttons.addButton(_CASH_OUT(), QDialogButtonBox.ButtonRole.AcceptRole)
        keep = buttons.addButton(words.KEEP_PLAYING(), QDialogButtonBox.ButtonRole.RejectRole)
        # A stray Enter must not end a game.
        keep.setDefault(True)
        keep.setFocus()
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(agreed)
        self.setLayout(
            column(title, rank, (chart, 1), note(words.cash_out_gain(view)), buttons, margin=16)
        )
        self.resize((QSize(36, 27) * em(parent)).boundedTo(parent.size()))

        game, every_game = controller.past(), controller.past(all_games=True)

        def show(found: tuple[Statistics, dict[int, int]]) -> None:
            others = [bank for other, bank in found[1].items() if other != game.game]
            chart.show_banks(found[0].banks)
            rank.setText(words.cash_out_rank(view.bank, others))
            announce(self, rank.text())

        worker = Worker(self)
        worker.failed.connect(rank.setText)
        self.finished.connect(worker.cancel)
        worker.read(lambda: (statistics(game), every_game.last_banks()), show)
