"""The one widget that shows a chart, and the panel that holds it beside the table."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from blackjack.coach.cells import Cell
from blackjack.coach.chart import Chart, chart
from blackjack.coach.rows import CellId, Kind, pair_row, row_of, shown_rows
from blackjack.engine.rules import Rules
from blackjack.engine.view import TableView
from blackjack.ui.chart.grid import ChartGrid, Indices
from blackjack.ui.screen import LivePart
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import HIDE_TOTALS
from blackjack.ui.text import chart as words
from blackjack.ui.text.commands import STRATEGY
from blackjack.ui.text.learn import PENDING
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import CENTRE, Caption
from blackjack.ui.widgets.painting import em, font
from blackjack.ui.widgets.panels import Panel, Switch, column, row

_YOUR_HAND = Phrase("Your hand")
_DEALERS_CARD = Phrase("The dealer's card")


class ChartView(QWidget):
    """A grid for each kind of hand: the `whole` chart, or one at a time where there is little room.

    Its owner finds a place for the caption, which explains the cell that is picked.
    """

    def __init__(self, caption: Caption, *, whole: bool = False) -> None:
        super().__init__()
        self.caption, self._whole = caption, whole
        self._kind, self._usual = Kind.HARD, ""
        self.grids = {kind: ChartGrid(kind, titled=whole) for kind in Kind}
        self._panels = {it: Panel(column(self.grids[it], margin=6 * whole)) for it in Kind}
        self._kinds = {kind: Command(self, words.KINDS[kind], toggle=True) for kind in Kind}
        for kind in Kind:
            self._kinds[kind].runs(self._turn_to, kind)
            self.grids[kind].explained.connect(partial(self._explain, kind))
        hard, soft, pairs = self._panels.values()
        if whole:
            self._columns = row((hard, 1), (column((soft, 9), (pairs, 11), gap=6), 1))
        else:
            self._columns = row(hard, soft, pairs)
        titled = column(_AxisTitle(_DEALERS_CARD(), upright=False), (self._columns, 1), gap=1)
        self.setLayout(row(_AxisTitle(_YOUR_HAND(), upright=True), (titled, 1), gap=1))

    def make_switch(self, name: str) -> Switch:
        buttons = {f"{name}{kind.title()}Button": it for kind, it in self._kinds.items()}
        return Switch(buttons, colours.NIGHT)

    def show_chart(
        self,
        rules: Rules,
        chart: Chart | None,
        usual: str,
        *,
        indices: Indices | None = None,
        known: Collection[CellId] | None = None,
    ) -> None:
        """None is a chart still being worked out. `usual` is the caption with no cell picked."""
        self._usual, kinds = usual, {row.kind for row in shown_rows(rules)}
        for kind, grid in self.grids.items():
            grid.show_chart(rules, chart, indices or {}, known)
            self._kinds[kind].setVisible(kind in kinds)
        # An index needs a wider cell.
        ways = QBoxLayout.Direction
        self._columns.setDirection(ways.TopToBottom if indices else ways.LeftToRight)
        self._turn_to(self._kind if self._kind in kinds else Kind.HARD)

    def pick(self, place: CellId | None) -> None:
        self._turn_to(place[0].kind if place else self._kind)
        self.grids[self._kind].pick(place)

    def _turn_to(self, chosen: Kind) -> None:
        self._kind = chosen
        self._kinds[chosen].setChecked(True)
        for kind, panel in self._panels.items():
            shown = self._kinds[kind].isVisible() if self._whole else kind is chosen
            if not shown:
                release_focus(panel)
            panel.setVisible(shown)
            self.grids[kind].pick(None)
        self.caption.say(self._usual, colours.QUIET)

    def _explain(self, source: Kind, cell: Cell, why: str) -> None:
        for kind, grid in self.grids.items():
            if kind is not source:
                grid.pick(None)
        self.caption.say(f"{why}\n{words.figures(cell)}" if self._whole else why)


class _AxisTitle(QWidget):
    def __init__(self, text: str, *, upright: bool) -> None:
        super().__init__()
        self._text, self._upright = text, upright

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1) * round(1.2 * em(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            painter.rotate(-90 * self._upright)
            painter.setPen(QColor(colours.GOLD))
            painter.setFont(font(0.9 * em(self), bold=True))
            painter.drawText(QRectF(-1, -1, 2, 2), CENTRE | Qt.TextFlag.TextDontClip, self._text)


class SidePanel(LivePart):
    """It marks the cell of the hand in play, unless that would give a hidden total away."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._view = view = ChartView(Caption("sideCaption", 3.2))
        switch = row(None, view.make_switch("side"), None)
        parts = column(switch, (view, 1), row(view.caption, margin=5), margin=5, gap=0)
        self.setLayout(column(Panel(parts)))
        self.setObjectName("sidePanel")
        self.setAccessibleName(STRATEGY.label())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        # A click on a cell leaves the keys to the table.
        for grid in view.grids.values():
            grid.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._chart: Chart | None = None
        controller.pacer.shown.connect(self.refresh_if_shown)
        controller.options.changed.connect(self._on_option)

    def refresh(self) -> None:
        view = self._controller.view
        if not view.rules.one_card_up:
            return
        if self._chart is None or self._chart.rules != view.rules:
            self._chart = None
            self._view.show_chart(view.rules, None, PENDING())
            self._worker.start(partial(chart, view.rules), self._take)
            return
        self._worker.cancel()
        if (hand := row_of(view)) and not self._controller.options.holds(HIDE_TOTALS, view.rules):
            self._mark(self._chart.all_cells[hand, view.dealer.cards[0].value], view)
        else:
            self._view.pick(None)

    def _on_option(self, option: object) -> None:
        if option is HIDE_TOTALS:
            self.refresh_if_shown()

    def _mark(self, cell: Cell, view: TableView) -> None:
        hand = cell.row
        if hand not in shown_rows(view.rules):
            # Twos or aces that cannot be split now have no row but the pair's.
            hand = pair_row(view.hand.cards[0].value)
        self._view.pick((hand, cell.up_card))
        if hand != cell.row or cell.move not in view.moves:
            self._view.caption.say(words.instead(cell, cell.first_of(view.moves)))

    def _take(self, chart: Chart) -> None:
        self._chart = chart
        self._view.show_chart(chart.rules, chart, words.PICK_A_CELL())
        self.refresh()
