"""Is it fair? The cards of all the table's rounds, against what chance allows."""

from importlib import import_module

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack.storage.queries import Past, dealt_cards
from blackjack.study.statistics import FALSE_ALARMS, VERY_RARE, Fairness, Occurrences
from blackjack.ui.progress.section import Section
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import learn
from blackjack.ui.text.numbers import number
from blackjack.ui.text.progress import PENDING, STILL_WORKING
from blackjack.ui.text.translation import Phrase, together, tr
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import CENTRE, Label, heading, note
from blackjack.ui.widgets.painting import em, font, plate
from blackjack.ui.widgets.panels import Panel, column, row
from blackjack.ui.widgets.reader import Reader

_BLACKJACKS = Phrase("Your blackjacks")
_BUSTS = Phrase("The dealer's busts")
_UP_CARDS = Phrase("The dealer's up-cards")
_SO_FAR = Phrase("So far: {count}", "marks the player's count on a chart")
_SPOKEN_UP_CARD = Phrase("{card}: {count}, where {low} to {high} is normal.")
_SPOKEN_RANGE = Phrase("Chart: {count}, where {low} to {high} is normal")
_METHOD = Phrase(
    "Green is the range of normal luck. What is expected comes from the cards that were left "
    "in each round, so the way you play cannot tilt it."
)

_ACE = Phrase("A", "the ace's letter, as on the cards")
_TENS = Phrase("10–K", "the ten, jack, queen and king, by their letters on the cards")
# Below this many rounds, the ranges are too wide to say much.
_FEW = 100
# Luck is ordinary if a quarter of all players have as much of it, good or bad.
_ORDINARY = 0.5
_ALLOWED = "#2f7d5b"
# How far beyond its range a picture reaches, in lengths of the range. A count stops at the edge.
_BEYOND = 0.25
_FEWEST_BARS = 12


class IsItFair(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "fairness")
        self._verdict = Label(name="fairVerdict", scale=1.35, bold=True, wrap=True)
        self._meaning = note(name="fairMeaning")
        self._blackjacks, self._busts = _Bell("blackjacksChart"), _Bell("bustsChart")
        self._up_cards = _Ranges("upCardsChart")
        self._lines = {it: note(name=f"{it}Line") for it in ("blackjacks", "busts")}
        self._spoken: list[QWidget] = [self._verdict, self._meaning]

        def panel(title: str, chart: QWidget, *lines: Label) -> tuple[Panel, int]:
            above = heading(title, 1.1)
            # A chart with no line under it speaks for itself.
            self._spoken += [above, *(lines or [chart])]
            return Panel(column(above, (chart, 1), *lines, margin=10, gap=3)), 1

        blackjacks = panel(_BLACKJACKS(), self._blackjacks, self._lines["blackjacks"])
        busts = panel(_BUSTS(), self._busts, self._lines["busts"])
        self.lay_out_to_read(
            column(
                column(self._verdict, self._meaning, gap=0),
                (row(blackjacks, busts, gap=8), 1),
                panel(_UP_CARDS(), self._up_cards),
                Label(_METHOD(), scale=0.85, colour=colours.QUIET, wrap=True),
            ),
        )
        self._reader = Reader(self, *self._spoken)
        # NumPy loads while the rounds are read.
        Worker(self).read(lambda: import_module("blackjack.study.fairness"), lambda _: None)

    def read(self) -> None:
        self._verdict.setText(learn.PENDING())
        for label in (self._meaning, *self._lines.values()):
            label.setText(" ")
        for chart in (self._blackjacks, self._busts, self._up_cards):
            chart.clear()
        past = self._controller.past(all_games=True)
        self._worker.read(lambda: _fairness(past), self._show)

    def _show(self, found: Fairness | None) -> None:
        if found is None:
            self.show_nothing()
            return
        self.setFocus()
        self._blackjacks.show_tally(found.blackjacks)
        self._up_cards.show_tallies(found.up_cards)
        self._lines["blackjacks"].setText(_about_blackjacks(found.blackjacks))
        verdict, meaning = _verdict_on(found)
        self._verdict.say(verdict, colours.LOSS if found.unusual else colours.GOLD)
        self._meaning.setText(meaning)
        self._busts.show_tally(found.busts)
        self._lines["busts"].setText(_about_busts(found.busts))
        self._reader.read(*self._spoken)


def _fairness(past: Past) -> Fairness | None:
    rounds = list(dealt_cards(past))
    from blackjack.study.fairness import fairness

    with past.expecting_sound_rows():
        return fairness(rounds) if rounds else None


def _verdict_on(found: Fairness) -> tuple[str, str]:
    """A headline, and what it means."""
    if found.rarity <= VERY_RARE:
        line = tr("An honest shuffle strays this far for at most 1 player in {players}.")
        return tr("Your cards have been very unusual"), line.format(players=number(1 / VERY_RARE))
    players = number(1 / FALSE_ALARMS)
    if found.unusual:
        line = tr(
            "A total is outside its range. At any one time, an honest shuffle does that to up to "
            "1 player in {players}, and it mostly fades with more rounds."
        )
        return tr("Your cards have been unusual"), line.format(players=players)
    if found.blackjacks.tries < _FEW:
        line = tr("Every total is within its range, but after so few rounds the ranges are wide.")
        return tr("Nothing unusual so far"), line
    line = tr(
        "Every total is within its range. With an honest shuffle, up to 1 player in {players} "
        "would see one outside it."
    )
    return tr("The shuffle looks fair"), line.format(players=players)


def _about_blackjacks(tally: Occurrences) -> str:
    line = tr(
        "You had {count} in %Ln hands. The average would be {expected}.",
        "You had {count} in %Ln hand. The average would be {expected}.",
        tally.tries,
    )
    return _with_luck(line, tally)


def _about_busts(tally: Occurrences) -> str:
    if not tally.tries:
        return tr("The dealer has not had to play a hand yet.")
    line = tr(
        "The dealer played %Ln hands and went bust on {count}. The average would be {expected}.",
        "The dealer played %Ln hand and went bust on {count}. The average would be {expected}.",
        tally.tries,
    )
    return _with_luck(line, tally)


def _up_card(value: int) -> str:
    return _ACE() if value == 1 else _TENS() if value == 10 else number(value)


def _with_luck(line: str, tally: Occurrences) -> str:
    expected = number(tally.expected, 2 if tally.expected < 1 else 1 if tally.expected < 100 else 0)
    return together(line.format(count=number(tally.times), expected=expected), _luck(tally))


def _luck(tally: Occurrences) -> str:
    """More blackjacks and more busts are both good for the player."""
    if tally.rarity >= _ORDINARY:
        return tr("That is ordinary luck.")
    share = round(100 * tally.rarity / 2)
    if not share:
        return tr("Fewer than 1 player in 100 would stray this far.")
    if tally.times > tally.expected:
        line = tr("Of 100 players, about {share} would be at least this lucky.")
    else:
        line = tr("Of 100 players, about {share} would be at least this unlucky.")
    return line.format(share=number(share))


class _ChancePicture(QWidget):
    """Counts within the ranges that chance allows."""

    def __init__(self, name: str, lines: int) -> None:
        super().__init__()
        self.setObjectName(name)
        self._lines = lines
        self._tallies: dict[int, Occurrences] = {}

    def clear(self) -> None:
        self._show({}, STILL_WORKING())

    def minimumSizeHint(self) -> QSize:
        return QSize(12, self._lines) * em(self)

    def _show(self, tallies: dict[int, Occurrences], spoken: str) -> None:
        self._tallies = tallies
        self.setAccessibleName(spoken)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._tallies:
                self._paint(painter, 1.2 * em(self))
            else:
                self._write(painter, QRectF(self.rect()).center(), PENDING())

    def _paint(self, painter: QPainter, line: float) -> None:
        raise NotImplementedError

    def _write(self, painter: QPainter, at: QPointF, text: str, colour: str = "") -> None:
        """Centred there, as far as the picture's edges let it be. In colour it is bold."""
        painter.setFont(font((0.9 if colour else 0.8) * em(self), bold=bool(colour)))
        painter.setPen(QColor(colour or colours.QUIET))
        width = painter.fontMetrics().horizontalAdvance(text) + 2
        left = min(max(at.x() - width / 2, 0), self.width() - width)
        painter.drawText(QRectF(left, at.y() - 50, width, 100), CENTRE, text)


class _Bell(_ChancePicture):
    """How likely each count is, with the player's marked."""

    def __init__(self, name: str) -> None:
        super().__init__(name, 6)

    def show_tally(self, tally: Occurrences) -> None:
        self._show({0: tally}, _SPOKEN_RANGE(**_spoken_parts(tally)))

    def _paint(self, painter: QPainter, line: float) -> None:
        tally = self._tallies[0]
        beyond = max(1, round(_BEYOND * (tally.high - tally.low)))
        counts = range(max(0, tally.low - beyond), max(tally.high + beyond + 1, _FEWEST_BARS))
        plot = QRectF(self.rect()).adjusted(0, 1.4 * line, 0, -1.2 * line)
        step, peak = plot.width() / len(counts), max(tally.chances.values())

        def middle(count: int) -> float:
            return (min(max(count, counts[0]), counts[-1]) - counts[0] + 0.5) * step

        # Smoothed edges would leave seams between thin bars.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for count in counts:
            height = max(line / 5, plot.height() * tally.chances.get(count, 0) / peak)
            width = step * 0.85 if step > 6 else step + 1
            bar = QRectF(middle(count) - width / 2, plot.bottom() - height, width, height)
            painter.fillRect(bar, _ALLOWED if tally.low <= count <= tally.high else colours.LINE)
        for count in (tally.low, tally.high):
            self._write(painter, QPointF(middle(count), plot.bottom() + 0.65 * line), number(count))
        x, colour = middle(tally.times), _colour(tally)
        painter.setPen(QPen(QColor(colour), line / 6))
        painter.drawLine(QPointF(x, 1.15 * line), QPointF(x, plot.bottom()))
        self._write(painter, QPointF(x, line / 2), _SO_FAR(count=number(tally.times)), colour)


class _Ranges(_ChancePicture):
    """For each up-card its range as an upright bar, all as tall, and its count as a mark."""

    def __init__(self, name: str) -> None:
        super().__init__(name, 9)

    def show_tallies(self, tallies: dict[int, Occurrences]) -> None:
        lines = (
            _SPOKEN_UP_CARD(card=_up_card(value), **_spoken_parts(tally))
            for value, tally in tallies.items()
        )
        self._show(tallies, " ".join(lines))

    def _paint(self, painter: QPainter, line: float) -> None:
        step = self.width() / len(self._tallies)
        top, bottom = 0.9 * line, self.height() - 2.2 * line
        for index, (value, tally) in enumerate(self._tallies.items()):
            x = (index + 0.8) * step - line
            plate(painter, QRectF(x, top, 0.8 * line, bottom - top), _ALLOWED, line / 4)
            x += 0.4 * line
            self._write(painter, QPointF(x, top - 0.45 * line), number(tally.high))
            self._write(painter, QPointF(x, bottom + 0.45 * line), number(tally.low))
            name = _up_card(value)
            self._write(painter, QPointF(x, self.height() - line / 2), name, colours.TEXT)

            share = (tally.times - tally.low) / max(1, tally.high - tally.low)
            y = bottom - line / 3 - (bottom - top - 2 * line / 3) * min(max(share, 0), 1)
            count, colour = number(tally.times), _colour(tally)
            if tally.unusual:
                # It points out of the bar.
                self._write(painter, QPointF(x, y), "▲" if share > 0 else "▼", colour)
            else:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colour))
                painter.drawEllipse(QPointF(x, y), 0.28 * line, 0.28 * line)
            painter.setFont(font(0.9 * em(self), bold=True))
            clear = painter.fontMetrics().horizontalAdvance(count) / 2 + 0.6 * line
            self._write(painter, QPointF(x - clear, y), count, colour)


def _colour(tally: Occurrences) -> str:
    return colours.LOSS if tally.unusual else colours.GOLD


def _spoken_parts(tally: Occurrences) -> dict[str, str]:
    return {"count": number(tally.times), "low": number(tally.low), "high": number(tally.high)}
