"""A past round on a table of its own, step by step. It tells what was done, never what to do."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from blackjack.engine.round import RoundSnapshot
from blackjack.engine.view import Phase, TableView
from blackjack.study.review import Mistake
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode
from blackjack.ui.text import progress as words
from blackjack.ui.text.felt import spoken_bank
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.text.verdicts import explanation
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.panels import Switch, column, row

_TO_START = Phrase("From the start")
_BACK = Phrase("Back", "one step back in a replay")
_NEXT = Phrase("Next", "one step on in a replay")
_TO_END = Phrase("To the end")
_AT_THE_START = Phrase("This is the start of the round.")
_AT_THE_END = Phrase("This is the end of the round.")

_FAR = 99
# By how many stops each goes.
_STEPS = {
    -_FAR: (_TO_START, "Ctrl+Left", "«"),
    -1: (_BACK, "Left", ""),
    1: (_NEXT, "Right", ""),
    _FAR: (_TO_END, "Ctrl+Right", "»"),
}


class Replay(TableHost):
    """Whoever shows it finds a place for its `controls`."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, TableMode(footer=2.2, watched=True))
        self.table.setMinimumHeight(270)
        # A subclass may put more around the table.
        self._parts = column((self.table, 1), gap=0)
        self.setLayout(self._parts)
        self._steps: list[TableView] = []
        # The steps worth a click: each choice, each card of the dealer's turn, and the end.
        self._stops: list[int] = []
        self._at = 0
        self._comments: dict[TableView, str] = {}
        self._mistakes: list[TableView] = []

        self._commands = {}
        self.controls = row(gap=0)
        for change, (label, key, sign) in _STEPS.items():
            command = self._commands[change] = Command(self, label, key)
            command.runs(self._step, change)
            self.addAction(command)
            button = Button(command, text=sign)
            button.forgives_slips = False
            self.controls.addWidget(button)

    def clear(self) -> None:
        self._steps, self._stops, self._comments, self._mistakes = [], [], {}, []
        self.table.hide()
        self.table.open_game()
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
        self.table.show()
        stop = self._stops.index(steps.index(at)) if at else len(self._stops) - 1
        if silently:
            self.table.jump_silently(self._steps[self._stops[stop]])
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
        self.table.show_message()

    def show_mistake(self, *, after_this: bool) -> bool:
        """Go to the first mistake, or with `after_this` to the next. False if there is none."""
        wrong = [at for at, step in enumerate(self._stops) if self._steps[step] in self._mistakes]
        if after_this and self._at in wrong:
            wrong = wrong[wrong.index(self._at) + 1 :]
        if wrong:
            self._go_to(wrong[0])
        return bool(wrong)

    def message(self, view: TableView, *, totals: bool) -> str:
        return explanation(view) if view.phase is Phase.SETTLED else self._comments.get(view, "")

    def summary(self, view: TableView) -> list[str]:
        return spoken_bank(view)

    def _step(self, change: int) -> None:
        self.pacer.skip()
        self._go_to(max(0, min(self._at + change, len(self._stops) - 1)), moving=change == 1)

    def _go_to(self, stop: int, *, moving: bool = False) -> None:
        if moving:
            self.pacer.play(self._steps[self._stops[self._at] + 1 : self._stops[stop] + 1])
        elif self._stops:
            self.pacer.jump(self._steps[self._stops[stop]])
        self._at = stop
        for change, command in self._commands.items():
            end, why = (0, _AT_THE_START) if change < 0 else (len(self._stops) - 1, _AT_THE_END)
            command.refuse(why() if stop == end or not self._stops else None)


class Play(NamedTuple):
    """One way in which a round was played, as `show_round` takes it."""

    round: RoundSnapshot
    comments: dict[TableView, str]
    at: TableView | None
    shown: Callable[[TableView], TableView] = lambda view: view


class RoundReview(NamedTuple):
    title: str
    line: str
    # By name. With more than one, the player can switch between them.
    plays: dict[str, Play]


class ReplayScreen(Replay):
    """One round of a result. Its subject writes the review, in the language of the moment."""

    shows_the_game = False

    def __init__(self, controller: Controller, review: Callable[[], RoundReview]) -> None:
        super().__init__(controller)
        title, self._line, plays = review()
        self._choices = {
            Command(self, partial(str, name), toggle=True): it for name, it in plays.items()
        }
        for command, play in self._choices.items():
            command.runs(self._show_play, play)
        switch = Switch({f"play{at}Button": it for at, it in enumerate(self._choices, start=1)})
        line = Label(self._line, name="reviewLine", bold=True, wrap=True, centred=True)
        self._parts.insertLayout(0, self.header(title))
        self._parts.addLayout(row(switch, (line, 1), self.controls, margin=8))
        switch.setVisible(len(plays) > 1)

    def refresh(self) -> None:
        announce(self, self._line)
        self.clear()
        next(iter(self._choices)).trigger()

    def summary(self, view: TableView) -> list[str]:
        """Its bank is no player's."""
        return []

    def _show_play(self, play: Play) -> None:
        self.show_round(play.round, play.comments, play.at, shown=play.shown)
