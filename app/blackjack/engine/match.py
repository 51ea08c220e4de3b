"""A short tournament: the player and three rivals, each with a bank, for some rounds."""

from collections import deque
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, Protocol

from blackjack.engine.bets import bet_refusal
from blackjack.engine.deck import shuffled_by
from blackjack.engine.hand import Hand
from blackjack.engine.moves import Move
from blackjack.engine.refusals import IllegalMove
from blackjack.engine.round import Opening, Round, Strategy
from blackjack.engine.rules import Rules
from blackjack.engine.view import Spot, TableView

SEATS, PLAYER = 4, 2


class Standings(NamedTuple):
    """All that anyone knows as they bet. Each tuple is by seat."""

    rules: Rules
    # Before this round's bets.
    banks: tuple[int, ...]
    # 0 for one that is yet to be made, or for whoever is out.
    bets: tuple[int, ...]
    last_bets: tuple[int, ...]
    # This round included.
    rounds_left: int

    def is_in(self, seat: int) -> bool:
        return self.banks[seat] >= self.rules.min_bet

    def rivals_of(self, seat: int) -> list[int]:
        """The others who are still in, the richest first."""
        others = (other for other in range(SEATS) if other != seat and self.is_in(other))
        return sorted(others, key=lambda other: -self.banks[other])

    def allowed(self, seat: int, bet: int) -> int:
        return max(self.rules.min_bet, min(bet, self.rules.max_bet, self.banks[seat]))


class Rival(Protocol):
    """It is shown only what the player could know."""

    def bet(self, standings: Standings, seat: int) -> int: ...

    def move(self, view: TableView, rounds_left: int) -> Move: ...


class Match:
    """The key decides the cards of every round, and where the marker starts."""

    def __init__(self, rules: Rules, length: int, key: str, rivals: Sequence[Rival]) -> None:
        self.rules, self.length, self.key = rules, length, key
        self.rounds: list[Round] = []
        self._rivals = dict(zip((it for it in range(SEATS) if it != PLAYER), rivals, strict=True))
        # Before the first round, and after each.
        self.banks = [(rules.bank,) * SEATS]
        # The seat that bets and plays first in the round that is next, or in play.
        self.marker = sha256(key.encode()).digest()[0] % SEATS

    @property
    def view(self) -> TableView:
        if self.rounds:
            return self.rounds[-1].view
        spots = tuple(Spot(computer=it != PLAYER, hands=(Hand(spot=it),)) for it in range(SEATS))
        return TableView(rules=self.rules, bank=self.rules.bank, spots=spots)

    @property
    def round_number(self) -> int:
        """Of the round that is in play or next, from 1."""
        return len(self.banks)

    @property
    def rounds_left(self) -> int:
        """A round in play is one of them."""
        return self.length + 1 - self.round_number

    @property
    def is_over(self) -> bool:
        now = self._standings((0,) * SEATS)
        return not (self.rounds_left and now.is_in(PLAYER) and now.rivals_of(PLAYER))

    def finish_of(self, seat: int) -> int:
        """Its place as the banks stand, from 1. Equal banks share one."""
        return 1 + sum(bank > self.banks[-1][seat] for bank in self.banks[-1])

    def standings(self) -> Standings:
        """As they are when the player's turn to bet comes."""
        return self._bet_in_turn(None)

    def deal(self, bet: int) -> list[TableView]:
        """Returns the views on the way to the player's first move, or to the round's end."""
        if self.is_over:
            raise IllegalMove("The match is over")
        if refusal := bet_refusal(self.view, bet):
            raise IllegalMove(str(refusal))
        self._begin(self._bet_in_turn(bet).bets, self._move)
        self._follow()
        return self.rounds[-1].steps

    def play(self, move: Move) -> list[TableView]:
        played = self.rounds[-1]
        shown = len(played.steps)
        played.play(move, self._move)
        self._follow()
        return played.steps[shown:]

    def replay(self, bets: Sequence[int], moves: Sequence[Move], others: Sequence[Move]) -> None:
        """Play one more round as it was saved, without asking the rivals."""
        recorded = deque(others)
        self._begin(bets, lambda _: recorded.popleft())
        for move in moves:
            self.rounds[-1].play(move, lambda _: recorded.popleft())
        self._follow()

    def _standings(self, bets: tuple[int, ...]) -> Standings:
        last = tuple(spot.bet for spot in self.view.spots)
        return Standings(self.rules, self.banks[-1], bets, last, self.rounds_left)

    def _bet_in_turn(self, players: int | None) -> Standings:
        """With no bet from the player, it stops at their turn."""
        now = self._standings((0,) * SEATS)
        for seat in filter(now.is_in, _from(self.marker)):
            bet = (
                players if seat == PLAYER else now.allowed(seat, self._rivals[seat].bet(now, seat))
            )
            if bet is None:
                break
            now = now._replace(bets=(*now.bets[:seat], bet, *now.bets[seat + 1 :]))
        return now

    def _begin(self, bets: Sequence[int], strategy: Strategy) -> None:
        spots = tuple(
            Spot(
                bet=bet,
                hands=(Hand(stake=bet, spot=seat),) if bet else (),
                computer=seat != PLAYER,
                bank=bank,
            )
            for seat, (bet, bank) in enumerate(zip(bets, self.banks[-1], strict=True))
        )
        opening = Opening(
            rules=self.rules, bank=self.banks[-1][PLAYER], spots=spots, first=self.marker
        )
        cards = shuffled_by(f"{self.key} {len(self.rounds) + 1}", self.rules.decks)
        self.rounds.append(Round(opening, cards, strategy))

    def _move(self, view: TableView) -> Move:
        assert view.turn
        return self._rivals[view.turn.spot].move(view, self.rounds_left)

    def _follow(self) -> None:
        if not self.view.in_round:
            pairs = zip(self.banks[-1], self.view.spots, strict=True)
            self.banks.append(tuple(bank + spot.net for bank, spot in pairs))
            still_in = (
                it for it in _from(self.marker + 1) if self.banks[-1][it] >= self.rules.min_bet
            )
            self.marker = next(still_in, self.marker)


def _from(first: int) -> list[int]:
    return [(first + step) % SEATS for step in range(SEATS)]
