"""A player's seat at the real window: real clicks and keys in, what is on show out."""

import time

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QWidget,
)

from blackjack.ui.session.worker import Worker
from blackjack.ui.table.cards import CardLabel
from blackjack.ui.widgets.buttons import RING, Button, Tab
from blackjack.ui.widgets.painting import font

LEFT = Qt.MouseButton.LeftButton
# Pixels. Type that has to shrink below this counts as clipped.
READABLE = 9
# Turns of the event loop, each of 2 ms or more, that a test waits while no worker is busy.
PATIENCE = 10_000


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class FrameClock:
    """Motions go on by a frame each time they are drawn, so a slow machine misses none."""

    def start(self):
        self.milliseconds = -16

    def elapsed(self):
        self.milliseconds += 16
        return self.milliseconds


def hurry_frames(pacer):
    """With a FrameClock, nothing is gained by waiting between two frames."""
    pacer.findChild(QTimer).setInterval(0)


class Seat:
    def __init__(self, window, qtbot=None):
        self.window = window
        self.qtbot = qtbot

    @property
    def controller(self):
        return self.window.controller

    @property
    def game(self):
        """What the window itself may not see."""
        return self.controller._game

    def __getitem__(self, name):
        """The widget of that name, on the page on show if several have it."""
        widgets = self.window.findChildren(QWidget, name)
        assert widgets, name
        return next((widget for widget in widgets if widget.isVisible()), widgets[0])

    def shown(self, kind):
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def rect(self, widget):
        """In the window."""
        widget = self[widget] if isinstance(widget, str) else widget
        return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())

    def click(self, *names):
        """Through the window, so that whatever lies on top gets the click."""
        for name in names:
            QTest.mouseClick(self.window.windowHandle(), LEFT, pos=self.rect(name).center())
            settle()

    def double_click(self, name, milliseconds=10, meanwhile=settle):
        """The clicks' timestamps lie this far apart, however slow the machine."""
        handle, spot = self.window.windowHandle(), self.rect(name).center()
        # With no delay given, QTest would put half a second after each click.
        for delay in (1, milliseconds):
            QTest.mousePress(handle, LEFT, pos=spot, delay=delay)
            QTest.mouseRelease(handle, LEFT, pos=spot, delay=1)
            meanwhile()
        QTest.mouseRelease(handle, LEFT, pos=spot)

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), key)
            settle()

    def type_bet(self, text):
        self.press("B")
        for letter in str(text):
            QTest.sendKeyEvent(
                QTest.KeyAction.Click, self["betBox"], Qt.Key(0), letter, Qt.KeyboardModifier(0)
            )

    def text(self, name):
        return self[name].text()

    @property
    def message(self):
        return self.text("messageLabel")

    @property
    def verdict(self):
        return self.text("verdictLabel")

    def cards(self):
        return [label.accessibleName() for label in self.shown(CardLabel)]

    def words(self):
        """All the text on show, and all that a tooltip or screen reader would add."""
        return [
            (widget.text(), widget.toolTip(), widget.accessibleName(), widget.isEnabled())
            for kind in (QLabel, QAbstractButton)
            for widget in self.shown(kind)
        ]

    def clipped(self):
        """The text of every label and button on show that cannot be read whole."""
        settle()
        # A worker's answer may just have changed a text.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        widgets = [it for kind in (QLabel, QAbstractButton) for it in self.shown(kind)]
        cut = [it.text() for it in widgets if it.text() and not (_fits(it) and _within(it))]
        cut += [choice for box in self.shown(QComboBox) for choice in _cut_choices(box)]
        return cut + [title for header in self.shown(QHeaderView) for title in _cut_titles(header)]

    def dialog(self):
        return next(iter(self.shown(QDialog)), None)

    def button(self, text):
        buttons = (self.dialog() or self.window).findChildren(QAbstractButton)
        return next(b for b in buttons if b.isVisible() and b.text().replace("&", "") == text)

    def choose(self, text):
        """Click a button by its text, in the open dialog if there is one."""
        QTest.mouseClick(self.button(text), LEFT)
        settle()
        if not self.dialog() and self.window.isVisible():
            self.focus()

    def focus(self):
        self.window.activateWindow()
        self.until(lambda: self.window.isActiveWindow() or self.dialog() is not None)

    def until(self, condition):
        """It counts idle turns, not seconds, so that a busy machine only makes it slower."""
        idle_turns = 0
        while not condition():
            idle_turns += not self.busy
            assert idle_turns < PATIENCE, "Nothing is at work, and the condition is still false"
            time.sleep(0.002)
            settle()

    @property
    def busy(self):
        return any(it.busy for it in self.window.findChildren(Worker))

    def wait_for_the_coach(self):
        store = self.controller.saving._store
        # Twice, since one answer may set off more work.
        for _ in range(2):
            self.until(lambda: not self.busy)
            # A review that has given way to a reader is saved, and shown, a moment later.
            self.until(lambda: store.fault or store.task or not store.behind)
            settle()
            self.until(lambda: not self.busy)
            settle()

    def rest(self):
        self.until(lambda: self.controller.pacer.at_rest)
        settle()


def _fits(widget):
    text = widget.text()
    if isinstance(widget, Button):
        needed = max(
            QFontMetrics(font(READABLE, bold=True)).horizontalAdvance(text),
            QFontMetrics(font(READABLE)).horizontalAdvance(widget._subtitle),
        )
        # Chips and the speaker have a picture in place of their text.
        return type(widget) not in (Button, Tab) or needed <= widget.width() - 2 * RING - READABLE
    if not isinstance(widget, QLabel):
        return widget.width() >= widget.minimumSizeHint().width()
    flags = Qt.TextFlag.TextWordWrap.value * widget.wordWrap()
    room = widget.contentsRect()
    needed = widget.fontMetrics().boundingRect(room, flags, text.replace("&", "")).size()
    fits = needed.boundedTo(room.size() + QSize(1, 1)) == needed
    return fits and widget.fontInfo().pixelSize() >= READABLE


def _cut_choices(box):
    # The style sheet's padding, border and arrow.
    room = box.width() - 42
    choices = map(box.itemText, range(box.count()))
    return [it for it in choices if box.fontMetrics().horizontalAdvance(it) > room]


def _cut_titles(header):
    for section in range(header.count()):
        title = str(header.model().headerData(section, header.orientation(), 0) or "")
        across = header.orientation() == Qt.Orientation.Horizontal
        room = header.sectionSize(section) if across else header.width()
        if (
            not header.isSectionHidden(section)
            and header.fontMetrics().horizontalAdvance(title) > room - 4 * across
        ):
            yield title


def _within(widget):
    """Inside all that holds it, or else below what can be scrolled to."""
    rect = widget.rect()
    while not widget.isWindow():
        rect, widget = rect.translated(widget.pos()), widget.parentWidget()
        area = widget.parentWidget()
        if isinstance(area, QAbstractScrollArea) and widget is area.viewport():
            return rect.left() >= 0 and rect.right() < widget.width()
        if not widget.rect().contains(rect):
            return False
    return True
