"""Honest and crooked shoes, played through the real engine and save, for "Is it fair?".

The large run of docs/methods.md: `python tests/shoes.py ROUNDS`.
"""

import random
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from blackjack import CASINO, CLASSIC, Move
from blackjack.engine.bets import seat
from blackjack.engine.cards import PACK
from blackjack.engine.game import Game
from blackjack.engine.round import Opening, Round, RoundSnapshot
from blackjack.engine.view import NONE_SEEN
from blackjack.storage.entries import Record
from blackjack.storage.file import SaveFile
from blackjack.storage.queries import Past, dealt_cards
from blackjack.storage.recovery import rebuild
from blackjack.storage.rows import SavedGame, write_game, write_record
from blackjack.storage.store import Store
from blackjack.study.fairness import Trials, trials, weigh

TABLES = {
    "Classic": CLASSIC,
    "Casino": CASINO,
    "one deck": replace(CASINO, decks=1, dealer_draws_soft_17=True),
    "no hole card": replace(CASINO, decks=2, shuffle_after=0.85, no_hole_card=True),
}


def well(view, chance):
    """The gist of the chart, which depends on the up-card."""
    hand, weak, moves = view.hand, view.dealer.total <= 6, view.moves
    if Move.DECLINE in moves:
        return Move.DECLINE
    if Move.SPLIT in moves and hand.cards[0].value in (1, 8):
        return Move.SPLIT
    if Move.SURRENDER in moves and hand.total == 16 and view.dealer.total >= 10:
        return Move.SURRENDER
    if Move.DOUBLE in moves and hand.total in (10, 11) and view.dealer.total < 10:
        return Move.DOUBLE
    enough = 18 if hand.soft else 13 if weak else 17
    return Move.DRAW if hand.total < enough and Move.DRAW in moves else Move.HOLD


def badly(view, chance):
    """Draws to 19, so that the dealer plays mostly when small cards are gone; or any move."""
    if Move.DRAW in view.moves and chance.random() < 0.8:
        return Move.DRAW if view.hand.total < 19 else Move.HOLD
    return chance.choice(sorted(view.moves))


def few_blackjacks(cards, chance):
    """Half of the player's blackjacks are broken up."""
    if {cards[0].value, cards[2].value} == {1, 10} and chance.random() < 0.5:
        cards[2], cards[-1] = cards[-1], cards[2]


def more_tens(cards, chance):
    """In one round of ten, the dealer shows a ten."""
    if chance.random() < 0.1:
        ten = next(place for place, card in enumerate(cards) if place and card.value == 10)
        cards[1], cards[ten] = cards[ten], cards[1]


def few_busts(cards, chance):
    """In one round of two, a dealer who shows 2 to 6 gets the hole card that makes 10."""
    if 2 <= cards[1].value <= 6 and chance.random() < 0.5:
        best = next(at for at in range(3, len(cards)) if cards[1].value + cards[at].value == 10)
        cards[3], cards[best] = cards[best], cards[3]


def saved(rules, style, rounds, seed, cheat=None):
    """The columns of so many rounds. The shoe is a plain list, which a cheat can reach."""
    chance, shoe, seen = random.Random(seed), [], NONE_SEEN
    pack = list(PACK * rules.decks)
    rows = write_game(SavedGame("table", Game(rules), id=1))
    for number in range(1, rounds + 1):
        if not shoe or sum(seen) >= len(pack) * rules.shuffle_after:
            chance.shuffle(pack)
            seen = NONE_SEEN
        # The discards come last, as they do in a game.
        shoe = pack[sum(seen) :] + pack[: sum(seen)]
        if cheat:
            cheat(shoe, chance)
        played = Round(Opening(rules=rules, bank=500, spots=seat(rules, [10]), seen=seen), shoe)
        while played.view.in_round:
            played.play(style(played.view, chance))
        rows += write_record(
            Record(game=1, number=number, dealt_at=0, round=RoundSnapshot.of(played))
        )
        if sum(seen) + len(played.dealt) >= len(pack):
            shoe = []
        seen = played.view.seen
    with tempfile.TemporaryDirectory() as folder:
        rebuild(SaveFile(Path(folder)), rows)
        with closing(Store(Path(folder))) as store:
            (columns,) = dealt_cards(Past(store, "table"))
    return columns


def play(*how):
    return trials(saved(*how))


def players(played, rounds):
    """The findings of players who each had a stretch of these rounds to themselves."""
    starts = range(0, played.tries.shape[1] - rounds + 1, rounds)
    return [weigh([Trials(*(it[:, at : at + rounds] for it in played))]) for at in starts]


def main(rounds):
    def report(name, played):
        found = {size: players(played, size) for size in (20, 200, 2000)}
        alarms = {n: f"{sum(it.unusual for it in of)}/{len(of)}" for n, of in found.items()}
        rare = sum(it.rarity <= 0.001 for it in found[200])
        whole = weigh([played])
        busts = f"busts {whole.busts.times} for {whole.busts.expected:.0f}"
        print(name, alarms, f"very rare {rare}", busts, f"whole {whole.rarity:.3f}", flush=True)

    for seed, (name, rules) in enumerate(TABLES.items()):
        for other, style in enumerate((well, badly)):
            report(f"{name}, {style.__name__}", play(rules, style, rounds, 1 + 2 * seed + other))
    for cheat in (few_blackjacks, more_tens, few_busts):
        report(cheat.__name__, play(CLASSIC, well, rounds // 3, 0, cheat))


if __name__ == "__main__":
    main(int(sys.argv[1]))
