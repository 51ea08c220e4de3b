"""The game at each table. Every change is saved before its views are handed out."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack.coach import solutions
from blackjack.engine.bets import seating_refusal
from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from blackjack.engine.moves import Move
from blackjack.engine.rules import HIGHEST_LIMIT, Rules
from blackjack.engine.tables import TABLES, Table
from blackjack.engine.view import TableView
from blackjack.storage.chart_cache import ChartCache
from blackjack.storage.faults import Fault, ReadError
from blackjack.storage.rows import SavedGame
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
from blackjack.ui.session.betting import FIRST_BET, POSITIONS, Seating
from blackjack.ui.session.saving import Saving


class FixedCards(NamedTuple):
    """What --cards and --seed ask for. Such a game is not saved."""

    cards: str = ""
    seed: int | None = None


def table_left_at(settings: Settings) -> str:
    return settings.get("table", next(iter(TABLES)), TABLES)


def _stored_seating(settings: Settings, table: Table) -> Seating:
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


def _seating_as_stored(seating: Seating) -> dict[str, object]:
    return {"more_bets": seating.bets[1:], "others": seating.others, "position": seating.position}


class Games(QObject):
    """Only the controller uses it."""

    def __init__(
        self, store: Store, settings: Settings, table_id: str, fixed: FixedCards | None = None
    ) -> None:
        super().__init__()
        self.settings = settings
        self.saving = Saving(store, settings)
        self.saving.setParent(self)
        self.is_saved = fixed is None
        solutions.cache = ChartCache(store.folder) if store.folder else None
        self._cards, self._seed = fixed or FixedCards()
        self._games: dict[str, SavedGame] = {}
        # Why this table's game could not be read, as `load` last found.
        self.unreadable: Fault | None = None
        # A game of fixed cards leaves the bets of the real games alone.
        stored = Settings(None) if fixed else settings
        self._seatings = {table.id: _stored_seating(stored, table) for table in TABLES.values()}
        self.go_to(table_id)

    @property
    def current(self) -> SavedGame | None:
        """None at a table whose game cannot be read."""
        return self._games.get(self.table.id)

    @property
    def seating(self) -> Seating:
        """The bets and the other players that stand from the last round at this table."""
        return self._seatings[self.table.id]

    def load(self) -> None:
        """Give this table its game, if it has none yet."""
        try:
            self._load(self.table)
            self.unreadable = None
        except ReadError as error:
            self.unreadable = error.fault

    def watch_saves(self) -> None:
        # So that play can go on at every table, whatever happens to the file from now on.
        if self.is_saved:
            for table in TABLES.values():
                with suppress(ReadError):
                    self._load(table)
        self.saving.start()

    def go_to(self, table_id: str) -> None:
        self.table = TABLES[table_id]
        self.settings.set("table", table_id)

    def remember(self, seating: Seating) -> None:
        table = self.table.id
        before, self._seatings[table] = _seating_as_stored(self.seating), seating
        if self.is_saved:
            self.settings.set(("bets", table), seating.bets[0])
            for name, value in _seating_as_stored(seating).items():
                if value != before[name]:
                    self.settings.set(("seating", table, name), value)

    def start_anew(self, rules: Rules | None) -> None:
        old = self._games[self.table.id]
        if old.view.in_round:
            old.give_up()
            self._save(old)
        new = self._games[self.table.id] = self._new_game(self.table, rules or old.view.rules)
        self._save(new)
        self.remember(self.seating._replace(bets=(FIRST_BET,) * len(self.seating.bets)))
        self.settings.save()

    def deal(self, seating: Seating | None) -> tuple[TableView, ...]:
        """At a table without money there is no seating."""
        game = self._games[self.table.id]
        if seating is None:
            return game.deal(None)
        steps = game.deal(*seating.bets, before=seating.before, after=seating.after)
        self._save(game)
        self.remember(seating)
        self.settings.save()
        return steps

    def play(self, move: Move) -> tuple[TableView, ...]:
        game = self._games[self.table.id]
        steps = game.play(move)
        self._save(game)
        return steps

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
