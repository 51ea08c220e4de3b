"""The scores for the count, the bets and the plays, over time."""

from functools import partial
from itertools import accumulate

from blackjack.coach.indices import has_count
from blackjack.study.counting_scores import Grade, Skill, scores
from blackjack.study.records import Stretch
from blackjack.ui.progress.records import AccuracyChart
from blackjack.ui.progress.section import Section
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.progress import PENDING
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import MAIN
from blackjack.ui.widgets.labels import Label, heading, note
from blackjack.ui.widgets.panels import Panel, button, column, row, scrolling


class CountingScores(Section):
    is_offered = staticmethod(has_count)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "counting")
        self._charts = {skill: AccuracyChart(words.ANSWERS_AXIS) for skill in Skill}
        self._latest = {
            it: Label(name=f"{it}Latest", colour=colours.GOLD, wrap=True) for it in Skill
        }
        parts = column()
        for skill, chart in self._charts.items():
            chart.setObjectName(f"{skill}Chart")
            title = column(heading(words.SKILLS[skill]()), self._latest[skill], None, gap=2)
            parts.addWidget(Panel(row((title, 1), (chart, 4), margin=10)), 1)
        rehearse = partial(self._navigator.go, "learn/rehearsal")
        parts.addLayout(
            row((note(words.ABOUT_SCORES()), 1), button(self, words.OPEN, rehearse, look=MAIN))
        )
        self.lay_out(scrolling(parts))

    def read(self) -> None:
        for chart in self._charts.values():
            chart.show_stretches([], PENDING())
        self._worker.read(partial(scores, self._controller.past()), self._show)

    def _show(self, found: dict[Skill, list[Grade]]) -> None:
        for skill, some in found.items():
            ends = accumulate(it.asked for it in some)
            stretches = [
                Stretch(last - it.asked + 1, last, it.right / it.asked)
                for it, last in zip(some, ends, strict=True)
            ]
            self._charts[skill].show_stretches(stretches, words.NO_SCORES())
            self._latest[skill].setText(words.LATEST(score=words.score(some[-1])) if some else "")
            if some:
                self._charts[skill].setAccessibleName(words.spoken_scores(skill, some[0], some[-1]))
