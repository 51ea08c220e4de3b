"""The finished rounds of a table or of one game, and the figures drawn from them."""

from typing import NamedTuple

from blackjack.history.record import Record
from blackjack.history.schema import Row
from blackjack.history.store import Store


class Statistics(NamedTuple):
    # For each game, its first bank and then the bank after every round.
    banks: list[list[int]]
    wins: int
    losses: int
    ties: int
    blackjacks: int
    winning_streak: int
    losing_streak: int

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def highest_bank(self) -> int:
        return max(map(max, self.banks), default=0)


class Past(NamedTuple):
    """An unfinished round is no part of the past, so nothing here can show its cards."""

    store: Store
    table: str
    # None for all the table's games.
    game: int | None = None

    @property
    def where(self) -> str:
        return "WHERE table_name = ?" + ("" if self.game is None else f" AND id = {self.game:d}")

    def query(self, select: str, rest: str = "") -> list[Row]:
        return self.store.query(f"{select} {self.where} {rest}", self.table)

    def records(self, rest: str) -> list[Record]:
        return self.store.records(f"{self.where} AND winner IS NOT NULL {rest}", self.table)

    def game_sizes(self) -> dict[int, int]:
        """The number of finished rounds in each game that has any, oldest game first."""
        last = "SELECT max(number) FROM rounds WHERE game = id AND winner IS NOT NULL"
        rows = self.query(f"SELECT id, ({last}) FROM games", "ORDER BY id")
        return {game: size for game, size in rows if size}

    def rounds(self, game: int, first: int, last: int) -> list[Record]:
        span = f"id = {game:d} AND number BETWEEN {first:d} AND {last:d}"
        return self.records(f"AND {span} ORDER BY number")

    def statistics(self) -> Statistics:
        banks, results, blackjacks = [], [], 0
        for game, first_bank in self.query("SELECT id, first_bank FROM games", "ORDER BY id"):
            # As one row of text: a row for each round takes several times as long to fetch.
            rows = self.store.query(
                "SELECT group_concat(bank_after), group_concat(substr(winner, 1, 1), ''),"
                " sum(blackjack) FROM (SELECT bank_after, winner, blackjack FROM rounds"
                " WHERE game = ? AND winner IS NOT NULL ORDER BY number)",
                game,
            )
            for after, winners, dealt in rows:
                if winners:
                    banks.append([first_bank, *map(int, after.split(","))])
                    results.append(winners)
                    blackjacks += dealt
        # A tie leaves a streak as it is, and a new game ends it.
        letters = " ".join(results)
        runs = letters.replace("t", "")
        return Statistics(
            banks=banks,
            wins=letters.count("p"),
            losses=letters.count("d"),
            ties=letters.count("t"),
            blackjacks=blackjacks,
            winning_streak=max(map(len, runs.replace("d", " ").split()), default=0),
            losing_streak=max(map(len, runs.replace("p", " ").split()), default=0),
        )
