"""Counting cards: the questions of each drill, the screen that lists them, and its card."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from typing import ClassVar

from blackjack.coach.indices import has_count
from blackjack.coach.judges import Judge
from blackjack.coach.solutions import Progress
from blackjack.engine.cards import Card, read_cards
from blackjack.engine.view import Move
from blackjack.study import counting
from blackjack.study.counting import (
    QUESTIONS,
    CountingResult,
    Drill,
    Group,
    beats,
    bests,
    count_of,
    drills_of,
    has_passed,
    saved_as,
)
from blackjack.study.index_plays import IndexPractice
from blackjack.ui.dialogs.counting import SystemDialog, plays_button
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.drill import Choice, DrillView, Question, Questions
from blackjack.ui.learn.scene import Fan, Scene
from blackjack.ui.screen import Kept, Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import INDEX_PLAYS, JUDGE, Option, keys_of
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import counting as words
from blackjack.ui.text import felt, learn
from blackjack.ui.text.cards import MOVES
from blackjack.ui.text.chart import index_play
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import percent, signed_number
from blackjack.ui.text.rehearsal import drill_result
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets.buttons import OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import note
from blackjack.ui.widgets.panels import column, row

_PASSED = Phrase("{passed} of {drills} drills passed.")
_NO_BEST = Phrase("No best yet")
_NEW_BEST = Phrase("That is your best yet!")
_WHICH_VALUE = Phrase("What does this card add to the count?")
_HOW_MANY_DECKS = Phrase("How many decks are left in the shoe?")
_WHICH_SUM = Phrase("What do these cards add to the count?")
_HELD_BACK = Phrase("Held back", "the cards that were not shown")
_KEEP_COUNT = Phrase("Keep the count.")
# By the drill's id.
_EXPLANATIONS = {
    "values": Phrase(
        "High cards favour you, so each low card that leaves the shoe is good news. In the "
        "{system} count, the cards have these values."
    ),
    "hands": Phrase(
        "At a table, cards come several at a time. Take them in at a glance: opposite values "
        "cancel out, so only the rest need counting."
    ),
    "deck": Phrase(
        "Start at {start} and add each card's value: that is the running count. All the cards "
        "would bring it to {end}, so a few are held back. Aim for 30 seconds a deck."
    ),
    "tray": Phrase(
        "A count matters more when few cards are left. Judge the decks in the discard tray, and "
        "take them from the number in the game."
    ),
    "true_count": Phrase(
        "Divide the running count by the decks left, and round down: 2.8 is 2, and −1.2 is −2. "
        "Each point of this true count moves the edge about {share} your way."
    ),
    "indices": Phrase(
        "At some count, called its index, the best move for a hand changes. After insurance, "
        "those that gain the most money under your house rules come first."
    ),
}
_NOW_BY_COUNT = Phrase(
    "The coach now judges by Count, so that your index plays are right at the table too."
)
_SYSTEM = Phrase("System: {system}", "a counting system")
_HOW_MANY_CARDS = Words(Phrase("How many cards"))
_LENGTHS = {"deck": Phrase("One deck"), "shoe": Phrase("Whole shoe")}
_TRAY = Words(Phrase("The discard tray"))
_TRAYS = {"marked": Phrase("A mark for each deck"), "bare": Phrase("No marks", "on the tray")}
_PACE = Phrase("Pace", "how fast the cards come")
_AT_A_TIME = Phrase("Cards at a time")
_GROUPS = {
    "single": Phrase("Single cards"),
    "pair": Phrase("Two at a time", "cards"),
    "hand": Phrase("Whole hands"),
}

# Of the index plays that are yet to learn or due, so many are listed before a run.
_LISTED = 10
_VALUE_KEYS = {
    -2: ("Shift+Left",),
    -1: ("Left", "-"),
    0: ("Down", "0"),
    1: ("Right", "+", "="),
    2: ("Shift+Right",),
}
# What a point of Hi-Lo's true count is worth.
_EDGE_A_POINT = 0.005
# Milliseconds for each card. At 0 the player turns them.
_PACES = {it: partial(words.pace, it) for it in (0, 1500, 1000, 750, 500, 375)}
DECK_PACE = Option("deck_pace", 0, Words(_PACE), choices=_PACES)
DECK_GROUP = Option("deck_group", "single", Words(_AT_A_TIME), choices=_GROUPS)
DECK_LENGTH = Option("deck_length", "deck", _HOW_MANY_CARDS, choices=_LENGTHS)
TRAY = Option("tray", "marked", _TRAY, choices=_TRAYS)


class _Counted(Questions):
    def _count_of(self, cards: Sequence[Card]) -> int:
        return count_of(cards, self.student.system)


class CardValues(_Counted):
    def explain(self) -> str:
        system = self.student.system
        return f"{self.explanation(system=words.system_name(system))}\n{words.tags_told(system)}"

    def at_rest(self) -> Scene:
        fans, suits = [], cycle("SHCD")
        for tag, ranks in words.cards_by_tag(self.student.system).items():
            cards = read_cards(" ".join(rank + next(suits) for rank in ranks))
            fans.append(Fan(cards, signed_number(tag)))
        return Scene(fans)

    def ask(self, chance: Random) -> Question:
        tags = sorted(set(self.student.system.tags))
        choices = [Choice(it, signed_number(it), _VALUE_KEYS.get(it, ())) for it in tags]
        cards = counting.cards_to_value(Group.SINGLE, chance)
        why = words.value_of(cards[0], self._count_of(cards))
        return Question(Scene([Fan(cards)]), _WHICH_VALUE(), [self._count_of(cards)], why, choices)


class PairsAndHands(_Counted):
    def at_rest(self) -> Scene:
        groups = map(read_cards, ["KS 5H", "4D 6C", "AS 3H QD"])
        return Scene([Fan(it, signed_number(self._count_of(it))) for it in groups])

    def ask(self, chance: Random) -> Question:
        group = Group.PAIR if self.quiz.done < self.length / 2 else Group.HAND
        cards = counting.cards_to_value(group, chance)
        why = words.values_added([self._count_of([card]) for card in cards])
        return Question(Scene([Fan(cards)]), _WHICH_SUM(), [self._count_of(cards)], why)


class CountADeck(_Counted):
    """Its cards are only looked at, and the one question comes after them."""

    options: ClassVar = {"groupBox": DECK_GROUP, "paceBox": DECK_PACE, "lengthBox": DECK_LENGTH}

    def explain(self) -> str:
        system, decks = self.student.system, self._decks()
        start, end = map(signed_number, (system.start(decks), system.imbalance))
        at_table = words.shoe_starts(system, self.rules.decks) * (decks != self.rules.decks)
        return together(self.explanation(start=start, end=end), at_table)

    def _decks(self) -> int:
        return self.rules.decks if self._controller.options[DECK_LENGTH] == "shoe" else 1

    def at_rest(self) -> Scene:
        return Scene([Fan([None])])

    def start(self) -> None:
        super().start()
        options = self._controller.options
        self._pace = options[DECK_PACE]
        self._start = self.student.system.start(self._decks())
        self._deck = counting.deck_run(
            self.quiz.chance(), Group(options[DECK_GROUP]), self._decks()
        )

    def question(self) -> Question:
        (groups, held_back), done = self._deck, self.quiz.done
        if done < len(groups):
            scene = Scene([Fan(groups[done])])
            return Question(
                scene,
                _KEEP_COUNT(),
                place=words.PLACE(number=done + 1, questions=len(groups)),
                spoken=together("" if done else _KEEP_COUNT(), scene.spoken),
                stays=self._pace * len(groups[done]),
            )
        count = self._start + self._count_of(self._deck.shown)
        return Question(
            Scene([Fan([None] * len(held_back), _HELD_BACK())]),
            words.WHAT_IS_THE_COUNT(),
            [count],
            words.the_count_is(count),
            spoken=words.WHAT_IS_THE_COUNT(),
            ends_on=Scene([Fan(held_back, _HELD_BACK())]),
        )

    def time_taken(self) -> int:
        taken = self._pace * len(self._deck.shown) or self.quiz.milliseconds
        return self._deck.for_a_whole_deck(taken)


class DecksLeft(Questions):
    options: ClassVar = {"trayBox": TRAY}

    def at_rest(self) -> Scene:
        return self._tray(52 * self.rules.decks // 2)

    def ask(self, chance: Random) -> Question:
        rules = self.rules
        cards, estimates = counting.cards_in_tray(rules, chance), counting.deck_estimates(rules)
        return Question(
            self._tray(cards),
            together(words.decks_in_game(rules.decks), _HOW_MANY_DECKS()),
            [it for it in estimates if counting.is_close(rules, cards, it)],
            words.decks_were_left(rules.decks - cards / 52),
            [Choice(it, words.decks(it), () if it % 1 else (str(int(it)),)) for it in estimates],
        )

    def _tray(self, cards: int) -> Scene:
        about = words.tray_spoken(round(cards / 13) / 4)
        marked = self._controller.options[TRAY] == "marked"
        return Scene(in_tray=cards, decks=self.rules.decks, about_tray=about, marked=marked)


class TrueCount(DecksLeft):
    def explain(self) -> str:
        return self.explanation(share=percent(_EDGE_A_POINT / self.student.system.scale, 1))

    def ask(self, chance: Random) -> Question:
        rules, shoe = self.rules, counting.dealt_shoe(self.rules, chance, self.student.system)
        nearest = shoe.divisions(rules)[0]
        return Question(
            self._tray(shoe.in_tray),
            together(words.decks_in_game(rules.decks), words.true_count_question(shoe.running)),
            shoe.true_counts(rules),
            together(
                words.about_so_many_left(nearest.decks_left),
                words.true_count_is(*nearest, nearest.true_count),
            ),
        )


class IndexPlays(Questions):
    options: ClassVar = {"howManyBox": INDEX_PLAYS}
    _practice: IndexPractice

    @property
    def can_start(self) -> bool:
        return bool(self._practice.items)

    def explain(self) -> str:
        return together(
            self.explanation(), words.shoe_starts(self.student.system, self.rules.decks)
        )

    def start(self) -> None:
        super().start()
        # Any other judge would call some of these plays mistakes.
        if self._controller.judge is not Judge.COUNT:
            self._controller.options.set(JUDGE, Judge.COUNT.value)
            self._controller.told.emit(_NOW_BY_COUNT())

    def prepare(self, worker: Worker, ready: Callable[[], None]) -> None:
        past, rules, student = self._controller.past(), self.rules, self.student

        def read(progress: Progress) -> IndexPractice:
            plays = student.counting(rules, progress).plays or ()
            return IndexPractice(past, rules, plays, student.system)

        def take(practice: IndexPractice) -> None:
            self._practice = practice
            ready()

        worker.start(read, take)

    def at_rest(self) -> Scene:
        practice = self._practice
        known = practice.known.difference(practice.due(time.time()))
        standing = words.plays_known(len(practice.known), len(practice.items))
        listed = [index_play(*it) for it in practice.items if it not in known][:_LISTED]
        return Scene(text="\n".join([standing, "", *listed]).strip())

    def ask(self, chance: Random) -> Question:
        play, keys = self.quiz.pick(self._practice), keys_of(self._controller.options)
        asked = self._practice.question(play, chance)
        player, dealer = felt.NAMES["player"](), felt.NAMES["dealer"]()
        fans = [Fan(asked.player, player), Fan([asked.dealer], dealer)]
        return Question(
            Scene([fan for fan in fans if fan.cards]),
            words.which_move(asked.true_count, self.student.system),
            [asked.answer],
            index_play(*play),
            # Always in the same order, which says nothing of the answer.
            [Choice(it, MOVES[it](), (keys[it],)) for it in Move if it in asked.legal],
        )


_DRILLS: dict[Drill, type[Questions]] = {
    Drill.VALUES: CardValues,
    Drill.HANDS: PairsAndHands,
    Drill.DECK: CountADeck,
    Drill.TRAY: DecksLeft,
    Drill.TRUE_COUNT: TrueCount,
    Drill.INDICES: IndexPlays,
}


class CountingCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, learn.COUNTING_CARDS(), learn.PRACTISE)

    def refresh(self) -> None:
        system = self._controller.options.system
        self._worker.read(partial(bests, self._controller.past(), system), self._show)

    def _show(self, found: dict[Drill, CountingResult]) -> None:
        passed = sum(map(has_passed, found.values()))
        drills = len(drills_of(self._controller.options.system))
        if found:
            self.show_status(_PASSED(passed=passed, drills=drills), passed / drills)
        else:
            self.show_status(learn.NOT_STARTED())


_OPEN = Kept[tuple[Drill, Questions] | None](None)


def _questions_of(drill: Drill, controller: Controller) -> Questions:
    return _DRILLS[drill](controller, QUESTIONS[drill], _EXPLANATIONS[drill])


def open_drill(controller: Controller, drill: Drill) -> None:
    """From another screen."""
    questions = _questions_of(drill, controller)
    _OPEN.put(controller, (drill, questions))
    controller.navigator.go("learn/counting", questions)


class CountingScreen(Screen):
    is_offered = staticmethod(has_count)
    _open = _OPEN

    def __init__(self, controller: Controller, _: Questions | None = None) -> None:
        """A subject only has it made anew, with the drill that `open_drill` chose."""
        super().__init__(controller)
        self._bests: dict[Drill, CountingResult] = {}
        self._view, self._trouble = DrillView(controller), note()
        self._view.finished.connect(self._record)
        self._worker.failed.connect(self._fail)
        self._commands, self._steps = {}, {}
        for drill in Drill:
            command = self._commands[drill] = Command(self, words.DRILLS[drill], toggle=True)
            command.runs(self._choose, drill)
            self._steps[drill] = Button(command, f"{drill}Step", lines=3.8)
            self._steps[drill].annotate(learn.PENDING())
        path = column(*self._steps.values(), self._trouble, None, gap=2)
        body = row((path, 1), (self._view, 3), margin=12, gap=12)
        self._system = Command(self, learn.COUNTING_CARDS)
        self._system.runs(lambda: SystemDialog(self, controller.options).open())
        self._plays = plays_button(self, controller)
        self._plays.set_wanted(False)
        system = Button(self._system, "systemButton", OUTLINED, lines=2.2)
        self.setLayout(
            column(self.header(learn.COUNTING_CARDS(), self._plays, system), (body, 1), gap=0)
        )
        if self._open:
            self._show(*self._open)

    def refresh(self) -> None:
        system = self._controller.options.system
        self._system.reword(partial(_SYSTEM, system=words.system_name(system)))
        self._path = drills_of(system)
        for drill, step in self._steps.items():
            step.set_wanted(drill in self._path)
        self._worker.read(partial(bests, self._controller.past(), system), self._take)

    def _take(self, found: dict[Drill, CountingResult]) -> None:
        self._trouble.clear()
        self._bests = found
        self._show_bests()
        if not (self._open and self._open[0] in self._path):
            ahead = (it for it in self._path if not (it in found and has_passed(found[it])))
            self._choose(next(ahead, Drill.DECK))

    def _fail(self, why: str) -> None:
        self._take(self._bests)
        self._trouble.setText(why)

    def _show_bests(self) -> None:
        for drill, step in self._steps.items():
            best = self._bests.get(drill)
            line = words.best(drill_result(best), passed=has_passed(best)) if best else None
            step.annotate(line or _NO_BEST())

    def _choose(self, drill: Drill) -> None:
        """This drops any run, so that a click on its drill starts it anew."""
        questions = _questions_of(drill, self._controller)
        self._open = drill, questions
        self._show(drill, questions)

    def _show(self, drill: Drill, questions: Questions) -> None:
        for other, command in self._commands.items():
            command.setChecked(other is drill)
        self._plays.set_wanted(drill is Drill.INDICES)
        self._view.open(questions)

    def _record(self) -> None:
        assert self._open
        drill, questions = self._open
        right, taken = questions.quiz.right, questions.time_taken()
        # A deck that is miscounted has no time.
        if drill is Drill.DECK and not right:
            return
        result = CountingResult(drill=drill.value, right_answers=right, milliseconds=taken)
        remark = "" if has_passed(result) else words.needed(counting.pass_mark(drill))
        if beats(result, self._bests.get(drill)):
            name = saved_as(drill, questions.student.system)
            self._controller.keep([replace(result, drill=name)])
            self._bests[drill] = result
            self._show_bests()
            remark = together(remark, _NEW_BEST())
        self._view.show_result(drill_result(result), remark)
