"""The front of the Learn page: a card for each activity, and the map of what is known."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from blackjack.coach.chart import chart
from blackjack.coach.judges import Judge, judge_at
from blackjack.study.practice import Knowledge
from blackjack.ui.common import colours
from blackjack.ui.common.buttons import Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import heading, note
from blackjack.ui.common.panels import Panel, Switch, column, row, scrolling
from blackjack.ui.learn.activity import Activity, ActivityCard
from blackjack.ui.page import Page
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import JUDGE
from blackjack.ui.table.chart_browser import ChartBrowser
from blackjack.ui.text import learn as words
from blackjack.ui.text.chart import PICK_A_CELL
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import together


class Hub(Page):
    # The id of an activity.
    chosen = Signal(str)

    def __init__(self, controller: Controller, activities: Sequence[Activity]) -> None:
        super().__init__(controller)
        self._activities = activities
        self._cards: dict[str, ActivityCard] = {}
        self._list = column(gap=10)
        self._judges, self._map = JudgeChoice(controller), KnownMap(controller)
        self._map.whole_chart.connect(partial(self.chosen.emit, "chart"))
        right = column((self._map, 1), self._judges, gap=10)
        both = row((self._list, 42), (right, 58), margin=12, gap=10)
        self.setLayout(column(scrolling(both)))

    def refresh(self) -> None:
        self._judges.refresh()
        rules, place = self._controller.view.rules, 0
        for activity in self._activities:
            offered = activity.applies(rules)
            if offered and activity.card and activity.id not in self._cards:
                made = self._cards[activity.id] = activity.card(self._controller)
                made.name_parts(activity.id)
                made.opened.connect(partial(self.chosen.emit, activity.id))
                made.urged.connect(self._light_one)
                self._list.insertWidget(place, made, 1)
            if card := self._cards.get(activity.id):
                place += 1
                card.setVisible(offered)

    def _light_one(self) -> None:
        cards = [self._cards[it.id] for it in self._activities if it.id in self._cards]
        keenest = max(cards, key=lambda card: 0 if card.isHidden() else card.urge)
        for card in cards:
            card.light(card is keenest and card.urge > 0)


class KnownMap(Page):
    """The chart as a map of what the player knows."""

    whole_chart = Signal()

    def __init__(self, controller: Controller) -> None:
        layout = column(margin=10, gap=4)
        super().__init__(controller)
        self.setLayout(column(Panel(layout)))
        self._shown_for: object = None
        self._browser = browser = ChartBrowser("map", 2.6)
        command = Command(self, Words(words.WHOLE_CHART))
        command.runs(self.whole_chart.emit)
        browser.foot.addWidget(Button(command, "wholeChartButton", lines=2.2))
        layout.addLayout(row((heading(words.MAP(), 1.2), 1), browser.switch))
        layout.addWidget(browser, 1)
        self._worker.failed.connect(lambda why: browser.caption.say(why, colours.LOSS))

    def refresh(self) -> None:
        rules = self._controller.view.rules
        if rules != self._shown_for:
            self._browser.show_chart(None)
        past = self._controller.past()
        self._worker.start(lambda progress: Knowledge(past, chart(rules, progress)), self._show)

    def _show(self, knowledge: Knowledge) -> None:
        self._shown_for = knowledge.chart.rules
        usual = together(words.ABOUT_MAP(), PICK_A_CELL())
        self._browser.show_chart(knowledge.chart, usual, knowledge.known)


class JudgeChoice(Panel):
    """The choice of the coach's judge, with a line on what it is."""

    def __init__(self, controller: Controller) -> None:
        layout = column(margin=10, gap=2)
        super().__init__(layout)
        self._controller = controller
        self._choices = {it: Command(self, words.JUDGES[it], toggle=True) for it in Judge}
        for judge, command in self._choices.items():
            command.runs(controller.options.set, JUDGE, judge.value)
        buttons = {f"{judge}JudgeButton": command for judge, command in self._choices.items()}
        self._line = note(name="judgeLine")
        layout.addLayout(row((heading(words.JUDGED_BY(), 1), 1), Switch(buttons, colours.NIGHT)))
        layout.addWidget(self._line)

    def refresh(self) -> None:
        rules, chosen = self._controller.view.rules, self._controller.judge
        for judge, command in self._choices.items():
            command.setVisible(judge_at(rules, judge) is judge)
        self._choices[chosen].setChecked(True)
        self._line.setText(words.ABOUT_JUDGES[chosen]())
