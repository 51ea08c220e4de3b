"""The seats of a match: each one's face, bank and place, and what the rivals say."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from blackjack.study.moods import Mood
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import LEFT, RIGHT, FittedLabel
from blackjack.ui.widgets.painting import (
    blank,
    cached,
    faint,
    fitting,
    font,
    paint_art,
    plate,
    write,
)

# When dismayed, glad and worried, which is the order of Mood.
_REMARKS = {
    "hare": (Phrase("Too fast again!"), Phrase("Zoom! Keep up!"), Phrase("My ears are twitching.")),
    "frog": (Phrase("I've croaked."), Phrase("What a leap!"), Phrase("Gulp. Deep water.")),
    "tortoise": (
        Phrase("Back into my shell."),
        Phrase("Slow and steady."),
        Phrase("Perhaps I should hurry."),
    ),
    "parrot": (
        Phrase("Squawk! My feathers!"),
        Phrase("Pretty chips! Pretty chips!"),
        Phrase("Uh-oh! Uh-oh!"),
    ),
    "cat": (Phrase("I meant to do that."), Phrase("Purr. Naturally."), Phrase("Eight lives left.")),
    "bear": (Phrase("Grr! My honey!"), Phrase("Sweet as honey."), Phrase("I smell a long winter.")),
    "owl": (
        Phrase("That was not wise."),
        Phrase("Just as I calculated."),
        Phrase("Hoo. Let me think."),
    ),
    "fox": (Phrase("Outfoxed!"), Phrase("All part of the plan."), Phrase("I need a new trick.")),
    "wolf": (Phrase("I could howl."), Phrase("The hunt is on."), Phrase("The trail grows cold.")),
    "raven": (Phrase("Dark days."), Phrase("Shiny. And all mine."), Phrase("A bad omen.")),
}
_CHANCE = Phrase("Chance of winning: {chance}")
# In lines of type: a plate's width at most, and its height with room for the crown.
PLATE_WIDTH, PLATE_HEIGHT = 16, 6.4


def remark(rival: str, mood: Mood) -> str:
    return dict(zip(Mood, _REMARKS[rival], strict=True))[mood]()


def paint_face(painter: QPainter, place: QRectF, face: str, colour: str) -> None:
    """In a ring of its seat's colour."""
    ring = round(place.width() / 20)
    plate(painter, QRectF(place.toRect()), colour, place.width() / 2)
    inside = place.toRect().adjusted(ring, ring, -ring, -ring)
    paint_art(painter, f"faces/{face}", QRectF(inside))


def paint_crown(painter: QPainter, face: QRectF) -> None:
    size = 0.6 * face.width()
    corner = QPointF(face.center().x() - size / 2, face.top() - 0.68 * size)
    paint_art(painter, "marks/crown", QRectF(corner.x(), corner.y(), size, size))


def write_name(
    painter: QPainter, place: QRectF, name: str, size: float, ink: str, side: Qt.AlignmentFlag
) -> None:
    """A long one shrinks a little, and then loses its middle: its end may tell it from another."""
    least = font(max(10, 0.6 * size), bold=True)
    cut = QFontMetrics(least).elidedText(name, Qt.TextElideMode.ElideMiddle, int(place.width()) - 2)
    room = QSize(int(place.width()), round(3 * size))
    painter.setFont(fitting(font(size, bold=True), cut, room))
    painter.setPen(ink)
    painter.drawText(place, side | Qt.TextFlag.TextDontClip, cut)


class PlateState(NamedTuple):
    face: str
    colour: str
    name: str
    bank: str
    place: str
    # Over the plate's right end, such as what the last round won or lost.
    note: str
    mood: Mood | None
    crowned: bool
    on_turn: bool
    out: bool


class Plate(QWidget):
    state: PlateState | None = None
    chance = ""

    def show_state(self, state: PlateState, spoken: str) -> None:
        self.state = state
        self.setAccessibleName(spoken)
        self.update()

    def show_chance(self, chance: str) -> None:
        if chance != self.chance:
            self.chance = chance
            self.setAccessibleDescription(chance and _CHANCE(chance=chance))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.state:
            with QPainter(self) as painter:
                painter.setOpacity(0.6 if self.state.out else 1)
                painter.drawPixmap(0, 0, _plate(self.state, self.size(), self.devicePixelRatioF()))
                if self.chance:
                    self._paint_chance(painter, self.state.colour)

    def _paint_chance(self, painter: QPainter, colour: str) -> None:
        """It changes at every card, so in the plate's picture it would crowd the cache."""
        em = self.height() / PLATE_HEIGHT
        tag = QRectF(self.width() - 3.9 * em, self.height() - 4.75 * em, 3.9 * em, 1.7 * em)
        plate(painter, tag, colour, tag.height() / 2)
        plate(painter, tag.adjusted(1.5, 1.5, -1.5, -1.5), colours.NIGHT, tag.height() / 2 - 1.5)
        inside = tag.adjusted(0.3 * em, 0, -0.3 * em, 0)
        write(painter, inside, self.chance, font(1.2 * em, bold=True))


@cached
def _plate(state: PlateState, size: QSize, ratio: float) -> QPixmap:
    picture, em = blank(size, ratio), size.height() / PLATE_HEIGHT
    across = min(4.7 * em, 0.38 * size.width())
    face = QRectF(0, size.height() - across, across, across)
    pill = QRectF(face.center().x(), face.bottom() - 3.4 * em, 0, 3.2 * em)
    pill.setRight(size.width())
    text = pill.adjusted(across / 2 + 0.4 * em, 0.3 * em, -0.6 * em, -0.1 * em)
    ink = colours.INK if state.on_turn else colours.TEXT
    with QPainter(picture) as painter:
        plate(painter, pill, state.colour if state.on_turn else faint(colours.NIGHT, 0.9), em)
        name = text.adjusted(0, 0, 0, -1.55 * em)
        write_name(painter, name, state.name, em, ink if state.on_turn else state.colour, LEFT)
        bank = text.adjusted(0, 1.1 * em, 0, 0)
        write(painter, bank, state.bank, font(1.35 * em, bold=True), ink, LEFT)
        tag = QRectF(text.left(), pill.top() - 1.15 * em, 2.6 * em, 1.35 * em)
        small = font(0.9 * em, bold=True)
        if state.place:
            plate(painter, tag, colours.AMBER if state.crowned else colours.IVORY, tag.height() / 2)
            write(painter, tag, state.place, small, colours.INK)
        note = QRectF(tag.topRight(), QPointF(pill.right() - 0.3 * em, pill.top() + 0.1 * em))
        write(painter, note, state.note, small, colours.QUIET, RIGHT)
        paint_face(painter, face, state.face, state.colour)
        if state.mood:
            paint_art(painter, f"marks/{state.mood}", face)
        if state.crowned:
            paint_crown(painter, face)
    return picture


class Bubble(FittedLabel):
    """Words over a rival's seat. Those that it speaks itself have a tail."""

    tail = False

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, tail = QRectF(self.rect()), self.contentsMargins().bottom()
        with QPainter(self) as painter:
            fill = colours.IVORY if self.tail else faint("black", 0.3)
            plate(painter, whole.adjusted(0, 0, 0, -tail), fill, 1.2 * tail)
            if self.tail:
                foot = whole.bottomLeft() + QPointF(1.5 * tail, 0)
                base = (foot + QPointF(it * tail, -tail - 1) for it in (0.6, 2.6))
                painter.drawPolygon([foot, *base])
        super().paintEvent(event)

    def show_words(self, text: str, room: QRectF, em: float, *, spoken: bool) -> None:
        """As small as its words allow, at the foot of the room."""
        self.tail, edge = spoken, round(0.6 * em)
        inside = room.toRect().adjusted(edge, 0, -edge, -edge - 4)
        type_ = fitting(font(em), text, inside.size(), wrap=True)
        needed = QFontMetrics(type_).boundingRect(inside, Qt.TextFlag.TextWordWrap, text)
        place = QRectF(0, 0, needed.width() + 2 * edge + 2, 0)
        place.setHeight(min(room.height(), needed.height() + 2 * edge))
        place.moveCenter(room.center())
        place.moveBottom(room.bottom())
        self.setContentsMargins(edge, 0, edge, edge)
        self.write(text, place, type_, colours.INK if spoken else colours.TEXT)
