"""Keeps a run of clicks, meant for what came before, off a button that has just come alive."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

MILLISECONDS = 500


class Guard(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._clicking = QTimer(self, singleShot=True)
        self._closed = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._closed.timeout.connect(self.changed)

    @property
    def closed(self) -> bool:
        return self._closed.isActive()

    def note_click(self) -> None:
        self._clicking.start(MILLISECONDS)

    def close(self) -> None:
        """For half a second. More clicks do not prolong it."""
        self._closed.start(MILLISECONDS)
        self.changed.emit()

    def close_if_clicking(self) -> None:
        if self._clicking.isActive():
            self.close()

    def close_at_the_end(self, *, moving: bool) -> None:
        """Of a round. A click meant to hurry the dealer may come just too late."""
        if moving:
            self.close()
        else:
            self.close_if_clicking()

    def open(self) -> None:
        self._clicking.stop()
        if self.closed:
            self._closed.stop()
            self.changed.emit()
