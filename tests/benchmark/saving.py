"""How long saving holds up the window's thread. Takes a long history's folder and a scratch one."""

import shutil
import sqlite3
import statistics
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import long_history
from PySide6.QtCore import QCoreApplication

from blackjack import CLASSIC, Move
from blackjack.coach.judges import Judge
from blackjack.engine.game import Game
from blackjack.storage.past import Past
from blackjack.storage.saved_game import SavedGame
from blackjack.storage.settings import Settings
from blackjack.storage.store import State, Store
from blackjack.study import review
from blackjack.study.statistics import statistics as figures
from blackjack.ui.session.saving import Saving

SAVE = "games.sqlite3"
# Between moves, in seconds: a quick player.
PAUSE = 0.5
QUERIES: dict[str, Callable[[Past], object]] = {
    "the index of rounds": Past.numbers,
    "statistics": figures,
    "the reviews' sums": lambda past: review.reckon(past, Judge.CHART),
    "unreviewed rounds": lambda past: past.count_unreviewed(Judge.CHART),
    "weaknesses": lambda past: past.weaknesses(Judge.CHART),
    "a page of rounds": lambda past: past.latest(30),
}


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


class Table:
    def __init__(self, folder: Path) -> None:
        self.store = Store(folder)
        self.saving = Saving(self.store, Settings(None))
        began = time.perf_counter()
        loaded = self.saving.load("classic")
        self.saving.start()
        self.opening = 1000 * (time.perf_counter() - began)
        self.game = loaded or SavedGame("classic", Game(CLASSIC, seed=1, bank=100_000))

    def move(self) -> None:
        self.game.play(Move.HOLD) if self.game.view.moves else self.game.deal(10)
        self.saving.save(self.game)

    def busy(self) -> bool:
        return self.store.state is State.MENDING or self.store._backup is not None

    def play_through(self, name: str, held: float, busy: Callable[[], bool]) -> None:
        """`held` is how long it took to start the work."""
        began = due = time.perf_counter()
        while busy():
            if time.perf_counter() >= due:
                held, due = max(held, timed(self.move)), time.perf_counter() + PAUSE
            held = max(held, timed(QCoreApplication.processEvents), timed(_nap) - 5)
        took = 1000 * (time.perf_counter() - began)
        print(f"{name} (ms): takes {took:.0f}, holds up the window for {held:.0f} at most")
        self.store.settle()
        assert not (self.saving.trouble or self.store.behind)


def _nap() -> None:
    time.sleep(0.005)


def main(full: Path, scratch: Path) -> None:
    def copy(name: str) -> Path:
        return shutil.copytree(full, scratch / name)

    table = Table(copy("usual"))
    table.play_through("Launch, check and backup", table.opening, table.busy)
    empty = Table(scratch / "empty")
    turns = [(timed(empty.move), timed(table.move)) for _ in range(600)]
    for name, times in zip(("no", "100,000"), zip(*turns, strict=True), strict=True):
        print(f"Saving a move, {name} rounds stored (ms): {statistics.median(times):.2f}")
    empty.saving.close()

    past = table.saving.past("classic")
    for name, query in QUERIES.items():
        print(f"Reading {name} (ms): {timed(partial(query, past)):.0f}")
    reader = threading.Thread(target=lambda: [query(past) for query in QUERIES.values()])
    reader.start()
    table.play_through("All those reads on a worker", 0, reader.is_alive)

    shutil.copyfile(full / SAVE, scratch / "usual" / SAVE)
    table.play_through("Undoing a swap", timed(table.move), table.busy)
    table.play_through("Erasing", timed(lambda: table.saving.erase(table.game)), table.busy)
    print(f"The file after erasing (KiB): {(scratch / 'usual' / SAVE).stat().st_size // 1024}")
    table.saving.close()

    with closing(sqlite3.connect(copy("damaged") / SAVE)) as db, db:
        db.execute("UPDATE rounds SET bet = 11 WHERE game = 5 AND number = 5")
    long_history.to_format_1(copy("old") / SAVE)
    for name, folder in (("Finding and mending damage", "damaged"), ("Upgrading format 1", "old")):
        table = Table(scratch / folder)
        table.play_through(name, table.opening, table.busy)
        table.move()
        closed = timed(table.saving.close)
    print(f"Closing, with the backup (ms): {closed:.0f}")


if __name__ == "__main__":
    # As the game sets it.
    sys.setswitchinterval(0.0002)
    application = QCoreApplication([])
    main(Path(sys.argv[1]), Path(sys.argv[2]))
