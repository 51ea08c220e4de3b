"""The labels of each side, and of each split hand."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QWidget

from blackjack.engine.cards import spell
from blackjack.engine.hand import WINS, Hand, is_blackjack
from blackjack.engine.moves import Phase
from blackjack.engine.view import TableView
from blackjack.ui.common import colours
from blackjack.ui.common.labels import CENTRE, RIGHT, FittedLabel
from blackjack.ui.common.painting import font
from blackjack.ui.table.animation import has_lost
from blackjack.ui.table.geometry import Geometry
from blackjack.ui.text import felt as words
from blackjack.ui.text.cards import score
from blackjack.ui.text.numbers import dollars, signed_dollars
from blackjack.ui.text.verdicts import hand_result


class Side:
    """A side's name over its score and its suits."""

    def __init__(self, table: QWidget, side: str) -> None:
        self._side = side
        self._name = FittedLabel(table, f"{side}Label", wrap=True)
        self._score = FittedLabel(table, f"{side}Score")
        self._suits = FittedLabel(table, f"{side}Cards", colour=colours.QUIET, wrap=True)
        self._score.setAccessibleDescription(words.SCORES[side]())
        for label in (self._score, self._suits):
            label.setAlignment(RIGHT)

    def winners_width(self, em: float) -> float:
        line = words.WINNERS[self._side]()
        return QFontMetricsF(font(1.1 * em, bold=True)).horizontalAdvance(line) + 2 * em

    def show(
        self, view: TableView, geometry: Geometry, moved_to: QRectF | None = None, *, totals: bool
    ) -> None:
        """`moved_to` takes the winner's label away from a hand that may have lost."""
        em, room = geometry.em, geometry.names(view, self._side)
        won, hands = view.winner == self._side, self._hands(view)
        self._name.say((words.WINNERS if won else words.NAMES)[self._side]())
        self._name.set_colour(colours.INK if won else colours.TEXT)
        self._name.set_fill(colours.WINNER if won else None)
        self._name.setAlignment(CENTRE if won else RIGHT)
        self._score.say(" · ".join(str(it.total) if len(hands) > 1 else score(it) for it in hands))
        self._score.set_colour(_score_colour(view, hands))
        # Split hands are spelled out under their own cards.
        self._suits.say("" if hands[0].from_split else spell(hands[0].cards))

        figure = QRectF(
            room.left(), max(room.center().y() - 1.2 * em, 3.7 * em), room.width(), 2.9 * em
        )
        name = figure.translated(0, -2.3 * em).adjusted(0, 0, 0, -0.7 * em)
        if moved_to:
            name = moved_to.adjusted(0, 0.6 * em, 0, -0.6 * em)
        elif won and self.winners_width(em) > room.width():
            name.setTop(name.top() - 1.3 * em)
        elif won:
            name.setLeft(max(room.left(), room.right() - self.winners_width(em)))
        self._name.place(name, font(1.1 * em, bold=True))
        self._score.place(figure, font(2.4 * em, bold=True))
        lines = 1.5 if len(hands[0].cards) < 5 else 2.8
        self._suits.place(QRectF(room.left(), figure.bottom(), room.width(), lines * em), font(em))
        for label in (self._name, self._score, self._suits):
            label.setVisible(view.phase is not Phase.WAITING)
        if not (hands[0].cards and totals):
            self._score.say("")

    def _hands(self, view: TableView) -> tuple[Hand, ...]:
        if self._side == "dealer":
            return (view.dealer,)
        return view.hands if view.active is None else (view.hand,)


def _score_colour(view: TableView, hands: tuple[Hand, ...]) -> str:
    if all(hand.total > 21 for hand in hands):
        return colours.LOSS
    return colours.GOLD if is_blackjack(view.rules, hands[0]) else colours.TEXT


class Tag:
    """What is written under one of several hands."""

    def __init__(self, table: QWidget, index: int) -> None:
        self._index = index
        self._state = FittedLabel(table, f"hand{index + 1}State")
        self._cards = FittedLabel(table, f"hand{index + 1}Cards", wrap=True)

    def show(self, view: TableView, geometry: Geometry, *, totals: bool) -> None:
        index, em = self._index, geometry.em
        shown = view.hand.from_split and index < len(view.hands)
        self._state.setVisible(shown)
        self._cards.setVisible(shown)
        if not shown:
            return
        hand, tag = view.hands[index], geometry.tag(view, index)
        total, stake = score(hand) if totals else "", dollars(hand.stake)
        if hand.outcome or hand.total > 21:
            result, smallest = hand_result(hand), font(max(9, 0.8 * em), bold=True)
            roomy = QFontMetricsF(smallest).horizontalAdvance(result) < tag.width() - 1.2 * em
            # Its colour says the rest.
            net = -hand.stake if hand.total > 21 else hand.net
            self._state.say(result if roomy else signed_dollars(net))
            detail = total
        else:
            self._state.say(("▶ " if index == view.active else "") + (total or stake))
            detail = stake if total else ""
        ink, fill = _result_colours(hand)
        self._state.set_colour(colours.GOLD if index == view.active and not fill else ink)
        self._state.set_fill(fill)
        below = tag.adjusted(0, 2.05 * em, 0, -0.2 * em)
        # A long hand may have no room to be spelled out.
        spelled = f"{detail} ({spell(hand.cards)})" if detail else spell(hand.cards)
        smallest = font(max(9, 0.75 * em))
        fits = QFontMetricsF(smallest).boundingRect(
            below.adjusted(2, 0, -2, 0), Qt.TextFlag.TextWordWrap.value, spelled
        )
        self._cards.say(spelled if fits.height() <= below.height() - 1 else detail)
        self._state.place(
            QRectF(tag.left(), tag.top() + 0.35 * em, tag.width(), 1.65 * em),
            font((1.05 if fill else 1.3) * em, bold=True),
        )
        self._cards.place(below, font(0.95 * em))


def _result_colours(hand: Hand) -> tuple[str, str | None]:
    if hand.outcome in WINS:
        return colours.INK, colours.AMBER
    if hand.total > 21 or has_lost(hand):
        return colours.TEXT, colours.ALARM
    return colours.TEXT, colours.SLATE if hand.outcome else None
