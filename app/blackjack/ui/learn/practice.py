"""Basic strategy and My mistakes: the two quizzes of moves, and their cards."""

import time
from collections.abc import Callable
from random import Random, random

from PySide6.QtCore import QObject, Signal

from blackjack.coach.chart import chart
from blackjack.coach.judges import Judge, verdict_on
from blackjack.coach.rows import Kind, shown_rows
from blackjack.coach.solutions import Progress
from blackjack.engine.view import TableView
from blackjack.study.mistakes import LEARNT, Mistakes
from blackjack.study.practice import Knowledge, Practice
from blackjack.study.quiz import CellEntry
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.move_quiz import MoveQuiz
from blackjack.ui.screen import Kept, LivePart
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.navigator import TABLE
from blackjack.ui.session.reviewer import Reviewer
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import practice as words
from blackjack.ui.text.chart import KINDS, row_rule
from blackjack.ui.text.commands import PLAY_A_ROUND
from blackjack.ui.text.learn import BASIC_STRATEGY, NOT_STARTED, PENDING, PRACTISE
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import MAIN
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption
from blackjack.ui.widgets.panels import Switch, button, column, empty_page, stacked, turn_to

_ALL_HANDS = Phrase("All", "all kinds of hand")
_MY_MISTAKES = Phrase("My mistakes")
_MISTAKES_COME_HERE = Phrase(
    "A hand that you misplay at the table comes here, until you get it right twice in a row."
)
_ONCE_MORE = Phrase("Get this one right once more.")
_PRACTISE_STRATEGY = Phrase("Practise basic strategy")


class PracticeCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, BASIC_STRATEGY(), PRACTISE)

    def refresh(self) -> None:
        past, rules = self._controller.past(), self._controller.view.rules

        def read(progress: Progress) -> Knowledge | None:
            # A beginner does not wait for a chart.
            return Knowledge(past, chart(rules, progress)) if past.entries(CellEntry) else None

        self._worker.start(read, self._show)

    def _show(self, knowledge: Knowledge | None) -> None:
        if not (knowledge and knowledge.met):
            self.show_status(NOT_STARTED())
            self.set_priority(1)
            return
        known, cells = len(knowledge.known), len(knowledge.chart.cells)
        due = len(knowledge.due(time.time()))
        self.show_status(words.due(due) if due else words.known(known, cells), known / cells)
        self.set_priority(1 if due or not known else 0)


class PracticeScreen(MoveQuiz):
    # None is all of them.
    _kind = Kept[Kind | None](None)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._practice: Practice | None = None
        labels: dict[Kind | None, Phrase] = {
            None: _ALL_HANDS,
            **{it: KINDS[it] for it in Kind},
        }
        self._filters = {it: Command(self, labels[it], toggle=True) for it in labels}
        for kind, command in self._filters.items():
            command.runs(self._filter, kind)
        switch = Switch({f"{kind or 'all'}Filter": it for kind, it in self._filters.items()})
        self._rule = Caption("rowRule", 1.3, centred=True)
        self.lay_out(self.header(BASIC_STRATEGY(), self._tally, switch), self._rule)

    def refresh(self) -> None:
        self._clear()
        self._rule.say("")
        rules = self._controller.view.rules
        offered = {None, *(row.kind for row in shown_rows(rules))}
        for kind, command in self._filters.items():
            command.setVisible(kind in offered)
        self._practice = None
        self._kind = self._kind if self._kind in offered else None
        self._filters[self._kind].setChecked(True)
        past, judge = self._controller.past(all_games=True), self._controller.judge
        student = self._controller.options.student

        def prepare(progress: Progress) -> Practice:
            mistaken = Mistakes(past, judge, rules, student).cells()
            return Practice(past, chart(rules, progress), mistaken, Random(random()))

        self._worker.start(prepare, self._begin)

    def _begin(self, practice: Practice) -> None:
        self._practice = practice
        self._ask_next()

    def _filter(self, kind: Kind | None) -> None:
        self._kind = kind
        self.go_on()

    def _ask_next(self) -> None:
        if practice := self._practice:
            practice.kind = self._kind
            self._tally.setText(words.so_far(len(practice.known), len(practice.chart.cells)))
            self._rule.say("")
            self._ask(practice.deal(self._quiz.pick(practice), self._quiz.chance()), Judge.CHART)

    def _teach(self) -> None:
        if self._practice and self._given:
            hand, _ = self._quiz.pick(self._practice)
            self._rule.say(row_rule(self._practice.chart, hand), colours.GOLD)
        else:
            self._rule.say("")


class _Finder(QObject):
    """Reads the mistakes, and reads them again as the coach reviews more rounds."""

    # The Mistakes.
    found = Signal(object)

    def __init__(
        self, page: LivePart, controller: Controller, failed: Callable[[str], None]
    ) -> None:
        super().__init__(page)
        self._controller = controller
        # Whether every round has been reviewed, so that none left means no mistakes.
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
        rules, student = self._controller.view.rules, self._controller.options.student
        self._worker.read(lambda: Mistakes(past, judge, rules, student), self.found.emit)

    def _finish(self) -> None:
        self.complete = True
        self.read()


class MistakesCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, _MY_MISTAKES(), PRACTISE)
        self._finder = _Finder(self, controller, self.show_status)
        self._finder.found.connect(self._show)

    def refresh(self) -> None:
        self._finder.start()

    def _show(self, mistakes: Mistakes) -> None:
        left = len(mistakes.left)
        self.show_status(words.to_put_right(left) if left or self._finder.complete else PENDING())


class MistakesScreen(MoveQuiz):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._mistakes: Mistakes | None = None
        self._finder = _Finder(self, controller, self.table.say)
        self._finder.found.connect(self._begin)
        play = button(self, PLAY_A_ROUND, lambda: self._navigator.go(TABLE))
        practise = button(
            self, _PRACTISE_STRATEGY, lambda: self._navigator.go("learn/practice"), look=MAIN
        )
        title, line = words.to_put_right(0), _MISTAKES_COME_HERE()
        pictures = {"mistakes": _MY_MISTAKES}
        self._none = empty_page(title, line, practise, play, pictures=pictures)
        self._stack = stacked(self.table, self._none)
        self.setLayout(column(self.header(_MY_MISTAKES(), self._tally), (self._stack, 1), gap=0))

    def refresh(self) -> None:
        self._clear()
        self._mistakes = None
        turn_to(self._stack, self.table)
        self._finder.start()

    def _begin(self, mistakes: Mistakes) -> None:
        # New findings wait until those in hand are done.
        if self._mistakes and self._mistakes.left:
            return
        self._mistakes = mistakes
        if mistakes.left:
            self._ask_next()
        elif self._finder.complete:
            self._tally.clear()
            turn_to(self._stack, self._none)

    def _ask_next(self) -> None:
        mistakes, judge = self._mistakes, self._controller.judge
        if not (mistakes and mistakes.left):
            self._clear()
            self._finder.read()
            return
        position = self._quiz.pick(mistakes)
        read = mistakes.left[position]

        def find() -> tuple[TableView, bool] | None:
            decision = read()
            if not decision:
                return None
            # Count tells the count with every hand.
            by_shoe = judge is Judge.COUNT or verdict_on(*decision, judge).count is not None
            return decision[0], by_shoe

        def ask(found: tuple[TableView, bool] | None) -> None:
            if found:
                self._ask(found[0], judge, by_shoe=found[1])
            else:
                # Its round has been lost, so it cannot be asked, now or later.
                self._controller.keep([mistakes.set_streak(position, LEARNT)])
                self._ask_next()

        again = [_ONCE_MORE()] if mistakes.streaks[position] else []
        self._tally.setText(together(words.to_put_right(len(mistakes.left)), *again))
        self._worker.read(find, ask)
