"""The large parts of the plan's screen: the ramp, the outlook, and the experts' figures."""

from collections.abc import Mapping
from itertools import zip_longest
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from blackjack.coach.simulator.results import Simulation, Tally
from blackjack.engine.bets import chips_offered
from blackjack.study.findings import Outlook, n0, score
from blackjack.study.plan import Plan
from blackjack.ui.text import plan as words
from blackjack.ui.text.numbers import dollars, number, percent
from blackjack.ui.text.progress import FIGURE, PENDING
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import RIGHT, Label
from blackjack.ui.widgets.line_chart import Axis, ChartBand, Line, LineChart, Plot
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.painting import em, faint, font, plate, write

_BET_AT = Phrase("Bet at a true count of {count}")
_BET_AT_RUNNING = Phrase("Bet at a running count of {count}")
_ABOUT_STEP = Phrase("Share of rounds: {share}. Your edge: {edge}.")
_SPOKEN_OUTLOOK = Phrase("After the trip, nine players in ten have from {least} to {most}.")
_HOURS_AXIS = Phrase("Hours")
_EXPERT_FIGURES = {
    "n0": Phrase("N0: the rounds until your average gain equals the usual swing"),
    "score": Phrase("SCORE: the gain in 100 rounds, with the ramp sized for $10,000"),
    "trip": Phrase("The risk of losing all the money for the trip"),
    "needed": Phrase("The bankroll for that risk"),
}

_AT_THE_FOOT = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
# The lower and upper edge of each band, as shares of the players.
_BANDS = ((0.05, 0.95), (0.25, 0.75))
# As shares of the trip. Closer together at first, where the bands curve most.
_TIMES = [(step / 24) ** 2 for step in range(25)]
_PLAYERS, _CAREER_STEPS = 6, 125


def offer_bet(box: NumberBox, plan: Plan, bet: int) -> None:
    """From now on the box takes the bets that this plan allows, and steps by its smallest chip."""
    box.why_not = lambda typed: why_not(refusal) if (refusal := plan.refusal(typed)) else None
    box.show_number(bet, range(plan.rules.max_bet + 1))
    box.setSingleStep(chips_offered(plan.rules)[0])


class Ramp(QWidget):
    """A bar and a box for each step, over how often it comes and its edge."""

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.setRowStretch(0, 1)
        self._titles = {
            name: Label(title(), scale=0.85, colour=colours.QUIET, wrap=True)
            for name, title in words.ROWS.items()
        }
        for line, title in enumerate(self._titles.values(), start=1):
            grid.addWidget(title, line, 0)
        self._columns = [_Column() for _ in Plan().steps]
        self.boxes = [column.box for column in self._columns]
        for place, column in enumerate(self._columns, start=1):
            grid.setColumnStretch(place, 1)
            for line, part in enumerate(column.parts):
                part.setSizePolicy(QSizePolicy.Policy.Ignored, part.sizePolicy().verticalPolicy())
                grid.addWidget(part, line, place)

    def show_plan(self, plan: Plan) -> None:
        self._titles["count"].setText(words.count_name(plan))
        highest = max(plan.ramp.values()) or 1
        for column, (step, bet) in zip(self._columns, plan.ramp.items(), strict=True):
            column.show_step(plan, step)
            column.bar.show_height(bet / highest)

    def show_tallies(self, tallies: list[Tally]) -> None:
        """There are none until the simulator has answered."""
        rounds = sum(tally.rounds for tally in tallies)
        for column, tally in zip_longest(self._columns, tallies):
            column.show_tally(tally, rounds)


class _Column:
    def __init__(self) -> None:
        self.box = NumberBox("", "", 3.6, range(1))
        self.bar = _Bar(self.box)
        self._count = Label(bold=True, centred=True)
        self._share = Label(scale=0.85, colour=colours.QUIET, centred=True)
        self._edge = Label(scale=0.8, centred=True)
        self.parts = (self.bar, self.box, self._count, self._share, self._edge)

    def show_step(self, plan: Plan, step: int) -> None:
        bet_at = _BET_AT if plan.student.system.needs_true_count else _BET_AT_RUNNING
        self._count.setText(words.step(plan, step))
        self.box.setAccessibleName(bet_at(count=self._count.text()))
        for name, part in (("Box", self.box), ("Share", self._share), ("Edge", self._edge)):
            part.setObjectName(f"ramp{name}{step}")

    def show_tally(self, tally: Tally | None, rounds: int) -> None:
        share = words.share_of_rounds(tally.rounds / rounds) if tally else PENDING()
        # Rounds that are only watched have no results.
        edge = PENDING() if tally is None else words.edge(tally.edge) if tally.squares else "–"
        favours = tally is not None and round(tally.edge, 3) > 0
        self._share.setText(share)
        self._edge.say(edge, colours.GOLD if favours else colours.QUIET)
        self.bar.show_colour(colours.AMBER if favours else colours.LINE)
        # Not the description, which a screen reader would say again at every batch.
        self.box.setToolTip(_ABOUT_STEP(share=share, edge=edge))


class _Bar(QWidget):
    """A click on it leads to its box."""

    def __init__(self, box: NumberBox) -> None:
        super().__init__()
        self._box, self._height, self._colour = box, 0.0, colours.LINE
        self.setMinimumHeight(30)

    def show_height(self, share: float) -> None:
        self._height = share
        self.update()

    def show_colour(self, colour: str) -> None:
        self._colour = colour
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._box.take_keys()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            bar = QRectF(self.rect()).adjusted(3, 0, -3, -2)
            if self._height:
                bar.setTop(bar.bottom() - max(3, self._height * bar.height()))
                plate(painter, bar, self._colour, 0.35 * em(self))
            else:
                room, type_ = QRectF(self.rect()), font(0.9 * em(self))
                write(painter, room, words.SITS_OUT(), type_, colours.QUIET, _AT_THE_FOOT)


class OutlookChart(LineChart):
    """Where a trip can end: bands that hold most players, and a few players' own paths."""

    def show_outlook(self, outlook: Outlook | None, plan: Plan) -> None:
        if not outlook:
            self.show_plot(None, PENDING())
            return
        hours, rounds = plan.trip_hours, plan.trip_rounds
        times = [hours * it for it in _TIMES]

        def quantile(share: float) -> list[float]:
            return [outlook.quantile(share, rounds * it) for it in _TIMES]

        bands = [ChartBand(times, quantile(lower), quantile(upper)) for lower, upper in _BANDS]
        # The same luck for every ramp, so that only the change of plan moves the picture.
        chance = Random(2)
        careers = [outlook.career(rounds, _CAREER_STEPS, chance) for _ in range(_PLAYERS)]
        even_times = [hours * step / _CAREER_STEPS for step in range(_CAREER_STEPS + 1)]
        lines = [Line(even_times, banks, faint(colours.TEXT, 0.5), 1) for banks in careers]
        lines.append(Line(times, quantile(0.5), colours.AMBER, 2.5))
        wide = bands[0]
        money = Axis(0, max(map(max, [wide.upper, *careers])), dollars)
        plot = Plot(Axis(0, hours, title=_HOURS_AXIS()), money, lines, bands)
        least, most = (dollars(round(edge[-1], -1)) for edge in (wide.lower, wide.upper))
        self.show_plot(plot, _SPOKEN_OUTLOOK(least=least, most=most))


class Experts(QWidget):
    """The experts' figures. `boxes` has the plan's numbers that only these use."""

    def __init__(self, boxes: Mapping[str, QWidget]) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        self._figures: dict[str, Label] = {}
        order = ("n0", "score", "trip_money", "trip", "chosen_risk", "needed")
        for line, name in enumerate(order):
            if name in boxes:
                caption, part = Label(words.NUMBERS[name](), scale=0.9, wrap=True), boxes[name]
                caption.set_colour(colours.QUIET)
            else:
                caption = Label(_EXPERT_FIGURES[name](), scale=0.9, wrap=True)
                part = Label(name=f"{name}Figure", scale=1.15, bold=True, colour=colours.GOLD)
                self._figures[name] = part
            grid.addWidget(caption, line, 0)
            grid.addWidget(part, line, 1, RIGHT)

    def show_result(self, plan: Plan, result: Simulation | None) -> None:
        figures = dict.fromkeys(self._figures, "–" if result else PENDING())
        if result:
            trip = Outlook(result, plan.trip_money)
            figures["trip"] = percent(trip.ruin_within(plan.trip_rounds), 1)
        if result and result.mean > 0:
            figures["n0"] = number(round(n0(result), -2))
            figures["score"] = dollars(score(result), 2)
            figures["needed"] = words.bankroll_needed(result, plan.chosen_risk / 100)
        for name, label in self._figures.items():
            label.setText(figures[name])
            caption = _EXPERT_FIGURES[name]()
            label.setAccessibleName(FIGURE(caption=caption, figure=figures[name]))

    @property
    def spoken(self) -> list[str]:
        return [label.accessibleName() for label in self._figures.values()]
