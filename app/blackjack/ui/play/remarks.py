"""The line under the table's message: the coach's remark, and the notice of a milestone."""

from collections import deque
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from blackjack.coach.solutions import Progress
from blackjack.storage.entries import Entry, Record
from blackjack.storage.faults import ReadError
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.top import TableTop
from blackjack.ui.text import progress as words
from blackjack.ui.widgets.announcer import announce

if TYPE_CHECKING:
    from blackjack.study.records import Watch

NOTICE_MS = 6000


class Remarks(QObject):
    """Milestones take turns, and each goes by itself, however soon the next round is dealt."""

    def __init__(self, table: TableTop, controller: Controller) -> None:
        super().__init__(table)
        self._table = table
        self._remark = ""
        self._notices: deque[str] = deque()
        self._timer = QTimer(self, interval=NOTICE_MS, singleShot=True)
        self._timer.timeout.connect(self._next)
        Milestones(self, controller).reached.connect(self._celebrate)
        controller.hints.remarked.connect(self._take_remark)
        controller.game_changing.connect(self._drop_notices)

    def _take_remark(self, line: str) -> None:
        self._remark = line
        self._write()
        announce(self._table, line)

    def _celebrate(self, milestone: str) -> None:
        name, meaning = words.MILESTONES[milestone]
        notice = words.MILESTONE(name=name(), meaning=meaning())
        announce(self._table, notice)
        self._notices.append(f"★ {notice}")
        if not self._timer.isActive():
            self._timer.start()
            self._write()

    def _drop_notices(self) -> None:
        self._notices.clear()
        self._timer.stop()
        self._write()

    def _next(self) -> None:
        self._notices.popleft()
        if self._notices:
            self._timer.start()
        self._write()

    def _write(self) -> None:
        notice = self._notices[0] if self._notices else ""
        self._table.remark("   ".join(filter(None, (self._remark, notice))))


class Milestones(QObject):
    """Looks for them in each round that ends in play, off the window's thread."""

    # The name of one that a round was the first in history to reach.
    reached = Signal(str)

    def __init__(self, parent: QObject, controller: Controller) -> None:
        super().__init__(parent)
        self._controller = controller
        self._worker = Worker(self)
        self._waiting: deque[Record] = deque()
        self._watch: Watch | None = None
        controller.game_changing.connect(self._drop)
        controller.settled.connect(self._look)

    def _look(self) -> None:
        if record := self._controller.last_round:
            self._waiting.append(record)
            self._go_on()

    def _drop(self) -> None:
        self._worker.cancel()
        self._waiting.clear()
        self._watch = None

    def _go_on(self) -> None:
        if self._worker.busy or not self._waiting:
            return
        record, controller, known = self._waiting.popleft(), self._controller, self._watch
        past, judge = controller.past(all_games=True), controller.judge

        def job(progress: Progress) -> tuple["Watch", list[str], list[Entry]]:
            # Not for the first screen.
            from blackjack.study.records import Watch

            watch = known if known and known.judge is judge else Watch(past, judge)
            try:
                return watch, *watch.look_at(record, progress)
            except ReadError:
                # The notice bar tells of a faulty save, and Records will show what was reached.
                return watch, [], []

        self._worker.start(job, self._tell)

    def _tell(self, found: tuple["Watch", list[str], list[Entry]]) -> None:
        self._watch, names, entries = found
        if entries:
            self._controller.keep(entries)
        for name in names:
            self.reached.emit(name)
        self._go_on()
