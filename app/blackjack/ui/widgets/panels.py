"""The pieces from which pages are laid out."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QActionGroup, QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from blackjack.ui import RESOURCES
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import BARE, MINOR, Button, Look, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label
from blackjack.ui.widgets.painting import em, plate
from blackjack.ui.widgets.reader import Reader

# None is a gap that stretches, and a pair gives a part its share of the room.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
# In pixels: all round, or left, top, right and bottom.
Margin = int | tuple[int, int, int, int]
Box = TypeVar("Box", bound=QBoxLayout)


def row(*parts: Part, margin: Margin = 0, gap: int = 6) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, gap)


def column(*parts: Part, margin: Margin = 0, gap: int = 8) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, gap)


def _filled(layout: Box, parts: Iterable[Part], margin: Margin, gap: int) -> Box:
    sides = margin if isinstance(margin, tuple) else (margin, margin, margin, margin)
    layout.setContentsMargins(*sides)
    layout.setSpacing(gap)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if isinstance(item, QWidget):
            layout.addWidget(item, stretch)
        elif item:
            layout.addLayout(item, stretch)
        else:
            layout.addStretch(1)
    return layout


def button(
    owner: QWidget, label: Phrase, slot: Callable[[], object], *keys: str, look: Look = MINOR
) -> Button:
    """With a command of its own, whose keys work while `owner` is on show."""
    command = Command(owner, label, *keys).runs(slot)
    owner.addAction(command)
    return Button(command, look=look)


def keep_room(widget: QWidget) -> None:
    """Have a widget keep its place in the layout while it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def stacked(*parts: QWidget) -> QStackedWidget:
    """Shows one part at a time. Whatever a part would like, the window keeps its size."""
    stack = QStackedWidget()
    stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    for part in parts:
        stack.addWidget(part)
    return stack


def turn_to(stack: QStackedWidget, part: QWidget) -> None:
    """Show this part of the stack, which takes it in if it is new."""
    if part is not stack.currentWidget():
        release_focus(stack)
        if stack.indexOf(part) < 0:
            stack.addWidget(part)
        stack.setCurrentWidget(part)


def scrolling(layout: QLayout) -> QScrollArea:
    """Large type in a small window makes a page scroll, and never widens the window."""
    contents = QWidget()
    contents.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(contents)
    return area


class Panel(QWidget):
    """A rounded card."""

    def __init__(self, layout: QLayout, fill: str = colours.PANEL) -> None:
        super().__init__()
        self.fill = fill
        self.setLayout(layout)

    def _radius(self) -> float:
        return 0.9 * em(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            plate(painter, QRectF(self.rect()), self.fill, self._radius())


class Pill(Panel):
    """A panel with round ends."""

    def _radius(self) -> float:
        return self.height() / 2


class Switch(Pill):
    """Choices side by side, of which one is on. The keys are the buttons' object names."""

    def __init__(self, choices: dict[str, Command], fill: str = colours.PANEL) -> None:
        buttons = [Button(command, name, BARE, lines=2.2) for name, command in choices.items()]
        super().__init__(row(*buttons, gap=0), fill)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        group = QActionGroup(self)
        for command in choices.values():
            if not command.actionGroup():
                group.addAction(command)


class Picture(QWidget):
    """One of resources/pictures, on a panel. It is decoration, so a screen reader is not told."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._drawing = QSvgRenderer(str(RESOURCES / "pictures" / f"{name}.svg"), self)
        self._drawing.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(3, 3) * em(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        room, corners = QRectF(self.rect()), QPainterPath()
        corners.addRect(room)
        corners.addRoundedRect(room, 0.6 * em(self), 0.6 * em(self))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._drawing.render(painter, room)
            # Painted over, since a clip would leave them jagged.
            painter.fillPath(corners, QColor(colours.PANEL))


def empty_page(
    title: str, line: str, *buttons: QWidget, pictures: Mapping[str, Phrase] | None = None
) -> QWidget:
    """Says why there is nothing to show, and what to do. `pictures` has each one's caption."""
    page = QWidget()
    words = (
        Label(title, scale=1.7, bold=True, wrap=True, centred=True),
        Label(line, scale=1.1, colour=colours.QUIET, wrap=True, centred=True),
    )
    Reader(page, *words, on_show=True)
    parts = column(None, *words, row(None, *buttons, None), None, margin=16, gap=16)
    if pictures:
        tiles = ((_captioned(name, caption()), 2) for name, caption in pictures.items())
        parts.insertLayout(1, row(None, *tiles, None, gap=12), 4)
    page.setLayout(parts)
    return page


def _captioned(picture: str, text: str) -> Panel:
    caption = Caption("", 1.4, 1.1, bold=True, centred=True)
    caption.say(text)
    return Panel(column((Picture(picture), 1), caption, margin=8))


class RailPanel(Pill):
    """A panel that is set into the table's rail."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(layout, colours.RAIL)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.WOOD[0]), 2))
            rim = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            painter.drawRoundedRect(rim, rim.height() / 2, rim.height() / 2)
