"""The rehearsal's front: its card on the hub, a short lesson, and the ways on."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from blackjack.coach.indices import has_count
from blackjack.study.counting_scores import Grade, Skill, Source, scores
from blackjack.study.plan import STEPS
from blackjack.ui.learn.activity import ActivityCard, OptionBox
from blackjack.ui.learn.rehearsal.drill import new_run
from blackjack.ui.learn.rehearsal.table import SWEEP_AFTER, open_shoe
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.text import plan as plan_words
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.bet_hints import plans_bet
from blackjack.ui.text.house_rules import summary
from blackjack.ui.text.learn import NOT_STARTED
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.progress import FIGURE
from blackjack.ui.text.translation import together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, OUTLINED, PLAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label, heading, note
from blackjack.ui.widgets.panels import Panel, column, row, scrolling


class RehearsalCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE(), words.OPEN)

    def refresh(self) -> None:
        past = self._controller.past()
        self._worker.read(partial(scores, past, activity=Source.REHEARSAL.value), self._show)

    def _show(self, found: dict[Skill, list[Grade]]) -> None:
        latest = {skill: some[-1] for skill, some in found.items() if some}
        self.show_status(words.card_status(latest) if latest else NOT_STARTED())


class RehearsalLesson(Screen):
    is_offered = staticmethod(has_count)
    shows_the_saves = False

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        plan, drill, shoe = (Command(self, it) for it in (words.TO_PLAN, words.DRILL, words.SHOE))
        plan.runs(self._navigator.go, "learn/plan")
        drill.runs(self._start_drill)
        shoe.runs(open_shoe, controller)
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
        pace = OptionBox(controller.options, SWEEP_AFTER, "sweepPace")
        start_shoe = row((pace, 1), (Button(shoe, "shoeButton", MAIN, lines=3), 1))
        ways = row(
            (Panel(column(note(words.ABOUT_DRILL()), start_drill, margin=10)), 2),
            (Panel(column(note(words.ABOUT_SHOE()), start_shoe, margin=10)), 3),
            gap=10,
        )
        body = scrolling(column((lesson, 1), ramp, ways, margin=12, gap=10))
        self.setLayout(column(self.header(words.TITLE()), (body, 1), gap=0))

    def refresh(self) -> None:
        casino = self._controller.view.rules
        plan = saved_plan(self._controller.options, casino)
        rules = summary(plan.rules, plan.differences(casino))
        self._rules.setText(f"{rules}\n{plan_words.differences(plan, casino)}".strip())
        for step, bet in plan.ramp.items():
            self._bets[step].setText(dollars(bet) if bet else plan_words.SITS_OUT())
            spoken = FIGURE(caption=plan_words.step(step), figure=plans_bet(bet))
            self._bets[step].setAccessibleName(spoken)
        announce(self, together(*(line() for line in words.LESSON)))

    def _start_drill(self) -> None:
        plan = saved_plan(self._controller.options, self._controller.view.rules)
        self._navigator.go("learn/rehearsal/drill", new_run(plan))
