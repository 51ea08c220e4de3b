"""Print every figure in docs/performance.md. Needs Linux and Xvfb."""

import argparse
import compileall
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import long_history
from screen import Screen, virtual_screen

HERE = Path(__file__).parent
# "pages" ends by erasing the long history.
PARTS = ("launch", "saving", "clicks", "frames", "memory", "coach", "simulator", "pages")
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1100, 740)
window.show()
app.exec()
"""


def launch(screen: Screen, empty: Path, full: Path, frozen: Path | None) -> None:
    game: list[str | Path] = [sys.executable, "-m", "blackjack", "--data-dir"]
    commands: dict[str, list[str | Path]] = {
        "bare window": [sys.executable, "-c", BARE],
        "game": [*game, empty],
        "game with 100,000 rounds": [*game, full],
    }
    if frozen:
        commands["frozen game"] = [frozen, "--data-dir", empty]
    # As an installer would; Python may be set not to keep bytecode.
    compileall.compile_dir(HERE.parents[1] / "app", quiet=1)
    # In turns, so that the machine's moods fall on all alike. The first turn warms the caches.
    turns = [{name: screen.launch(it) for name, it in commands.items()} for _ in range(102)][1:]
    median = {name: statistics.median(turn[name][0] for turn in turns) for name in commands}
    for name, milliseconds in median.items():
        ratios = (f"{milliseconds / median[it]:.2f} × {it}" for it in ("bare window", "game"))
        print(f"Launch, {name} (ms): {milliseconds:.0f},", ", ".join(ratios))
    for name in ("bare window", "game"):
        print(f"Memory at launch, {name} (MiB): {turns[-1][name][1]:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--frozen", type=Path, help="a built program, to time its launch as well")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    # Beside the project, as /tmp may be in memory and would flatter the saving.
    build = HERE.parents[1] / "build"
    build.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=build) as name, virtual_screen(Path(name)) as screen:
        folder, full = Path(name), Path(name) / "full"
        if {"launch", "saving", "pages"} & set(options.only):
            long_history.fill(full)
        for part in options.only:
            data = full if part == "pages" else folder / part
            if part == "launch":
                launch(screen, data, full, options.frozen)
            elif part == "saving":
                subprocess.run([sys.executable, HERE / "saving.py", full, data], check=True)
            elif part in ("coach", "simulator"):
                subprocess.run([sys.executable, HERE / f"{part}.py"], check=True)
            else:
                subprocess.run([sys.executable, HERE / "in_play.py", part, data], check=True)


if __name__ == "__main__":
    main()
