"""The list of past rounds, with their replay, export and erasure."""

from bisect import bisect_left, bisect_right
from contextlib import closing
from functools import partial
from itertools import accumulate
from pathlib import Path

from PySide6.QtCore import (
    QAbstractTableModel,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QProgressDialog, QTableView, QWidget

from blackjack.coach.indices import has_count
from blackjack.coach.solutions import Progress
from blackjack.engine.cards import spell
from blackjack.engine.hand import Hand
from blackjack.storage.entries import Record
from blackjack.storage.faults import ReadError
from blackjack.storage.queries import Past
from blackjack.study.export import export_csv
from blackjack.study.review import Mistake, mistakes_in
from blackjack.study.statistics import count_at_bet
from blackjack.ui.dialogs import standard
from blackjack.ui.progress.section import Section
from blackjack.ui.screen import Kept
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import BET_HINTS
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.session.worker import WRITES_A_FILE, Worker, cancel_all
from blackjack.ui.table.replay import Replay
from blackjack.ui.text import progress as words
from blackjack.ui.text.bet_hints import far_bet
from blackjack.ui.text.commands import BET
from blackjack.ui.text.felt import NAMES
from blackjack.ui.text.numbers import dollars, moment, number, signed_number
from blackjack.ui.text.rules import summary, table_name
from blackjack.ui.text.saving import export_error, read_error
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import OUTLINED
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import button, column, row

_COLUMNS = {
    "game": Phrase("Game"),
    "round": words.ROUND,
    "dealt": Phrase("Dealt"),
    "count": Phrase("Count", "a narrow column: the true count at which a bet was made"),
    "bet": BET,
    "player": NAMES["player"],
    "dealer": NAMES["dealer"],
    "result": Phrase("Result"),
    "bank": Phrase("Bank"),
    "coach": Phrase("Coach"),
}
_NEXT_MISTAKE = Phrase("Next mistake")
_NO_MISTAKES = Phrase("The coach found no mistakes in your play.")
_NO_MORE_MISTAKES = Phrase("The coach has found no more mistakes.")
_EXPORT = Phrase("Export as CSV…")
_EXPORT_TITLE = Phrase("Export history")
_CSV_FILES = Phrase("CSV files (*.csv)")
_EXPORTING = Phrase("Exporting…")
_CANCEL = Phrase("Cancel")
_ERASE_TITLE = Phrase("Erase your history?")
_ERASE_PRACTICE = Phrase("Also erase my practice of basic strategy")
_ERASE_YES = Phrase("Erase history")
_ERASE_NO = Phrase("Keep it")

# Each column's share of the width. What does not fit is in a tooltip.
_WIDTHS = {
    "game": 4,
    "round": 4.5,
    "dealt": 12,
    "count": 4.5,
    "bet": 4.5,
    "player": 10,
    "dealer": 10,
    "result": 7.5,
    "bank": 5,
    "coach": 13.5,
}
COLUMNS = list(_COLUMNS)
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_KEPT_ROWS = 500


class History(Section):
    # The selected row, and how many there were at the time.
    _row = Kept(0)
    _rows = Kept(0)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "history")
        self._record: Record | None = None
        self._model = RoundsModel(self, controller)
        self._model.failed.connect(self.show_trouble)
        self._list = rounds = QTableView()
        rounds.setAccessibleName(words.PAST_ROUNDS())
        rounds.setModel(self._model)
        rounds.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        rounds.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        rounds.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rounds.setAlternatingRowColors(True)
        rounds.setShowGrid(False)
        rounds.setWordWrap(False)
        # A long hand keeps its total.
        rounds.setTextElideMode(Qt.TextElideMode.ElideRight)
        rounds.setTabKeyNavigation(False)
        rounds.verticalHeader().hide()
        header = rounds.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        rounds.selectionModel().currentRowChanged.connect(self._select)

        self._replay = Replay(controller)
        self._rules = Label(name="roundRules", scale=0.9, colour=colours.QUIET, wrap=True)
        controls = row(
            self._replay.controls,
            button(self, _NEXT_MISTAKE, self._show_next_mistake),
            None,
            button(self, _EXPORT, self._ask_export, look=OUTLINED),
            button(self, words.ERASE, self._ask_erase, look=OUTLINED),
            gap=0,
        )
        body = QWidget()
        body.setLayout(column((rounds, 1), self._rules, (self._replay, 2), controls, gap=6))
        self.lay_out(body)

    def read(self) -> None:
        self._record = None
        self._model.load({})
        self._replay.clear()
        self._size_columns()
        self._rules.clear()
        self._rules.setVisible(self._controller.table.house_rules)

        def fill(numbers: dict[int, list[int]]) -> None:
            self._model.load(numbers)
            # After more play, it is the latest round that is wanted.
            self._list.selectRow(self._row if self._rows == self._model.rowCount() else 0)
            if numbers:
                self._list.setFocus()
            else:
                self.show_nothing()

        self._worker.read(self._controller.past(all_games=True).numbers, fill)

    def show_reviews(self) -> None:
        self._model.show_reviews()
        self._select()

    def _show_next_mistake(self) -> None:
        if not self._replay.show_mistake(after_this=True):
            self._seek(self._record, _NO_MORE_MISTAKES())

    def _seek(self, before: Record | None, otherwise: str) -> None:
        def show(place: tuple[int, int] | None) -> None:
            if place:
                self._list.selectRow(self._model.row_of(*place))
                self._replay.show_mistake(after_this=False)
            else:
                self._replay.table.say(otherwise)

        past, name = self._controller.past(all_games=True), self._controller.review_name
        self._reviews_worker.read(lambda: past.mistake_before(name, before), show)

    def _select(self) -> None:
        if found := self._model.read(self._list.currentIndex().row()):
            record, mistakes = found
            self._row, self._rows = self._list.currentIndex().row(), self._model.rowCount()
            if record != self._record:
                self._record = record
                # A screen reader reads the row, which has the same cards and result.
                self._replay.show_round(record.round, silently=True)
                self._rules.setText(summary(record.round.end.rules))
            self._replay.mark(record.round, mistakes)

    def _ask_erase(self) -> None:
        question = words.erase_question(self._model.rowCount(), table_name(self._controller.table))
        practice = QCheckBox(_ERASE_PRACTICE())

        def erase() -> None:
            # A review that ended behind the progress bar would be saved after its round had gone.
            cancel_all(self)
            self._controller.erase_history(practice=practice.isChecked())

        answers = {_ERASE_YES(): erase}
        box = standard.ask(self, _ERASE_TITLE(), question, answers, _ERASE_NO())
        box.setCheckBox(practice)

    def _ask_export(self) -> None:
        past = self._controller.past(all_games=True)
        write = partial(export, self.window(), past, self._model.rowCount())
        name = f"blackjack-{past.table}.csv"
        standard.ask_where_to_save(self, _EXPORT_TITLE(), _CSV_FILES(), name, write)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_columns()

    def _size_columns(self) -> None:
        widths, rules = dict(_WIDTHS), self._controller.view.rules
        if max(rules.max_bet, rules.bank) >= 1000:
            widths |= {name: widths[name] + 2 for name in ("bet", "result", "bank")}
        if not self._controller.table.house_rules:
            widths["count"] = 0
        if rules.max_spots > 1 and self._body.width() > 50 * em(self):
            widths["player"] += 6
        for spare in ("dealt", "game", "bank"):
            if self._body.width() < sum(widths.values()) * em(self) * 0.95:
                widths[spare] = 0
        for index, name in enumerate(COLUMNS):
            self._list.setColumnHidden(index, not widths[name])
            self._list.setColumnWidth(
                index, int(self._body.width() * widths[name] / sum(widths.values()))
            )
        self._list.verticalHeader().setDefaultSectionSize(round(1.8 * em(self)))


class LatestMistake(History):
    """History, which goes to the latest mistake once the coach has reviewed every round."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._reviewer.finished.connect(self._seek_if_asked)

    def _seek_if_asked(self) -> None:
        """Not when the player merely returns to the page, and has since looked at other rounds."""
        asked, address = self._navigator.subjects, self._navigator.address
        if address in asked:
            del asked[address]
            self._seek(None, _NO_MISTAKES())


class RoundsModel(QAbstractTableModel):
    """Past rounds as rows, the latest first. Only those on show are read from the file."""

    # Why a round could not be read.
    failed = Signal(str)

    def __init__(self, parent: QObject, controller: Controller) -> None:
        super().__init__(parent)
        # What the announcer is saying through the current cell.
        self._spoken = ""
        self._controller = controller
        self.load({})

    def load(self, numbers: dict[int, list[int]]) -> None:
        """`numbers` is that of the table's whole past."""
        self.beginResetModel()
        controller = self._controller
        self._past, self._numbers = controller.past(all_games=True), numbers
        self._review_name, self._system = controller.review_name, controller.options.system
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
            return (
                (found[0], mistakes_in(self._past, self._review_name, found[0])) if found else None
            )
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
        return _COLUMNS[COLUMNS[section]]() if titled else None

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
        decimals = int(self._system.needs_true_count)
        count = signed_number(count_at_bet(opening, self._system), decimals)
        cells = {
            "game": number(self._games.index(record.game) + 1),
            "round": number(record.number),
            "dealt": moment(record.dealt_at),
            "count": count if has_count(view.rules) else "–",
            "bet": dollars(view.bet),
            "player": " | ".join(map(_spelled, view.hands)),
            "dealer": _spelled(view.dealer),
            "result": words.round_result(view),
            "bank": dollars(view.bank),
        }
        if mistakes is not None:
            better = [mistake.better for mistake in mistakes]
            cells["coach"] = words.judgement(better, had_a_choice=bool(record.round.moves))
            coached = not better and self._controller.options.holds(BET_HINTS, view.rules)
            if coached and (
                advice := saved_plan(self._controller.options, view.rules).missed(opening)
            ):
                cells["coach"] = far_bet(advice)
        return cells


def _spelled(hand: Hand) -> str:
    return f"{spell(hand.cards)} ({hand.total})"


def export(window: QWidget, past: Past, rounds: int, path: Path) -> None:
    """As CSV. The work belongs to the window, so it outlasts any page, game or language."""
    # Where decimals take a comma, spreadsheets expect semicolons between cells.
    separator = ";" if QLocale.system().decimalPoint() == "," else ","
    waiting = QProgressDialog(_EXPORTING(), _CANCEL(), 0, rounds, window)
    waiting.setWindowTitle(_EXPORT_TITLE())
    waiting.setMinimumDuration(300)
    worker = Worker(waiting)
    worker.setObjectName(WRITES_A_FILE)

    def job(progress: Progress) -> str:
        written = 0
        try:
            with closing(export_csv(past, path, separator)) as writing:
                for written in writing:
                    progress(written)
        except (OSError, ReadError) as error:
            return export_error(path, error)
        return words.exported(written, str(path))

    def tell(outcome: str) -> None:
        waiting.reset()
        waiting.deleteLater()
        standard.tell(window, _EXPORT_TITLE(), outcome)

    worker.progressed.connect(lambda written: waiting.setValue(int(written)))
    waiting.canceled.connect(worker.cancel)
    waiting.canceled.connect(waiting.deleteLater)
    worker.start(job, tell)
