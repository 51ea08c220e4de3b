"""The questions of each drill but the deck."""

import time

from blackjack.coach.solutions import Progress
from blackjack.engine.cards import read_cards
from blackjack.engine.moves import Move
from blackjack.study import counting
from blackjack.study.counting import QUESTIONS, Drill, Group
from blackjack.study.index_plays import IndexPractice, IndexQuestion, index_plays
from blackjack.ui.learn.activity import OptionBox
from blackjack.ui.learn.counting.exercise import Choice, Question, TimedQuiz
from blackjack.ui.learn.counting.scene import Fan, Scene
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.keys import keys_of
from blackjack.ui.session.options import INDEX_PLAYS
from blackjack.ui.text import counting as words
from blackjack.ui.text import felt, learn
from blackjack.ui.text.cards import MOVES
from blackjack.ui.text.chart import index_play
from blackjack.ui.text.numbers import percent, signed_number
from blackjack.ui.text.translation import together

# Of the index plays that are yet to learn or due, so many are listed before a run.
_LISTED = 10
_VALUE_KEYS = {-1: ("Left", "-"), 0: ("Down", "0"), 1: ("Right", "+", "=")}


class ValuesQuiz(TimedQuiz):
    def _at_rest(self) -> Scene:
        groups = map(read_cards, ["10S JH QC KD AS", "7H 8C 9D", "2S 3H 4C 5D 6S"])
        return Scene([Fan(it, signed_number(counting.count_of(it[:1]))) for it in groups])

    def _question(self) -> Question:
        choices = [Choice(signed_number(value), keys) for value, keys in _VALUE_KEYS.items()]
        cards = counting.cards_to_value(Group.SINGLE, self._chance)
        value = counting.count_of(cards)
        right, why = [list(_VALUE_KEYS).index(value)], words.value_of(cards[0], value)
        return Question(Scene([Fan(cards)]), words.WHICH_VALUE(), choices, right, why)


class HandsQuiz(TimedQuiz):
    def _at_rest(self) -> Scene:
        groups = map(read_cards, ["KS 5H", "4D 6C", "AS 3H QD"])
        return Scene([Fan(it, signed_number(counting.count_of(it))) for it in groups])

    def _question(self) -> Question:
        group = Group.PAIR if self._run.done < QUESTIONS[Drill.HANDS] / 2 else Group.HAND
        cards = counting.cards_to_value(group, self._chance)
        value = counting.count_of(cards)
        why = words.values_added([counting.count_of([card]) for card in cards])
        return Question(Scene([Fan(cards)]), words.WHICH_SUM(), (), [value], why)


class DecksLeftQuiz(TimedQuiz):
    def _at_rest(self) -> Scene:
        return _tray(52 * self._controller.view.rules.decks // 2)

    def _question(self) -> Question:
        rules = self._controller.view.rules
        cards, estimates = (
            counting.cards_in_tray(rules, self._chance),
            counting.deck_estimates(rules),
        )
        return Question(
            _tray(cards),
            together(words.decks_in_game(rules.decks), words.HOW_MANY_DECKS()),
            [Choice(words.decks(it), () if it % 1 else (str(int(it)),)) for it in estimates],
            [place for place, it in enumerate(estimates) if counting.is_close(rules, cards, it)],
            words.decks_were_left(rules.decks - cards / 52),
        )


class TrueCountQuiz(DecksLeftQuiz):
    def _question(self) -> Question:
        rules = self._controller.view.rules
        shoe = counting.dealt_shoe(rules, self._chance)
        nearest = shoe.divisions(rules)[0]
        return Question(
            _tray(shoe.in_tray),
            together(words.decks_in_game(rules.decks), words.true_count_question(shoe.running)),
            (),
            shoe.true_counts(rules),
            together(
                words.about_so_many_left(nearest.decks_left),
                words.true_count_is(*nearest, nearest.true_count),
            ),
        )


def _tray(cards: int) -> Scene:
    return Scene(in_tray=cards, about_tray=words.tray_spoken(round(cards / 13) / 4))


class IndexQuiz(TimedQuiz):
    def __init__(self, controller: Controller, drill: Drill) -> None:
        super().__init__(controller, drill)
        self._worker.progressed.connect(self._show_progress)
        self._worker.failed.connect(self._say)
        self._practice: IndexPractice | None = None
        self._how_many = OptionBox(controller.options, INDEX_PLAYS, "howManyBox")
        self._how_many.activated.connect(self.refresh)
        self._controls.insertWidget(0, self._how_many)

    def refresh(self) -> None:
        self.stop()
        self._practice = None
        self._scene.present(self._at_rest())
        self._offer()
        past, rules = self._controller.past(), self._controller.view.rules
        wanted = self._controller.options[INDEX_PLAYS]

        def prepare(progress: Progress) -> IndexPractice:
            return IndexPractice(past, rules, index_plays(rules, progress)[:wanted])

        self._worker.start(prepare, self._take)

    def _take(self, practice: IndexPractice) -> None:
        self._practice = practice
        if (run := self.under_way) and run.asked and run.asked.play not in practice.plays:
            run.asked = None
        self._show_run()

    def _show_progress(self, share: float) -> None:
        self._ask("", percent(share))

    def _offer_to_start(self) -> None:
        self._offer(self._how_many, self._start)

    def _at_rest(self) -> Scene:
        if not (practice := self._practice):
            return Scene([Fan(read_cards("10S 6H"), learn.PENDING())])
        due = practice.due(time.time())
        known = practice.known.difference(due)
        standing = words.plays_known(len(practice.known), len(practice.plays))
        listed = [index_play(*it) for it in practice.plays if it not in known][:_LISTED]
        return Scene(text="\n".join([standing, "", *listed]).strip())

    def _question(self) -> Question:
        assert self._practice
        self._run.asked = self._run.asked or self._practice.question(self._chance, time.time())
        return _about_an_index(self._run.asked, keys_of(self._controller.options))

    def _credit(self, right: bool) -> None:
        if self._practice and (asked := self._run.asked):
            self._run.asked = None
            self._controller.keep([self._practice.answer(asked.play, right, time.time())])


def _about_an_index(asked: IndexQuestion, keys: dict[str, str]) -> Question:
    # Always in the same order, which says nothing of the answer.
    moves = [move for move in Move if move in asked.legal]
    fans = [Fan(asked.player, felt.NAMES["player"]()), Fan([asked.dealer], felt.NAMES["dealer"]())]
    return Question(
        Scene([fan for fan in fans if fan.cards]),
        words.which_move(asked.true_count),
        [Choice(MOVES[move](), (keys[move],)) for move in moves],
        [moves.index(asked.answer)],
        index_play(*asked.play),
    )
