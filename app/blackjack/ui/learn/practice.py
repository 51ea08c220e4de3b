"""Basic strategy: practice of every cell of the chart."""

import time
from random import Random, random

from blackjack.coach.chart import chart
from blackjack.coach.judges import Judge
from blackjack.coach.rows import CellId, Kind, shown_rows
from blackjack.coach.solutions import Progress
from blackjack.engine.view import TableView
from blackjack.storage.entries import CellEntry
from blackjack.study.mistakes import MistakeQueue
from blackjack.study.practice import Knowledge, Practice
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.move_quiz import MoveQuiz
from blackjack.ui.screen import Kept
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import practice as words
from blackjack.ui.text.chart import KINDS, row_rule
from blackjack.ui.text.commands import Words
from blackjack.ui.text.learn import NOT_STARTED, PRACTISE
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption
from blackjack.ui.widgets.panels import Switch


class PracticeCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.BASIC_STRATEGY(), PRACTISE)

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
    # The hand that is yet to be answered.
    _hand = Kept[tuple[CellId, TableView] | None](None)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._practice: Practice | None = None
        labels: dict[Kind | None, Phrase] = {
            None: words.ALL_HANDS,
            **{it: KINDS[it] for it in Kind},
        }
        self._filters = {it: Command(self, Words(labels[it]), toggle=True) for it in labels}
        for kind, command in self._filters.items():
            command.runs(self._filter, kind)
        switch = Switch({f"{kind or 'all'}Filter": it for kind, it in self._filters.items()})
        self._rule = Caption("rowRule", 1.3, centred=True)
        self.lay_out(self.header(words.BASIC_STRATEGY(), self._tally, switch), self._rule)

    def refresh(self) -> None:
        self._clear()
        self._rule.say("")
        rules = self._controller.view.rules
        offered = {None, *(row.kind for row in shown_rows(rules))}
        for kind, command in self._filters.items():
            command.setVisible(kind in offered)
        self._practice = None
        if self._hand and self._hand[1].rules != rules:
            self._hand = None
        self._kind = self._kind if self._kind in offered else None
        self._filters[self._kind].setChecked(True)
        past, judge = self._controller.past(all_games=True), self._controller.judge

        def prepare(progress: Progress) -> Practice:
            mistaken = MistakeQueue(past, judge, rules).cells()
            return Practice(past, chart(rules, progress), mistaken, Random(random()))

        self._worker.start(prepare, self._begin)

    def _begin(self, practice: Practice) -> None:
        self._practice = practice
        self._count(practice)
        self._ask_next()

    def _filter(self, kind: Kind | None) -> None:
        self._count_mistake()
        self._kind, self._hand = kind, None
        self.go_on()

    def _ask_next(self) -> None:
        if practice := self._practice:
            if not self._hand:
                kinds = [self._kind] if self._kind else list(Kind)
                cell_id = practice.choose(kinds, time.time())
                self._hand = (cell_id, practice.deal(cell_id))
            self._rule.say("")
            self._ask(self._hand[1], Judge.CHART)

    def _credit(self, right: bool) -> None:
        if self._practice and self._hand:
            (cell_id, _), self._hand = self._hand, None
            self._controller.keep([self._practice.answer(cell_id, right, time.time())])
            self._count(self._practice)

    def _put_off(self) -> None:
        if self._practice and self._hand:
            (cell_id, _), self._hand = self._hand, None
            self._practice.put_off(cell_id)
            self._rule.say("")

    def _teach(self) -> None:
        if self._practice and self._hand:
            (hand, _), _ = self._hand
            self._rule.say(row_rule(self._practice.chart, hand), colours.GOLD)

    def _count(self, practice: Practice) -> None:
        self._tally.setText(words.so_far(len(practice.known), len(practice.chart.cells)))
