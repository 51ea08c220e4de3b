"""The drill that leads from a running count and the decks left to the plan's bet."""

import random
from dataclasses import dataclass, field

from blackjack.engine.house_rules import HIGHEST_LIMIT
from blackjack.study.counting import Division
from blackjack.study.counting_scores import Grade
from blackjack.study.plan import SIT_OUT, Plan
from blackjack.study.rehearsal import bet_question
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import counting, learn
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.bet_hints import plans_bet
from blackjack.ui.text.translation import together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, Button
from blackjack.ui.widgets.commands import Answer
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.panels import Panel, column, row

QUESTIONS = 10


@dataclass
class DrillRun:
    plan: Plan
    questions: list[Division]
    answers: list[int] = field(default_factory=list)
    # Which question is on show, with its mark once it is answered.
    place: int = 0

    def bet_for(self, question: Division) -> int:
        return self.plan.bet_at(question.true_count)

    @property
    def score(self) -> Grade:
        pairs = zip(self.questions, self.answers, strict=False)
        return Grade(sum(self.bet_for(asked) == bet for asked, bet in pairs), len(self.answers))


def new_run(plan: Plan) -> DrillRun:
    chance = random.Random(random.random())
    return DrillRun(plan, [bet_question(plan, chance) for _ in range(QUESTIONS)])


class BetDrill(Screen):
    shows_the_saves = False

    def __init__(self, controller: Controller, run: DrillRun) -> None:
        super().__init__(controller)
        self._run = run
        self._place = Label(name="betDrillPlace", colour=colours.QUIET, centred=True)
        self._question = Label(name="betQuestion", scale=1.6, bold=True, wrap=True, centred=True)
        self._mark = Label(name="betMark", scale=1.15, wrap=True, centred=True)
        self._box = NumberBox("drillBetBox", words.YOUR_BET(), 7, range(HIGHEST_LIMIT + 1))
        self._next = Answer(self, counting.CHECK, "Return", "Enter")
        self._next.runs(self._go_on)
        self.addAction(self._next)
        answer = row(None, self._box, Button(self._next, "betDrillNext", MAIN), None)
        parts = column(self._place, (self._question, 1), answer, (self._mark, 1), margin=24)
        self.setLayout(
            column(self.header(words.TITLE()), (column(Panel(parts), margin=12), 1), gap=0)
        )

    def refresh(self) -> None:
        run = self._run
        question = run.questions[run.place]
        answered = run.place < len(run.answers)
        self._place.setText(counting.PLACE(number=run.place + 1, questions=QUESTIONS))
        how = words.HOW_TO_SIT_OUT() * (SIT_OUT in run.plan.bets)
        self._question.setText(together(words.drill_question(*question), how))
        self._next.reword(learn.NEXT if answered else counting.CHECK)
        self._box.setReadOnly(answered)
        self._box.show_number(run.answers[run.place] if answered else run.plan.rules.min_bet)
        self._box.take_keys()
        if not answered:
            self._say("")
            announce(self, self._question.text())
            return
        bet = run.bet_for(question)
        why = together(counting.true_count_is(*question, question.true_count), plans_bet(bet))
        right, last = run.answers[run.place] == bet, len(run.answers) == QUESTIONS
        result = counting.finished(words.score(run.score)) * last
        self._say(together(counting.marked(right, why), result), right=right)

    def _go_on(self) -> None:
        run = self._run
        if len(run.answers) == QUESTIONS:
            self._navigator.close()
        elif run.place < len(run.answers):
            run.place += 1
            self.refresh()
        elif (bet := self._box.number) is None:
            self._box.take_keys()
            self._say(self._box.refusal or "")
        else:
            run.answers.append(bet)
            self.refresh()

    def _say(self, line: str, *, right: bool = False) -> None:
        self._mark.setText(line)
        self._mark.set_colour(colours.GOLD if right else colours.LOSS)
        announce(self, line)
