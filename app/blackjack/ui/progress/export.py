"""Export as CSV, which writes the file off the window's thread."""

from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QProgressDialog, QWidget

from blackjack.coach.solutions import Progress
from blackjack.storage.faults import ReadError
from blackjack.storage.queries import Past
from blackjack.study.export import export_csv
from blackjack.ui.dialogs import questions
from blackjack.ui.session.worker import WRITES_A_FILE, Worker
from blackjack.ui.text import progress as words
from blackjack.ui.text.saving import export_error


def export(window: QWidget, past: Past, rounds: int, path: Path) -> None:
    """The work belongs to the window, so it outlasts any page, game or language."""
    # Where decimals take a comma, spreadsheets expect semicolons between cells.
    separator = ";" if QLocale.system().decimalPoint() == "," else ","
    waiting = QProgressDialog(words.EXPORTING(), words.CANCEL(), 0, rounds, window)
    waiting.setWindowTitle(words.EXPORT_TITLE())
    waiting.setMinimumDuration(300)
    worker = Worker(waiting)
    worker.setObjectName(WRITES_A_FILE)

    def job(progress: Progress) -> str:
        written = 0
        try:
            with closing(export_csv(past, path, separator)) as writing:
                for written in writing:
                    progress(written)
        except (OSError, ReadError) as error:
            return export_error(path, error)
        return words.exported(written, str(path))

    def tell(outcome: str) -> None:
        waiting.reset()
        waiting.deleteLater()
        questions.tell(window, words.EXPORT_TITLE(), outcome)

    worker.progressed.connect(lambda written: waiting.setValue(int(written)))
    waiting.canceled.connect(worker.cancel)
    waiting.canceled.connect(waiting.deleteLater)
    worker.start(job, tell)
