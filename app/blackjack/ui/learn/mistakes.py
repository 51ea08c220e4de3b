"""My mistakes: the hands that were played wrongly, asked again."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from blackjack.coach.judges import verdict_on
from blackjack.engine.view import TableView
from blackjack.study.mistakes import MistakeQueue
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.move_quiz import MoveQuiz
from blackjack.ui.screen import LivePart
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.navigator import TABLE
from blackjack.ui.session.reviewer import Reviewer
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import practice as words
from blackjack.ui.text.learn import PENDING, PRACTISE
from blackjack.ui.text.translation import together
from blackjack.ui.widgets.buttons import MAIN
from blackjack.ui.widgets.panels import button, column, empty_page, stacked, turn_to


class _Finder(QObject):
    """Reads the mistakes, and reads them again as the coach reviews more rounds."""

    # A MistakeQueue.
    found = Signal(object)

    def __init__(
        self, page: LivePart, controller: Controller, failed: Callable[[str], None]
    ) -> None:
        super().__init__(page)
        self._controller = controller
        # Whether every round has been reviewed, so that an empty queue means no mistakes.
        self.complete = False
        self._worker, self._reviewer = Worker(self), Reviewer(self, controller)
        self._worker.failed.connect(failed)
        self._reviewer.found.connect(self.read)
        self._reviewer.finished.connect(self._finish)

    def start(self) -> None:
        self.complete = False
        self.read()
        self._reviewer.start()

    def read(self) -> None:
        past, judge = self._controller.past(all_games=True), self._controller.judge
        rules = self._controller.view.rules
        self._worker.read(lambda: MistakeQueue(past, judge, rules), self.found.emit)

    def _finish(self) -> None:
        self.complete = True
        self.read()


class MistakesCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.MY_MISTAKES(), PRACTISE)
        self._finder = _Finder(self, controller, self.show_status)
        self._finder.found.connect(self._show)

    def refresh(self) -> None:
        self._finder.start()

    def _show(self, queue: MistakeQueue) -> None:
        left = len(queue.questions)
        self.show_status(words.to_put_right(left) if left or self._finder.complete else PENDING())


class MistakesScreen(MoveQuiz):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._queue: MistakeQueue | None = None
        self._finder = _Finder(self, controller, self.table.say)
        self._finder.found.connect(self._begin)
        play = button(self, words.PLAY, lambda: self._navigator.go(TABLE))
        practise = button(
            self, words.PRACTISE_STRATEGY, lambda: self._navigator.go("learn/practice"), look=MAIN
        )
        title, line = words.to_put_right(0), words.MISTAKES_COME_HERE()
        pictures = {"mistakes": words.MY_MISTAKES}
        self._none = empty_page(title, line, practise, play, pictures=pictures)
        self._stack = stacked(self.table, self._none)
        self.setLayout(
            column(self.header(words.MY_MISTAKES(), self._tally), (self._stack, 1), gap=0)
        )

    def refresh(self) -> None:
        self._clear()
        self._queue = None
        turn_to(self._stack, self.table)
        self._finder.start()

    def _begin(self, queue: MistakeQueue) -> None:
        # New findings wait until the questions in hand are done.
        if self._queue and self._queue.questions:
            return
        self._queue = queue
        if queue.questions:
            self._ask_next()
        elif self._finder.complete:
            self._tally.clear()
            turn_to(self._stack, self._none)

    def _ask_next(self) -> None:
        queue, judge = self._queue, self._controller.judge
        if not (queue and queue.questions):
            self._clear()
            self._finder.read()
            return
        question = queue.questions[0]

        def find() -> tuple[TableView, bool] | None:
            decision = question.decision()
            return decision and (decision[0], verdict_on(*decision, judge).count is not None)

        def ask(found: tuple[TableView, bool] | None) -> None:
            if found:
                self._ask(found[0], judge, by_shoe=found[1])
            else:
                # Its round has been lost, so it cannot be asked, now or later.
                self._controller.keep([queue.give_up()])
                self._ask_next()

        again = [words.ONCE_MORE()] if question.streak else []
        self._tally.setText(together(words.to_put_right(len(queue.questions)), *again))
        self._worker.read(find, ask)

    def _credit(self, right: bool) -> None:
        if self._queue:
            self._controller.keep([self._queue.answer(right)])

    def _put_off(self) -> None:
        if self._queue:
            self._queue.put_off()
