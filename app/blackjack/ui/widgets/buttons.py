"""The game's buttons. Each shows a command, and decides nothing."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QActionEvent,
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QShowEvent,
)
from PySide6.QtWidgets import QSizePolicy, QToolButton, QToolTip, QWidget

from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.commands import ENTER, SLIP, Command, is_slip
from blackjack.ui.widgets.labels import CENTRE
from blackjack.ui.widgets.painting import em, fitting, font, plate


class Look(NamedTuple):
    fill: str
    ink: str
    edge: str | None = None


PLAIN = Look(colours.IVORY, colours.INK)
MAIN = Look(colours.AMBER, colours.INK)
MINOR = Look(colours.SLATE, colours.TEXT)
OUTLINED = Look("#30000000", colours.TEXT, colours.LINE)
BARE = Look("transparent", colours.TEXT)
OFF = Look(colours.DISABLED, colours.DISABLED_TEXT)

# Milliseconds for which the reason for a greyed command is shown.
_TIP_STAYS = 3000
# The room around a button's face, which holds the focus ring.
RING = 3
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


def release_focus(widget: QWidget) -> bool:
    """Call before disabling or hiding: Qt would hand the focus, and the next Space, to a neighbour.

    Returns whether the widget, or one inside it, had the focus.
    """
    focus = widget.window().focusWidget()
    had = focus is widget or widget.isAncestorOf(focus)
    if had:
        widget.window().setFocus()
    return had


def offer_focus(widget: QWidget, still: Callable[[], bool] = lambda: True) -> None:
    """Give the focus to the thing to do, once the page is built, unless the player has moved it."""

    def give() -> None:
        if still() and widget.isVisible() and widget.window().focusWidget() is _rest(widget):
            widget.setFocus(Qt.FocusReason.TabFocusReason)

    QTimer.singleShot(0, widget, give)


def say_why_not(command: Command, place: QWidget) -> None:
    """Show and speak the reason for which a command is greyed, for as long as it holds."""
    if why := command.reason:
        middle = place.mapToGlobal(place.rect().center())
        QToolTip.showText(middle, why, place, msecShowTime=_TIP_STAYS)
        command.changed.connect(QToolTip.hideText, Qt.ConnectionType.SingleShotConnection)
        announce(place, why)


class Button(QToolButton):
    """One that looks MAIN is the thing to do, and takes the focus as it appears."""

    # Clicked while it was disabled.
    pressed_early = Signal()

    def __init__(
        self,
        command: Command,
        name: str = "",
        look: Look = MINOR,
        *,
        text: str = "",
        scale: float = 1,
        lines: float = 2.6,
    ) -> None:
        """Its type is `scale` times its parent's, and it is `lines` times as tall as that.

        `text` is shorter than the command's label. The command's keys work while it is on show.
        """
        super().__init__()
        # False where a stray Space or Enter would cost money or a hand.
        self.takes_focus = True
        self.shows_key = False
        # False where quick clicks are all meant.
        self.forgives_slips = True
        self._command, self._look, self._scale, self._lines = command, look, scale, lines
        self._subtitle = self._spoken = ""
        self._starred = self._had_focus = False
        self._wanted = True
        self._pressed_at = 0
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if text:
            command.setIconText(text)
        self.setDefaultAction(command)
        self._follow_command()
        command.changed.connect(self._follow_command)
        self.clicked.connect(command.trigger)
        command.visibleChanged.connect(self._show_if_wanted)
        self._show_if_wanted()

    def restyle(self, look: Look, *, scale: float, lines: float) -> None:
        self._scale, self._lines = scale, lines
        self.updateGeometry()
        self.set_look(look)

    def set_look(self, look: Look) -> None:
        if look != self._look:
            if self._look == MAIN:
                release_focus(self)
            self._look = look
            self._offer_focus()
            self.update()

    def forget_focus(self) -> None:
        """Do not take the focus back on being enabled again."""
        self._had_focus = False

    def set_wanted(self, wanted: bool) -> None:
        """A button that is not wanted is hidden, though its command stays in the menu."""
        if wanted != self._wanted:
            self._wanted = wanted
            self._show_if_wanted()

    def annotate(self, subtitle: str, spoken: str = "", *, starred: bool = False) -> None:
        """Small words under the label, and a star for the best move."""
        if (subtitle, spoken, starred) != (self._subtitle, self._spoken, self._starred):
            self._subtitle, self._spoken, self._starred = subtitle, spoken, starred
            self.setAccessibleDescription(spoken or subtitle)
            self.update()

    def sizeHint(self) -> QSize:
        size = em(self)
        words = QFontMetrics(font(self._scale * size, bold=True)).horizontalAdvance(self.text())
        return QSize(words + 2 * size, round(self._lines * size) + 2 * RING)

    def minimumSizeHint(self) -> QSize:
        # The label shrinks to fit.
        wanted = self.sizeHint()
        return QSize(round(wanted.width() * 0.65), wanted.height())

    def _show_if_wanted(self) -> None:
        shown = self._wanted and self._command.isVisible()
        # Shown with no parent, it would be a window.
        if self.parentWidget() or not shown:
            self.setVisible(shown)

    def _offer_focus(self) -> None:
        if self._look == MAIN and self.takes_focus:
            offer_focus(self, lambda: self._look == MAIN)

    def actionEvent(self, event: QActionEvent) -> None:
        """Qt would follow the command by itself, but lay the window out anew at every change."""
        if event.type() != QEvent.Type.ActionChanged:
            super().actionEvent(event)

    def _follow_command(self) -> None:
        """The focus is put aside while it is disabled."""
        command = self._command
        if self.isEnabled() and not command.isEnabled():
            self._had_focus = release_focus(self)
        self.setEnabled(command.isEnabled())
        self.setChecked(command.isChecked())
        self.setText(command.iconText())
        self.setToolTip(command.tip)
        self.setAccessibleName(command.label)
        if self.shows_key:
            self.update()
        if self._had_focus and self.isEnabled():
            self._had_focus = False
            if self.takes_focus and self.window().focusWidget() is _rest(self):
                self.setFocus(Qt.FocusReason.TabFocusReason)

    def nextCheckState(self) -> None:
        """Qt would run the command here, and then paint the window before it is laid out anew."""

    def checkStateSet(self) -> None:
        """A screen reader toggles a button without a click, so Qt would not run the command."""
        if self.isChecked() != self._command.isChecked():
            self._command.trigger()
            self.setChecked(self._command.isChecked())

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return super().event(event)
        if event.type() in _PRESSES:
            since, self._pressed_at = event.timestamp() - self._pressed_at, event.timestamp()
            second = event.type() == QEvent.Type.MouseButtonDblClick
            if second and since < SLIP and self.forgives_slips:
                return True
            if not self.isEnabled():
                self.pressed_early.emit()
                return True
        # Not at the press, since the release would hide the tip.
        elif event.type() == QEvent.Type.MouseButtonRelease and not self.isEnabled():
            say_why_not(self._command, self)
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._offer_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not (event.isAutoRepeat() or (self.forgives_slips and is_slip(ENTER))):
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(RING, RING, -RING, -RING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor(colours.FOCUS), 2))
                radius = self._radius(face) + 2
                painter.drawRoundedRect(face.adjusted(-2, -2, 2, 2), radius, radius)
            self._paint_face(painter, face)

    def _radius(self, face: QRectF) -> float:
        """Small buttons are pills."""
        return face.height() / 2 if self._lines <= 2.6 else 0.75 * em(self)

    def _current_look(self) -> Look:
        if not self.isEnabled():
            return OFF
        return MAIN if self._starred else PLAIN if self.isChecked() else self._look

    def _paint_face(self, painter: QPainter, face: QRectF) -> None:
        look, radius = self._current_look(), self._radius(face)
        plate(painter, face, look.fill, radius)
        if self.isEnabled() and (self.isDown() or self.underMouse()):
            plate(painter, face, "#30000000" if self.isDown() else "#24ffffff", radius)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if look.edge:
            painter.setPen(QColor(look.edge))
            painter.drawRoundedRect(face.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        painter.setPen(QColor(look.ink))
        self._paint_label(painter, face.translated(0, self.isDown()))

    def _paint_label(self, painter: QPainter, face: QRectF) -> None:
        size = em(self)
        room = face.adjusted(size * 0.35, 0, -size * 0.35, 0)
        lines = [(f"★ {self.text()}" if self._starred else self.text(), self._scale, True)]
        key = self._command.key if self.shows_key else ""
        if self._subtitle or key:
            lines.append((" · ".join(filter(None, (key, self._subtitle))), 0.9, False))
        top = face.center().y() - sum(scale for _, scale, _ in lines) * size * 0.65
        for text, scale, bold in lines:
            painter.setFont(fitting(font(scale * size, bold=bold), text, room.size().toSize()))
            line = QRectF(room.left(), top, room.width(), scale * size * 1.3)
            painter.drawText(line, CENTRE | Qt.TextFlag.TextDontClip, text)
            top = line.bottom()
        if key and not self._subtitle:
            cap = QRectF(
                0, 0, painter.fontMetrics().horizontalAdvance(key) + 0.7 * size, 1.15 * size
            )
            cap.moveCenter(line.center())
            painter.setOpacity(0.45)
            painter.drawRoundedRect(cap, size / 4, size / 4)


def _rest(widget: QWidget) -> QWidget:
    """Where the focus rests when no control has it."""
    return widget.window().focusProxy() or widget.window()


class Tab(Button):
    """One of a row of choices, underlined when it is the chosen one."""

    def sizeHint(self) -> QSize:
        return super().sizeHint() - QSize(round(0.6 * em(self)), 0)

    def _current_look(self) -> Look:
        return BARE._replace(ink=colours.GOLD) if self.isChecked() else BARE

    def _paint_label(self, painter: QPainter, face: QRectF) -> None:
        super()._paint_label(painter, face)
        if self.isChecked():
            inset, thick = 0.7 * em(self), 0.2 * em(self)
            line = face.adjusted(inset, face.height() - thick, -inset, 0)
            plate(painter, line, colours.GOLD, thick / 2)
