"""The dialogs of the Options menu: Looks, in which a pick applies at once, and Keys."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QRadialGradient,
)
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFormLayout,
    QKeySequenceEdit,
    QRadioButton,
    QSizePolicy,
    QWidget,
)

from blackjack.engine.cards import Card, read_cards
from blackjack.engine.tables import TABLES
from blackjack.storage.faults import ReadError
from blackjack.study.tour import Tour
from blackjack.ui.dialogs.standard import DONE, Dialog, Standard
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import (
    BACK,
    FACES,
    FELT,
    KEY_NAMES,
    Option,
    Options,
    keys_of,
    keys_refusal,
    set_keys,
    usual_keys,
)
from blackjack.ui.table.cards import CardStyle, card_picture, card_style, shadow_margin
from blackjack.ui.table.geometry import CARD_SHAPE, INDEX_SHARES
from blackjack.ui.text.felt import PLACE_NAMES
from blackjack.ui.text.tour import FOR_THE_FELT
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.labels import CENTRE, Label, heading, note
from blackjack.ui.widgets.painting import em, fitting, font, plate
from blackjack.ui.widgets.panels import column, row

_LOOKS = Phrase("Looks", "how the table and the cards look")
_KEYS = Phrase("Keys")
_HOW = Phrase("Type a letter for each move.")
_RESET = Phrase("Use the usual keys")

# In lines of type.
_SIZE = QSize(50, 39)
_IN_A_ROW = 6
_FAN = read_cards("AS 10H QC 7D")

# Paints a choice in the room given.
Preview = Callable[[QPainter, QRectF, str], None]


class LooksDialog(Dialog):
    """The felt and the cards are picked from previews."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, _LOOKS())
        self._options = options = controller.options
        self._own_felt = controller.table.felt
        self._locked = set(PLACE_NAMES)
        # The notice bar tells of a save that cannot be read.
        with suppress(ReadError):
            self._locked -= {*Tour.read(controller.past()).won}
        self.add_accept_button(DONE())
        felts = self._choices(FELT, _paint_felt)
        backs = self._choices(BACK, self._paint_back)
        faces = self._choices(FACES, self._paint_faces)
        self.setLayout(column((felts, 7), (backs, 5), (faces, 5), self.buttons, margin=14))
        self.resize(self.size_for(_SIZE))
        options.changed.connect(self._repaint)

    def _choices(self, option: Option[str], preview: Preview) -> QWidget:
        tiles = []
        for value, label in option.choices.items():
            tile = Tile(label(), value, preview)
            tile.setObjectName(f"{option.key}_{value}")
            tile.setChecked(value == self._options[option])
            # Tab stops at the one that is picked, and the arrow keys reach the others.
            if not tile.isChecked():
                tile.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            if value in self._locked:
                tile.setEnabled(False)
                tile.setToolTip(FOR_THE_FELT())
            tile.toggled.connect(partial(self._pick, option, value))
            tiles.append((tile, 1))
        group = QWidget()
        group.setAccessibleName(option.words.label())
        rows = [
            (row(*tiles[at : at + _IN_A_ROW], gap=2), 1) for at in range(0, len(tiles), _IN_A_ROW)
        ]
        locked = [note(FOR_THE_FELT())] * bool(self._locked & option.choices.keys())
        group.setLayout(column(heading(option.words.label(), 1.1), *rows, *locked, gap=2))
        return group

    def _pick(self, option: Option[str], value: str, picked: bool) -> None:
        if picked:
            self._options.set(option, value)

    def _repaint(self) -> None:
        self.update()

    def _paint_back(self, painter: QPainter, room: QRectF, back: str) -> None:
        self._paint_cards(painter, room, (None,), CardStyle(back=back))

    def _paint_faces(self, painter: QPainter, room: QRectF, faces: str) -> None:
        self._paint_cards(painter, room, _FAN, card_style(self._options)._replace(faces=faces))

    def _paint_cards(
        self, painter: QPainter, room: QRectF, cards: tuple[Card | None, ...], style: CardStyle
    ) -> None:
        felt = self._options[FELT]
        paint_cards(painter, room, felt if felt in colours.FELTS else self._own_felt, cards, style)


def paint_cards(
    painter: QPainter, room: QRectF, felt: str, cards: tuple[Card | None, ...], style: CardStyle
) -> None:
    _paint_felt(painter, room, felt)
    step = max(INDEX_SHARES.values())
    span = 1 + step * (len(cards) - 1)
    width = int(0.86 * min(room.height() / CARD_SHAPE, room.width() / span))
    corner = room.center() - QPointF(span, CARD_SHAPE) * width / 2
    corner -= QPointF(1, 1) * shadow_margin(width)
    for index, card in enumerate(cards):
        picture = card_picture(card, width, painter.device().devicePixelRatioF(), style)
        painter.drawPixmap((corner + QPointF(index * step * width, 0)).toPoint(), picture)


def _paint_felt(painter: QPainter, room: QRectF, felt: str) -> None:
    """Each table's own is a stripe for each table."""
    felts = [felt] if felt in colours.FELTS else [table.felt for table in TABLES.values()]
    width = room.width() / len(felts)
    for index, name in enumerate(felts):
        light = QRadialGradient(room.center(), max(room.width(), room.height()) * 0.9)
        for place, colour in zip((0.2, 1), colours.FELTS[name], strict=True):
            light.setColorAt(place, QColor(colour))
        painter.fillRect(
            QRectF(room.left() + index * width, room.top(), width, room.height()), light
        )


class Tile(QRadioButton):
    def __init__(self, label: str, value: str, preview: Preview) -> None:
        super().__init__(label)
        self._value, self._preview = value, preview
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(5, 4) * em(self)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        size, face = em(self), QRectF(self.rect()).adjusted(4, 4, -4, -4)
        caption = face.adjusted(2, face.height() - 1.9 * size, -2, 0)
        fill = colours.LINE if self.underMouse() else colours.SLATE
        fill, ink = (colours.AMBER, colours.INK) if self.isChecked() else (fill, colours.TEXT)
        room, rounded = face.adjusted(3, 3, -3, -caption.height()), QPainterPath()
        rounded.addRoundedRect(room, size / 2, size / 2)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            plate(painter, face, fill, size / 2 + 3)
            if self.hasFocus():
                painter.setPen(QPen(QColor(colours.FOCUS), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(face.adjusted(-3, -3, 3, 3), size / 2 + 6, size / 2 + 6)
            text = f"✓ {self.text()}" if self.isChecked() else self.text()
            painter.setPen(QColor(ink))
            painter.setFont(fitting(font(size), text, caption.size().toSize(), wrap=True))
            painter.drawText(caption, CENTRE | Qt.TextFlag.TextWordWrap, text)
            painter.setClipPath(rounded)
            self._preview(painter, room, self._value)


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, options: Options) -> None:
        super().__init__(parent, _KEYS(), Standard.Ok | Standard.Cancel)
        self._options = options
        self._refusal = Label(name="keysRefusal", colour=colours.LOSS, wrap=True)
        self._refusal.setMinimumHeight(3 * self.em)
        self._boxes = {action: _KeyBox(maximumSequenceLength=1) for action in KEY_NAMES}
        form = QFormLayout()
        for action, box in self._boxes.items():
            form.addRow(KEY_NAMES[action](), box)
            box.setFixedWidth(4 * self.em)
            box.setObjectName(f"{action}Key")
            box.keySequenceChanged.connect(self._check)
        reset = self.buttons.addButton(_RESET(), QDialogButtonBox.ButtonRole.ResetRole)
        reset.clicked.connect(lambda: self._show(usual_keys()))
        self.setLayout(column(note(_HOW()), form, self._refusal, self.buttons, margin=16))
        self._show(keys_of(options))

    @property
    def _keys(self) -> dict[str, str]:
        return {action: box.keySequence().toString().upper() for action, box in self._boxes.items()}

    def _show(self, keys: dict[str, str]) -> None:
        for action, key in keys.items():
            self._boxes[action].setKeySequence(key)

    def _check(self) -> None:
        """A clash may stand for now, so that two keys can be swapped."""
        self._refusal.setText(keys_refusal(self._keys) or "")
        for action, key in self._keys.items():
            # By itself, the box tells a screen reader nothing of its key.
            self._boxes[action].setAccessibleDescription(key)

    def accept(self) -> None:
        if why := keys_refusal(self._keys):
            announce(self, why)
        else:
            super().accept()
            set_keys(self._options, self._keys)


class _KeyBox(QKeySequenceEdit):
    """It leaves Enter, Escape and all else that types nothing to the dialog."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and event.text().isprintable():
            # A capital is the same key as its small letter.
            event.setModifiers(event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier)
            super().keyPressEvent(event)
        else:
            event.ignore()
