"""The tables that the dialog of house rules offers: the typical ones, and the player's own."""

from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from blackjack.engine.house_rules import TYPICAL_TABLES
from blackjack.engine.rules import CHOICES, Rules
from blackjack.engine.tables import CASINO
from blackjack.storage.settings import UNNAMED, OwnTables
from blackjack.ui.text import house_rules as words
from blackjack.ui.text.commands import Words
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import ENTER, Command
from blackjack.ui.widgets.panels import row

_TABLES_IN_A_ROW = 4
_LONGEST_NAME = 20


def _choices_of(rules: Rules) -> dict[str, Any]:
    return {field: getattr(rules, field) for field in CHOICES}


class TableChoice(QWidget):
    """Whoever shows it finds a place for its `naming`."""

    # The rules of the table that was clicked, and whether its amounts come with it.
    picked = Signal(object, bool)

    def __init__(self, own: OwnTables) -> None:
        super().__init__()
        self._own = own
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        # Those that are set in the dialog, or None while they cannot be played.
        self._rules: Rules | None = None
        # The way back to the usual game has its amounts. The other typical tables keep any typed.
        self._typical = {CASINO: self._tile(words.OWN_TABLE(), CASINO, whole=True)}
        for key, rules in TYPICAL_TABLES.items():
            self._typical[rules] = self._tile(words.TYPICAL_TABLES[key](), rules, whole=False)
        self._own_tiles: list[tuple[Rules, Command, Button]] = []

        self._name = _NameBox()
        self._keep, self._forget = Command(self, words.KEEP), Command(self, words.FORGET)
        self._keep.runs(self._keep_table)
        self._forget.runs(self._forget_table)
        self._name.entered.connect(self._keep.trigger)
        self._name.textChanged.connect(self._follow_name)
        buttons = (
            Button(self._keep, "keepTableButton", lines=2.2),
            Button(self._forget, "forgetTableButton", lines=2.2),
        )
        for button in buttons:
            button.setAutoDefault(False)
        self.naming = row((self._name, 1), *buttons, margin=3)
        self._lay_out()

    def mark(self, play: Rules, whole: Rules | None) -> None:
        """`play` has the choices alone, and `whole` the amounts too, if it can be played."""
        self._rules = whole
        for rules, (command, _) in self._typical.items():
            command.setChecked(_choices_of(rules) == _choices_of(play))
        for rules, command, _ in self._own_tiles:
            command.setChecked(rules == whole)
        self._follow_name()

    def set_aside(self) -> None:
        """Give the rules that are set a tile if they have none, so that they are not lost."""
        rules = self._rules
        typical = (_choices_of(it) for it in self._typical)
        if (
            rules
            and _choices_of(rules) not in typical
            and rules not in self._own.by_name().values()
        ):
            self._own.keep(UNNAMED, rules)
            self._lay_out()

    def _tile(self, name: str, rules: Rules, *, whole: bool) -> tuple[Command, Button]:
        command = Command(self, Words(partial(str, name)), toggle=True)
        command.runs(self._pick, name, rules, whole)
        tile = Button(command, text=name, lines=3.7)
        tile.annotate(words.in_brief(rules), words.summary(rules))
        tile.setAutoDefault(False)
        return command, tile

    def _lay_out(self) -> None:
        for _, command, tile in self._own_tiles:
            self._grid.removeWidget(tile)
            tile.hide()
            tile.deleteLater()
            command.deleteLater()
        self._own_tiles = [
            (rules, *self._tile(name or words.LAST_SET(), rules, whole=True))
            for name, rules in self._own.by_name().items()
        ]
        tiles = [it[1] for it in self._typical.values()] + [it[2] for it in self._own_tiles]
        for place, tile in enumerate(tiles):
            self._grid.addWidget(tile, *divmod(place, _TABLES_IN_A_ROW))
            self._grid.setColumnStretch(place % _TABLES_IN_A_ROW, 1)
        for earlier, later in pairwise(tiles):
            self.setTabOrder(earlier, later)
        for rules, command, _ in self._own_tiles:
            command.setChecked(rules == self._rules)
        self._follow_name()

    def _pick(self, name: str, rules: Rules, whole: bool) -> None:
        self.set_aside()
        self._name.setText(name if name in self._own.by_name() else "")
        self.picked.emit(rules, whole)

    @property
    def _typed(self) -> str:
        return " ".join(self._name.text().split())

    def _follow_name(self) -> None:
        unfit = None if self._rules else words.MEND_THE_RULES()
        self._keep.refuse(unfit if self._typed else words.TYPE_A_NAME())
        self._forget.setVisible(bool(self._typed) and self._typed in self._own.by_name())

    def _keep_table(self) -> None:
        if self._rules:
            if self._own.by_name().get(UNNAMED) == self._rules:
                self._own.forget(UNNAMED)
            self._own.keep(self._typed, self._rules)
            self._lay_out()
            announce(self, words.KEPT(name=self._typed))

    def _forget_table(self) -> None:
        self._own.forget(self._typed)
        self._name.setFocus()
        self._name.clear()
        self._lay_out()


class _NameBox(QLineEdit):
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("rulesName")
        self.setMaxLength(_LONGEST_NAME)
        self.setPlaceholderText(words.NAME_THEM())
        self.setAccessibleName(words.NAME_THEM())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter would otherwise close the dialog.
        if event.key() in ENTER:
            self.entered.emit()
        else:
            super().keyPressEvent(event)
