"""A quiz at a table, which asks for the judge's move on one hand after another."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect

from blackjack.coach.counting import System
from blackjack.coach.hint import Hint
from blackjack.coach.judges import Judge
from blackjack.engine.view import Move, TableView, move_refusal
from blackjack.study.quiz import Quiz
from blackjack.ui.screen import Kept
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import HIDE_TOTALS
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.geometry import Geometry, centred
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode
from blackjack.ui.text import learn
from blackjack.ui.text import practice as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import OUTLINED, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import FittedLabel, Label
from blackjack.ui.widgets.painting import font, text_width

_UNDO = Words(Phrase("Undo"), Phrase("Take back a slip. The hand then counts neither way."))
_NOTHING_TO_UNDO = Phrase("A wrong answer can be taken back while it is on show.")
_ANSWER_FIRST = Phrase("Choose a move first.")


class MoveQuiz(TableHost):
    """A right answer brings the next hand at once. A wrong one stays up, with the reason."""

    # Each subclass's own. It is never begun anew, or leaving would forget what Undo has shown.
    _quizzes = Kept[Mapping[type, Quiz]]({})

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, TableMode(hides_figures=True))
        self._quiz = self._quizzes.get(type(self)) or Quiz(controller.keep)
        self._quizzes = {**self._quizzes, type(self): self._quiz}
        self._asked: TableView | None = None
        self._hint: Hint | None = None
        # The system whose count is told with the hand, if it matters.
        self._counted: System | None = None
        # An answer may come before the coach has its own.
        self._given: Move | None = None
        self._undo = Command(self, _UNDO, "Ctrl+Z", "Backspace")
        self._undo.refuse(_NOTHING_TO_UNDO())
        self._undo.runs(self._take_back)
        self.table.add_tool(self._undo, "undoButton")
        self._no_totals = controller.options.toggle(self, HIDE_TOTALS)
        self._no_totals_button = Button(
            self._no_totals, "noTotalsButton", OUTLINED, scale=0.9, lines=2.1
        )
        self.table.put_on_felt(self._no_totals_button, self._place_button)
        controller.options.changed.connect(self._show_or_hide_totals)
        self.table.call_next(learn.NEXT, "nextButton")
        self.table.top.rearranged.connect(self._place_note)
        self._note = FittedLabel(self.table.top, "noteLabel")
        self._note.set_fill(colours.NIGHT)
        self._tally = Label(name="tallyLabel", colour=colours.QUIET)
        self._coach = Worker(self)
        self._worker.failed.connect(self.table.say)

    def _ask_next(self) -> None:
        """Call `_ask`, now or from the worker."""
        raise NotImplementedError

    def _teach(self) -> None:
        """A wrong answer has come on show, or has been taken back."""

    def stop(self) -> None:
        """A wrong answer that is left on show counts."""
        if self._quiz.mark is not None:
            self._quiz.go_on()

    def _on_saves_changed(self) -> None:
        """A hand that is on show stays, unless it is only there since the next cannot be read."""
        if self._read_failed or not self._asked:
            self.refresh_if_shown()

    def play(self, move: Move) -> None:
        if self._given is None:
            self._given = move
            self._mark()
        elif self._hint:
            # Only the right move is left to press.
            self.go_on()

    def go_on(self, praise: str = "") -> None:
        self._quiz.go_on()
        self._undo.refuse(_NOTHING_TO_UNDO())
        self._hint = None
        self._say_note(praise, colours.WINNER)
        announce(self, praise)
        self._ask_next()

    def message(self, view: TableView, *, totals: bool) -> str:
        if self._asked is None:
            return learn.PENDING()
        return words.question(self._asked, self._counted, totals=totals)

    def move_refusal(self, move: Move) -> str | None:
        if self._asked and (refusal := move_refusal(self._asked, move)):
            return why_not(refusal)
        if self._hint and self._given and move is not self._hint.move:
            return learn.PRESS_THE_STAR()
        return None

    def next_refusal(self, view: TableView) -> str | None:
        return None if self._hint and self._given else _ANSWER_FIRST()

    def _show_or_hide_totals(self) -> None:
        self._no_totals.setVisible(HIDE_TOTALS.applies(self._controller.view.rules))
        self._no_totals.setChecked(self._controller.options[HIDE_TOTALS])
        if self._asked and not self._given:
            self.table.show_message()

    def _take_back(self) -> None:
        self._undo.refuse(_NOTHING_TO_UNDO())
        self._quiz.undo()
        self._given = None
        self._teach()
        self._say_note("")
        self.table.open_game(self.table.pacer.view)

    def _clear(self) -> None:
        self.stop()
        self._undo.refuse(_NOTHING_TO_UNDO())
        self._worker.cancel()
        self._coach.cancel()
        self._asked = self._hint = self._given = None
        self._show_or_hide_totals()
        self._tally.clear()
        self._say_note("")
        self.table.open_game()

    def _ask(self, view: TableView, judge: Judge, *, by_shoe: bool = False) -> None:
        self._asked, self._hint, self._given = view, None, None
        student = self._controller.options.student
        self._coach.start(partial(student.hint, view, judge), self._take)
        self._counted = student.system if by_shoe else None
        # No chips, since nothing is at stake.
        spots = tuple(
            replace(spot, hands=tuple(replace(hand, stake=0) for hand in spot.hands))
            for spot in view.spots
        )
        self.table.open_game(replace(view, spots=spots))

    def _take(self, hint: Hint | None) -> None:
        self._hint = hint
        self._mark()

    def _mark(self) -> None:
        hint, given = self._hint, self._given
        if hint is None or given is None:
            return
        self._quiz.mark = given in hint.right_moves
        if self._quiz.mark:
            self.go_on(words.right(hint, given))
        else:
            if not self._quiz.undone:
                self._undo.refuse(None)
            self._teach()
            self.table.say(words.wrong(hint, given), colours.LOSS)
            self._say_note(words.about_figures(hint.view, self._counted))
            self.table.show_hint(hint)
            self.table.update_commands()

    def _say_note(self, line: str, colour: str = colours.TEXT) -> None:
        self._note.say(line, colour)
        self._place_note()
        # The note on a wrong answer needs the whole rail.
        if wrong := self._quiz.mark is False:
            release_focus(self._no_totals_button)
        self._no_totals_button.set_wanted(not wrong)

    def _place_button(self, places: Geometry) -> QRect:
        place = centred(places.footer, 11 * places.em, self._no_totals_button.sizeHint().height())
        place.moveRight(round(places.footer.right()))
        return place

    def _place_note(self) -> None:
        places = self.table.top.places
        type_ = font(1.05 * places.em, bold=True)
        width = text_width(self._note.text(), type_) + 2.5 * places.em
        self._note.place(centred(places.footer, width, 2.2 * places.em).toRectF(), type_)
