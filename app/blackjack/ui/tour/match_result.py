"""How a match ended: the podium, the stars, and how the lead changed."""

from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.engine.match import PLAYER, SEATS
from blackjack.study.tour import LAST_PLACE, PLACES, WON, Place, Tour, TourMatch
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import tour as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.tour.prizes import Stars
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, PLAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label, heading
from blackjack.ui.widgets.line_chart import Axis, Line, LineChart, Plot
from blackjack.ui.widgets.painting import em, faint, font, paint_art, paint_star, plate, write
from blackjack.ui.widgets.panels import Panel, button, column, row

_GO_TO = Phrase("On to {place}")
_HOW_THE_LEAD_CHANGED = Phrase("How the lead changed")

# By seat. Each line ends in its owner's face, so colour is never needed.
_LINES = ("#7fd1ff", "#ff9db0", colours.AMBER, "#b9dc55")
_STEPS = ("gold", "silver", "bronze")


class MatchResult(Screen):
    shows_the_game = shows_the_saves = False

    def __init__(self, controller: Controller, played: TourMatch) -> None:
        super().__init__(controller)
        before = played.tour
        entry, place, match = played.entry(), played.place, played.match
        after = Tour([*before.matches.values(), entry])
        opened = next(
            (it for it in PLACES.values() if after.is_open(it) and not before.is_open(it)), None
        )
        first_win = place.id in after.won and place.id not in before.won
        title = Label(
            words.finish(entry, out=match.view.game_over),
            name="matchFinish",
            scale=2,
            bold=True,
            colour=colours.GOLD if entry.stars else colours.TEXT,
            wrap=True,
            centred=True,
        )
        rewards = Label(
            words.rewards(entry, opened, first_win=first_win),
            name="matchRewards",
            wrap=True,
            centred=True,
        )
        stars = Stars("matchStars", 3)
        stars.show_stars(entry.stars)
        podium = _Podium(played, champion=entry.stars >= WON and place is LAST_PLACE)
        self._spoken = together(
            title.text(), f"{stars.accessibleName()}.", rewards.text(), podium.accessibleName()
        )

        def play_at(place: Place) -> None:
            self._navigator.go("tour/match", after.match_at(place))

        again = button(
            self, words.PLAY_AGAIN, partial(play_at, place), look=PLAIN if opened else MAIN
        )
        again.setObjectName("playAgainButton")
        buttons = [again]
        if opened:
            on = Command(self, Words(lambda: _GO_TO(place=words.NAMES[opened.id]())))
            on.runs(play_at, opened)
            buttons.append(Button(on, "nextPlaceButton", MAIN))
        self.setFocusProxy(buttons[-1])
        chart = column(heading(_HOW_THE_LEAD_CHANGED(), 1.1), (_lead_chart(played), 1), margin=12)
        body = column(
            title,
            row(None, stars, None),
            (row((podium, 1), (Panel(chart), 1), gap=12), 1),
            rewards,
            row(None, *buttons, None),
            margin=12,
        )
        self.setLayout(column(self.header(words.NAMES[place.id]()), (body, 1), gap=0))

    def refresh(self) -> None:
        self.setFocus(Qt.FocusReason.TabFocusReason)
        announce(self, self._spoken)


def _faces(place: Place) -> list[str]:
    """The names of their drawings, by seat."""
    rivals = [f"faces/{rival}" for rival in place.rivals]
    return [*rivals[:PLAYER], "badges/spades", *rivals[PLAYER:]]


class _Podium(QWidget):
    def __init__(self, played: TourMatch, *, champion: bool) -> None:
        super().__init__()
        self.setObjectName("podium")
        self._place, self._match, self._champion = played.place, played.match, champion
        self.setAccessibleName(words.standings(played.place, played.match.banks[-1]))

    def paintEvent(self, event: QPaintEvent) -> None:
        size, whole, rounded = em(self), QRectF(self.rect()), QPainterPath()
        rounded.addRoundedRect(whole, 0.9 * size, 0.9 * size)
        first, second, *rest = sorted(
            range(SEATS), key=lambda it: (self._match.finish_of(it), it != PLAYER)
        )
        width = (whole.width() - 2 * size) / SEATS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(rounded)
            paint_art(painter, f"places/{self._place.id}", whole)
            painter.fillRect(whole, faint(colours.NIGHT, 0.15 if self._champion else 0.5))
            if self._match.finish_of(PLAYER) == 1:
                self._paint_confetti(painter, 150 if self._champion else 50)
            for index, seat in enumerate((second, first, *rest)):
                self._paint_step(
                    painter, seat, QRectF(size + index * width, 0, width - 3, whole.height())
                )

    def _paint_step(self, painter: QPainter, seat: int, room: QRectF) -> None:
        size, finish = em(self), self._match.finish_of(seat)
        step = QRectF(room)
        step.setTop(room.bottom() - 4.6 * size - (SEATS - finish) * room.height() / 14)
        fill = colours.MEDALS[_STEPS[finish - 1]] if finish <= len(_STEPS) else colours.SLATE
        plate(painter, step.adjusted(0, 0, 0, size), fill, size / 2)
        ink = colours.INK if finish <= len(_STEPS) else colours.TEXT
        line = QRectF(step.left() + 3, step.top() + 2, step.width() - 6, 1.8 * size)
        write(painter, line, str(finish), font(1.5 * size, bold=True, serif=True), ink)
        for text in (words.names(self._place)[seat], dollars(self._match.banks[-1][seat])):
            line = QRectF(line.left(), line.bottom(), line.width(), 1.25 * size)
            write(painter, line, text, font(size, bold=seat == PLAYER), ink)
        face = min(0.8 * room.width(), room.height() / 4.5)
        centre = QPointF(room.center().x(), step.top() - 0.56 * face)
        portrait = QRectF(centre.x() - face / 2, centre.y() - face / 2, face, face)
        paint_art(painter, _faces(self._place)[seat], portrait)
        if self._champion and seat == PLAYER:
            cup = min(1.6 * face, centre.y() - face / 2)
            paint_art(
                painter,
                "places/trophy",
                QRectF(centre.x() - cup / 2, centre.y() - 0.45 * face - cup, cup, cup),
            )

    def _paint_confetti(self, painter: QPainter, pieces: int) -> None:
        chance = Random(21)
        for piece in range(pieces):
            at = QPointF(chance.random() * self.width(), chance.random() ** 2 * 0.7 * self.height())
            paint_star(painter, at, em(self) * chance.uniform(0.15, 0.4), _LINES[piece % SEATS])


def _lead_chart(played: TourMatch) -> LineChart:
    """Each one's bank after every round."""
    banks, faces = played.match.banks, _faces(played.place)
    lines = [
        Line(range(len(banks)), own, _LINES[seat], 4 if seat == PLAYER else 2, faces[seat])
        for seat, own in enumerate(zip(*banks, strict=True))
    ]
    plot = Plot(Axis(0, len(banks) - 1), Axis(0, max(map(max, banks)), dollars), lines)
    chart = LineChart("leadChart")
    chart.show_plot(plot, words.lead_chart(played.place, banks))
    return chart
