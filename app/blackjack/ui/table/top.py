"""The table top. It shows the pacer's view, and changes only what differs from the last."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.engine.hand import Outcome
from blackjack.engine.view import TableView
from blackjack.ui.session.options import (
    COUNT,
    FELT,
    FOUR_COLOURS,
    HIDE_CARDS_LEFT,
    HIDE_TOTALS,
    LOOKS,
    Option,
    Options,
)
from blackjack.ui.session.pacer import Pacer
from blackjack.ui.table import animation
from blackjack.ui.table.animation import Pile
from blackjack.ui.table.band import Band
from blackjack.ui.table.cards import Cards, card_style
from blackjack.ui.table.chips import Chips
from blackjack.ui.table.felt import (
    Mark,
    background,
    discarded,
    marks_of,
    paint_deck,
    paint_discard_tray,
    paint_mark,
)
from blackjack.ui.table.flourish import Flourish, Stamp
from blackjack.ui.table.geometry import Geometry, has_discards
from blackjack.ui.table.layout import Layout, NextBets, is_crowded
from blackjack.ui.table.scores import HandTag, SeatTag, Side
from blackjack.ui.text import felt as words
from blackjack.ui.text.verdicts import cheer_for
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import FittedLabel
from blackjack.ui.widgets.painting import em, font


@dataclass(frozen=True, kw_only=True)
class TableMode:
    """How one screen's table differs from another's."""

    # So many lines of type stay free on the rail.
    footer: float = 4.2
    # Its own felt, or "" for that of the table at which the player sits.
    felt: str = ""
    # The ids of the computer players, from the left.
    cast: Sequence[str] = tuple(words.PLAYERS)
    # It takes no moves, and makes no sound.
    watched: bool = False
    # Whether figures are hidden for a player who has asked to work them out.
    hides_figures: bool = False
    # Whether they are hidden whatever the options say, and the count with them.
    tests_the_count: bool = False
    # A match keeps its place's felt, and the top left corner for its standings.
    in_match: bool = False


class TableTop(QWidget):
    """The felt with its cards and labels. Other widgets may lie on it, by its `places`."""

    rearranged = Signal()
    # A click on the felt is about to skip the animation.
    skipped = Signal()

    def __init__(
        self, pacer: Pacer, options: Options, mode: TableMode, run: Callable[[], int] = int
    ) -> None:
        """`run` tells how many rounds in a row the player has won."""
        super().__init__()
        self.setAccessibleName(words.TABLE())
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._pacer, self._options, self._run = pacer, options, run
        self.mode, self._aside, self._felt = mode, 0.0, "green"
        self._band_covered = False
        # None at a table that takes no bets.
        self._upcoming: NextBets | None = None
        self._measure()
        self.places = self._geometries[False]
        self._background: QPixmap | None = None
        self._motion = (pacer.view, pacer.view, 1.0)
        self._written = pacer.view
        self._marks: list[Mark] = []
        # What is painted of the deck and the tray.
        self._shoe_state: object = None

        self._dealer = Side(self, "dealer")
        self._band = Band(self)
        self._player = Side(self, "player")
        self._shoe = FittedLabel(self, "shoeLabel")
        self._discards = FittedLabel(self, "discardsLabel")
        self._message = FittedLabel(self, "messageLabel", wrap=True)
        self._remark = FittedLabel(self, "remarkLabel", colour=colours.GOLD)
        self._cards = Cards(self)
        self._dealers_stamp = Stamp(self)
        self._hand_tags: list[HandTag] = []
        self._seat_tags: list[SeatTag] = []
        self._chips = Chips(self)
        self._flourish = Flourish(self)

        pacer.shown.connect(self._write)
        pacer.moved.connect(self._move)
        options.changed.connect(self._follow_option)

    @property
    def message(self) -> str:
        return self._message.text()

    @property
    def shows_totals(self) -> bool:
        return not (
            self.mode.tests_the_count or (self._pacer.view.in_round and self._hides(HIDE_TOTALS))
        )

    def say(self, message: str, colour: str = colours.TEXT) -> None:
        self._message.say(message)
        self._message.set_colour(colour)

    def remark(self, line: str) -> None:
        """Write a second line, under the message."""
        self._remark.say(line)
        self._place_message()

    def set_felt(self, felt: str) -> None:
        """Set the table's own felt, which shows unless the player has picked another."""
        if felt != self._felt:
            self._felt = felt
            self._rearrange()

    def leave_aside(self, share: float) -> None:
        """Keep this share of the width clear, at the right."""
        if share != self._aside:
            self._aside = share
            self._rearrange()

    def cover_band(self, covered: bool) -> None:
        """Leave out the printed rules while something lies in their place."""
        if covered != self._band_covered:
            self._band_covered = covered
            self._write(self._pacer.view)

    def offer(self, upcoming: NextBets | None) -> None:
        """Show the seats and the bets of the next round."""
        if upcoming != self._upcoming:
            self._upcoming = upcoming
            self._layouts.clear()
            # A view that is yet to be written will bring them along.
            if self._written is self._pacer.view:
                self._refresh()

    def layout_of(self, view: TableView) -> Layout:
        for layout in self._layouts:
            if layout.view is view:
                return layout
        places = self._geometries[is_crowded(view, self._upcoming)]
        self._layouts.append(Layout(places, view, self._upcoming))
        return self._layouts[-1]

    def _follow_option(self, option: object) -> None:
        if option in (*LOOKS, FOUR_COLOURS):
            self._rearrange()
        else:
            self._refresh()

    def _hides(self, option: Option[bool]) -> bool:
        asked = self.mode.hides_figures and self._options.holds(option, self._pacer.view.rules)
        return asked or self.mode.tests_the_count

    def _measure(self) -> None:
        self._style = card_style(self._options)
        sizes = (self.size(), em(self), self.mode.footer, self._aside, self._style.faces)
        self._geometries = {it: Geometry(*sizes, crowded=it) for it in (False, True)}
        self._layouts: deque[Layout] = deque(maxlen=4)

    def _rearrange(self) -> None:
        self._measure()
        self._background = None
        for sheet in (self._cards, self._chips):
            sheet.resize(self.size())
        self.update()
        self._refresh()

    def _refresh(self) -> None:
        self._write(self._pacer.view)
        self._move(*self._motion)

    def _write(self, view: TableView) -> None:
        self._written = view
        # A hidden table has no true size yet. It is arranged as it appears.
        if not self.isVisible():
            return
        layout, totals = self.layout_of(view), self.shows_totals
        moved, self.places = layout.places is not self.places, layout.places
        self._band.show(view, self.places, self._run(), covered=self._band_covered)
        self._dealer.show(layout, totals=totals, cornered=self.mode.in_match)
        self._player.show(layout, totals=totals)
        self._dealers_stamp.setVisible(view.dealer.total > 21 and totals)
        if view.dealer.total > 21:
            self._dealers_stamp.place(layout.dealer[0].rect.united(layout.dealer[-1].rect))
        self._write_tags(layout, totals=totals)
        self._write_shoe(view)
        marks = marks_of(layout, self._upcoming)
        for mark in self._marks + marks:
            if mark not in marks or mark not in self._marks:
                self.update(mark.area.toAlignedRect().adjusted(-4, -4, 4, 4))
        self._marks = marks
        if moved:
            self._place_message()
            self.update()
            self.rearranged.emit()

    def _write_tags(self, layout: Layout, *, totals: bool) -> None:
        hands, seats = self._hand_tags, self._seat_tags
        if len(hands) < len(layout.hands) or len(seats) < len(layout.seats):
            hands += [HandTag(self, index) for index in range(len(hands), len(layout.hands))]
            seats += [SeatTag(self, index) for index in range(len(seats), len(layout.seats))]
            self._flourish.raise_()
        for hand in hands:
            hand.show(layout, self._player.score, totals=totals)
        for seat in seats:
            seat.show(layout, self._upcoming, self.mode.cast)

    def _write_shoe(self, view: TableView) -> None:
        places, lasting = self.places, has_discards(view)
        small = font(0.9 * places.em)
        tells = lasting and self._options[COUNT] and not self.mode.tests_the_count
        count = words.count(view) if tells else ""
        left = words.cards_left(view) if lasting and not self._hides(HIDE_CARDS_LEFT) else ""
        self._shoe.write(
            f"{left}\n{count}" if left or count else "", places.shoe, small, colours.QUIET
        )
        name = words.DISCARDS() if lasting else ""
        self._discards.write(name, places.discards_name, small, colours.QUIET)
        if (state := (lasting and discarded(view), view.rules)) != self._shoe_state:
            self._shoe_state = state
            self.update(places.discards.toAlignedRect().adjusted(-2, -2, 2, 2))

    def _place_message(self) -> None:
        size, line = self.places.em, QRectF(self.places.message)
        if self._remark.text():
            line.setHeight(line.height() / 2)
        self._message.place(line, font(1.15 * size))
        self._remark.place(line.translated(0, line.height()), font(1.05 * size))

    def _move(self, before: TableView, after: TableView, share: float) -> None:
        self._motion = (before, after, share)
        if not self.isVisible():
            return
        start, end = self.layout_of(before), self.layout_of(after)
        largest = self._geometries[False].card_width
        self._cards.lay(animation.cards(start, end, share), self._style, largest)
        piles = animation.piles(start, end, share)
        if (upcoming := self._upcoming) and not after.in_round and share == 1:
            for bet, seat in zip(upcoming.by_seat(), end.seats, strict=True):
                faded = upcoming.faded and not seat.computer
                piles += [Pile(bet, seat.circle.ring, 0.6 if faded else 1)] * (bet > 0)
        self._chips.lay(piles)
        if share < 1 and (cheer := cheer_for(after, self._run())):
            hands = zip(after.all_hands, end.hands, strict=True)
            own = [it for it in hands if not after.spots[it[0].spot].computer]
            _, best = max(own, key=lambda it: (it[0].outcome is Outcome.BLACKJACK, it[0].net))
            reach = end.places.card_width
            around = best.area.adjusted(-1.1 * reach, -0.9 * reach, 1.1 * reach, 0.3 * reach)
            self._flourish.show_at(around, cheer, share)
        else:
            self._flourish.hide()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        changed = kind in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange)
        if kind == QEvent.Type.Show or (changed and self.isVisible()):
            self._rearrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rearrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        places, view, region = self.places, self._pacer.view, event.region()
        if self._background is None:
            chosen = self._options[FELT]
            felt = chosen if chosen in colours.FELTS and not self.mode.in_match else self._felt
            self._background = background(self.size(), self.devicePixelRatioF(), places, felt)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._background)
            for mark in self._marks:
                paint_mark(painter, mark, places.em)
            if not self._aside:
                paint_deck(painter, places.deck, self._style)
            if has_discards(view) and region.intersects(places.discards.toAlignedRect()):
                paint_discard_tray(painter, places.discards, discarded(view), view.rules.decks)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._pacer.at_rest:
            self.skipped.emit()
            self._pacer.skip()
