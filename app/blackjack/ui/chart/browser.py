"""A chart in little room, with one kind of hand at a time; and that chart beside the table."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.coach.cells import Cell
from blackjack.coach.chart import Chart, chart
from blackjack.coach.rows import CellId, Kind, pair_row, row_of, shown_rows
from blackjack.engine.rules import Rules
from blackjack.engine.view import TableView
from blackjack.ui.chart.grid import ChartGrid, with_axis_titles
from blackjack.ui.screen import LivePart
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import HIDE_TOTALS
from blackjack.ui.text import chart as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.learn import PENDING
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption
from blackjack.ui.widgets.panels import Panel, Switch, column, row


class ChartBrowser(QWidget):
    """Whoever shows it finds a place for its `switch`."""

    def __init__(self, name: str, lines: float) -> None:
        super().__init__()
        self._rules: Rules | None = None
        self._chart: Chart | None = None
        self._known: Collection[CellId] | None = None
        self._kind, self._usual = Kind.HARD, ""
        self._kinds = {kind: Command(self, Words(words.KINDS[kind]), toggle=True) for kind in Kind}
        for kind, command in self._kinds.items():
            command.runs(self._show_kind, kind)
        buttons = {f"{name}{kind.title()}Button": it for kind, it in self._kinds.items()}
        self.switch = Switch(buttons, colours.NIGHT)
        self.grid = ChartGrid(f"{name}Grid")
        self.caption = Caption(f"{name}Caption", lines)
        self.grid.explained.connect(lambda cell, why: self.caption.say(why))
        foot = row((self.caption, 1), margin=3)
        self.setLayout(column((with_axis_titles(self.grid), 1), foot, gap=4))

    def await_chart(self, rules: Rules) -> None:
        """Show its rows and columns while it is being worked out."""
        self._chart, self._known, self._usual = None, None, PENDING()
        self._show_rows(rules)

    def show_chart(self, chart: Chart, usual: str, known: Collection[CellId] | None = None) -> None:
        """`usual` is the caption while no cell is picked."""
        self._chart, self._known, self._usual = chart, known, usual
        self._show_rows(chart.rules)

    def _show_rows(self, rules: Rules) -> None:
        self._rules, kinds = rules, {row.kind for row in shown_rows(rules)}
        for kind, command in self._kinds.items():
            command.setVisible(kind in kinds)
        self._show_kind(self._kind if self._kind in kinds else Kind.HARD)

    def pick(self, place: CellId | None) -> None:
        if place and place[0].kind is not self._kind:
            self._show_kind(place[0].kind)
        self.grid.pick(None)
        self.caption.say(self._usual, colours.QUIET)
        self.grid.pick(place)

    def _show_kind(self, kind: Kind) -> None:
        self._kind = kind
        self._kinds[kind].setChecked(True)
        if self._rules:
            self.grid.show_chart(self._rules, self._chart, kind, known=self._known)
        self.caption.say(self._usual, colours.QUIET)


class SidePanel(LivePart):
    """It marks the cell of the hand in play, unless that would give a hidden total away."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._browser = browser = ChartBrowser("side", 3.2)
        parts = column(row(None, browser.switch, None), (browser, 1), margin=5, gap=0)
        self.setLayout(column(Panel(parts)))
        self.setObjectName("sidePanel")
        self.setAccessibleName(words.TITLE())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        # A click on a cell leaves the keys to the table.
        browser.grid.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._chart: Chart | None = None
        controller.pacer.shown.connect(self.refresh_if_shown)
        controller.options.changed.connect(self._follow_option)

    def refresh(self) -> None:
        view = self._controller.view
        if not view.rules.one_card_up:
            return
        if self._chart is None or self._chart.rules != view.rules:
            self._chart = None
            self._browser.await_chart(view.rules)
            self._worker.start(partial(chart, view.rules), self._take)
            return
        self._worker.cancel()
        if (hand := row_of(view)) and not self._controller.options.holds(HIDE_TOTALS, view.rules):
            self._mark(self._chart.all_cells[hand, view.dealer.cards[0].value], view)
        else:
            self._browser.pick(None)

    def _follow_option(self, option: object) -> None:
        if option is HIDE_TOTALS:
            self.refresh_if_shown()

    def _mark(self, cell: Cell, view: TableView) -> None:
        hand = cell.row
        if hand not in shown_rows(view.rules):
            # Twos or aces that cannot be split now have no row but the pair's.
            hand = pair_row(view.hand.cards[0].value)
        self._browser.pick((hand, cell.up_card))
        if hand != cell.row or cell.move not in view.moves:
            self._browser.caption.say(words.instead(cell, cell.first_of(view.moves)))

    def _take(self, chart: Chart) -> None:
        self._chart = chart
        self._browser.show_chart(chart, words.PICK_A_CELL())
        self.refresh()
