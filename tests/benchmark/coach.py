"""Time the coach: hints by each judge, whole charts, and the edge as the rules change.

Whatever must start with nothing solved and NumPy not loaded runs in a process of its own.
"""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import combinations_with_replacement, pairwise, product
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

from blackjack import CASINO, CLASSIC, QUICK, Blackjack, Move, Rules, TableView, advise, best_move
from blackjack.coach import solutions
from blackjack.coach.chart import chart, house_edge
from blackjack.coach.indices import indices
from blackjack.coach.judges import Judge
from blackjack.storage.chart_cache import ChartCache

T = TypeVar("T")

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
HANDS = list(combinations_with_replacement(RANKS, 2))
# The rules with the most to solve.
LIBERAL = replace(CASINO, resplit_aces=True, draw_split_aces=True, dealer_draws_soft_17=True)
DEEP_CUT = replace(LIBERAL, decks=1, shuffle_after=0.9)


def dealt(rules: Rules, cards: str) -> TableView:
    game = Blackjack(rules, cards=cards)
    game.deal(10 if rules.betting else None)
    if Move.DECLINE in game.view.moves:
        game.play(Move.DECLINE)
    return game.view


def starting_views(rules: Rules) -> Iterator[TableView]:
    # A face-down 7 makes no blackjack, so the peek never ends the round.
    dealers = [(up_card, "7") for up_card in RANKS] if rules.face_down_card else HANDS
    for (first, second), (up_card, other) in product(HANDS, dealers):
        if (view := dealt(rules, f"{first}S {up_card}H {second}D {other}C")).moves:
            yield view


def in_play(rules: Rules, count: int, wanted: Callable[[TableView], bool]) -> Iterator[TableView]:
    game = Blackjack(rules, seed=1, bank=1_000_000)
    chance = random.Random(1)
    while count:
        game.deal(10)
        while moves := sorted(game.view.moves):
            if count and wanted(game.view):
                count -= 1
                yield game.view
            game.play(chance.choice(moves))


def late_pair(view: TableView) -> bool:
    """Pairs near the end of a shoe have a slower method of their own."""
    return Move.SPLIT in view.moves and view.cards_left < 20


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def afresh(work: Callable[..., T], *arguments: object) -> T:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as process:
        return process.submit(work, *arguments).result()


def report(name: str, times: list[float]) -> None:
    print(f"{name}, median (ms): {statistics.median(times):.1f}")
    print(f"{name}, 99% (ms): {statistics.quantiles(times, n=100, method='inclusive')[-1]:.1f}")
    print(f"{name}, worst (ms): {max(times):.0f}")


def peak_mib() -> float:
    # Not getrusage, whose peak is inherited from the parent process.
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def chart_reports(rules: Rules) -> list[float]:
    """When a chart began, reported its progress, and ended, with NumPy loaded before."""
    advise(dealt(QUICK, "10S 10H 9D 9C"))
    times = [time.perf_counter()]
    chart(rules, lambda share: times.append(time.perf_counter()))
    return [*times, time.perf_counter()]


def cached_chart(folder: str) -> None:
    solutions.cache = ChartCache(Path(folder))
    chart(CASINO)


def time_first_uses() -> None:
    # No hand has more ways to go than twos split against a two.
    slowest = dealt(LIBERAL, "2S 2H 2D 7C")
    for judge in Judge:
        times = [afresh(milliseconds, best_move, slowest, judge) for _ in range(5)]
        print(f"First hint by {judge}, loading NumPy (ms): {statistics.median(times):.0f}")
    for rules in (CLASSIC, CASINO):
        reports = afresh(chart_reports, rules)
        longest = max(later - earlier for earlier, later in pairwise(reports))
        print(f"{rules.name} chart and edge (s): {reports[-1] - reports[0]:.2f}")
        print(f"{rules.name} chart, longest wait for progress (ms): {1000 * longest:.0f}")


def time_exact_values() -> None:
    views = {rules.name: list(starting_views(rules)) for rules in (CLASSIC, QUICK, CASINO)}
    views["Late one-deck pair"] = list(in_play(DEEP_CUT, 100, late_pair))
    views["Late pair, no hole card"] = list(
        in_play(replace(DEEP_CUT, no_hole_card=True), 100, late_pair)
    )
    before = peak_mib()
    advise(views["Quick"][0])
    for name, positions in views.items():
        report(f"{name} advice", [milliseconds(advise, view) for view in positions])
    print(f"Memory added by advice, NumPy included (MiB): {peak_mib() - before:.0f}")


def time_later_uses() -> None:
    chart(CASINO)
    print(f"Casino indices, after the chart (s): {milliseconds(indices, CASINO) / 1000:.2f}")
    views = list(in_play(CASINO, 1000, lambda view: True))
    for judge in Judge:
        report(f"Later hint by {judge}", [milliseconds(best_move, view, judge) for view in views])
    with tempfile.TemporaryDirectory() as folder:
        _, again = (afresh(milliseconds, cached_chart, folder) for _ in range(2))
    print(f"Cached chart after a relaunch (ms): {again:.0f}")
    changes: list[dict[str, Any]] = [
        {"surrender": False},
        {"resplit_aces": True},
        {"double_on": "9-11"},
        {"decks": 8},
    ]
    for change in changes:
        taken = milliseconds(house_edge, replace(CASINO, **change))
        print(f"Edge after a change of {', '.join(change)} (ms): {taken:.0f}")


def main() -> None:
    # As the game does. NumPy reads it when it loads, which is at the first advice.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    time_first_uses()
    time_exact_values()
    time_later_uses()


if __name__ == "__main__":
    main()
