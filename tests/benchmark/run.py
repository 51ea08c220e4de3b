"""Print the figures in docs/performance.md that have a target. Needs Linux and Xvfb."""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
from functools import cached_property
from pathlib import Path

import long_history
import simulator
from screen import Screen, virtual_screen

import coach
from blackjack import CASINO, best_move
from blackjack.coach.indices import indices
from blackjack.coach.judges import Judge

HERE = Path(__file__).parent
PARTS = ("launch", "clicks", "frames", "memory", "coach", "simulator", "records")
# "pages" ends by erasing the long history.
LONG_PARTS = ("saving", "pages")
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1100, 740)
window.show()
app.exec()
"""


class Benchmark:
    """It has a method for each part. A `long` run adds to what most of them measure."""

    def __init__(self, screen: Screen, folder: Path, long: bool, frozen: Path | None) -> None:
        self._screen, self._folder, self._long, self._frozen = screen, folder, long, frozen

    def launch(self) -> None:
        game: list[str | Path] = [sys.executable, "-m", "blackjack", "--data-dir"]
        commands: dict[str, list[str | Path]] = {
            "bare window": [sys.executable, "-c", BARE],
            "game": [*game, self._folder / "launch"],
        }
        if self._long:
            commands["game with 100,000 rounds"] = [*game, self._long_history]
        if self._frozen:
            commands["frozen game"] = [self._frozen, "--data-dir", self._folder / "launch"]
        # In turns, so that the machine's moods fall on all alike. The first turn warms the caches.
        _, *turns = (
            {name: self._screen.launch(it) for name, it in commands.items()}
            for _ in range(102 if self._long else 22)
        )
        median = {name: statistics.median(turn[name][0] for turn in turns) for name in commands}
        bare = median.pop("bare window")
        for name, taken in median.items():
            print(f"Launch, {name} (ms): {taken:.0f}, {taken / bare:.2f} × a bare window")
        if self._long:
            for name, (_, size) in turns[-1].items():
                print(f"Memory at launch, {name} (MiB): {size:.1f}")

    def clicks(self) -> None:
        self._in_play("clicks")
        if self._long:
            self._in_play("coached_clicks")

    def frames(self) -> None:
        self._in_play("frames")

    def memory(self) -> None:
        # In memory, which spares so many rounds the wait for the disk.
        with tempfile.TemporaryDirectory(dir="/dev/shm") as data:
            self._in_play("many_clicked_rounds" if self._long else "many_rounds", Path(data))
        _, bare = self._screen.launch([sys.executable, "-c", BARE])
        command = [
            sys.executable,
            str(HERE / "in_play.py"),
            "few_rounds",
            str(self._folder / "few"),
        ]
        size = float(subprocess.check_output(command))
        print(f"Memory at the default size (MiB): {size:.1f}, {size / bare:.2f} × a bare window")

    def coach(self) -> None:
        coach.afresh(coach.main if self._long else time_the_coach)

    def simulator(self) -> None:
        coach.afresh(simulator.main if self._long else time_the_simulator)

    def records(self) -> None:
        self._in_play("records", self._long_history)

    def saving(self) -> None:
        folders = self._long_history, self._folder / "saving"
        subprocess.run([sys.executable, HERE / "saving.py", *folders], check=True)

    def pages(self) -> None:
        self._in_play("pages", self._long_history)

    @cached_property
    def _long_history(self) -> Path:
        long_history.fill(self._folder / "full")
        return self._folder / "full"

    def _in_play(self, measure: str, data: Path | None = None) -> None:
        data = data or self._folder / measure
        subprocess.run([sys.executable, HERE / "in_play.py", measure, data], check=True)


def time_the_coach() -> None:
    began, *_, ended = coach.chart_reports(CASINO)
    print(f"Chart and edge at Casino (s): {ended - began:.2f}")
    print(f"Its indices after that (s): {coach.milliseconds(indices, CASINO) / 1000:.2f}")
    views = list(coach.in_play(CASINO, 1000, lambda view: True))
    worst = max(coach.milliseconds(best_move, view, judge) for judge in Judge for view in views)
    print(f"The worst later hint (ms): {worst:.0f}")


def time_the_simulator() -> None:
    speed = simulator.speed(CASINO, 0, simulator.ROUNDS, 1)
    print(f"Simulator, alone, one core (million rounds a second): {speed:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=(*PARTS, *LONG_PARTS))
    parser.add_argument("--long", action="store_true", help="print all the other figures too")
    parser.add_argument("--frozen", type=Path, help="a built program, to time its launch as well")
    options = parser.parse_args()
    # For every process that is started here. The game itself gives NumPy one thread.
    os.environ.update(OPENBLAS_NUM_THREADS="1", PYTHONUNBUFFERED="1")
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    # As an installer would; Python may be set not to keep bytecode.
    compileall.compile_dir(HERE.parents[1] / "app", quiet=1)
    # Beside the project, as /tmp may be in memory and would flatter the saving.
    build = HERE.parents[1] / "build"
    build.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=build) as name, virtual_screen(Path(name)) as screen:
        benchmark = Benchmark(screen, Path(name), options.long, options.frozen)
        for part in options.only or (*PARTS, *LONG_PARTS * options.long):
            getattr(benchmark, part)()


if __name__ == "__main__":
    main()
