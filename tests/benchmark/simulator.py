"""Time the simulator, once its strategy has been worked out, and see how much memory it takes."""

import os
import statistics
import time
from dataclasses import replace

from blackjack import CASINO, Rules
from blackjack.coach.counting import HI_LO, KO, ZEN, System
from blackjack.coach.indices import Counting
from blackjack.coach.judges import Judge
from coach import peak_mib

ROUNDS = 20_000_000


def speed(rules: Rules, others: int, rounds: int, threads: int, system: System = HI_LO) -> float:
    """In millions of rounds a second: of CPU time for one thread, and of the clock for more."""
    from blackjack.coach.simulator import run

    seating = run.seat(rules, Judge.COUNT, others, 0, counting=Counting(system))
    clock = time.process_time if threads == 1 else time.perf_counter
    speeds = []
    for seed in range(3):
        began = clock()
        tallies = run.simulate(seating, rounds, seed, threads)
        speeds.append(sum(it.rounds for it in tallies.values()) / (clock() - began) / 1e6)
    return statistics.median(speeds)


def main() -> None:
    # As the game does. NumPy reads it when it loads.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    cases: dict[str, tuple[Rules, int, int, int]] = {
        "alone, one core": (CASINO, 0, ROUNDS, 1),
        "alone, two cores": (CASINO, 0, ROUNDS, 2),
        "four others, one core": (CASINO, 4, ROUNDS // 4, 1),
        "one deck and four others, one core": (replace(CASINO, decks=1), 4, ROUNDS // 10, 1),
        "shuffled every round, one core": (replace(CASINO, shuffle_after=0), 0, ROUNDS // 20, 1),
    }
    for name, case in cases.items():
        print(f"Simulator, {name} (million rounds a second): {speed(*case):.1f}")
        print(f"Simulator, peak memory so far (MiB): {peak_mib():.0f}")
    for system in (KO, ZEN):
        rate = speed(CASINO, 0, ROUNDS, 1, system)
        print(f"Simulator, alone by {system.id}, one core (million rounds a second): {rate:.1f}")


if __name__ == "__main__":
    main()
