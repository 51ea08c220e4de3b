"""The table of a rehearsal or an exam: a bet, the round, a last look at its cards, the count."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from blackjack.coach.chart import chart
from blackjack.engine.round import Steps
from blackjack.engine.view import Move, TableView
from blackjack.study.counting import deck_step
from blackjack.study.exam import Exam, exam_for
from blackjack.study.plan import SIT_OUT
from blackjack.study.rehearsal import EACH_SIDE, Marks, Rehearsal, Stage, count_at, lively_shoe
from blackjack.ui.dialogs.standard import ask
from blackjack.ui.learn.plan_parts import offer_bet
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import Option
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.layout import NextBets
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode
from blackjack.ui.text import commands, counting
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import percent, signed_number
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import OUTLINED, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.number_box import CountBox, NumberBox
from blackjack.ui.widgets.panels import RailPanel, row

_PACE = Phrase("How long the cards stay after a round")
_SITTING_OUT = Phrase("You sit this round out. What your hand wins or loses does not count.")
_NEW_SHOE = Phrase("A new shoe: the running count is {count}.")
_SHOE_NUMBER = Phrase("Shoe {number} of {shoes} begins.")
_LAST_LOOK = Phrase("Count the cards before they go.")
_SWEEP = Words(Phrase("Sweep", "clear the cards from the table"), Phrase("Clear the cards away."))
_COUNT_FIRST = Phrase("Give the count first.")
_SHOE_IS_OVER = Phrase("The shoe is over.")
_EXAM_IS_OVER = Phrase("The exam is over.")
_GIVE_UP_TITLE = Phrase("Give up this exam?")
_GIVE_UP_COSTS = Phrase("You will get no verdict. To pause instead, press Back: the exam is saved.")
_SEE_SCORE = Words(Phrase("Your score"))

_NEXT = {Stage.LOOK: (_SWEEP, "sweepButton"), Stage.OVER: (_SEE_SCORE, "scoreButton")}
# How many seconds a round's cards stay. At 0 they stay until the student sweeps them.
SWEEP_AFTER = Option(
    "sweep_after",
    6,
    Words(_PACE),
    choices={it: partial(words.pace, it) for it in (0, 12, 6, 3, 1)},
)
_ADDRESS = "learn/rehearsal/shoe"
_MARGIN = (16, 3, 16, 3)


def open_shoe(controller: Controller) -> None:
    """One that was left unfinished goes on, unless the plan has changed."""
    plan = saved_plan(controller.options, controller.view.rules)
    left: Any = controller.navigator.subjects.get(_ADDRESS)
    goes_on = left and left.plan == plan and not left.marks
    controller.navigator.go(_ADDRESS, left if goes_on else Rehearsal(plan, [lively_shoe(plan)]))


def open_exam(controller: Controller, worker: Worker) -> None:
    plan = saved_plan(controller.options, controller.view.rules)
    go = partial(controller.navigator.go, "learn/rehearsal/exam")
    worker.start(partial(exam_for, controller.past(), plan), go)


class RehearsalTable(TableHost):
    def __init__(self, controller: Controller, rehearsal: Rehearsal) -> None:
        self._exam = rehearsal if isinstance(rehearsal, Exam) else None
        mode = TableMode(tests_the_count=True, marked_tray=not self._exam)
        super().__init__(controller, mode, series=rehearsal)
        self._rehearsal, table = rehearsal, self.table
        # False until the chart is worked out, by which the computer players move.
        self._seated = False
        # Whether the student has asked for the score before it was ready.
        self._awaits_score = False
        self._give_up = Command(self, commands.GIVE_UP).runs(self._ask_give_up)
        tools = [Button(self._give_up, "giveUpButton", OUTLINED, lines=2.2)] if self._exam else []
        self.lay_out(self.header(words.EXAM() if self._exam else words.TITLE(), *tools))
        self._sweeper = QTimer(self, singleShot=True)
        self._count = CountBox()
        self._bet = NumberBox("rehearsalBetBox", words.YOUR_BET(), 6, range(1))
        self._bet.at_table = True
        down, up = self._bet.steppers("bet", commands.LESS, commands.MORE)
        bet = row(Label(words.YOUR_BET()), down, self._bet, up, margin=_MARGIN, gap=4)
        count = row(self._count, margin=_MARGIN)
        self._panels = {Stage.BET: RailPanel(bet), Stage.COUNT: RailPanel(count)}
        for panel in self._panels.values():
            table.put_on_rail(panel)
            panel.hide()

        self._bet.typed.connect(self._type_bet)
        self._count.answered.connect(self._give_count)
        self._count.refused.connect(
            lambda why: table.say(together(counting.WHAT_IS_THE_COUNT(), why))
        )
        self._sweeper.timeout.connect(self.go_on)
        self._worker.progressed.connect(self._show_progress)
        table.pacer.rested.connect(self._show_stage)

    def refresh(self) -> None:
        plan = saved_plan(self._controller.options, self._controller.view.rules)
        if not self._exam and self._rehearsal.plan != plan:
            # Not while the stack is turning to this screen.
            QTimer.singleShot(0, self, self._leave)
        elif not self._seated:
            self.table.update_commands()
            self._worker.start(partial(chart, self._rehearsal.view.rules), self._sit_down)

    def stop(self) -> None:
        self._seated = self._awaits_score = False

    def save(self) -> None:
        self._controller.keep(self._rehearsal.entries())

    def go_on(self) -> None:
        rehearsal = self._rehearsal
        if rehearsal.stage is Stage.BET:
            self.play_out(rehearsal.place_bet(self._bet.number or SIT_OUT))
        elif rehearsal.stage is Stage.LOOK:
            self.play_out(rehearsal.sweep())
            # An Enter that was meant to sweep may come just too late, and must not bet.
            self.table.guard_next()
        elif rehearsal.marks:
            if self._exam:
                self.save()
            self._navigator.go("learn/rehearsal/score", rehearsal.marks)
        else:
            self._awaits_score = True

    def play_out(self, steps: Steps) -> None:
        self._sweeper.stop()
        self._ask(None)
        super().play_out(steps)
        self.table.update_commands()

    def wins_in_a_row(self) -> int:
        """Luck is nothing to cheer here."""
        return 0

    def message(self, view: TableView, *, totals: bool) -> str:
        rehearsal = self._rehearsal
        if view.cards_on_table or view.in_round:
            if rehearsal.bet == SIT_OUT:
                return _SITTING_OUT()
            return super().message(view, totals=totals) if view.in_round else _LAST_LOOK()
        if rehearsal.stage is Stage.COUNT:
            return counting.WHAT_IS_THE_COUNT()
        if rehearsal.stage is Stage.OVER:
            return _EXAM_IS_OVER() if self._exam else together(self._last_mark(), _SHOE_IS_OVER())
        how = words.HOW_TO_SIT_OUT() * rehearsal.plan.back_counts
        news = self._last_mark() if any(view.seen) else self._new_shoe()
        return together(news, words.WHAT_BET(), how)

    def move_refusal(self, move: Move) -> str | None:
        return None if self._seated else commands.JUST_A_MOMENT()

    def next_refusal(self, view: TableView) -> str | None:
        stage = self._rehearsal.stage
        if stage is Stage.COUNT:
            return _COUNT_FIRST()
        if not self._seated or view is not self._rehearsal.view:
            return commands.JUST_A_MOMENT()
        return self._bet.refusal if stage is Stage.BET else super().next_refusal(view)

    def _new_shoe(self) -> str:
        it, decks = self._rehearsal, self._rehearsal.view.rules.decks
        if self._exam:
            line = _SHOE_NUMBER(number=it.shoes_done + 1, shoes=len(it.shoes))
        else:
            line = _NEW_SHOE(count=signed_number(it.system.start(decks)))
        return together(counting.decks_in_game(decks), line)

    def _last_mark(self) -> str:
        """A rehearsal tells the right count, so that one slip does not spoil a whole shoe."""
        it = self._rehearsal
        given, count = it.rounds[-1].count, count_at(it.view, it.system)
        if self._exam or given is None:
            return ""
        return counting.marked(given == count, counting.the_count_is(count))

    def _type_bet(self) -> None:
        if refusal := self._bet.refusal:
            self.table.say(refusal, colours.LOSS)
        else:
            self._rehearsal.bet = self._bet.number or SIT_OUT
            self.table.show_message()
            self._offer_seats()
        self.table.update_commands()

    def _give_count(self, count: int) -> None:
        self._rehearsal.give_count(count)
        self.save()
        # A new shoe may have emptied the tray.
        self.table.jump_silently(self._rehearsal.view)
        self.table.guard_next()
        self.table.say(self.message(self._rehearsal.view, totals=False))
        self._show_stage()

    def _sit_down(self, _: object) -> None:
        """Show it as it was left."""
        self._seated = True
        offer_bet(self._bet, self._rehearsal.plan, self._rehearsal.bet)
        self.table.open_game(self._rehearsal.view)
        if self._exam and not self._exam.marks:
            self._worker.start(self._exam.simulate, lambda _: None)
        self._show_stage()

    def _leave(self) -> None:
        """Unless another screen has been opened meanwhile."""
        if self.isVisible():
            self._navigator.close()

    def _ask_give_up(self) -> None:
        answers = {commands.GIVE_UP(): self._leave_for_good}
        ask(self, _GIVE_UP_TITLE(), _GIVE_UP_COSTS(), answers, commands.KEEP_PLAYING())

    def _leave_for_good(self) -> None:
        assert self._exam
        self._exam.given_up = True
        self.save()
        self._leave()

    def _show_progress(self, share: float) -> None:
        if self._awaits_score:
            self.table.top.say(together(commands.JUST_A_MOMENT(), percent(share)))

    def _keep(self, marks: Marks) -> None:
        self._rehearsal.marks = marks
        # An exam waits to be resumed until its verdict has been seen.
        if not self._exam:
            self.save()
        if self._awaits_score:
            self.go_on()

    def _show_stage(self) -> None:
        """Once the cards are at rest."""
        stage, view = self._rehearsal.stage, self._rehearsal.view
        self.table.call_next(*_NEXT.get(stage, (commands.DEAL, "dealButton")))
        self.table.update_commands()
        self._offer_seats()
        self._give_up.setVisible(stage is not Stage.OVER)
        if not self.isVisible():
            return
        self._ask(stage)
        if stage is Stage.LOOK and (seconds := self._controller.options[SWEEP_AFTER]):
            self._sweeper.start(1000 * seconds)
        elif stage is Stage.COUNT:
            # − and + step from the count that was last told. An exam has told none.
            told = count_at(self._rehearsal.rounds[-1].before, self._rehearsal.system)
            self._count.box.show_number(0 if self._exam else told)
            # Or an Enter that was meant to sweep, and came just too late, would be an answer.
            self._count.box.clear()
            self._count.box.take_keys()
        elif stage is Stage.BET:
            self._bet.take_keys()
            step = deck_step(view.rules)
            if self._rehearsal.system.needs_true_count:
                announce(self, counting.tray_spoken(step * round(sum(view.seen) / 52 / step)))
        elif stage is Stage.OVER and not self._rehearsal.marks:
            self._worker.start(self._rehearsal.mark, self._keep)

    def _offer_seats(self) -> None:
        bets, faded = (self._bet.number or 0,), self._rehearsal.stage is not Stage.BET
        self.table.top.offer(NextBets(bets, EACH_SIDE, EACH_SIDE, faded=faded))

    def _ask(self, asked: Stage | None) -> None:
        for stage, panel in self._panels.items():
            if stage is not asked:
                release_focus(panel)
            panel.setVisible(stage is asked)
        self.table.arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        # Also when minimised: cards that nobody can see must not be swept.
        self._sweeper.stop()
