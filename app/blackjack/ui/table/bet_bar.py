"""Making a bet: its commands, and the chips and the box on the rail or under a match."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from blackjack.engine.bets import CHIPS, chips_offered
from blackjack.engine.rules import Rules
from blackjack.ui.session.betting import Betting
from blackjack.ui.table.chips import chip_picture
from blackjack.ui.table.table import TableHost
from blackjack.ui.text import commands as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets.buttons import RING, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import RailPanel, row

_CHIP = Phrase("{amount} chip")
_MOST_BUTTON = Phrase("Max", "on a narrow button: the largest bet")


class BetBar(RailPanel):
    def __init__(self, host: TableHost, betting: Betting) -> None:
        table, host.betting = host.table, betting
        layout = row(gap=0, margin=(5, 2, 10, 2))
        super().__init__(layout)
        self._table, self._betting = table, betting
        self._box = NumberBox("betBox", words.BET(), 5.6, range(1))
        self._box.at_table = self._box.undoes = True
        self._rules: Rules | None = None
        self.chips = {value: Command(self, _chip_words(value)) for value in CHIPS}
        slots = {
            Command(self, words.LESS, "-"): betting.step_down,
            Command(self, words.MORE, "+", "="): betting.step_up,
            Command(self, words.TWICE, "W"): betting.double,
            Command(self, words.MOST, "X"): betting.bet_most,
            Command(self, words.CLEAR, "0"): betting.clear,
        }
        less, more, twice, most, clear = slots
        type_bet = Command(self, words.TYPE_BET, "B").runs(self._box.take_keys)
        self.commands = [*slots, type_bet]
        for value, command in self.chips.items():
            slots[command] = partial(betting.add_chip, value)
            layout.addWidget(_Chip(command, value))
        layout.addSpacing(8)
        for part in (
            Button(less, "lessButton", text="−", scale=1.3, lines=2.4),
            self._box,
            Button(more, "moreButton", text="+", scale=1.3, lines=2.4),
            Button(twice, "twiceButton", text="×2", lines=2.4),
            Button(most, "mostButton", text=_MOST_BUTTON(), lines=2.4),
        ):
            layout.addWidget(part)
        for quick in self.findChildren(Button):
            quick.forgives_slips = False
        layout.addWidget(Button(clear, "clearButton", lines=2.4))
        for command, slot in slots.items():
            command.runs(slot)
            # After the slot, since leaving the box puts back its last good amount.
            command.runs(release_focus, self._box)
        self._box.typed.connect(lambda: betting.type(self._box.typed_number))
        betting.changed.connect(self._show_bet)
        betting.said.connect(table.update_commands)
        betting.said.connect(table.say)
        table.toggled.connect(self._show_bet)
        table.addActions([*self.chips.values(), *self.commands])
        if not table.top.mode.in_match:
            table.put_on_rail(self)

    def _show_bet(self) -> None:
        view, betting, box = self._betting.view, self._betting, self._box
        if view.rules != self._rules:
            self._rules = view.rules
            self._show_rules(view.rules)
        amount, refused = betting.amount, betting.is_open and betting.refusal is not None
        # What is being typed stays as it is, however wrong.
        if amount is not None and not (refused and betting.typing):
            least, most = min(amount, view.rules.min_bet), max(amount, betting.most)
            box.show_number(amount, range(least, most + 1))
        if not betting.is_open:
            release_focus(box)
        box.setEnabled(betting.is_open)
        self.setVisible(betting.is_open)
        refusal = self._table.away or betting.why_closed
        for command in (*self.chips.values(), *self.commands):
            command.refuse(refusal)

    def _show_rules(self, rules: Rules) -> None:
        offered = chips_offered(rules)
        for command in self.commands:
            command.setVisible(rules.betting)
        for value, command in self.chips.items():
            command.setVisible(value in offered)
            command.set_key(str(offered.index(value) + 1) if value in offered else "")
        self._table.arrange()


def _chip_words(value: int) -> Words:
    return Words(lambda: _CHIP(amount=dollars(value)))


class _Chip(Button):
    def __init__(self, command: Command, value: int) -> None:
        super().__init__(command, f"chip{value}Button")
        self._value = value

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(3.3 * em(self) + 2 * RING)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() * 0.8

    def _radius(self, face: QRectF) -> float:
        return face.height() / 2

    def _paint_face(self, painter: QPainter, face: QRectF) -> None:
        size = round(min(face.width(), face.height()))
        lift = 1 if self.isDown() else -2 if self.underMouse() else 0
        corner = face.center() + QPointF(-size / 2, lift - size / 2)
        picture = chip_picture(self._value, size, self.devicePixelRatioF())
        painter.drawPixmap(corner.toPoint(), picture)
