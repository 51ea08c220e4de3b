"""The path of drills with its personal bests, and its card on the hub."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedWidget

from blackjack.coach.indices import has_count
from blackjack.storage.entries import CountingResult
from blackjack.study.counting import Drill, beats, bests, has_passed
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.counting.deck_race import DeckRace
from blackjack.ui.learn.counting.exercise import Exercise, result_words
from blackjack.ui.learn.counting.quizzes import (
    DecksLeftQuiz,
    HandsQuiz,
    IndexQuiz,
    TrueCountQuiz,
    ValuesQuiz,
)
from blackjack.ui.screen import Kept, Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import counting as words
from blackjack.ui.text import learn
from blackjack.ui.text.commands import Words
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import note
from blackjack.ui.widgets.panels import column, row, turn_to

_EXERCISES: dict[Drill, Callable[[Controller, Drill], Exercise]] = {
    Drill.VALUES: ValuesQuiz,
    Drill.HANDS: HandsQuiz,
    Drill.DECK: DeckRace,
    Drill.TRAY: DecksLeftQuiz,
    Drill.TRUE_COUNT: TrueCountQuiz,
    Drill.INDICES: IndexQuiz,
}


class CountingCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE(), learn.PRACTISE)

    def refresh(self) -> None:
        self._worker.read(partial(bests, self._controller.past()), self._show)

    def _show(self, found: dict[Drill, CountingResult]) -> None:
        passed = sum(map(has_passed, found.values()))
        if found:
            self.show_status(words.PASSED(passed=passed, drills=len(Drill)), passed / len(Drill))
        else:
            self.show_status(learn.NOT_STARTED())


class CountingScreen(Screen):
    is_offered = staticmethod(has_count)
    _drill = Kept[Drill | None](None)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._bests: dict[Drill, CountingResult] = {}
        self._exercises: dict[Drill, Exercise] = {}
        self._stack, self._trouble = QStackedWidget(), note()
        self._worker.failed.connect(self._fail)
        self._commands, self._steps = {}, {}
        for drill in Drill:
            command = self._commands[drill] = Command(self, Words(words.NAMES[drill]), toggle=True)
            command.runs(self._choose, drill)
            self._steps[drill] = Button(command, f"{drill}Step", lines=3.8)
            self._steps[drill].annotate(learn.PENDING())
        path = column(*self._steps.values(), self._trouble, None, gap=2)
        body = row((path, 1), (self._stack, 3), margin=12, gap=12)
        self.setLayout(column(self.header(words.TITLE()), (body, 1), gap=0))

    def refresh(self) -> None:
        self._worker.read(partial(bests, self._controller.past()), self._take)

    def _take(self, found: dict[Drill, CountingResult]) -> None:
        self._trouble.clear()
        self._bests = found
        self._show_bests()
        ahead = (it for it in Drill if not (it in found and has_passed(found[it])))
        self._open(self._drill or next(ahead, Drill.DECK))

    def _fail(self, why: str) -> None:
        self._take(self._bests)
        self._trouble.setText(why)

    def _show_bests(self) -> None:
        for drill, step in self._steps.items():
            best = self._bests.get(drill)
            line = words.best(result_words(best), passed=has_passed(best)) if best else None
            step.annotate(line or words.NO_BEST())

    def _choose(self, drill: Drill) -> None:
        """A click on a drill drops any run, so that it can be started anew."""
        again = drill is self._drill
        for exercise in self._exercises.values():
            exercise.under_way = None
        self._open(drill)
        if again:
            self._exercises[drill].refresh()

    def _open(self, drill: Drill) -> None:
        self._drill = drill
        for other, command in self._commands.items():
            command.setChecked(other is drill)
        if drill not in self._exercises:
            made = self._exercises[drill] = _EXERCISES[drill](self._controller, drill)
            made.finished.connect(self._record)
        turn_to(self._stack, self._exercises[drill])

    def _record(self, result: CountingResult) -> None:
        drill = Drill(result.drill)
        if beats(result, self._bests.get(drill)):
            self._controller.keep([result])
            self._bests[drill] = result
            self._show_bests()
            self._exercises[drill].praise()
