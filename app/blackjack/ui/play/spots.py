"""The player's spots between rounds: their circles on the felt, and the ways to change seats."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from blackjack.engine.view import Phase
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.geometry import centred
from blackjack.ui.table.layout import NextBets
from blackjack.ui.table.table import TableWidget
from blackjack.ui.text import commands as words
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets.buttons import OUTLINED, Button
from blackjack.ui.widgets.commands import Command

_TAKE_A_CHIP = Phrase("Click to take a chip off.")
_SPOT = Phrase("Your spot {number}, with a bet of {amount}")
_ONLY_SPOT = Phrase("You have only one spot.")


class SpotControls(QObject):
    def __init__(self, table: TableWidget, controller: Controller) -> None:
        super().__init__(table)
        self._table, self._controller, betting = table, controller, controller.betting
        self.add = Command(self, words.ADD_SPOT, "Ins").runs(betting.add_spot)
        self.others = Command(self, words.OTHERS, "Ctrl+O").runs(self._ask_others)
        next_spot = Command(self, words.NEXT_SPOT, "Ctrl+Right")
        next_spot.runs(lambda: betting.select(betting.selected + 1))
        give_up = Command(self, words.GIVE_UP_SPOT, "Del")
        give_up.runs(lambda: betting.give_up_spot(betting.selected))
        self.commands = [self.add, next_spot, give_up, self.others]
        # For each spot that the player has had: its circle, and the cross that gives it up.
        self._buttons: list[tuple[_Circle, Button]] = []
        of_the_table = (table.top.rearranged, table.toggled)
        for changed in (betting.changed, controller.pacer.rested, *of_the_table):
            changed.connect(self.refresh)

    def refresh(self) -> None:
        betting, pacer, top = self._controller.betting, self._controller.pacer, self._table.top
        if betting.touched:
            pacer.skip()
        view, seating = pacer.view, betting.seating
        if betting.is_open:
            faded = view.phase is Phase.SETTLED and not betting.touched
            top.offer(
                NextBets(seating.bets, seating.before, seating.after, betting.selected, faded)
            )
        elif not view.in_round:
            top.offer(None)
        self._refuse()
        seats = top.layout_of(view).own_seats if betting.is_open and pacer.at_rest else []
        while len(self._buttons) < len(seats):
            self._buttons.append(self._make_buttons(len(self._buttons)))
        for index, (circle, cross) in enumerate(self._buttons):
            circle.setVisible(index < len(seats))
            cross.set_wanted(index < len(seats) and len(seats) > 1)
            if index < len(seats):
                ring, _, beside = seats[index].circle
                circle.setGeometry(ring.adjusted(0, -ring.height() / 2, 0, 0).toRect())
                spot = _SPOT(number=index + 1, amount=dollars(seating.bets[index]))
                circle.setToolTip(_TAKE_A_CHIP() if index == betting.selected else spot)
                circle.setAccessibleName(circle.toolTip())
                cross.setGeometry(centred(beside, beside.width(), beside.width()))

    def _refuse(self) -> None:
        betting, offered = self._controller.betting, self._controller.view.rules.max_spots > 1
        closed = self._table.away or betting.why_closed
        full = None if closed else betting.spot_refusal()
        alone = _ONLY_SPOT() if len(betting.seating.bets) == 1 else None
        reasons = (why_not(full) if full else None, alone, alone, None)
        for command, reason in zip(self.commands, reasons, strict=True):
            command.setVisible(offered)
            command.refuse(closed or reason)

    def _make_buttons(self, spot: int) -> tuple["_Circle", Button]:
        top = self._table.top
        circle, give_up = _Circle(top), Command(self, words.GIVE_UP_SPOT)
        circle.setObjectName(f"stack{spot + 1}Button")
        circle.clicked.connect(lambda: self._click(spot))
        give_up.runs(self._controller.betting.give_up_spot, spot)
        cross = Button(give_up, f"giveUp{spot + 1}Button", OUTLINED, text="×", lines=1.4)
        cross.setParent(top)
        cross.set_wanted(False)
        return circle, cross

    def _click(self, spot: int) -> None:
        betting = self._controller.betting
        if spot == betting.selected:
            betting.take_chip()
        else:
            betting.select(spot)

    def _ask_others(self) -> None:
        # The first screen does not need it.
        from blackjack.ui.dialogs.other_players import OtherPlayersDialog

        OtherPlayersDialog(self._table, self._controller).open()


class _Circle(QAbstractButton):
    """A click selects its spot, or takes a chip off the spot that is selected."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The table top paints the ring and the chips."""
