"""One round, from the deal to the payout, and the snapshot from which it is played again."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from blackjack.engine.cards import Card
from blackjack.engine.hand import Hand, Outcome, gain, is_blackjack, is_live, outcome_of, with_cards
from blackjack.engine.rules import IllegalMove, Rules
from blackjack.engine.view import (
    NONE_SEEN,
    Move,
    Phase,
    Spot,
    TableView,
    Turn,
    insurance_price,
    move_refusal,
)

# Chooses a computer player's move. It is shown the table at that player's turn.
Strategy = Callable[[TableView], Move]
# The views on the way through a deal or a move, a card at a time.
Steps = tuple[TableView, ...]


def nobody(view: TableView) -> Move:
    """The strategy for a table that has no computer players."""
    raise ValueError("A computer player needs a strategy")


class Opening(NamedTuple):
    """How things stood just before a deal."""

    rules: Rules
    bank: int
    spots: tuple[Spot, ...]
    seen: tuple[int, ...] = NONE_SEEN
    first: int = 0

    @property
    def bets(self) -> list[int]:
        """The player's own bets."""
        return [spot.bet for spot in self.spots if not spot.computer]


class Round:
    """Nothing here is random: the same opening, cards and moves give the same views.

    `cards` is the shoe followed by the shuffled discards, which are reached if it runs out.
    Computer players move as their turns come, so a round rests only at the player's turn.
    """

    def __init__(
        self, opening: Opening, cards: Sequence[Card], strategy: Strategy = nobody
    ) -> None:
        self.opening = opening
        self.moves: list[Move] = []
        self.others_moves: list[Move] = []
        self._rules = opening.rules
        self._cards = tuple(cards)
        self._taken = 0
        self._in_shoe = 52 * self._rules.decks - sum(opening.seen)
        self._hole: Card | None = None
        self._shuffled = not any(opening.seen)
        self.view = TableView(
            rules=self._rules,
            phase=Phase.DEALING,
            bank=opening.bank - sum(opening.bets),
            spots=opening.spots,
            first=opening.first,
            seen=opening.seen,
            shuffled=self._shuffled,
        )
        # Every view so far: a step for each card, stake and payout.
        self.steps = [self.view]
        self._order = self.view.order
        self._deal()
        self._play_others(strategy)

    @classmethod
    def replay(
        cls,
        opening: Opening,
        cards: Sequence[Card],
        moves: Iterable[Move],
        others: Iterable[Move] = (),
    ) -> Self:
        """As it was saved. Raises IllegalMove or IndexError unless cards and moves fit together."""
        recorded = deque(others)
        played = cls(opening, cards, lambda _: recorded.popleft())
        for move in moves:
            played.play(move, lambda _: recorded.popleft())
        return played

    @property
    def dealt(self) -> tuple[Card, ...]:
        return self._cards[: self._taken]

    @property
    def to_come(self) -> tuple[Card, ...]:
        """During the round, all that it may yet draw on; after it, what is left in the shoe."""
        if self.view.in_round or self._taken > self._in_shoe:
            return self._cards[self._taken :]
        return self._cards[self._taken : self._in_shoe]

    def play(self, move: Move, strategy: Strategy = nobody) -> Steps:
        if refusal := move_refusal(self.view, move):
            raise IllegalMove(str(refusal))
        self.moves.append(move)
        self._shuffled, shown = False, len(self.steps)
        self._make(move)
        self._play_others(strategy)
        return tuple(self.steps[shown:])

    def give_up(self) -> None:
        """End the round as lost."""
        self._settle(given_up=True)

    def _play_others(self, strategy: Strategy) -> None:
        while self.view.in_round and self.view.in_play.computer:
            # The steps never show this view, in which the player would seem to have moves.
            asked = replace(self.view, phase=Phase.PLAYING)
            move = strategy(asked)
            if refusal := move_refusal(asked, move):
                raise IllegalMove(str(refusal))
            self.others_moves.append(move)
            self._make(move)

    def _make(self, move: Move) -> None:
        assert self.view.turn
        spot, index, hand = self.view.turn.spot, self.view.turn.hand or 0, self.view.hand
        later = self._order[self._order.index(spot) + 1 :]
        match move:
            case Move.INSURE:
                cost = insurance_price(self.view)
                self._step(bank=self.view.bank - cost, spots=self._with_spot(spot, insurance=cost))
                self._offer_insurance(later)
            case Move.DECLINE:
                self._offer_insurance(later)
            case Move.DRAW:
                self._deal_to(spot, index)
                self._turn([spot, *later], index)
            case Move.HOLD:
                self._turn([spot, *later], index + 1)
            case Move.DOUBLE:
                self._raise_stake(spot, index, replace(hand, stake=2 * hand.stake))
                self._deal_to(spot, index)
                self._turn([spot, *later], index + 1)
            case Move.SPLIT:
                half = Hand(stake=hand.stake, spot=spot, from_split=True)
                halves = (with_cards(self._rules, half, card) for card in hand.cards)
                self._raise_stake(spot, index, *halves)
                self._turn([spot, *later], index)
            case Move.SURRENDER:
                surrendered = replace(hand, outcome=Outcome.SURRENDERED)
                self.view = replace(self.view, spots=self._with_hands(spot, index, surrendered))
                self._turn(later)

    def _deal(self) -> None:
        for spot in self._order:
            self._deal_to(spot, 0)
        self._deal_dealer()
        for spot in self._order:
            self._deal_to(spot, 0)
        if not self._rules.one_card_up:
            self._deal_dealer()
        elif not self._rules.no_hole_card:
            self._hole = self._take()
            self._step(face_down=True)
        self._offer_insurance(self._order)

    def _offer_insurance(self, spots: list[int]) -> None:
        """Stop at the first of these spots that is the player's and may insure, or else peek."""
        view = self.view
        if self._rules.insurance and view.dealer.cards[0].value == 1:
            for spot in spots:
                asked = replace(view, turn=Turn(spot))
                price = insurance_price(asked)
                if not asked.in_play.computer and price and asked.covers(price):
                    self._step(phase=Phase.INSURANCE, turn=asked.turn)
                    return
        self.view = replace(view, turn=None)
        self._peek()

    def _peek(self) -> None:
        """End the round if the dealer's two cards have decided it, or else begin the turns."""
        view, peeks = self.view, self._rules.peeks
        if view.dealer.total > 21 or (peeks and is_blackjack(self._rules, self._whole_dealer())):
            self._settle()
            return
        if view.insurance and peeks:
            self._step(spots=tuple(replace(it, insurance_net=-it.insurance) for it in view.spots))
        self._turn(self._order)

    def _turn(self, spots: list[int], first_hand: int = 0) -> None:
        """Stop at the first hand from here on that has a choice, or else let the dealer play."""
        for spot in spots:
            hands = self.view.spots[spot].hands
            for index in range(first_hand if spot == spots[0] else 0, len(hands)):
                turn = Turn(spot, index)
                if len(hands[index].cards) == 1:
                    self._step(turn=turn)
                    self._deal_to(spot, index)
                if self._has_choice(turn):
                    computer = self.view.spots[spot].computer
                    self._step(phase=Phase.DEALING if computer else Phase.PLAYING, turn=turn)
                    return
        self._play_dealer()
        self._settle()

    def _has_choice(self, turn: Turn) -> bool:
        asked = replace(self.view, phase=Phase.PLAYING, turn=turn)
        goes_on = (move_refusal(asked, move) is None for move in (Move.DRAW, Move.SPLIT))
        return asked.hand.total < 21 and any(goes_on)

    def _play_dealer(self) -> None:
        self._turn_hole_card()
        view, rules = self.view, self._rules
        blackjack = any(is_blackjack(rules, hand) for hand in view.all_hands)
        if any(is_live(rules, hand) for hand in view.all_hands):
            while rules.dealer_draws(self.view.dealer.total, self.view.dealer.soft):
                self._deal_dealer()
        elif len(view.dealer.cards) == 1 and (
            view.insurance or (blackjack and view.dealer.total >= 10)
        ):
            self._deal_dealer()  # Only to see whether it makes a blackjack.

    def _settle(self, *, given_up: bool = False) -> None:
        self._turn_hole_card()
        view, rules = self.view, self._rules

        def settled(hand: Hand) -> Hand:
            ending = Outcome.GIVEN_UP if given_up else outcome_of(rules, hand, view.dealer)
            outcome = hand.outcome or ending
            return replace(hand, outcome=outcome, net=gain(rules, outcome, hand.stake))

        odds = 2 if is_blackjack(rules, view.dealer) and not given_up else -1
        spots = tuple(
            replace(it, hands=tuple(map(settled, it.hands)), insurance_net=odds * it.insurance)
            for it in view.spots
        )
        net = sum(spot.net for spot in spots if not spot.computer)
        self._step(phase=Phase.SETTLED, spots=spots, bank=self.opening.bank + net)

    def _raise_stake(self, spot: int, index: int, *hands: Hand) -> None:
        view = self.view
        cost = 0 if view.in_play.computer else view.hand.stake
        self._step(spots=self._with_hands(spot, index, *hands), bank=view.bank - cost)

    def _with_spot(self, spot: int, **changes: Any) -> tuple[Spot, ...]:
        spots = self.view.spots
        return (*spots[:spot], replace(spots[spot], **changes), *spots[spot + 1 :])

    def _with_hands(self, spot: int, index: int, *hands: Hand) -> tuple[Spot, ...]:
        """The spots, with these hands in the place of one."""
        old = self.view.spots[spot].hands
        return self._with_spot(spot, hands=(*old[:index], *hands, *old[index + 1 :]))

    def _deal_to(self, spot: int, index: int) -> None:
        card = self._take()
        hand = with_cards(self._rules, self.view.spots[spot].hands[index], card)
        self._step(spots=self._with_hands(spot, index, hand), seen=_see(self.view.seen, card))

    def _deal_dealer(self) -> None:
        card = self._take()
        dealer = with_cards(self._rules, self.view.dealer, card)
        self._step(dealer=dealer, seen=_see(self.view.seen, card))

    def _whole_dealer(self) -> Hand:
        hole = (self._hole,) if self._hole else ()
        return with_cards(self._rules, self.view.dealer, *hole)

    def _turn_hole_card(self) -> None:
        if self._hole:
            seen = _see(self.view.seen, self._hole)
            self._step(dealer=self._whole_dealer(), face_down=False, seen=seen, turn=None)
            self._hole = None
        elif self.view.turn:
            self._step(turn=None)

    def _take(self) -> Card:
        if self._taken == self._in_shoe:
            # The discards are the shoe now, so only the cards on the table stay seen.
            pairs = zip(self.view.seen, self.opening.seen, strict=True)
            self._shuffled = True
            self._step(seen=tuple(now - before for now, before in pairs))
        self._taken += 1
        return self._cards[self._taken - 1]

    def _step(self, phase: Phase = Phase.DEALING, **changes: Any) -> None:
        self.view = replace(self.view, phase=phase, shuffled=self._shuffled, **changes)
        self.steps.append(self.view)


@dataclass(frozen=True, kw_only=True)
class RoundSnapshot:
    opening: Opening
    # In the order of dealing, the face-down card included.
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    # Those of the computer players, so that a replay never asks the coach.
    others_moves: tuple[Move, ...] = ()
    # None while the round is unfinished.
    result: TableView | None

    @classmethod
    def of(cls, played: Round) -> Self:
        return cls(
            opening=played.opening,
            cards=played.dealt,
            moves=tuple(played.moves),
            others_moves=tuple(played.others_moves),
            result=None if played.view.in_round else played.view,
        )

    @property
    def end(self) -> TableView:
        if self.result is None:
            raise ValueError("The round is unfinished")
        return self.result

    def replay(self, to_come: tuple[Card, ...] = ()) -> Round:
        """Raises IllegalMove or IndexError unless the cards and the moves fit together."""
        return Round.replay(self.opening, self.cards + to_come, self.moves, self.others_moves)

    def steps(self) -> list[TableView]:
        """The views of a finished round. If today's rules would end it otherwise, just its end."""
        try:
            played = self.replay()
        except (IllegalMove, IndexError):
            return [self.end]
        if played.view.in_round:
            played.give_up()
        view, result = played.view, self.end
        same = (view.spots, view.dealer, view.bank) == (result.spots, result.dealer, result.bank)
        return played.steps if same else [result]

    def decisions(self) -> list[tuple[TableView, Move | None]]:
        """Each position that offered a choice, and the move made: None if it was given up."""
        asked = [view for view in self.steps() if view.phase in (Phase.PLAYING, Phase.INSURANCE)]
        return list(zip(asked, [*self.moves, None], strict=False))


def _see(seen: tuple[int, ...], card: Card) -> tuple[int, ...]:
    return tuple(count + (value == card.value) for value, count in enumerate(seen, start=1))
