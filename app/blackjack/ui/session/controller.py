"""Between the widgets and the games: slots in, signals out, and queries that only read.

A move is resolved whole, saved, and only then handed to the pacer to be shown.
"""

from collections import deque
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from blackjack.coach.judges import Judge
from blackjack.engine.moves import Move
from blackjack.engine.rules import Rules
from blackjack.engine.series import wins_in_a_row
from blackjack.engine.tables import Table
from blackjack.engine.view import TableView
from blackjack.storage.entries import Entry, Record
from blackjack.storage.faults import Fault, ReadError
from blackjack.storage.queries import Past
from blackjack.storage.settings import OwnTables
from blackjack.ui.session.betting import Betting
from blackjack.ui.session.games import Games
from blackjack.ui.session.hints import Hints
from blackjack.ui.session.navigator import Navigator
from blackjack.ui.session.options import JUDGE, Options
from blackjack.ui.session.pacer import Pacer
from blackjack.ui.session.saving import QuitQuestion
from blackjack.ui.session.sounds import Sounds
from blackjack.ui.session.worker import cancel_all

_LATEST_RESULTS = 10
_DATE_CHECK_MS = 20_000


class Controller(QObject):
    """It outlasts a change of language, which builds every widget anew."""

    # Another table or game is about to be shown, and then has been.
    game_changing = Signal()
    game_changed = Signal()
    judge_changed = Signal()
    day_changed = Signal()
    # A round for money has just been settled in front of the player.
    settled = Signal()
    # Rounds or reviews have been erased, recovered or added, other than by play.
    past_changed = Signal()
    # Why the game is not being saved, or "".
    trouble_changed = Signal(str)
    # News of the saved games.
    told = Signal(str)

    def __init__(self, parent: QObject, games: Games) -> None:
        super().__init__(parent)
        self._games, self._saving, self._settings = games, games.saving, games.settings
        self.navigator = Navigator(self)
        # The values of the screens' `Kept` attributes.
        self.kept: dict[object, Any] = {}
        # Those about the saved games that the player has yet to dismiss.
        self.notices: list[str] = []
        self.today: Callable[[], date] = date.today
        self._day = self.today()
        # Looking often also notices a night's sleep and a clock that is set.
        self._calendar = QTimer(self, interval=_DATE_CHECK_MS)
        self._calendar.timeout.connect(self.check_date)
        self._calendar.start()
        # Until the first deal of the first launch.
        self.is_new_player = not self._settings.get("bets", {})
        # What the latest rounds won or lost, since the player sat down at this game.
        self.latest_results: deque[int] = deque(maxlen=_LATEST_RESULTS)
        # The verdict that is on its way to the table, if any.
        self._verdict: TableView | None = None
        empty = TableView(rules=self.table.rules, bank=self.table.rules.bank)
        self.options = Options(self, self._settings)
        self.own_tables = OwnTables(self._settings)
        self.pacer = Pacer(self, self.options, empty)
        self.betting = Betting(self, empty)
        self.pacer.shown.connect(self._follow_view)
        self.sounds = Sounds(self, self.options)
        self.betting.chosen.connect(self.sounds.clink)
        self.betting.chosen.connect(games.remember)
        self.hints = Hints(self, self.pacer, self.options)

        self._saving.trouble_changed.connect(self.trouble_changed)
        self._saving.told.connect(self.told)
        self._saving.past_changed.connect(self.past_changed)
        self._saving.past_changed.connect(self._sit_down_if_unread)
        self.options.changed.connect(self._follow_option)
        self.betting.chosen.connect(self._prepare_others)
        self.sit_down()

    # Queries

    @property
    def table(self) -> Table:
        return self._games.table

    @property
    def is_saved(self) -> bool:
        return self._games.is_saved

    @property
    def view(self) -> TableView:
        """The view on show, which may be behind the game."""
        return self.pacer.view

    @property
    def in_progress(self) -> bool:
        """Whether a new game would give anything up."""
        game = self._games.current
        return game is not None and game.in_progress

    @property
    def unreadable(self) -> Fault | None:
        """Why this table's game cannot be read. The view is then of an empty table."""
        return self._games.unreadable

    @property
    def judge(self) -> Judge:
        return self.options.judge(self.view.rules)

    @property
    def last_round(self) -> Record | None:
        """The latest, once its verdict is on show."""
        game = self._games.current
        return game.record if game and self.view is game.view and not game.view.in_round else None

    @property
    def wins_in_a_row(self) -> int:
        game = self._games.current
        return game.game.wins_in_a_row if game and game.view.rules.betting else 0

    @property
    def trouble(self) -> str:
        return self._saving.trouble

    def past(self, *, all_games: bool = False) -> Past:
        game = None if all_games else self._games.current
        return self._saving.past(self.table.id, game.id if game else None)

    def before_quit(self) -> QuitQuestion | None:
        return self._saving.before_quit()

    # Slots

    def sit_down(self) -> None:
        """Show this table's game, as it was left."""
        self._games.load()
        game, rules = self._games.current, self.table.rules
        view = game.view if game else TableView(rules=rules, bank=rules.bank)
        # Without money there is nothing to decide between rounds, so the cards come at once.
        deals = not (view.rules.betting or view.in_round)
        self.hints.drop_remark()
        self.game_changing.emit()
        self.latest_results.clear()
        self._verdict = None
        if game:
            game.game.wins_in_a_row = self._saved_streak()
        self.pacer.jump(TableView(rules=view.rules, bank=0) if deals else view)
        self._follow_view(self.view)
        self.game_changed.emit()
        if deals:
            self.pacer.play(self._games.deal(None))

    def try_again(self) -> None:
        """To read this table's game."""
        self._saving.retry()
        self._sit_down_if_unread()

    def watch_saves(self) -> None:
        self._games.watch_saves()
        self.game_changed.connect(self._prepare_others)
        self._prepare_others()

    def check_date(self) -> None:
        if self.today() != self._day:
            self._day = self.today()
            self.day_changed.emit()

    def choose_table(self, table_id: str) -> None:
        if table_id != self.table.id:
            self._games.go_to(table_id)
            self.sit_down()
            self._settings.save()

    def start_new_game(self, rules: Rules | None = None) -> None:
        self._games.start_anew(rules)
        self.sit_down()

    def deal(self) -> None:
        if self.view.rules.betting and not self.betting.refusal:
            steps, self.is_new_player = self._games.deal(self.betting.seating), False
            self.hints.drop_remark()
            self._show(steps)

    def play(self, move: Move) -> None:
        view = self.view
        if move in view.moves:
            self._show(self._games.play(move))
            self.hints.judge(view, move)

    def keep(self, entries: Iterable[Entry]) -> None:
        """Save what the pages have found or the player has learnt."""
        self._saving.keep(entries)

    def erase_history(self, *, practice: bool = False) -> None:
        if game := self._games.current:
            self._saving.erase(game, practice=practice)
            self.sit_down()

    def back_up(self) -> None:
        self._saving.back_up()

    def make_folder(self) -> None:
        self._saving.make_folder()

    def close(self) -> None:
        """Drop all motion, sound and work, here and in all that shares this parent."""
        self.sounds.close()
        self.pacer.skip()
        cancel_all(self.parent() or self)
        self._saving.close()

    def _saved_streak(self) -> int:
        game = self._games.current
        try:
            return wins_in_a_row(self.past().winners_since_a_loss()) if game and game.id else 0
        except ReadError:
            # The notice bar tells of a faulty save, and play goes on.
            return 0

    def _show(self, steps: tuple[TableView, ...]) -> None:
        last = steps[-1]
        self._verdict = last if last.rules.betting and not last.in_round else None
        self.pacer.play(steps)

    def _follow_view(self, view: TableView) -> None:
        self.betting.begin(view, self._games.seating)
        if view is self._verdict:
            self._verdict = None
            self.latest_results.append(view.net)
            self.settled.emit()

    def _prepare_others(self) -> None:
        """Computer players move by the chart, and must not keep the table waiting for it."""
        if self.betting.seating.others:
            self.hints.work_ahead(self.view.rules, Judge.CHART)

    def _follow_option(self, option: object) -> None:
        if option is JUDGE:
            self.judge_changed.emit()

    def _sit_down_if_unread(self) -> None:
        if self.unreadable:
            self.sit_down()
