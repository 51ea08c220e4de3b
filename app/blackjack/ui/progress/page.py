"""The Progress page: its sections by address, and Statistics."""

from blackjack.coach.indices import has_count
from blackjack.coach.judges import Judge
from blackjack.coach.solutions import Progress
from blackjack.storage.queries import Past
from blackjack.study import statistics as study
from blackjack.study.review import Reckoning, reckon
from blackjack.ui.progress.fairness import IsItFair
from blackjack.ui.progress.history import History, LatestMistake
from blackjack.ui.progress.records import CountingScores, Records
from blackjack.ui.progress.section import Section
from blackjack.ui.progress.shelf import Shelf
from blackjack.ui.screen import Kept, Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import progress as words
from blackjack.ui.text.counting import system_name
from blackjack.ui.text.numbers import dollars, number, percent, signed_dollars
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.figures import Figure, Figures
from blackjack.ui.widgets.labels import heading, note
from blackjack.ui.widgets.line_chart import BankChart
from blackjack.ui.widgets.panels import Panel, Switch, column, row, scrolling
from blackjack.ui.widgets.reader import Reader

_THIS_GAME = Phrase("This game")
_ALL_GAMES = Phrase("All games")
_RESULTS = {
    "rounds": Phrase("Rounds"),
    "wins": Phrase("Wins"),
    "losses": Phrase("Losses"),
    "ties": Phrase("Ties"),
    "blackjacks": Phrase("Blackjacks"),
    "winningStreak": Phrase("Wins in a row"),
    "losingStreak": Phrase("Losses in a row"),
}
_SUMS = {
    "rightMoves": words.RIGHT_MOVES,
    "houseEdge": Phrase("The house's edge"),
    "mistakes": Phrase("Cost of mistakes"),
    "luck": Phrase("Luck"),
    "result": Phrase("Your result"),
}
_YOUR_EDGE = Phrase("Your edge")
_JUDGED_BY = Phrase("Judge: {judge}")
_JUDGES = {
    Judge.CHART: Phrase("Chart", "a judge"),
    Judge.COUNT: Phrase("Count", "a judge"),
    Judge.EXACT: Phrase("Exact", "a judge"),
}
_USUAL_LUCK = Phrase("Usually within ±{amount}", "of luck")


class StatisticsSection(Section):
    _of_all_games = Kept(False)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "statistics")
        this_game = Command(self, _THIS_GAME, toggle=True)
        self._all_games = Command(self, _ALL_GAMES, toggle=True)
        (self._all_games if self._of_all_games else this_game).setChecked(True)
        games = Switch(
            {"thisGameButton": this_game, "allGamesButton": self._all_games}, colours.NIGHT
        )
        self._all_games.toggled.connect(self.read)
        self._chart = BankChart()
        self._results, self._sums = Figures(small=True), Figures(small=True)
        title = row((heading(words.YOUR_BANK()), 1), games)
        chart = Panel(column(title, (self._chart, 1), margin=10, gap=0))
        self._about = note(name="aboutSums")
        self._reader = Reader(self, self._chart, self._results, self._sums, self._about)
        parts = column((chart, 1), self._results, self._sums, self._about)
        self.lay_out(scrolling(parts))

    def read(self) -> None:
        self._of_all_games = self._all_games.isChecked()
        self._reader.wait()
        self._chart.show_banks(None)
        self._results.show_figures(_figures(_RESULTS, {}))
        self._write_sums({}, favoured=False)
        past, every_game = self._past(), self._controller.past(all_games=True)
        self._worker.read(
            lambda: study.statistics(past) if every_game.latest(1) else None, self._show_results
        )
        self.show_reviews()

    def show_reviews(self) -> None:
        past, judge = self._past(), self._controller.judge
        student, name = self._controller.options.student, self._controller.review_name

        def job(progress: Progress) -> Reckoning | None:
            # Sums over some of the rounds would pass for sums over all.
            return None if past.count_unreviewed(name) else reckon(past, judge, progress, student)

        self._reviews_worker.start(job, self._show_sums)

    def _past(self) -> Past:
        return self._controller.past(all_games=self._all_games.isChecked())

    def _show_results(self, results: study.Statistics | None) -> None:
        if results is None:
            self.show_nothing()
            return
        self._chart.show_banks(results.banks)
        texts = {
            "rounds": number(results.rounds),
            "wins": number(results.wins),
            "losses": number(results.losses),
            "ties": number(results.ties),
            "blackjacks": number(results.blackjacks),
            "winningStreak": number(results.winning_streak),
            "losingStreak": number(results.losing_streak),
        }
        self._results.show_figures(_figures(_RESULTS, texts))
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
        self._write_sums(
            {"rightMoves": right, **money}, sums.usual_luck, favoured=sums.house_edge > 0
        )
        self._reader.read(self._sums, self._about)

    def _write_sums(self, texts: dict[str, str], usual_luck: int = 0, *, favoured: bool) -> None:
        captions = _SUMS | {"houseEdge": _YOUR_EDGE} if favoured else _SUMS
        judge, system = self._controller.judge, system_name(self._controller.options.system)
        named = _JUDGES[judge]() + f" ({system})" * (judge is Judge.COUNT)
        notes = {"rightMoves": _JUDGED_BY(judge=named)}
        if usual_luck:
            notes["luck"] = _USUAL_LUCK(amount=dollars(usual_luck / 100))
        figures = _figures(captions, texts)
        self._sums.show_figures(it._replace(note=notes.get(it.name, "")) for it in figures)
        counted = has_count(self._controller.view.rules)
        self._about.setText(words.about_sums(favoured=favoured, counted=counted))


def _figures(captions: dict[str, Phrase], texts: dict[str, str]) -> list[Figure]:
    return [Figure(name, caption(), texts.get(name)) for name, caption in captions.items()]


SCREENS: dict[str, type[Screen]] = {
    "progress": Shelf,
    "progress/statistics": StatisticsSection,
    "progress/history": History,
    "progress/mistakes": LatestMistake,
    "progress/records": Records,
    "progress/counting": CountingScores,
    "progress/fairness": IsItFair,
}
