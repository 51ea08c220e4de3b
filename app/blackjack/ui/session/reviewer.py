"""Has the coach review past rounds, a few at a time, and keeps its findings."""

from PySide6.QtCore import QElapsedTimer, QObject, Signal

from blackjack.coach.solutions import Progress
from blackjack.storage.entries import Entry, Record
from blackjack.storage.faults import ReadError
from blackjack.storage.queries import Past
from blackjack.study import review
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker

_BATCH = 25
# Milliseconds. Pages read the whole past anew when they hear of findings.
_BETWEEN_FINDINGS = 3000


class Reviewer(QObject):
    """It belongs to a page that shows reviews, and stops when that page is hidden."""

    # The rounds still to review.
    progressed = Signal(int)
    found = Signal()
    finished = Signal()

    def __init__(self, parent: QObject, controller: Controller) -> None:
        super().__init__(parent)
        self._controller = controller
        self._worker = Worker(self)
        self._worker.progressed.connect(lambda left: self.progressed.emit(int(left)))
        self._since_found = QElapsedTimer()

    def start(self) -> None:
        self._since_found.invalidate()
        self._go_on(self._controller.past(all_games=True), None, None)

    def _go_on(self, past: Past, last: Record | None, left: int | None) -> None:
        judge, student = self._controller.judge, self._controller.options.student
        name = student.review_name(judge)

        def job(progress: Progress) -> tuple[int, list[review.Review], list[Entry]]:
            try:
                waiting = past.count_unreviewed(name) if left is None else left
                records = past.unreviewed(name, _BATCH, last) if waiting else []
                reviews = []
                for record in records:
                    # This also lets the job be cancelled, between rounds and within the first.
                    progress(waiting)
                    reviews.append(
                        review.review(record, judge, lambda _: progress(waiting), student)
                    )
                return waiting - len(reviews), reviews, review.entries_of(past, reviews)
            except ReadError:
                # The page's own reading meets the same fault, and tells the player.
                return 0, [], []

        def keep(done: tuple[int, list[review.Review], list[Entry]]) -> None:
            waiting, reviews, entries = done
            more = bool(waiting and reviews)
            self._controller.keep(entries)
            self.progressed.emit(waiting if more else 0)
            due = not self._since_found.isValid() or self._since_found.hasExpired(_BETWEEN_FINDINGS)
            if reviews and (due or not more):
                self._since_found.start()
                self.found.emit()
            if more:
                self._go_on(past, reviews[-1].record, waiting)
            else:
                self.finished.emit()

        self._worker.start(job, keep)
