"""Measure the Tour's places and the Hint: `tour.py {playouts,engine,times}`.

`playouts` compares ways of betting in NumPy, quickly. The Hint cannot be played there, so the
sound habit, which it improves on, stands in. `engine` plays real matches with the Hint itself, and
checks that its chances come true. `times` gives the slowest answers.
"""

import argparse
import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from blackjack.coach import chances
from blackjack.coach.judges import chart_move
from blackjack.coach.match.playouts import Playouts
from blackjack.coach.rivals import PERSON, RIVALS, Character, SeatView, Style, sound_bet
from blackjack.engine.match import Format, Match, Standings
from blackjack.study.tour import LAST_PLACE, PLACES, Place

_USUAL = LAST_PLACE.rules

# The old Hint's model of a round: for a dealer who does badly, middling and well, the chance of
# that and of each gain per dollar bet.
_OLD_ROUNDS: tuple[tuple[float, dict[float, float]], ...] = (
    (0.30, {2: 0.09, 1.5: 0.05, 1: 0.68, -1: 0.18}),
    (0.42, {2: 0.06, 1.5: 0.05, 1: 0.25, 0: 0.14, -1: 0.46, -2: 0.04}),
    (0.28, {2: 0.01, 1.5: 0.04, 1: 0.04, 0: 0.10, -1: 0.74, -2: 0.07}),
)


def old_hint(now: SeatView) -> Any:
    """The bet of release 3.0's Hint, as a yardstick: the least, then late the best of a few."""
    banks, bets, last_bets = (
        np.reshape(it, (len(it), -1)).astype(np.float32)
        for it in (now.banks, now.bets, now.last_bets)
    )
    least, most, bank = now.rules.min_bet, now.rules.max_bet, banks[now.seat]
    gap = banks[now.others].max(axis=0) - bank
    waits = now.rounds_left > 4 + gap.clip(0) // most
    if waits.all():
        return least
    aimed = [least + 0 * bank, (gap >= 0) * (gap + 10)]
    for it in now.others:
        lead = bank - banks[it]
        aimed += [(bets[it] > 0) * (bets[it] - lead + 10), lead + bets[it].clip(least) - 10]
    tried = np.array([*aimed, bank.clip(max=most)])
    swing, hope = 2 * (1 + 60 * math.sqrt(now.rounds_left - 1)), np.zeros(tried.shape)

    def after(bank: Any, bet: Any, gain: float) -> Any:
        return bank + bet * gain / (1 + np.float32((abs(gain) == 2) & (2 * bet > bank)))

    for share, gains in _OLD_ROUNDS:
        mine = np.array([after(bank, tried, gain) for gain in gains])
        ahead = np.ones_like(mine)
        for it in now.others:
            guesses = (last_bets[it].clip(least), most)
            likely = [np.where(bets[it], bets[it], np.minimum(by, banks[it])) for by in guesses]
            leads = (
                p * np.tanh((mine - after(banks[it], bet, gain)) / swing)
                for bet in likely
                for gain, p in gains.items()
            )
            ahead *= np.where(banks[it] < 0, 1, (2 + sum(leads)) / 4)
        hope += share * np.tensordot(list(gains.values()), ahead, 1)
    hope[(tried < least) | (tried > tried[-1])] = -1
    best = np.take_along_axis(tried, hope.argmax(axis=0)[None], axis=0)
    return np.where(waits, least, best).astype(np.int32).reshape(np.shape(now.bank))[()]


def waiting(now: SeatView) -> Any:
    return sound_bet(now) if now.rounds_left <= 2 else now.rules.min_bet


PLAYERS = {
    "sound": PERSON,
    "waiting": Character(waiting, Style.MATCH),
    "old Hint": Character(old_hint, Style.MATCH),
    "flat $100": Character(lambda now: 100, Style.CHART),
    "beginner": Character(lambda now: 50, Style.DEALER),
}


def played_out(place: Place, player: Character, matches: int) -> tuple[float, float]:
    """The shares of matches that are won, and that earn a star."""
    seats, won, stars = [player, *(RIVALS[it] for it in place.rivals)], [], []
    start = Match(place.rules, place.format, "", [None] * len(seats)).standings
    for marker in range(len(seats)):
        now = start._replace(order=tuple(np.roll(range(len(seats)), -marker).tolist()))
        many = Playouts(now, seats, 1, matches // len(seats), seed=100 + marker)
        won.append(many.finish()[0].mean())
        mine = many.banks[0]
        stars.append((((many.banks > mine).sum(axis=0) < 2) & (mine >= now.rules.min_bet)).mean())
    return fmean(won), fmean(stars)


def playouts(matches: int) -> None:
    print(f"Won / a star, in 100; a standard error is up to {50 / math.sqrt(matches):.1f}")
    for place in PLACES.values():
        ends = {name: played_out(place, player, matches) for name, player in PLAYERS.items()}
        figures = (
            f"{name} {100 * won:.1f} / {100 * star:.0f}" for name, (won, star) in ends.items()
        )
        print(f"{place.id}:", ", ".join(figures), flush=True)


class Played(NamedTuple):
    won: bool
    # Each of the Hint's bets, with the chance that it promised.
    hints: list[tuple[int, float]]


def play(place: Place, player: str, key: str, effort: float) -> Played:
    """As "Hint", "waiting" for the Hint until the last two rounds, or as the "old Hint"."""
    seats, hints = (None, *place.rivals), []
    match = Match(place.rules, place.format, key, [None, *(RIVALS[it] for it in place.rivals)])
    while match.next_to_bet() is not None:
        now = match.standings
        follows = player == "Hint" or (player == "waiting" and now.rounds_left <= 2)
        if follows:
            advice = chances.bet_advice(now, 0, seats, effort)
            hopeful = advice.aim is not chances.Aim.SECOND
            hints.append((advice.amount, advice.chances[advice.amount] * hopeful))
        match.bet(hints[-1][0] if follows else int(PLAYERS[player].bet(now, 0)))
        asks = chances.plays_for_the_match(now) and (follows or now.rounds_left == 1)
        while (view := match.view).moves:
            match.play(
                chances.move_advice(view, now, seats, effort).move if asks else chart_move(view)
            )
    return Played(match.race.places[0] == 1 and 0 in match.race.still_in, hints)


def in_100(values: list[Any]) -> str:
    return f"{100 * fmean(values):.1f} ± {100 * stdev(map(float, values)) / len(values) ** 0.5:.1f}"


def engine(matches: int, effort: float, others: list[str]) -> None:
    """Every player gets the same keys, and so the same shuffles."""
    print(f"In 100, ± a standard error; {matches} matches at each place, effort {effort}")
    results: dict[str, dict[str, list[Played]]] = defaultdict(lambda: defaultdict(list))
    with ProcessPoolExecutor(2, initializer=threadpool_limits, initargs=(1,)) as pool:
        for place in PLACES.values():
            keys = [f"{place.id} {it}" for it in range(matches)]
            for player in ("Hint", *others):
                played = list(pool.map(partial(play, place, player, effort=effort), keys))
                results[place.id][player] = played
                results["all"][player] += played
            report(place.id, results[place.id])
    report("all", results["all"])
    for tenth in (1, 3, 5, 7, 9):
        near = [
            (said, it.won)
            for it in results["all"]["Hint"]
            if (said := [chance for _, chance in it.hints if abs(10 * chance - tenth) <= 0.5])
        ]
        count = sum(len(said) for said, _ in near)
        promised = sum(sum(said) for said, _ in near) / count
        won = sum(len(said) * won for said, won in near) / count
        # The positions of one match share its result.
        error = math.hypot(*(len(said) * (end - won) for said, end in near)) / count
        print(f"said {promised:.1%}, won {won:.1%} ± {error:.1%}, of {count} positions")


def report(name: str, results: dict[str, list[Played]]) -> None:
    hint = results["Hint"]
    least = fmean(bet == _USUAL.min_bet for it in hint for bet, _ in it.hints)
    said = fmean(it.hints[0][1] for it in hint)
    line = f"{name}: Hint wins {in_100([it.won for it in hint])}, said {100 * said:.1f} at first"
    line += f", bets the least {100 * least:.0f}"
    for player, played in list(results.items())[1:]:
        line += (
            f"; over {player} {in_100([a.won - b.won for a, b in zip(hint, played, strict=True)])}"
        )
    print(line, flush=True)


def questions(match: Match, seats: chances.Seats) -> Iterator[tuple[str, Callable[[], object]]]:
    """All that is asked in a match between people who bet and play as Fox does."""
    while (seat := match.next_to_bet()) is not None:
        now: Standings = match.standings
        when = "last round" if now.rounds_left == 1 else "earlier"
        yield f"bet_advice, {when}", partial(chances.bet_advice, now, seat, seats)
        yield "a rival's bet", partial(PERSON.bet, now, seat)
        steps = match.bet(PERSON.bet(now, seat) if now.rounds_left < 4 else 50 + 15 * seat)
        while (view := match.view).moves:
            if chances.plays_for_the_match(now):
                yield f"move_advice, {when}", partial(chances.move_advice, view, now, seats)
                yield "a rival's move", partial(PERSON.move, view, now)
            steps += match.play(chart_move(view))
        for step in steps * (now.rounds_left == 1):
            yield "live_chances", partial(chances.live_chances, step, seats)
    yield "story", partial(chances.story, match, seats)
    yield "best_and_costliest", partial(chances.best_and_costliest, match, 0, seats)


def times(matches: int) -> None:
    print("Processor time in ms, at five seats and 15 rounds")
    chances.prepare(_USUAL)
    taken = defaultdict(list)
    for key in range(matches):
        match = Match(_USUAL, Format(15, (2, 8), (12,), 300), str(key), [None] * 5)
        for name, ask in questions(match, [None] * 5):
            start = time.process_time()
            ask()
            taken[name].append(1000 * (time.process_time() - start))
    for name, each in taken.items():
        print(f"{name}: mean {fmean(each):.1f}, slowest {max(each):.1f}, of {len(each)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("playouts", "engine", "times"))
    parser.add_argument("matches", type=int, help="at each place")
    parser.add_argument("--effort", type=float, default=1, help="the Hint's; the window's is 1")
    others = ["waiting", "old Hint"]
    parser.add_argument("--against", nargs="*", choices=others, default=others)
    args = parser.parse_args()
    with threadpool_limits(1):
        if args.what == "engine":
            engine(args.matches, args.effort, args.against)
        else:
            (playouts if args.what == "playouts" else times)(args.matches)


if __name__ == "__main__":
    main()
