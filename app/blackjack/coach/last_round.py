"""The move that most often wins a match, in its last round. There the money won is no measure.

Cards are taken to come in the shares of those unseen. A split is followed through two hands,
which is the most that a match allows.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from blackjack.coach.judges import chart_move
from blackjack.coach.position import (
    ACE,
    TEN,
    VALUES,
    Score,
    blackjack_card,
    doubles,
    draws_after_split,
    position_of,
    score_of,
)
from blackjack.engine.hand import Hand, Outcome, gain, is_blackjack
from blackjack.engine.view import Move, Phase, Spot, TableView, Turn, insurance_price

# How the dealer can end, and how a hand can: with these totals, or else as these.
_BUST, _BLACKJACK, _SURRENDERED = 22, 23, 24
# The chance allowed that a rival who is yet to play throws the hand away, and again with a double.
_FOLLY = 0.01
_EQUAL = 1e-9

# A finished hand: how it ended, and its stake.
_Ending = tuple[int, int]


def last_round_move(view: TableView) -> Move:
    """The best for first place; with no hope of that, for second. Among equals, the chart's."""
    usual = chart_move(view)
    for places in (1, 2):
        chances = finish_chances(view, places)
        best = max(sorted(chances), key=chances.__getitem__)
        if chances[best] > 0:
            return usual if chances[usual] > chances[best] * (1 - _EQUAL) else best
    return usual


def finish_chances(view: TableView, places: int = 1) -> dict[Move, float]:
    """For each move of the spot in play, its chance of ending within so many places."""
    if view.phase is not Phase.INSURANCE:
        peeked = view.rules.peeks
        return _Finish(view, places, blackjack=False if peeked else None).chances(view.moves)
    ten = _shares(view)[TEN]
    chances = {}
    for move, cost in ((Move.DECLINE, 0), (Move.INSURE, insurance_price(view))):
        spots = tuple(
            replace(it, insurance=cost) if it is view.in_play else it for it in view.spots
        )
        # Nobody has played yet.
        first = Turn(view.spot or 0, 0)
        then = replace(view, phase=Phase.PLAYING, spots=spots, turn=first, bank=view.bank - cost)
        ended = _Finish(then, places, blackjack=True, waiting=[]).stand()
        others = [it for it in view.order if it != first.spot]
        goes_on = _Finish(then, places, blackjack=False, waiting=others)
        best = (
            max(goes_on.chances(then.moves).values()) if view.hand.total < 21 else goes_on.stand()
        )
        chances[move] = ten * ended + (1 - ten) * best
    return chances


class _Finish:
    def __init__(
        self,
        view: TableView,
        places: int,
        *,
        blackjack: bool | None,
        waiting: list[int] | None = None,
    ) -> None:
        """`blackjack` is what is known of the dealer's. `waiting` are the spots yet to play."""
        assert view.turn
        self._view, self._rules, self._places = view, view.rules, places
        self._shares, self._spot = _shares(view), view.in_play
        self._dealer = self._dealer_endings(blackjack)
        if waiting is None:
            waiting = view.order[view.order.index(view.turn.spot) + 1 :]
        # For each way that the dealer ends, and each rival, the chance of each bank.
        self._rivals = {
            dealer: [
                self._banks(spot, dealer, waits=place in waiting)
                for place, spot in enumerate(view.spots)
                if place != view.turn.spot
            ]
            for dealer in self._dealer
        }
        index = view.turn.hand or 0
        self._done = tuple(map(self._ending, self._spot.hands[:index]))
        self._to_come = len(self._spot.hands) - index - 1
        self._worth = cache(self._worth_of)
        self._best = cache(self._best_of)

    def stand(self) -> float:
        return self._after((*self._done, self._ending(self._view.hand)), self._to_come)

    def chances(self, moves: Iterable[Move]) -> dict[Move, float]:
        score = score_of(self._rules, self._view.hand)
        return {move: self._chance(move, score, self._done, self._to_come) for move in moves}

    def _chance(self, move: Move, score: Score, done: tuple[_Ending, ...], to_come: int) -> float:
        bet = self._spot.bet
        match move:
            case Move.DRAW:
                return sum(p * self._best(it, done, to_come, False) for it, p in self._next(score))
            case Move.DOUBLE:
                ends = (((_final(it), 2 * bet), p) for it, p in self._next(score))
                return sum(p * self._after((*done, ending), to_come) for ending, p in ends)
            case Move.SPLIT:
                return self._after(done, 2)
            case Move.SURRENDER:
                return self._worth(((_SURRENDERED, bet),))
        return self._after((*done, (_final(score), bet)), to_come)

    def _best_of(self, score: Score, done: tuple[_Ending, ...], to_come: int, split: bool) -> float:
        """`split` is whether the score is of a split card and its second."""
        rules, spot, pair = self._rules, self._spot, self._view.hand.cards[0].value
        moves = [Move.HOLD]
        if score.total < 21 and (not split or draws_after_split(rules, pair)):
            moves.append(Move.DRAW)
            staked = sum(stake for _, stake in done) + (2 + to_come) * spot.bet + spot.insurance
            allowed = split and rules.double_after_split and pair != ACE and doubles(rules, score)
            moves += [Move.DOUBLE] * (allowed and staked <= (spot.bank or 0))
        return max(self._chance(move, score, done, to_come) for move in moves)

    def _after(self, done: tuple[_Ending, ...], to_come: int) -> float:
        """The chance once these hands are finished, with so many split cards still to play."""
        if not to_come:
            return self._worth(done)
        start = Score().plus(self._rules, [self._view.hand.cards[0].value])
        return sum(p * self._best(it, done, to_come - 1, True) for it, p in self._next(start))

    def _worth_of(self, endings: tuple[_Ending, ...]) -> float:
        worth = 0.0
        for dealer, share in self._dealer.items():
            mine = self._bank(self._spot, endings, dealer)
            # The chance that none, one … of the rivals end ahead.
            ahead = [1.0]
            for banks in self._rivals[dealer]:
                passes = sum(p for bank, p in banks if bank > mine)
                stays = sum(p for bank, p in banks if bank <= mine)
                ahead = [
                    stays * a + passes * b for a, b in zip([*ahead, 0], [0, *ahead], strict=True)
                ]
            worth += share * sum(ahead[: self._places]) * (mine >= self._rules.min_bet)
        return worth

    def _banks(self, spot: Spot, dealer: int, *, waits: bool) -> list[tuple[int, float]]:
        if not (waits and spot.hands[0].total < 21):
            return [(self._bank(spot, tuple(map(self._ending, spot.hands)), dealer), 1)]
        score, bet = score_of(self._rules, spot.hands[0]), spot.bet
        can_double = 2 * bet <= (spot.bank or 0) and doubles(self._rules, score)
        if can_double and score.total in (10, 11):
            endings = [((_final(it), 2 * bet), p) for it, p in self._next(score)]
        else:
            enough = 13 if self._view.dealer.total <= 6 else 17
            drawn = self._draw_until(score, lambda it: it.total >= (18 if it.soft else enough))
            endings = [((total, bet), p) for total, p in drawn.items()]
        follies = [((_BUST, bet), _FOLLY), *[((_BUST, 2 * bet), _FOLLY**2)] * can_double]
        sane = 1 - sum(p for _, p in follies)
        weighed = [*((ending, sane * p) for ending, p in endings), *follies]
        return [(self._bank(spot, (ending,), dealer), p) for ending, p in weighed]

    def _bank(self, spot: Spot, endings: tuple[_Ending, ...], dealer: int) -> int:
        net = sum(gain(self._rules, _outcome(end, dealer), stake) for end, stake in endings)
        return (spot.bank or 0) + net + spot.insurance * (2 if dealer == _BLACKJACK else -1)

    def _ending(self, hand: Hand) -> _Ending:
        if hand.outcome is Outcome.SURRENDERED:
            return _SURRENDERED, hand.stake
        blackjack = is_blackjack(self._rules, hand)
        return _BLACKJACK if blackjack else _final(score_of(self._rules, hand)), hand.stake

    def _dealer_endings(self, blackjack: bool | None) -> dict[int, float]:
        if blackjack:
            return {_BLACKJACK: 1}
        rules, up_card = self._rules, self._view.dealer.cards[0].value

        def stops(score: Score) -> bool:
            return not rules.dealer_draws(score.total, score.soft)

        endings: dict[int, float] = defaultdict(float)
        for value, share in self._shares.items():
            if value != blackjack_card(rules, up_card):
                for total, p in self._draw_until(
                    Score().plus(rules, [up_card, value]), stops
                ).items():
                    endings[total] += share * p
            elif blackjack is None:
                endings[_BLACKJACK] += share
        whole = sum(endings.values())
        return {ending: p / whole for ending, p in endings.items()}

    def _draw_until(self, start: Score, stops: Callable[[Score], bool]) -> dict[int, float]:
        endings: dict[int, float] = defaultdict(float)
        # A card only adds points, so the fewest are complete first.
        drawing = defaultdict(float, {start: 1.0})
        while drawing:
            share = drawing.pop(score := min(drawing))
            if stops(score):
                endings[_final(score)] += share
            else:
                for after, p in self._next(score):
                    drawing[after] += share * p
        return endings

    def _next(self, score: Score) -> list[tuple[Score, float]]:
        return [(score.plus(self._rules, [value]), p) for value, p in self._shares.items()]


def _shares(view: TableView) -> dict[int, float]:
    unseen = position_of(view).unseen
    return {value: left / sum(unseen) for value, left in zip(VALUES, unseen, strict=True) if left}


def _final(score: Score) -> int:
    """Every total below 17 ends alike, and so does every bust."""
    return min(max(score.total, 16), _BUST)


def _outcome(ending: int, dealer: int) -> Outcome:
    if ending == _SURRENDERED:
        return Outcome.SURRENDERED
    if ending == _BUST:
        return Outcome.BUST
    if ending == dealer:
        return Outcome.TIE
    if ending == _BLACKJACK:
        return Outcome.BLACKJACK
    return Outcome.HIGHER if dealer == _BUST or ending > dealer else Outcome.LOWER
