"""Hint for a bet in a match: the chance of winning against the bet, to pick a bet from."""

from bisect import bisect_left, bisect_right

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from blackjack.coach.chances import Aim, BetAdvice, aim_of
from blackjack.study.tour import SavedMatch
from blackjack.ui.session.betting import Betting
from blackjack.ui.table.geometry import STAKE_ROW, Geometry
from blackjack.ui.text import commands
from blackjack.ui.text import tour as words
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase, sentence, together, with_semicolons
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label
from blackjack.ui.widgets.line_chart import Axis, ChartBand, Line, LineChart, Plot
from blackjack.ui.widgets.painting import em, font, paint_star, plate, text_width, write
from blackjack.ui.widgets.panels import Panel, column, row

_OF_FIRST = Phrase("Your chance of winning the match, by your bet")
_OF_SECOND = Phrase("Your chance of second place, by your bet")
_HOW = Phrase("Click it, or use ← and →", "beside a curve")
_HOW_SPOKEN = Phrase("The left and right arrow keys try other bets.")
_POINT = Phrase("{amount}: {chance}", "a bet, and its chance")
_BET = Phrase("Bet {amount}.")
_BEST = Phrase("The best bet is {amount}, with {chance}.")
_CHANCE = Phrase("Your chance is {chance}.")

# In dollars: from one bet that can be picked to the next, and from one that is read out.
_STEP, _SPOKEN_STEP = 10, 100


class BetCurve(Panel):
    """It follows the bet, however that is changed."""

    said = Signal(str)

    def __init__(self, played: SavedMatch, betting: Betting) -> None:
        self._chart, self._title = _Chart(), Label(bold=True)
        self._reason = Caption("curveReason", 2, 1.05, centred=True)
        heading = row(self._title, None, Label(_HOW(), scale=0.85, colour=colours.QUIET))
        parts = column(heading, (self._chart, 1), self._reason, margin=(12, 8, 12, 2), gap=2)
        super().__init__(parts, colours.NIGHT)
        self.setObjectName("betCurve")
        self._played, self._betting = played, betting
        self._names = words.names(played.seats, played.player)
        self.advice: BetAdvice | None = None
        self._seat, self._stops = 0, list[int]()
        for name, key, step in ((commands.LESS, "Left", -1), (commands.MORE, "Right", 1)):
            command = Command(self, name, key)
            command.setAutoRepeat(True)
            command.runs(self._step, step)
            self.addAction(command)
        self._chart.pointed.connect(self._pick)
        betting.said.connect(self.follow_bet)

    @staticmethod
    def place(places: Geometry) -> QRectF:
        """From the headline down to the stakes, over the aim and the message."""
        room = places.band.adjusted(0, 0.95 * places.em, 0, 0)
        room.setBottom(places.player.bottom() - (STAKE_ROW + 0.2) * places.em)
        return room

    def show_advice(self, advice: BetAdvice, seat: int) -> None:
        self.advice, self._seat, chances = advice, seat, advice.chances

        def every(step: int) -> list[int]:
            bets = (it for it in chances if not it % step)
            return sorted({min(chances), *bets, advice.amount, max(chances)})

        self._stops = every(_STEP)
        self._title.setText(_OF_SECOND() if advice.aim is Aim.SECOND else _OF_FIRST())
        points = sentence(with_semicolons(_point(advice, it) for it in every(_SPOKEN_STEP)))
        self._chart.show_curve(advice, together(sentence(self._title.text()), points))
        self.show()

    def put_away(self) -> None:
        self.advice = None
        self.hide()

    def follow_bet(self) -> None:
        if not (advice := self.advice):
            return
        bet = None if self._betting.refusal else self._betting.chips
        self._chart.mark(bet)
        if bet is None:
            self._reason.say(self._betting.line, colours.LOSS)
            return
        now, best = self._played.match.standings, dollars(advice.amount)
        shown = words.chance(advice.chances[bet])
        if bet == advice.amount:
            line = together(_BET(amount=best), words.reason(self._names, now, *advice[1:3]))
        else:
            second, most = advice.aim is Aim.SECOND, advice.chances[advice.amount]
            aim = advice[1:3] if second else aim_of(now, self._seat, self._played.rivals, bet)
            worse = advice.chances[bet] < most and shown != words.chance(most)
            better = _BEST(amount=best, chance=words.chance(most)) * worse
            line = together(words.reason(self._names, now, *aim), better)
        self._reason.say(line, colours.GOLD if bet == advice.amount else colours.TEXT)
        chance = _CHANCE(chance=shown)
        parts = (line, chance, _HOW_SPOKEN()) if bet == advice.amount else (chance, line)
        self.said.emit(together(*parts))

    def _pick(self, amount: float) -> None:
        bet = min(self._stops, key=lambda it: abs(it - amount))
        if bet != self._betting.amount:
            self._betting.choose(bet)

    def _step(self, step: int) -> None:
        stops, bet = self._stops, self._betting.chips
        at = bisect_right(stops, bet) if step > 0 else bisect_left(stops, bet) - 1
        self._pick(stops[min(max(at, 0), len(stops) - 1)])


def _point(advice: BetAdvice, bet: int) -> str:
    return _POINT(amount=dollars(bet), chance=words.chance(advice.chances[bet]))


class _Chart(LineChart):
    """With a star at the best bet, and a flag at the one that is chosen."""

    pointed = Signal(float)

    def __init__(self) -> None:
        super().__init__("curveChart")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._bet: int | None = None

    def show_curve(self, advice: BetAdvice, spoken: str) -> None:
        self._advice, bets = advice, list(advice.chances)
        shares = [100 * it for it in advice.chances.values()]
        axes = Axis(bets[0], bets[-1], dollars), Axis(0, max(shares), words.in_100)
        area = ChartBand(bets, [0] * len(bets), shares)
        self.show_plot(Plot(*axes, [Line(bets, shares)], [area]), spoken)

    def mark(self, bet: int | None) -> None:
        self._bet = bet
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._plot and event.buttons() & Qt.MouseButton.LeftButton:
            to_values, _ = self.scale_of(self._plot).to_pixels.inverted()
            self.pointed.emit(to_values.map(event.position()).x())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._plot:
            return
        advice, size, scale = self._advice, em(self), self.scale_of(self._plot)
        with QPainter(self) as painter:
            if self._bet is not None:
                text, type_ = _point(advice, self._bet), font(size, bold=True)
                dot, area = scale.at(self._bet, 100 * advice.chances[self._bet]), scale.area
                stem = QRectF(dot.x() - 1, dot.y(), 2, area.bottom() - dot.y())
                painter.fillRect(stem, colours.IVORY)
                flag = QRectF(0, 0, text_width(text, type_) + size, 1.5 * size)
                # Under the curve where there is no room over it.
                flag.moveCenter(dot + QPointF(0, 1.5 if dot.y() < 2.3 * size else -1.5) * size)
                flag.moveLeft(min(max(flag.left(), area.left()), self.width() - flag.width()))
                plate(painter, flag, colours.IVORY, flag.height() / 2)
                painter.drawEllipse(dot, size / 3, size / 3)
                write(painter, flag, text, type_, colours.INK)
            best = scale.at(advice.amount, 100 * advice.chances[advice.amount])
            paint_star(painter, best, 0.7 * size, colours.AMBER)
