"""How a match ended: the podium, how it went and why, and the stars or the party's wins."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.coach.chances import BetReview, Story, best_and_costliest, story
from blackjack.engine.cards import read_cards
from blackjack.engine.series import Cheer
from blackjack.study.tour import LAST_PLACE, PLACES, Place, SavedMatch, Tour
from blackjack.ui.dialogs.options import paint_cards
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import FELT, SPEED
from blackjack.ui.session.pacer import SPEEDS
from blackjack.ui.table.action_bar import Guard
from blackjack.ui.table.animation import Flourish
from blackjack.ui.table.cards import CardStyle, card_style
from blackjack.ui.table.felt import Layer
from blackjack.ui.text import tour as words
from blackjack.ui.text.commands import PLAY_AGAIN
from blackjack.ui.text.numbers import dollars, number
from blackjack.ui.text.translation import Phrase, sentence, together, with_semicolons
from blackjack.ui.tour.seats import paint_crown, paint_face, write_name
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, PLAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.figures import Figure, Figures
from blackjack.ui.widgets.labels import CENTRE, Caption, Label, heading
from blackjack.ui.widgets.line_chart import Axis, ChartBand, Line, LineChart, Plot
from blackjack.ui.widgets.painting import em, faint, font, paint_art, plate, write
from blackjack.ui.widgets.panels import Panel, Part, Switch, column, row, stacked
from blackjack.ui.widgets.prizes import Stars

_GO_TO = Phrase("On to {place}")
_HOW_THE_LEAD_CHANGED = Phrase("How the lead changed")
_CHANCES = Phrase("Chances", "of winning a match")
_MONEY = Phrase("Money")
_BY_ROUND = Phrase("The chances of winning, at the start and after each round.")
_OPENED = Phrase("A new place is open: {place}.")
_USE_FELT = Phrase("Use this felt")
_FELT_IN_USE = Phrase("In use", "a felt")
_REMATCH = Phrase("Rematch")
_CHANGE_PARTY = Phrase("Change the players")
_WINS = Phrase("Wins so far")

# So many bursts of confetti, of which two are in the air at a time, in so many milliseconds.
_BURSTS, _CELEBRATION = 6, 4500


class MatchResult(Screen):
    shows_the_game = shows_the_saves = False

    def __init__(self, controller: Controller, played: SavedMatch) -> None:
        super().__init__(controller)
        self._played, self._names = played, words.names(played.seats, played.player)
        # A doubled press of See the result must not begin the next match.
        self._guard = Guard(self)
        self._entry = played.entry()
        self._after = Tour([*played.tour.matches.values(), self._entry])
        self.setWindowTitle(words.NAMES[played.place.id]())
        title = Caption("matchFinish", 1.1, 2, bold=True, centred=True)
        title.say(words.finish(played), colours.GOLD if played.is_won else colours.TEXT)
        self._podium = _Podium(played, self._names)
        self._spoken = [words.finish(played)]
        over, under, buttons = self._with_friends() if played.with_friends else self._on_tour()
        self._spoken.append(self._podium.accessibleName())
        self.setFocusProxy(buttons[-1])
        middle = row((self._podium, max(4, len(played.seats))), (self._how_it_went(), 5), gap=12)
        body = column(title, *over, (middle, 1), *under, row(None, *buttons, None), margin=12)
        self.setLayout(column(self.header(self.windowTitle()), (body, 1), gap=0))

    def refresh(self) -> None:
        self._guard.close()
        self.setFocus(Qt.FocusReason.TabFocusReason)
        announce(self, together(*self._spoken))
        self._worker.start(partial(story, self._played.match, self._played.rivals), self._tell)
        if self._played.is_won:
            self._podium.celebrate(moving=SPEEDS[self._controller.options[SPEED]] > 0)

    def _on_tour(self) -> tuple[list[Part], list[Part], list[Button]]:
        """What goes over the podium and under it, and the buttons."""
        before, after, place = self._played.tour, self._after, self._played.place
        opened = [it for it in PLACES.values() if after.is_open(it) and not before.is_open(it)]
        stars = Stars("matchStars", 2.6)
        stars.show_stars(self._entry.stars)
        lines = [_OPENED(place=words.NAMES[it.id]()) for it in opened]
        lines.append(words.NEXT_STAR[self._entry.stars]())
        first_win = place.id in after.won and place.id not in before.won
        self._spoken += [sentence(stars.accessibleName()), *lines, words.FELT_WON() * first_win]
        rewards = Label(together(*lines), name="matchRewards", wrap=True, centred=not first_win)
        under = row((rewards, 1), *[(self._prize(place), 1)] if first_win else [], gap=12)
        buttons = [self._button(PLAY_AGAIN, "playAgainButton", self._play_at, place)]
        for it in opened[:1]:
            on = partial(_GO_TO, place=words.NAMES[it.id]())
            buttons.append(self._button(on, "nextPlaceButton", self._play_at, it))
        buttons[-1].set_look(MAIN)
        return [row(None, stars, None)], [under], buttons

    def _prize(self, place: Place) -> Panel:
        def use() -> None:
            options.set(FELT, place.id)
            show()

        def show() -> None:
            if options[FELT] == place.id:
                command.reword(_FELT_IN_USE)
                command.refuse(_FELT_IN_USE())
                announce(self, _FELT_IN_USE())

        options, command = self._controller.options, Command(self, _USE_FELT)
        command.runs(use)
        show()
        parts = (Label(words.FELT_WON(), wrap=True), 1), Button(command, "useFeltButton", PLAIN)
        return Panel(row(_Felt(place, card_style(options)), *parts, margin=6, gap=10))

    def _with_friends(self) -> tuple[list[Part], list[Part], list[Button]]:
        wins, tally = self._after.wins(self._played.seats), Figures(small=True)
        tally.setObjectName("tally")
        tally.show_figures(
            Figure(f"wins{seat + 1}", name, number(wins[seat]), colours.SEATS[seat])
            for seat, name in enumerate(self._names)
        )
        tally.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._spoken += [sentence(_WINS()), tally.accessibleName()]
        go = self._navigator.go
        change = self._button(_CHANGE_PARTY, "changePartyButton", go, "tour/friends", self._after)
        again = self._button(_REMATCH, "playAgainButton", self._rematch)
        again.set_look(MAIN)
        return [], [row(Label(_WINS(), scale=1.1, bold=True), (tally, 1), gap=12)], [change, again]

    def _button(
        self, label: Callable[[], str], name: str, slot: Callable[..., object], *arguments: object
    ) -> Button:
        command = Command(self, label).runs(lambda: self._guard.isActive() or slot(*arguments))
        return Button(command, name, PLAIN)

    def _play_at(self, place: Place) -> None:
        self._navigator.go("tour/match", self._after.match_at(place))

    def _rematch(self) -> None:
        played = self._after.match_for(self._played.party)
        self._controller.keep([played.entry()])
        self._navigator.go("tour/match", played)

    def _how_it_went(self) -> Panel:
        self._chances = LineChart("chanceChart")
        charts, choices = stacked(self._chances, self._lead_chart()), {}
        for at, (name, label) in enumerate(
            {"chancesButton": _CHANCES, "moneyButton": _MONEY}.items()
        ):
            choices[name] = command = Command(self, label, toggle=True)
            command.setChecked(at == 0)
            command.runs(charts.setCurrentIndex, at)
        self._turning_point, self._bet = (
            Caption("turningPoint", 2, 0.95),
            Caption("betReview", 2.6, 0.95),
        )
        top = row((heading(_HOW_THE_LEAD_CHANGED(), 1.1), 1), Switch(choices, colours.NIGHT))
        return Panel(column(top, (charts, 1), self._turning_point, self._bet, margin=10, gap=2))

    def _tell(self, told: Story) -> None:
        played, turn = self._played, told.turning_point
        lines = self._lines([[100 * share for share in it] for it in told.chances])
        axes = Axis(0, len(told.chances) - 1), Axis(0, 100, words.in_100)
        spoken = (
            sentence(f"{name}: " + with_semicolons(words.chance(it / 100) for it in line.ys))
            for name, line in zip(self._names, lines, strict=True)
        )
        turning = ChartBand((turn - 1, turn), (0, 0), (100, 100))
        self._chances.show_plot(Plot(*axes, lines, [turning]), together(_BY_ROUND(), *spoken))
        self._say(self._turning_point, words.turning_point(played, told), colours.GOLD)
        # With friends, the bets of whoever did best.
        seat = min(played.match.people, key=played.match.race.places.__getitem__)
        review = partial(best_and_costliest, played.match, seat, played.rivals)
        self._worker.start(review, partial(self._review, seat))

    def _review(self, seat: int, bets: tuple[BetReview | None, BetReview | None]) -> None:
        """A winner hears what went right, and anyone else what to do better."""
        best, costliest = bets
        if bet := (best or costliest) if self._played.is_won else (costliest or best):
            self._say(self._bet, words.bet_review(self._played, seat, bet), colours.TEXT)

    def _say(self, caption: Caption, line: str, colour: str) -> None:
        caption.say(line, colour)
        announce(self, line)

    def _lines(self, by_round: Sequence[Sequence[float]]) -> list[Line]:
        """Each seat's figure at the start and after every round, for as long as it was in."""
        out_in, lines = self._played.match.race.out_in, []
        for seat, sat in enumerate(self._played.seats):
            ys = [it[seat] for it in by_round[: (out_in[seat] or len(by_round)) + 1]]
            colour, width = colours.SEATS[seat], 2 if sat.is_rival else 3.5
            lines.append(Line(range(len(ys)), ys, colour, width, f"faces/{sat.face}"))
        return lines

    def _lead_chart(self) -> LineChart:
        races = self._played.match.races
        lines = self._lines([race.banks for race in races])
        money = Axis(min(min(it.ys) for it in lines), max(max(it.ys) for it in lines), dollars)
        chart = LineChart("leadChart")
        spoken = words.lead_chart(self._names, races)
        chart.show_plot(Plot(Axis(0, len(races) - 1), money, lines), spoken)
        return chart


class _Felt(QWidget):
    """A corner of a table that has it."""

    def __init__(self, place: Place, style: CardStyle) -> None:
        super().__init__()
        self._felt, self._style = place.id, style

    def sizeHint(self) -> QSize:
        return QSize(6, 4) * em(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_cards(painter, QRectF(self.rect()), self._felt, read_cards("AS KH"), self._style)


class _Podium(QWidget):
    def __init__(self, played: SavedMatch, names: list[str]) -> None:
        super().__init__()
        self.setObjectName("podium")
        self._played, self._names, self._race = played, names, played.match.race
        self.setAccessibleName(words.standings(names, self._race))
        self._confetti = Layer(self, "confetti")
        self._flight = QVariantAnimation(self)
        self._flight.setDuration(_CELEBRATION)
        self._flight.setStartValue(0.0)
        self._flight.setEndValue((_BURSTS + 1) / 2)
        self._flight.valueChanged.connect(self._throw)
        # How far the confetti has come, in flights of one burst.
        self._flown = 0.0

    def celebrate(self, *, moving: bool) -> None:
        if moving:
            self._flight.start()
        else:
            self._throw(0.8)

    def _throw(self, flown: float) -> None:
        self._flown, size = flown, self.size().toSizeF()
        area = QRectF(0, 0, 0.8 * size.width(), 0.6 * size.height())
        self._confetti.lay(
            Flourish(area.translated(0.2 * size.width() * (burst % 2), 0), Cheer.RUN, share)
            for burst in range(_BURSTS)
            if 0 < (share := flown - burst / 2) < 1
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._confetti.resize(self.size())
        self._throw(self._flown)

    def paintEvent(self, event: QPaintEvent) -> None:
        size, whole, rounded = em(self), QRectF(self.rect()), QPainterPath()
        rounded.addRoundedRect(whole, 0.9 * size, 0.9 * size)
        ranked = sorted(range(len(self._names)), key=self._race.places.__getitem__)
        width = min((whole.width() - size) / len(ranked), 9 * size)
        left = (whole.width() - width * len(ranked)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(rounded)
            paint_art(painter, f"places/{self._played.place.id}", whole)
            painter.fillRect(whole, faint(colours.NIGHT, 0.3))
            # The first stands in the middle, and the others to its left and right in turn.
            for index, seat in enumerate([*ranked[1::2][::-1], *ranked[::2]]):
                room = QRectF(left + index * width + 1.5, 0, width - 3, whole.height())
                self._paint_step(painter, seat, room)

    def _paint_step(self, painter: QPainter, seat: int, room: QRectF) -> None:
        played, size, place = self._played, em(self), self._race.places[seat]
        step = QRectF(room)
        step.setTop(room.bottom() - 4.8 * size - (len(self._names) - place) * room.height() / 16)
        plate(painter, step.adjusted(0, 0, 0, size), colours.SEATS[seat], size / 2)
        line = QRectF(step.left() + 3, step.top() + 2, step.width() - 6, 1.9 * size)
        large = font(1.5 * size, bold=True, serif=True)
        write(painter, line, words.ORDINALS[place](), large, colours.INK)
        line = QRectF(line.left(), line.bottom(), line.width(), 1.3 * size)
        write_name(painter, line, self._names[seat], size, colours.INK, CENTRE)
        bank = words.OUT() if self._race.out_in[seat] else dollars(self._race.banks[seat])
        write(painter, line.translated(0, line.height()), bank, font(size), colours.INK)
        across = min(0.85 * room.width(), room.height() / 4.5)
        face = QRectF(room.center().x() - across / 2, step.top() - 1.06 * across, across, across)
        paint_face(painter, face, played.seats[seat].face, colours.SEATS[seat])
        if seat == played.player and played.is_won and played.place is LAST_PLACE:
            cup = min(1.6 * across, face.top())
            corner = QPointF(face.center().x() - cup / 2, face.top() - 0.95 * cup)
            paint_art(painter, "places/trophy", QRectF(corner.x(), corner.y(), cup, cup))
        elif place == 1:
            paint_crown(painter, face)
