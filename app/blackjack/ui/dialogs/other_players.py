"""The dialog in which computer players are seated. A choice applies at once."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from blackjack.ui.session.betting import POSITIONS
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import SPEED
from blackjack.ui.text import commands, looks
from blackjack.ui.text import dialogs as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import together
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import heading, note
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import Switch, column


class OtherPlayersDialog(QDialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent)
        self.setWindowTitle(commands.OTHERS.label())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._betting, options = controller.betting, controller.options
        self._counts = {
            count: Command(self, Words(partial(str, count) if count else words.NOBODY), toggle=True)
            for count in range(controller.view.rules.max_spots)
        }
        self._positions = {
            it: Command(self, Words(words.POSITIONS[it]), toggle=True) for it in POSITIONS
        }
        paces = {
            it: Command(self, Words(label), toggle=True) for it, label in SPEED.choices.items()
        }
        for count, command in self._counts.items():
            command.runs(self._seat, count, "")
        for position, command in self._positions.items():
            command.runs(self._seat, None, position)
        for pace, command in paces.items():
            command.runs(options.set, SPEED, pace)
        paces[options[SPEED]].setChecked(True)

        buttons = QDialogButtonBox()
        buttons.addButton(looks.DONE(), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        self._limit = note(name="seatingLimit")
        layout = column(
            heading(words.HOW_MANY_OTHERS(), 1.1),
            Switch({f"others{count}Button": it for count, it in self._counts.items()}),
            self._limit,
            heading(words.WHERE_YOU_SIT(), 1.1),
            Switch({f"{position}Button": it for position, it in self._positions.items()}),
            heading(SPEED.words.label(), 1.1),
            Switch({f"{pace}Button": it for pace, it in paces.items()}),
            buttons,
            margin=16,
        )
        self.setLayout(layout)
        self._limit.setMinimumSize(28 * em(parent), round(4.2 * em(parent)))
        for choice in self.findChildren(Button):
            choice.setAutoDefault(False)
        self._follow()

    def _seat(self, others: int | None, position: str) -> None:
        seating = self._betting.seating
        self._betting.seat_others(
            seating.others if others is None else others, position or seating.position
        )
        self._follow()

    def _follow(self) -> None:
        seating, limit = self._betting.seating, ""
        for count, command in self._counts.items():
            refusal = self._betting.others_refusal(count)
            limit = why_not(refusal) if refusal else limit
            command.refuse(limit or None)
        self._limit.setText(together(words.ABOUT_OTHERS(), limit))
        self._counts[seating.others].setChecked(True)
        for position, command in self._positions.items():
            enough = seating.others >= (2 if position == "between" else 1)
            command.refuse(None if enough else words.NEEDS_OTHERS())
        # Between one other player and nobody is last.
        position = "last" if seating.before and not seating.after else seating.position
        self._positions[position].setChecked(True)
