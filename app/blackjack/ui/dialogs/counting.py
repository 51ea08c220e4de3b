"""How the player counts: the choice of a system, and of index plays. A choice applies at once."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from blackjack.coach.indices import IndexPlay
from blackjack.coach.solutions import Progress
from blackjack.engine.rules import Rules
from blackjack.study.index_plays import (
    MOST_UNITS,
    Student,
    cost_of,
    gain_of,
    index_plays,
    name_of,
    number_name,
)
from blackjack.ui.dialogs.standard import DONE, Dialog
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import SYSTEM, Options
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import counting as words
from blackjack.ui.text.chart import index_play
from blackjack.ui.text.learn import PENDING
from blackjack.ui.text.numbers import dollars, signed_dollars, signed_number
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import RIGHT, Label, heading, note
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.panels import column, row, scrolling

_WHICH_SYSTEM = Phrase("Which system do you want to count with?")
_NOTHING_IS_LOST = Phrase("What you learn under one is kept while you try another.")
_YOUR_PLAYS = Phrase("Your index plays")
_CHANGE_PLAYS = Phrase("Change the plays…", "index plays")
_ABOUT_PLAYS = Phrase(
    "Untick a play to drop it, or type your own book's number. The amounts are for 1,000 rounds, "
    "with bets from {least} to {most}."
)
_TOTAL = Phrase("Together, your plays gain {amount} over the chart.")
_GAINS = Phrase("Gains {amount}", "of an index play")
_DROPPED = Phrase("Dropped: {amount}", "of an index play")
_MOVED = Phrase("Instead of {count}: {amount}", "what the player's own index gains or loses")

_ROUNDS = 1000


class SystemDialog(Dialog):
    def __init__(self, parent: QWidget, options: Options) -> None:
        super().__init__(parent, SYSTEM.words.label())
        parts = column(heading(_WHICH_SYSTEM()), margin=16, gap=10)
        for name, command in options.commands(self, SYSTEM, words.SYSTEMS).items():
            command.setChecked(name == options[SYSTEM])
            choose, about = Button(command, f"{name}Button"), Label(command.tip, wrap=True)
            choose.setAccessibleDescription(about.text())
            parts.addLayout(row((choose, 1), (about, 4), gap=12))
        self.add_accept_button(DONE())
        parts.addWidget(note(_NOTHING_IS_LOST()))
        parts.addWidget(self.buttons)
        self.setLayout(parts)
        self.resize(self.size_for(QSize(38, 20)))


def plays_button(parent: QWidget, controller: Controller) -> Button:
    command = Command(parent, _CHANGE_PLAYS).runs(lambda: PlaysDialog(parent, controller).open())
    return Button(command, "playsButton", OUTLINED, lines=2.2)


class _Priced(NamedTuple):
    # With its computed index.
    play: IndexPlay
    number: int
    dropped: bool
    # A round, in smallest bets: what the play gains, or else what the student's change does.
    gain: float


def _priced(rules: Rules, student: Student, progress: Progress) -> tuple[list[_Priced], float]:
    """Each of the plays on offer, and what all those that are kept gain."""
    system, counting = student.system, student.counting(rules, progress)
    numbered = student._replace(dropped=frozenset()).counting(rules).plays or ()
    found = []
    for play, own in zip(index_plays(rules, system=system), numbered, strict=False):
        dropped, number = name_of(play, system) in student.dropped, own.change.count
        if own == play or dropped:
            gain = cost_of(rules, counting, play) * (-1 if dropped else 1)
        else:
            gain = -cost_of(rules, counting, play, number)
        found.append(_Priced(play, number, dropped, gain))
    return found, gain_of(rules, system, counting.plays or ())


class _IndexBox(NumberBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the list, and must change no number that passes under it."""
        event.ignore()


class _PlayRow(QWidget):
    def __init__(
        self, options: Options, rules: Rules, first: _Priced, refused: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._options, self._rules, self._play, self._refused = options, rules, first.play, refused
        self._kept = QCheckBox()
        self._kept.setChecked(not first.dropped)
        self._line, self._worth = Label(wrap=True), Label(name="playWorth", wrap=True)
        self._worth.setAlignment(RIGHT)
        self._box = _IndexBox(
            "indexBox", "", 3.8, options.system.counts(rules.decks)[1:], money=False
        )
        self._box.show_number(first.number)
        self._box.undoes, self._box.on_enter = True, self._take_number
        self.setLayout(row(self._kept, (self._line, 5), self._box, (self._worth, 2)))
        name = name_of(first.play, options.system)
        self._kept.toggled.connect(lambda kept: options.drop_play(name, not kept))
        self._box.typed.connect(self._take_number)
        self._box.undone.connect(refused)

    def show_price(self, priced: _Priced) -> None:
        line, computed = index_play(*priced.play.at(priced.number)), priced.play.change.count
        worth = _DROPPED if priced.dropped else _GAINS if priced.number == computed else _MOVED
        amount = signed_dollars(priced.gain * _ROUNDS * self._rules.min_bet, 2)
        said = worth(amount=amount, count=signed_number(computed))
        if self._worth.text() not in ("", said) and self.isAncestorOf(self.window().focusWidget()):
            announce(self, said)
        self._worth.say(said, colours.QUIET if worth is _GAINS else colours.LOSS)
        self._line.say(line, colours.QUIET if priced.dropped else colours.TEXT)
        self._box.setEnabled(not priced.dropped)
        for control in (self._kept, self._box):
            control.setAccessibleName(line)
            control.setAccessibleDescription(said)

    def _take_number(self) -> None:
        number, options = self._box.number, self._options
        self._refused(self._box.refusal or "")
        if number is not None:
            name = number_name(self._play, options.system, self._rules)
            options.set_own_number(name, None if number == self._play.change.count else number)


class PlaysDialog(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, _YOUR_PLAYS())
        self._options, self._rules = controller.options, controller.view.rules
        self._worker, self._list = Worker(self), column(gap=2)
        self._rows: list[_PlayRow] = []
        least, system = self._rules.min_bet, self._options.system
        about = _ABOUT_PLAYS(least=dollars(least), most=dollars(MOST_UNITS * least))
        self._total = Label(PENDING(), name="playsTotal", bold=True, wrap=True)
        self._refusal = Label(name="playsRefusal", colour=colours.LOSS, wrap=True)
        self.add_accept_button(DONE())
        top = note(together(about, words.shoe_starts(system, self._rules.decks)))
        listed = scrolling(column(self._list, None, margin=4))
        foot = row((column(self._refusal, self._total, gap=0), 1), self.buttons)
        self.setLayout(column(top, (listed, 1), foot, margin=12))
        self.resize(self.size_for(QSize(54, 42)))
        self._options.changed.connect(self._price)
        self._price()

    def _price(self) -> None:
        self._worker.start(partial(_priced, self._rules, self._options.student), self._show)

    def _show(self, found: tuple[list[_Priced], float]) -> None:
        plays, gain = found
        for priced in plays[len(self._rows) :]:
            self._rows.append(_PlayRow(self._options, self._rules, priced, self._refuse))
            self._list.addWidget(self._rows[-1])
        for line, priced in zip(self._rows, plays, strict=True):
            line.show_price(priced)
        self._total.setText(_TOTAL(amount=signed_dollars(gain * _ROUNDS * self._rules.min_bet, 2)))

    def _refuse(self, why: str) -> None:
        self._refusal.setText(why)
        announce(self, why)
