"""Count a deck: a race through its cards, singly, in pairs or in whole hands."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox

from blackjack.study.counting import (
    DeckRun,
    Drill,
    Group,
    count_of,
    deck_run,
)
from blackjack.ui.learn.counting.exercise import Exercise, Run, result_words
from blackjack.ui.learn.counting.scene import Fan, Scene
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import counting as words
from blackjack.ui.text.translation import together
from blackjack.ui.widgets.announcer import announce

# Milliseconds for each card. At 0 the player turns them.
PACES = (0, 1500, 1000, 750, 500, 375)


class DeckRace(Exercise):
    def __init__(self, controller: Controller, drill: Drill) -> None:
        super().__init__(controller, drill)
        self._cards = DeckRun([], [])
        self._pace = QComboBox()
        self._pace.setObjectName("paceBox")
        self._pace.setAccessibleName(words.PACE())
        self._pace.addItems([words.pace(pace) for pace in PACES])
        self._group = QComboBox()
        self._group.setObjectName("groupBox")
        self._group.setAccessibleName(words.AT_A_TIME())
        self._group.addItems([words.GROUPS[group]() for group in Group])
        self._next = self._main_button(words.NEXT_CARD, "nextCardButton", "Space", "Right")
        self._next.forgives_slips = False
        self._controls.insertWidget(0, self._pace)
        self._controls.insertWidget(0, self._group)
        self._controls.addWidget(self._next)
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._turn)
        self._next.clicked.connect(self._turn)
        self._box.answered.connect(self._answer)

    def stop(self) -> None:
        super().stop()
        self._timer.stop()

    def _wait(self) -> None:
        self._scene.present(Scene([Fan([None])]))
        self._offer(self._group, self._pace, self._start)

    def _begin(self) -> None:
        pace, group = self._pace.currentIndex(), list(Group)[self._group.currentIndex()]
        self.under_way = Run(self._drill, self._controller.view.rules, pace=pace, group=group)
        self._show_run()

    def _resume(self) -> None:
        self._cards = deck_run(self._chance, self._run.group)
        self._group.setCurrentIndex(list(Group).index(self._run.group))
        self._pace.setCurrentIndex(self._run.pace)
        if PACES[self._run.pace]:
            self._offer()
        else:
            self._offer(self._next)
        self._clock.start()
        self._show_card()

    def _turn(self) -> None:
        self._run.done += 1
        self._show_card()

    def _show_card(self) -> None:
        groups, done = self._cards.groups, self._run.done
        if done < len(groups):
            if pace := PACES[self._run.pace]:
                self._timer.start(pace * len(groups[done]))
            self._scene.present(Scene([Fan(groups[done])]))
            self._ask(words.KEEP_COUNT(), words.PLACE(number=done + 1, questions=len(groups)))
            announce(self, together("" if done else words.KEEP_COUNT(), self._scene.scene.spoken))
            return
        self.stop()
        self._scene.present(Scene([Fan([None] * len(self._cards.held_back), words.HELD_BACK())]))
        self._ask(words.WHAT_IS_THE_COUNT())
        announce(self, words.WHAT_IS_THE_COUNT())
        self._offer(self._box)

    def _answer(self, given: int) -> None:
        count = count_of(self._cards.shown)
        taken = PACES[self._run.pace] * len(self._cards.shown) or self._run.milliseconds
        result = self._result(int(given == count), self._cards.for_a_whole_deck(taken))
        self._scene.present(Scene([Fan(self._cards.held_back, words.HELD_BACK())]))
        self._ask(words.finished(result_words(result)) if given == count else "")
        self._mark(given == count, words.the_count_is(count))
        announce(self, self._prompt.text())
        self._offer(self._group, self._pace, self._start)
        self.finished.emit(result)
