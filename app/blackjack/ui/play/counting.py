"""What a counter sees at the table: the edge, a question now and then, and hints on the bet."""

import random
from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt

from blackjack.coach.counting import System, running_count, true_count, whole_count
from blackjack.coach.indices import edge_at
from blackjack.coach.solutions import Progress
from blackjack.engine.rules import Rules
from blackjack.study.counting import Grade, Skill, Source, entry_of
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import ASK_COUNT, BET_HINTS, COUNT, HINTS_ON, SYSTEM
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.geometry import Geometry
from blackjack.ui.table.table import TableWidget
from blackjack.ui.table.top import TableTop
from blackjack.ui.text import bet_hints
from blackjack.ui.text import counting as words
from blackjack.ui.text import rules as rule_words
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import FittedLabel, Label
from blackjack.ui.widgets.number_box import CountBox
from blackjack.ui.widgets.painting import font
from blackjack.ui.widgets.panels import Panel, column

_COUNT_EDGE_ASSUMES = Phrase("The average for rounds dealt at this count, with best play.")
_OTHER_RULES = Phrase("Your plan is for other rules than this table's.")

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
        self.setToolTip(_COUNT_EDGE_ASSUMES())
        self._table, self._controller, self._worker = table, controller, Worker(self)
        self._game: tuple[Rules, System] | None = None
        # By the count in tenths, as a true count is shown.
        self._edges: dict[int, float] = {}

    def refresh(self) -> None:
        view, places = self._controller.view, self._table.places
        wanted = self._controller.options.holds(COUNT, view.rules) and not view.game_over
        self.setVisible(wanted)
        system = self._controller.options.system
        game = (view.rules, system) if wanted else None
        if game != self._game:
            self._game, self._edges = game, {}
            self._worker.cancel()
            if game:
                self._worker.start(partial(_edges, *game), self._take)
        if wanted:
            count = (true_count if system.needs_true_count else running_count)(view, system)
            counts = system.counts(view.rules.decks)
            edge = self._edges.get(round(10 * max(counts[0], min(count, counts[-1]))))
            self.say(rule_words.EDGE_PENDING() if edge is None else rule_words.edge(edge))
            self.set_colour(colours.GOLD if edge and edge < 0 else colours.QUIET)
            self.place(places.under_shoe, font(0.9 * places.em))

    def _take(self, edges: dict[int, float]) -> None:
        self._edges = edges
        self.refresh()


def _edges(rules: Rules, system: System, progress: Progress) -> dict[int, float]:
    """Work out every count at once, so that the figure is never pending from card to card."""
    counts = system.counts(rules.decks)
    shown = range(10 * counts[0], 10 * counts[-1] + 1, 1 if system.needs_true_count else 10)
    return {tenths: edge_at(rules, tenths / 10, progress, system) for tenths in shown}


class CountQuestion(Panel):
    """It lies over the shoe, which hides the count if that is on show, and no card."""

    def __init__(self, table: TableWidget, controller: Controller) -> None:
        self._line = Label(name="countQuestion", wrap=True, centred=True)
        self._box = CountBox()
        super().__init__(column((self._line, 1), self._box, margin=6, gap=2), colours.NIGHT)
        self.hide()
        self._table, self._controller = table, controller
        # The first comes at once, so that the option is seen to work.
        self._rounds_to_go = 1
        answer = Command(self, words.ANSWER, _KEY)
        answer.runs(self._box.box.take_keys)
        self._box.addAction(answer)
        self._box.setToolTip(answer.toolTip())
        self._box.answered.connect(self._mark)
        self._box.refused.connect(self._say)
        controller.pacer.shown.connect(self._put_away)
        controller.options.changed.connect(self._on_option)
        # Later, so that the verdict is shown and spoken first.
        controller.settled.connect(self._ask_if_due, Qt.ConnectionType.QueuedConnection)
        table.put_on_felt(self, self._place)

    def _ask_if_due(self) -> None:
        view = self._controller.view
        if self._controller.options.holds(ASK_COUNT, view.rules):
            self._rounds_to_go -= 1
            if self._rounds_to_go <= 0 and not (
                view.in_round or view.shuffle_due or view.game_over
            ):
                self._rounds_to_go = random.randint(*_ROUNDS_APART)
                self._ask()

    def _ask(self) -> None:
        controller = self._controller
        self._box.box.show_number(controller.options.system.start(controller.view.rules.decks))
        self._box.show()
        self._table.arrange(self)
        self.show()
        self._say(words.WHAT_IS_THE_COUNT())

    def _mark(self, given: int) -> None:
        system = self._controller.options.system
        count = running_count(self._controller.view, system)
        grade = Grade(int(given == count), 1)
        self._controller.keep([entry_of(Source.TABLE, Skill.COUNT, grade, system)])
        release_focus(self)
        self._box.hide()
        self._table.arrange(self)
        colour = colours.GOLD if given == count else colours.LOSS
        self._say(words.marked(given == count, words.the_count_is(count)), colour)

    def _say(self, line: str, colour: str = colours.TEXT) -> None:
        self._line.setText(line)
        self._line.set_colour(colour)
        announce(self, line)

    def _on_option(self, option: object) -> None:
        if option in (ASK_COUNT, SYSTEM):
            self._rounds_to_go = 1
            self._put_away()

    def _put_away(self) -> None:
        release_focus(self)
        self.hide()

    def _place(self, places: Geometry) -> QRectF:
        place = QRectF(places.over_shoe)
        if self._box.isHidden():
            # Answered, so the figures under the shoe are wanted again, for the bet.
            place.setBottom(places.shoe.top())
        self._box.fold(place.width() < _NARROW * places.em)
        return place


class BetHints(QObject):
    """Hints and remarks on the bet, by the player's plan."""

    def __init__(self, table: TableWidget, controller: Controller) -> None:
        super().__init__(table)
        self._table, self._controller = table, controller
        table.hint.runs(self._give)
        controller.pacer.shown.connect(self._keep_on)

    @property
    def on_offer(self) -> bool:
        controller = self._controller
        wanted = controller.options.holds(BET_HINTS, controller.view.rules)
        return wanted and controller.betting.is_open

    def remark(self) -> str:
        """On the bets that are about to be dealt. It is empty if they keep to the plan."""
        if not self.on_offer:
            return ""
        count, planned, allowed, caveat = self._advice()
        stray = next((bet for bet in self._controller.betting.seating.bets if bet != allowed), None)
        if not stray:
            return ""
        return (
            together(bet_hints.remark(count, stray, allowed), caveat) if planned else self._hint()
        )

    def _give(self) -> None:
        if self.on_offer:
            self._table.say(self._hint())

    def _keep_on(self) -> None:
        if self.on_offer and self._controller.options[HINTS_ON]:
            top, hint = self._table.top, self._hint()
            top.say(together(top.message, hint))
            announce(top, hint)

    def _hint(self) -> str:
        count, planned, allowed, caveat = self._advice()
        return together(bet_hints.hint(count, planned, allowed), caveat)

    def _advice(self) -> tuple[int, int, int, str]:
        """The count, the plan's bet, the nearest that each spot can have, and any caveat."""
        view, spots = self._controller.view, len(self._controller.betting.seating.bets)
        plan, count = saved_plan(self._controller.options, view.rules), whole_count(view)
        planned, most = plan.bet_at(count), min(view.rules.max_bet, view.bank // spots)
        caveat = _OTHER_RULES() if plan.differences(view.rules) else ""
        return count, planned, max(view.rules.min_bet, min(planned, most)), caveat
