"""The words on the felt: what each view has, where it lies, and the labels that show it."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from blackjack.coach.counting import System
from blackjack.engine.cards import spell
from blackjack.engine.hand import WINS, Hand, Outcome, is_blackjack
from blackjack.engine.rules import Rules
from blackjack.engine.series import cheer_for
from blackjack.engine.view import Phase, TableView
from blackjack.ui.table.animation import has_lost
from blackjack.ui.table.geometry import SCORE_ROW, Geometry, centred, has_discards
from blackjack.ui.table.layout import RESULT_BESIDE, Circle, Layout, NextBets
from blackjack.ui.text import felt as words
from blackjack.ui.text import rules as rule_words
from blackjack.ui.text import verdicts
from blackjack.ui.text.cards import score
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import CENTRE, LEFT, RIGHT, FittedLabel
from blackjack.ui.widgets.painting import art, blank, cached, font, text_width

_BLACKJACK = Phrase("Blackjack", "the hand, in place of its score")
_SURRENDERED = Phrase("Surrendered", "the hand, in place of its score")
_DISCARDS = Phrase("Discards")
_SCORES = {"dealer": Phrase("The dealer's score"), "player": Phrase("The player's score")}
_MARKER = Phrase("Bets and plays first in this round")

# The ink and the fill of a winner's label. The dealer's is deep, so that it never looks like a win.
_WINNERS = {"player": (colours.INK, colours.WINNER), "dealer": (colours.TEXT, colours.DEALER_WINS)}
# How far the ends of the small print rise, in lines of type.
_RISE = 1.9
# So many terms are always printed, in smaller type if need be.
_FEWEST_TERMS = 4
_BETWEEN = "  ·  "
# These are made at once, in the order in which a screen reader is to meet them.
_IN_ORDER = (
    *("dealerLabel", "dealerScore", "dealerCards", "rulesHeadline", "rulesPrint", "verdictLabel"),
    *("playerLabel", "playerScore", "playerCards", "shoeLabel", "discardsLabel"),
)


class Text(NamedTuple):
    # The object name of its label.
    name: str
    text: str
    place: QRectF
    largest: QFont
    ink: str = colours.TEXT
    fill: str | None = None
    side: Qt.AlignmentFlag = CENTRE
    wrap: bool = False
    # Its tooltip and its name for a screen reader, if the text does not tell what it is.
    meaning: str = ""
    description: str = ""
    # Of the arc along which it runs, or 0.
    radius: float = 0
    # A drawing that it shows in place of any text.
    art: str = ""


class Labels:
    """A label for each text. Only those whose text has changed are touched."""

    def __init__(self, table: QWidget, cards: QWidget) -> None:
        self._table, self._cards = table, cards
        self._labels = {name: self._make(name) for name in _IN_ORDER}
        self._shown: dict[str, Text] = {}

    def lay(self, texts: Iterable[Text]) -> None:
        old, self._shown = self._shown, {it.name: it for it in texts if it.text or it.art}
        for name in old.keys() - self._shown.keys():
            self._labels[name].write("")
        for name, text in self._shown.items():
            if name not in self._labels:
                self._labels[name] = self._make(name)
            if text != old.get(name):
                self._labels[name].show_text(text)

    def _make(self, name: str) -> "FeltLabel":
        label = FeltLabel(self._table, name)
        label.hide()
        label.stackUnder(self._cards)
        return label


class FeltLabel(FittedLabel):
    _text: Text | None = None

    def show_text(self, text: Text) -> None:
        old, self._text = self._text, text
        if not old or (old.side, old.wrap) != (text.side, text.wrap):
            self.setAlignment(text.side)
            self.setWordWrap(text.wrap)
        if not old or (old.meaning, old.description) != (text.meaning, text.description):
            self.setToolTip(text.meaning)
            self.setAccessibleName(text.meaning)
            self.setAccessibleDescription(text.description)
        self.write(text.text, text.place, text.largest, text.ink, text.fill)
        if text.art:
            self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        text, size, ratio = self._text, self.size(), self.devicePixelRatioF()
        if text and text.art:
            picture = art(text.art, size, ratio)
        elif text and text.radius:
            picture = _arc(text.text, self.font(), text.ink, text.radius, size, ratio)
        else:
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, picture)


@cached
def _arc(text: str, type_: QFont, ink: str, radius: float, size: QSize, ratio: float) -> QPixmap:
    """The middle of the line rests on the bottom, and the ends rise."""
    picture = blank(size, ratio)
    # Hinting suits only upright letters.
    face = QFont(type_)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    metrics = QFontMetricsF(face)
    centre = QPointF(size.width() / 2, size.height() - metrics.descent() - radius)
    widths = [metrics.horizontalAdvance(letter) for letter in text]
    along = -sum(widths) / 2
    with QPainter(picture) as painter:
        painter.setFont(face)
        painter.setPen(QColor(ink))
        for letter, width in zip(text, widths, strict=True):
            painter.resetTransform()
            painter.translate(centre)
            painter.rotate(-math.degrees((along + width / 2) / radius))
            painter.drawText(QPointF(-width / 2, radius), letter)
            along += width
    return picture


def band(layout: Layout, run: int, *, covered: bool) -> list[Text]:
    """Between the sides: the verdict, or else the printed rules unless they are `covered`."""
    view, places, em = layout.view, layout.places, layout.places.em
    if view.phase is not Phase.SETTLED:
        return [] if covered or view.phase is Phase.INSURANCE else _printed(view.rules, places)
    line = verdicts.verdict(view, run)
    large = font((2.1 if places.crowded else 2.6) * em, bold=True, serif=True)
    place = centred(
        places.band, text_width(line, large) + 3 * em, 1.35 * large.pixelSize()
    ).toRectF()
    lead = view.net if view.rules.betting else {"player": 1, "dealer": -1, None: 0}[view.winner]
    colour = colours.GOLD if lead > 0 else colours.LOSS if lead < 0 else colours.TEXT
    ink, fill = (colours.INK, colours.AMBER) if cheer_for(view, run) else (colour, None)
    return [Text("verdictLabel", line, place, large, ink, fill)]


@lru_cache(maxsize=2)
def _printed(rules: Rules, places: Geometry) -> list[Text]:
    em, whole = places.em, places.band
    arc = whole.adjusted(whole.width() / 16, 0, -whole.width() / 16, -1.0 * em)
    terms = rule_words.terms(rules)
    # Leave out what matters least, rather than shrink past reading. Help → Rules has it all.
    while (
        len(terms) > _FEWEST_TERMS
        and text_width(_BETWEEN.join(terms), font(0.88 * em)) > arc.width()
    ):
        del terms[-2]
    printed, small = _BETWEEN.join(terms), font(0.92 * em)
    radius = (0.5 * max(text_width(printed, small), 34 * em)) ** 2 / (2 * _RISE * em)
    capitals = font((1.25 if places.crowded else 1.45) * em, bold=True, serif=True)
    capitals.setLetterSpacing(capitals.SpacingType.PercentageSpacing, 110)
    upper = arc.adjusted(0, 0, 0, 0 if places.crowded else -1.55 * em)
    headline = rule_words.headline(rules).upper()
    return [
        Text("rulesHeadline", headline, upper, capitals, colours.GOLD, radius=radius),
        Text(
            "rulesPrint", printed * (not places.crowded), arc, small, colours.QUIET, radius=radius
        ),
    ]


def side(layout: Layout, whose: str, *, totals: bool) -> Iterator[Text]:
    """A name, score and suits."""
    view, places, em = layout.view, layout.places, layout.places.em
    won, dealers = view.winner == whose, whose == "dealer"
    name = (words.WINNERS if won else words.NAMES)[whose]()
    type_ = font(1.1 * em, bold=True)
    needed = text_width(name, type_) + 2 * em
    if places.crowded and not dealers:
        # The name is at the player's seats, and each hand has a score of its own.
        row = reduce(QRectF.united, (seat.row for seat in layout.own_seats))
        row.setTop(max(seat.row.top() for seat in layout.own_seats))
        width = needed
        if any(seat.computer for seat in layout.seats):
            # It reaches under them all, or the outer ones would seem to be somebody else's.
            span = layout.own_seats[-1].row.center().x() - layout.own_seats[0].row.center().x()
            width = max(needed, span + 5 * em)
        place = centred(row, width, (2.6 if needed > row.width() else 2.1) * em).toRectF()
        look = _WINNERS[whose] if won else (colours.GOLD, colours.NIGHT)
        yield Text("playerLabel", name, place, type_, *look, wrap=True)
        return
    if view.phase is Phase.WAITING:
        return

    hand, cards = (view.dealer, places.dealer) if dealers else (view.hand, places.player)
    room = QRectF(places.stage.left(), cards.top(), 0, cards.height())
    if dealers and has_discards(view):
        room.setLeft(places.discards_name.right())
    room.setRight(cards.left() - em)
    top = max(room.center().y() - 1.2 * em, 4.2 * em)
    figure = QRectF(room.left(), top, room.width(), 2.9 * em)
    if dealers:
        figure.moveBottom(min(figure.bottom(), max(places.band.top(), 5.2 * em)))
    place = figure.translated(0, -2.3 * em).adjusted(0, 0, 0, -0.7 * em)
    if won and 0.8 * needed > room.width():
        place.setTop(place.top() - 0.5 * em)
    elif won:
        place.setLeft(max(room.left(), room.right() - needed))
    ink, fill = _WINNERS[whose] if won else (colours.TEXT, None)
    yield Text(f"{whose}Label", name, place, type_, ink, fill, CENTRE if won else RIGHT, wrap=True)
    if hand.cards and totals:
        large, ink = font(2.4 * em, bold=True), _score_colour(view, hand)
        total = Text(f"{whose}Score", score(hand), figure, large, ink, side=RIGHT)
        yield total._replace(description=_SCORES[whose]())
    if view.rules.max_spots == 1:
        lines, suits = 1.5 if len(hand.cards) < 5 else 2.8, spell(hand.cards)
        under = QRectF(room.left(), figure.bottom(), room.width(), lines * em)
        yield Text(f"{whose}Cards", suits, under, font(em), colours.QUIET, side=RIGHT, wrap=True)


def hands(layout: Layout, *, totals: bool) -> Iterator[Text]:
    """Each one's stake, and above each of several its score and result."""
    view, em = layout.view, layout.places.em
    for index, (hand, place) in enumerate(zip(view.all_hands, layout.hands, strict=True)):
        name, own = f"hand{index + 1}", not view.spots[hand.spot].computer
        if layout.places.crowded:
            total = score(hand) if totals and hand.cards else ""
            result = verdicts.hand_result(hand) if view.phase is Phase.SETTLED else ""
            if total and (word := _in_place_of_score(view.rules, hand)):
                # In the narrowest places, the score has to do.
                room = _pills(place.head, word, result, em)[0].width() - 1.2 * em
                total = word if text_width(word, font(0.8 * em, bold=True)) <= room else total
            first, second = _pills(place.head, total, result, em)
            look = _score_colour(view, hand), colours.NIGHT
            if index == layout.in_play:
                look = colours.INK, colours.GOLD
            whose, type_ = _SCORES["player"]() * own, font(1.15 * em, bold=True)
            yield Text(f"{name}Score", total, first, type_, *look, description=whose)
            type_ = font(1.05 * em, bold=True)
            yield Text(f"{name}Result", result, second, type_, *_result_look(hand, own))
        if hand.stake and view.in_round:
            yield _amount(f"{name}Stake", dollars(hand.stake), place.circle, layout.places, own=own)


def seats(layout: Layout, upcoming: NextBets | None) -> Iterator[Text]:
    """The computer players' faces and names, and between rounds each seat's next bet."""
    view, places, em = layout.view, layout.places, layout.places.em
    players = iter(words.PLAYERS)
    for index, seat in enumerate(layout.seats):
        name = f"seat{index + 1}"
        if seat.computer:
            yield from _player(name, next(players), seat.row, em)
        if upcoming is None or view.in_round:
            continue
        if (bet := upcoming.by_seat()[index]) or not seat.computer:
            amount = dollars(bet) if places.crowded else words.stake(bet, view)
            selected = index == upcoming.before + upcoming.selected
            yield _amount(f"{name}Bet", amount, seat.circle, places, own=selected)


def in_match(layout: Layout, upcoming: NextBets | None, *, covered: bool) -> Iterator[Text]:
    """All but the seats' plates and the headline, which the match's screen lays on the felt."""
    view, places, em = layout.view, layout.places, layout.places.em
    yield from hands(layout, totals=True)
    if view.in_round:
        yield from band(layout, 0, covered=covered)
    if view.dealer.cards:
        total, large = score(view.dealer), font(1.4 * em, bold=True)
        pill = QRectF(0, 0, text_width(total, large) + 1.6 * em, 2 * em)
        pill.moveBottomRight(places.dealer.bottomLeft() - QPointF(0.6 * em, 0.2 * em))
        look = _score_colour(view, view.dealer), colours.NIGHT
        yield Text("dealerScore", total, pill, large, *look, description=_SCORES["dealer"]())
        name = QRectF(pill.left() - 8.4 * em, pill.top(), 8 * em, pill.height())
        yield Text("dealerLabel", words.NAMES["dealer"](), name, font(em, bold=True), side=RIGHT)
    if upcoming and not view.in_round:
        for index, (bet, seat) in enumerate(zip(upcoming.bets, layout.seats, strict=True)):
            if bet:
                own = index == upcoming.selected
                yield _amount(f"seat{index + 1}Bet", dollars(bet), seat.circle, places, own=own)
        disc = centred(layout.seats[view.first].circle.beside, 1.7 * em, 1.7 * em).toRectF()
        yield Text("marker", "", disc, font(em), meaning=_MARKER(), art="marks/first")


def shoe(layout: Layout, *, cards_left: bool, count: System | None) -> Iterator[Text]:
    view, places = layout.view, layout.places
    if has_discards(view):
        small = font(0.9 * places.em)
        lines = (
            words.cards_left(view) if cards_left else "",
            words.count(view, count) if count else "",
        )
        if any(lines):
            yield Text("shoeLabel", "\n".join(lines), places.shoe, small, colours.QUIET)
        yield Text("discardsLabel", _DISCARDS(), places.discards_name, small, colours.QUIET)


def _player(seat: str, player: str, row: QRectF, em: float) -> Iterator[Text]:
    name, size, type_ = words.PLAYERS[player](), round(2.5 * em), font(em, bold=True)
    needed = text_width(name, type_) + 1.2 * em
    # In a narrow place the face has to do.
    needed *= needed + size <= row.width()
    both = centred(row, size + needed, size)
    face = QRectF(both.left(), both.top(), size, size)
    yield Text(f"{seat}Face", "", face, type_, meaning=name, art=f"faces/{player}")
    if needed:
        place = QRectF(face.right(), both.center().y() - 0.75 * em, needed, 1.6 * em)
        yield Text(f"{seat}Name", name, place, type_, fill=colours.NIGHT)


def _amount(name: str, text: str, circle: Circle, places: Geometry, *, own: bool) -> Text:
    type_ = font((1 if places.crowded else 1.1) * places.em, bold=own)
    ink = colours.TEXT if own else colours.QUIET
    return Text(name, text, circle.amount, type_, ink, side=LEFT if places.crowded else CENTRE)


def _pills(head: QRectF, total: str, result: str, em: float) -> tuple[QRectF, QRectF]:
    """Places for a score and a result: side by side, or one above the other."""
    type_ = font(1.15 * em, bold=True)
    first, second = (
        centred(head, text_width(text, type_) + 1.4 * em, head.height()).toRectF()
        for text in (total, result)
    )
    if result and head.width() < RESULT_BESIDE * em:
        second.translate(0, -SCORE_ROW * em)
    elif result:
        spare = min(0, head.width() - first.width() - second.width() - 0.3 * em)
        first.setWidth(first.width() + spare)
        first.moveLeft(head.center().x() - (first.width() + second.width() + 0.3 * em) / 2)
        second.moveLeft(first.right() + 0.3 * em)
    return first, second


def _in_place_of_score(rules: Rules, hand: Hand) -> str:
    if hand.outcome is Outcome.SURRENDERED:
        return _SURRENDERED()
    return _BLACKJACK() if is_blackjack(rules, hand) else ""


def _score_colour(view: TableView, hand: Hand) -> str:
    if hand.total > 21:
        return colours.LOSS
    return colours.GOLD if is_blackjack(view.rules, hand) else colours.TEXT


def _result_look(hand: Hand, own: bool) -> tuple[str, str]:
    """Other players' results keep quiet."""
    if not own:
        return colours.QUIET, colours.NIGHT
    if hand.outcome in WINS:
        return colours.INK, colours.AMBER
    return colours.TEXT, colours.ALARM if has_lost(hand) else colours.SLATE
