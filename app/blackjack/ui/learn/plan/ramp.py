"""A plan's ramp: a bar and a box for each true count, over how often it comes and its edge."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from blackjack.coach.simulator.results import Tally
from blackjack.engine.bets import chips_offered
from blackjack.study.plan import STEPS, Plan
from blackjack.ui.text import plan as words
from blackjack.ui.text.progress import PENDING
from blackjack.ui.text.refusals import why_not
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.painting import em, fitting, font, plate

_AT_THE_FOOT = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom


def offer_bet(box: NumberBox, plan: Plan, bet: int) -> None:
    """From now on the box takes the bets that this plan allows, and steps by its smallest chip."""
    box.why_not = lambda typed: why_not(refusal) if (refusal := plan.refusal(typed)) else None
    box.show_number(bet, range(plan.rules.max_bet + 1))
    box.setSingleStep(chips_offered(plan.rules)[0])


class Ramp(QWidget):
    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.setRowStretch(0, 1)
        for line, title in enumerate(words.ROWS.values(), start=1):
            grid.addWidget(Label(title(), scale=0.85, colour=colours.QUIET), line, 0)
        self._columns = {step: _Column(step) for step in STEPS}
        self.boxes = {step: column.box for step, column in self._columns.items()}
        for place, column in enumerate(self._columns.values(), start=1):
            grid.setColumnStretch(place, 1)
            for line, part in enumerate(column.parts):
                part.setSizePolicy(QSizePolicy.Policy.Ignored, part.sizePolicy().verticalPolicy())
                grid.addWidget(part, line, place)

    def show_bars(self, plan: Plan) -> None:
        highest = max(plan.ramp.values()) or 1
        for step, bet in plan.ramp.items():
            self._columns[step].bar.show_height(bet / highest)

    def show_tallies(self, tallies: dict[int, Tally]) -> None:
        """There are none until the simulator has answered."""
        rounds = sum(tally.rounds for tally in tallies.values())
        for step, column in self._columns.items():
            column.show_tally(tallies.get(step), rounds)


class _Column:
    def __init__(self, step: int) -> None:
        self.box = NumberBox(f"rampBox{step}", words.BET_AT(count=words.step(step)), 3.6, range(1))
        self.bar = _Bar(self.box)
        self._share = Label(name=f"rampShare{step}", scale=0.85, colour=colours.QUIET, centred=True)
        self._edge = Label(name=f"rampEdge{step}", scale=0.8, centred=True)
        count = Label(words.step(step), bold=True, centred=True)
        self.parts = (self.bar, self.box, count, self._share, self._edge)

    def show_tally(self, tally: Tally | None, rounds: int) -> None:
        share = words.share_of_rounds(tally.rounds / rounds) if tally else PENDING()
        edge = PENDING() if tally is None else words.edge(tally.edge) if tally.rounds else "–"
        favours = tally is not None and round(tally.edge, 3) > 0
        self._share.setText(share)
        self._edge.setText(edge)
        self._edge.set_colour(colours.GOLD if favours else colours.QUIET)
        self.bar.show_colour(colours.AMBER if favours else colours.LINE)
        # Not the description, which a screen reader would say again at every batch.
        self.box.setToolTip(words.ABOUT_STEP(share=share, edge=edge))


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
                painter.setPen(QColor(colours.QUIET))
                painter.setFont(fitting(font(0.9 * em(self)), words.SITS_OUT(), self.size()))
                painter.drawText(self.rect(), _AT_THE_FOOT, words.SITS_OUT())
