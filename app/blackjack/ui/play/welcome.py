"""Before the first deal: which table this is, and what the others are."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from blackjack.engine.rules import Rules
from blackjack.engine.tables import TABLES, Table
from blackjack.ui.common import colours
from blackjack.ui.common.labels import FittedLabel
from blackjack.ui.common.painting import font
from blackjack.ui.table.geometry import Geometry
from blackjack.ui.text import tables as words
from blackjack.ui.text.felt import AIM


class Welcome:
    def __init__(self, parent: QWidget) -> None:
        self._name = FittedLabel(parent, "tableName")
        self._line = FittedLabel(parent, "tableLine")
        self._aim = FittedLabel(parent, "aimLabel")
        self._others = FittedLabel(parent, "otherTables", colour=colours.QUIET)

    def show(self, table: Table, rules: Rules, places: Geometry) -> None:
        others = (words.named_line(other) for other in TABLES.values() if other is not table)
        self._name.say(words.table_name(table))
        self._line.say(words.table_line(rules))
        self._aim.say(AIM())
        self._others.say("" if places.crowded else "\n".join(others))
        em, reach = (
            min(places.em, places.dealer.bottom() / (7.6 if places.crowded else 10.8)),
            places.deck.left() - places.stage.center().x() - places.em,
        )
        left, top = (
            places.stage.center().x() - reach,
            max(0, places.dealer.center().y() - (3.8 if places.crowded else 5.4) * em),
        )
        for label, height, largest in (
            (self._name, 3.6, font(2.8 * em, bold=True, serif=True)),
            (self._line, 1.8, font(1.2 * em)),
            (self._aim, 1.8, font(1.2 * em)),
            (self._others, 3.8, font(0.95 * em)),
        ):
            label.place(QRectF(left, top, 2 * reach, height * em), largest)
            label.show()
            top += height * em

    def hide(self) -> None:
        for label in (self._name, self._line, self._aim, self._others):
            label.hide()
