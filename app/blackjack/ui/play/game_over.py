"""The card that ends a game."""

from blackjack.storage.queries import Past
from blackjack.study.statistics import Statistics, statistics
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.top import TableTop
from blackjack.ui.text import verdicts as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.line_chart import BankChart
from blackjack.ui.widgets.panels import Panel, column
from blackjack.ui.widgets.theme import set_type

# Its share of the table.
_WIDTH = 0.33


class GameOver(Panel):
    def __init__(self, table: TableTop, controller: Controller) -> None:
        title = Label(words.GAME_OVER(), scale=1.8, bold=True, colour=colours.GOLD, centred=True)
        summary, chart = Label(name="gameSummary", wrap=True, centred=True), BankChart()
        layout = column(title, summary, (chart, 1), margin=12, gap=4)
        super().__init__(layout, colours.NIGHT)
        self.setParent(table)
        self._table, self._controller = table, controller
        self.setObjectName("gameOver")
        self._summary, self._chart, self._reader = summary, chart, Worker(self)
        self._reader.failed.connect(summary.setText)
        again, review = (
            Command(self, Words(it)) for it in (words.PLAY_AGAIN, words.REVIEW_MISTAKES)
        )
        again.runs(controller.start_new_game)
        review.runs(controller.navigator.go, "progress/mistakes")
        button = Button(again, "playAgainButton", MAIN, scale=1.1)
        button.takes_focus = False
        layout.addWidget(button)
        layout.addWidget(Button(review, "reviewButton"))
        controller.game_changing.connect(self.hide)
        controller.pacer.rested.connect(self._follow)
        table.rearranged.connect(self._place)
        self._follow()

    def _follow(self) -> None:
        over = self._controller.view.game_over
        self._table.leave_aside(_WIDTH if over else 0)
        if over and self.isHidden():
            self._open(self._controller.past())

    def _place(self) -> None:
        set_type(self, int(self._table.places.em))
        self.setGeometry(self._table.places.aside.toRect())

    def _open(self, game: Past) -> None:
        self._summary.setText("")
        self._chart.show_banks(None)
        self.show()
        self._reader.read(lambda: statistics(game), self._sum_up)

    def _sum_up(self, game: Statistics) -> None:
        self._chart.show_banks(game.banks)
        if game.rounds:
            self._summary.setText(words.game_summary(game.rounds, game.wins, game.highest_bank))
        announce(self, together(words.GAME_IS_OVER(), self._summary.text()))
