"""The game at each table. Every change is saved before its views are handed out."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack.coach import solutions
from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from blackjack.engine.moves import Move
from blackjack.engine.rules import Rules
from blackjack.engine.tables import TABLES, Table
from blackjack.engine.view import TableView
from blackjack.storage.chart_cache import ChartCache
from blackjack.storage.saved_game import SavedGame
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
from blackjack.ui.session.saving import Saving

_FIRST_BET = 10


class FixedCards(NamedTuple):
    """What --cards and --seed ask for. Such a game is not saved."""

    cards: str = ""
    seed: int | None = None


def table_left_at(settings: Settings) -> str:
    stored = settings.get("table", "").strip().lower()
    return stored if stored in TABLES else next(iter(TABLES))


class Games(QObject):
    """Only the controller uses it."""

    def __init__(
        self, store: Store, settings: Settings, table_id: str, fixed: FixedCards | None = None
    ) -> None:
        super().__init__()
        self.settings = settings
        self.saving = Saving(store, settings)
        self.saving.setParent(self)
        self.saving.came_back.connect(self._note_return)
        self.is_saved = fixed is None
        solutions.cache = ChartCache(store.folder) if store.folder else None
        self._cards, self._seed = fixed or FixedCards()
        self._games: dict[str, SavedGame] = {}
        # Tables whose saved game can be read again, and returns once no round is in play.
        self._returning: set[str] = set()
        # A game of fixed cards leaves the bets of the real games alone.
        bets: dict[str, object] = {} if fixed else settings.get("bets", {})
        self._bets = {table: bet for table, bet in bets.items() if type(bet) is int}
        self.go_to(table_id)

    @property
    def current(self) -> SavedGame:
        table = self.table
        if not self._load(table):
            self._games[table.id] = self._new_game(table.rules)
        return self._games[table.id]

    @property
    def last_bet(self) -> int:
        return self._bets.get(self.table.id, _FIRST_BET)

    def watch_saves(self) -> None:
        # While the file is being upgraded or mended, no game could be read from it.
        for table in TABLES.values():
            self._load(table)
        self.saving.start()

    def go_to(self, table_id: str) -> None:
        self.table = TABLES[table_id]
        self.settings.set("table", table_id)

    def remember_bet(self, bet: int) -> None:
        self._bets[self.table.id] = bet
        if self.is_saved:
            self.settings.set("bets", self._bets)

    def start_anew(self, rules: Rules | None) -> None:
        old = self.current
        if old.view.in_round:
            old.give_up()
            self._save()
        self._games[self.table.id] = self._new_game(rules or old.view.rules)
        self._save()
        self.remember_bet(_FIRST_BET)
        self.settings.save()

    def deal(self, bet: int | None) -> tuple[TableView, ...]:
        steps = self.current.deal(bet)
        self._save()
        if bet:
            self.remember_bet(bet)
            self.settings.save()
        return steps

    def play(self, move: Move) -> tuple[TableView, ...]:
        steps = self.current.play(move)
        self._save()
        return steps

    def take_back(self) -> bool:
        """Drop each stand-in whose saved game has returned. True if this table's was one."""
        in_play = {table for table, game in self._games.items() if game.view.in_round}
        returned = self._returning - in_play
        self._returning -= returned
        for table_id in returned:
            self._games.pop(table_id, None)
        return self.table.id in returned

    def _load(self, table: Table) -> bool:
        """Whether the table has a game now."""
        wanted = table.id not in self._games and table.rules.betting
        if wanted and (saved := self.saving.load(table.id)):
            self._games[table.id] = saved
        return table.id in self._games

    def _note_return(self, table_id: str) -> None:
        self._returning.add(table_id)

    def _new_game(self, rules: Rules) -> SavedGame:
        game = Game(rules, top=read_cards(self._cards), seed=self._seed)
        self._cards = ""
        if self._seed is not None:
            self._seed += 1
        return SavedGame(self.table.id, game)

    def _save(self) -> None:
        if self.current.view.rules.betting:
            self.saving.save(self.current)
