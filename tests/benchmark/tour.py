"""Play many matches at each place of the Tour: `tour.py [MATCHES]`."""

import random
import sys
from collections import Counter

from blackjack.coach.rivals import RIVALS, Character, best_bet, best_move_in_match
from blackjack.engine.match import Match
from blackjack.engine.view import Move
from blackjack.study.tour import PLACES, PLAYER, Place


def players(chance: random.Random) -> dict[str, Character]:
    by_the_chart = RIVALS["cat"].move
    return {
        "Hint": Character(lambda now, seat: best_bet(now, seat).amount, best_move_in_match),
        "flat $100": Character(lambda now, seat: 100, by_the_chart),
        "random": Character(lambda now, seat: chance.randint(10, 500), by_the_chart),
        "beginner": Character(lambda now, seat: 50, RIVALS["frog"].move),
    }


def finish(place: Place, player: Character, key: str) -> int:
    """The player's place, or 0 if they are out."""
    match = Match(place.rules, place.format, key, [RIVALS.get(it.face) for it in place.seats])
    while match.next_to_bet() is not None:
        now = match.standings
        match.bet(now.allowed(PLAYER, player.bet(now, PLAYER)))
        while moves := match.view.moves:
            move = player.move(match.view, match.standings)
            match.play(move if move in moves else Move.DECLINE)
    return 0 if match.race.out_in[PLAYER] else match.race.places[PLAYER]


def main(matches: int) -> None:
    for place in PLACES.values():
        for name, player in players(random.Random(1)).items():
            ends = Counter(finish(place, player, f"{place.id} {it}") for it in range(matches))
            won, through = 100 * ends[1] / matches, 100 * (ends[1] + ends[2]) / matches
            print(
                f"{place.id}, {name}: wins {won:.0f}%, first or second {through:.0f}%", flush=True
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
