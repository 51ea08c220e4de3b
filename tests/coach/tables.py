"""Views to ask the coach about, and a brute force that answers by playing the real round."""

import csv
import random
from collections import defaultdict
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

from blackjack import CASINO, Blackjack, Card, Move, TableView
from blackjack.coach.chart import chart
from blackjack.coach.counting import whole_count
from blackjack.coach.rows import row_of
from blackjack.engine.bets import seat
from blackjack.engine.cards import count_values
from blackjack.engine.hand import Hand, with_cards
from blackjack.engine.round import Opening, Round
from blackjack.engine.view import NONE_SEEN, Phase, Spot, Turn

ONE_DECK = replace(CASINO, decks=1)
RANKS = "A23456789T"
CARDS = [Card("10" if rank == "T" else rank, "S") for rank in RANKS]


def reference(name):
    path = Path(__file__).parents[1] / "data" / "odds" / f"{name}.csv"
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def cards(text):
    return tuple(CARDS[RANKS.index(rank)] for rank in text.split())


def shoe_counts(rules):
    return [4 * rules.decks] * 9 + [16 * rules.decks]


def view_of(rules, player, dealer, *, gone=NONE_SEEN, bet=10, bank=490):
    """The player's turn, after any peek. `gone` counts the cards of earlier rounds."""
    on_table = count_values(cards(f"{player} {dealer}"))
    return TableView(
        rules=rules,
        phase=Phase.PLAYING,
        bank=bank,
        dealer=with_cards(rules, Hand(), *cards(dealer)),
        face_down=rules.face_down_card and not rules.no_hole_card,
        spots=(Spot(bet=bet, hands=(with_cards(rules, Hand(stake=bet), *cards(player)),)),),
        turn=Turn(0, 0),
        seen=tuple(map(sum, zip(gone, on_table, strict=True))),
    )


def at_count(rules, player, dealer, count, **scene):
    """A view with two decks of six dealt, at this true count once it is rounded down."""
    gone = [8] * 9 + [32]
    view = view_of(rules, player, dealer, gone=gone, **scene)
    while (now := whole_count(view)) != count:
        # Swap a high card for a low one, or back, keeping each group level.
        step = 1 if now < count else -1
        gone[min(range(1, 6), key=lambda low: step * gone[low])] += step
        gone[0 if step * (4 * gone[0] - gone[9]) > 0 else 9] -= step
        view = view_of(rules, player, dealer, gone=gone, **scene)
    return view


def chart_play(rules, rounds, seed=0):
    """Each view and move of a player who reads the chart, with bets of every size."""
    cells, chance = chart(rules).all_cells, random.Random(seed)
    game = Blackjack(rules, seed=seed, bank=10**6)
    for _ in range(rounds):
        view = game.deal(chance.randint(rules.min_bet, rules.max_bet))[-1]
        while view.moves:
            row = row_of(view)
            up_card = view.dealer.cards[0].value
            move = cells[row, up_card].first_of(view.moves) if row else Move.DECLINE
            yield view, move
            view = game.play(move)[-1]


@dataclass(frozen=True)
class World:
    """One way that the cards may have fallen so far, the hole card included."""

    chance: float
    played: Round

    @property
    def view(self):
        return self.played.view


class BruteForce:
    """A round dealt from a shoe that holds only the cards named, tried in every order.

    The player chooses alike in all the worlds that look alike. `drawn` are the player's cards
    after the deal, and `moves` the moves that took them.
    """

    def __init__(self, rules, player, dealer, unseen, *, drawn="", moves="", bet=10, bank=500):
        self._shoe = count_values(cards(f"{player} {dealer} {drawn} {unseen}"))
        pairs = zip(shoe_counts(rules), self._shoe, strict=True)
        discards = tuple(full - left for full, left in pairs)
        assert min(discards) >= 0
        bet = bet if rules.betting else 0
        self._opening = Opening(
            rules=rules, bank=bank if bet else 0, spots=seat(rules, [bet]), seen=discards
        )
        (first, second), (up_card, *face_up) = cards(player), cards(dealer)
        holes = (
            [(face_up[0], 1)] if face_up else zip(CARDS, count_values(cards(unseen)), strict=True)
        )
        deals = [((), 1)] if rules.no_hole_card else [((hole,), count) for hole, count in holes]
        self._worlds = []
        for hole, count in deals:
            dealt = (first, up_card, second, *hole, *cards(drawn))
            if count and (played := self._play(dealt, map(Move, moves.split()))).view.moves:
                self._worlds.append(World(count, played))
        self.view = self._worlds[0].view
        assert all(world.view == self.view for world in self._worlds)

    def values(self):
        """Per dollar, of the hand in play and any that it splits into."""
        scale = sum(world.chance for world in self._worlds) * (self.view.bet or 1)
        return {move: self._worth(self._worlds, move) / scale for move in self.view.moves}

    def after(self, move):
        """The chance of each view that can follow a move."""
        scale = sum(world.chance for world in self._worlds)
        return [(world.chance / scale, world.view) for world in self._follow(self._worlds, move)]

    def _worth(self, worlds, move):
        worth = 0.0
        alike = defaultdict(list)
        for world in self._follow(worlds, move):
            if world.view.moves:
                alike[world.view].append(world)
            else:
                worth += world.chance * self._gain(world.view)
        for view, group in alike.items():
            worth += max(self._worth(group, then) for then in view.moves)
        return worth

    def _gain(self, settled):
        if not settled.rules.betting:
            return {"player": 1, "dealer": -1, None: 0}[settled.winner]
        waiting = len(self.view.hands) - self.view.active - 1
        own = settled.hands[self.view.active : len(settled.hands) - waiting]
        return sum(hand.net for hand in own)

    def _follow(self, worlds, move):
        todo = [(world.chance, world.played, world.played.dealt) for world in worlds]
        while todo:
            chance, before, dealt = todo.pop()
            played = _branch(before, dealt)
            try:
                played.play(move)
            except IndexError:  # The round wants one more card.
                left = self._left(dealt)
                for card, count in zip(CARDS, left, strict=True):
                    if count:
                        todo.append((chance * count / sum(left), before, (*dealt, card)))
            else:
                yield World(chance, played)

    def _left(self, dealt):
        in_shoe = sum(self._shoe)
        source = self._shoe if len(dealt) < in_shoe else self._opening.seen
        taken = count_values(dealt if len(dealt) < in_shoe else dealt[in_shoe:])
        return [count - out for count, out in zip(source, taken, strict=True)]

    def _play(self, dealt, moves):
        played = Round(self._opening, dealt)
        for move in moves:
            if move in played.view.moves:  # A blackjack may have ended the round.
                played.play(move)
        return played


def _branch(played, cards):
    """A copy that goes on with other cards. To replay each from its deal is far slower."""
    assert played._cards == played.dealt
    branch = copy(played)
    branch._cards, branch.moves, branch.steps = cards, list(played.moves), list(played.steps)
    return branch
