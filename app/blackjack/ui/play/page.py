"""The Table page: the table, and all that lies on it while one plays for its bank."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF
from PySide6.QtWidgets import QWidget

from blackjack.coach.hint import Hint
from blackjack.engine.view import Move, Phase, TableView
from blackjack.ui.play.remarks import Remarks
from blackjack.ui.play.results_strip import ResultsStrip
from blackjack.ui.play.spots import SpotControls
from blackjack.ui.play.welcome import Welcome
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
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode
from blackjack.ui.text import commands as words
from blackjack.ui.text import hints, speech
from blackjack.ui.text.felt import SPOT_GIVEN_UP
from blackjack.ui.text.translation import together
from blackjack.ui.widgets.buttons import MAIN, OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.panels import column
from blackjack.ui.widgets.theme import set_type

if TYPE_CHECKING:
    from blackjack.ui.play.bet_hints import BetHints

# In lines of type: the least and most room for a corner's buttons.
_CORNER = (6.5, 11)


class TablePage(TableHost):
    def __init__(self, controller: Controller, house_rules: Command, new_game: Command) -> None:
        super().__init__(controller, TableMode(hides_figures=True), pacer=controller.pacer)
        options, table, top = controller.options, self.table, self.table.top
        self.hint = table.hint
        self.chart = Command(self, CHART_BESIDE.words, *CHART_BESIDE.keys, toggle=True)
        self.chart.setChecked(options[CHART_BESIDE])
        table.add_tool(self.hint, "hintButton")
        table.add_tool(self.chart, "besideButton", words.CHART_BUTTON())
        self._start = table.bar.share_deals_place(new_game, "startButton")
        self.lay_out()
        self._welcome = Welcome(top, controller.navigator)
        self._strip = ResultsStrip(top, controller)
        Remarks(top, controller)
        self.spots = SpotControls(table, controller)
        self.bet_bar = BetBar(self, controller.betting)
        small = partial(Button, look=OUTLINED, scale=0.85, lines=1.65)
        rules = small(house_rules, "houseRulesButton", text=words.HOUSE_RULES_BUTTON())
        add, others = (
            small(self.spots.add, "addSpotButton"),
            small(self.spots.others, "othersButton"),
        )
        # On the rail at Casino, at either side of the chips.
        self._corners = (QWidget(top), QWidget(top))
        self._corners[0].setLayout(column(rules))
        self._corners[1].setLayout(column(add, others, gap=0))
        self._has_corners = False
        # These are made when first wanted, since the first screen has none of them.
        self._hint_parts: QObject | None = None
        self._counting: tuple[QWidget, ...] = ()
        self._game_over: QWidget | None = None
        self._side_panel: QWidget | None = None
        self._bet_hints: BetHints | None = None

        self.hint.runs(controller.hints.ask)
        self.chart.toggled.connect(partial(options.set, CHART_BESIDE))
        table.toggled.connect(self._follow_view)
        top.rearranged.connect(self._arrange)
        controller.pacer.shown.connect(self._follow_view)
        controller.pacer.rested.connect(self._show_game_over)
        controller.game_changing.connect(table.leave_game)
        controller.game_changed.connect(self._join_game)
        controller.hints.hinted.connect(self._give_hint)
        options.changed.connect(self._follow_option)
        # After the table, so that a verdict is spoken before a question about the count.
        self._start_counting()

    def play(self, move: Move) -> None:
        self._controller.play(move)

    def go_on(self) -> None:
        remark = self._bet_hints and self._bet_hints.remark()
        self._controller.deal()
        if remark:
            self._controller.hints.remarked.emit(remark)

    def message(self, view: TableView, *, totals: bool) -> str:
        betting = self._controller.betting
        gave_up = SPOT_GIVEN_UP() * (betting.gave_up_spots and not betting.touched)
        return together(super().message(view, totals=totals), gave_up)

    def wins_in_a_row(self) -> int:
        return self._controller.wins_in_a_row

    def summary(self, view: TableView) -> list[str]:
        return speech.bank(view)

    def introduce(self) -> None:
        """Tell a screen reader of the table, and of whatever lies on it."""
        if self._controller.unreadable:
            return
        view = self._controller.view
        self.table.open_game(view, *speech.arrival(self._controller.table, view))
        if hint := self._controller.hints.hint:
            self._give_hint(hint)

    def _join_game(self) -> None:
        rules = self._controller.view.rules
        self.table.next.setVisible(rules.betting)
        self._start.set_wanted(not rules.betting)
        self.chart.setVisible(CHART_BESIDE.applies(rules))
        self._show_chart()
        self._controller.betting.changed.emit()
        self._arrange()
        self._show_game_over()
        self.introduce()

    def _follow_view(self) -> None:
        view, away = self._controller.view, self.table.away
        self.chart.refuse(away)
        # Where it deals the next round, it stands out only once this one is over.
        self._start.set_look(OUTLINED if view.in_round else MAIN)
        has_hint = view.moves or (self._bet_hints and self._bet_hints.on_offer)
        self.hint.refuse(away or (None if has_hint else words.NO_HINT()))
        # A hint's bar needs the whole rail.
        self._corners[0].setVisible(self._has_corners and not self._controller.hints.hint)
        self._corners[1].setVisible(self._has_corners and self._controller.betting.is_open)
        if view.phase is Phase.WAITING and view.rules.betting and not away:
            self._welcome.show(
                self._controller.table,
                view.rules,
                self.table.top.places,
                with_offers=self._controller.is_new_player,
            )
        else:
            self._welcome.hide()

    def _follow_option(self, option: object) -> None:
        if option is HIDE_TOTALS:
            self._controller.hints.drop_remark()
        if option in (HIDE_TOTALS, DEALER_ODDS):
            self._give_hint(self._controller.hints.hint)
        self._show_chart()
        self._start_counting()
        self._follow_view()

    def _give_hint(self, hint: Hint | None) -> None:
        table = self.table
        self._follow_view()
        table.show_hint(hint, figures=self._controller.options[DEALER_ODDS])
        if hint is None:
            table.show_message()
            return
        table.say(hints.advice(hint, totals=table.top.shows_totals))
        if not self._hint_parts:
            from blackjack.ui.play.hint_parts import HintParts

            self._hint_parts = HintParts(table.top, self._controller)

    def _start_counting(self) -> None:
        options = self._controller.options
        if not self._counting and (options[COUNT] or options[ASK_COUNT]):
            from blackjack.ui.play.counting import CountEdge, CountQuestion

            parts = (CountEdge, CountQuestion)
            self._counting = tuple(part(self.table.top, self._controller) for part in parts)
        if options[BET_HINTS] and not self._bet_hints:
            from blackjack.ui.play.bet_hints import BetHints

            self._bet_hints = BetHints(self.table, self._controller)
            self.hint.runs(self._bet_hints.give)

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
            from blackjack.ui.play.game_over import GameOver

            self._game_over = GameOver(self.table.top, self._controller)

    def _arrange(self) -> None:
        places = self.table.top.places
        size, rail = places.em, places.footer
        self._strip.place(places)
        set_type(self.bet_bar, int(size))
        wanted, (least, most) = self.bet_bar.sizeHint(), (it * size for it in _CORNER)
        # The menus have their commands too, for a table with no room.
        roomy = rail.width() >= self.bet_bar.minimumSizeHint().width() + 2 * least
        self._has_corners = self._controller.table.house_rules and roomy
        side = max(least, min((rail.width() - wanted.width()) / 2, most)) * self._has_corners
        for corner, left in zip(self._corners, (rail.left(), rail.right() - side), strict=True):
            set_type(corner, int(size))
            corner.setGeometry(QRectF(left, rail.top(), side, rail.height()).toRect())
        self.bet_bar.lie_in(rail.adjusted(side, 0, -side, 0), size)
        self._follow_view()
