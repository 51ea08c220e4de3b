"""A drill: what it declares, and the widget that asks any drill's questions."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, ClassVar, NamedTuple

from PySide6.QtCore import QElapsedTimer, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from blackjack.study.quiz import Quiz
from blackjack.ui.learn.activity import OptionBox
from blackjack.ui.learn.scene import Scene, SceneView
from blackjack.ui.screen import LivePart
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import Option
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import counting as words
from blackjack.ui.text.learn import PENDING
from blackjack.ui.text.numbers import percent
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, PLAIN, Button, release_focus
from blackjack.ui.widgets.commands import Answer, Command
from blackjack.ui.widgets.labels import Label, note
from blackjack.ui.widgets.number_box import CountBox, NumberBox
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import column, keep_room, row
from blackjack.ui.widgets.reader import Reader

_LAST_WAS_RIGHT = Phrase("Your last answer was right.")
_START = Phrase("Start", "a drill")
_NEXT = Phrase("Next", "question")
_NEXT_CARD = Phrase("Next card")

# More answers than this are narrow buttons.
_FEW = 3
# So many options have room beside Start. Any more lie on the felt.
_BESIDE_START = 2


class Choice(NamedTuple):
    answer: object
    label: str
    keys: tuple[str, ...] = ()


class Question(NamedTuple):
    scene: Scene
    prompt: str
    # The answers that are right. With none, the cards are only to be looked at.
    right: Sequence[object] = ()
    why: str = ""
    # With none, the answer is a number, and its box begins at `guess`.
    choices: Sequence[Choice] = ()
    guess: int = 0
    # Such as "3 of 20".
    place: str = ""
    # For a screen reader, in place of the scene and the prompt.
    spoken: str = ""
    # How many milliseconds cards to look at stay. At 0 the player turns them.
    stays: int = 0
    # A question about the whole run is not timed, and its answer ends the run on this scene.
    ends_on: Scene | None = None


class Questions:
    """What a drill asks. It is no widget, so a run outlasts its screen."""

    # Those that are offered beside Start, by the object name of their box.
    options: ClassVar[Mapping[str, Option[Any]]] = {}

    def __init__(self, controller: Controller, length: int, explanation: Phrase) -> None:
        self._controller, self.length, self.explanation = controller, length, explanation
        self.rules, self.quiz = controller.view.rules, Quiz(controller.keep)
        self.student, self.under_way = controller.options.student, False

    @property
    def is_outdated(self) -> bool:
        """Whether the rules, or the way in which the player counts, are no longer the run's."""
        controller = self._controller
        return (self.rules, self.student) != (controller.view.rules, controller.options.student)

    @property
    def can_start(self) -> bool:
        return True

    def explain(self) -> str:
        return self.explanation()

    def start(self) -> None:
        self.quiz, self.under_way = Quiz(self._controller.keep), True

    def prepare(self, worker: Worker, ready: Callable[[], None]) -> None:
        """Each time that the drill is shown. Slow work calls `ready` from the worker."""
        ready()

    def at_rest(self) -> Scene:
        """What is on the felt before a run."""
        raise NotImplementedError

    def ask(self, chance: Random) -> Question:
        raise NotImplementedError

    def question(self) -> Question | None:
        """The one at which the run stands, or None at its end."""
        if self.quiz.done == self.length:
            return None
        place = words.PLACE(number=self.quiz.done + 1, questions=self.length)
        return self.ask(self.quiz.chance())._replace(place=place)

    def time_taken(self) -> int:
        """In milliseconds, as a best has it."""
        return self.quiz.milliseconds


class DrillView(LivePart):
    """A right answer brings the next question at once. A wrong one stays up, with the reason.

    The clock waits meanwhile, and also while the drill is hidden or the window is minimised.
    """

    # Its owner then calls `show_result`.
    finished = Signal()
    shows_the_saves = False

    def __init__(self, controller: Controller, box: NumberBox | None = None) -> None:
        """It is hidden until `open`."""
        super().__init__(controller)
        self._scene = SceneView(controller)
        self._asked, self._clock = Question(Scene(), ""), QElapsedTimer()
        self._turner = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._explanation = note()
        self._prompt = Label(name="drillPrompt", scale=1.1, bold=True, wrap=True, centred=True)
        self._place = Label(name="drillPlace", colour=colours.QUIET)
        self._remark = Label(name="drillRemark", wrap=True, centred=True)
        main = partial(Button, look=MAIN, scale=1.1, lines=2.8)
        start = Command(self, _START, "Return", "Enter").runs(self._begin)
        go_on = Command(self, _NEXT, "Return", "Enter").runs(self._go_on)
        turn = Command(self, _NEXT_CARD, "Space", "Right").runs(self._turn)
        self._start, self._next = main(start, "drillStartButton"), main(go_on, "drillNextButton")
        self._next_card = main(turn, "nextCardButton")
        self._next_card.forgives_slips = False
        self._box, self._answers = CountBox(box), QWidget()
        self._option_boxes: dict[str, OptionBox] = {}
        self._controls = row(self._start, self._box, self._answers, self._next, self._next_card)
        self._bar = QWidget()
        self._bar.setLayout(row(None, self._controls, None))
        self._on_felt = row(None, self._place)
        self._scene.setLayout(column(self._on_felt, None, margin=10))
        self._reader = Reader(self, self._explanation, self._scene)
        parts = (self._explanation, (self._scene, 1), self._prompt, self._bar, self._remark)
        self.setLayout(column(*parts, gap=6))
        self._offer()
        keep_room(self)
        self.hide()

        self._turner.timeout.connect(self._turn)
        self._box.answered.connect(self._answer)
        self._box.refused.connect(self._say)
        self._worker.failed.connect(self._say)
        self._worker.progressed.connect(lambda share: self._ask("", percent(share)))

    def open(self, questions: Questions) -> None:
        self.stop()
        self._questions: Questions = questions
        for place, (name, option) in enumerate(questions.options.items()):
            if name not in self._option_boxes:
                box = self._option_boxes[name] = OptionBox(self._controller.options, option, name)
                box.activated.connect(self.refresh)
                if place < _BESIDE_START:
                    self._controls.insertWidget(place, box)
                else:
                    self._on_felt.insertWidget(0, box)
        if self.isHidden():
            self.show()
        else:
            self.refresh_if_shown()

    def refresh(self) -> None:
        questions, controller = self._questions, self._controller
        self.stop()
        self._worker.cancel()
        if questions.is_outdated:
            questions.rules, questions.student = controller.view.rules, controller.options.student
            questions.under_way = False
        self._keep_room()
        self._explanation.setText(questions.explain())
        self._ask("")
        self._say("")
        questions.prepare(self._worker, self._show)
        if self._worker.busy:
            self._scene.present(Scene(text=PENDING()))
            self._offer()

    def stop(self) -> None:
        self._turner.stop()
        if self._clock.isValid():
            self._questions.quiz.milliseconds += self._clock.elapsed()
            self._clock.invalidate()

    def show_result(self, result: str, remark: str = "") -> None:
        self._ask(words.finished(result))
        self._remark.setText(together(self._remark.text(), remark))
        announce(self, together(self._prompt.text(), remark))

    def _on_game_changed(self) -> None:
        """A change of judge leaves a run alone."""
        if self.isVisible() and self._questions.is_outdated:
            self.refresh()

    def _show(self) -> None:
        self._reader.wait()
        self._reader.read(self._explanation)
        if self._questions.under_way:
            self._go_on()
        else:
            self._rest_on(self._questions.at_rest())
            self._reader.read(self._scene)

    def _rest_on(self, scene: Scene) -> None:
        self._scene.present(scene)
        self._ask("")
        boxes = (self._option_boxes[name] for name in self._questions.options)
        self._offer(*boxes, *[self._start] * self._questions.can_start)

    def _begin(self) -> None:
        self._questions.start()
        self._go_on()

    def _go_on(self) -> None:
        self._say("")
        self._put_question()

    def _turn(self) -> None:
        self._questions.quiz.go_on()
        self._put_question()

    def _put_question(self) -> None:
        question = self._questions.question()
        if question is None:
            self._say("")
            self._finish(self._questions.at_rest())
            return
        if question.choices != self._asked.choices:
            self._lay_out(question.choices)
        self._asked = question
        self._scene.present(question.scene)
        self._ask(question.prompt, question.place)
        announce(self, question.spoken or together(question.scene.spoken, question.prompt))
        if question.ends_on:
            self.stop()
        elif not self._clock.isValid():
            self._clock.start()
        if question.stays:
            self._offer()
            self._turner.start(question.stays)
        elif not question.right:
            self._offer(self._next_card)
        elif question.choices:
            self._offer(self._answers)
        else:
            self._offer(self._box)
            self._box.box.show_number(question.guess)
            self._box.box.take_keys()

    def _answer(self, given: object) -> None:
        self.stop()
        question, quiz = self._asked, self._questions.quiz
        quiz.mark = right = given in question.right
        # A drill has no Undo, so even a wrong answer counts at once.
        quiz.go_on()
        if right and not question.ends_on:
            # The reason will stand under other cards.
            self._say(together(_LAST_WAS_RIGHT(), question.why), colours.GOLD)
            self._put_question()
            return
        self._say(words.marked(right, question.why), colours.GOLD if right else colours.LOSS)
        if question.ends_on:
            self._finish(question.ends_on)
        else:
            self._offer(self._next)

    def _finish(self, scene: Scene) -> None:
        self._questions.under_way = False
        self._rest_on(scene)
        self.finished.emit()

    def _lay_out(self, choices: Sequence[Choice]) -> None:
        self._offer()
        answers, buttons = QWidget(), []
        for place, choice in enumerate(choices):
            command = Answer(answers, partial(str, choice.label), *choice.keys)
            command.runs(self._answer, choice.answer)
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
        self._answers = answers

    def _offer(self, *wanted: QWidget) -> None:
        """Show just these controls."""
        fixed = (self._start, self._box, self._answers, self._next, self._next_card)
        for control in (*self._option_boxes.values(), *fixed):
            if control not in wanted:
                release_focus(control)
            control.setVisible(control in wanted)

    def _ask(self, prompt: str, place: str = "") -> None:
        self._prompt.setText(prompt)
        self._place.setText(place)

    def _say(self, line: str, colour: str = colours.TEXT) -> None:
        self._remark.say(line, colour)
        announce(self, line)

    def _keep_room(self) -> None:
        """Make the cards and the answers stay put from one question to the next."""
        self._start.setMinimumWidth(9 * em(self))
        self._bar.setMinimumHeight(round(3.3 * em(self)))
        self._remark.setMinimumHeight(round(2.6 * em(self)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._keep_room()

    def showEvent(self, event: QShowEvent) -> None:
        if self._questions.under_way or not event.spontaneous():
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.stop()
