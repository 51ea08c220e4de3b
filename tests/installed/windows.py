"""Install, play, upgrade and uninstall, on a Windows that has never had the game: windows.py SETUP

Run it with the minor version of Python that the installer bundles; wine.py does so under Wine.
It leaves a screenshot of each page in build/screenshots.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

assert sys.platform == "win32"

import winreg  # noqa: E402

from outside.desktop import Window, wait  # noqa: E402

HERE = Path(__file__).absolute().parent
SHOTS = HERE.parents[1] / "build/screenshots"
SETUP = Path(sys.argv[1])
HOME = Path(os.environ["LOCALAPPDATA"], "Programs/Blackjack")
INTERNAL = HOME / "_internal"
DATA = Path(os.environ["LOCALAPPDATA"], "blackjack")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Blackjack.lnk")
ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Blackjack"


def launch(*arguments: str) -> subprocess.Popen[bytes]:
    # Detached, it has no standard error, as after a double-click.
    command = [str(HOME / "blackjack.exe"), *arguments]
    return subprocess.Popen(command, creationflags=subprocess.DETACHED_PROCESS)


@contextmanager
def playing(*arguments: str) -> Iterator[Window]:
    """Kills the program at the end, if it has not quit."""
    process = launch(*arguments)
    try:
        yield Window(process)
    finally:
        process.kill()
        process.wait()
        # Raised over any other failure, which it probably explains.
        log = DATA / "errors.log"
        assert not log.exists(), log.read_text("utf-8")


def saved(query: str) -> list[tuple[str, int | None]]:
    def read() -> list[list[tuple[str, int | None]]] | None:
        if not (DATA / "games.sqlite3").exists():
            return [[]]
        # From a copy, so as not to hold up the game. One taken during a save is taken again.
        with tempfile.TemporaryDirectory() as folder, suppress(OSError, sqlite3.DatabaseError):
            copy = shutil.copyfile(DATA / "games.sqlite3", Path(folder, "copy"))
            with closing(sqlite3.connect(copy)) as db:
                made = db.execute("SELECT name FROM sqlite_master").fetchall()
                return [db.execute(query).fetchall() if made else []]
        return None

    return wait("a readable save", read)[0]


def rounds() -> list[tuple[str, int | None]]:
    """The cards of each saved round, and the bank after it if it is over."""
    return saved("SELECT cards, bank_after FROM rounds ORDER BY game, number")


def matches() -> list[tuple[str, int | None]]:
    """The bets and moves of each saved match, and its best place if it is over."""
    return saved("SELECT bets || moves, finish FROM matches")


def in_round() -> bool:
    return any(bank is None for _, bank in rounds())


def listed_version() -> str | None:
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, ENTRY) as entry:
        return str(winreg.QueryValueEx(entry, "DisplayVersion")[0])
    return None


def installs() -> None:
    subprocess.run([SETUP, "/S"], check=True)
    assert f"-{listed_version()}-" in SETUP.name
    assert SHORTCUT.exists()
    licences = {text.stem for text in INTERNAL.glob("blackjack/resources/licences/*")}
    assert {"Qt", "Python", "NumPy", "miniaudio", "Microsoft Visual C++ runtime"} <= licences
    assert {"fsrs", "threadpoolctl"} <= licences


def has_all_that_it_imports() -> None:
    # Beside the bundled Python's DLL it sees only the bundle. Wine's shims go by the name.
    python = Path(shutil.copyfile(sys.executable, INTERNAL / "blackjack.exe"))
    done = subprocess.run([python, "-B", HERE / "inside_windows.py"], capture_output=True)
    python.unlink()
    assert not done.returncode, (done.returncode, done.stderr.decode(errors="replace"))


def hints_and_resumes_after_a_kill() -> None:
    with playing() as game:
        game.photograph(SHOTS / "first.png")
        # A blackjack ends a round before there is a move to make.
        game.press_until("Enter", "a round in play", in_round)
        dealt = game.still_picture()
        game.press_until("T", "a hint", lambda: game.still_picture() != dealt)
        game.photograph(SHOTS / "hint.png")
        assert game.process.poll() is None
        before = rounds()
    with playing() as game:
        game.photograph(SHOTS / "resumed.png")
        game.press_until("H", "the round's end", lambda: not in_round())
        game.photograph(SHOTS / "settled.png")
        *earlier, (cards, _) = rounds()
        assert earlier == before[:-1] and cards.startswith(before[-1][0]), (before, rounds())
        game.close()
        assert game.process.wait(60) == 0


def shows_every_page() -> None:
    for key in ("F2", "F3", "F4", "F5"):
        with playing() as game:
            table = game.still_picture()
            game.press_until(key, "a page", lambda: game.still_picture() != table)  # noqa: B023
            game.photograph(SHOTS / f"{key}.png")


def plays_a_match_with_friends() -> None:
    with playing() as game:
        # Play with friends comes just before the button that has the focus.
        for keys in ("F9", "Alt+2", "Shift+Tab", "Enter", "Enter"):
            game.still_picture()
            game.press(keys)
        wait("the match", matches)
        game.photograph(SHOTS / "friends.png")
        while (before := matches())[0][1] is None:
            game.press_until("H Enter", "a bet or a move", lambda: matches() != before)
        assert matches()[0][1] == 1


def opens_each_released_format() -> None:
    for sample in sorted((HERE.parent / "data").glob("format-*.sqlite3")):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            folder = Path(name)
            shutil.copyfile(sample, folder / "games.sqlite3")
            with playing("--table", "casino", "--data-dir", name) as game:
                # A backup is made only of a file that has passed its check.
                wait("the backup", (folder / "games.backup.sqlite3").exists)
                game.photograph(SHOTS / f"{sample.stem}.png")
            assert not [*folder.glob("errors.log"), *folder.glob("*damaged*")]


def hands_a_second_launch_to_the_first() -> None:
    with playing() as game:
        for table in ("Quick", "Casino", "Classic"):
            assert launch("--table", table).wait(60) == 0
            wait(f"the {table} table", lambda: table in game.title)  # noqa: B023
            game.photograph(SHOTS / f"{table}.png")


def opens_while_the_old_window_closes() -> None:
    for _ in range(3):
        with playing() as old:
            old.still_picture()
            old.close()
            with playing() as new:
                assert "Classic" in new.title
                assert old.process.wait(60) == 0


def says_why_it_cannot_start() -> None:
    # The game tells of the first. Once ffi has gone too it cannot, and the launcher does.
    qt, ffi = INTERNAL / "PySide6/Qt6Gui.dll", INTERNAL.glob("ffi*.dll")
    files = [qt, *ffi, *INTERNAL.glob("python*.zip")]
    for lost in files:
        lost.rename(HOME / lost.name.replace(".", "-"))
        with playing() as message:
            assert message.title == "Blackjack"
            message.photograph(SHOTS / f"without-{lost.stem}.png")
            message.close()
            assert message.process.wait(60) == 1
    for lost in files:
        (HOME / lost.name.replace(".", "-")).rename(lost)


def upgrades_but_not_under_a_running_game() -> None:
    stale = INTERNAL / "of-an-older-version.dll"
    stale.touch()
    with playing():
        assert subprocess.run([SETUP, "/S"]).returncode == 2
        assert stale.exists()
    before = rounds()
    subprocess.run([SETUP, "/S"], check=True)
    assert not stale.exists()
    with playing() as game:
        game.press_until("Enter", "another round", lambda: len(rounds()) > len(before))
    assert rounds()[: len(before)] == before


def changes_nothing_while_a_file_is_in_use() -> None:
    before = sorted(HOME.rglob("*"))
    for file in (INTERNAL / "PySide6/Qt6Gui.dll", HOME / "uninstall.exe"):
        with file.open("rb"):
            assert subprocess.run([SETUP, "/S"]).returncode == 2
        assert sorted(HOME.rglob("*")) == before


def uninstalls_and_leaves_the_saves() -> None:
    before = rounds()
    # It goes on from a copy of itself, so that it can be deleted.
    subprocess.run([HOME / "uninstall.exe", "/S"], check=True)
    wait("the removal", lambda: not (HOME.exists() or SHORTCUT.exists() or listed_version()))
    assert before and rounds() == before


if __name__ == "__main__":
    if HOME.exists() or DATA.exists():
        sys.exit("This would play your saved games and uninstall your copy. Use a spare account.")
    for check in (
        installs,
        has_all_that_it_imports,
        hints_and_resumes_after_a_kill,
        shows_every_page,
        plays_a_match_with_friends,
        opens_each_released_format,
        hands_a_second_launch_to_the_first,
        opens_while_the_old_window_closes,
        says_why_it_cannot_start,
        upgrades_but_not_under_a_running_game,
        changes_nothing_while_a_file_is_in_use,
        uninstalls_and_leaves_the_saves,
    ):
        check()
        print(f"ok {check.__name__}", flush=True)
