"""The rehearsal's card on the hub, and its screen with the lesson, drill, table or score."""

from dataclasses import dataclass
from functools import cached_property, partial

from blackjack.coach.chart import chart
from blackjack.study.counting_scores import Grade, Skill, Source, entry_of, scores
from blackjack.study.plan import Plan
from blackjack.study.rehearsal import Marks, Rehearsal, Slip, Stage
from blackjack.ui.common.labels import Label
from blackjack.ui.common.panels import column, stacked, turn_to
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.rehearsal.drill import BetDrill, DrillRun, new_run
from blackjack.ui.learn.rehearsal.lesson import Briefing
from blackjack.ui.learn.rehearsal.result import Result, SlipReplay
from blackjack.ui.learn.rehearsal.table import RehearsalTable
from blackjack.ui.page import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.learn import NOT_STARTED, PENDING


@dataclass
class _Bookmark:
    drill: DrillRun | None = None
    # It waits while the student looks at the lesson.
    rehearsal: Rehearsal | None = None
    seated: bool = False
    # Those of `rehearsal`, once they have been worked out and kept.
    marks: Marks | None = None
    replayed: Slip | None = None


class RehearsalCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE(), words.OPEN)

    def refresh(self) -> None:
        past = self._controller.past()
        self._worker.read(partial(scores, past, activity=Source.REHEARSAL.value), self._show)

    def _show(self, found: dict[Skill, list[Grade]]) -> None:
        latest = {skill: some[-1] for skill, some in found.items() if some}
        self.show_status(words.card_status(latest) if latest else NOT_STARTED())


class RehearsalScreen(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE())
        self._at = self._bookmarks.of(_Bookmark)
        self._lesson, self._drill = Briefing(controller.options), BetDrill()
        self._waiting = Label(PENDING(), centred=True)
        self._result: Result | None = None
        self._stack = stacked(self._waiting, self._lesson, self._drill)
        self.setLayout(column(self.header(), (self._stack, 1), gap=0))
        self._lesson.wants_plan.connect(partial(self.leads_to.emit, "learn", "plan"))
        self._lesson.wants_drill.connect(self._start_drill)
        self._lesson.wants_shoe.connect(self._start_shoe)
        self._drill.finished.connect(self.go_back)

    @cached_property
    def _table(self) -> RehearsalTable:
        table = RehearsalTable(self._controller)
        table.ended.connect(self._mark)
        table.finished.connect(self.refresh)
        return table

    @cached_property
    def _replay(self) -> SlipReplay:
        return SlipReplay(self._controller)

    @property
    def _plan(self) -> Plan:
        return saved_plan(self._controller.options, self._controller.view.rules)

    def refresh(self) -> None:
        at, rules = self._at, self._plan.rules
        # Casino's rules may have changed meanwhile, and the plan's with them.
        if at.drill and at.drill.plan.rules != rules:
            at.drill = None
        if at.rehearsal and at.rehearsal.plan.rules != rules:
            at.seated, at.replayed = False, None
        if at.drill:
            turn_to(self._stack, self._drill)
            self._drill.show_run(at.drill)
        elif not (at.seated and at.rehearsal):
            turn_to(self._stack, self._lesson)
            self._lesson.show_plan(self._plan, self._controller.view.rules)
        elif at.replayed:
            turn_to(self._stack, self._replay)
            self._replay.show_slip(at.replayed)
        elif at.marks:
            self._show_result(at.marks)
        elif at.rehearsal.stage is Stage.OVER:
            turn_to(self._stack, self._waiting)
            self._mark()
        else:
            turn_to(self._stack, self._waiting)
            # The computer players move by the chart, and must not keep the window waiting for it.
            self._worker.start(partial(chart, at.rehearsal.view.rules), self._sit_down)

    def follow_past(self) -> None:
        """Nothing on show comes from the saved games."""

    def go_back(self) -> None:
        at = self._at
        if not (at.drill or at.seated):
            super().go_back()
            return
        at.drill, at.seated, at.replayed = None, bool(at.replayed), None
        self.refresh()

    def _start_drill(self) -> None:
        self._at.drill = new_run(self._plan)
        self.refresh()

    def _start_shoe(self) -> None:
        """One that was left unfinished goes on, unless the plan has changed."""
        at, plan = self._at, self._plan
        if at.marks or not (at.rehearsal and at.rehearsal.plan == plan):
            at.rehearsal, at.marks = Rehearsal(plan), None
        at.seated = True
        self.refresh()

    def _sit_down(self, _: object) -> None:
        if self._at.seated and self._at.rehearsal:
            turn_to(self._stack, self._table)
            self._table.sit_down(self._at.rehearsal)

    def _mark(self) -> None:
        if (rehearsal := self._at.rehearsal) and not self._at.marks:
            self._worker.start(rehearsal.mark, partial(self._keep, rehearsal))

    def _keep(self, rehearsal: Rehearsal, marks: Marks) -> None:
        self._controller.keep([entry_of(Source.REHEARSAL, it, marks.score(it)) for it in Skill])
        if rehearsal is self._at.rehearsal:
            self._at.marks = marks
        if self._stack.currentWidget() is self._waiting:
            self.refresh()

    def _show_result(self, marks: Marks) -> None:
        if not (self._result and self._result.marks is marks):
            if self._result:
                self._result.deleteLater()
            self._result = Result(marks)
            self._result.again.connect(self._start_shoe)
            self._result.replay.connect(self._show_slip)
        turn_to(self._stack, self._result)
        self._result.speak()

    def _show_slip(self, slip: Slip) -> None:
        self._at.replayed = slip
        self.refresh()
