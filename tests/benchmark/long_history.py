"""A data folder with 100,000 reviewed rounds at Classic."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from blackjack import CLASSIC, Move
from blackjack.coach.judges import Judge
from blackjack.engine.game import Game
from blackjack.storage import schema
from blackjack.storage.changes import Put, marks
from blackjack.storage.file import SaveFile
from blackjack.storage.queries import Past
from blackjack.storage.recovery import rebuild
from blackjack.storage.rows import SavedGame, write_game, write_record
from blackjack.storage.store import Store
from blackjack.study.review import entries_of, review

GAMES, ROUNDS = 100, 1000
_SAMPLE = Path(__file__).parents[1] / "data" / "format-1.sqlite3"
_FORMAT_1_TABLES = ("games", "rounds", "reviews", "mistakes", "drills")


def fill(folder: Path) -> None:
    """One game is played and reviewed, and then stored many times over."""
    game, reviews = SavedGame("classic", Game(CLASSIC, seed=1, bank=100_000)), []
    for _ in range(ROUNDS):
        game.deal(10)
        while game.view.moves:
            game.play(Move.DRAW if game.view.hands[0].total < 15 else Move.HOLD)
        assert game.record
        reviews.append(review(game.record, Judge.CHART))

    changes: list[Put] = []
    for game.id in range(1, GAMES + 1):
        copies = [replace(it, record=it.record._replace(game=game.id)) for it in reviews]
        changes += write_game(game)
        changes += [row for it in copies for row in write_record(it.record)]
        changes += map(Put.of, entries_of(Past(Store(None), "classic"), copies))
    folder.mkdir(parents=True, exist_ok=True)
    file = SaveFile(folder)
    rebuild(file, changes)
    file.back_up()


def to_format_1(path: Path) -> None:
    """As the first release would have stored it."""
    with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(_SAMPLE)) as sample:
        rows = {it: old.execute(f"SELECT * FROM {it}").fetchall() for it in _FORMAT_1_TABLES}
        rows["rounds"] = [_with_one_spot(row) for row in rows["rounds"]]
        sample.backup(old)
        for table in _FORMAT_1_TABLES:
            width = len(schema.columns_in(old, table))
            kept = ((*row[: width - 1], schema.checksum(row[: width - 1])) for row in rows[table])
            old.execute(f"DELETE FROM {table}")
            old.executemany(f"INSERT INTO {table} VALUES ({marks(width)})", kept)
        old.commit()


def _with_one_spot(row: schema.SqlRow) -> schema.SqlRow:
    """Up to format 2, a round's result was its last value, and had no list of spots."""
    result = json.loads(row[11])
    return (*row[:11], json.dumps({"dealer": result["dealer"], **result["spots"][0]}))
