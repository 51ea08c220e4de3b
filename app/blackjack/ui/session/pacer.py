"""Plays out a sequence of views at a pace that one can follow. It never touches the game."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from blackjack.engine.view import Phase, TableView
from blackjack.ui.session.options import SPEED, Options

# How long a motion takes, against normal.
SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.4, "off": 0.0}


class Pacer(QObject):
    # The view that scores, bank, verdict and buttons are to show.
    shown = Signal(object)
    # Before, after, and how far cards and chips have come, from 0 to 1.
    moved = Signal(object, object, float)
    # Before and after, as a motion starts or is skipped.
    started = Signal(object, object)
    # The last view is on show, and nothing moves.
    rested = Signal()

    def __init__(self, parent: QObject, options: Options, view: TableView) -> None:
        super().__init__(parent)
        self.view = view
        self._options = options
        self._before = view
        self._steps: deque[TableView] = deque()
        self._under_way = False
        self._clock = QElapsedTimer()
        # The only timer, so that none is left over to touch a later round.
        self._frames = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._advance)

    @property
    def at_rest(self) -> bool:
        return not self._steps

    def jump(self, view: TableView) -> None:
        """Show a view at once, and drop whatever was still to come."""
        self._frames.stop()
        self._steps.clear()
        self._before = view
        self._show(view)
        self.moved.emit(view, view, 1)
        self.rested.emit()

    def play(self, steps: Iterable[TableView]) -> None:
        self._before = asked = self.view
        self._steps = deque(steps)
        if not SPEEDS[self._options[SPEED]]:
            self.skip()
            return
        self._under_way = False
        self._clock.start()
        self._frames.start()
        self._advance()
        # While a card is on its way, the view on show must not offer a second move.
        if self.view is asked and asked.moves:
            self._show(replace(asked, phase=Phase.DEALING))

    def skip(self) -> None:
        if self._steps:
            last = self._steps[-1]
            self.started.emit(self.view, last)
            self.jump(last)

    def _advance(self) -> None:
        while self._steps:
            before, after = self._before, self._steps[0]
            pause, travel = (time * SPEEDS[self._options[SPEED]] for time in timing(before, after))
            elapsed = self._clock.elapsed() - pause
            if elapsed < 0:
                return
            if not self._under_way:
                self._under_way = True
                self.started.emit(before, after)
                if not brings_a_card(before, after):
                    self._show(after)
            if elapsed < travel:
                self.moved.emit(before, after, elapsed / travel)
                return
            self._before = self._steps.popleft()
            self._under_way = False
            self._clock.start()
            self.moved.emit(after, after, 1)
            self._show(after)
        self._frames.stop()
        self.rested.emit()

    def _show(self, view: TableView) -> None:
        if view is not self.view:
            self.view = view
            self.shown.emit(view)


def brings_a_card(before: TableView, after: TableView) -> bool:
    """Whether a card is dealt or turned over."""
    more = after.cards_on_table > before.cards_on_table
    return more or len(after.dealer.cards) > len(before.dealer.cards)


def timing(before: TableView, after: TableView) -> tuple[int, int]:
    """Milliseconds of pause, and then of motion, at normal speed."""
    if brings_a_card(before, after):
        dealt = 1 if after.rules.no_hole_card else 2
        if dealt <= len(before.dealer.cards) < len(after.dealer.cards):
            return 380, 340
        if before.face_down and not after.face_down:
            return 120, 360
        # At a full table the deal and the other players are brisk.
        return 0, 230 if len(after.spots) == 1 or after.active is not None else 170
    if after.phase is Phase.SETTLED:
        return 0, 1500 if after.rules.betting else 0
    if after.insurance_net != before.insurance_net and after.cards_on_table:
        return 250, 800
    changed = after.bank != before.bank or after.cards_on_table != before.cards_on_table
    if changed or len(after.all_hands) != len(before.all_hands):
        return 0, 260
    # The hand whose turn it is grows.
    return 0, 200 if len(after.spots) > 1 and after.cards_on_table else 0
