"""The table top. It shows the pacer's view, and knows nothing else."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.engine.hand import Outcome
from blackjack.engine.view import TableView
from blackjack.ui.common import colours
from blackjack.ui.common.labels import FittedLabel
from blackjack.ui.common.painting import em, font
from blackjack.ui.session.options import (
    COUNT,
    FELT,
    HIDE_CARDS_LEFT,
    HIDE_TOTALS,
    LOOKS,
    Option,
    Options,
)
from blackjack.ui.session.pacer import Pacer
from blackjack.ui.table import animation
from blackjack.ui.table.band import Band
from blackjack.ui.table.cards import Cards, card_style
from blackjack.ui.table.chips import Chips
from blackjack.ui.table.felt import (
    background,
    discarded,
    markings_of,
    paint_deck,
    paint_discard_tray,
    paint_markings,
)
from blackjack.ui.table.flourish import Flourish
from blackjack.ui.table.geometry import Geometry, has_discards
from blackjack.ui.table.scores import Side, Tag
from blackjack.ui.text import felt as words

_MOST_HANDS = 4


class TableTop(QWidget):
    """The felt with its cards and labels. Other widgets may lie on it, by its `places`."""

    rearranged = Signal()
    # A click on the felt is about to skip the animation.
    skipped = Signal()

    def __init__(self, pacer: Pacer, options: Options, *, footer: float) -> None:
        super().__init__()
        self.setAccessibleName(words.TABLE())
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._pacer, self._options = pacer, options
        # Whether figures are hidden for a player who has asked to work them out.
        self.hides_figures = False
        self._footer, self._aside, self._felt = footer, 0.0, "green"
        self.places = Geometry(self.size(), em(self), footer)
        self._background: QPixmap | None = None
        self._motion = (pacer.view, pacer.view, 1.0)
        self._marked: object = None
        # None at a table that is only watched.
        self._next_bet: tuple[int, bool] | None = None

        self._dealer = Side(self, "dealer")
        self._band = Band(self)
        self._player = Side(self, "player")
        self._tags = [Tag(self, index) for index in range(_MOST_HANDS)]
        self._shoe = FittedLabel(self, "shoeLabel", colour=colours.QUIET)
        self._discards = FittedLabel(self, "discardsLabel", colour=colours.QUIET)
        self._stake = FittedLabel(self, "stakeLabel")
        self._message = FittedLabel(self, "messageLabel", wrap=True)
        self._remark = FittedLabel(self, "remarkLabel", colour=colours.GOLD)
        self._cards = Cards(self)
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
        return not (self._pacer.view.in_round and self._hides(HIDE_TOTALS))

    def say(self, message: str, colour: str = colours.TEXT) -> None:
        self._message.say(message)
        self._message.set_colour(colour)

    def remark(self, line: str) -> None:
        """A second line, under the message."""
        self._remark.say(line)
        self._place_message()

    def set_felt(self, felt: str) -> None:
        """The table's own, which shows unless the player has picked another."""
        if felt != self._felt:
            self._felt = felt
            self._rearrange()

    def leave_aside(self, share: float) -> None:
        """Keep this share of the width clear, at the right."""
        if share != self._aside:
            self._aside = share
            self._rearrange()

    def offer(self, bet: int, *, faded: bool = False) -> None:
        """The bet that lies in the circle between rounds."""
        if (bet, faded) != self._next_bet:
            self._next_bet = (bet, faded)
            self._move(*self._motion)

    def _follow_option(self, option: object) -> None:
        if option in LOOKS:
            self._rearrange()
        else:
            self._refresh()

    def _hides(self, option: Option[bool]) -> bool:
        return self.hides_figures and self._options.holds(option, self._pacer.view.rules)

    def _rearrange(self) -> None:
        faces = card_style(self._options).faces
        self.places = Geometry(self.size(), em(self), self._footer, self._aside, faces)
        self._background = None
        for sheet in (self._cards, self._chips):
            sheet.resize(self.size())
        self.update()
        self._refresh()
        self.rearranged.emit()

    def _refresh(self) -> None:
        self._write(self._pacer.view)
        self._move(*self._motion)

    def _write(self, view: TableView) -> None:
        # A hidden table has no true size yet. It is arranged as it appears.
        if not self.isVisible():
            return
        places = self.places
        apart = view.hand.from_split and view.winner == "player"
        label = self._band.show(view, places, self._player.winners_width(places.em) if apart else 0)
        totals = self.shows_totals
        self._dealer.show(view, places, totals=totals)
        self._player.show(view, places, label if apart else None, totals=totals)
        for tag in self._tags:
            tag.show(view, places, totals=totals)
        self._place_message()

        count = words.count(view) if self._options[COUNT] else ""
        self._shoe.setVisible(view.rules.shuffle_after > 0)
        left = "" if self._hides(HIDE_CARDS_LEFT) else words.cards_left(view)
        self._shoe.say(f"{left}\n{count}" if view.rules.shuffle_after else "")
        self._discards.say(words.DISCARDS() if has_discards(view) else "")
        self._discards.place(places.discards_name, font(0.9 * places.em))
        self._shoe.place(places.shoe, font(0.9 * places.em))

        self.update(places.discards.toAlignedRect())
        if (marked := markings_of(view)) != self._marked:
            self._marked = marked
            self.update()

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
        places = self.places
        self._cards.lay(animation.cards(places, before, after, share), card_style(self._options))
        piles = animation.piles(places, before, after, share)
        bet, faded = self._next_bet or (0, False)
        if after.in_round:
            self._name_stake(0 if after.hand.from_split else after.hand.stake, after)
        else:
            offered = bet if share == 1 else 0
            piles += [animation.Pile(offered, places.next_bet(after), faded)] if offered else []
            self._name_stake(offered, after)
        self._chips.lay(piles)
        blackjack = after.hand.outcome is Outcome.BLACKJACK
        reach = places.card_width
        around = places.player.adjusted(-1.6 * reach, -reach, 0.8 * reach, 0.3 * reach)
        self._flourish.show_at(around, share if blackjack else 1)

    def _name_stake(self, amount: int, view: TableView) -> None:
        places = self.places
        circle = places.stake(view, 0) if view.in_round else places.next_bet(view)
        below = QRectF(circle.left(), circle.bottom() + 2, circle.width(), 1.7 * places.em)
        reach = max(0, min(circle.width() / 5, places.stage.right() - circle.right()))
        below.adjust(-reach, 0, reach, 0)
        self._stake.say(words.stake(amount, view))
        self._stake.place(below, font(1.1 * places.em, bold=True))

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        changed = kind in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange)
        if kind == QEvent.Type.Show or (changed and self.isVisible()):
            self._rearrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rearrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        places, view = self.places, self._pacer.view
        if self._background is None:
            chosen = self._options[FELT]
            felt = chosen if chosen in colours.FELTS else self._felt
            self._background = background(self.size(), self.devicePixelRatioF(), places, felt)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._background)
            paint_markings(painter, places, view, takes_bets=self._next_bet is not None)
            paint_deck(painter, places.deck, card_style(self._options))
            if has_discards(view):
                paint_discard_tray(painter, places.discards, discarded(view), view.rules.decks)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._pacer.at_rest:
            self.skipped.emit()
            self._pacer.skip()
