"""The screen of a match: its table, and then its result."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from blackjack.study.tour import Place, Tour, TourMatch
from blackjack.ui.common import colours
from blackjack.ui.common.announcer import announce
from blackjack.ui.common.buttons import OUTLINED, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import Caption, Label
from blackjack.ui.common.panels import column, row, stacked, turn_to
from blackjack.ui.common.worker import cancel_all
from blackjack.ui.dialogs.help import show_rules
from blackjack.ui.dialogs.questions import ask
from blackjack.ui.page import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import daily, dialogs
from blackjack.ui.text import tour as words
from blackjack.ui.text.translation import together
from blackjack.ui.tour.match_result import MatchResult
from blackjack.ui.tour.match_table import MatchTable


@dataclass
class MatchBookmark:
    place: Place | None = None
    # These are None until the saved matches have been read. The tour is as it was before the match.
    tour: Tour | None = None
    match: TourMatch | None = None
    at_result: bool = False

    def ask_for(self, place: Place) -> None:
        self.place, self.tour, self.match, self.at_result = place, None, None, False


class MatchScreen(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "")
        self._at = self._bookmarks.of(MatchBookmark)
        # Also while the saved matches are read: one that waits must not be begun anew.
        self._trouble = Label(name="readErrorLabel", colour=colours.LOSS, wrap=True, centred=True)
        self._stack = stacked(self._trouble)
        self._aim = Caption("matchAim", 2)
        self._round = Label(name="matchRoundLabel", scale=1.15, bold=True, colour=colours.GOLD)
        self._rules, self._give_up = Command(self, words.RULES), Command(self, words.GIVE_UP)
        self._rules.runs(self._show_rules)
        self._give_up.runs(self._ask_give_up)
        small = partial(Button, look=OUTLINED, scale=0.9, lines=2.1)
        tools = row(
            small(self._rules, "matchRulesButton"), small(self._give_up, "giveUpButton"), gap=0
        )
        header = self.header((self._aim, 100), self._round, tools)
        header.setContentsMargins(12, 0, 8, 2)
        self.setLayout(column(header, (self._stack, 1), gap=0))
        self._worker.failed.connect(self._trouble.setText)

    def refresh(self) -> None:
        at = self._at
        self._title.setText(words.NAMES[at.place.id]() if at.place else "")
        if at.match and at.tour:
            self._show(at.match, at.tour)
        else:
            self._turn_to(self._trouble)
            self._worker.read(partial(Tour.read, self._controller.past()), self._begin)

    def follow_past(self) -> None:
        if not self._at.match:
            self.refresh()

    def _follow_game(self) -> None:
        """A match has its own rules and judge, so a change to the table's must not disturb it."""
        self._follow_saves()

    def _begin(self, tour: Tour) -> None:
        if self._at.place:
            self._at.tour, self._at.match = tour, tour.match_at(self._at.place)
            self.refresh()

    def _show(self, played: TourMatch, tour: Tour) -> None:
        if self._at.at_result:
            result = MatchResult(played, tour)
            result.chosen.connect(self._play_at)
            self._turn_to(result)
            announce(self, result.spoken)
            return
        table = MatchTable(self._controller, played)
        table.finished.connect(self._show_result)
        table.progressed.connect(self._follow)
        self._turn_to(table)
        table.sit_down()

    def _follow(self, number: int, banks: tuple[int, ...], over: bool) -> None:
        if place := self._at.place:
            self._round.setText(daily.ROUND(number=number, rounds=place.rounds))
            self._give_up.setVisible(not over)
            if number == place.rounds and not over:
                self._aim.say(together(words.LAST_ROUND(), words.gap(place, banks)), colours.GOLD)
            else:
                self._aim.say(words.aim(place))

    def _turn_to(self, part: QWidget) -> None:
        old = self._stack.currentWidget()
        turn_to(self._stack, part)
        if old and old not in (part, self._trouble):
            cancel_all(old)
            self._stack.removeWidget(old)
            old.deleteLater()
        if not isinstance(part, MatchTable):
            self._aim.say("")
            self._round.clear()
            self._give_up.setVisible(False)

    def _show_result(self) -> None:
        self._at.at_result = True
        self.refresh()

    def _play_at(self, place: Place) -> None:
        self._at.ask_for(place)
        self.refresh()

    def _show_rules(self) -> None:
        if place := self._at.place:
            show_rules(self, words.NAMES[place.id](), place.rules)

    def _ask_give_up(self) -> None:
        if isinstance(table := self._stack.currentWidget(), MatchTable):
            # The cards that are still to be shown may have ended the match.
            table.catch_up()
        if not self._give_up.isVisible():
            return
        answers = {words.GIVE_UP.label(): self._leave_for_good}
        ask(self, words.GIVE_UP_TITLE(), words.GIVE_UP_COSTS(), answers, dialogs.KEEP_PLAYING())

    def _leave_for_good(self) -> None:
        if played := self._at.match:
            played.given_up = True
            self._controller.keep([played.entry()])
        self.closed.emit()
