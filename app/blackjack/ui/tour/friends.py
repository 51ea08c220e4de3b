"""Setting up a match with friends: who sits where, the place and the length."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy, QWidget

from blackjack.coach.rivals import RIVALS
from blackjack.engine.match import FEWEST_SEATS, MOST_SEATS
from blackjack.study.tour import (
    FACES,
    FIRST_PLACE,
    LONG,
    LONGEST_NAME,
    PLACES,
    SHORT,
    Party,
    Place,
    Seat,
    Tour,
)
from blackjack.ui.dialogs.options import Tile
from blackjack.ui.screen import Kept, Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.geometry import centred
from blackjack.ui.text import tour as words
from blackjack.ui.text.translation import Phrase, sentence, together
from blackjack.ui.tour.seats import paint_face
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label, heading, note
from blackjack.ui.widgets.painting import em, paint_art
from blackjack.ui.widgets.panels import Panel, Switch, column, keep_room, row

_WHO = Phrase("Who is playing?")
_ABOUT_SEATS = Phrase("Click a face to change it. A name can have up to {most} characters.")
_TOO_LONG = Phrase("A name can have up to {most} characters.")
_NAME = Phrase("Name", "a person's")
_OTHER_FACE = Phrase("Change the face")
_OTHER_RIVAL = Phrase("Change the rival")
_HINTS = Phrase("Hints")
_ADD_PERSON = Phrase("Add a person")
_ADD_RIVAL = Phrase("Add a rival")
_REMOVE = Phrase("Remove", "a person or a rival from the table")
_WHERE = Phrase("Where?")
_MORE_PLACES = Phrase("Stars on the Tour open more places.")
_LENGTHS = {False: Phrase("Short: {rounds} rounds"), True: Phrase("Long: {rounds} rounds")}
_START = Phrase("Start the match")


class FriendsSetUp(Screen):
    shows_the_game = shows_the_saves = False
    # As it has been changed since the game began.
    _changed = Kept[Party | None](None)

    def __init__(self, controller: Controller, tour: Tour) -> None:
        super().__init__(controller)
        self._tour, last = tour, tour.last_with_friends
        self._party = self._changed or (last.party if last else Party())
        self._cards = [_SeatCard(at, self._reseat) for at in range(MOST_SEATS)]
        self._about = note(name="partyLine")
        self._start = Command(self, _START).runs(self._begin)
        start = Button(self._start, "startMatchButton", MAIN, scale=1.2, lines=3.2)
        lengths = {}
        for long, label in _LENGTHS.items():
            rounds = (LONG if long else SHORT).rounds
            command = Command(self, partial(label, rounds=rounds), toggle=True)
            command.setChecked(long == self._party.long)
            command.runs(partial(self._change, long=long))
            lengths["longButton" if long else "shortButton"] = command
        self._house_rules = note(name="partyRules")
        body = column(
            row(heading(_WHO()), (self._about, 1), gap=12),
            (row(*((card, 1) for card in self._cards), gap=8), 5),
            row(heading(_WHERE()), (self._house_rules, 1), gap=12),
            (self._places(), 3),
            row(None, Switch(lengths), start, None, gap=16),
            margin=12,
        )
        self.setLayout(column(self.header(words.WITH_FRIENDS()), (body, 1), gap=0))
        for card in self._cards:
            card.name.returnPressed.connect(partial(self._after_name, card, start))

    def _places(self) -> QWidget:
        tiles, group = [], QWidget()
        for place in PLACES.values():
            tile = Tile(words.NAMES[place.id](), place.id, _paint_place)
            tile.setObjectName(f"{place.id}Tile")
            tile.setChecked(place is self._party.place)
            tile.setEnabled(self._tour.is_open(place))
            tile.setToolTip("" if tile.isEnabled() else _MORE_PLACES())
            tile.toggled.connect(partial(self._pick, place))
            tiles.append((tile, 1))
        group.setAccessibleName(_WHERE())
        group.setLayout(row(*tiles, gap=2))
        return group

    def refresh(self) -> None:
        self._change()
        announce(self, together(_WHO(), *map(sentence, words.names(self._party.seats))))

    def _change(self, **changes: Any) -> None:
        self._changed = self._party = party = self._party._replace(**changes)
        for card in self._cards:
            card.show_seats(party.seats)
        too_long = any(len(seat.name) > LONGEST_NAME for seat in party.seats)
        line = (_TOO_LONG if too_long else _ABOUT_SEATS)(most=LONGEST_NAME)
        if too_long and not self._start.reason:
            announce(self, line)
        self._about.say(line, colours.LOSS if too_long else colours.QUIET)
        self._start.refuse(line if too_long else None)
        locked = not all(map(self._tour.is_open, PLACES.values()))
        rules = sentence(words.HOUSE_RULES[party.place.id]())
        self._house_rules.setText(
            _MORE_PLACES() if party.place is FIRST_PLACE and locked else rules
        )

    def _pick(self, place: Place, picked: bool) -> None:
        if picked:
            self._change(place=place)

    def _reseat(self, at: int, *seat: Seat) -> None:
        """Give that place at the table to this seat, or with none, close the gap."""
        seats = self._party.seats
        self._change(seats=(*seats[:at], *seat, *seats[at + 1 :]))

    def _after_name(self, card: "_SeatCard", start: Button) -> None:
        later = (it.name for it in self._cards[self._cards.index(card) + 1 :])
        next((it for it in later if it.isVisible()), start).setFocus(Qt.FocusReason.TabFocusReason)

    def _begin(self) -> None:
        played = self._tour.match_for(self._party)
        self._controller.keep([played.entry()])
        self._navigator.go("tour/match", played)


def _paint_place(painter: QPainter, room: QRectF, place: str) -> None:
    paint_art(painter, f"places/{place}", room)


class _SeatCard(Panel):
    """A person or a rival; or else, for the first empty seat, the offer of either."""

    def __init__(self, at: int, reseat: Callable[..., None]) -> None:
        super().__init__(parts := column(margin=8, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._at, self._reseat = at, partial(reseat, at)
        self._seats: tuple[Seat, ...] = ()

        def action(label: Phrase, name: str, slot: Callable[[], None]) -> Button:
            command = Command(self, label).runs(slot)
            return Button(command, f"{name}{at + 1}Button", OUTLINED, scale=0.9, lines=2.2)

        self._other_face = Command(self, _OTHER_FACE).runs(self._next_face)
        self._face = _Face(self._other_face, f"face{at + 1}Button")
        self.name = QLineEdit(alignment=Qt.AlignmentFlag.AlignCenter)
        self.name.setObjectName(f"name{at + 1}Box")
        self.name.setAccessibleName(_NAME())
        self.name.textChanged.connect(self._edit)
        self._hints = QCheckBox(_HINTS())
        self._hints.setObjectName(f"hints{at + 1}Box")
        self._hints.toggled.connect(self._edit)
        self._rival = Label(scale=1.1, bold=True, colour=colours.SEATS[at], centred=True)
        self._habit = Caption("", 3, 0.9, centred=True)
        self._remove = action(_REMOVE, "remove", self._leave)
        # Or it would come up where a name was, as a third person sits down.
        keep_room(self._remove)
        self._offers = (
            action(_ADD_PERSON, "addPerson", partial(self._add, FACES)),
            action(_ADD_RIVAL, "addRival", partial(self._add, RIVALS)),
        )
        parts.addWidget(self._face, 1)
        for part in (self.name, self._rival, self._habit, self._hints, *self._offers, self._remove):
            parts.addWidget(part)
        parts.setAlignment(self._hints, Qt.AlignmentFlag.AlignHCenter)

    def show_seats(self, seats: tuple[Seat, ...]) -> None:
        seat = seats[self._at] if self._at < len(seats) else None
        self._seats, rival = seats, bool(seat and seat.is_rival)
        person, people = bool(seat) and not rival, sum(not it.is_rival for it in seats)
        self.fill = colours.PANEL if seat else colours.DISABLED
        self._face.seat = (seat.face, colours.SEATS[self._at]) if seat else None
        self._face.set_wanted(bool(seat))
        for part in (self.name, self._hints):
            part.setVisible(person)
        for label in (self._rival, self._habit):
            label.setVisible(rival)
        self._remove.set_wanted(rival or (person and people > FEWEST_SEATS))
        for offer in self._offers:
            offer.set_wanted(self._at == len(seats))
        if seat:
            self._show_seat(seat)
        self.update()

    def _show_seat(self, seat: Seat) -> None:
        face = words.FACES[seat.face]()
        self._other_face.reword(_OTHER_RIVAL if seat.is_rival else _OTHER_FACE)
        self._rival.setText(face)
        self._habit.say(words.HABITS[seat.face]() if seat.is_rival else "", colours.QUIET)
        for part in (self._face, self._hints, self._remove):
            part.setAccessibleDescription(seat.name or face)
        with QSignalBlocker(self.name), QSignalBlocker(self._hints):
            self._hints.setChecked(seat.hints)
            self.name.setPlaceholderText(face)
            # What is being typed keeps its spaces.
            if self._typed != seat.name:
                self.name.setText(seat.name)

    @property
    def _typed(self) -> str:
        return " ".join(self.name.text().split())

    def _edit(self) -> None:
        self._reseat(Seat(self._seats[self._at].face, self._typed, self._hints.isChecked()))

    def _free(self, faces: Iterable[str]) -> list[str]:
        return [face for face in faces if all(face != seat.face for seat in self._seats)]

    def _next_face(self) -> None:
        seat = self._seats[self._at]
        faces = list(RIVALS if seat.is_rival else FACES)
        face, *_ = self._free([*faces[faces.index(seat.face) :], *faces])
        self._reseat(seat._replace(face=face))
        self._say_face()

    def _say_face(self) -> None:
        face = self._seats[self._at].face
        habit = words.HABITS[face]() if face in RIVALS else ""
        announce(self, together(sentence(words.FACES[face]()), habit))

    def _add(self, faces: Iterable[str]) -> None:
        self._reseat(Seat(self._free(faces)[0]))
        (self.name if self.name.isVisible() else self._face).setFocus()
        self._say_face()

    def _leave(self) -> None:
        self._reseat()
        (self._face if self._face.isVisible() else self._offers[0]).setFocus()


class _Face(Button):
    # Its face and its colour.
    seat: tuple[str, str] | None = None

    def __init__(self, command: Command, name: str) -> None:
        super().__init__(command, name)
        self.forgives_slips = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def _radius(self, face: QRectF) -> float:
        return 0.6 * em(self)

    def _paint_face(self, painter: QPainter, face: QRectF) -> None:
        if self.seat:
            size = min(face.width(), face.height()) - (0 if self.underMouse() else 6)
            paint_face(painter, centred(face, size, size).toRectF(), *self.seat)
