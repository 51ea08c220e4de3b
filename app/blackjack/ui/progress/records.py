"""How well the player has done: best games, accuracy, and scores for counting."""

from collections.abc import Iterable
from functools import partial
from itertools import accumulate

from blackjack.coach.indices import IndexPlay, has_count
from blackjack.storage.queries import GameSummary
from blackjack.study import records as study
from blackjack.study.counting import CountingResult, Drill, Grade, Skill, bests, scores
from blackjack.study.exam import ExamEntry, finished_exams
from blackjack.study.index_plays import weakest_plays
from blackjack.study.records import Stretch
from blackjack.ui.progress.section import Section
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import progress as words
from blackjack.ui.text import rehearsal
from blackjack.ui.text.chart import index_play
from blackjack.ui.text.counting import DRILLS
from blackjack.ui.text.numbers import day, dollars, number, percent
from blackjack.ui.text.rehearsal import drill_result
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import MAIN
from blackjack.ui.widgets.labels import Label, heading, note
from blackjack.ui.widgets.line_chart import Axis, Line, LineChart, Plot
from blackjack.ui.widgets.panels import Panel, button, column, row, scrolling
from blackjack.ui.widgets.reader import Reader

_HIGHEST_BANKS = Phrase("Highest banks")
_LONGEST_GAMES = Phrase("Longest games")
_GAME_AND_DAY = Phrase("Game {number}, {date}")
_ACCURACY = Phrase("Right moves over time")
_NO_MOVES = Phrase("You have had no move to make yet.")
_NOT_REVIEWED = Phrase("The coach is reviewing your rounds…")
_NO_SCORES = Phrase("No scores yet")
_LATEST = Phrase("Latest: {score}")
_ANSWERS_AXIS = Phrase("Answers")
_ABOUT_SCORES = Phrase(
    "Each point is a rehearsal, an exam, or a day's answers when the table asked you for the count."
)
_EXAMS = Phrase("Exams"), Phrase("You have finished no exam yet.")
_SPEEDS = Phrase("Your best in the drills"), Phrase("You have finished no drill yet.")
_WEAKEST = Phrase("Weakest index plays"), Phrase("Those that you miss in their drill come here.")

# Of the exams and of the index plays.
_MOST_LISTED = 5


class Records(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "records")
        self._banks = _Ranking(_HIGHEST_BANKS(), "highestBank")
        self._lengths = _Ranking(_LONGEST_GAMES(), "longestGame")
        self._chart = LineChart("accuracyChart")
        self._accuracy = Panel(
            column(heading(_ACCURACY(), 1.1), (self._chart, 1), margin=10, gap=4)
        )
        self._reader = Reader(self, self._banks, self._lengths, self._accuracy)
        games = row((self._banks, 1), (self._lengths, 1), gap=8)
        self.lay_out_to_read(column((games, 2), (self._accuracy, 3)))

    def read(self) -> None:
        self._reader.wait()
        for ranking in (self._banks, self._lengths):
            ranking.show_games(None)
        self._chart.show_plot(None, words.PENDING())
        past = self._controller.past(all_games=True)
        self._worker.read(lambda: study.best_games(past), self._show_games)

    def show_reviews(self) -> None:
        past, name = self._controller.past(all_games=True), self._controller.review_name
        self._reviews_worker.read(lambda: study.skilfulness(past, name), self._show_skill)

    def _show_games(self, best: study.BestGames) -> None:
        if not best.by_bank:
            self.show_nothing()
            return
        self.setFocus()
        self._banks.show_games([(dollars(it.highest_bank), it) for it in best.by_bank])
        self._lengths.show_games([(words.rounds(it.rounds), it) for it in best.by_length])
        self._reader.read(self._banks, self._lengths)
        # Only now, so that the slower part does not hold this one up.
        self.show_reviews()

    def _show_skill(self, skill: study.Skilfulness) -> None:
        reviewed = skill.stretches is not None
        if stretches := skill.stretches:
            spoken = words.accuracy_chart(stretches[0].accuracy, stretches[-1].accuracy)
            self._chart.show_plot(_accuracy_plot(stretches, words.ROUND()), spoken)
        else:
            self._chart.show_plot(None, _NO_MOVES() if reviewed else _NOT_REVIEWED())
        if reviewed:
            self._reader.read(self._accuracy)


class _Ranking(Panel):
    def __init__(self, title: str, name: str) -> None:
        self._places = [
            (
                Label(name=f"{name}{place}", scale=1.15 if place > 1 else 1.6, bold=True),
                Label(scale=0.85, colour=colours.QUIET, wrap=True),
            )
            for place in range(1, study.BEST + 1)
        ]
        self._places[0][0].set_colour(colours.GOLD)
        places = [(column(None, *labels, None, gap=0), 1) for labels in self._places]
        super().__init__(column(heading(title, 1.1), *places, margin=10, gap=3))

    def show_games(self, games: list[tuple[str, GameSummary]] | None) -> None:
        """Each with its figure. None is yet to come."""
        for figure, about in self._places:
            figure.setText(words.PENDING() if games is None else "–")
            about.setText(" ")
        for (figure, about), (text, game) in zip(self._places, games or [], strict=False):
            figure.setText(text)
            date = day(game.last_dealt_at)
            about.setText(_GAME_AND_DAY(number=number(game.ordinal), date=date))


def _accuracy_plot(stretches: list[Stretch], counted: str) -> Plot:
    """A dot in the middle of each stretch. `counted` is the title of the axis."""
    xs = [(it.first - 1 + it.last) / 2 for it in stretches]
    ys = [100 * it.accuracy for it in stretches]
    # A fifth of the scale at least, or a slip would look like a collapse.
    shares = Axis(min(80, *ys), 100, lambda tick: percent(tick / 100))
    along = Axis(0, stretches[-1].last, title=counted)
    return Plot(along, shares, [Line(xs, ys)], marks=list(zip(xs, ys, strict=True)))


class _List(Panel):
    """A few lines, or a sentence in their place."""

    def __init__(self, name: str, title: Phrase, empty: Phrase) -> None:
        self._lines, self._empty = Label(name=name, scale=0.9, wrap=True), empty
        super().__init__(column(heading(title(), 1.1), self._lines, None, margin=10, gap=4))

    def show_lines(self, lines: Iterable[str]) -> None:
        text = "\n".join(lines)
        self._lines.say(text or self._empty(), colours.TEXT if text else colours.QUIET)


class CountingScores(Section):
    """Under the student's system: the exams, the drills, the weak plays and the scores."""

    is_offered = staticmethod(has_count)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "counting")
        self._charts = {skill: LineChart(f"{skill}Chart") for skill in Skill}
        self._latest = {
            it: Label(name=f"{it}Latest", colour=colours.GOLD, wrap=True) for it in Skill
        }
        charts = row(gap=8)
        for skill, chart in self._charts.items():
            title = heading(rehearsal.SKILLS[skill](), 1.1)
            parts = column(title, self._latest[skill], (chart, 1), margin=10, gap=2)
            charts.addWidget(Panel(parts), 1)
        self._exams, self._speeds = _List("examList", *_EXAMS), _List("drillList", *_SPEEDS)
        self._weakest = _List("weakestList", *_WEAKEST)
        lists = row((self._speeds, 1), (self._weakest, 1), gap=8)
        rehearse = partial(self._navigator.go, "learn/rehearsal")
        last = row((note(_ABOUT_SCORES()), 1), button(self, rehearsal.OPEN, rehearse, look=MAIN))
        self._reader = Reader(self, self._exams, self._speeds, self._weakest)
        self.lay_out(scrolling(column(self._exams, lists, (charts, 1), last)))

    def read(self) -> None:
        self._reader.wait()
        for chart in self._charts.values():
            chart.show_plot(None, words.PENDING())
        for part in (self._exams, self._speeds, self._weakest):
            part.show_lines([words.PENDING()])
        past, system = self._controller.past(), self._controller.options.system
        self._worker.read(
            lambda: (scores(past, system), finished_exams(past, system), bests(past, system)),
            lambda found: self._take(*found),
        )

    def _take(
        self,
        found: dict[Skill, list[Grade]],
        exams: list[ExamEntry],
        drills: dict[Drill, CountingResult],
    ) -> None:
        self._show(found)
        self._exams.show_lines(map(rehearsal.exam_result, exams[::-1][:_MOST_LISTED]))
        self._speeds.show_lines(
            words.FIGURE(caption=DRILLS[drill](), figure=drill_result(it))
            for drill, it in drills.items()
        )
        self._reader.read(self._exams, self._speeds)
        # Only now, since it may have to wait for the indices.
        past, rules = self._controller.past(), self._controller.view.rules
        weakest = partial(weakest_plays, past, rules, self._controller.options.student)
        self._worker.start(weakest, self._show_weakest)

    def _show_weakest(self, plays: list[IndexPlay]) -> None:
        self._weakest.show_lines(index_play(*it) for it in plays[:_MOST_LISTED])
        self._reader.read(self._weakest)

    def _show(self, found: dict[Skill, list[Grade]]) -> None:
        for skill, grades in found.items():
            chart, latest = self._charts[skill], self._latest[skill]
            if not grades:
                chart.show_plot(None, _NO_SCORES())
                latest.clear()
                continue
            ends = accumulate(it.asked for it in grades)
            stretches = [
                Stretch(last - it.asked + 1, last, it.right / it.asked)
                for it, last in zip(grades, ends, strict=True)
            ]
            plot = _accuracy_plot(stretches, _ANSWERS_AXIS())
            chart.show_plot(plot, rehearsal.spoken_scores(skill, grades[0], grades[-1]))
            latest.setText(_LATEST(score=rehearsal.score(grades[-1])))
