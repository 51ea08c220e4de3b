"""Past rounds as rows, the latest first. Only those on show are read from the file."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from blackjack.coach.indices import has_count
from blackjack.coach.judges import Judge
from blackjack.engine.cards import spell
from blackjack.engine.hand import Hand
from blackjack.storage.entries import Record
from blackjack.storage.faults import ReadError
from blackjack.storage.queries import Past
from blackjack.study.review import Mistake, mistakes_in
from blackjack.study.statistics import count_at_bet
from blackjack.ui.text import progress as words
from blackjack.ui.text.numbers import dollars, moment, number, signed_number
from blackjack.ui.text.saving import read_error

COLUMNS = list(words.COLUMNS)
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_KEPT_ROWS = 500


class RoundsModel(QAbstractTableModel):
    # Why a round could not be read.
    failed = Signal(str)

    def __init__(self, parent: QObject, past: Past, judge: Judge) -> None:
        super().__init__(parent)
        # What the announcer is saying through the current cell.
        self._spoken = ""
        self.load(past, judge, {})

    def load(self, past: Past, judge: Judge, numbers: dict[int, list[int]]) -> None:
        """`numbers` is that of the past."""
        self.beginResetModel()
        self._past, self._judge, self._numbers = past, judge, numbers
        self._games = list(numbers)
        # How many rounds come before each game, and lastly how many there are.
        self._starts = [0, *accumulate(map(len, numbers.values()))]
        self._rows: dict[int, dict[str, str]] = {}
        self.endResetModel()

    def show_reviews(self) -> None:
        self._rows.clear()
        coach = COLUMNS.index("coach")
        if rows := self.rowCount():
            self.dataChanged.emit(self.index(0, coach), self.index(rows - 1, coach))

    def read(self, row: int) -> tuple[Record, list[Mistake] | None] | None:
        """A round and its mistakes, which are None until it has been reviewed."""
        if not 0 <= row < self.rowCount():
            return None
        age = self.rowCount() - 1 - row
        index = bisect_right(self._starts, age) - 1
        game = self._games[index]
        wanted = self._numbers[game][age - self._starts[index]]
        try:
            found = self._past.rounds(game, wanted, wanted)
            return (found[0], mistakes_in(self._past, self._judge, found[0])) if found else None
        except ReadError as error:
            self.failed.emit(read_error(error))
            return None

    def row_of(self, game: int, round_number: int) -> int:
        """-1 if the game is not listed."""
        if game not in self._numbers:
            return -1
        age = self._starts[self._games.index(game)] + bisect_left(self._numbers[game], round_number)
        return self.rowCount() - 1 - age

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return self._starts[-1]

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        titled = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return words.COLUMNS[COLUMNS[section]]() if titled else None

    def setData(self, index: _Index, value: object, role: int = 0) -> bool:
        if role != Qt.ItemDataRole.AccessibleDescriptionRole or not index.isValid():
            return False
        self._spoken = str(value)
        return True

    def data(self, index: _Index, role: int = 0) -> str | None:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self._spoken
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        if index.row() not in self._rows:
            if len(self._rows) > _KEPT_ROWS:
                self._rows.clear()
            found = self.read(index.row())
            self._rows[index.row()] = self._cells(*found) if found else {}
        return self._rows[index.row()].get(COLUMNS[index.column()], words.PENDING())

    def _cells(self, record: Record, mistakes: list[Mistake] | None) -> dict[str, str]:
        opening, view = record.round.opening, record.round.end
        cells = {
            "game": number(self._games.index(record.game) + 1),
            "round": number(record.number),
            "dealt": moment(record.dealt_at),
            "count": signed_number(count_at_bet(opening), 1) if has_count(view.rules) else "–",
            "bet": dollars(view.bet),
            "player": " | ".join(map(_spelled, view.hands)),
            "dealer": _spelled(view.dealer),
            "result": words.round_result(view),
            "bank": dollars(view.bank),
        }
        if mistakes is not None:
            better = [mistake.better for mistake in mistakes]
            cells["coach"] = words.judgement(better, had_a_choice=bool(record.round.moves))
        return cells


def _spelled(hand: Hand) -> str:
    return f"{spell(hand.cards)} ({hand.total})"
