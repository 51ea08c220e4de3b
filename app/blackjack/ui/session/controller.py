"""The game at each table, as the widgets see it: slots in, signals out, and queries that only read.

A move is resolved whole, saved, and only then handed to the pacer to be shown.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from blackjack.coach import solutions
from blackjack.coach.judges import Judge
from blackjack.engine.bets import seating_refusal
from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from blackjack.engine.round import Steps
from blackjack.engine.rules import HIGHEST_LIMIT, Rules
from blackjack.engine.tables import TABLES, Table
from blackjack.engine.view import Move, TableView, empty_table
from blackjack.storage.chart_cache import ChartCache
from blackjack.storage.entries import Entry, Record
from blackjack.storage.faults import Fault, ReadError
from blackjack.storage.queries import Past
from blackjack.storage.rows import SavedGame
from blackjack.storage.settings import OwnTables, Settings
from blackjack.storage.store import Store
from blackjack.ui.session.betting import FIRST_BET, POSITIONS, Betting, Seating
from blackjack.ui.session.hints import Hints
from blackjack.ui.session.navigator import Navigator
from blackjack.ui.session.options import JUDGING, Options
from blackjack.ui.session.pacer import Pacer
from blackjack.ui.session.saving import Saving
from blackjack.ui.session.sounds import Sounds
from blackjack.ui.session.worker import cancel_all, forget_sources

_DATE_CHECK_MS = 20_000


class FixedCards(NamedTuple):
    """What --cards and --seed ask for. Such a game is not saved."""

    cards: str = ""
    seed: int | None = None


class Controller(QObject):
    """It outlasts a change of language, which builds every widget anew."""

    # Another table or game is about to be shown, and then has been.
    game_changing = Signal()
    game_changed = Signal()
    # The coach's judge has changed, or the system or the index plays by which it judges.
    judge_changed = Signal()
    day_changed = Signal()
    # A round for money has just been settled in front of the player.
    settled = Signal()
    # Rounds or reviews have been erased, recovered or added, other than by play.
    past_changed = Signal()
    # News for the notice bar.
    told = Signal(str)

    def __init__(
        self, store: Store, settings: Settings, table_id: str, fixed: FixedCards | None = None
    ) -> None:
        """It reads no game until `sit_down`, for which the player may have to wait."""
        super().__init__()
        self.table, self._settings = TABLES[table_id], settings
        settings.set("table", table_id)
        self.saving = Saving(self, store, settings)
        self.is_saved = fixed is None
        self._cards, self._seed = fixed or FixedCards()
        solutions.cache = ChartCache(store.folder) if store.folder else None
        # By table. One whose game cannot be read has none.
        self._games: dict[str, SavedGame] = {}
        # Why this table's game cannot be read. The view is then of an empty table.
        self.unreadable: Fault | None = None
        # A game of fixed cards leaves the bets of the real games alone.
        self._seatings = _Seatings(Settings(None) if fixed else settings)
        self.navigator = Navigator(self)
        # The values of the screens' `Kept` attributes.
        self.kept: dict[object, Any] = {}
        # What has been told, and is yet to be dismissed.
        self.notices: list[str] = []
        self.today: Callable[[], date] = date.today
        self._day = self.today()
        # Looking often also notices a night's sleep and a clock that is set.
        self._calendar = QTimer(self, interval=_DATE_CHECK_MS)
        self._calendar.timeout.connect(self.check_date)
        self._calendar.start()
        # Until the first deal of the first launch.
        self.is_new_player = not settings.get("bets", {})
        # The verdict that is on its way to the table, if any.
        self._verdict: TableView | None = None
        empty = empty_table(self.table.rules)
        self.options = Options(self, settings)
        self.own_tables = OwnTables(settings)
        self.pacer = Pacer(self, self.options, empty)
        self.betting = Betting(self, empty)
        self.pacer.shown.connect(self._on_view)
        self.sounds = Sounds(self, self.options)
        self.hints = Hints(self, self.pacer, self.options)

        for slot in (self.sounds.clink, self._keep_seating, self._prepare_others):
            self.betting.chosen.connect(slot)
        self.saving.told.connect(self.told)
        self.saving.past_changed.connect(self.past_changed)
        self.saving.past_changed.connect(self._sit_down_if_unread)
        self.options.changed.connect(self._on_option)

    # Queries

    @property
    def view(self) -> TableView:
        """The view on show, which may be behind the game."""
        return self.pacer.view

    @property
    def in_progress(self) -> bool:
        """Whether a new game would give anything up."""
        return self._game is not None and self._game.in_progress

    @property
    def judge(self) -> Judge:
        return self.options.judge(self.view.rules)

    @property
    def review_name(self) -> str:
        """Under which the reviews are saved that hold for this judge and student."""
        return self.options.student.review_name(self.judge)

    @property
    def last_round(self) -> Record | None:
        """The latest, once its verdict is on show."""
        game = self._game
        return game.record if game and self.view is game.view and not game.view.in_round else None

    @property
    def wins_in_a_row(self) -> int:
        game = self._game
        return game.game.wins_in_a_row if game and game.view.rules.betting else 0

    def past(self, *, all_games: bool = False) -> Past:
        game = None if all_games else self._game
        return self.saving.past(self.table.id, game.id if game else None)

    # Slots

    def sit_down(self) -> None:
        """Show this table's game, as it was left."""
        try:
            self._load(self.table)
            self.unreadable = None
        except ReadError as error:
            self.unreadable = error.fault
        game = self._game
        view = game.view if game else empty_table(self.table.rules)
        # Without money there is nothing to decide between rounds, so the cards come at once.
        deals = not (view.rules.betting or view.in_round)
        self.hints.drop_remark()
        self.game_changing.emit()
        self._verdict = None
        if game and game.id:
            # The notice bar tells of a faulty save, and play goes on.
            with suppress(ReadError):
                game.game.wins_in_a_row = self.past().winners_since_a_loss().count("player")
        self.pacer.jump(TableView(rules=view.rules, bank=0) if deals else view)
        self._on_view(self.view)
        self.game_changed.emit()
        if game and deals:
            self.pacer.play(game.deal(None))

    def try_again(self) -> None:
        """To read this table's game."""
        self.saving.retry()
        self._sit_down_if_unread()

    def finish_starting(self) -> None:
        """All that the first paint need not wait for."""
        # So that play can go on at every table, whatever happens to the file from now on.
        if self.is_saved:
            for table in TABLES.values():
                with suppress(ReadError):
                    self._load(table)
        self.saving.start()
        forget_sources()
        self.game_changed.connect(self._prepare_others)
        self._prepare_others()

    def check_date(self) -> None:
        if self.today() != self._day:
            self._day = self.today()
            self.day_changed.emit()

    def choose_table(self, table_id: str) -> None:
        if table_id != self.table.id:
            self.table = TABLES[table_id]
            self._settings.set("table", table_id)
            self.sit_down()
            self._settings.save()

    def start_new_game(self, rules: Rules | None = None) -> None:
        table = self.table
        old, seating = self._games[table.id], self._seatings[table]
        if old.view.in_round:
            old.give_up()
            self._save(old)
        new = self._games[table.id] = self._new_game(table, rules or old.view.rules)
        self._save(new)
        self._keep_seating(seating._replace(bets=(FIRST_BET,) * len(seating.bets)))
        self._settings.save()
        self.sit_down()

    def deal(self) -> None:
        if self.view.rules.betting and not self.betting.refusal:
            game, seating = self._games[self.table.id], self.betting.seating
            steps = game.deal(*seating.bets, before=seating.before, after=seating.after)
            self._save(game)
            self._keep_seating(seating)
            self._settings.save()
            self.is_new_player = False
            self.hints.drop_remark()
            self._show(steps)

    def play(self, move: Move) -> None:
        view = self.view
        if move in view.moves:
            game = self._games[self.table.id]
            steps = game.play(move)
            self._save(game)
            self._show(steps)
            self.hints.remark_on(view, move)

    def keep(self, entries: Iterable[Entry]) -> None:
        """Save what the pages have found or the player has learnt."""
        self.saving.keep(entries)

    def erase_history(self, *, practice: bool = False) -> None:
        if game := self._game:
            self.saving.erase(game, practice=practice)
            self.sit_down()

    def close(self) -> None:
        """Drop all motion, sound and work, here and in all that shares this parent."""
        self.sounds.close()
        self.pacer.skip()
        cancel_all(self.parent() or self)
        self.saving.close()

    @property
    def _game(self) -> SavedGame | None:
        return self._games.get(self.table.id)

    def _load(self, table: Table) -> None:
        if table.id not in self._games:
            saved = self.saving.load(table.id) if table.rules.betting else None
            self._games[table.id] = saved or self._new_game(table, table.rules)

    def _new_game(self, table: Table, rules: Rules) -> SavedGame:
        game = Game(rules, top=read_cards(self._cards), seed=self._seed)
        self._cards = ""
        if self._seed is not None:
            self._seed += 1
        return SavedGame(table.id, game)

    def _save(self, game: SavedGame) -> None:
        if game.view.rules.betting:
            self.saving.save(game)

    def _show(self, steps: Steps) -> None:
        last = steps[-1]
        self._verdict = last if last.rules.betting and not last.in_round else None
        self.pacer.play(steps)

    def _on_view(self, view: TableView) -> None:
        self.betting.begin(view, self._seatings[self.table])
        if view is self._verdict:
            self._verdict = None
            self.settled.emit()

    def _keep_seating(self, seating: Seating) -> None:
        self._seatings[self.table] = seating

    def _prepare_others(self) -> None:
        """Computer players move by the chart, and must not keep the table waiting for it."""
        if self.betting.seating.others:
            self.hints.work_ahead(self.view.rules, Judge.CHART)

    def _on_option(self, option: object) -> None:
        if option in JUDGING:
            self.judge_changed.emit()

    def _sit_down_if_unread(self) -> None:
        if self.unreadable:
            self.sit_down()


class _Seatings:
    """The bets and the other players that stand from the last round at each table."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._by_table = {table.id: self._read(table) for table in TABLES.values()}

    def __getitem__(self, table: Table) -> Seating:
        return self._by_table[table.id]

    def __setitem__(self, table: Table, seating: Seating) -> None:
        # Only what has changed, since the file may have been edited meanwhile.
        before, self._by_table[table.id] = self[table], seating
        self._settings.set(("bets", table.id), seating.bets[0])
        for name, old, new in (
            ("more_bets", before.bets[1:], seating.bets[1:]),
            ("others", before.others, seating.others),
            ("position", before.position, seating.position),
        ):
            if new != old:
                self._settings.set(("seating", table.id, name), new)

    def _read(self, table: Table) -> Seating:
        settings = self._settings
        rules, usual, seat = table.rules, Seating(), ("seating", table.id)
        amounts = range(1, (HIGHEST_LIMIT if table.house_rules else rules.max_bet) + 1)
        for keys in (("bets",), ("seating",), seat):
            # So that one of the wrong form is told.
            settings.get(keys, {})
        bet = settings.get(("bets", table.id), FIRST_BET, amounts)
        more = settings.get((*seat, "more_bets"), usual.bets[1:])
        if not all(it in amounts for it in more):
            settings.refuse((*seat, "more_bets"), tuple)
            more = ()
        seating = Seating(
            (bet, *more),
            settings.get((*seat, "others"), usual.others, range(rules.max_spots)),
            settings.get((*seat, "position"), usual.position, POSITIONS),
        )
        if refusal := seating_refusal(rules, len(seating.bets), 0, seating.others):
            settings.refuse(seat, refusal)
            return Seating((bet,))
        return seating
