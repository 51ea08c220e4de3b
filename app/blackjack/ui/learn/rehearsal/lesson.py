"""The rehearsal's front: its card on the hub, a short lesson, and the drill of bets."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QGridLayout

from blackjack.coach.indices import has_count
from blackjack.engine.rules import HIGHEST_LIMIT
from blackjack.study.counting import Grade, Skill, Source, scores
from blackjack.study.exam import waiting_exams
from blackjack.study.plan import Plan
from blackjack.study.rehearsal import bet_question
from blackjack.ui.learn.activity import ActivityCard, OptionBox
from blackjack.ui.learn.drill import DrillView, Question, Questions
from blackjack.ui.learn.rehearsal.table import SWEEP_AFTER, open_exam, open_shoe
from blackjack.ui.learn.scene import Fan, Scene
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import counting
from blackjack.ui.text import plan as plan_words
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.bet_hints import plans_bet
from blackjack.ui.text.learn import NOT_STARTED
from blackjack.ui.text.numbers import dollars, percent, signed_number
from blackjack.ui.text.progress import FIGURE
from blackjack.ui.text.rules import summary
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, OUTLINED, PLAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label, heading, note
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.panels import Panel, column, row, scrolling

_LESSON_TITLE = Phrase("From the count to the bet")
_LESSON = (
    Phrase(
        "Before most rounds the house has the edge. Only when the true count is high do you have "
        "it. So a counter bets little most of the time, and more as the count rises."
    ),
    Phrase(
        "Before each deal, divide the running count by the decks left, and round down. Then make "
        "your plan's bet for that true count, whatever you have just won or lost."
    ),
    Phrase(
        "The edge is small and the swings are large. Even without a mistake, you can be behind "
        "after hundreds of hours."
    ),
)
# In place of the first two, under a system that needs no true count.
_BY_RUNNING_COUNT = (
    Phrase(
        "Before most rounds the house has the edge. Only when the running count is high do you "
        "have it. So a counter bets little most of the time, and more as the count rises."
    ),
    Phrase(
        "Start each shoe at {start}, and never divide. Before each deal, make your plan's bet for "
        "the running count, whatever you have just won or lost."
    ),
)
_ABOUT_DRILL = Phrase("Turn ten running counts into bets.")
_SHOE = Phrase("Play a shoe")
_ABOUT_SHOE = Phrase("A full table, with no totals. Your bank is not touched.")
_EXAM = Phrase("Take the exam")
_RESUME_EXAM = Phrase("Resume the exam")
_ABOUT_EXAM = Phrase("Several shoes with no help, and then a verdict.")

_BETS_ASKED = 10


class RehearsalCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE(), words.OPEN)

    def refresh(self) -> None:
        read = partial(scores, self._controller.past(), self._controller.options.system)
        sources = Source.EXAM.value, Source.REHEARSAL.value
        self._worker.read(lambda: [read(activity=it) for it in sources], self._show)

    def _show(self, found: list[dict[Skill, list[Grade]]]) -> None:
        """An exam's scores stand in until there is a rehearsal's."""
        latest = {skill: some[-1] for it in found for skill, some in it.items() if some}
        self.show_status(words.card_status(latest) if latest else NOT_STARTED())


class RehearsalLesson(Screen):
    is_offered = staticmethod(has_count)
    shows_the_saves = False

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        plan = Command(self, words.CHANGE_PLAN).runs(self._navigator.go, "learn/plan")
        drill = Command(self, words.DRILL_BETS).runs(open_bets, controller)
        shoe = Command(self, _SHOE).runs(open_shoe, controller)
        self._exam = Command(self, _EXAM).runs(open_exam, controller, self._worker)
        grid = QGridLayout()
        self._steps = [Label(bold=True, centred=True) for _ in Plan().steps]
        self._bets = [
            Label(scale=1.05, bold=True, colour=colours.GOLD, centred=True) for _ in self._steps
        ]
        self._count_name = Label(colour=colours.QUIET)
        grid.addWidget(self._count_name, 0, 0)
        grid.addWidget(Label(plan_words.ROWS["bet"](), colour=colours.QUIET), 1, 0)
        for place, (step, bet) in enumerate(zip(self._steps, self._bets, strict=True), start=1):
            grid.addWidget(step, 0, place)
            grid.addWidget(bet, 1, place)
            grid.setColumnStretch(place, 1)
        self._rules = Label(name="rehearsalRules", scale=0.9, colour=colours.QUIET, wrap=True)
        bets = row((grid, 1), Button(plan, "toPlanButton", OUTLINED))
        ramp = Panel(column(bets, self._rules, margin=10, gap=4))
        lines = self._lines = [Label(scale=1.1, wrap=True) for _ in _LESSON]
        lesson = Panel(column(None, heading(_LESSON_TITLE(), 1.5), *lines, None, margin=14, gap=8))

        start_drill = Button(drill, "betDrillButton", PLAIN, lines=3)
        pace = OptionBox(controller.options, SWEEP_AFTER, "sweepPace")
        start_shoe = Button(shoe, "shoeButton", MAIN, lines=3)
        start_exam = Button(self._exam, "examButton", PLAIN, lines=3)
        self._about_exam = note(name="aboutExam")
        self._worker.failed.connect(self._about_exam.setText)
        self._worker.progressed.connect(lambda share: self._about_exam.setText(percent(share)))
        abouts = note(_ABOUT_DRILL()), note(_ABOUT_SHOE()), self._about_exam
        starts = zip(abouts, (start_drill, start_shoe, start_exam), strict=True)
        ways = row(*((Panel(column((it, 1), go, margin=10)), 1) for it, go in starts), gap=10)
        body = scrolling(column((lesson, 1), ramp, ways, margin=12, gap=10))
        self.setLayout(column(self.header(words.TITLE(), pace), (body, 1), gap=0))

    def refresh(self) -> None:
        casino = self._controller.view.rules
        plan = saved_plan(self._controller.options, casino)
        rules = summary(plan.rules, plan.differences(casino))
        self._rules.setText(f"{rules}\n{plan_words.differences(plan, casino)}".strip())
        for place, (step, bet) in enumerate(plan.ramp.items()):
            self._steps[place].setText(plan_words.step(plan, step))
            self._bets[place].setText(dollars(bet) if bet else plan_words.SITS_OUT())
            spoken = FIGURE(caption=plan_words.step(plan, step), figure=plans_bet(bet))
            self._bets[place].setAccessibleName(spoken)
        system = plan.student.system
        lesson = _LESSON if system.needs_true_count else (*_BY_RUNNING_COUNT, _LESSON[-1])
        for label, line in zip(self._lines, lesson, strict=True):
            label.setText(line(start=signed_number(system.start(plan.rules.decks))))
        self._count_name.setText(plan_words.count_name(plan))
        self._about_exam.setText(_ABOUT_EXAM())
        self._worker.read(
            partial(waiting_exams, self._controller.past(), system),
            lambda waiting: self._exam.reword(_RESUME_EXAM if waiting else _EXAM),
        )
        announce(self, together(*(label.text() for label in self._lines)))


def open_bets(controller: Controller) -> None:
    bets = Bets(controller, _BETS_ASKED, _ABOUT_DRILL)
    bets.start()
    controller.navigator.go("learn/rehearsal/drill", bets)


class Bets(Questions):
    """From a running count, and the decks left if they matter, to the plan's bet."""

    def prepare(self, worker: Worker, ready: Callable[[], None]) -> None:
        self._plan = saved_plan(self._controller.options, self.rules)
        ready()

    def at_rest(self) -> Scene:
        return Scene(in_tray=0, decks=self._plan.rules.decks)

    def ask(self, chance: Random) -> Question:
        plan, asked = self._plan, bet_question(self._plan, chance)
        bet, decks = plan.bet_at(asked.true_count), plan.rules.decks
        if plan.student.system.needs_true_count:
            scene = Scene(in_tray=round(52 * (decks - asked.decks_left)), decks=decks)
            prompt = words.drill_question(*asked)
            why = counting.true_count_is(*asked, asked.true_count)
        else:
            scene, why = Scene([Fan([None], signed_number(asked.running))]), ""
            prompt = together(counting.the_count_is(asked.running), words.WHAT_BET())
        prompt = together(prompt, words.HOW_TO_SIT_OUT() * plan.back_counts)
        why = together(why, plans_bet(bet))
        return Question(scene, prompt, [bet], why, guess=plan.rules.min_bet, spoken=prompt)


class BetsScreen(Screen):
    def __init__(self, controller: Controller, bets: Bets) -> None:
        super().__init__(controller)
        self._bets = bets
        box = NumberBox("drillBetBox", words.YOUR_BET(), 7, range(HIGHEST_LIMIT + 1))
        self._view = DrillView(controller, box)
        self._view.finished.connect(self._show_score)
        body = column(self._view, margin=12)
        self.setLayout(column(self.header(words.TITLE()), (body, 1), gap=0))
        self._view.open(bets)

    def _show_score(self) -> None:
        self._view.show_result(words.score(Grade(self._bets.quiz.right, self._bets.length)))
