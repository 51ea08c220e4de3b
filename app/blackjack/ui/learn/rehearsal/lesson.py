"""The rehearsal's front: a short lesson, the plan's bets, and the ways on."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from blackjack.engine.rules import Rules
from blackjack.study.plan import STEPS, Plan
from blackjack.ui.common import colours
from blackjack.ui.common.announcer import announce
from blackjack.ui.common.buttons import MAIN, OUTLINED, PLAIN, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import Label, heading, note
from blackjack.ui.common.panels import Panel, column, row, scrolling
from blackjack.ui.session.options import Option, Options
from blackjack.ui.text import plan as plan_words
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.bet_hints import plans_bet
from blackjack.ui.text.commands import Words
from blackjack.ui.text.house_rules import summary
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.progress import FIGURE
from blackjack.ui.text.translation import together

_SECONDS = (0, 12, 6, 3, 1)
# How many seconds a round's cards stay. At 0 they stay until the student sweeps them.
SWEEP_AFTER = Option(
    "sweep_after", 6, Words(words.PACE), choices={it: partial(words.pace, it) for it in _SECONDS}
)


class Briefing(QWidget):
    wants_plan = Signal()
    wants_drill = Signal()
    wants_shoe = Signal()

    def __init__(self, options: Options) -> None:
        super().__init__()
        plan, drill, shoe = (Command(self, it) for it in (words.TO_PLAN, words.DRILL, words.SHOE))
        plan.runs(self.wants_plan.emit)
        drill.runs(self.wants_drill.emit)
        shoe.runs(self.wants_shoe.emit)
        grid = QGridLayout()
        self._bets = {
            it: Label(scale=1.05, bold=True, colour=colours.GOLD, centred=True) for it in STEPS
        }
        for line, title in enumerate(("count", "bet")):
            grid.addWidget(Label(plan_words.ROWS[title](), colour=colours.QUIET), line, 0)
        for place, (step, bet) in enumerate(self._bets.items(), start=1):
            grid.addWidget(Label(plan_words.step(step), bold=True, centred=True), 0, place)
            grid.addWidget(bet, 1, place)
            grid.setColumnStretch(place, 1)
        self._rules = Label(name="rehearsalRules", scale=0.9, colour=colours.QUIET, wrap=True)
        bets = row((grid, 1), Button(plan, "toPlanButton", OUTLINED))
        ramp = Panel(column(bets, self._rules, margin=10, gap=4))
        lines = [Label(line(), scale=1.2, wrap=True) for line in words.LESSON]
        lesson = Panel(
            column(None, heading(words.LESSON_TITLE(), 1.5), *lines, None, margin=18, gap=12)
        )

        start_drill = Button(drill, "betDrillButton", PLAIN, lines=3)
        pace = QComboBox()
        pace.setObjectName("sweepPace")
        pace.setAccessibleName(words.PACE())
        pace.addItems([label() for label in SWEEP_AFTER.choices.values()])
        pace.setCurrentIndex(_SECONDS.index(options[SWEEP_AFTER]))
        pace.currentIndexChanged.connect(lambda it: options.set(SWEEP_AFTER, _SECONDS[it]))
        start_shoe = row((pace, 1), (Button(shoe, "shoeButton", MAIN, lines=3), 1))
        ways = row(
            (Panel(column(note(words.ABOUT_DRILL()), start_drill, margin=10)), 2),
            (Panel(column(note(words.ABOUT_SHOE()), start_shoe, margin=10)), 3),
            gap=10,
        )
        self.setLayout(column(scrolling(column((lesson, 1), ramp, ways, margin=12, gap=10))))

    def show_plan(self, plan: Plan, casino: Rules) -> None:
        rules = summary(plan.rules, plan.differences(casino))
        self._rules.setText(f"{rules}\n{plan_words.differences(plan, casino)}".strip())
        for step, bet in plan.ramp.items():
            self._bets[step].setText(dollars(bet) if bet else plan_words.SITS_OUT())
            spoken = FIGURE(caption=plan_words.step(step), figure=plans_bet(bet))
            self._bets[step].setAccessibleName(spoken)
        announce(self, together(*(line() for line in words.LESSON)))
