"""A short tournament: two to five seats, each a person's or a rival's, with a bank of its own."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from blackjack.engine.bets import bet_refusal
from blackjack.engine.cards import Card
from blackjack.engine.deck import digest, shuffled_by
from blackjack.engine.hand import Hand
from blackjack.engine.round import Opening, Round, Steps
from blackjack.engine.rules import IllegalMove, Reason, Rules
from blackjack.engine.series import Series
from blackjack.engine.view import Move, Spot, TableView

FEWEST_SEATS, MOST_SEATS = 2, 5


class Format(NamedTuple):
    rounds: int
    # The numbers of those rounds, from 1. The last round is never among them.
    sprints: tuple[int, ...] = ()
    knockouts: tuple[int, ...] = ()
    # What the house pays after each sprint.
    prize: int = 0

    def is_decisive(self, number: int) -> bool:
        """In a sprint, a knockout and the last round, the race says what is best, not the chart."""
        return number in (*self.sprints, *self.knockouts, self.rounds)


class Standings(NamedTuple):
    """All that anyone knows as they bet. Each tuple but `order` is by seat."""

    rules: Rules
    format: Format
    # Of this round, from 1.
    number: int
    # The seats that are still in, in the order in which they bet and play this round.
    order: tuple[int, ...]
    # Before this round's bets.
    banks: tuple[int, ...]
    # 0 for one that is yet to be made, or for whoever is out.
    bets: tuple[int, ...]
    last_bets: tuple[int, ...]

    @property
    def rounds_left(self) -> int:
        """This round included."""
        return self.format.rounds + 1 - self.number

    def rivals_of(self, seat: int) -> list[int]:
        """The others who are still in, the richest first."""
        return sorted(set(self.order) - {seat}, key=lambda other: (-self.banks[other], other))

    def allowed(self, seat: int, bet: int) -> int:
        return max(self.rules.min_bet, min(bet, self.rules.max_bet, self.banks[seat]))


class Rival(Protocol):
    """It is shown only what a person at the table could know."""

    def bet(self, standings: Standings, seat: int) -> int: ...

    def move(self, view: TableView, standings: Standings) -> Move: ...


class Race(NamedTuple):
    """How the seats stand at the start, or after a round."""

    banks: tuple[int, ...]
    # For each seat, the round in which it went out, or 0 while it is in.
    out_in: tuple[int, ...]
    # What each won as that round's prize, which is in its bank.
    prizes: tuple[int, ...]
    knocked_out: int | None = None

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, out in enumerate(self.out_in) if not out]

    @property
    def places(self) -> list[int]:
        """By seat, from 1. Of those who are out, the later the better. Equals share a place."""
        ranks = [(not out, out, bank) for out, bank in zip(self.out_in, self.banks, strict=True)]
        return [1 + sum(other > rank for other in ranks) for rank in ranks]

    @property
    def leaders(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]

    def after(self, number: int, nets: Sequence[int], format: Format, min_bet: int) -> "Race":
        """Once the round of this number has been settled."""
        banks = [bank + net for bank, net in zip(self.banks, nets, strict=True)]
        prizes = [0] * len(banks)
        broke = [seat for seat in self.still_in if banks[seat] < min_bet]
        left = [seat for seat in self.still_in if seat not in broke]
        if number in format.sprints:
            leaders = [seat for seat in left if banks[seat] == max(banks[it] for it in left)]
            for seat in leaders:
                prizes[seat] = format.prize // len(leaders)
                banks[seat] += prizes[seat]
        knocked_out = None
        if number in format.knockouts and len(left) > FEWEST_SEATS and not broke:
            last, *equals = [seat for seat in left if banks[seat] == min(banks[it] for it in left)]
            knocked_out = None if equals else last
        gone = (*broke, knocked_out)
        out_in = tuple(number if seat in gone else out for seat, out in enumerate(self.out_in))
        return Race(tuple(banks), out_in, tuple(prizes), knocked_out)


class Match(Series):
    """The key decides the cards of every round, and where the marker starts.

    In its views, the people's spots are "the player's", and each spot has its own bank.
    """

    def __init__(
        self, rules: Rules, format: Format, key: str, seats: Sequence[Rival | None]
    ) -> None:
        """A person sits at each seat that is None."""
        self.rules, self.format, self.key, self.seats = rules, format, key, seats
        self.people = [seat for seat, rival in enumerate(seats) if rival is None]
        nothing = (0,) * len(seats)
        # The finished rounds; and the race before the first of them, and after each.
        self.rounds: list[Round] = []
        self.races = [Race((rules.bank,) * len(seats), nothing, nothing)]
        # Those of the round that is in play or next, as far as they have been made.
        self.bets = list(nothing)
        # The seat that bets and plays first in that round.
        self.marker = digest(key)[0] % len(seats)
        super().__init__(self.cleared(), self._rivals_move)

    @property
    def race(self) -> Race:
        return self.races[-1]

    @property
    def round_number(self) -> int:
        """Of the round that is in play or next, from 1."""
        return len(self.races)

    @property
    def is_over(self) -> bool:
        still_in = self.race.still_in
        played_out = len(self.rounds) == self.format.rounds
        return played_out or len(still_in) < FEWEST_SEATS or not set(still_in) & set(self.people)

    @property
    def standings(self) -> Standings:
        return self._standings(self.round_number, self._in_turn(self.marker), tuple(self.bets))

    def standings_in(self, number: int, seat: int | None = None) -> Standings:
        """As this seat saw them at its bet in a finished round; with no seat, before any bet."""
        played = self.rounds[number - 1]
        order = tuple(played.view.order)
        before = () if seat is None else order[: order.index(seat)]
        bets = tuple(spot.bet * (it in before) for it, spot in enumerate(played.opening.spots))
        return self._standings(number, order, bets)

    def is_knockout(self, number: int) -> bool:
        """Whether that round, which has come, can put anyone out."""
        enough = len(self.races[number - 1].still_in) > FEWEST_SEATS
        return enough and number in self.format.knockouts

    def cleared(self) -> TableView:
        """The table with no cards on it, as the bets are made."""
        opening = self._opening([0] * len(self.seats))
        return TableView(
            rules=self.rules, bank=opening.bank, spots=opening.spots, first=self.marker
        )

    def next_to_bet(self) -> int | None:
        """Let the rivals bet as their turns come. Returns the person whose bet is due, if any."""
        if self.is_over or self.view.in_round:
            return None
        for seat in self._in_turn(self.marker):
            if not self.bets[seat]:
                if (rival := self.seats[seat]) is None:
                    return seat
                now = self.standings
                self.bets[seat] = now.allowed(seat, rival.bet(now, seat))
        return None

    def bet(self, amount: int) -> Steps:
        """For the person whose bet is due. The last person's bet deals, and only it has steps."""
        if (seat := self.next_to_bet()) is None:
            raise IllegalMove("The match is over" if self.is_over else Reason.IN_ROUND.value)
        if refusal := bet_refusal(TableView(rules=self.rules, bank=self.race.banks[seat]), amount):
            raise IllegalMove(str(refusal))
        self.bets[seat] = amount
        if self.next_to_bet() is not None:
            return ()
        return self._deal(self._opening(self.bets), self._cards())

    def replay(self, bets: Sequence[int], moves: Sequence[Move], others: Sequence[Move]) -> None:
        """Go through one more round as it was saved, as far as it came, asking no rival."""
        self.bets = list(bets)
        if all(bets[seat] for seat in self.race.still_in):
            self._take(Round.replay(self._opening(bets), self._cards(), moves, others))

    def _standings(self, number: int, order: tuple[int, ...], bets: tuple[int, ...]) -> Standings:
        last = self.rounds[number - 2].opening.spots if number > 1 else [Spot()] * len(self.seats)
        banks, last_bets = self.races[number - 1].banks, tuple(spot.bet for spot in last)
        return Standings(self.rules, self.format, number, order, banks, bets, last_bets)

    def _in_turn(self, first: int) -> tuple[int, ...]:
        return tuple(sorted(self.race.still_in, key=lambda seat: (seat - first) % len(self.seats)))

    def _opening(self, bets: Sequence[int]) -> Opening:
        race = self.race
        spots = tuple(
            Spot(
                bet=bet,
                hands=() if race.out_in[seat] else (Hand(stake=bet, spot=seat),),
                computer=seat not in self.people,
                # Whoever is out is out of the race too, whatever they have left.
                bank=0 if race.out_in[seat] else race.banks[seat],
            )
            for seat, bet in enumerate(bets)
        )
        bank = sum(race.banks[seat] for seat in self.people)
        return Opening(rules=self.rules, bank=bank, spots=spots, first=self.marker)

    def _cards(self) -> tuple[Card, ...]:
        return shuffled_by(f"{self.key} {self.round_number}", self.rules.decks)

    def _rivals_move(self, view: TableView) -> Move:
        rival = view.turn and self.seats[view.turn.spot]
        assert rival
        return rival.move(view, self.standings)

    def _round_ended(self, played: Round) -> None:
        nets = [spot.net for spot in played.view.spots]
        self.races.append(self.race.after(self.round_number, nets, self.format, self.rules.min_bet))
        self.rounds.append(played)
        self.bets = [0] * len(self.seats)
        self.marker = next(iter(self._in_turn(self.marker + 1)), self.marker)
