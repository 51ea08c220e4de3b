"""What the player may know of a table, and which moves are legal there."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from blackjack.engine.hand import WINS, Hand, Outcome, blackjack_rate, gain, is_blackjack
from blackjack.engine.rules import Reason, Refusal, Rules

NONE_SEEN = (0,) * 10
# Even if each of so many hands busts, some cards of one deck are left for the dealer.
MOST_HANDS_FROM_ONE_DECK = 10
_NO_CARDS = Hand()


class Move(StrEnum):
    DRAW = auto()
    HOLD = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()


class Phase(StrEnum):
    WAITING = auto()  # before the first deal
    DEALING = auto()  # cards are on their way, and nobody may move
    INSURANCE = auto()
    PLAYING = auto()
    SETTLED = auto()


@dataclass(frozen=True, kw_only=True)
class Spot:
    """A place at the table, with its bet and the hands that have come of it."""

    bet: int = 0
    # There are none at the spot of someone who is out of a match.
    hands: tuple[Hand, ...] = (_NO_CARDS,)
    # Whether a computer player sits here. Its money is not the bank's.
    computer: bool = False
    # In a match, what its owner had before betting. Elsewhere a computer player never lacks money.
    bank: int | None = None
    insurance: int = 0
    # What the insurance won or lost; 0 until the dealer has peeked or the round is over.
    insurance_net: int = 0

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands) + self.insurance_net


class Turn(NamedTuple):
    spot: int
    # Among that spot's hands. It is None at an offer of insurance.
    hand: int | None = None


@dataclass(frozen=True, kw_only=True)
class TableView:
    """One moment at the table. It holds no face-down card and no order of the deck."""

    rules: Rules
    bank: int
    phase: Phase = Phase.WAITING
    dealer: Hand = _NO_CARDS
    # Whether the dealer also has a face-down card.
    face_down: bool = False
    # From the left.
    spots: tuple[Spot, ...] = (Spot(),)
    # The spot that is dealt to and plays first. The others follow to the right, and round.
    first: int = 0
    # None while the cards are dealt, and from the dealer's turn on.
    turn: Turn | None = None
    # The aces, twos … ten-value cards seen since the shuffle, those on the table included.
    seen: tuple[int, ...] = NONE_SEEN
    # Whether the cards were shuffled since the player's last bet or move.
    shuffled: bool = False

    @cached_property
    def own_spots(self) -> tuple[Spot, ...]:
        return tuple(spot for spot in self.spots if not spot.computer)

    @cached_property
    def hands(self) -> tuple[Hand, ...]:
        """The player's own hands, over all their spots."""
        return tuple(hand for spot in self.own_spots for hand in spot.hands)

    @property
    def others(self) -> tuple[Hand, ...]:
        """The computer players' hands."""
        return tuple(hand for spot in self.spots if spot.computer for hand in spot.hands)

    @cached_property
    def all_hands(self) -> tuple[Hand, ...]:
        """Everyone's hands but the dealer's, from the left."""
        return tuple(hand for spot in self.spots for hand in spot.hands)

    @property
    def order(self) -> list[int]:
        """The spots that have a hand, in the order of play."""
        turns = [*range(self.first, len(self.spots)), *range(self.first)]
        return [spot for spot in turns if self.spots[spot].hands]

    @property
    def in_play(self) -> Spot:
        """The spot whose turn it is, or else the player's first that has a hand."""
        if self.turn:
            return self.spots[self.turn.spot]
        return next((spot for spot in self.own_spots if spot.hands), self.own_spots[0])

    @property
    def hand(self) -> Hand:
        """The hand whose turn it is, or else the first at the spot in play."""
        return self.in_play.hands[(self.turn and self.turn.hand) or 0]

    @property
    def spot(self) -> int | None:
        """The spot at which the player is being asked, for a move or about insurance."""
        return self.turn.spot if self.turn and self.moves else None

    @property
    def active(self) -> int | None:
        """Which of `hands` is in play."""
        if self.turn is None or self.turn.hand is None or self.in_play.computer:
            return None
        return sum(hand.spot < self.turn.spot for hand in self.hands) + self.turn.hand

    @property
    def bet(self) -> int:
        """The sum of the player's opening bets."""
        return sum(spot.bet for spot in self.own_spots)

    @property
    def sat_out(self) -> bool:
        """Whether the player had no bet on the round that has ended, and so has no result."""
        return self.phase is Phase.SETTLED and self.rules.betting and not self.bet

    @property
    def insurance(self) -> int:
        return sum(spot.insurance for spot in self.own_spots)

    @property
    def insurance_net(self) -> int:
        return sum(spot.insurance_net for spot in self.own_spots)

    @cached_property
    def moves(self) -> frozenset[Move]:
        return frozenset(move for move in Move if move_refusal(self, move) is None)

    @property
    def winner(self) -> Literal["player", "dealer"] | None:
        if self.phase is not Phase.SETTLED:
            return None
        if self.rules.betting:
            lead = sum(hand.net for hand in self.hands)
        else:
            outcomes = [hand.outcome for hand in self.hands if hand.outcome is not Outcome.TIE]
            lead = sum(1 if outcome in WINS else -1 for outcome in outcomes)
        return "player" if lead > 0 else "dealer" if lead < 0 else None

    @property
    def net(self) -> int:
        """What the round has won or lost, insurance included."""
        return sum(spot.net for spot in self.own_spots)

    @property
    def in_round(self) -> bool:
        return self.phase not in (Phase.WAITING, Phase.SETTLED)

    @property
    def game_over(self) -> bool:
        return self.rules.betting and self.bank < self.rules.min_bet and not self.in_round

    @property
    def cards_left(self) -> int:
        return 52 * self.rules.decks - sum(self.seen) - self.face_down

    @property
    def shuffle_due(self) -> bool:
        """Whether the next round will be dealt from a fresh shuffle."""
        return sum(self.seen) >= 52 * self.rules.decks * self.rules.shuffle_after

    @property
    def cards_on_table(self) -> int:
        return sum(len(hand.cards) for hand in (*self.all_hands, self.dealer)) + self.face_down

    @property
    def splits_left(self) -> int:
        """How many more splits the spot in play has room for."""
        room = self.rules.max_hands - len(self.in_play.hands)
        if self.rules.decks > 1:
            return room
        return min(room, MOST_HANDS_FROM_ONE_DECK - len(self.all_hands))

    def covers(self, amount: int) -> bool:
        """Whether the spot in play has the money to stake this much more."""
        spot = self.in_play
        if spot.bank is None:
            return spot.computer or amount <= self.bank
        return amount + spot.insurance + sum(hand.stake for hand in spot.hands) <= spot.bank


def empty_table(rules: Rules) -> TableView:
    """With the bank that a game starts with."""
    return TableView(rules=rules, bank=rules.bank)


def table_moves(rules: Rules) -> list[Move]:
    """The moves that exist at a table."""
    optional = {
        Move.DOUBLE: rules.double,
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.surrender,
        Move.INSURE: rules.insurance,
        Move.DECLINE: rules.insurance,
    }
    return [move for move in Move if optional.get(move, True)]


def insurance_price(view: TableView) -> int:
    return view.in_play.bet // 2


def move_refusal(view: TableView, move: Move) -> Refusal | None:
    """Why a move is not allowed now, or None if it is."""
    if move not in table_moves(view.rules):
        return Refusal(Reason.NO_SUCH_MOVE, (move,))
    if not view.in_round:
        return Refusal(Reason.ROUND_OVER if view.phase is Phase.SETTLED else Reason.NOT_DEALT)
    if move in (Move.INSURE, Move.DECLINE):
        return None if view.phase is Phase.INSURANCE else Refusal(Reason.NO_INSURANCE)
    if view.phase is Phase.INSURANCE:
        return Refusal(Reason.INSURANCE_FIRST)
    if view.phase is Phase.DEALING:
        return Refusal(Reason.DEALERS_TURN)
    match move:
        case Move.DRAW if view.hand.split_ace and not view.rules.draw_split_aces:
            return Refusal(Reason.DRAW_SPLIT_ACES)
        case Move.DOUBLE:
            return _double_refusal(view)
        case Move.SPLIT:
            return _split_refusal(view)
        case Move.SURRENDER:
            return _surrender_refusal(view)
    return None


def _double_refusal(view: TableView) -> Refusal | None:
    hand = view.hand
    if len(hand.cards) > 2:
        return Refusal(Reason.DOUBLE_NEEDS_TWO_CARDS)
    if hand.from_split and not view.rules.double_after_split:
        return Refusal(Reason.DOUBLE_AFTER_SPLIT)
    if hand.split_ace:
        return Refusal(Reason.DOUBLE_SPLIT_ACES)
    totals = view.rules.double_totals
    if totals and not view.rules.doubles_on(hand.total, soft=hand.soft):
        return Refusal(Reason.DOUBLE_NEEDS_TOTAL, (totals[0], totals[-1]))
    if not view.covers(hand.stake):
        return Refusal(Reason.DOUBLE_NEEDS_MONEY, (hand.stake,))
    return None


def _split_refusal(view: TableView) -> Refusal | None:
    hand = view.hand
    if len(hand.cards) > 2 or hand.cards[0].value != hand.cards[1].value:
        return Refusal(Reason.SPLIT_NEEDS_PAIR)
    if hand.split_ace and not view.rules.resplit_aces:
        return Refusal(Reason.RESPLIT_ACES)
    if len(view.in_play.hands) >= view.rules.max_hands:
        return Refusal(Reason.TOO_MANY_HANDS, (view.rules.max_hands,))
    if not view.splits_left:
        return Refusal(Reason.TABLE_FULL, (MOST_HANDS_FROM_ONE_DECK,))
    if not view.covers(hand.stake):
        return Refusal(Reason.SPLIT_NEEDS_MONEY, (hand.stake,))
    return None


def _surrender_refusal(view: TableView) -> Refusal | None:
    if view.hand.from_split:
        return Refusal(Reason.SURRENDER_AFTER_SPLIT)
    if len(view.hand.cards) > 2:
        return Refusal(Reason.SURRENDER_NEEDS_TWO_CARDS)
    if not view.rules.surrenders_against(view.dealer.cards[0].value):
        return Refusal(Reason.SURRENDER_AGAINST_ACE)
    return None


def even_money(view: TableView) -> int:
    """What an insured blackjack is sure to win; 0 unless that is the bet, rounding aside."""
    rules, price = view.rules, insurance_price(view)
    if not is_blackjack(rules, view.hand) or blackjack_rate(rules) != Fraction(3, 2):
        return 0
    return min(2 * price, gain(rules, Outcome.BLACKJACK, view.in_play.bet) - price)
