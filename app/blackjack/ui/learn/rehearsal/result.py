"""A score in three parts, with each error and its replay; and an exam's verdict."""

from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack.coach.counting import System
from blackjack.study.counting import Drill, Skill
from blackjack.study.exam import ExamMarks, Weakness
from blackjack.study.rehearsal import Marks, Slip, count_at
from blackjack.ui.learn.counting import open_drill
from blackjack.ui.learn.rehearsal.lesson import open_bets
from blackjack.ui.learn.rehearsal.table import open_exam, open_shoe
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.replay import Play, RoundReview
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.counting import DRILLS, the_count_is
from blackjack.ui.text.learn import BASIC_STRATEGY
from blackjack.ui.text.plan import gain, ruin
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.figures import Figure, Figures, ListedRound, ResultReview
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.panels import column

_AGAIN = Phrase("Another shoe")
_SLIPS = Phrase("Your errors")
_NO_SLIPS = Phrase("You made no mistake in the whole shoe.")
_FLAWLESS_EXAM = Phrase("You made no mistake in the whole exam.")
_READY = Phrase("You are ready.")
_NOT_READY = Phrase("You are not ready yet.")
_PLAN_EARNS = Phrase("What your plan earns")
_LEFT = Phrase("What is left after errors like these")
_RISK = Phrase("Even with no errors, your risk of ruin is: {risk}.")
_ANOTHER_EXAM = Phrase("Another exam")
# What is said of each weakness, and the button that leads to its drill.
_NEXT = {
    Weakness.PLAN: (
        Phrase("Even with no errors, this plan does not clearly win."),
        words.CHANGE_PLAN,
    ),
    Weakness.COUNT: (Phrase("Work on keeping the count next."), DRILLS[Drill.DECK]),
    Weakness.BETS: (Phrase("Work on your bets next."), words.DRILL_BETS),
    Weakness.INDICES: (Phrase("Work on your index plays next."), DRILLS[Drill.INDICES]),
    Weakness.CHART: (Phrase("Work on basic strategy next."), BASIC_STRATEGY),
    Weakness.UNTESTED: (Phrase("You did well, but too few index plays came up."), _ANOTHER_EXAM),
}


class ScoreScreen(Screen):
    shows_the_game = shows_the_saves = False

    def __init__(self, controller: Controller, marks: Marks) -> None:
        super().__init__(controller)
        self._system, self._said = marks.system, ""
        figures = [
            Figure(skill, words.SKILLS[skill](), words.score(marks.score(skill)), colours.GOLD)
            for skill in Skill
        ]
        body = column(margin=12)
        if isinstance(marks, ExamMarks):
            name, flawless, weakness = words.EXAM, _FLAWLESS_EXAM, marks.weakness
            command = Command(self, _NEXT[weakness][1] if weakness else _ANOTHER_EXAM)
            command.runs(self._work_on, weakness)
            action = Button(command, "nextDrillButton", MAIN)
            body.addLayout(self._verdict(marks))
        else:
            name, flawless, command = words.TITLE, _NO_SLIPS, Command(self, _AGAIN)
            command.runs(open_shoe, controller)
            action = Button(command, "againButton", MAIN)
        self._name, title = name, _SLIPS() if marks.slips else flawless()
        self._result = ResultReview(figures, title, action, map(self._listed, marks.slips))
        body.addWidget(self._result, 1)
        self.setLayout(column(self.header(name()), (body, 1), gap=0))

    def refresh(self) -> None:
        announce(self, together(self._said, self._result.figures.accessibleName()))

    def _verdict(self, marks: ExamMarks) -> QLayout:
        verdict = _READY() if marks.ready else _NOT_READY()
        advice = together(
            _RISK(risk=ruin(marks.risk)) * marks.ready,
            _NEXT[marks.weakness][0]() if marks.weakness else "",
        )
        gains, colour = Figures(), colours.GOLD if marks.gain_left > 0 else colours.LOSS
        gains.show_figures(
            [
                Figure("planGain", _PLAN_EARNS(), gain(marks.plan_gain)),
                Figure("gainLeft", _LEFT(), gain(marks.gain_left), colour),
            ]
        )
        self._said = together(verdict, advice, gains.accessibleName())
        title = Label(verdict, name="examVerdict", scale=1.7, bold=True, centred=True)
        line = Label(advice, name="examAdvice", wrap=True, centred=True)
        self._worker.failed.connect(line.setText)
        return column(title, line, gains)

    def _work_on(self, weakness: Weakness | None) -> None:
        match weakness:
            case Weakness.PLAN:
                self._navigator.go("learn/plan")
            case Weakness.COUNT:
                open_drill(self._controller, Drill.DECK)
            case Weakness.BETS:
                open_bets(self._controller)
            case Weakness.INDICES:
                open_drill(self._controller, Drill.INDICES)
            case Weakness.CHART:
                self._navigator.go("learn/practice")
            case Weakness.UNTESTED | None:
                open_exam(self._controller, self._worker)

    def _listed(self, slip: Slip) -> ListedRound:
        review = partial(_review, self._name, slip, self._system)
        replay = partial(self._navigator.go, "learn/rehearsal/score/replay", review)
        line = words.slip(slip, self._system)
        return ListedRound(slip.number, words.SKILLS[slip.skill](), line, replay)


def _review(title: Phrase, slip: Slip, system: System) -> RoundReview:
    """The round of an error, with the running count at every step."""
    played = slip.round.played
    decisions = played.decisions()
    comments = {view: the_count_is(count_at(view, system)) for view in played.steps()}
    at = decisions[slip.decision][0] if decisions else None
    play = Play(played, comments, at, slip.round.shown)
    return RoundReview(title(), words.slip(slip, system), {"": play})
