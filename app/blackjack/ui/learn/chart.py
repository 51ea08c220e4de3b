"""The whole chart, with its rules, its edge and its indices; and the map of what is known."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QTemporaryDir

from blackjack.coach.chart import Chart, chart
from blackjack.coach.indices import Counting, has_count
from blackjack.storage.drafts import replacing
from blackjack.study.index_plays import by_cell
from blackjack.study.practice import Knowledge
from blackjack.ui.chart.grid import ChartGrid, Indices
from blackjack.ui.chart.pdf import chart_pdf, open_in_viewer
from blackjack.ui.chart.view import ChartView
from blackjack.ui.dialogs.counting import plays_button
from blackjack.ui.dialogs.standard import ask_where_to_save
from blackjack.ui.learn.activity import ActivityCard, OptionBox
from blackjack.ui.screen import Kept, Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import CASINO_WORDS, INDEX_PLAYS
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import chart as words
from blackjack.ui.text import learn
from blackjack.ui.text.commands import STRATEGY, Words
from blackjack.ui.text.translation import Phrase, in_english, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label
from blackjack.ui.widgets.panels import Panel, column, row, scrolling

_FILE_NAME = Phrase("Blackjack chart", "the name of a file")
_HOW_TO_READ = Phrase("Your hand is at the left, and the dealer's card at the top.")
_HIT_AND_STAND = Phrase("Casinos call Draw “Hit”, and Hold “Stand”.")
_INDICES = Words(Phrase("Indices"), Phrase("Show your index plays on the chart."))
_SAVE = Phrase("Save as PDF…")
_PRINT = Words(Phrase("Print…"), Phrase("Open the chart in your PDF viewer, to print it."))
_PDF_FILES = Phrase("PDF files (*.pdf)")
_SAVED = Phrase("The chart is saved as {path}.")
_NOT_SAVED = Phrase("The chart could not be saved as {path}: {reason}")
_PRINT_THERE = Phrase("The chart is opening in your PDF viewer. Print it from there.")
_NO_VIEWER = Phrase("No PDF viewer could be opened. Save the chart as a PDF to print it elsewhere.")
_OPEN = Phrase("Open", "the chart")
_ABOUT_CHART = Phrase("Look up a move, or print it.")
_ABOUT_MAP = Phrase("Filled: you know it. Outlined: still to learn.")


class ChartCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, STRATEGY.label(), _OPEN)
        self.show_status(_ABOUT_CHART())


class ChartScreen(Screen):
    shows_the_saves = False
    _indices_wanted = Kept(False)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._chart: Chart | None = None
        self._indices: Indices = {}
        self._to_print: QTemporaryDir | None = None
        self._opener = Worker(self)
        self._with_indices = Command(self, _INDICES, "I", toggle=True)
        self._with_indices.setChecked(self._indices_wanted)
        self._with_indices.runs(self.refresh)
        self._save = Command(self, _SAVE, "Ctrl+S").runs(self._ask_where)
        self._print = Command(self, _PRINT, "Ctrl+P").runs(self._open_in_viewer)
        tools = {"indices": self._with_indices, "savePdf": self._save, "print": self._print}
        self.addActions(list(tools.values()))
        if in_english():
            casino = controller.options.toggle(self, CASINO_WORDS)
            casino.setChecked(controller.options[CASINO_WORDS])
            tools = {"casinoWords": casino, **tools}
        buttons = [Button(command, f"{name}Button", lines=2.2) for name, command in tools.items()]

        self._view = ChartView(Caption("chartCaption", 2.7), whole=True)
        for grid in self._view.grids.values():
            grid.explained.connect(partial(self._scroll_to_cell, grid))
        self._rules, self._notes = (
            Label(name=name, scale=0.88, colour=colours.QUIET, wrap=True)
            for name in ("chartRules", "chartNotes")
        )
        self._how_many = OptionBox(controller.options, INDEX_PLAYS, "howManyBox")
        self._plays = plays_button(self, controller)
        self._insurance = Label(
            name="chartInsurance", scale=1.1, bold=True, colour=colours.GOLD, wrap=True
        )
        # It stays in view while the chart scrolls.
        top = row((self._insurance, 1), self._how_many, self._plays, margin=(12, 0, 12, 0))
        body = column(self._rules, (self._view, 1), self._notes, margin=(12, 0, 12, 0), gap=5)
        foot = column(self._view.caption, margin=(12, 2, 12, 2))
        self._area = scrolling(body)
        for grid in self._view.grids.values():
            grid.keep_heads_in(self._area)
        self.setLayout(
            column(self.header(STRATEGY.label(), *buttons), top, (self._area, 1), foot, gap=0)
        )

    def refresh(self) -> None:
        rules = self._controller.view.rules
        self._indices_wanted = self._with_indices.isChecked()
        self._with_indices.setVisible(has_count(rules))
        for part in (self._insurance, self._how_many, self._plays):
            part.setVisible(has_count(rules) and self._indices_wanted)
        self._rules.setText(words.rules_named(rules))
        if self._chart and self._chart.rules != rules:
            self._chart = None
        self._show(self._chart, None, pending=True)
        self._worker.start(partial(chart, rules), self._take)

    def _take(self, chart: Chart) -> None:
        wanted = self._with_indices.isChecked() and has_count(chart.rules)
        self._show(chart, None, pending=wanted)
        if wanted:
            student = self._controller.options.student
            self._worker.start(partial(student.counting, chart.rules), partial(self._show, chart))

    def _show(
        self, chart: Chart | None, counting: Counting | None, *, pending: bool = False
    ) -> None:
        rules, found = self._controller.view.rules, by_cell((counting and counting.plays) or ())
        self._chart, self._indices = chart, found
        about = words.about_indices(counting.system, rules.decks) if counting else ""
        usual = about or together(_HIT_AND_STAND(), words.PICK_A_CELL())
        self._view.show_chart(rules, chart, learn.PENDING() if pending else usual, indices=found)
        for command in (self._save, self._print):
            command.refuse(learn.PENDING() if pending else None)
        insurance = words.insurance(counting) * rules.insurance
        self._insurance.setText(insurance if counting else "")
        self._notes.setText(self._notes_on(chart, about or insurance) if chart else "")

    def _notes_on(self, chart: Chart, more: str) -> str:
        rules, bet = chart.rules, self._controller.betting.chips
        legend = words.legend(chart.all_cells[place] for place in chart.cells)
        edge = words.edge(chart, max(bet, rules.min_bet))
        return f"{together(legend, more)}\n{edge}".strip()

    def _scroll_to_cell(self, source: ChartGrid, *_: object) -> None:
        if contents := self._area.widget():
            middle = source.visualRect(source.currentIndex()).center()
            spot = source.viewport().mapTo(contents, middle)
            # Clear of the column heads too.
            margin = source.rowHeight(0) // 2 + source.horizontalHeader().height()
            self._area.ensureVisible(spot.x(), spot.y(), 0, margin)

    def _ask_where(self) -> None:
        name = f"{_FILE_NAME()}.pdf"
        ask_where_to_save(self, _SAVE(), _PDF_FILES(), name, self._save_as)

    def _save_as(self, path: Path) -> None:
        if self._write(path):
            self._tell(_SAVED(path=path))

    def _open_in_viewer(self) -> None:
        # It is removed when the game ends, or sooner by whatever cleans the temporary folder.
        folder = self._to_print
        if not (folder and folder.isValid() and Path(folder.path()).is_dir()):
            folder = self._to_print = QTemporaryDir(QDir.temp().filePath("blackjack"))
        name = f"{_FILE_NAME()}.pdf"
        if not folder.isValid():
            where = Path(QDir.tempPath(), name)
            self._tell(_NOT_SAVED(path=where, reason=folder.errorString()), colours.LOSS)
            return
        path = Path(folder.filePath(name))
        if self._write(path):
            open_in_viewer(path, self._opener, self._tell_if_opened)

    def _tell_if_opened(self, opened: bool) -> None:
        self._tell(_PRINT_THERE() if opened else _NO_VIEWER())

    def _write(self, path: Path) -> bool:
        if self._chart is None:
            return False
        notes = together(_HOW_TO_READ(), _HIT_AND_STAND(), self._notes.text())
        try:
            with replacing(path) as draft:
                draft.write_bytes(
                    chart_pdf(self._chart, self._indices, notes, self._insurance.text())
                )
        except OSError as error:
            self._tell(_NOT_SAVED(path=path, reason=error.strerror), colours.LOSS)
            return False
        return True

    def _tell(self, line: str, colour: str = colours.TEXT) -> None:
        self._view.caption.say(line, colour)
        announce(self, line)


class MapScreen(Screen):
    """What you know: the chart, filled in as far as the player has learnt it."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._view = view = ChartView(Caption("mapCaption", 2.6))
        body = column(Panel(column((view, 1), view.caption, margin=10)), margin=(12, 0, 12, 12))
        header = self.header(learn.MAP.label(), view.make_switch("map"))
        self.setLayout(column(header, (body, 1), gap=0))
        self._worker.failed.connect(lambda why: view.caption.say(why, colours.LOSS))

    def refresh(self) -> None:
        past, rules = self._controller.past(), self._controller.view.rules
        self._view.show_chart(rules, None, learn.PENDING())
        self._worker.start(lambda progress: Knowledge(past, chart(rules, progress)), self._show)

    def _show(self, knowledge: Knowledge) -> None:
        usual = together(_ABOUT_MAP(), words.PICK_A_CELL())
        self._view.show_chart(knowledge.chart.rules, knowledge.chart, usual, known=knowledge.known)
