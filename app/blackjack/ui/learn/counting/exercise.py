"""What every drill has, and the usual kind of drill: a run of questions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random, random
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QEvent, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from blackjack.engine.rules import Rules
from blackjack.storage.entries import CountingResult
from blackjack.study.counting import (
    QUESTIONS,
    Drill,
    Group,
    has_passed,
    pass_mark,
)
from blackjack.study.index_plays import IndexQuestion
from blackjack.ui.learn.counting.scene import Scene, SceneView
from blackjack.ui.screen import Kept, LivePart
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import counting as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, PLAIN, Button, release_focus
from blackjack.ui.widgets.commands import Answer, Command
from blackjack.ui.widgets.labels import Label, note
from blackjack.ui.widgets.number_box import CountBox
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import column, row
from blackjack.ui.widgets.reader import Reader

# More answers than this are narrow buttons.
_FEW = 3


@dataclass
class Run:
    """How far a drill has come. The questions follow from the seed, in any language."""

    drill: Drill
    rules: Rules
    seed: float = field(default_factory=random)
    # The questions answered, or the cards turned.
    done: int = 0
    right: int = 0
    milliseconds: int = 0
    # Of a deck: its place among the paces, and how many cards come at a time.
    pace: int = 0
    group: Group = Group.SINGLE
    # The index play on show. It follows from what the player knows, and not from the seed alone.
    asked: IndexQuestion | None = None


def result_words(result: CountingResult) -> str:
    drill = Drill(result.drill)
    if drill is Drill.DECK:
        return words.deck_time(result.milliseconds)
    return words.score(result.right_answers, QUESTIONS[drill], result.milliseconds)


class Exercise(LivePart):
    """A run waits, with its clock stopped, while it is hidden or the window is minimised."""

    # A CountingResult.
    finished = Signal(object)
    shows_the_saves = False
    # The run that is under way, in whichever drill.
    under_way = Kept[Run | None](None)

    def __init__(self, controller: Controller, drill: Drill) -> None:
        super().__init__(controller)
        self._drill = drill
        self._run = Run(drill, controller.view.rules)
        self._chance, self._clock = Random(), QElapsedTimer()
        self._scene = SceneView(controller)
        self._prompt = Label(name="drillPrompt", scale=1.1, bold=True, wrap=True, centred=True)
        self._place = Label(name="drillPlace", colour=colours.QUIET)
        self._remark = Label(name="drillRemark", wrap=True, centred=True)
        self._start = self._main_button(Words(words.START), "drillStartButton", "Return", "Enter")
        self._start.clicked.connect(self._begin)
        self._box = CountBox()
        self._box.refused.connect(self._say)
        self._controls = row(self._start, self._box)
        self._bar = QWidget()
        self._bar.setLayout(row(None, self._controls, None))
        self._scene.setLayout(column(row(None, self._place), None, margin=10))
        self._explanation = note(words.EXPLANATIONS[drill]())
        self._reader = Reader(self, self._explanation, self._scene)
        parts = (self._explanation, (self._scene, 1), self._prompt, self._bar, self._remark)
        self.setLayout(column(*parts, gap=6))

    def refresh(self) -> None:
        self._show_run()

    def _show_run(self) -> None:
        self.stop()
        self._keep_room()
        self._ask("")
        self._say("")
        self._reader.wait()
        self._reader.read(self._explanation)
        run = self.under_way
        if run and (run.drill, run.rules) == (self._drill, self._controller.view.rules):
            self._run = run
            self._chance.seed(run.seed)
            self._resume()
        else:
            self._wait()
            self._reader.read(self._scene)

    def stop(self) -> None:
        if self._clock.isValid():
            self._run.milliseconds += self._clock.elapsed()
            self._clock.invalidate()

    def praise(self) -> None:
        self._remark.setText(together(self._remark.text(), words.NEW_BEST()))
        announce(self, words.NEW_BEST())

    def _begin(self) -> None:
        self.under_way = Run(self._drill, self._controller.view.rules)
        self._show_run()

    def _wait(self) -> None:
        """Show what comes before a run, and offer to start one."""
        raise NotImplementedError

    def _resume(self) -> None:
        """Go on with the run from where it stands."""
        raise NotImplementedError

    def _main_button(self, label: Words, name: str, *keys: str) -> Button:
        """Its keys click it, and only while it is on show."""
        command, keyed = Command(self, label, *keys), Command(self, label, *keys)
        made = Button(command, name, MAIN, scale=1.1, lines=2.8)
        keyed.runs(made.click)
        made.addAction(keyed)
        return made

    def _offer(self, *wanted: QWidget) -> None:
        """Show just these controls."""
        for index in range(self._controls.count()):
            item = self._controls.itemAt(index)
            if item and (control := item.widget()):
                if control not in wanted:
                    release_focus(control)
                control.setVisible(control in wanted)
        if self._box in wanted:
            self._box.box.show_number(0)
            self._box.box.take_keys()

    def _ask(self, prompt: str, place: str = "") -> None:
        self._prompt.setText(prompt)
        self._place.setText(place)

    def _say(self, line: str, colour: str = colours.TEXT) -> None:
        self._remark.setText(line)
        self._remark.set_colour(colour)
        announce(self, line)

    def _mark(self, right: bool, why: str) -> None:
        self._say(words.marked(right, why), colours.GOLD if right else colours.LOSS)

    def _result(self, right: int, milliseconds: int) -> CountingResult:
        """End the run."""
        self.under_way = None
        return CountingResult(
            drill=self._drill.value, right_answers=right, milliseconds=milliseconds
        )

    def _keep_room(self) -> None:
        """Make the cards and the answers stay put from one question to the next."""
        self._start.setMinimumWidth(9 * em(self))
        self._bar.setMinimumHeight(round(3.3 * em(self)))
        self._remark.setMinimumHeight(round(2.6 * em(self)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._keep_room()

    def showEvent(self, event: QShowEvent) -> None:
        if self.under_way or not event.spontaneous():
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.stop()


class Choice(NamedTuple):
    label: str
    keys: tuple[str, ...] = ()


class Question(NamedTuple):
    scene: Scene
    prompt: str
    # With none, the answer is a count.
    choices: Sequence[Choice]
    # Places among the choices, or else the count.
    right: Sequence[int]
    why: str


class TimedQuiz(Exercise):
    """A right answer brings the next question at once. After a wrong one the clock waits."""

    def __init__(self, controller: Controller, drill: Drill) -> None:
        super().__init__(controller, drill)
        self._asked: Question | None = None
        self._choices: Sequence[Choice] = ()
        self._answers = QWidget()
        self._next = self._main_button(Words(words.NEXT), "drillNextButton", "Return", "Enter")
        self._next.clicked.connect(self._go_on)
        self._box.answered.connect(self._answer)
        for control in (self._answers, self._next):
            self._controls.addWidget(control)

    def _wait(self) -> None:
        self._scene.present(self._at_rest())
        self._offer_to_start()

    def _offer_to_start(self) -> None:
        self._offer(self._start)

    def _at_rest(self) -> Scene:
        """What is on the felt before a run."""
        raise NotImplementedError

    def _question(self) -> Question:
        """Make the next one. `_chance` is seeded for its place in the run."""
        raise NotImplementedError

    def _credit(self, right: bool) -> None:
        """The question on show has been answered."""

    def _resume(self) -> None:
        self._go_on()

    def _go_on(self) -> None:
        self._say("")
        self._put_question()

    def _put_question(self) -> None:
        run, questions = self._run, QUESTIONS[self._drill]
        if run.done == questions:
            self._finish()
            return
        self._chance.seed(f"{run.seed} {run.done}")
        self._asked = question = self._question()
        place = words.PLACE(number=run.done + 1, questions=questions)
        self._scene.present(question.scene)
        self._ask(question.prompt, place)
        if question.choices != self._choices:
            self._lay_out(question.choices)
        self._offer(self._answers if question.choices else self._box)
        announce(self, f"{question.scene.spoken} {question.prompt}")
        self._clock.start()

    def _lay_out(self, choices: Sequence[Choice]) -> None:
        self._offer()
        answers, buttons = QWidget(), []
        for place, choice in enumerate(choices):
            command = Answer(answers, Words(partial(str, choice.label)), *choice.keys)
            command.runs(self._answer, place)
            answers.addAction(command)
            keyed = command.key.isalpha() and len(command.key) == 1
            scale = 1.3 if len(choices) <= _FEW and not keyed else 1
            buttons.append(Button(command, f"answer{place}Button", PLAIN, scale=scale, lines=2.8))
            buttons[-1].shows_key = keyed
            # Few are as wide as fingers like. Many are all alike, and give way to each other.
            buttons[-1].setMinimumWidth(7 * em(self) if len(choices) <= _FEW else 1)
        answers.setLayout(row(*((button, 1) for button in buttons), gap=0))
        self._controls.replaceWidget(self._answers, answers)
        self._answers.deleteLater()
        self._answers, self._choices = answers, choices

    def _answer(self, given: int) -> None:
        self.stop()
        question = self._asked
        assert question
        right = given in question.right
        self._credit(right)
        self._run.done += 1
        self._run.right += right
        self._mark(right, question.why)
        if right:
            self._put_question()
        else:
            self._offer(self._next)

    def _finish(self) -> None:
        result = self._result(self._run.right, self._run.milliseconds)
        self._scene.present(self._at_rest())
        self._ask(words.finished(result_words(result)))
        announce(self, self._prompt.text())
        self._say("" if has_passed(result) else words.needed(pass_mark(self._drill)))
        self._offer_to_start()
        self.finished.emit(result)
