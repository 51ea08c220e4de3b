"""The list of past rounds, with their replay, export and erasure."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QTableView, QWidget

from blackjack.storage.entries import Record
from blackjack.ui.dialogs import questions
from blackjack.ui.progress.export import export
from blackjack.ui.progress.rounds_model import COLUMNS, RoundsModel
from blackjack.ui.progress.section import Section
from blackjack.ui.screen import Kept
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.replay import Replay
from blackjack.ui.text import progress as words
from blackjack.ui.text.house_rules import summary
from blackjack.ui.text.tables import table_name
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import OUTLINED
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import button, column, row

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


class History(Section):
    # The selected row, and how many there were at the time.
    _row = Kept(0)
    _rows = Kept(0)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "history")
        self._record: Record | None = None
        self._seeker = Worker(self)
        self._model = RoundsModel(self, controller.past(all_games=True), controller.judge)
        for source in (self._seeker, self._model):
            source.failed.connect(self.show_trouble)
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
            button(self, words.NEXT_MISTAKE, self._show_next_mistake),
            None,
            button(self, words.EXPORT, self._ask_export, look=OUTLINED),
            button(self, words.ERASE, self._ask_erase, look=OUTLINED),
            gap=0,
        )
        body = QWidget()
        body.setLayout(column((rounds, 1), self._rules, (self._replay, 2), controls, gap=6))
        self.lay_out(body)

    def read(self) -> None:
        past, judge = self._controller.past(all_games=True), self._controller.judge
        self._record = None
        self._model.load(past, judge, {})
        self._replay.clear()
        self._size_columns()
        self._rules.clear()
        self._rules.setVisible(self._controller.table.house_rules)

        def fill(numbers: dict[int, list[int]]) -> None:
            self._model.load(past, judge, numbers)
            # After more play, it is the latest round that is wanted.
            self._list.selectRow(self._row if self._rows == self._model.rowCount() else 0)
            if numbers:
                self._list.setFocus()
            else:
                self.show_nothing()

        self._worker.read(past.numbers, fill)

    def show_reviews(self) -> None:
        self._model.show_reviews()
        self._select()

    def _show_next_mistake(self) -> None:
        if not self._replay.show_mistake(after_this=True):
            self._seek(self._record, words.NO_MORE_MISTAKES())

    def _seek(self, before: Record | None, otherwise: str) -> None:
        def show(place: tuple[int, int] | None) -> None:
            if place:
                self._list.selectRow(self._model.row_of(*place))
                self._replay.show_mistake(after_this=False)
            else:
                self._replay.table.say(otherwise)

        past, judge = self._controller.past(all_games=True), self._controller.judge
        self._seeker.read(lambda: past.mistake_before(judge, before), show)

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
        practice = QCheckBox(words.ERASE_PRACTICE())

        def erase() -> None:
            self._controller.erase_history(practice=practice.isChecked())

        answers = {words.ERASE_YES(): erase}
        box = questions.ask(self, words.ERASE_TITLE(), question, answers, words.ERASE_NO())
        box.setCheckBox(practice)

    def _ask_export(self) -> None:
        past = self._controller.past(all_games=True)
        write = partial(export, self.window(), past, self._model.rowCount())
        name = f"blackjack-{past.table}.csv"
        questions.ask_where_to_save(self, words.EXPORT_TITLE(), words.CSV_FILES(), name, write)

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
        self._reviewer.finished.connect(lambda: self._seek(None, words.NO_MISTAKES()))
