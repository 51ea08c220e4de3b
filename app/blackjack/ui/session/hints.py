"""The coach at the table: hints when asked or kept on, and remarks if wanted."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack.coach.chart import chart
from blackjack.coach.hint import Hint
from blackjack.coach.judges import Judge, verdict_on
from blackjack.coach.solutions import Progress
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, TableView
from blackjack.ui.session.options import HIDE_TOTALS, HINTS_ON, JUDGING, REMARKS, SYSTEM, Options
from blackjack.ui.session.pacer import Pacer
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import hints as words


class Hints(QObject):
    # A Hint for the view on show, or None once it is out of date.
    hinted = Signal(object)
    # Empty when the last remark is to go.
    remarked = Signal(str)

    def __init__(self, parent: QObject, pacer: Pacer, options: Options) -> None:
        super().__init__(parent)
        self.hint: Hint | None = None
        self._solved: tuple[Rules, Judge] | None = None
        self._pacer, self._options = pacer, options
        self._hints, self._remarks, self._ahead = Worker(self), Worker(self), Worker(self)
        pacer.shown.connect(self._start_afresh)
        options.changed.connect(self._on_option)

    def ask(self) -> None:
        view = self._pacer.view
        judge, student = self._options.judge(view.rules), self._options.student

        def give(hint: Hint | None) -> None:
            self._give(hint)
            # With the rest of the chart worked out meanwhile, later hints come at once.
            self.work_ahead(view.rules, judge)

        if view.moves:
            self._hints.start(partial(student.hint, view, judge), give)

    def work_ahead(self, rules: Rules, judge: Judge) -> None:
        """Work out all that a judge's moves need, in the background."""
        if judge is not Judge.EXACT and self._solved != (rules, judge):
            self._solved = (rules, judge)
            work = self._options.student.counting if judge is Judge.COUNT else chart
            self._ahead.start(partial(work, rules), lambda _: None)

    def remark_on(self, view: TableView, move: Move) -> None:
        self.drop_remark()
        if self._options[REMARKS]:
            judge, student = self._options.judge(view.rules), self._options.student
            totals = not self._options.holds(HIDE_TOTALS, view.rules)

            def remark(progress: Progress) -> str:
                counting = student.counting_by(judge, view.rules, progress)
                verdict = verdict_on(view, move, judge, counting)
                return words.remark(view, move, verdict, totals=totals)

            self._remarks.start(remark, self.remarked.emit)

    def drop_remark(self) -> None:
        self._remarks.cancel()
        self.remarked.emit("")

    def _start_afresh(self) -> None:
        self._hints.cancel()
        if self.hint:
            self._give(None)
        if self._options[HINTS_ON]:
            self.ask()
        elif (view := self._pacer.view).moves and self._options.judge(view.rules) is Judge.COUNT:
            # Its first hint needs every index, to know which are the student's.
            self.work_ahead(view.rules, Judge.COUNT)

    def _on_option(self, option: object) -> None:
        if option is SYSTEM:
            self._solved = None
        if option is HINTS_ON and not (self.hint and self._options[HINTS_ON]):
            self._start_afresh()
        elif option in JUDGING and self.hint:
            self.ask()

    def _give(self, hint: Hint | None) -> None:
        self.hint = hint
        self.hinted.emit(hint)
