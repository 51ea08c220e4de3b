"""A short tournament: the player and three rivals, each with a bank, for some rounds."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, Protocol

from blackjack.engine.bets import bet_refusal
from blackjack.engine.cards import Card
from blackjack.engine.deck import shuffled_by
from blackjack.engine.hand import Hand
from blackjack.engine.round import Opening, Round, Steps
from blackjack.engine.rules import IllegalMove, Rules
from blackjack.engine.series import Series
from blackjack.engine.view import Move, Spot, TableView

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


class Match(Series):
    """The key decides the cards of every round, and where the marker starts."""

    def __init__(self, rules: Rules, length: int, key: str, rivals: Sequence[Rival]) -> None:
        spots = tuple(Spot(computer=it != PLAYER, hands=(Hand(spot=it),)) for it in range(SEATS))
        super().__init__(TableView(rules=rules, bank=rules.bank, spots=spots), self._rivals_move)
        self.rules, self.length, self.key = rules, length, key
        # The finished ones.
        self.rounds: list[Round] = []
        self._rivals = dict(zip((it for it in range(SEATS) if it != PLAYER), rivals, strict=True))
        # Before the first round, and after each.
        self.banks = [(rules.bank,) * SEATS]
        # The seat that bets and plays first in the round that is next, or in play.
        self.marker = sha256(key.encode()).digest()[0] % SEATS

    @property
    def dealt(self) -> list[Round]:
        """The finished rounds, and the one in play."""
        return [*self.rounds, self.round] if self.round and self.view.in_round else self.rounds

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

    def deal(self, bet: int) -> Steps:
        """Returns the views on the way to the player's first move, or to the round's end."""
        if self.is_over:
            raise IllegalMove("The match is over")
        if refusal := bet_refusal(self.view, bet):
            raise IllegalMove(str(refusal))
        return self._deal(self._opening(self._bet_in_turn(bet).bets), self._cards())

    def replay(self, bets: Sequence[int], moves: Sequence[Move], others: Sequence[Move]) -> None:
        """Play one more round as it was saved, without asking the rivals."""
        self._take(Round.replay(self._opening(bets), self._cards(), moves, others))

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

    def _opening(self, bets: Sequence[int]) -> Opening:
        spots = tuple(
            Spot(
                bet=bet,
                hands=(Hand(stake=bet, spot=seat),) if bet else (),
                computer=seat != PLAYER,
                bank=bank,
            )
            for seat, (bet, bank) in enumerate(zip(bets, self.banks[-1], strict=True))
        )
        return Opening(
            rules=self.rules, bank=self.banks[-1][PLAYER], spots=spots, first=self.marker
        )

    def _cards(self) -> tuple[Card, ...]:
        return shuffled_by(f"{self.key} {self.round_number}", self.rules.decks)

    def _rivals_move(self, view: TableView) -> Move:
        assert view.turn
        return self._rivals[view.turn.spot].move(view, self.rounds_left)

    def _round_ended(self, played: Round) -> None:
        self.rounds.append(played)
        pairs = zip(self.banks[-1], self.view.spots, strict=True)
        self.banks.append(tuple(bank + spot.net for bank, spot in pairs))
        still_in = (it for it in _from(self.marker + 1) if self.banks[-1][it] >= self.rules.min_bet)
        self.marker = next(still_in, self.marker)


def _from(first: int) -> list[int]:
    return [(first + step) % SEATS for step in range(SEATS)]
