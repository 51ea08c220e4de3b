"""Between the two hands: the printed rules, or the verdict in their place."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.engine.rules import Rules
from blackjack.engine.view import Phase, TableView
from blackjack.ui.table.geometry import Geometry, centred
from blackjack.ui.text import rules as rule_words
from blackjack.ui.text import verdicts
from blackjack.ui.text.verdicts import cheer_for
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import FittedLabel
from blackjack.ui.widgets.painting import blank, fitting, font

# How far the ends of the small print rise, in lines of type.
_RISE = 1.9
# So many terms are always printed, in smaller type if need be.
_FEWEST_TERMS = 4
_BETWEEN = "  ·  "


class Band:
    def __init__(self, table: QWidget) -> None:
        self._headline = ArcLabel(table, "rulesHeadline", colours.GOLD)
        self._print = ArcLabel(table, "rulesPrint", colours.QUIET)
        self._verdict = FittedLabel(table, "verdictLabel")
        self._printed: tuple[Rules, Geometry] | None = None

    def show(self, view: TableView, places: Geometry, run: int, *, covered: bool) -> None:
        """`run` counts the player's wins in a row. Where it is `covered`, nothing is printed."""
        em, settled = places.em, view.phase is Phase.SETTLED
        if (view.rules, places) != self._printed:
            self._printed = (view.rules, places)
            self._print_rules(view.rules, places)
        free = not (settled or covered or view.phase is Phase.INSURANCE)
        self._headline.setVisible(free)
        self._print.setVisible(free and not places.crowded)
        if not settled:
            self._verdict.write("")
            return
        words, ribbon = verdicts.verdict(view, run), cheer_for(view, run) is not None
        large = font((2.1 if places.crowded else 2.6) * em, bold=True, serif=True)
        width = QFontMetricsF(large).horizontalAdvance(words) + 3 * em
        place = centred(places.band, width, 1.35 * large.pixelSize()).toRectF()
        colour = colours.INK if ribbon else _colour(view)
        self._verdict.write(words, place, large, colour, colours.AMBER if ribbon else None)

    def _print_rules(self, rules: Rules, places: Geometry) -> None:
        em, band = places.em, places.band
        arc = band.adjusted(band.width() / 16, 0, -band.width() / 16, -1.0 * em)
        printed, small = _small_print(rules, arc.width(), em), font(0.92 * em)
        width = max(QFontMetricsF(small).horizontalAdvance(printed), 34 * em)
        radius = (0.5 * width) ** 2 / (2 * _RISE * em)
        self._print.print(printed, arc, small, radius)
        capitals = font((1.25 if places.crowded else 1.45) * em, bold=True, serif=True)
        capitals.setLetterSpacing(capitals.SpacingType.PercentageSpacing, 110)
        upper = arc.adjusted(0, 0, 0, 0 if places.crowded else -1.55 * em)
        self._headline.print(rule_words.headline(rules).upper(), upper, capitals, radius)


def _small_print(rules: Rules, width: float, em: float) -> str:
    """Leaves out what matters least, rather than shrink past reading. Help → Rules has it all."""
    terms, metrics = rule_words.terms(rules), QFontMetricsF(font(0.88 * em))
    while len(terms) > _FEWEST_TERMS and metrics.horizontalAdvance(_BETWEEN.join(terms)) > width:
        del terms[-2]
    return _BETWEEN.join(terms)


def _colour(view: TableView) -> str:
    lead = view.net if view.rules.betting else {"player": 1, "dealer": -1, None: 0}[view.winner]
    return colours.GOLD if lead > 0 else colours.LOSS if lead < 0 else colours.TEXT


class ArcLabel(QLabel):
    """Words along an arc. The middle of its line rests on the bottom, and the ends rise."""

    def __init__(self, parent: QWidget, name: str, colour: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._colour = colour
        self._printed: object = None
        self._radius = 1.0
        self._picture: QPixmap | None = None

    def print(self, text: str, rect: QRectF, largest: QFont, radius: float) -> None:
        if (wanted := (text, rect, largest, radius)) != self._printed:
            self._printed, self._radius, self._picture = wanted, radius, None
            self.setText(text)
            self.setGeometry(rect.toRect())
            self.setFont(fitting(largest, text, QSize(round(rect.width() * 0.97), 999)))
            self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._picture = None
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Kept, since every card that is dealt passes over it.
        self._picture = self._picture or self._draw()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _draw(self) -> QPixmap:
        picture, text = blank(self.size(), self.devicePixelRatioF()), self.text()
        # Hinting suits only upright letters.
        face = QFont(self.font())
        face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        metrics = QFontMetricsF(face)
        centre = QPointF(self.width() / 2, self.height() - metrics.descent() - self._radius)
        widths = [metrics.horizontalAdvance(letter) for letter in text]
        along = -sum(widths) / 2
        with QPainter(picture) as painter:
            painter.setFont(face)
            painter.setPen(QColor(self._colour))
            for letter, width in zip(text, widths, strict=True):
                painter.resetTransform()
                painter.translate(centre)
                painter.rotate(-math.degrees((along + width / 2) / self._radius))
                painter.drawText(QPointF(-width / 2, self._radius), letter)
                along += width
        return picture
