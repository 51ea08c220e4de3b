"""Before the first deal: which table this is, and for a new player what else there is."""

from PySide6.QtCore import QObject, QRectF
from PySide6.QtWidgets import QWidget

from blackjack.engine.rules import Rules
from blackjack.engine.tables import Table
from blackjack.ui.session.navigator import Navigator
from blackjack.ui.table.geometry import Geometry
from blackjack.ui.text import rules as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.felt import AIM
from blackjack.ui.widgets.buttons import OUTLINED, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import FittedLabel
from blackjack.ui.widgets.painting import font
from blackjack.ui.widgets.panels import row
from blackjack.ui.widgets.theme import set_type

# In lines of type. With less than this on either side of the middle, a sentence takes two lines.
_NARROW = 12


class Welcome(QObject):
    def __init__(self, table: QWidget, navigator: Navigator) -> None:
        super().__init__(table)
        self._labels = [
            FittedLabel(table, it, wrap=True) for it in ("tableName", "tableLine", "aimLabel")
        ]
        offers = []
        for name, label, address in (
            ("firstLessonButton", words.LEARN_QUICKLY, "learn/lessons"),
            ("firstTourButton", words.TRY_THE_TOUR, "tour"),
        ):
            command = Command(self, Words(label))
            command.runs(navigator.go, address)
            offers.append(Button(command, name, OUTLINED, scale=0.95, lines=2.2))
        self._offers = QWidget(table)
        self._offers.setLayout(row(None, *offers, None))

    def show(self, table: Table, rules: Rules, places: Geometry, *, with_offers: bool) -> None:
        with_offers &= not places.crowded
        # Only a shoe that lasts has labels, which are wider than its deck.
        edge = places.under_shoe.left() if rules.shuffle_after else places.deck.left() - places.em
        reach = edge - places.stage.center().x()
        sentence = 2.8 if reach < _NARROW * places.em else 1.8
        lines = 4 + 2 * sentence + 3.2 * with_offers
        em = min(places.em, places.dealer.bottom() / lines)
        top = max(0, places.dealer.center().y() - lines / 2 * em)
        top = min(top, places.band.top() - lines * em)
        line = QRectF(places.stage.center().x() - reach, top, 2 * reach, 0)
        parts = (
            (words.table_name(table), 3.6, font(2.8 * em, bold=True, serif=True)),
            (words.table_line(rules), sentence, font(1.2 * em)),
            (AIM(), sentence, font(1.2 * em)),
        )
        for label, (text, height, largest) in zip(self._labels, parts, strict=True):
            line = QRectF(line.left(), line.bottom(), line.width(), height * em)
            label.write(text, line, largest)
        set_type(self._offers, int(em))
        self._offers.setGeometry(
            QRectF(line.left(), line.bottom(), line.width(), 3.2 * em).toRect()
        )
        self._offers.setVisible(with_offers)

    def hide(self) -> None:
        for label in self._labels:
            label.write("")
        release_focus(self._offers)
        self._offers.hide()
