"""The tables of games.sqlite3, which docs/save-format.md describes.

Checks, backups and salvage cover whatever is declared here. A table needs a primary key, and
`checksum` as its last column. Erasing history goes by a `game` or a `table_name` column.
"""

import sqlite3
import zlib
from contextlib import closing
from functools import cache
from typing import Any, NamedTuple

from blackjack.storage.faults import Damaged

VERSION = 4

SqlRow = tuple[Any, ...]

CREATE = f"""
PRAGMA user_version = {VERSION};
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY,
    table_name TEXT NOT NULL,
    rules TEXT NOT NULL,
    first_bank INTEGER NOT NULL,
    to_come TEXT NOT NULL,
    last_round INTEGER,
    checksum INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_table ON games (table_name);
CREATE TABLE IF NOT EXISTS rounds (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    dealt_at INTEGER NOT NULL,
    bank_before INTEGER NOT NULL,
    bet INTEGER NOT NULL,
    bank_after INTEGER,
    winner TEXT,
    blackjacks INTEGER NOT NULL,
    seen TEXT NOT NULL,
    cards TEXT NOT NULL,
    moves TEXT NOT NULL,
    result TEXT,
    bets TEXT NOT NULL,
    spots INTEGER NOT NULL,
    first_spot INTEGER NOT NULL,
    own_spots INTEGER NOT NULL,
    others_moves TEXT NOT NULL,
    dealer_cards TEXT,
    contested INTEGER NOT NULL,
    running_count INTEGER NOT NULL,
    cards_seen INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS rare_hands (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (game, number, name)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY,
    place TEXT NOT NULL,
    shuffle_key TEXT NOT NULL,
    bets TEXT NOT NULL,
    moves TEXT NOT NULL,
    others_moves TEXT NOT NULL,
    hinted INTEGER NOT NULL,
    finish INTEGER,
    stars INTEGER NOT NULL,
    seats TEXT NOT NULL,
    format TEXT NOT NULL,
    rules TEXT NOT NULL,
    winners TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS counting_scores (
    scored_at INTEGER NOT NULL,
    activity TEXT NOT NULL,
    skill TEXT NOT NULL,
    asked INTEGER NOT NULL,
    right_answers INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (scored_at, activity, skill)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS exams (
    id INTEGER PRIMARY KEY,
    system TEXT NOT NULL,
    rules TEXT NOT NULL,
    plan TEXT NOT NULL,
    plays TEXT NOT NULL,
    shuffle_keys TEXT NOT NULL,
    actions TEXT NOT NULL,
    others_moves TEXT NOT NULL,
    given_up INTEGER NOT NULL,
    plan_gain INTEGER,
    gain_left INTEGER NOT NULL,
    ready INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS counting_bests (
    drill TEXT NOT NULL,
    right_answers INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (drill, right_answers, milliseconds)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS reviews (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    expected INTEGER NOT NULL,
    judge TEXT NOT NULL DEFAULT 'exact',
    checksum INTEGER NOT NULL,
    PRIMARY KEY (judge, game, number)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS mistakes (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    decision INTEGER NOT NULL,
    better TEXT NOT NULL,
    cost INTEGER NOT NULL,
    position TEXT,
    judge TEXT NOT NULL DEFAULT 'exact',
    checksum INTEGER NOT NULL,
    PRIMARY KEY (judge, game, number, decision)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS daily_deals (
    table_id TEXT NOT NULL,
    day TEXT NOT NULL,
    moves TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    right_moves INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (table_id, day)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS cells (
    table_name TEXT NOT NULL,
    cell TEXT NOT NULL,
    answer TEXT NOT NULL,
    known INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    answered_at INTEGER NOT NULL,
    due INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (table_name, cell)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS lessons (
    lesson TEXT PRIMARY KEY,
    checksum INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS drills (
    table_name TEXT NOT NULL,
    position TEXT NOT NULL,
    streak INTEGER NOT NULL,
    judge TEXT NOT NULL DEFAULT 'exact',
    checksum INTEGER NOT NULL,
    PRIMARY KEY (judge, table_name, position)
) WITHOUT ROWID;
"""


class SqlColumn(NamedTuple):
    name: str
    type: str
    required: bool
    # As SQL. Rows that are salvaged from an earlier format take it.
    default: str | None
    # Its place in the primary key, from 1; or 0.
    key: int


def in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    db.executescript(CREATE)
    return db


@cache
def tables() -> dict[str, list[SqlColumn]]:
    with closing(in_memory()) as db:
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: columns_in(db, name) for (name,) in names}


def tables_with(*names: str) -> list[str]:
    """Those that have all these columns."""
    return [table for table, has in tables().items() if set(names) <= {it.name for it in has}]


def columns_in(db: sqlite3.Connection, table: str) -> list[SqlColumn]:
    return [SqlColumn(*row[1:]) for row in db.execute(f"PRAGMA table_info({table})")]


def checksum(values: SqlRow) -> int:
    """Every row carries one, since SQLite itself does not notice a changed value."""
    return zlib.crc32("|".join(["" if value is None else str(value) for value in values]).encode())


def is_sound(row: SqlRow) -> bool:
    return bool(checksum(row[:-1]) == row[-1])


def checked(row: SqlRow) -> SqlRow:
    """The row without its checksum."""
    if not is_sound(row):
        raise Damaged
    return row[:-1]


def check(db: sqlite3.Connection) -> None:
    """Reads the whole file, and raises if any of it is damaged."""
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged
    for table in tables():
        if not all(map(is_sound, db.execute(f"SELECT * FROM {table}"))):
            raise Damaged
