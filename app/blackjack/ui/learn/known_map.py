"""What you know: the chart, filled in as far as the player has learnt it."""

from blackjack.coach.chart import chart
from blackjack.study.practice import Knowledge
from blackjack.ui.chart.browser import ChartBrowser
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import learn as words
from blackjack.ui.text.chart import PICK_A_CELL
from blackjack.ui.text.translation import together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.panels import Panel, column


class MapScreen(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._shown_for: object = None
        self._browser = browser = ChartBrowser("map", 2.6)
        body = column(Panel(column(browser, margin=10)))
        body.setContentsMargins(12, 0, 12, 12)
        self.setLayout(column(self.header(words.MAP.label(), browser.switch), (body, 1), gap=0))
        self._worker.failed.connect(lambda why: browser.caption.say(why, colours.LOSS))

    def refresh(self) -> None:
        rules = self._controller.view.rules
        if rules != self._shown_for:
            self._shown_for = None
            self._browser.await_chart(rules)
        past = self._controller.past()
        self._worker.start(lambda progress: Knowledge(past, chart(rules, progress)), self._show)

    def _show(self, knowledge: Knowledge) -> None:
        self._shown_for = knowledge.chart.rules
        usual = together(words.ABOUT_MAP(), PICK_A_CELL())
        self._browser.show_chart(knowledge.chart, usual, knowledge.known)
