"""Before the first deal: which table this is, and for a new player what else there is."""

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtWidgets import QWidget

from blackjack.engine.rules import Rules
from blackjack.engine.tables import Table
from blackjack.ui.common.buttons import OUTLINED, Button, release_focus
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import FittedLabel
from blackjack.ui.common.painting import font
from blackjack.ui.common.panels import row
from blackjack.ui.common.theme import set_type
from blackjack.ui.table.geometry import Geometry
from blackjack.ui.text import tables as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.felt import AIM


class Welcome(QObject):
    # As a Page's.
    leads_to = Signal(str, str)

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._labels = [FittedLabel(table, it) for it in ("tableName", "tableLine", "aimLabel")]
        offers = []
        for name, label, place in (
            ("firstLessonButton", words.LEARN_QUICKLY, ("learn", "lessons")),
            ("firstTourButton", words.TRY_THE_TOUR, ("tour", "")),
        ):
            command = Command(self, Words(label))
            command.runs(self.leads_to.emit, *place)
            offers.append(Button(command, name, OUTLINED, scale=0.95, lines=2.2))
        self._offers = QWidget(table)
        self._offers.setLayout(row(None, *offers, None))

    def show(self, table: Table, rules: Rules, places: Geometry, *, with_offers: bool) -> None:
        with_offers &= not places.crowded
        lines = 10.8 if with_offers else 7.6
        em = min(places.em, places.dealer.bottom() / lines)
        reach = places.deck.left() - places.stage.center().x() - places.em
        top = max(0, places.dealer.center().y() - lines / 2 * em)
        line = QRectF(places.stage.center().x() - reach, top, 2 * reach, 0)
        parts = (
            (words.table_name(table), 3.6, font(2.8 * em, bold=True, serif=True)),
            (words.table_line(rules), 1.8, font(1.2 * em)),
            (AIM(), 1.8, font(1.2 * em)),
        )
        for label, (text, height, largest) in zip(self._labels, parts, strict=True):
            line = QRectF(line.left(), line.bottom(), line.width(), height * em)
            label.write(text, line, largest)
        set_type(self._offers, int(em))
        self._offers.setGeometry(
            QRectF(line.left(), line.bottom(), line.width(), 3.6 * em).toRect()
        )
        self._offers.setVisible(with_offers)

    def hide(self) -> None:
        for label in self._labels:
            label.write("")
        release_focus(self._offers)
        self._offers.hide()
