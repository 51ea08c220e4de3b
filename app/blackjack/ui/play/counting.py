"""What a counter sees at the table: the edge at the count, and a question now and then."""

import random
from functools import partial

from PySide6.QtCore import QRectF

from blackjack.coach.counting import MOST_COUNT, running_count, true_count
from blackjack.coach.indices import edge_at
from blackjack.coach.solutions import Progress
from blackjack.engine.rules import Rules
from blackjack.engine.view import Phase, TableView
from blackjack.study.counting import Grade, Skill, Source, entry_of
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import ASK_COUNT, COUNT
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.top import TableTop
from blackjack.ui.text import counting as words
from blackjack.ui.text import rules as rule_words
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import FittedLabel, Label
from blackjack.ui.widgets.number_box import CountBox
from blackjack.ui.widgets.painting import font
from blackjack.ui.widgets.panels import Panel, column
from blackjack.ui.widgets.theme import set_type

# The true count is shown in tenths.
_MOST = 10 * MOST_COUNT
# The fewest and the most rounds from one question to the next.
_ROUNDS_APART = (3, 7)
_KEY = "Q"
# In lines of type.
_NARROW = 13


class CountEdge(FittedLabel):
    def __init__(self, table: TableTop, controller: Controller) -> None:
        super().__init__(table, "countEdgeLabel", colour=colours.QUIET)
        # Under the cards, which pass over it.
        self.lower()
        self.setToolTip(rule_words.COUNT_EDGE_ASSUMES())
        self._table, self._controller = table, controller
        self._worker = Worker(self)
        self._rules: Rules | None = None
        self._edges: dict[int, float] = {}
        for changed in (controller.pacer.shown, controller.options.changed, table.rearranged):
            changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        view, places = self._controller.view, self._table.places
        wanted = self._controller.options.holds(COUNT, view.rules) and not view.game_over
        self.setVisible(wanted)
        rules = view.rules if wanted else None
        if rules != self._rules:
            self._rules, self._edges = rules, {}
            self._worker.cancel()
            if rules:
                self._worker.start(partial(_edges, rules), self._take)
        if wanted:
            edge = self._edges.get(max(-_MOST, min(round(10 * true_count(view)), _MOST)))
            self.say(rule_words.EDGE_PENDING() if edge is None else rule_words.edge(edge))
            self.set_colour(colours.GOLD if edge and edge < 0 else colours.QUIET)
            self.place(places.under_shoe, font(0.9 * places.em))

    def _take(self, edges: dict[int, float]) -> None:
        self._edges = edges
        self._follow()


def _edges(rules: Rules, progress: Progress) -> dict[int, float]:
    """Work out every count at once, so that the figure is never pending from card to card."""
    return {tenths: edge_at(rules, tenths / 10, progress) for tenths in range(-_MOST, _MOST + 1)}


class CountQuestion(Panel):
    """It lies over the shoe, which hides the count if that is on show, and no card."""

    def __init__(self, table: TableTop, controller: Controller) -> None:
        self._line = Label(name="countQuestion", wrap=True, centred=True)
        self._box = CountBox()
        super().__init__(column((self._line, 1), self._box, margin=6, gap=2), colours.NIGHT)
        self.setParent(table)
        self.hide()
        self._table, self._controller = table, controller
        # The first comes at once, so that the option is seen to work.
        self._rounds_to_go = 1
        self._last: TableView | None = controller.view
        answer = Command(self, words.ANSWER, _KEY)
        answer.runs(self._box.box.take_keys)
        self._box.addAction(answer)
        self._box.setToolTip(answer.tip)
        self._box.answered.connect(self._mark)
        self._box.refused.connect(self._say)
        controller.pacer.shown.connect(self._follow)
        controller.options.changed.connect(self._follow_option)
        controller.game_changing.connect(self._forget)
        table.rearranged.connect(self._place)

    def _follow(self, view: TableView) -> None:
        if view is self._last:
            return
        ended = view.phase is Phase.SETTLED and self._last is not None and self._last.in_round
        self._last = view
        self._put_away()
        if ended and self._controller.options.holds(ASK_COUNT, view.rules):
            self._rounds_to_go -= 1
            if self._rounds_to_go <= 0 and not (view.shuffle_due or view.game_over):
                self._rounds_to_go = random.randint(*_ROUNDS_APART)
                self._ask()

    def _forget(self) -> None:
        """The round that another game shows has not just ended."""
        self._last = None

    def _ask(self) -> None:
        self._box.box.show_number(0)
        self._box.show()
        self._place()
        self.show()
        self._say(words.WHAT_IS_THE_COUNT())

    def _mark(self, given: int) -> None:
        count = running_count(self._controller.view)
        self._controller.keep([entry_of(Source.TABLE, Skill.COUNT, Grade(int(given == count), 1))])
        release_focus(self)
        self._box.hide()
        self._place()
        colour = colours.GOLD if given == count else colours.LOSS
        self._say(words.marked(given == count, words.the_count_is(count)), colour)

    def _say(self, line: str, colour: str = colours.TEXT) -> None:
        self._line.setText(line)
        self._line.set_colour(colour)
        announce(self, line)

    def _follow_option(self, option: object) -> None:
        if option is ASK_COUNT:
            self._rounds_to_go = 1
            self._put_away()

    def _put_away(self) -> None:
        release_focus(self)
        self.hide()

    def _place(self) -> None:
        set_type(self, int(self._table.places.em))
        place = QRectF(self._table.places.over_shoe)
        if self._box.isHidden():
            # Answered, so the figures under the shoe are wanted again, for the bet.
            place.setBottom(self._table.places.shoe.top())
        self._box.fold(place.width() < _NARROW * self._table.places.em)
        self.setGeometry(place.toRect())
