"""What a counter sees at the table: the edge, a question now and then, and hints on the bet."""

import random
from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt

from blackjack.coach.counting import MOST_COUNT, count_seen, counted_cards, running_count
from blackjack.coach.indices import edge_at
from blackjack.coach.solutions import Progress
from blackjack.engine.rules import Rules
from blackjack.study.counting import Grade, Skill, Source, entry_of
from blackjack.study.findings import Findings, quick_findings
from blackjack.study.plan import Plan, Setup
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

_COUNT_EDGE_ASSUMES = Phrase(
    "The average at this count and this depth of the shoe, with best play."
)
_OTHER_RULES = Phrase("Your plan is for other rules than this table's.")
_NO_SITTING_OUT = Phrase("You cannot sit out here.")

# The fewest and the most rounds from one question to the next.
_ROUNDS_APART = (3, 7)
_KEY = "Q"
# In lines of type.
_NARROW = 13
# Of two hands in one round, which face the same dealer.
_CORRELATION = 0.37


class CountEdge(FittedLabel):
    def __init__(self, table: TableTop, controller: Controller) -> None:
        super().__init__(table, "countEdgeLabel", colour=colours.QUIET)
        # Under the cards, which pass over it.
        self.lower()
        self.setToolTip(_COUNT_EDGE_ASSUMES())
        self._table, self._controller, self._worker = table, controller, Worker(self)
        self._rules: Rules | None = None
        # By Hi-Lo's true count, in tenths.
        self._edges: dict[int, float] = {}

    def refresh(self) -> None:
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
            system, seen = self._controller.options.system, counted_cards(view)
            count = system.richness(view.rules.decks, count_seen(seen, system), sum(seen))
            edge = self._edges.get(round(10 * max(-MOST_COUNT, min(count, MOST_COUNT))))
            line = rule_words.EDGE_PENDING() if edge is None else rule_words.edge(edge)
            self.say(line, colours.GOLD if edge and edge < 0 else colours.QUIET)
            self.place(places.under_shoe, font(0.9 * places.em))

    def _take(self, edges: dict[int, float]) -> None:
        self._edges = edges
        self.refresh()


def _edges(rules: Rules, progress: Progress) -> dict[int, float]:
    """Work out every count at once, so that the figure is never pending from card to card."""
    shown = range(-10 * MOST_COUNT, 10 * MOST_COUNT + 1)
    return {tenths: edge_at(rules, tenths / 10, progress) for tenths in shown}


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
        answer = Command(self, words.ANSWER, _KEY).runs(self._box.box.take_keys)
        self._box.addAction(answer)
        self._box.setToolTip(answer.tip)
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
        self._line.say(line, colour)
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
        self._worker = Worker(self)
        # That of the simulation which was last started.
        self._setup: Setup | None = None
        self._findings: Findings | None = None
        # The plan, the rules and whether there was danger, at the last remark.
        self._last_remark: tuple[Plan, Rules, bool] | None = None
        self._hint_on_show = False
        table.hint.runs(self._give)
        controller.pacer.shown.connect(self._keep_on)
        for changed in (controller.game_changed, controller.options.changed):
            changed.connect(self._simulate)

    @property
    def on_offer(self) -> bool:
        controller = self._controller
        wanted = controller.options.holds(BET_HINTS, controller.view.rules)
        return wanted and controller.betting.is_open

    def remark(self) -> str:
        """On the bets about to be dealt. It has one line, so a warning comes alone, once."""
        if not self.on_offer:
            return ""
        plan, view, danger = self._plan, self._controller.view, self._danger()
        before, self._last_remark = self._last_remark, (plan, view.rules, bool(danger))
        if before != self._last_remark and (warning := danger or self._other_rules()):
            return warning
        bets = self._controller.betting.seating.bets
        advice = plan.advice(view, len(bets))
        stray = next((bet for bet in bets if bet != advice.allowed), None)
        return bet_hints.remark(plan.student.system, advice, stray) if stray else ""

    @property
    def _plan(self) -> Plan:
        return saved_plan(self._controller.options, self._controller.view.rules)

    def _give(self) -> None:
        if self.on_offer:
            self._hint_on_show = True
            self._table.say(self._hint())

    def _keep_on(self) -> None:
        self._simulate()
        self._hint_on_show = self.on_offer and self._controller.options[HINTS_ON]
        if self._hint_on_show:
            self._add_to_message(self._hint())

    def _add_to_message(self, line: str) -> None:
        top = self._table.top
        top.say(together(top.message, line))
        announce(top, line)

    def _hint(self) -> str:
        plan, spots = self._plan, len(self._controller.betting.seating.bets)
        line = bet_hints.hint(plan.student.system, plan.advice(self._controller.view, spots))
        return together(line, self._other_rules(), self._danger())

    def _other_rules(self) -> str:
        return _OTHER_RULES() if self._plan.differences(self._controller.view.rules) else ""

    def _simulate(self) -> None:
        """Under this table's rules, whichever the plan is for."""
        if self.on_offer:
            played = self._plan.played_at(self._controller.view.rules)
            if played.setup != self._setup:
                self._setup, self._findings = played.setup, None
                self._worker.start(partial(quick_findings, played), self._take_findings)

    def _take_findings(self, findings: Findings) -> None:
        self._findings = findings
        if self._hint_on_show and self.on_offer and (danger := self._danger()):
            self._add_to_message(danger)

    def _danger(self) -> str:
        """Empty until the simulator has answered."""
        self._simulate()
        if not self._findings:
            return ""
        view, spots = self._controller.view, len(self._controller.betting.seating.bets)
        plan = self._plan
        result = self._findings.result(plan.played_at(view.rules))
        # Each further spot adds as much risk as a smaller bank would.
        danger = bet_hints.danger(result, view.bank / (1 + _CORRELATION * (spots - 1)))
        return danger and together(_NO_SITTING_OUT() * plan.back_counts, danger)
