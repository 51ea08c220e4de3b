"""The questions of each drill but the deck."""

from functools import partial

from blackjack.engine.cards import read_cards
from blackjack.engine.moves import Move
from blackjack.study import counting
from blackjack.study.counting import QUESTIONS, Drill
from blackjack.study.index_plays import IndexPlay, IndexQuestion, index_plays, index_questions
from blackjack.ui.learn.counting.exercise import Choice, Question, TimedQuiz
from blackjack.ui.learn.counting.scene import Fan, Scene
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.action_bar import KEYS
from blackjack.ui.text import counting as words
from blackjack.ui.text import felt, learn
from blackjack.ui.text.cards import MOVES
from blackjack.ui.text.index_plays import index_play
from blackjack.ui.text.numbers import percent, signed_number
from blackjack.ui.text.translation import together

_VALUE_KEYS = {-1: ("Left", "-"), 0: ("Down", "0"), 1: ("Right", "+", "=")}


class ValuesQuiz(TimedQuiz):
    def _at_rest(self) -> Scene:
        groups = map(read_cards, ["10S JH QC KD AS", "7H 8C 9D", "2S 3H 4C 5D 6S"])
        return Scene([Fan(it, signed_number(counting.count_of(it[:1]))) for it in groups])

    def _questions(self) -> list[Question]:
        choices = [Choice(signed_number(value), keys) for value, keys in _VALUE_KEYS.items()]
        questions = []
        for card in counting.cards_to_value(self._chance):
            value = counting.count_of([card])
            right, why = [list(_VALUE_KEYS).index(value)], words.value_of(card, value)
            questions.append(
                Question(Scene([Fan([card])]), words.WHICH_VALUE(), choices, right, why)
            )
        return questions


class DecksLeftQuiz(TimedQuiz):
    def _at_rest(self) -> Scene:
        return Scene(in_tray=52 * self._controller.view.rules.decks // 2)

    def _questions(self) -> list[Question]:
        return [self._question() for _ in range(QUESTIONS[Drill.TRAY])]

    def _question(self) -> Question:
        rules = self._controller.view.rules
        cards, estimates = (
            counting.cards_in_tray(rules, self._chance),
            counting.deck_estimates(rules),
        )
        return Question(
            Scene(in_tray=cards, about_tray=words.tray_spoken(round(cards / 13) / 4)),
            together(words.decks_in_game(rules.decks), words.HOW_MANY_DECKS()),
            [Choice(words.decks(it), () if it % 1 else (str(int(it)),)) for it in estimates],
            [place for place, it in enumerate(estimates) if counting.is_close(rules, cards, it)],
            words.decks_were_left(rules.decks - cards / 52),
        )


class TrueCountQuiz(DecksLeftQuiz):
    def _questions(self) -> list[Question]:
        return [self._question() for _ in range(QUESTIONS[Drill.TRUE_COUNT])]

    def _question(self) -> Question:
        rules = self._controller.view.rules
        asked = counting.division(rules, self._chance)
        return Question(
            Scene(in_tray=round(52 * (rules.decks - asked.decks_left))),
            words.true_count_question(*asked),
            (),
            [asked.true_count],
            words.true_count_is(*asked, asked.true_count),
        )


class IndexQuiz(TimedQuiz):
    def __init__(self, controller: Controller, drill: Drill) -> None:
        super().__init__(controller, drill)
        self._worker.progressed.connect(self._show_progress)
        self._plays: list[IndexPlay] = []

    def refresh(self) -> None:
        self.stop()
        self._plays = []
        self._scene.present(self._at_rest())
        self._offer()
        self._worker.start(partial(index_plays, self._controller.view.rules), self._take)

    def _take(self, plays: list[IndexPlay]) -> None:
        self._plays = plays
        self._show_run()

    def _show_progress(self, share: float) -> None:
        self._ask("", percent(share))

    def _at_rest(self) -> Scene:
        return Scene(text="\n".join(index_play(*it) for it in self._plays) or learn.PENDING())

    def _questions(self) -> list[Question]:
        asked = index_questions(self._controller.view.rules, self._plays, self._chance)
        return [_about_an_index(question) for question in asked]


def _about_an_index(asked: IndexQuestion) -> Question:
    index = asked.play.change
    # Always in the same order, which says nothing of the answer.
    moves = [move for move in Move if move in (index.move, index.otherwise)]
    fans = [Fan(asked.player, felt.NAMES["player"]()), Fan([asked.dealer], felt.NAMES["dealer"]())]
    prompt = [words.ONLY_THESE()] * index.fallback + [words.which_is_better(asked.true_count)]
    return Question(
        Scene([fan for fan in fans if fan.cards]),
        together(*prompt),
        [Choice(MOVES[move](), (KEYS[move],)) for move in moves],
        [moves.index(asked.answer)],
        index_play(*asked.play),
    )
