"""The table of a rehearsal: a bet, the round, a last look at its cards, and then the count."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from blackjack.coach.chart import chart
from blackjack.coach.counting import count_seen
from blackjack.engine.round import Steps
from blackjack.engine.view import TableView
from blackjack.study.counting import Skill, Source, deck_step, entry_of
from blackjack.study.plan import SIT_OUT
from blackjack.study.rehearsal import EACH_SIDE, Marks, Rehearsal, Stage
from blackjack.ui.learn.plan_parts import offer_bet
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import Option
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.table.layout import NextBets
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode
from blackjack.ui.text import commands, counting
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.number_box import CountBox, NumberBox
from blackjack.ui.widgets.panels import RailPanel, row

_PACE = Phrase("How long the cards stay after a round")
_SITTING_OUT = Phrase("You sit this round out. What your hand wins or loses does not count.")
_NEW_SHOE = Phrase("A new shoe: the running count is 0.")
_WHAT_BET = Phrase("What do you bet?")
_LAST_LOOK = Phrase("Count the cards before they go.")
_SWEEP = Words(Phrase("Sweep", "clear the cards from the table"), Phrase("Clear the cards away."))
_COUNT_FIRST = Phrase("Give the count first.")
_SHOE_IS_OVER = Phrase("The shoe is over.")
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


def open_shoe(controller: Controller) -> None:
    """One that was left unfinished goes on, unless the plan has changed."""
    plan = saved_plan(controller.options, controller.view.rules)
    left: Any = controller.navigator.subjects.get(_ADDRESS)
    goes_on = left and left.plan == plan and not left.marks
    controller.navigator.go(_ADDRESS, left if goes_on else Rehearsal(plan))


class RehearsalTable(TableHost):
    def __init__(self, controller: Controller, rehearsal: Rehearsal) -> None:
        super().__init__(controller, TableMode(tests_the_count=True), series=rehearsal)
        self._rehearsal, table = rehearsal, self.table
        # False until the chart is worked out, by which the computer players move.
        self._seated = False
        # Whether the student has asked for the score before it was ready.
        self._awaits_score = False
        self.lay_out(self.header(words.TITLE()))
        self._sweeper = QTimer(self, singleShot=True)
        self._count = CountBox()
        self._bet = NumberBox("rehearsalBetBox", words.YOUR_BET(), 6, range(1))
        self._bet.at_table = True
        less, more = Command(self, commands.LESS), Command(self, commands.MORE)
        down = Button(less, "betLessButton", text="−", lines=2.4)
        up = Button(more, "betMoreButton", text="+", lines=2.4)
        down.forgives_slips = up.forgives_slips = False
        asked = {
            Stage.BET: row(Label(words.YOUR_BET()), down, self._bet, up, gap=4),
            Stage.COUNT: row(self._count),
        }
        self._panels = {stage: RailPanel(layout) for stage, layout in asked.items()}
        for stage, panel in self._panels.items():
            asked[stage].setContentsMargins(16, 3, 16, 3)
            table.put_on_rail(panel)
            panel.hide()

        less.runs(self._bet.stepDown)
        more.runs(self._bet.stepUp)
        self._bet.typed.connect(self._type_bet)
        self._count.answered.connect(self._give_count)
        self._count.refused.connect(table.say)
        self._sweeper.timeout.connect(self.go_on)
        table.pacer.rested.connect(self._show_stage)

    def refresh(self) -> None:
        if self._rehearsal.plan != saved_plan(
            self._controller.options, self._controller.view.rules
        ):
            # Not while the stack is turning to this screen.
            QTimer.singleShot(0, self, self._navigator.close)
            return
        self._seated = False
        self.table.update_commands()
        self._worker.start(partial(chart, self._rehearsal.view.rules), self._sit_down)

    def go_on(self) -> None:
        rehearsal = self._rehearsal
        if rehearsal.stage is Stage.BET:
            self.play_out(rehearsal.place_bet(self._bet.number or SIT_OUT))
        elif rehearsal.stage is Stage.LOOK:
            self.play_out(rehearsal.sweep())
        elif rehearsal.marks:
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
            return together(self._last_mark(), _SHOE_IS_OVER())
        how = words.HOW_TO_SIT_OUT() * (SIT_OUT in rehearsal.plan.bets)
        return together(self._last_mark(), _WHAT_BET(), how)

    def next_refusal(self, view: TableView) -> str | None:
        stage = self._rehearsal.stage
        if stage is Stage.COUNT:
            return _COUNT_FIRST()
        if not self._seated or view is not self._rehearsal.view:
            return commands.JUST_A_MOMENT()
        return self._bet.refusal if stage is Stage.BET else super().next_refusal(view)

    def _last_mark(self) -> str:
        """The true running count is always told, so that one slip does not spoil a whole shoe."""
        rounds = self._rehearsal.rounds
        if not rounds:
            return together(counting.decks_in_game(self._rehearsal.view.rules.decks), _NEW_SHOE())
        given, count = rounds[-1].count, count_seen(self._rehearsal.view.seen)
        return (
            "" if given is None else counting.marked(given == count, counting.the_count_is(count))
        )

    def _type_bet(self) -> None:
        if refusal := self._bet.refusal:
            self.table.say(refusal, colours.LOSS)
        else:
            self.table.show_message()
            self._offer_seats()
        self.table.update_commands()

    def _give_count(self, count: int) -> None:
        self._rehearsal.give_count(count)
        self.table.guard_next()
        self.table.say(self.message(self._rehearsal.view, totals=False))
        self._show_stage()

    def _sit_down(self, _: object) -> None:
        """Show it as it was left."""
        self._seated = True
        offer_bet(self._bet, self._rehearsal.plan, self._rehearsal.bet)
        self.table.open_game(self._rehearsal.view)
        self._show_stage()

    def _keep(self, marks: Marks) -> None:
        self._rehearsal.marks = marks
        self._controller.keep([entry_of(Source.REHEARSAL, it, marks.score(it)) for it in Skill])
        if self._awaits_score:
            self.go_on()

    def _show_stage(self) -> None:
        """Once the cards are at rest."""
        stage, view = self._rehearsal.stage, self._rehearsal.view
        self.table.call_next(*_NEXT.get(stage, (commands.DEAL, "dealButton")))
        self.table.update_commands()
        self._offer_seats()
        if not self.isVisible():
            return
        self._ask(stage)
        if stage is Stage.LOOK and (seconds := self._controller.options[SWEEP_AFTER]):
            self._sweeper.start(1000 * seconds)
        elif stage is Stage.COUNT:
            self._count.box.show_number(count_seen(self._rehearsal.rounds[-1].before.seen))
            # Or an Enter that was meant to sweep, and came just too late, would be an answer.
            self._count.box.clear()
            self._count.box.take_keys()
        elif stage is Stage.BET:
            self._bet.take_keys()
            step = deck_step(view.rules)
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
