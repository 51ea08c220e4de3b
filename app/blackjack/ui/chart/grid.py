"""The hard, soft or pair rows of a chart, as tiles for mouse, keyboard and screen reader."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from blackjack.coach.cells import Cell
from blackjack.coach.chart import Chart
from blackjack.coach.indices import Index
from blackjack.coach.rows import UP_CARDS, CellId, Kind, Row, shown_rows
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move
from blackjack.ui.text import chart as words
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import offer_focus
from blackjack.ui.widgets.labels import CENTRE, FittedLabel
from blackjack.ui.widgets.painting import em, faint, fitting, font, plate

_KNOWN = Phrase("You know it.")
_TO_LEARN = Phrase("Still to learn.")

# Light enough for dark ink, which also suits a printer. They differ in lightness and from blue
# to yellow, so that they stay apart for eyes that confuse red and green.
FILLS = {
    Move.DRAW: "#a9d6f7",
    Move.HOLD: "#f3c94e",
    Move.DOUBLE: "#dff7dc",
    Move.SPLIT: "#a08cf5",
    Move.SURRENDER: "#e08a76",
}
# A cell has room for so many indices.
_MOST_MARKS = 2
_UNCLIPPED = CENTRE | Qt.TextFlag.TextDontClip


def mark_of(indices: Sequence[Index]) -> str:
    """Those that come first in `indices`, one to a line."""
    return "\n".join(map(words.index_mark, indices[:_MOST_MARKS]))


def paint_tile(
    painter: QPainter,
    room: QRectF,
    cell: Cell,
    size: float,
    mark: str = "",
    *,
    filled: bool = True,
    dimmed: bool = False,
    ring: str = "",
) -> None:
    """`size` is that of the largest type. A mark goes under the move."""
    gap, colour, radius = min(room.width(), room.height()) / 24, FILLS[cell.move], size / 3.5
    face = room.adjusted(gap, gap, -gap, -gap)
    if ring:
        plate(painter, room, ring, radius)
        plate(painter, room.adjusted(2, 2, -2, -2), colours.NIGHT, radius / 2)
    elif filled:
        plate(painter, face, faint(colour, 0.7 if dimmed else 1), radius)
    else:
        plate(painter, face, faint(colour, 0.04), radius)
        painter.setPen(faint(colour, 0.25 if dimmed else 0.5))
        painter.drawRoundedRect(face.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    painter.setPen(QColor(colours.TEXT if ring else colours.INK if filled else colour))
    lines = [(words.code(cell), filled), *((line, False) for line in mark.splitlines())]
    line = QRectF(face.left(), face.top(), face.width(), face.height() / len(lines))
    for text, bold in lines:
        within = line.adjusted(gap, -gap, -gap, gap).size().toSize()
        painter.setFont(fitting(font(size, bold=bold), text, within))
        painter.drawText(line, _UNCLIPPED, text)
        line.translate(0, line.height())


Indices = Mapping[CellId, list[Index]]
_At = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
# In lines of type.
_HEADER, _ROW, _MARK = 1.4, 1.2, 0.8
_TOTALS, _NAMES = 2, 3.5


class _Cells(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.cells: Mapping[CellId, Cell] = {}
        self.indices: Indices = {}
        # None where the grid is no map of what is known.
        self.known: Collection[CellId] | None = None

    def place(self, at: _At) -> CellId:
        return self.rows[at.row()], UP_CARDS[at.column()]

    def rowCount(self, parent: _At = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _At = _ROOT) -> int:
        return 0 if parent.isValid() or not self.rows else len(UP_CARDS)

    def data(self, at: _At, role: int = _Role.DisplayRole) -> str | None:
        place = self.place(at)
        if place not in self.cells:
            return None
        if role == _Role.DisplayRole:
            return words.code(self.cells[place])
        if role in (_Role.AccessibleTextRole, _Role.ToolTipRole):
            answer = words.answer(self.cells[place])
            if self.known is None:
                return answer
            return together(answer, _KNOWN() if place in self.known else _TO_LEARN())
        if role == _Role.AccessibleDescriptionRole:
            rules = (words.index_play(*place, it) for it in self.indices.get(place, ()))
            return together(words.reason(self.cells[place]), *rules)
        return None

    def headerData(self, at: int, side: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        top = side == Qt.Orientation.Horizontal
        if not 0 <= at < len(UP_CARDS if top else self.rows):
            return None
        if role == _Role.DisplayRole:
            return words.card_label(UP_CARDS[at]) if top else words.row_label(self.rows[at])
        if role == _Role.AccessibleTextRole:
            return words.column_name(UP_CARDS[at]) if top else words.row_name(self.rows[at])
        return None


class _Tiles(QStyledItemDelegate):
    def __init__(self, grid: QTableView, cells: _Cells) -> None:
        super().__init__(grid)
        self._grid, self._cells = grid, cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, at: _At) -> None:
        cells, room, size = self._cells, QRectF(option.rect), 0.82 * em(self._grid)
        place = cells.place(at)
        if place not in cells.cells:
            plate(painter, room.adjusted(1, 1, -1, -1), colours.SLATE, size / 3.5)
            return
        picked = self._grid.selectionModel().selectedIndexes()
        # The row and column of the cell that is picked stand out, as a cross.
        dimmed = any(it.row() != at.row() and it.column() != at.column() for it in picked)
        ring = colours.TEXT if at in picked else ""
        painter.save()
        paint_tile(
            painter,
            room,
            cells.cells[place],
            size,
            mark_of(cells.indices.get(place, ())),
            filled=cells.known is None or place in cells.known,
            dimmed=dimmed,
            ring=colours.FOCUS if option.state & QStyle.StateFlag.State_HasFocus else ring,
        )
        painter.restore()


class ChartGrid(QTableView):
    # The player has gone to a cell: the Cell, and the words that explain it.
    explained = Signal(object, str)
    # Through which it is seen, on a page that scrolls.
    _frame: QWidget | None = None

    def __init__(self, kind: Kind, *, titled: bool) -> None:
        """A title, which is the kind of hand, stands in the corner."""
        super().__init__()
        self.setObjectName(f"{kind}Grid")
        self.setAccessibleName(words.KINDS[kind]())
        self._kind, self._wide = kind, titled or kind is Kind.PAIR
        self._title = FittedLabel(self, "gridTitle", colour=colours.GOLD)
        self._title.say(words.KINDS[kind]() if titled else "")
        self._cells = _Cells(self)
        self.setModel(self._cells)
        self.setItemDelegate(_Tiles(self, self._cells))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setDefaultAlignment(CENTRE)
            header.setSectionsClickable(False)
        self.selectionModel().selectionChanged.connect(self._explain)

    def show_chart(
        self, rules: Rules, chart: Chart | None, indices: Indices, known: Collection[CellId] | None
    ) -> None:
        """Until the chart is worked out, its cells are blank tiles."""
        cells = self._cells
        cells.beginResetModel()
        cells.rows = [it for it in shown_rows(rules) if it.kind is self._kind]
        cells.cells = chart.all_cells if chart else {}
        cells.indices, cells.known = indices, known
        cells.endResetModel()
        self._size_headers()

    def pick(self, place: CellId | None) -> None:
        """A place that it does not have leaves nothing picked."""
        rows = self._cells.rows
        if place and place[0] in rows:
            self.setCurrentIndex(self._cells.index(rows.index(place[0]), UP_CARDS.index(place[1])))
        else:
            self.selectionModel().clear()

    def minimumSizeHint(self) -> QSize:
        cells = self._cells
        marks = (len(found) for place, found in cells.indices.items() if place[0] in cells.rows)
        lines = len(cells.rows) * (_ROW + _MARK * min(max(marks, default=0), _MOST_MARKS))
        return QSize(15 * em(self), round((_HEADER + lines) * em(self)))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def showEvent(self, event: QShowEvent) -> None:
        # Beside the table it takes no clicks, and the keys stay with the cards.
        if self.focusPolicy() != Qt.FocusPolicy.TabFocus:
            offer_focus(self)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._size_headers()

    def keep_heads_in(self, area: QScrollArea) -> None:
        """As that scrolls, the column heads stay at the top of what is in view."""
        self._frame = area.viewport()
        area.verticalScrollBar().valueChanged.connect(self._place_heads)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._place_heads()

    def _place_heads(self) -> None:
        if self._frame:
            heads, scrolled = self.horizontalHeader(), -self.mapTo(self._frame, QPoint()).y()
            for part in (heads, self._title):
                part.move(part.x(), max(0, min(scrolled, self.height() - heads.height())))
                part.raise_()

    def _size_headers(self) -> None:
        size = em(self)
        width, height = round((_NAMES if self._wide else _TOTALS) * size), round(_HEADER * size)
        self.horizontalHeader().setFixedHeight(height)
        self.verticalHeader().setFixedWidth(width)
        self._title.place(QRectF(0, 0, width, height), font(size, bold=True))
        self._title.raise_()
        self._place_heads()
        self.updateGeometry()

    def _explain(self) -> None:
        self.viewport().update()
        for at in self.selectionModel().selectedIndexes():
            if cell := self._cells.cells.get(self._cells.place(at)):
                why = at.data(_Role.AccessibleDescriptionRole)
                self.explained.emit(cell, together(words.answer(cell), why))
