"""A player's seat at the real window: real clicks and keys in, what is on show out."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QWidget

from blackjack.ui.pieces import CardLabel

LEFT = Qt.MouseButton.LeftButton


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Seat:
    def __init__(self, window, qtbot):
        self.window = window
        self.qtbot = qtbot

    @property
    def controller(self):
        return self.window.controller

    def __getitem__(self, name):
        widget = self.window.findChild(QWidget, name)
        assert widget is not None, name
        return widget

    def _spot(self, name):
        widget = self[name]
        return widget.mapTo(self.window, widget.rect().center())

    def click(self, *names):
        """Through the window, so that whatever lies on top gets the click."""
        for name in names:
            QTest.mouseClick(self.window.windowHandle(), LEFT, pos=self._spot(name))
            settle()

    def double_click(self, name, meanwhile=None):
        if meanwhile:
            # A slow one, whose second half comes when the button is ready again.
            self.click(name)
            meanwhile()
            QTest.mouseDClick(self[name], LEFT)
            QTest.mouseRelease(self[name], LEFT)
        else:
            QTest.mouseDClick(self.window.windowHandle(), LEFT, pos=self._spot(name))
        settle()

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), key)
            settle()

    def type_bet(self, text):
        self.press("B", *str(text))

    def text(self, name):
        return self[name].text()

    @property
    def message(self):
        return self.text("messageLabel")

    def cards(self):
        labels = self.window.findChildren(CardLabel)
        return [label.accessibleName() for label in labels if label.isVisible()]

    def words(self):
        """All the text on show, and all that a tooltip or screen reader would add."""
        return [
            (widget.text(), widget.toolTip(), widget.accessibleName(), widget.isEnabled())
            for kind in (QLabel, QAbstractButton)
            for widget in self.window.findChildren(kind)
            if widget.isVisible()
        ]

    def dialog(self):
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return shown[0] if shown else None

    def button(self, text):
        buttons = (self.dialog() or self.window).findChildren(QAbstractButton)
        return next(b for b in buttons if b.isVisible() and b.text().replace("&", "") == text)

    def choose(self, text):
        """Click a button by its text, in the open dialog if there is one."""
        QTest.mouseClick(self.button(text), LEFT)
        settle()
        if not self.dialog():
            self.focus()

    def focus(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(lambda: self.window.isActiveWindow() or self.dialog() is not None)

    def rest(self):
        self.qtbot.waitUntil(lambda: self.controller.pacer.at_rest, timeout=30_000)
        settle()

    def study(self, key):
        self.focus()
        self.press(key)
        study = Seat(self.window.extras.study, self.qtbot)
        study.focus()
        return study
