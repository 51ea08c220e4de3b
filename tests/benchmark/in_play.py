"""Measures the real window from inside: `in_play.py MEASURE DATA_DIR`. Called by run.py."""

import random
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTableView
from screen import resident_mib

from blackjack import CASINO
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
from blackjack.ui.app.main_window import MainWindow
from blackjack.ui.app.start import share_the_processor
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import HINTS_ON, REMARKS, SPEED
from blackjack.ui.table import action_bar
from blackjack.ui.text.learn import PENDING
from blackjack.ui.widgets.theme import apply_theme


class Window(MainWindow):
    """Notes when each repaint has reached the screen."""

    paints = 0
    painted_at = 0.0

    def event(self, event: QEvent) -> bool:
        repaint = event.type() == QEvent.Type.UpdateRequest
        handled = super().event(event)
        if repaint:
            self.paints += 1
            self.painted_at = time.perf_counter()
        return handled


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def percentile_95(times: list[float]) -> float:
    return 1000 * statistics.quantiles(times, n=20)[-1]


def button(window: Window, name: str) -> QAbstractButton:
    found = window.findChild(QAbstractButton, f"{name}Button")
    assert found
    return found


def click(window: Window, chance: random.Random) -> float:
    """Make the next move, and return the seconds until it shows; the button's own motion aside."""
    controller = window.controller
    if controller.view.game_over:
        controller.start_new_game()
    target = button(window, chance.choice(sorted(controller.view.moves) or ["deal"]))
    while not target.isEnabled():
        QApplication.processEvents()
    QTest.mousePress(target, Qt.MouseButton.LeftButton)
    QApplication.processEvents()
    began = time.perf_counter()
    QTest.mouseRelease(target, Qt.MouseButton.LeftButton)
    paints = window.paints
    while window.paints == paints:
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return window.painted_at - began


def fill_the_table(window: Window) -> None:
    """Three spots between two computer players, with a bank that will last."""
    controller = window.controller
    controller.start_new_game(replace(CASINO, bank=1_000_000))
    controller.betting.add_spot()
    controller.betting.add_spot()
    controller.betting.seat_others(2, "between")
    wait(3000)


def clicks(window: Window) -> None:
    chance, options = random.Random(1), window.controller.options

    def measure(name: str) -> None:
        times = []
        for _ in range(400):
            times.append(click(window, chance))
            window.controller.pacer.skip()
            wait(1)
        print(f"Click to pixel, {name}, 95% (ms): {percentile_95(times):.1f}")

    for table in ("one spot", "five spots"):
        for speed in ("off", "normal"):
            options.set(SPEED, speed)
            measure(f"{table}, animation {speed}")
        for option in (HINTS_ON, REMARKS):
            options.set(option, True)
        measure(f"{table}, with hints and remarks on")
        for option in (HINTS_ON, REMARKS):
            options.set(option, False)
        fill_the_table(window)


def frames(window: Window) -> None:
    chance, pacer = random.Random(2), window.controller.pacer
    fill_the_table(window)
    times: list[float] = []
    ticked = [0.0]

    class Watch(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Timer:
                ticked[0] = time.perf_counter()
            return False

    watch = Watch()
    for timer in pacer.findChildren(QTimer):
        timer.installEventFilter(watch)
    while len(times) < 1500:
        click(window, chance)
        while not pacer.at_rest:
            ticked[0] = 0
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            QApplication.sendPostedEvents()
            if 0 < ticked[0] < window.painted_at:
                times.append(window.painted_at - ticked[0])
    print(f"Frame, median (ms): {1000 * statistics.median(times):.1f}")
    print(f"Frame, 95% (ms): {percentile_95(times):.1f}")
    wait(3000)
    paints, used = window.paints, time.process_time()
    wait(10_000)
    print(f"Idle for 10 s, repaints: {window.paints - paints}")
    print(f"Idle for 10 s, CPU (%): {10 * (time.process_time() - used):.2f}")


def memory(window: Window) -> None:
    chance, controller = random.Random(3), window.controller
    fill_the_table(window)
    controller.options.set(SPEED, "off")
    controller.options.set(HINTS_ON, True)
    for rounds in range(1, 10_001):
        click(window, chance)
        while controller.view.moves:
            wait_for(lambda: controller.hints.hint)
            click(window, chance)
        if rounds in (1000, 5000, 10_000):
            print(f"Memory after {rounds:,} rounds (MiB): {resident_mib():.1f}")


def wait_for(condition: Callable[[], object]) -> None:
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def pages(window: Window) -> None:
    """With a long history: how long each step takes, and the longest that the window is deaf."""
    beats: list[float] = []
    heart = QTimer(interval=2)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()

    def timed(name: str, action: Callable[[], object], done: Callable[[], object]) -> None:
        beats[:] = [began := time.perf_counter()]
        action()
        wait_for(done)
        QApplication.processEvents()
        taken = 1000 * (time.perf_counter() - began)
        wait(300)
        stall = 1000 * max(later - earlier for earlier, later in pairwise(beats))
        print(f"{name} (ms): {taken:.0f}, longest stall {stall:.0f}")

    def rounds() -> str:
        label = window.findChild(QLabel, "roundsFigure")
        return label.text() if label else ""

    def known(name: str) -> bool:
        label = window.findChild(QLabel, name)
        return label is not None and label.text().strip() not in ("", "…", PENDING())

    def listed() -> int:
        table = window.findChild(QTableView)
        return table.model().rowCount() if table and table.model() else 0

    controller = window.controller
    timed("The first Deal", button(window, "deal").click, lambda: not controller.pacer.at_rest)
    prizes, badges = button(window, "progress"), ("sevensScore", "tenScore")
    timed("Prizes open, with the stars and medals", prizes.click, lambda: known("goldScore"))
    wait_for(lambda: all(map(known, badges)))
    timed("Statistics open", button(window, "statistics").click, lambda: rounds()[:1].isdigit())
    timed("Statistics of all games", button(window, "allGames").click, lambda: len(rounds()) > 6)
    timed("History opens", button(window, "history").click, listed)
    records = button(window, "records")
    timed("Records open, with the best games", records.click, lambda: known("highestBank1"))
    fairness = button(window, "fairness")
    timed("Is it fair? opens", fairness.click, lambda: known("fairVerdict"))
    timed("Prizes again, with every badge", prizes.click, lambda: all(map(known, badges)))
    erased: list[bool] = []
    controller.past_changed.connect(lambda: erased.append(True))
    timed("Erasing it all", controller.erase_history, lambda: erased)


def main() -> None:
    measure = {it.__name__: it for it in (clicks, frames, memory, pages)}[sys.argv[1]]
    share_the_processor()
    app = QApplication([])
    # Nobody clicks as fast as this does.
    action_bar.MILLISECONDS = 0
    folder, table = Path(sys.argv[2]), "classic" if measure is pages else "casino"
    apply_theme(app)
    window = Window(Controller(Store(folder), Settings(None), table))
    if measure is not pages:
        window.resize(1920, 1080)
    window.show()
    # The first Deal comes while the file is still being checked.
    wait(50 if measure is pages else 3000)
    measure(window)
    window.close()
    app.quit()


if __name__ == "__main__":
    main()
