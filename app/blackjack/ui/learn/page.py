"""The Learn page: its activities, and the hub that shows them as a path of steps."""

from collections.abc import Callable

from blackjack.coach.indices import has_count
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.chart import ChartCard, ChartScreen
from blackjack.ui.learn.counting.screen import CountingCard, CountingScreen
from blackjack.ui.learn.daily_card import DailyCard
from blackjack.ui.learn.judge import JudgeScreen
from blackjack.ui.learn.known_map import MapScreen
from blackjack.ui.learn.lessons import LessonsCard, LessonsScreen
from blackjack.ui.learn.mistakes import MistakesCard, MistakesScreen
from blackjack.ui.learn.plan import PlanCard, PlanScreen
from blackjack.ui.learn.practice import PracticeCard, PracticeScreen
from blackjack.ui.learn.rehearsal.drill import BetDrill
from blackjack.ui.learn.rehearsal.lesson import RehearsalCard, RehearsalLesson
from blackjack.ui.learn.rehearsal.result import ScoreScreen
from blackjack.ui.learn.rehearsal.table import RehearsalTable
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.replay import ReplayScreen
from blackjack.ui.text import learn as words
from blackjack.ui.widgets.buttons import OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption
from blackjack.ui.widgets.panels import column, row, scrolling

# By the address that each opens, in their order.
CARDS: dict[str, Callable[[Controller], ActivityCard]] = {
    "learn/lessons": LessonsCard,
    "learn/practice": PracticeCard,
    "learn/counting": CountingCard,
    "learn/plan": PlanCard,
    "learn/rehearsal": RehearsalCard,
    "learn/chart": ChartCard,
    "learn/mistakes": MistakesCard,
    "tour/daily": DailyCard,
}


# The activities that have a small button beside the heading, in place of a card.
_ASIDES = {"map": words.MAP, "judge": words.JUDGE}


class Hub(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._cards: dict[str, ActivityCard] = {}
        self._heading = Caption("pathHeading", 1.3, 1.6, bold=True)
        asides = []
        for activity, label in _ASIDES.items():
            command = Command(self, label)
            command.runs(self._navigator.go, f"learn/{activity}")
            asides.append(Button(command, f"{activity}Button", OUTLINED, scale=0.9, lines=2.1))
        self._path, self._others = row(gap=8), row(gap=8)
        top = row((self._heading, 1), *asides, gap=2)
        parts = column(top, (self._path, 9), (self._others, 4), gap=8)
        parts.setContentsMargins(12, 2, 12, 12)
        self.setLayout(column(scrolling(parts)))

    def refresh(self) -> None:
        rules = self._controller.view.rules
        self._heading.say(words.PATH_TO_COUNTING() if has_count(rules) else words.PATH())
        places, steps = {True: 0, False: 0}, 0
        for address, make in CARDS.items():
            activity = address.partition("/")[2]
            offered = SCREENS.get(address, Screen).is_offered(rules)
            on_path = activity in words.ABOUT_STEPS
            if offered and address not in self._cards:
                made = self._cards[address] = make(self._controller)
                made.lay_out(address, on_path=on_path)
                made.urged.connect(self._light_one)
                (self._path if on_path else self._others).insertWidget(places[on_path], made, 1)
            if card := self._cards.get(address):
                places[on_path] += 1
                card.setVisible(offered)
                if offered and on_path:
                    steps += 1
                    card.number(steps)

    def _light_one(self) -> None:
        cards = [self._cards[it] for it in CARDS if it in self._cards]
        keenest = max(cards, key=lambda card: 0 if card.isHidden() else card.urge)
        for card in cards:
            card.light(card is keenest and card.urge > 0)


SCREENS: dict[str, type[Screen]] = {
    "learn": Hub,
    "learn/lessons": LessonsScreen,
    "learn/practice": PracticeScreen,
    "learn/counting": CountingScreen,
    "learn/plan": PlanScreen,
    "learn/rehearsal": RehearsalLesson,
    "learn/rehearsal/drill": BetDrill,
    "learn/rehearsal/shoe": RehearsalTable,
    "learn/rehearsal/score": ScoreScreen,
    "learn/rehearsal/score/replay": ReplayScreen,
    "learn/chart": ChartScreen,
    "learn/mistakes": MistakesScreen,
    "learn/map": MapScreen,
    "learn/judge": JudgeScreen,
}
