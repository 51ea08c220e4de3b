"""First steps: a few short lessons, each a played hand. Their cards are in study/lessons.py."""

from functools import partial

from blackjack.engine.view import Move, Phase, TableView
from blackjack.study.lessons import LESSONS, Lesson, LessonEntry, finished, lessons_at
from blackjack.study.quiz import CellEntry
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.screen import Kept
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.table import TableHost
from blackjack.ui.text import learn
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase, sentence, together
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption
from blackjack.ui.widgets.panels import Switch, column

_START = Phrase("Start")
_DONE = Phrase("You have done {done} of {all} lessons.")
_NUMBERED = Phrase("Lesson {number}: {title}")
_FOR_SHOW = Phrase("The chips in a lesson are only for show.")
_NEXT_LESSON = Phrase("Press Next for the next lesson.")
_NOW_PRACTISE = Phrase("That was the last lesson. Press Next to practise.")
_TITLES = {
    "worth": Phrase("What a hand is worth"),
    "weak dealer": Phrase("A weak dealer"),
    "strong dealer": Phrase("A strong dealer"),
    "soft": Phrase("Soft hands"),
    "double": Phrase("Doubling"),
    "pairs": Phrase("Pairs"),
    "surrender": Phrase("Giving up"),
}

# A line before each move, and one for the end.
_LINES = {
    "worth": (
        Phrase(
            "Get closer to 21 than the dealer, without going over. Number cards count their "
            "number, so you have 8. No card can take that over 21: press Draw."
        ),
        Phrase(
            "A jack, queen or king counts 10, so you have 18. Most cards would now take you over "
            "21, which is a bust and loses at once. Press Hold."
        ),
        Phrase("The dealer plays last, and stops at 17 or more. Your 18 beats 17."),
    ),
    "weak dealer": (
        Phrase(
            "Your 13 is poor, but look at the dealer's 6. The dealer must draw up to 17, and from "
            "a 6 often busts. Do not risk busting first: press Hold."
        ),
        Phrase(
            "The dealer had to draw on 16, and went bust. As a rule, hold on 13 or more when the "
            "dealer shows 2 to 6."
        ),
    ),
    "strong dealer": (
        Phrase(
            "From a 9 the dealer usually makes 17 or more, which beats your 14. Drawing may bust "
            "you, but holding loses more often. Press Draw."
        ),
        Phrase("The risk paid off, and you have 20. Press Hold."),
        Phrase(
            "It will not always work. But as a rule, draw until you have 17 when the dealer shows "
            "7 or more, or an ace."
        ),
    ),
    "soft": (
        Phrase(
            "An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft, "
            "and one more card cannot bust it. You have soft 16: press Draw."
        ),
        Phrase(
            "25 would bust, so the ace now counts 1 and you have a hard 15. That is too little "
            "against an 8. Press Draw."
        ),
        Phrase("You have 19. Press Hold."),
        Phrase("Never hold on soft 17 or less, since one more card cannot bust you."),
    ),
    "double": (
        Phrase(
            "With 11 against a weak 6 you are the favourite. Doubling adds a second stake, and "
            "gets you exactly one more card. Press Double."
        ),
        Phrase("You won both stakes. Double on 10 or 11 when the dealer shows 2 to 9."),
    ),
    "pairs": (
        Phrase(
            "16 is the worst total, but these are two 8s. For a second stake you can play each "
            "as a hand of its own. Press Split."
        ),
        Phrase("The first 8 has become 18. Press Hold."),
        Phrase("The second has become soft 19. Press Hold."),
        Phrase("One bad hand became two good ones. As a rule, split aces and 8s, never 5s or 10s."),
    ),
    "surrender": (
        Phrase(
            "16 against a 10-value card loses about three times in four, however you play it. "
            "Giving up costs only half the bet. Press Surrender."
        ),
        Phrase("Surrender is right for only a few of the worst hands. The chart shows which."),
    ),
}


class LessonsCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, learn.FIRST_STEPS(), _START)

    def refresh(self) -> None:
        past = self._controller.past()
        self._worker.read(lambda: (finished(past), bool(past.entries(CellEntry))), self._show)

    def _show(self, found: tuple[set[str], bool]) -> None:
        ids, has_practised = found
        lessons = lessons_at(self._controller.view.rules)
        done = sum(lesson.id in ids for lesson in lessons)
        line = _DONE(done=done, all=len(lessons)) if done else learn.NOT_STARTED()
        self.show_status(line, done / len(lessons) or None)
        self.set_priority(2 if done < len(lessons) and not has_practised else 0)


class LessonsScreen(TableHost):
    message_is_read = False
    _lesson = Kept[Lesson | None](None)
    # How many of its moves have been made.
    _made = Kept(0)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._worker.failed.connect(lambda: self._begin_next(set()))
        self._lessons: list[Lesson] = []
        # The views of the deal and of each move. It is empty while no lesson is on the table.
        self._turns: list[tuple[TableView, ...]] = []
        self._choices: dict[Lesson, Command] = {}
        for number, lesson in enumerate(LESSONS, start=1):
            label = Words(partial(str, number), _TITLES[lesson.id])
            self._choices[lesson] = Command(self, label, str(number), toggle=True)
            self._choices[lesson].runs(self._begin, lesson)
        self.addActions(list(self._choices.values()))
        switch = Switch({f"lesson{it.text()}Button": it for it in self._choices.values()})
        self._line = Caption("lessonLine", 3, scale=1.2)
        self.table.call_next(learn.NEXT, "nextButton")
        self.pacer.rested.connect(self._teach)
        line = column(self._line, margin=(16, 0, 16, 4))
        self.lay_out(self.header(learn.FIRST_STEPS(), switch), line)

    def refresh(self) -> None:
        self._lessons = lessons_at(self._controller.view.rules)
        for lesson, command in self._choices.items():
            command.setVisible(lesson in self._lessons)
        if self._lesson and self._lesson in self._lessons:
            self._begin(self._lesson, self._made)
        else:
            self._clear()
            self._worker.read(partial(finished, self._controller.past()), self._begin_next)

    def play(self, move: Move) -> None:
        self._made += 1
        if self._lesson and not self._move_due:
            self._controller.keep([LessonEntry(lesson=self._lesson.id)])
        self.table.show_hint(None)
        self.pacer.play(self._turns[self._made])

    def go_on(self) -> None:
        if self._lesson and self._lesson is not self._lessons[-1]:
            self._begin(self._lessons[self._lessons.index(self._lesson) + 1])
        else:
            self._lesson = None
            self._navigator.go("learn/practice")

    def message(self, view: TableView, *, totals: bool) -> str:
        if view.phase is Phase.SETTLED:
            last = self._lesson is self._lessons[-1]
            return _NOW_PRACTISE() if last else _NEXT_LESSON()
        return _FOR_SHOW() if self._lesson is LESSONS[0] and not self._made else ""

    def move_refusal(self, move: Move) -> str | None:
        return None if move is self._move_due else learn.PRESS_THE_STAR()

    def next_refusal(self, view: TableView) -> str | None:
        return super().next_refusal(view) if self._turns else learn.PENDING()

    @property
    def _move_due(self) -> Move | None:
        return next(iter(self._lesson.moves[self._made :]), None) if self._lesson else None

    def _clear(self) -> None:
        self._worker.cancel()
        self._turns = []
        self._line.say("")
        self.table.open_game()

    def _begin_next(self, done: set[str]) -> None:
        self._begin(min(self._lessons, key=lambda lesson: lesson.id in done))

    def _begin(self, lesson: Lesson, made: int = 0) -> None:
        self._lesson, self._made = lesson, made
        self._clear()
        turns = lesson.play(self._controller.view.rules)
        choice = self._choices[lesson]
        choice.setChecked(True)
        self._title.setText(_NUMBERED(number=choice.text(), title=_TITLES[lesson.id]()))
        announce(self, sentence(self._title.text()))
        if made:
            # The cards are read out before the line that is about them.
            self.table.open_game(turns[made][-1])
            self._turns = turns
            self.table.update_commands()
            self._teach()
        else:
            self._turns = turns
            self.pacer.play(turns[0])

    def _teach(self) -> None:
        if self._lesson and self._turns:
            line = _LINES[self._lesson.id][self._made]()
            self._line.say(line)
            announce(self, together(line, self.table.top.message))
            if self._move_due:
                self.table.bar.star(self._move_due)
