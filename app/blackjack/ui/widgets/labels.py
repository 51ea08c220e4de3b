"""Plain text: in a layout, or fitted into a place of its own."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPalette, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from blackjack.ui.widgets import colours
from blackjack.ui.widgets.painting import em, fitting, font, plate

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Plain(QLabel):
    def __init__(self, parent: QWidget | None, name: str, colour: str, wrap: bool) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self._colour = ""
        self.set_colour(colour)

    def set_colour(self, colour: str) -> None:
        if colour != self._colour:
            self._colour, palette = colour, self.palette()
            palette.setColor(QPalette.ColorRole.WindowText, colour)
            self.setPalette(palette)


class Label(_Plain):
    """For layouts. Its type is `scale` times that of its parent."""

    def __init__(
        self,
        text: str = "",
        *,
        name: str = "",
        scale: float = 1,
        bold: bool = False,
        colour: str = colours.TEXT,
        wrap: bool = False,
        centred: bool = False,
    ) -> None:
        super().__init__(None, name, colour, wrap)
        self._scale, self._bold = scale, bold
        self.setText(text)
        self.setAlignment(CENTRE if centred else LEFT)

    def say(self, text: str, colour: str) -> None:
        self.setText(text)
        self.set_colour(colour)

    def update_type(self) -> None:
        if parent := self.parentWidget():
            self.setFont(font(self._scale * em(parent), bold=self._bold))

    def showEvent(self, event: QShowEvent) -> None:
        self.update_type()


def heading(text: str = "", scale: float = 1.25) -> Label:
    return Label(text, scale=scale, bold=True, wrap=True)


def note(text: str = "", name: str = "") -> Label:
    return Label(text, name=name, colour=colours.QUIET, wrap=True)


class FittedLabel(_Plain):
    """Shrinks its type rather than clip it. With a fill, it lies on a rounded plate."""

    def __init__(
        self, parent: QWidget, name: str = "", *, colour: str = colours.TEXT, wrap: bool = False
    ) -> None:
        super().__init__(parent, name, colour, wrap)
        self._largest: QFont | None = None
        self._fill: str | None = None
        self.setAlignment(CENTRE)

    def set_fill(self, fill: str | None) -> None:
        if fill != self._fill:
            self._fill = fill
            self.update()

    def write(
        self,
        text: str,
        rect: QRectF | None = None,
        largest: QFont | None = None,
        colour: str = colours.TEXT,
        fill: str | None = None,
    ) -> None:
        """Set everything at once. With no text, the label is hidden."""
        self._largest, self._fill = largest, fill
        self.setText(text)
        self.set_colour(colour)
        if rect is not None:
            self.setGeometry(rect.toRect())
        self._fit()
        self.setVisible(bool(text))
        self.update()

    def say(self, text: str, colour: str = "") -> None:
        """With no colour, it keeps the one that it has."""
        self.set_colour(colour or self._colour)
        if text != self.text():
            self.setText(text)
            self._fit()

    def place(self, rect: QRectF, largest: QFont) -> None:
        if (rect.toRect(), largest) != (self.geometry(), self._largest):
            self._largest = largest
            self.setGeometry(rect.toRect())
            self._fit()

    def _fit(self) -> None:
        if self._largest and self.text():
            room = self.size() - QSize(self._largest.pixelSize() if self._fill else 2, 0)
            self.setFont(fitting(self._largest, self.text(), room, wrap=self.wordWrap()))

    def paintEvent(self, event: QPaintEvent) -> None:
        wrap = Qt.TextFlag.TextWordWrap.value * self.wordWrap()
        with QPainter(self) as painter:
            if self._fill and self.text():
                plate(painter, QRectF(self.rect()), self._fill, min(self.height() / 2, em(self)))
                painter.setPen(self._colour)
            painter.drawText(self.contentsRect(), self.alignment().value | wrap, self.text())


class Caption(QWidget):
    """Some lines of text that keep their room, so that what lies beside them never moves."""

    def __init__(
        self,
        name: str,
        lines: float,
        scale: float = 1,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> None:
        super().__init__()
        self.lines, self._scale, self._bold = lines, scale, bold
        self._label = FittedLabel(self, name, wrap=True)
        self._label.setAlignment(CENTRE if centred else LEFT)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def say(self, text: str, colour: str = colours.TEXT) -> None:
        self._label.say(text, colour)

    def set_spoken(self, spoken: str) -> None:
        self._label.setAccessibleName(spoken)

    def sizeHint(self) -> QSize:
        return QSize(0, round(1.25 * self.lines * self._scale * em(self)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label.place(self.rect().toRectF(), font(self._scale * em(self), bold=self._bold))
