"""Which game is in play at each table, and the ids of new games."""

import time
from typing import NamedTuple

from blackjack.storage.changes import Put
from blackjack.storage.rows import write_game
from blackjack.storage.saved_game import SavedGame


class InPlay(NamedTuple):
    table: str
    game: int
    rounds: int


class CurrentGames:
    """A table's highest id is its current game.

    A game begun while the table's own cannot be read is a stand-in. Its id is below all that are
    stored, so it goes into history and displaces nothing.
    """

    def __init__(self) -> None:
        # Tables whose game could not be read, and whether CameBack has told that it now can.
        self.unread: dict[str, bool] = {}
        self._games: dict[str, SavedGame] = {}
        self._last_id = 0
        self._last_stand_in = -time.time_ns() // 1000

    def game_at(self, table: str) -> SavedGame | None:
        return self._games.get(table)

    def in_play(self) -> list[InPlay]:
        return [InPlay(it.table, it.id, it.rounds) for it in self._games.values() if it.id > 0]

    def loaded(self, table: str, game: SavedGame | None) -> list[Put]:
        self.unread.pop(table, None)
        return self.rows_of(game) if game else []

    def rows_of(self, game: SavedGame) -> list[Put]:
        standing_in = game.table in self.unread
        if not game.id and standing_in:
            game.id = self._last_stand_in = self._last_stand_in + 1
        elif not game.id:
            # By the clock, so that games from different copies of the file do not collide.
            game.id = max(self._last_id + 1, time.time_ns() // 1_000_000)
        self._last_id = max(self._last_id, game.id)
        current = self._games.get(game.table)
        if not standing_in and (current is None or game.id >= current.id):
            self._games[game.table] = game
        return write_game(game)

    def comes_back(self, table: str, stored: SavedGame | None) -> bool:
        """Once the table can be read. If it has no game of its own, the stand-in stays for good."""
        if stored and stored.id > self._last_stand_in:
            self.unread[table] = True
        else:
            del self.unread[table]
        return table in self.unread
