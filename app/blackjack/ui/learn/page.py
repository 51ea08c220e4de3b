"""The Learn page: the hub, or the screen of one activity."""

from functools import partial

from blackjack.coach.indices import has_count
from blackjack.ui.common.panels import column, stacked, turn_to
from blackjack.ui.learn.activity import Activity
from blackjack.ui.learn.chart import ChartCard, ChartScreen
from blackjack.ui.learn.counting.screen import CountingCard, CountingScreen
from blackjack.ui.learn.daily_card import DailyCard
from blackjack.ui.learn.hub import Hub
from blackjack.ui.learn.judge import JudgeScreen
from blackjack.ui.learn.known_map import MapScreen
from blackjack.ui.learn.lessons import LessonsCard, LessonsScreen
from blackjack.ui.learn.mistakes import MistakesCard, MistakesScreen
from blackjack.ui.learn.plan.screen import PlanCard, PlanScreen
from blackjack.ui.learn.practice import PracticeCard, PracticeScreen
from blackjack.ui.learn.rehearsal.screen import RehearsalCard, RehearsalScreen
from blackjack.ui.page import Page, Screen
from blackjack.ui.session.controller import Controller

# In the order of their cards.
ACTIVITIES = {
    activity.id: activity
    for activity in (
        Activity("lessons", LessonsCard, LessonsScreen),
        Activity("drills", PracticeCard, PracticeScreen),
        Activity("counting", CountingCard, CountingScreen, applies=has_count),
        Activity("plan", PlanCard, PlanScreen, applies=has_count),
        Activity("rehearsal", RehearsalCard, RehearsalScreen, applies=has_count),
        Activity("chart", ChartCard, ChartScreen),
        Activity("mistakes", MistakesCard, MistakesScreen),
        Activity("daily", DailyCard, None),
        Activity("map", None, MapScreen),
        Activity("judge", None, JudgeScreen),
    )
}


class LearnPage(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        # Also while it is hidden, so that no screen is ever shown at a table that lacks it.
        controller.game_changed.connect(self._reopen)
        self._screens: dict[str, Screen] = {}
        self._hub = Hub(controller, list(ACTIVITIES.values()))
        self._hub.chosen.connect(self.open_section)
        self._stack = stacked(self._hub)
        self.setLayout(column(self._stack))
        self._reopen()

    def open_section(self, section: str) -> None:
        """Open an activity by its id. Anything else, or one that this table lacks, is the hub."""
        activity = ACTIVITIES.get(section)
        if not (activity and activity.applies(self._controller.view.rules)):
            section = ""
        elif activity.screen is None:
            self.leads_to.emit("tour", section)
            return
        elif section not in self._screens:
            screen = self._screens[section] = activity.screen(self._controller)
            screen.closed.connect(partial(self.open_section, ""))
            screen.closed.connect(self.closed)
            screen.leads_to.connect(self.leads_to)
        self._bookmarks.sections["learn"] = section
        turn_to(self._stack, self._screens.get(section, self._hub))

    def _reopen(self) -> None:
        self.open_section(self._bookmarks.sections.get("learn", ""))
