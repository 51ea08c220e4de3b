"""Figures for this game or for all of a table's games."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from blackjack.coach.indices import has_count
from blackjack.coach.solutions import Progress
from blackjack.storage.queries import Past
from blackjack.study import statistics as study
from blackjack.study.review import Reckoning, reckon
from blackjack.ui.progress.section import Section
from blackjack.ui.screen import Kept
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import progress as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import dollars, number, percent, signed_dollars
from blackjack.ui.text.translation import Phrase, sentence, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.bank_chart import BankChart
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label, heading, note
from blackjack.ui.widgets.panels import Panel, Switch, column, row, scrolling
from blackjack.ui.widgets.reader import Reader


class StatisticsSection(Section):
    _of_all_games = Kept(False)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "statistics")
        this_game = Command(self, Words(words.THIS_GAME), toggle=True)
        self._all_games = Command(self, Words(words.ALL_GAMES), toggle=True)
        (self._all_games if self._of_all_games else this_game).setChecked(True)
        games = Switch(
            {"thisGameButton": this_game, "allGamesButton": self._all_games}, colours.NIGHT
        )
        self._all_games.toggled.connect(self.read)
        self._chart = BankChart()
        self._results = Figures(words.RESULTS)
        self._sums = Figures(words.SUMS)
        title = row((heading(words.YOUR_BANK()), 1), games)
        chart = Panel(column(title, (self._chart, 1), margin=10, gap=0))
        self._about = note(name="aboutSums")
        self._reader = Reader(self, self._chart, self._results, self._sums, self._about)
        parts = column((chart, 1), self._results, self._sums, self._about)
        self.lay_out(scrolling(parts))
        self._sums_reader = Worker(self)
        self._sums_reader.failed.connect(self.show_trouble)

    def read(self) -> None:
        self._of_all_games = self._all_games.isChecked()
        self._reader.wait()
        self._chart.show_banks(None)
        for figures in (self._results, self._sums):
            figures.show_figures({})
        self._explain(favoured=False)
        past, every_game = self._past(), self._controller.past(all_games=True)
        self._worker.read(
            lambda: study.statistics(past) if every_game.latest(1) else None, self._show_results
        )
        self.show_reviews()

    def show_reviews(self) -> None:
        past, judge = self._past(), self._controller.judge

        def job(progress: Progress) -> Reckoning | None:
            # Sums over some of the rounds would pass for sums over all.
            return None if past.count_unreviewed(judge) else reckon(past, judge, progress)

        self._sums_reader.start(job, self._show_sums)

    def _past(self) -> Past:
        return self._controller.past(all_games=self._all_games.isChecked())

    def _show_results(self, results: study.Statistics | None) -> None:
        if results is None:
            self.show_nothing()
            return
        self._chart.show_banks(results.banks)
        self._results.show_figures(
            {
                "rounds": number(results.rounds),
                "wins": number(results.wins),
                "losses": number(results.losses),
                "ties": number(results.ties),
                "blackjacks": number(results.blackjacks),
                "highestBank": dollars(results.highest_bank) if results.rounds else "–",
                "winningStreak": number(results.winning_streak),
                "losingStreak": number(results.losing_streak),
            }
        )
        self._reader.read(self._chart, self._results)

    def _show_sums(self, sums: Reckoning | None) -> None:
        if sums is None:
            return
        right = percent(sums.right_moves / sums.decisions, 1) if sums.decisions else "–"
        cents = {
            "houseEdge": sums.house_edge,
            "mistakes": sums.mistakes,
            "luck": sums.luck,
            "result": sums.result,
        }
        money = {it: signed_dollars(cents[it] / 100, 2) if sums.rounds else "–" for it in cents}
        self._explain(favoured=sums.house_edge > 0)
        self._sums.show_figures({"rightMoves": right, **money})
        self._reader.read(self._sums, self._about)

    def _explain(self, *, favoured: bool) -> None:
        self._sums.rename("houseEdge", words.YOUR_EDGE if favoured else words.SUMS["houseEdge"])
        counted = has_count(self._controller.view.rules)
        self._about.setText(words.about_sums(favoured=favoured, counted=counted))


class Figures(Panel):
    """Large figures in a row, each over its caption.

    The keys of `captions` name the figures, and with "Figure" after them, their labels.
    """

    def __init__(self, captions: dict[str, Phrase]) -> None:
        grid = QGridLayout()
        grid.setContentsMargins(10, 10, 10, 10)
        grid.setVerticalSpacing(0)
        super().__init__(grid)
        self._captions: dict[str, Label] = {}
        self._labels: dict[str, Label] = {}
        for place, (name, caption) in enumerate(captions.items()):
            self._labels[name] = Label(name=f"{name}Figure", scale=1.35, bold=True, centred=True)
            below = Label(caption(), scale=0.85, colour=colours.QUIET, wrap=True, centred=True)
            self._captions[name] = below
            grid.addWidget(self._labels[name], 0, place)
            grid.addWidget(below, 1, place, Qt.AlignmentFlag.AlignTop)
            grid.setColumnStretch(place, 1)
        self.show_figures({})

    def rename(self, name: str, caption: Phrase) -> None:
        self._captions[name].setText(caption())

    def show_figures(self, figures: dict[str, str]) -> None:
        """One that is left out is still being worked out."""
        for name, label in self._labels.items():
            spoken = figures.get(name, words.STILL_WORKING())
            label.setText(figures.get(name, words.PENDING()))
            caption = self._captions[name].text()
            label.setAccessibleName(words.FIGURE(caption=caption, figure=spoken))
        names = (label.accessibleName() for label in self._labels.values())
        self.setAccessibleName(together(*map(sentence, names)))
