"""The dialog in which computer players are seated. A choice applies at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from blackjack.ui.dialogs.standard import DONE, Dialog
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import commands
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.tour import WITH_FRIENDS
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import heading, note
from blackjack.ui.widgets.panels import Panel, Switch, column, row

_HOW_MANY_OTHERS = Phrase("How many computer players?")
_NOBODY = Phrase("None", "no other players")
_WHERE_YOU_SIT = Phrase("Where do you sit?")
_POSITIONS = {
    "first": Phrase("First", "a seat"),
    "between": Phrase("Between", "a seat"),
    "last": Phrase("Last", "a seat"),
}
_NEEDS_OTHERS = Phrase("That needs more other players.")
_ABOUT_OTHERS = Phrase("They bet the minimum and play by the chart. They never touch your bank.")
_FOR_PEOPLE = Phrase("To play with people, choose “{button}” on the Tour page.")


class OtherPlayersDialog(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, commands.OTHERS.label())
        self._betting = betting = controller.betting
        self._column = column(margin=16)
        self.setLayout(self._column)
        spots = range(controller.view.rules.max_spots)
        self._counts = self._add_choice(
            _HOW_MANY_OTHERS(),
            {count: partial(str, count) if count else _NOBODY for count in spots},
            lambda count: betting.seat_others(count, betting.seating.position),
            "others",
        )
        self._limit = note(name="seatingLimit")
        self._limit.setMinimumSize(28 * self.em, round(4.2 * self.em))
        self._column.addWidget(self._limit)
        self._positions = self._add_choice(
            _WHERE_YOU_SIT(),
            _POSITIONS,
            lambda position: betting.seat_others(betting.seating.others, position),
        )
        to_tour = Command(self, commands.GO_TO_TOUR).runs(self.accept)
        to_tour.runs(controller.navigator.go, "tour")
        people, way = (
            _FOR_PEOPLE(button=WITH_FRIENDS()),
            Button(to_tour, "toTourButton", lines=2.2),
        )
        way.setAccessibleDescription(people)
        self._column.addWidget(Panel(row((note(people), 1), way, margin=10)))
        self.add_accept_button(DONE())
        self._column.addWidget(self.buttons)
        self._update()

    def _add_choice(
        self,
        title: str,
        labels: Mapping[Any, Callable[[], str]],
        choose: Callable[[Any], None],
        name: str = "",
    ) -> dict[Any, Command]:
        choices = {it: Command(self, label, toggle=True) for it, label in labels.items()}
        for value, command in choices.items():
            command.runs(choose, value)
            command.runs(self._update)
        self._column.addWidget(heading(title, 1.1))
        self._column.addWidget(Switch({f"{name}{it}Button": choices[it] for it in choices}))
        return choices

    def _update(self) -> None:
        seating, limit = self._betting.seating, ""
        for count, command in self._counts.items():
            refusal = self._betting.others_refusal(count)
            limit = why_not(refusal) if refusal else limit
            command.refuse(limit or None)
        self._limit.setText(together(_ABOUT_OTHERS(), limit))
        self._counts[seating.others].setChecked(True)
        for position, command in self._positions.items():
            enough = seating.others >= (2 if position == "between" else 1)
            command.refuse(None if enough else _NEEDS_OTHERS())
        # Between one other player and nobody is last.
        position = "last" if seating.before and not seating.after else seating.position
        self._positions[position].setChecked(True)
