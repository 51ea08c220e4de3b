"""The table top. It shows the pacer's view, and changes only what differs from the last."""

from collections import deque
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.engine.series import Cheer, cheer_for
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
from blackjack.ui.table import animation, labels
from blackjack.ui.table.cards import Cards, card_style
from blackjack.ui.table.chips import Pile
from blackjack.ui.table.felt import DeckPile, Layer, background, stamps, under_cards
from blackjack.ui.table.geometry import Geometry, MatchGeometry
from blackjack.ui.table.layout import Layout, NextBets, is_crowded
from blackjack.ui.text.commands import TABLE_PAGE
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import FittedLabel
from blackjack.ui.widgets.painting import em, font

_CHIPS = Phrase("Chips")

# Pixels of type. Rather than shrink below this, a remark runs over the rail.
_READABLE = 9


class TableMode(NamedTuple):
    """How one screen's table differs from another's."""

    # So many lines of type stay free on the rail.
    footer: float = 4.2
    # Its own felt, or "" for that of the table at which the player sits.
    felt: str = ""
    # It takes no moves, and makes no sound.
    watched: bool = False
    # Whether figures are hidden for a player who has asked to work them out.
    hides_figures: bool = False
    # Whether they are hidden whatever the options say, and the count with them.
    tests_the_count: bool = False
    # Whether the discard tray has a mark for each deck.
    marked_tray: bool = True
    # A match keeps its place's felt and scenery, and its screen shows the seats and the news.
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
        self.setAccessibleName(TABLE_PAGE.label())
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._pacer, self._options, self._run = pacer, options, run
        self.mode, self._aside, self._felt = mode, 0.0, "green"
        self._band_covered = False
        # Which flourish goes with a payout.
        self.cheer: Callable[[TableView], Cheer | None] = lambda view: cheer_for(view, run())
        # None at a table that takes no bets.
        self._upcoming: NextBets | None = None
        self._measure()
        self.places = self._geometries[False]
        self._background: QPixmap | None = None
        self._motion = (pacer.view, pacer.view, 1.0)
        # The last view whose words were written.
        self._written = pacer.view

        # From the bottom up.
        self._marks = Layer(self, "marks")
        self._cards = Cards(self)
        self._labels = labels.Labels(self, self._cards)
        self._message = FittedLabel(self, "messageLabel", wrap=True)
        self._remark = FittedLabel(self, "remarkLabel", colour=colours.GOLD)
        self._cards.raise_()
        self._stamps, self._chips = Layer(self, "stamps"), Layer(self, "chips")
        self._chips.setAccessibleName(_CHIPS())

        pacer.shown.connect(self._write)
        pacer.moved.connect(self._move)
        options.changed.connect(self._on_option)

    @property
    def message(self) -> str:
        return self._message.text()

    @property
    def shows_totals(self) -> bool:
        return not (
            self.mode.tests_the_count or (self._pacer.view.in_round and self._hides(HIDE_TOTALS))
        )

    def say(self, message: str, colour: str = colours.TEXT) -> None:
        self._message.say(message, colour)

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

    def _on_option(self, option: object) -> None:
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
        if self.mode.in_match:
            self._geometries[True] = MatchGeometry(self.size(), em(self), self._style.faces)
        self._layouts: deque[Layout] = deque(maxlen=4)

    def _rearrange(self) -> None:
        self._measure()
        self._background = None
        for layer in (self._marks, self._cards, self._stamps, self._chips):
            layer.resize(self.size())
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
        count = (
            self._options.system if self._options[COUNT] and not self.mode.tests_the_count else None
        )
        self._labels.lay(
            labels.in_match(layout, self._upcoming, covered=self._band_covered)
            if self.mode.in_match
            else chain(
                labels.side(layout, "dealer", totals=totals),
                labels.band(layout, self._run(), covered=self._band_covered),
                labels.side(layout, "player", totals=totals),
                labels.hands(layout, totals=totals),
                labels.seats(layout, self._upcoming),
                labels.shoe(layout, cards_left=not self._hides(HIDE_CARDS_LEFT), count=count),
            )
        )
        deck = [] if self._aside else [DeckPile(self.places.deck, self._style)]
        self._marks.lay([*under_cards(layout, self._upcoming, self.mode.marked_tray), *deck])
        # A stamp tells a total, and lies over cards that a counter has to read.
        self._stamps.lay(stamps(layout) if totals else ())
        if moved:
            self._place_message()
            self.rearranged.emit()

    def _place_message(self) -> None:
        size, line = self.places.em, QRectF(self.places.message)
        if self._remark.text():
            line.setHeight(line.height() / 2)
        self._message.place(line, font(1.15 * size))
        under, largest = line.translated(0, line.height()), font(1.05 * size)
        self._remark.place(self.places.on_felt(under), largest)
        if self._remark.font().pixelSize() < _READABLE:
            self._remark.place(under, largest)

    def _move(self, before: TableView, after: TableView, share: float) -> None:
        self._motion = (before, after, share)
        if not self.isVisible():
            return
        start, end = self.layout_of(before), self.layout_of(after)
        # With one spot the cards are large, though a split makes them smaller for a while.
        widths = self._geometries[len(end.seats) > 1].card_widths
        self._cards.lay(animation.cards(start, end, share), self._style, widths)
        piles = animation.piles(start, end, share)
        if (upcoming := self._upcoming) and not after.in_round and share == 1:
            for bet, seat in zip(upcoming.by_seat(), end.seats, strict=True):
                faded = upcoming.faded and not seat.computer
                piles += [Pile(bet, seat.circle.ring, 0.6 if faded else 1)] * (bet > 0)
        cheer = self.cheer(after) if share < 1 else None
        self._chips.lay([*piles, *animation.flourishes(end, cheer, share)])

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        changed = kind in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange)
        if kind == QEvent.Type.Show or (changed and self.isVisible()):
            self._rearrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rearrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._background is None:
            chosen = self._options[FELT]
            felt = chosen if chosen in colours.FELTS and not self.mode.in_match else self._felt
            self._background = background(self.size(), self.devicePixelRatioF(), self.places, felt)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._background)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._pacer.at_rest:
            self.skipped.emit()
            self._pacer.skip()
