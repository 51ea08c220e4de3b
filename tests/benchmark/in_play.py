"""Measures the real window from inside: `in_play.py MEASURE DATA_DIR`. Called by run.py."""

import os
import random
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTableView
from screen import resident_mib

from blackjack import CASINO
from blackjack.coach.hint import hint_for
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
from blackjack.ui.app.main_window import MainWindow
from blackjack.ui.app.start import prepare_for_threads
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import HINTS_ON, REMARKS, SPEED
from blackjack.ui.table import action_bar
from blackjack.ui.text.learn import PENDING
from blackjack.ui.widgets.theme import STYLE_ARGUMENTS, apply_theme

# For the work that follows a launch or a change of seats.
SETTLING_MS = 2000
BETWEEN_CLICKS_MS = 20
# The last of the prizes to be known.
BADGES = ("sevensScore", "tenScore")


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


def fill_the_table(window: Window, others: int = 2) -> None:
    """Three spots between the computer players, with a bank that will last."""
    controller = window.controller
    controller.start_new_game(replace(CASINO, bank=1_000_000))
    controller.betting.add_spot()
    controller.betting.add_spot()
    controller.betting.seat_others(others, "between")
    wait(SETTLING_MS)


def clicks(window: Window, speeds: Sequence[str] = ("off", "normal")) -> None:
    chance, options = random.Random(1), window.controller.options
    for table in ("one spot", "a full table"):
        if table == "a full table":
            fill_the_table(window)
        for speed in speeds:
            options.set(SPEED, speed)
            times = []
            for _ in range(400):
                times.append(click(window, chance))
                window.controller.pacer.skip()
                wait(BETWEEN_CLICKS_MS)
            name = f"{table}, animation {speed}" + ", hints and remarks on" * options[HINTS_ON]
            print(f"Click to pixel, {name}, 95% (ms): {percentile_95(times):.1f}")


def coached_clicks(window: Window) -> None:
    for option in (HINTS_ON, REMARKS):
        window.controller.options.set(option, True)
    clicks(window, ["normal"])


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
    while len(times) < 1000:
        click(window, chance)
        while not pacer.at_rest:
            ticked[0] = 0
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            QApplication.sendPostedEvents()
            if 0 < ticked[0] < window.painted_at:
                times.append(window.painted_at - ticked[0])
    print(f"Frame, 95% (ms): {percentile_95(times):.1f}")
    # A milestone's notice has to go first.
    wait_for(lambda: not any(it.text() for it in window.findChildren(QLabel, "remarkLabel")))
    wait(500)
    paints = window.paints
    wait(5000)
    print(f"Idle for 5 s, repaints: {window.paints - paints}")


def play_with_hints(window: Window, chance: random.Random) -> None:
    """One round, by clicks."""
    controller = window.controller
    controller.options.set(SPEED, "off")
    controller.options.set(HINTS_ON, True)
    click(window, chance)
    while controller.view.moves:
        wait_for(lambda: controller.hints.hint)
        click(window, chance)


def few_rounds(window: Window) -> None:
    chance = random.Random(3)
    fill_the_table(window, others=0)
    for _ in range(5):
        play_with_hints(window, chance)
    wait(SETTLING_MS)
    print(resident_mib())


def play_unseen(controller: Controller, chance: random.Random) -> None:
    """One round with hints, which is saved but not shown."""
    game, seating = controller._games["casino"], controller.betting.seating
    game.deal(*seating.bets, before=seating.before, after=seating.after)
    while game.view.moves:
        hint_for(game.view, controller.judge)
        game.play(chance.choice(sorted(game.view.moves)))
    controller.saving.save(game)


def many_rounds(window: Window, clicked_every: int = 40) -> None:
    chance, controller = random.Random(3), window.controller
    fill_the_table(window)
    for rounds in range(1, 10_001):
        if rounds % clicked_every:
            play_unseen(controller, chance)
        else:
            play_with_hints(window, chance)
        if rounds % 250 == 0:
            # The game does so once a minute, and only then forgets the rounds.
            controller.saving.back_up()
        if rounds in (1000, 10_000):
            print(f"Memory at a full table, after {rounds:,} rounds (MiB): {resident_mib():.1f}")


def many_clicked_rounds(window: Window) -> None:
    many_rounds(window, clicked_every=1)


def wait_for(condition: Callable[[], object]) -> None:
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def known(window: Window, *names: str) -> bool:
    """Whether all these labels have their figures."""
    labels = [window.findChild(QLabel, name) for name in names]
    return all(it and it.text().strip() not in ("", "…", PENDING()) for it in labels)


def timed(name: str, action: Callable[[], object], done: Callable[[], object]) -> None:
    """Print how long a step takes, and the longest that the window is deaf."""
    beats, heart = [time.perf_counter()], QTimer(interval=2)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    action()
    wait_for(done)
    QApplication.processEvents()
    taken = 1000 * (time.perf_counter() - beats[0])
    wait(300)
    heart.stop()
    stall = 1000 * max(later - earlier for earlier, later in pairwise(beats))
    print(f"{name} (ms): {taken:.0f}, longest stall {stall:.0f}")


def records(window: Window) -> None:
    """Each on a second visit: the first also loads the page."""
    button(window, "progress").click()
    parts = {"prizes": BADGES, "records": ("highestBank1",)}
    for name, labels in parts.items():
        button(window, name).click()
        wait_for(partial(known, window, *labels))
    for name, labels in parts.items():
        button(window, "history").click()
        wait(SETTLING_MS)
        # Or the first visit's figures would pass for the new ones.
        for label in window.findChildren(QLabel):
            if label.objectName() in labels:
                label.clear()
        done = partial(known, window, *labels)
        timed(f"{name.title()}, with 100,000 rounds", button(window, name).click, done)


def pages(window: Window) -> None:
    def rounds() -> str:
        label = window.findChild(QLabel, "roundsFigure")
        return label.text() if label else ""

    def listed() -> int:
        table = window.findChild(QTableView)
        return table.model().rowCount() if table and table.model() else 0

    controller = window.controller
    timed("The first Deal", button(window, "deal").click, lambda: not controller.pacer.at_rest)
    prizes = button(window, "progress")
    timed("Prizes open, with stars and medals", prizes.click, lambda: known(window, "goldScore"))
    wait_for(lambda: known(window, *BADGES))
    timed("Statistics open", button(window, "statistics").click, lambda: rounds()[:1].isdigit())
    timed("Statistics of all games", button(window, "allGames").click, lambda: len(rounds()) > 6)
    timed("History opens", button(window, "history").click, listed)
    best_games = partial(known, window, "highestBank1")
    timed("Records open, with the best games", button(window, "records").click, best_games)
    fairness = button(window, "fairness")
    timed("Is it fair? opens", fairness.click, lambda: known(window, "fairVerdict"))
    erased: list[bool] = []
    controller.past_changed.connect(lambda: erased.append(True))
    timed("Erasing it all", controller.erase_history, lambda: erased)


def fail(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Qt would carry on after an error in a slot, and the figures would be of a broken game."""
    sys.__excepthook__(kind, error, trace)
    os._exit(1)


def main() -> None:
    large = (clicks, coached_clicks, frames, many_rounds, many_clicked_rounds)
    measures: Sequence[Callable[[Window], None]] = (*large, few_rounds, records, pages)
    measure = next(it for it in measures if it.__name__ == sys.argv[1])
    sys.excepthook = fail
    prepare_for_threads()
    app = QApplication(["benchmark", *STYLE_ARGUMENTS])
    # Nobody clicks as fast as this does.
    action_bar.MILLISECONDS = 0
    folder, table = Path(sys.argv[2]), "classic" if measure in (records, pages) else "casino"
    apply_theme(app)
    window = Window(Controller(Store(folder), Settings(None), table))
    if measure in large:
        window.resize(1920, 1080)
    window.show()
    # The first Deal comes while the file is still being checked.
    wait(50 if measure is pages else SETTLING_MS)
    measure(window)
    window.close()
    app.quit()


if __name__ == "__main__":
    main()
