"""The Tour page: Today's deal above the six places."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from blackjack.study.tour import FLAWLESS, PLACES, Place, SavedMatch, Tour
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.replay import ReplayScreen
from blackjack.ui.text import tour as words
from blackjack.ui.text.commands import PLAY_AGAIN, PLAY_ON, Words
from blackjack.ui.text.felt import PLAYERS
from blackjack.ui.text.translation import Phrase, sentence, together, with_commas
from blackjack.ui.tour.calendar import CalendarScreen
from blackjack.ui.tour.daily import DailyBanner, DailyTable
from blackjack.ui.tour.friends import FriendsSetUp
from blackjack.ui.tour.match_result import MatchResult
from blackjack.ui.tour.match_table import MatchTable
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import MAIN, OUTLINED, PLAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label, note
from blackjack.ui.widgets.painting import em, faint, paint_art, plate
from blackjack.ui.widgets.panels import column, keep_room, row, scrolling
from blackjack.ui.widgets.prizes import Stars
from blackjack.ui.widgets.reader import Reader

_ABOUT = Phrase("Finish each match with more money than your three rivals.")
_ABOUT_FRIENDS = Phrase("Two to five people take turns at this computer.")
_PLAY_THE_MATCH = Phrase("Play the match")
_PLAY = Phrase("Play", "a button: begin a match")
_PAUSED = Phrase("Your match is waiting, at round {number} of {rounds}.")
_FRIENDS_WAIT = Phrase("Your match with friends is waiting, at round {number} of {rounds}.")


class TourFront(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        banner = DailyBanner(controller)
        self._about = note(_ABOUT(), "tourLine")
        self._stars = Label(name="tourStars", scale=1.1, bold=True, colour=colours.GOLD)
        self._reader = Reader(self, *banner.spoken, self._about, self._stars)
        banner.filled.connect(lambda: self._reader.read(*banner.spoken))
        self._cards = [_PlaceCard(place, self._play) for place in PLACES.values()]
        grid = QGridLayout()
        grid.setSpacing(10)
        for index, card in enumerate(self._cards):
            grid.addWidget(card, *divmod(index, 3))
            grid.setColumnStretch(index % 3, 1)
            grid.setRowStretch(index // 3, 1)
        friends = Command(self, Words(words.WITH_FRIENDS, _ABOUT_FRIENDS))
        friends.runs(self._with_tour, self._play_with_friends)
        invite = Button(friends, "friendsButton", PLAIN, scale=0.95, lines=2.2)
        name = Label(words.TITLE(), scale=1.3, bold=True)
        title = row(name, (self._about, 1), self._stars, invite, gap=12)
        parts = column(banner, title, (grid, 1), margin=(12, 0, 12, 10), gap=7)
        self.setLayout(column(scrolling(parts)))
        self._worker.failed.connect(self._about.setText)

    def refresh(self) -> None:
        self._with_tour(self._show)

    def _with_tour(self, then: Callable[[Tour], None]) -> None:
        """Read anew each time: a match that waits must not be begun again."""
        self._worker.read(partial(Tour.read, self._controller.past()), then)

    def _show(self, tour: Tour) -> None:
        waiting = tour.waiting_with_friends
        line = _at_round(_FRIENDS_WAIT, waiting) if waiting else _ABOUT()
        self._about.say(line, colours.GOLD if waiting else colours.QUIET)
        earned = sum(map(tour.stars, PLACES.values()))
        self._stars.setText(words.star_count(earned, FLAWLESS * len(PLACES)))
        for card in self._cards:
            card.show_progress(tour)
        self._reader.read(self._about, self._stars)

    def _play(self, place: Place) -> None:
        self._with_tour(lambda tour: self._navigator.go("tour/match", tour.match_at(place)))

    def _play_with_friends(self, tour: Tour) -> None:
        if waiting := tour.waiting_with_friends:
            self._navigator.go("tour/match", waiting)
        else:
            self._navigator.go("tour/friends", tour)


def _at_round(line: Phrase, played: SavedMatch) -> str:
    return line(number=played.match.round_number, rounds=played.match.format.rounds)


class _PlaceCard(QWidget):
    def __init__(self, place: Place, play: Callable[[Place], None]) -> None:
        super().__init__()
        self.setObjectName(f"{place.id}Card")
        self._place, self._open, self._next = place, False, False
        self._picture = QWidget()
        self._line = Caption(f"{place.id}Line", 2, 0.88)
        self._stars = Stars(f"{place.id}Stars", 1.5)
        self._command = Command(self, _PLAY).runs(play, place)
        self._command.setVisible(False)
        self._button = Button(self._command, f"{place.id}Button", OUTLINED, scale=0.95, lines=2.2)
        for part in (self._stars, self._button):
            keep_room(part)
        name = Caption("", 1.1, 1.2, bold=True)
        name.say(words.NAMES[place.id]())
        foot = row(self._stars, None, self._button)
        lines = column(name, self._line, foot, margin=(12, 4, 8, 6), gap=0)
        self.setLayout(column((self._picture, 1), lines, gap=0))

    def show_progress(self, tour: Tour) -> None:
        place = self._place
        self._open, self._next = tour.is_open(place), place is tour.next_place
        line = words.about_place(place) if self._open else words.how_to_open(place)
        if waiting := tour.in_play(place):
            line = _at_round(_PAUSED, SavedMatch(waiting))
        self._line.say(line, colours.GOLD if waiting else colours.QUIET)
        self._stars.show_stars(tour.stars(place))
        self._stars.setVisible(self._open)
        again = PLAY_ON if waiting else PLAY_AGAIN if tour.stars(place) else _PLAY
        self._command.reword(_PLAY_THE_MATCH if self._next else again)
        self._command.setVisible(self._open)
        self._button.set_look(MAIN if self._next else OUTLINED)
        rivals = with_commas(PLAYERS[rival]() for rival in place.rivals)
        about = (words.NAMES[place.id](), line, rivals, self._stars.accessibleName())
        self._button.setAccessibleDescription(together(*map(sentence, about)))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(14, 11) * em(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        size, face = em(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        picture, rounded = QRectF(self._picture.geometry()), QPainterPath()
        rounded.addRoundedRect(face, 0.9 * size, 0.9 * size)
        with QPainter(self) as painter:
            plate(painter, face, colours.PANEL, 0.9 * size)
            painter.setClipPath(rounded)
            paint_art(painter, f"places/{self._place.id}", picture)
            if not self._open:
                painter.fillRect(picture, faint(colours.NIGHT, 0.66))
            for index, rival in enumerate(self._place.rivals if self._open else ()):
                corner = picture.bottomRight() + QPointF(2.3 * index - 7.6, -2.1) * size
                paint_art(painter, f"faces/{rival}", QRectF(corner, QSizeF(2.4, 2.4) * size))
            painter.setClipping(False)
            painter.strokePath(
                rounded, QPen(QColor(colours.AMBER if self._next else colours.PANEL), 2)
            )


SCREENS: dict[str, type[Screen]] = {
    "tour": TourFront,
    "tour/daily": DailyTable,
    "tour/calendar": CalendarScreen,
    "tour/calendar/replay": ReplayScreen,
    "tour/friends": FriendsSetUp,
    "tour/match": MatchTable,
    "tour/result": MatchResult,
}
