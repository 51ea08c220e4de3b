"""The table of a rehearsal: a bet, the round, a last look at its cards, and then the count."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from blackjack.coach.counting import count_seen
from blackjack.engine.moves import Move
from blackjack.engine.view import TableView
from blackjack.study.counting import deck_step
from blackjack.study.plan import SIT_OUT, Plan
from blackjack.study.rehearsal import EACH_SIDE, Rehearsal, Stage
from blackjack.ui.common import colours
from blackjack.ui.common.announcer import announce
from blackjack.ui.common.buttons import Button, release_focus
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import Label
from blackjack.ui.common.number_box import CountBox, NumberBox
from blackjack.ui.common.panels import RailPanel, column, row
from blackjack.ui.common.theme import set_type
from blackjack.ui.learn.plan.ramp import offer_bet
from blackjack.ui.learn.rehearsal.lesson import SWEEP_AFTER
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.geometry import centred
from blackjack.ui.table.layout import NextBets
from blackjack.ui.table.table import TableGame, TableWidget
from blackjack.ui.text import commands, counting
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.translation import together

_NEXT = {Stage.LOOK: (words.SWEEP, "sweepButton"), Stage.OVER: (words.SEE_SCORE, "scoreButton")}


class RehearsalTable(QWidget, TableGame):
    # The last answer has been given.
    ended = Signal()
    # The student wants the score.
    finished = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._options, self._rehearsal = controller.options, Rehearsal(Plan())
        self._table = table = TableWidget(controller, self, footer=4.2)
        table.top.tests_the_count = True
        self.setLayout(column(table))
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
            panel.setParent(table.top)
            panel.hide()

        less.runs(self._bet.stepDown)
        more.runs(self._bet.stepUp)
        self._bet.typed.connect(self._type_bet)
        self._count.answered.connect(self._give_count)
        self._count.refused.connect(table.say)
        self._sweeper.timeout.connect(self.go_on)
        table.top.rearranged.connect(self._arrange)
        table.pacer.rested.connect(self._follow_stage)

    def sit_down(self, rehearsal: Rehearsal) -> None:
        """Show it as it was left."""
        self._rehearsal, rounds, rules = rehearsal, rehearsal.rounds, rehearsal.view.rules
        offer_bet(self._bet, rehearsal.plan, rounds[-1].bet if rounds else rules.min_bet)
        self._table.open_game(rehearsal.view)
        self._follow_stage()

    def play(self, move: Move) -> None:
        self._show(self._rehearsal.play(move))

    def go_on(self) -> None:
        rehearsal = self._rehearsal
        if rehearsal.stage is Stage.BET:
            self._show(rehearsal.deal(self._bet.number or SIT_OUT))
        elif rehearsal.stage is Stage.LOOK:
            self._show(rehearsal.sweep())
        else:
            self.finished.emit()

    def message(self, view: TableView, *, totals: bool) -> str:
        rehearsal = self._rehearsal
        if view.cards_on_table or view.in_round:
            if rehearsal.rounds and rehearsal.rounds[-1].bet == SIT_OUT:
                return words.SITTING_OUT()
            return super().message(view, totals=totals) if view.in_round else words.LAST_LOOK()
        if rehearsal.stage is Stage.COUNT:
            return counting.WHAT_IS_THE_COUNT()
        if rehearsal.stage is Stage.OVER:
            return together(self._last_mark(), words.SHOE_IS_OVER())
        how = words.HOW_TO_SIT_OUT() * (SIT_OUT in rehearsal.plan.bets)
        return together(self._last_mark(), words.WHAT_BET(), how)

    def next_refusal(self, view: TableView) -> str | None:
        stage = self._rehearsal.stage
        if stage is Stage.COUNT:
            return words.COUNT_FIRST()
        if view is not self._rehearsal.view:
            return commands.JUST_A_MOMENT()
        return self._bet.refusal if stage is Stage.BET else super().next_refusal(view)

    def _last_mark(self) -> str:
        """The true running count is always told, so that one slip does not spoil a whole shoe."""
        rounds = self._rehearsal.rounds
        if not rounds:
            return together(
                counting.decks_in_game(self._rehearsal.view.rules.decks), words.NEW_SHOE()
            )
        given, count = rounds[-1].count, count_seen(self._rehearsal.view.seen)
        return (
            "" if given is None else counting.marked(given == count, counting.the_count_is(count))
        )

    def _type_bet(self) -> None:
        if refusal := self._bet.refusal:
            self._table.say(refusal, colours.LOSS)
        else:
            self._table.show_message()
            self._offer_seats()
        self._table.follow_game()

    def _give_count(self, count: int) -> None:
        self._rehearsal.give_count(count)
        self._table.guard_next()
        self._table.say(self.message(self._rehearsal.view, totals=False))
        self._follow_stage()

    def _show(self, steps: list[TableView]) -> None:
        self._sweeper.stop()
        self._ask(None)
        self._table.pacer.play(steps)
        self._table.follow_game()

    def _follow_stage(self) -> None:
        """Once the cards are at rest."""
        stage, view = self._rehearsal.stage, self._rehearsal.view
        self._table.call_next(*_NEXT.get(stage, (commands.DEAL, "dealButton")))
        self._table.follow_game()
        self._offer_seats()
        if not self.isVisible():
            return
        self._ask(stage)
        if stage is Stage.LOOK and (seconds := self._options[SWEEP_AFTER]):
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
        elif stage is Stage.OVER:
            self.ended.emit()

    def _offer_seats(self) -> None:
        bets, faded = (self._bet.number or 0,), self._rehearsal.stage is not Stage.BET
        self._table.top.offer(NextBets(bets, EACH_SIDE, EACH_SIDE, faded=faded))

    def _ask(self, asked: Stage | None) -> None:
        for stage, panel in self._panels.items():
            if stage is not asked:
                release_focus(panel)
            panel.setVisible(stage is asked)
        self._arrange()

    def _arrange(self) -> None:
        places = self._table.top.places
        for panel in self._panels.values():
            set_type(panel, int(places.em))
            size = panel.sizeHint()
            panel.setGeometry(centred(places.footer, size.width(), size.height()))
            panel.raise_()

    def hideEvent(self, event: QHideEvent) -> None:
        # Also when minimised: cards that nobody can see must not be swept.
        self._sweeper.stop()
