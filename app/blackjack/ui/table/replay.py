"""A past round on a table of its own, step by step. It tells what was done, never what to do."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from blackjack.engine.moves import Phase
from blackjack.engine.snapshot import RoundSnapshot
from blackjack.engine.view import TableView
from blackjack.study.review import Mistake
from blackjack.ui.common.buttons import Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.panels import column, row
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.table import TableGame, TableWidget
from blackjack.ui.text import progress as words
from blackjack.ui.text import speech
from blackjack.ui.text.commands import AT_THE_END, AT_THE_START, Words
from blackjack.ui.text.translation import together
from blackjack.ui.text.verdicts import explanation

_FAR = 99
# By how many stops each goes.
_STEPS = {
    -_FAR: (words.TO_START, "Ctrl+Left", "«"),
    -1: (words.BACK, "Left", ""),
    1: (words.NEXT, "Right", ""),
    _FAR: (words.TO_END, "Ctrl+Right", "»"),
}


class Replay(QWidget, TableGame):
    """Whoever shows it finds a place for its `controls`."""

    def __init__(self, controller: Controller, *, tells_bank: bool = True) -> None:
        super().__init__()
        self._tells_bank = tells_bank
        self._table = TableWidget(controller, self, footer=2.2, watched=True)
        self._table.setMinimumHeight(270)
        self._pacer = self._table.pacer
        self.setLayout(column(self._table))
        self._steps: list[TableView] = []
        # The steps worth a click: each choice, each card of the dealer's turn, and the end.
        self._stops: list[int] = []
        self._at = 0
        self._comments: dict[TableView, str] = {}
        self._mistakes: list[TableView] = []

        self._commands = {}
        self.controls = row(gap=0)
        for change, (label, key, sign) in _STEPS.items():
            command = self._commands[change] = Command(self, Words(label), key)
            command.runs(self._step, change)
            self.addAction(command)
            button = Button(command, text=sign)
            button.forgives_slips = False
            self.controls.addWidget(button)

    def clear(self) -> None:
        self._steps, self._stops, self._comments, self._mistakes = [], [], {}, []
        self._table.hide()
        self._table.open_game()
        self._go_to(0)

    def show_round(
        self,
        played: RoundSnapshot,
        comments: dict[TableView, str] | None = None,
        at: TableView | None = None,
        *,
        silently: bool = False,
        shown: Callable[[TableView], TableView] = lambda view: view,
    ) -> None:
        """Open it at its end, or `at` one of its decisions. `comments` replace `mark`.

        `shown` makes of each view what is to be seen.
        """
        steps = played.steps()
        self._steps = list(map(shown, steps))
        self._stops = [
            index
            for index, view in enumerate(steps)
            if view.phase is not Phase.DEALING
            or (len(view.dealer.cards) > 1 and steps[index + 1].phase is Phase.DEALING)
        ]
        self._comments = {shown(view): line for view, line in (comments or {}).items()}
        self._mistakes = []
        self._table.show()
        stop = self._stops.index(steps.index(at)) if at else len(self._stops) - 1
        if silently:
            self._table.jump_silently(self._steps[self._stops[stop]])
        self._go_to(stop)

    def mark(self, played: RoundSnapshot, mistakes: list[Mistake] | None) -> None:
        """Comment on each decision. The mistakes are None if the round is yet to be reviewed."""
        wrong = {mistake.decision: mistake for mistake in mistakes or []}
        self._comments, self._mistakes = {}, []
        for index, (view, move) in enumerate(played.decisions()):
            lines = [words.decision(view, move)]
            if mistake := wrong.get(index):
                lines.append(words.mistake(mistake.better, mistake.cost))
                self._mistakes.append(view)
            elif move and mistakes is not None:
                lines.append(words.RIGHT_MOVE())
            self._comments[view] = together(*lines)
        self._table.show_message()

    def show_mistake(self, *, after_this: bool) -> bool:
        """Go to the first mistake, or with `after_this` to the next. False if there is none."""
        wrong = [at for at, step in enumerate(self._stops) if self._steps[step] in self._mistakes]
        if after_this and self._at in wrong:
            wrong = wrong[wrong.index(self._at) + 1 :]
        if wrong:
            self._go_to(wrong[0])
        return bool(wrong)

    def say(self, line: str) -> None:
        self._table.say(line)

    def message(self, view: TableView, *, totals: bool) -> str:
        return explanation(view) if view.phase is Phase.SETTLED else self._comments.get(view, "")

    def summary(self, view: TableView) -> list[str]:
        return speech.bank(view) if self._tells_bank else []

    def _step(self, change: int) -> None:
        self._pacer.skip()
        self._go_to(max(0, min(self._at + change, len(self._stops) - 1)), moving=change == 1)

    def _go_to(self, stop: int, *, moving: bool = False) -> None:
        if moving:
            self._pacer.play(self._steps[self._stops[self._at] + 1 : self._stops[stop] + 1])
        elif self._stops:
            self._pacer.jump(self._steps[self._stops[stop]])
        self._at = stop
        for change, command in self._commands.items():
            end, why = (0, AT_THE_START) if change < 0 else (len(self._stops) - 1, AT_THE_END)
            command.refuse(why() if stop == end or not self._stops else None)
