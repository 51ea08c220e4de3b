"""The Table page: the table, and all that lies on it while one plays for its bank."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from blackjack.coach.hint import Hint
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, Phase, TableView
from blackjack.ui.play.results import GameOver, Remarks
from blackjack.ui.play.spots import SpotControls
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import (
    ASK_COUNT,
    BET_HINTS,
    CHART_BESIDE,
    COUNT,
    DEALER_ODDS,
    HIDE_TOTALS,
)
from blackjack.ui.table.bet_bar import BetBar
from blackjack.ui.table.geometry import Geometry, centred
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode, TableTop
from blackjack.ui.text import commands as words
from blackjack.ui.text import felt, hints
from blackjack.ui.text import rules as rule_words
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets.buttons import MAIN, OUTLINED, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import FittedLabel
from blackjack.ui.widgets.painting import font
from blackjack.ui.widgets.panels import column, row
from blackjack.ui.widgets.theme import set_type

if TYPE_CHECKING:
    from blackjack.ui.play.counting import BetHints, CountEdge
    from blackjack.ui.play.hints import HintBar

_AIM = Phrase("Get closer to 21 than the dealer, without going over.")
_SPOT_GIVEN_UP = Phrase("Your bank cannot cover all your spots, so you now have fewer.")
_LEARN_QUICKLY = Phrase("Learn it in two minutes")
_TRY_THE_TOUR = Phrase("Play the Tour")
_HOUSE_RULES_BUTTON = Phrase("House rules…", "on a narrow button")
_CHART_BUTTON = Phrase("Chart", "the strategy chart")

# In lines of type: the least and most room for a corner's buttons.
_CORNER = (6.5, 11)
# With fewer lines of type than this on either side of the middle, a welcome's sentence takes two.
_NARROW = 12


class TablePage(TableHost):
    def __init__(self, controller: Controller, house_rules: Command, new_game: Command) -> None:
        super().__init__(controller, TableMode(hides_figures=True), pacer=controller.pacer)
        options, table, top = controller.options, self.table, self.table.top
        self.hint = table.hint
        self.chart = Command(self, CHART_BESIDE.words, *CHART_BESIDE.keys, toggle=True)
        self.chart.setChecked(options[CHART_BESIDE])
        table.add_tool(self.hint, "hintButton")
        table.add_tool(self.chart, "besideButton", _CHART_BUTTON())
        self._start = table.bar.share_deals_place(new_game, "startButton")
        self.lay_out()
        self._welcome = Welcome(top, controller)
        Remarks(top, controller)
        self.spots = SpotControls(table, controller)
        self.bet_bar = BetBar(self, controller.betting)
        small = partial(Button, look=OUTLINED, scale=0.85, lines=1.65)
        rules = small(house_rules, "houseRulesButton", text=_HOUSE_RULES_BUTTON())
        add = small(self.spots.add, "addSpotButton")
        # On the rail at Casino, at either side of the chips.
        self._left, self._right = QWidget(), QWidget()
        self._left.setLayout(column(rules))
        self._right.setLayout(column(add, small(self.spots.others, "othersButton"), gap=0))
        table.put_on_felt(self.bet_bar, lambda places: self._divide_rail(places)[1])
        table.put_on_felt(self._left, lambda places: self._divide_rail(places)[0])
        table.put_on_felt(self._right, lambda places: self._divide_rail(places)[2])
        # These are made when first wanted, since the first screen has none of them.
        self._hint_bar: HintBar | None = None
        self._edge: CountEdge | None = None
        self._bet_hints: BetHints | None = None
        self._game_over: QWidget | None = None
        self._side_panel: QWidget | None = None

        self.hint.runs(controller.hints.ask)
        self.chart.toggled.connect(partial(options.set, CHART_BESIDE))
        for changed in (table.toggled, top.rearranged, controller.pacer.shown):
            changed.connect(self.refresh)
        controller.pacer.rested.connect(self._show_game_over)
        controller.game_changing.connect(table.leave_game)
        controller.game_changed.connect(self._join_game)
        controller.hints.hinted.connect(self._give_hint)
        options.changed.connect(self._on_option)
        self._start_counting()

    def refresh(self) -> None:
        view, away = self._controller.view, self.table.away
        self.chart.refuse(away)
        # Where it deals the next round, it stands out only once this one is over.
        self._start.set_look(OUTLINED if view.in_round else MAIN)
        has_hint = view.moves or (self._bet_hints and self._bet_hints.on_offer)
        self.hint.refuse(away or (None if has_hint else words.NO_HINT()))
        # A hint's bar needs the whole rail.
        self._left.setVisible(self._left.width() > 0 and not self._controller.hints.hint)
        self._right.setVisible(self._right.width() > 0 and self._controller.betting.is_open)
        for part in (self._welcome, self._hint_bar, self._edge):
            if part:
                part.refresh()

    def play(self, move: Move) -> None:
        self._controller.play(move)

    def go_on(self) -> None:
        remark = self._bet_hints and self._bet_hints.remark()
        self._controller.deal()
        if remark:
            self._controller.hints.remarked.emit(remark)

    def message(self, view: TableView, *, totals: bool) -> str:
        betting = self._controller.betting
        gave_up = _SPOT_GIVEN_UP() * (betting.gave_up_spots and not betting.touched)
        return together(super().message(view, totals=totals), gave_up)

    def wins_in_a_row(self) -> int:
        return self._controller.wins_in_a_row

    def summary(self, view: TableView) -> list[str]:
        return felt.spoken_bank(view)

    def introduce(self) -> None:
        """Tell a screen reader of the table, and of whatever lies on it."""
        if self._controller.unreadable:
            return
        view = self._controller.view
        self.table.open_game(view, *felt.arrival(self._controller.table, view))
        if hint := self._controller.hints.hint:
            self._give_hint(hint)

    def _join_game(self) -> None:
        rules = self._controller.view.rules
        self.table.next.setVisible(rules.betting)
        self._start.set_wanted(not rules.betting)
        self.chart.setVisible(CHART_BESIDE.applies(rules))
        self._show_chart()
        self._controller.betting.changed.emit()
        self.table.arrange()
        self.refresh()
        self._show_game_over()
        self.introduce()

    def _on_option(self, option: object) -> None:
        if option is HIDE_TOTALS:
            self._controller.hints.drop_remark()
        if option in (HIDE_TOTALS, DEALER_ODDS):
            self._give_hint(self._controller.hints.hint)
        self._show_chart()
        self._start_counting()
        self.refresh()

    def _give_hint(self, hint: Hint | None) -> None:
        table = self.table
        if hint and not self._hint_bar:
            from blackjack.ui.play.hints import HintBar

            self._hint_bar = HintBar(table, self._controller)
        self.refresh()
        table.show_hint(hint, figures=self._controller.options[DEALER_ODDS])
        if hint:
            table.say(hints.advice(hint, totals=table.top.shows_totals))
        else:
            table.show_message()

    def _start_counting(self) -> None:
        controller = self._controller
        if not self._edge and any(controller.options[it] for it in (COUNT, ASK_COUNT, BET_HINTS)):
            from blackjack.ui.play.counting import BetHints, CountEdge, CountQuestion

            CountQuestion(self.table, controller)
            self._edge = CountEdge(self.table.top, controller)
            self._bet_hints = BetHints(self.table, controller)

    def _show_chart(self) -> None:
        wanted = self._controller.options.holds(CHART_BESIDE, self._controller.view.rules)
        if wanted and not self._side_panel:
            from blackjack.ui.chart.view import SidePanel

            self._side_panel = SidePanel(self._controller)
            self.table.put_beside(self._side_panel)
        if self._side_panel:
            self._side_panel.setVisible(wanted)

    def _show_game_over(self) -> None:
        if self._controller.view.game_over and not self._game_over:
            self._game_over = GameOver(self.table, self._controller)

    def _divide_rail(self, places: Geometry) -> tuple[QRectF, QRectF, QRectF]:
        """The left corner, the chips' place and the right corner."""
        rail, wanted = places.footer, self.bet_bar.sizeHint()
        least, most = (it * places.em for it in _CORNER)
        side = max(least, min((rail.width() - wanted.width()) / 2, most))
        # The menus have the corners' commands too, for a table with no room.
        roomy = rail.width() >= self.bet_bar.minimumSizeHint().width() + 2 * least
        side *= self._controller.table.house_rules and roomy
        left = QRectF(rail.left(), rail.top(), side, rail.height())
        middle = centred(rail.adjusted(side, 0, -side, 0), wanted.width(), wanted.height())
        return left, middle.toRectF(), left.translated(rail.width() - side, 0)


class Welcome(QWidget):
    """Before the first deal: which table this is, and for a new player what else there is."""

    def __init__(self, top: TableTop, controller: Controller) -> None:
        super().__init__(top)
        self._top, self._controller = top, controller
        names = ("tableName", "tableLine", "aimLabel")
        self._labels = [FittedLabel(self, name, wrap=True) for name in names]
        offers = []
        for name, label, address in (
            ("firstLessonButton", _LEARN_QUICKLY, "learn/lessons"),
            ("firstTourButton", _TRY_THE_TOUR, "tour"),
        ):
            command = Command(self, label).runs(controller.navigator.go, address)
            offers.append(Button(command, name, OUTLINED, scale=0.95, lines=2.2))
        self._offers = QWidget(self)
        self._offers.setLayout(row(None, *offers, None))

    def refresh(self) -> None:
        view = self._controller.view
        wanted = view.phase is Phase.WAITING and view.rules.betting and self._top.isVisible()
        if wanted:
            self._lay_out(view.rules, self._top.places)
        else:
            release_focus(self)
        self.setVisible(wanted)

    def _lay_out(self, rules: Rules, places: Geometry) -> None:
        with_offers = self._controller.is_new_player and not places.crowded
        # Only a shoe that lasts has labels, which are wider than its deck.
        edge = places.under_shoe.left() if rules.shuffle_after else places.deck.left() - places.em
        reach = edge - places.stage.center().x()
        sentence = 2.8 if reach < _NARROW * places.em else 1.8
        lines = 4 + 2 * sentence + 3.2 * with_offers
        em = min(places.em, places.dealer.bottom() / lines)
        top = min(
            max(0, places.dealer.center().y() - lines / 2 * em), places.band.top() - lines * em
        )
        self.setGeometry(QRectF(edge - 2 * reach, top, 2 * reach, lines * em).toRect())
        parts = (
            (
                rule_words.table_name(self._controller.table),
                3.6,
                font(2.8 * em, bold=True, serif=True),
            ),
            (rule_words.table_line(rules), sentence, font(1.2 * em)),
            (_AIM(), sentence, font(1.2 * em)),
        )
        line = QRectF()
        for label, (text, height, largest) in zip(self._labels, parts, strict=True):
            line = QRectF(0, line.bottom(), self.width(), height * em)
            label.write(text, line, largest)
        set_type(self._offers, int(em))
        self._offers.setGeometry(QRectF(0, line.bottom(), self.width(), 3.2 * em).toRect())
        self._offers.setVisible(with_offers)
