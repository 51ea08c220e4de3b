"""The game at each table. Every change is saved before its views are handed out."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack.coach import solutions
from blackjack.engine.bets import seating_refusal
from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from blackjack.engine.house_rules import HIGHEST_LIMIT
from blackjack.engine.moves import Move
from blackjack.engine.rules import Rules
from blackjack.engine.tables import TABLES, Table
from blackjack.engine.view import TableView
from blackjack.storage.chart_cache import ChartCache
from blackjack.storage.saved_game import SavedGame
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
        self.saving.came_back.connect(self._note_return)
        self.is_saved = fixed is None
        solutions.cache = ChartCache(store.folder) if store.folder else None
        self._cards, self._seed = fixed or FixedCards()
        self._games: dict[str, SavedGame] = {}
        # Tables whose saved game can be read again, and returns once no round is in play.
        self._returning: set[str] = set()
        # A game of fixed cards leaves the bets of the real games alone.
        stored = Settings(None) if fixed else settings
        self._seatings = {table.id: _stored_seating(stored, table) for table in TABLES.values()}
        self.go_to(table_id)

    @property
    def current(self) -> SavedGame:
        table = self.table
        if not self._load(table):
            self._games[table.id] = self._new_game(table.rules)
        return self._games[table.id]

    @property
    def seating(self) -> Seating:
        """The bets and the other players that stand from the last round at this table."""
        return self._seatings[self.table.id]

    def watch_saves(self) -> None:
        # While the file is being upgraded or mended, no game could be read from it.
        for table in TABLES.values():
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
        old = self.current
        if old.view.in_round:
            old.give_up()
            self._save()
        self._games[self.table.id] = self._new_game(rules or old.view.rules)
        self._save()
        self.remember(self.seating._replace(bets=(FIRST_BET,) * len(self.seating.bets)))
        self.settings.save()

    def deal(self, seating: Seating | None) -> tuple[TableView, ...]:
        """At a table without money there is no seating."""
        if seating is None:
            return self.current.deal(None)
        steps = self.current.deal(*seating.bets, before=seating.before, after=seating.after)
        self._save()
        self.remember(seating)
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
