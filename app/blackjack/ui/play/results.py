"""What play leaves on the table: a remark, a milestone and a game's end."""

from collections import deque
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from blackjack.coach.solutions import Progress
from blackjack.storage.entries import Entry, Record
from blackjack.storage.faults import ReadError
from blackjack.storage.queries import Past
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.table import TableWidget
from blackjack.ui.table.top import TableTop
from blackjack.ui.text import progress as words
from blackjack.ui.text import verdicts
from blackjack.ui.text.commands import PLAY_AGAIN
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.panels import Panel, column

if TYPE_CHECKING:
    from blackjack.study.records import Watch
    from blackjack.study.statistics import Statistics

_GAME_OVER = Phrase("Game over")
_GAME_IS_OVER = Phrase("The game is over.")
_REVIEW_MISTAKES = Phrase("Review mistakes")
_MILESTONE = Phrase("Milestone: {name}. {meaning}")

NOTICE_MS = 6000
# Of the table's width.
_GAME_OVER_SHARE = 0.33


class Remarks(QObject):
    """The line under the table's message.

    Milestones are looked for in each round that ends in play, off the window's thread. They take
    turns, and each goes by itself, however soon the next round is dealt.
    """

    def __init__(self, table: TableTop, controller: Controller) -> None:
        super().__init__(table)
        self._table, self._controller, self._worker = table, controller, Worker(self)
        self._remark = ""
        self._unexamined: deque[Record] = deque()
        self._watch: Watch | None = None
        self._notices: deque[str] = deque()
        self._timer = QTimer(self, interval=NOTICE_MS, singleShot=True)
        self._timer.timeout.connect(self._next_notice)
        # After the verdict is painted: the worker would hold up the window, by Python's lock.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._examine)
        controller.hints.remarked.connect(self._take_remark)
        controller.settled.connect(self._take_round)
        controller.game_changing.connect(self._drop_milestones)

    def _take_remark(self, line: str) -> None:
        self._remark = line
        self._write()
        announce(self._table, line)

    def _celebrate(self, milestone: str) -> None:
        name, meaning = words.MILESTONES[milestone]
        notice = _MILESTONE(name=name(), meaning=meaning())
        announce(self._table, notice)
        self._notices.append(f"★ {notice}")
        if not self._timer.isActive():
            self._timer.start()
            self._write()

    def _drop_milestones(self) -> None:
        self._worker.cancel()
        self._unexamined.clear()
        self._watch = None
        self._notices.clear()
        self._timer.stop()
        self._write()

    def _next_notice(self) -> None:
        self._notices.popleft()
        if self._notices:
            self._timer.start()
        self._write()

    def _write(self) -> None:
        notice = self._notices[0] if self._notices else ""
        self._table.remark("   ".join(filter(None, (self._remark, notice))))

    def _take_round(self) -> None:
        if record := self._controller.last_round:
            self._unexamined.append(record)
            self._soon.start()

    def _examine(self) -> None:
        if self._worker.busy or not self._unexamined:
            return
        record, controller, known = self._unexamined.popleft(), self._controller, self._watch
        past, judge = controller.past(all_games=True), controller.judge
        student, name = controller.options.student, controller.review_name

        def job(progress: Progress) -> tuple["Watch", list[str], list[Entry]]:
            # Not for the first screen.
            from blackjack.study.records import Watch

            watch = known if known and known.review_name == name else Watch(past, judge, student)
            try:
                return watch, *watch.look_at(record, progress)
            except ReadError:
                # The notice bar tells of a faulty save, and the shelf will show what was reached.
                return watch, [], []

        self._worker.start(job, self._tell)

    def _tell(self, found: tuple["Watch", list[str], list[Entry]]) -> None:
        self._watch, names, entries = found
        if entries:
            self._controller.keep(entries)
        for name in names:
            self._celebrate(name)
        self._examine()


class GameOver(Panel):
    """The card that ends a game."""

    def __init__(self, table: TableWidget, controller: Controller) -> None:
        # Not for the first screen.
        from blackjack.ui.widgets.line_chart import BankChart

        title = Label(_GAME_OVER(), scale=1.8, bold=True, colour=colours.GOLD, centred=True)
        summary, chart = Label(name="gameSummary", wrap=True, centred=True), BankChart()
        layout = column(title, summary, (chart, 1), margin=12, gap=4)
        super().__init__(layout, colours.NIGHT)
        self._table, self._controller = table, controller
        self.setObjectName("gameOver")
        self.hide()
        self._summary, self._chart, self._reader = summary, chart, Worker(self)
        self._reader.failed.connect(summary.setText)
        again = Command(self, PLAY_AGAIN).runs(controller.start_new_game)
        review = Command(self, _REVIEW_MISTAKES).runs(controller.navigator.go, "progress/mistakes")
        button = Button(again, "playAgainButton", MAIN, scale=1.1)
        button.takes_focus = False
        layout.addWidget(button)
        layout.addWidget(Button(review, "reviewButton"))
        controller.game_changing.connect(self.hide)
        controller.pacer.rested.connect(self.refresh)
        table.put_on_felt(self, lambda places: places.aside)
        self.refresh()

    def refresh(self) -> None:
        over = self._controller.view.game_over
        self._table.top.leave_aside(_GAME_OVER_SHARE if over else 0)
        if over and self.isHidden():
            self._open(self._controller.past())

    def _open(self, game: Past) -> None:
        from blackjack.study.statistics import statistics

        self._summary.setText("")
        self._chart.show_banks(None)
        self.show()
        self._reader.read(lambda: statistics(game), self._sum_up)

    def _sum_up(self, game: "Statistics") -> None:
        self._chart.show_banks(game.banks)
        if game.rounds:
            self._summary.setText(verdicts.game_summary(game.rounds, game.wins, game.highest_bank))
        announce(self, together(_GAME_IS_OVER(), self._summary.text()))
