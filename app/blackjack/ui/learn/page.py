"""The Learn page: its activities, and the hub that shows them."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from blackjack.coach.indices import has_count
from blackjack.study.daily import ROUNDS, Calendar, Day
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.chart import ChartCard, ChartScreen, MapScreen
from blackjack.ui.learn.counting import CountingCard, CountingScreen
from blackjack.ui.learn.lessons import LessonsCard, LessonsScreen
from blackjack.ui.learn.plan import PlanCard, PlanScreen
from blackjack.ui.learn.practice import MistakesCard, MistakesScreen, PracticeCard, PracticeScreen
from blackjack.ui.learn.rehearsal.lesson import BetsScreen, RehearsalCard, RehearsalLesson
from blackjack.ui.learn.rehearsal.result import ScoreScreen
from blackjack.ui.learn.rehearsal.table import RehearsalTable
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.replay import ReplayScreen
from blackjack.ui.text import daily
from blackjack.ui.text import learn as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets.buttons import OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption
from blackjack.ui.widgets.panels import column, row, scrolling

_PATH = Phrase("From your first hand to the right move every time")
_PATH_TO_COUNTING = Phrase("From your first hand to a counted shoe")
_ABOUT_LESSONS = Phrase("A few short hands teach the game.")
_ABOUT_PRACTICE = Phrase("The best move for every hand.")
_ABOUT_COUNTING = Phrase("Keep the count at a full table.")
_ABOUT_PLAN = Phrase("What your bets win, and what they risk.")
_ABOUT_REHEARSAL = Phrase("All of it at once, as in a casino.")


class DailyCard(ActivityCard):
    """The way to Today's deal, which is on the Tour page."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, daily.TITLE(), daily.PLAY_TODAY)
        self._button.setAccessibleName(daily.PLAY_TODAY())
        controller.day_changed.connect(self.refresh_if_shown)

    def subject(self) -> Day:
        return Day(self._controller.table.id, self._controller.today())

    def refresh(self) -> None:
        self._worker.read(partial(Calendar.read, self._controller.past()), self._show)

    def _show(self, calendar: Calendar) -> None:
        day = self._controller.table.id, self._controller.today()
        finished = calendar.finished(*day)
        share = calendar.rounds(*day) / ROUNDS if calendar.begun(*day) and not finished else None
        self.show_status(daily.card_status(calendar, *day), share)
        self.set_priority(0 if finished else 1)
        action = daily.SEE_RESULT if finished else daily.PLAY_TODAY
        self._command.reword(Words(action, daily.medals))


class Activity(NamedTuple):
    # Its last part names the card's picture.
    address: str
    card: Callable[[Controller], ActivityCard]
    # With this, it is a step of the path.
    teaches: Phrase | None = None


ACTIVITIES = [
    Activity("learn/lessons", LessonsCard, _ABOUT_LESSONS),
    Activity("learn/practice", PracticeCard, _ABOUT_PRACTICE),
    Activity("learn/counting", CountingCard, _ABOUT_COUNTING),
    Activity("learn/plan", PlanCard, _ABOUT_PLAN),
    Activity("learn/rehearsal", RehearsalCard, _ABOUT_REHEARSAL),
    Activity("learn/chart", ChartCard),
    Activity("learn/mistakes", MistakesCard),
    Activity("tour/daily", DailyCard),
]


class Hub(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._heading = Caption("pathHeading", 1.3, 1.6, bold=True)
        to_map = Command(self, words.MAP).runs(self._navigator.go, "learn/map")
        top = row((self._heading, 1), Button(to_map, "mapButton", OUTLINED, scale=0.9, lines=2.1))
        path, others = row(gap=8), row(gap=8)
        self._cards = {activity: activity.card(controller) for activity in ACTIVITIES}
        for activity, card in self._cards.items():
            card.lay_out(activity.address, activity.teaches)
            card.priority_changed.connect(self._light_one)
            # Or it would read the saves at a table that does not offer it.
            card.hide()
            (path if activity.teaches else others).addWidget(card, 1)
        parts = column(top, (path, 9), (others, 4), margin=(12, 2, 12, 12), gap=8)
        self.setLayout(column(scrolling(parts)))

    def refresh(self) -> None:
        rules, steps = self._controller.view.rules, count(1)
        self._heading.say(_PATH_TO_COUNTING() if has_count(rules) else _PATH())
        for activity, card in self._cards.items():
            offered = SCREENS.get(activity.address, Screen).is_offered(rules)
            card.setVisible(offered)
            if offered and activity.teaches:
                card.number(next(steps))

    def _light_one(self) -> None:
        first = max(self._cards.values(), key=lambda card: 0 if card.isHidden() else card.priority)
        for card in self._cards.values():
            card.light(card is first and card.priority > 0)


SCREENS: dict[str, type[Screen]] = {
    "learn": Hub,
    "learn/lessons": LessonsScreen,
    "learn/practice": PracticeScreen,
    "learn/counting": CountingScreen,
    "learn/plan": PlanScreen,
    "learn/rehearsal": RehearsalLesson,
    "learn/rehearsal/drill": BetsScreen,
    "learn/rehearsal/shoe": RehearsalTable,
    "learn/rehearsal/exam": RehearsalTable,
    "learn/rehearsal/score": ScoreScreen,
    "learn/rehearsal/score/replay": ReplayScreen,
    "learn/chart": ChartScreen,
    "learn/mistakes": MistakesScreen,
    "learn/map": MapScreen,
}
