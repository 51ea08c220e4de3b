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
from itertools import pairwise
from pathlib import Path

import long_history
from PySide6.QtCore import QCoreApplication, QTimer

from blackjack import CLASSIC, Move
from blackjack.coach.judges import Judge
from blackjack.engine.game import Game
from blackjack.storage.queries import Past
from blackjack.storage.rows import SavedGame
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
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
    "weaknesses": lambda past: past.misplays(Judge.CHART),
    "a page of rounds": lambda past: past.latest(30),
}


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


class Table:
    def __init__(self, folder: Path) -> None:
        self.store = Store(folder)
        self.saving = Saving(None, self.store, Settings(None))
        self.game = SavedGame("classic", Game(CLASSIC, seed=1, bank=100_000))

    def launch(self) -> None:
        self.game = self.saving.load("classic") or self.game
        self.saving.start()

    def move(self) -> None:
        self.game.play(Move.HOLD) if self.game.view.moves else self.game.deal(10)
        self.saving.save(self.game)

    def backing_up(self) -> bool:
        return self.store._backup is not None

    def measure(self, name: str, work: Callable[[], object], busy: Callable[[], bool]) -> None:
        """Do the work, and play on while `busy`. A timer notes when the window could paint."""
        ticks, timer = [time.perf_counter()], QTimer(interval=5)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        work()
        due = time.perf_counter()
        while busy():
            if time.perf_counter() >= due:
                self.move()
                due = time.perf_counter() + PAUSE
            QCoreApplication.processEvents()
            time.sleep(0.001)
        ticks.append(time.perf_counter())
        timer.stop()
        took, held = ticks[-1] - ticks[0], max(b - a for a, b in pairwise(ticks))
        print(
            f"{name} (ms): takes {1000 * took:.0f},"
            f" holds up the window for {1000 * held:.0f} at most"
        )
        self.store.settle()
        assert not (self.saving.trouble or self.store.behind)


def main(full: Path, scratch: Path) -> None:
    def copy(name: str) -> Path:
        return shutil.copytree(full, scratch / name)

    table = Table(copy("usual"))
    table.measure("Launch, check and backup", table.launch, table.backing_up)
    empty = Table(scratch / "empty")
    turns = [(timed(empty.move), timed(table.move)) for _ in range(600)]
    for name, times in zip(("no", "100,000"), zip(*turns, strict=True), strict=True):
        print(f"Saving a move, {name} rounds stored (ms): {statistics.median(times):.2f}")
    empty.saving.close()

    past = table.saving.past("classic")
    for name, query in QUERIES.items():
        print(f"Reading {name} (ms): {timed(partial(query, past)):.0f}")
    reader = threading.Thread(target=lambda: [query(past) for query in QUERIES.values()])
    table.measure("All those reads on a worker", reader.start, reader.is_alive)

    shutil.copyfile(full / SAVE, scratch / "usual" / SAVE)
    table.measure("Undoing a swap", table.move, table.backing_up)
    table.measure("Erasing", lambda: table.saving.erase(table.game), table.backing_up)
    print(f"The file after erasing (KiB): {(scratch / 'usual' / SAVE).stat().st_size // 1024}")
    table.saving.close()

    with closing(sqlite3.connect(copy("damaged") / SAVE)) as db, db:
        db.execute("UPDATE rounds SET bet = 11 WHERE game = 5 AND number = 5")
    long_history.to_format_1(copy("old") / SAVE)
    for name, folder in (
        ("Finding and repairing damage", "damaged"),
        ("Upgrading format 1", "old"),
    ):
        table = Table(scratch / folder)
        table.measure(name, table.launch, table.backing_up)
        table.move()
        closed = timed(table.saving.close)
    print(f"Closing, with the backup (ms): {closed:.0f}")


if __name__ == "__main__":
    # As the game sets it.
    sys.setswitchinterval(0.0002)
    application = QCoreApplication([])
    main(Path(sys.argv[1]), Path(sys.argv[2]))
