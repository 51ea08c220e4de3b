"""A plan's figures: the three that lead, and the experts'."""

from collections.abc import Mapping
from math import sqrt, ulp

from PySide6.QtWidgets import QGridLayout, QWidget

from blackjack.coach.simulator.results import Simulation
from blackjack.study.outlook import Outlook, bankroll_for, n0, score
from blackjack.study.plan import Plan
from blackjack.ui.text import plan as words
from blackjack.ui.text.numbers import dollars, number, percent
from blackjack.ui.text.progress import FIGURE, PENDING
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import RIGHT, Caption, Label
from blackjack.ui.widgets.panels import Panel, column, row

# The margin is so many standard errors, which hold the truth 19 times in 20.
_ERRORS = 2


class Headlines(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.spoken = ""
        self._tiles = {
            name: (Caption(f"{name}Figure", 1, 1.9, bold=True), Caption(f"{name}Caption", 1.1))
            for name in ("gain", "swing", "ruin")
        }
        panels = (Panel(column(*tile, margin=10, gap=0)) for tile in self._tiles.values())
        self.setLayout(row(*((panel, 1) for panel in panels), gap=10))

    def show_result(self, plan: Plan, result: Simulation | None) -> None:
        figures, average = [PENDING()] * 3, words.AVERAGE()
        if result:
            rounds = plan.rounds_an_hour
            # Only one who never bets is never ruined, though a tiny risk comes out as 0.
            risk = max(result.risk_of_ruin(plan.bankroll), ulp(0)) if result.sd else 0
            swing = words.swing(result.sd * sqrt(rounds))
            figures = [words.gain(result.mean * rounds), swing, words.ruin(risk)]
            average = words.margin(_ERRORS * result.error * rounds)
        self.spoken = words.spoken_figures(*figures) if result else ""
        colour = colours.LOSS if result and result.mean < 0 else colours.GOLD
        captions = (average, words.SWING(), words.RUIN(amount=dollars(plan.bankroll)))
        for tile, figure, caption in zip(self._tiles.values(), figures, captions, strict=True):
            tile[0].say(figure, colour)
            tile[1].say(caption, colours.QUIET)


class Experts(QWidget):
    """`boxes` has the plan's numbers that only these figures use."""

    def __init__(self, boxes: Mapping[str, QWidget]) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        self._figures: dict[str, Label] = {}
        order = ("n0", "score", "trip_hours", "trip_money", "trip", "chosen_risk", "needed")
        for line, name in enumerate(order):
            if name in boxes:
                caption, part = Label(words.NUMBERS[name](), scale=0.9, wrap=True), boxes[name]
                caption.set_colour(colours.QUIET)
            else:
                caption = Label(words.EXPERT_FIGURES[name](), scale=0.9, wrap=True)
                part = Label(name=f"{name}Figure", scale=1.15, bold=True, colour=colours.GOLD)
                self._figures[name] = part
            grid.addWidget(caption, line, 0)
            grid.addWidget(part, line, 1, RIGHT)

    def show_result(self, plan: Plan, result: Simulation | None) -> None:
        figures = dict.fromkeys(self._figures, "–" if result else PENDING())
        if result:
            trip = Outlook(result, plan.trip_money)
            figures["trip"] = percent(trip.ruin_within(plan.trip_hours * plan.rounds_an_hour), 1)
        if result and result.mean > 0:
            figures["n0"] = number(round(n0(result), -2))
            figures["score"] = dollars(score(result), 2)
            figures["needed"] = dollars(round(bankroll_for(result, plan.chosen_risk / 100), -1))
        for name, label in self._figures.items():
            label.setText(figures[name])
            caption = words.EXPERT_FIGURES[name]()
            label.setAccessibleName(FIGURE(caption=caption, figure=figures[name]))

    @property
    def spoken(self) -> list[str]:
        return [label.accessibleName() for label in self._figures.values()]
