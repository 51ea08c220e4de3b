"""The show around the cards of a match: the headline, the aim, the seats and the rounds ahead."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.coach.chances import live_chances
from blackjack.engine.match import Format
from blackjack.engine.view import Phase, TableView
from blackjack.study.moods import Mood, mood_of, remark_after
from blackjack.study.tour import SavedMatch
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.geometry import STAKE_ROW, MatchGeometry, centred
from blackjack.ui.table.top import TableTop
from blackjack.ui.text import tour as words
from blackjack.ui.text.numbers import dollars, signed_dollars
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.tour.seats import PLATE_HEIGHT, PLATE_WIDTH, Bubble, Plate, PlateState, remark
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.labels import FittedLabel
from blackjack.ui.widgets.painting import em, font, paint_star, plate, text_width, write

_AIM = Phrase("Have the most money after round {rounds}.")
_ABOUT_THE_MARKER = Phrase("The arrow shows who bets first. It moves on each round.")
_SPRINT = Phrase("Sprint!")
_ABOUT_A_SPRINT = Phrase("Whoever has the most money after this round wins {prize}.")
_KNOCKOUT = Phrase("Knockout!")
_ABOUT_A_KNOCKOUT = Phrase("Whoever has the least money after this round is out.")
_LAST_ROUND = Phrase("Last round!")
_ABOUT_THE_LAST_ROUND = Phrase("Whoever has the most money after it wins the match.")
_SPRINT_IN = Phrase("Round {number} is a sprint.")
_KNOCKOUT_IN = Phrase("Round {number} is a knockout.")

_INKS = {None: colours.TEXT, Mood.GLAD: colours.GOLD}
_KNOCKOUT_RED = "#ff8f7d"


class Headline(NamedTuple):
    text: str = ""
    ink: str = colours.INK
    fill: str | None = None


class MatchStage(QObject):
    def __init__(self, top: TableTop, played: SavedMatch) -> None:
        super().__init__(top)
        self._top, self._played, self._match = top, played, played.match
        self._names = words.names(played.seats, played.player)
        # What is on show. The rivals' remarks are by seat.
        self.headline, self.aim = Headline(), list[str]()
        self.news: list[words.News] = []
        self.remarks: dict[int, str] = {}
        self._phase, self._done = Phase.WAITING, 0
        self.shows_chances = self._bubbles_hidden = False
        self._worker = Worker(self)
        self._written: object = None
        self._headline = FittedLabel(top, "matchHeadline")
        self._aim = FittedLabel(top, "matchAim", wrap=True)
        self._standings = QWidget(top)
        self._standings.setObjectName("standings")
        numbers = range(1, len(played.seats) + 1)
        self._plates = [Plate(self._standings) for _ in numbers]
        self._bubbles = [Bubble(top, f"seat{it}Words", wrap=True) for it in numbers]
        for number, seat, its_plate in zip(numbers, played.seats, self._plates, strict=True):
            its_plate.setObjectName(f"seat{number}")
            its_plate.setToolTip(words.HABITS[seat.face]() if seat.is_rival else "")
        top.rearranged.connect(self._arrange)

    def show_view(self, view: TableView, done: int, on_turn: int | None) -> None:
        """So many rounds are `done` in it, and that person is asked for a bet or a move."""
        played, between = self._played, done > 0 and not view.in_round
        self._phase, self._done = view.phase, done
        self.news = words.news(played, done) if between else []
        made = remark_after(self._match, done) if between else None
        self.remarks = {made[1]: remark(played.seats[made[1]].face, made[0])} if made else {}
        # A seat keeps its turn while its cards move.
        playing = view.turn.spot if view.turn else on_turn
        self.headline = self._headline_of(view, playing)
        self.aim = [] if on_turn is None or view.in_round else self._aim_of(on_turn)
        self._show_seats(view, playing)
        self._top.cover_band(bool(self.headline.text))
        self._bubbles_hidden = False
        self._write()
        self.shows_chances = view.in_round and done + 1 == self._match.format.rounds
        if self.shows_chances:
            show = partial(self._show_chances, view)
            self._worker.read(partial(live_chances, view, played.rivals), show)
        else:
            self._worker.cancel()
            for its_plate in self._plates:
                its_plate.show_chance("")

    def hide_bubbles(self) -> None:
        """Until the next view, for something that needs their room."""
        self._bubbles_hidden = True
        self._write()

    def _show_chances(self, view: TableView, shares: Sequence[float]) -> None:
        for seat in view.order:
            self._plates[seat].show_chance(words.chance(shares[seat]))
        # Spoken at every card, they would drown the cards out.
        if view.moves:
            announce(self._top, words.chances(self._names, shares, view.order))

    def _show_seats(self, view: TableView, on_turn: int | None) -> None:
        match, done = self._match, self._done
        race, before = match.races[done], match.races[max(done - 1, 0)]
        places = race.places
        if not view.in_round or not self._standings.accessibleName():
            self._standings.setAccessibleName(words.standings(self._names, race))
        for seat, (sat, spot) in enumerate(zip(self._played.seats, view.spots, strict=True)):
            out, change = bool(race.out_in[seat]), race.banks[seat] - before.banks[seat]
            bust = view.in_round and spot.hands and all(it.total > 21 for it in spot.hands)
            state = PlateState(
                face=sat.face,
                colour=colours.SEATS[seat],
                name=self._names[seat],
                bank=words.OUT() if out else dollars(race.banks[seat]),
                place=words.ORDINALS[places[seat]]() if done else "",
                note=signed_dollars(change) if change and view.phase is Phase.WAITING else "",
                mood=Mood.DISMAYED if bust else mood_of(match, done, seat),
                crowned=places[seat] == 1 < max(places),
                on_turn=seat == on_turn,
                out=out,
            )
            if state != self._plates[seat].state:
                self._plates[seat].show_state(state, words.standing(self._names, race, seat))

    def _moment(self) -> tuple[Headline, str]:
        """What is special about the round that is next or in play, and what that means."""
        number, format = self._done + 1, self._match.format
        if number == format.rounds:
            return Headline(_LAST_ROUND(), fill=colours.IVORY), _ABOUT_THE_LAST_ROUND()
        sprint, knockout = number in format.sprints, self._match.is_knockout(number)
        name = together(_SPRINT() * sprint, _KNOCKOUT() * knockout)
        prize = _ABOUT_A_SPRINT(prize=dollars(format.prize))
        meaning = together(prize * sprint, _ABOUT_A_KNOCKOUT() * knockout)
        return Headline(name, fill=_KNOCKOUT_RED if knockout else colours.AMBER), meaning

    def _headline_of(self, view: TableView, seat: int | None) -> Headline:
        if view.phase is not Phase.SETTLED:
            moment, _ = self._moment()
            if self._played.with_friends and seat is not None:
                turn = together(moment.text, words.TURN(name=self._names[seat]))
                return Headline(turn, fill=colours.SEATS[seat])
            if moment.text or view.in_round:
                return moment
            if not self._done:
                return Headline(_AIM(rounds=self._match.format.rounds), colours.GOLD)
        line, mood = self.news[0]
        if self._played.is_won:
            return Headline(line, fill=colours.AMBER)
        return Headline(line, _INKS.get(mood, colours.LOSS))

    def _aim_of(self, seat: int) -> list[str]:
        """What someone who is about to bet should know."""
        friends = self._played.with_friends
        if self._done:
            lines = [self._moment()[1], words.gap(self._names, self._match.race, seat)]
        else:
            tour, seats = self._played.tour, self._played.seats
            finished = tour.wins(seats) if friends else [it.finish for it in tour.matches.values()]
            new = not any(finished)
            lines = [_AIM(rounds=self._match.format.rounds) * friends, _ABOUT_THE_MARKER() * new]
        return [line for line in lines if line]

    def _arrange(self) -> None:
        if isinstance(places := self._top.places, MatchGeometry):
            strip = places.seats.adjusted(0, 0, 0, -0.3 * places.em)
            strip.setTop(strip.bottom() - PLATE_HEIGHT * places.em)
            self._standings.setGeometry(strip.toRect())
            for seat, its_plate in enumerate(self._plates):
                room = self._over(places, seat).translated(-strip.left(), 0)
                its_plate.setGeometry(QRectF(room.left(), 0, room.width(), strip.height()).toRect())
            self._write()

    def _over(self, places: MatchGeometry, seat: int) -> QRectF:
        """The room over a seat's plate."""
        column = places.column(seat, len(self._plates))
        width = min(PLATE_WIDTH * places.em, column.width() - 0.4 * places.em)
        return centred(column, width, column.height()).toRectF()

    def _write(self) -> None:
        places, (text, ink, fill) = self._top.places, self.headline
        betting, settled = self._phase is Phase.WAITING, self._phase is Phase.SETTLED
        # The offer of insurance lies in its place.
        text *= self._phase is not Phase.INSURANCE
        written = (places, text, fill, self.aim, betting, settled, self._bubbles_hidden)
        if not isinstance(places, MatchGeometry) or written == self._written:
            return
        self._written, size = written, places.em
        large = font((2 if betting or settled else 1.6) * size, bold=True, serif=True)
        width = text_width(text, large) + 3 * size
        place = centred(places.band, width, 1.4 * large.pixelSize()).toRectF()
        # With no cards on the table, it moves up and makes room for the aim.
        self._headline.write(text, place.translated(0, -2.5 * size * betting), large, ink, fill)
        under = places.band.adjusted(0, 0.9 * size, 0, 0.2 * size)
        self._aim.write("\n".join(self.aim), under, font(1.1 * size), colours.QUIET)
        for seat, (sat, bubble) in enumerate(zip(self._played.seats, self._bubbles, strict=True)):
            room = self._over(places, seat)
            if betting:
                room.adjust(0, 0, 0, -STAKE_ROW * size)
            else:
                room.setTop(room.bottom() - STAKE_ROW * size)
            if self._bubbles_hidden:
                bubble.hide()
            elif seat in self.remarks:
                bubble.show_words(self.remarks[seat], room, size, spoken=True)
            elif betting and sat.is_rival and not self._done:
                bubble.show_words(words.HABITS[sat.face](), room, size, spoken=False)
            else:
                bubble.hide()


class Pips(QWidget):
    """One for each round. Sprints, knockouts and the last are larger, and bear a sign."""

    def __init__(self, format: Format) -> None:
        super().__init__()
        self.setObjectName("roundPips")
        self._format, self._number = format, 0
        ahead = [(it, _SPRINT_IN) for it in format.sprints]
        ahead += [(it, _KNOCKOUT_IN) for it in format.knockouts]
        ahead.sort(key=lambda it: it[0])
        self.setAccessibleName(together(*(line(number=number) for number, line in ahead)))
        self.setToolTip(self.accessibleName())

    def show_round(self, number: int) -> None:
        if number != self._number:
            self._number = number
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(round(0.7 * self._format.rounds * em(self)), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        format = self._format
        signs = dict.fromkeys(format.sprints, "$") | dict.fromkeys(format.knockouts, "×")
        shares = [1.7 if it in (*signs, format.rounds) else 1 for it in range(1, format.rounds + 1)]
        step = min(self.width() / sum(shares), 1.15 * em(self))
        left = self.width() - step * sum(shares)
        with QPainter(self) as painter:
            for number, share in enumerate(shares, 1):
                room, across = QRectF(left, 0, share * step, self.height()), (share - 0.3) * step
                pip, left = centred(room, across, across).toRectF(), room.right()
                fill = colours.SLATE if number < self._number else colours.QUIET
                fill = colours.AMBER if number == self._number else fill
                plate(painter, pip, fill, across / 2)
                if number == format.rounds:
                    paint_star(painter, pip.center(), 0.38 * across, colours.INK)
                elif number in signs:
                    write(painter, pip, signs[number], font(0.8 * across, bold=True), colours.INK)
