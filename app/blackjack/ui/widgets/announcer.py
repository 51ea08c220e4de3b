"""Speaks a line through the screen reader, if there is one."""

import re
import sys
from contextlib import suppress

from PySide6.QtCore import QDeadlineTimer, QObject, QProcess, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

# Earlier ones hear no announcement, but speak a change of the focused widget's description.
_ORCA_WITH_ANNOUNCEMENTS = 45
# Milliseconds. Orca reads a description as the focus arrives, and would say a prompt line twice.
_AFTER_FOCUS = 900
# Milliseconds for which the first line waits to learn which Orca it is for.
_FOR_ORCA = 3000


class Announcer(QObject):
    """One for a window. What is said within one turn of the event loop is spoken as one line."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._lines: list[str] = []
        self._orca: QProcess | None = None
        self._describes = sys.platform == "linux"
        # The widget whose description carries the last line, that line, and its own description.
        self._borrowed: tuple[QWidget, str, str] | None = None
        self._focus_settled = QDeadlineTimer()
        self._orca_due = QDeadlineTimer()
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._speak)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._on_focus_changed)
            app.aboutToQuit.connect(self._stop_asking)

    def say(self, line: str) -> None:
        if line:
            self._lines.append(line)
            self._soon.start(max(0, self._focus_settled.remainingTime()))

    def wait_for_focus(self) -> None:
        if self._describes:
            self._focus_settled.setRemainingTime(_AFTER_FOCUS)
            if self._lines:
                self._soon.start(_AFTER_FOCUS)

    def _speak(self) -> None:
        if self._describes and QAccessible.isActive():
            self._ask_orca()
            if not self._orca_due.hasExpired():
                self._soon.start(50)
                return
        line, self._lines = " ".join(self._lines), []
        if not QAccessible.isActive():
            return
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, line))
        if self._describes and (focused := QApplication.focusWidget()):
            if isinstance(focused, QAbstractItemView) and _describe_cell(focused, line):
                return
            own = self._own_description(focused)
            # Qt passes over a line that is the same as the last. With none, it reads the tooltip.
            line += " " * (line == focused.accessibleDescription())
            focused.setAccessibleDescription(line)
            self._borrowed = (focused, line, own)

    def _own_description(self, widget: QWidget) -> str:
        now = widget.accessibleDescription()
        return self._borrowed[2] if self._borrowed and self._borrowed[:2] == (widget, now) else now

    def _on_focus_changed(self) -> None:
        self.wait_for_focus()
        if self._borrowed:
            # Only once Orca knows that the focus has left, or it would read this change too.
            QTimer.singleShot(0, self, self._give_back)

    def _give_back(self) -> None:
        if self._borrowed:
            # The widget may be gone.
            with suppress(RuntimeError):
                widget = self._borrowed[0]
                widget.setAccessibleDescription(self._own_description(widget))
            self._borrowed = None

    def _ask_orca(self) -> None:
        """A newer Orca hears both ways of speaking, and would say everything twice."""
        if self._orca is None:
            self._orca = QProcess(self)
            self._orca_due.setRemainingTime(_FOR_ORCA)
            self._orca.finished.connect(self._read_version)
            self._orca.errorOccurred.connect(self._read_version)
            self._orca.start("orca", ["--version"])

    def _stop_asking(self) -> None:
        if self._orca:
            self._orca.kill()
            self._orca.waitForFinished()
        # A line that is due may still be spoken before the event loop ends.
        self._describes = False

    def _read_version(self) -> None:
        if self._orca:
            answer = bytes(self._orca.readAllStandardOutput().data()).decode(errors="replace")
            self._describes = not hears_announcements(answer)
            self._orca_due.setRemainingTime(0)


def hears_announcements(orca_version: str) -> bool:
    """Orca gives its version as "43.1" or, from 48, as "Orca version 48.1, …"."""
    found = re.search(r"\d+", orca_version)
    return found is not None and int(found[0]) >= _ORCA_WITH_ANNOUNCEMENTS


def _describe_cell(view: QAbstractItemView, line: str) -> bool:
    """In a list Orca attends to the current cell alone. False if the model takes no description."""
    if not view.model().setData(
        view.currentIndex(), line, Qt.ItemDataRole.AccessibleDescriptionRole
    ):
        return False
    whole = QAccessible.queryAccessibleInterface(view)
    changed = QAccessibleEvent(view, QAccessible.Event.DescriptionChanged)
    changed.setChild(whole.indexOfChild(whole.focusChild()))
    QAccessible.updateAccessibility(changed)
    # Or it would be read again whenever the player came back to that cell.
    view.model().setData(view.currentIndex(), "", Qt.ItemDataRole.AccessibleDescriptionRole)
    return True


def announce(widget: QWidget, line: str) -> None:
    """Through the main window's announcer. A hidden widget says nothing."""
    window = widget.window()
    while owner := window.parentWidget():
        window = owner.window()
    if widget.isVisible() and (announcer := window.findChild(Announcer)):
        if not widget.isActiveWindow():
            announcer.wait_for_focus()
        announcer.say(line)
