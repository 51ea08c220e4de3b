"""From each format to the next. A released step never changes."""

import json
import sqlite3
import zlib
from collections.abc import Mapping

from blackjack.storage import schema
from blackjack.storage.changes import Put
from blackjack.storage.entries import OUTDATED
from blackjack.storage.faults import expecting_sound_rows
from blackjack.storage.rows import upgrade_round

# By the format that they start from. A table that is merely new needs no step, nor does one
# of UPGRADES, whose rows need Python.
_STEPS = {
    1: """
    ALTER TABLE games RENAME TO games_1;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, table_name TEXT NOT NULL, rules TEXT NOT NULL,
        first_bank INTEGER NOT NULL, to_come TEXT NOT NULL,
        last_round INTEGER, checksum INTEGER NOT NULL
    );
    INSERT INTO games SELECT id, table_name, rules, first_bank, to_come,
        NULL, extended(checksum, '') FROM games_1;
    DROP TABLE games_1;
    ALTER TABLE reviews RENAME TO reviews_1;
    ALTER TABLE mistakes RENAME TO mistakes_1;
    ALTER TABLE drills RENAME TO drills_1;
    CREATE TABLE reviews (
        game INTEGER NOT NULL, number INTEGER NOT NULL,
        decisions INTEGER NOT NULL, expected INTEGER NOT NULL,
        judge TEXT NOT NULL DEFAULT 'exact', checksum INTEGER NOT NULL,
        PRIMARY KEY (judge, game, number)
    ) WITHOUT ROWID;
    CREATE TABLE mistakes (
        game INTEGER NOT NULL, number INTEGER NOT NULL, decision INTEGER NOT NULL,
        better TEXT NOT NULL, cost INTEGER NOT NULL, position TEXT,
        judge TEXT NOT NULL DEFAULT 'exact', checksum INTEGER NOT NULL,
        PRIMARY KEY (judge, game, number, decision)
    ) WITHOUT ROWID;
    CREATE TABLE drills (
        table_name TEXT NOT NULL, position TEXT NOT NULL, streak INTEGER NOT NULL,
        judge TEXT NOT NULL DEFAULT 'exact', checksum INTEGER NOT NULL,
        PRIMARY KEY (judge, table_name, position)
    ) WITHOUT ROWID;
    INSERT INTO reviews SELECT game, number, decisions, expected,
        'exact', extended(checksum, 'exact') FROM reviews_1;
    INSERT INTO mistakes SELECT game, number, decision, better, cost, position,
        'exact', extended(checksum, 'exact') FROM mistakes_1;
    INSERT INTO drills SELECT table_name, position, streak,
        'exact', extended(checksum, 'exact') FROM drills_1;
    DROP TABLE reviews_1;
    DROP TABLE mistakes_1;
    DROP TABLE drills_1;
    """,
}

# The Tour's places as format 3 had them, which saved only their ids: rounds, rivals and rules.
_RULES_3 = {
    **dict.fromkeys(("soft_aces", "face_down_card", "blackjacks_tie", "blackjack_beats_21"), True),
    **dict.fromkeys(("dealer_peeks", "insurance", "double", "double_after_split"), True),
    **{"name": "Casino", "max_spots": 5, "decks": 6, "max_hands": 2},
    **{"min_bet": 10, "max_bet": 500, "bank": 1000},
}
_SOFT_17 = {"dealer_draws_soft_17": True}
_PLACES_3: dict[str, tuple[int, str, Mapping[str, object]]] = {
    "harbour": (8, "hare tortoise frog", {"insurance": False}),
    "riverboat": (10, "parrot hare tortoise", {"decks": 8}),
    "desert": (10, "bear frog cat", {"decks": 2, "double_on": "10-11", **_SOFT_17}),
    "train": (12, "owl bear cat", {"no_hole_card": True, "insurance": False, "double_on": "9-11"}),
    "mountain": (
        12,
        "fox bear owl",
        {"decks": 4, "blackjack_pays": (6, 5), "surrender": True, **_SOFT_17},
    ),
    "palace": (15, "wolf raven fox", {"surrender": True}),
}


def _upgrade_match(values: schema.SqlRow) -> list[Put]:
    rounds, rivals, rules = _PLACES_3[values[1]]
    first, second, last = rivals.split()
    seats = [{"face": face} for face in (first, second, "lion", last)]
    added = map(json.dumps, (seats, {"rounds": rounds}, {**_RULES_3, **rules}))
    return [Put("matches", (*values, *added, ""))]


# By table: today's rows for the values of one that lacks the last columns.
UPGRADES = {"rounds": upgrade_round, "matches": _upgrade_match}


def migrate(db: sqlite3.Connection) -> None:
    """Bring the file to today's format, in one transaction. Raises Damaged for a bad row."""
    ((version,),) = db.execute("PRAGMA user_version")
    db.create_function("extended", 2, _extended)
    steps = "".join(_STEPS.get(old, "") for old in range(version, schema.VERSION))
    # Rounds gained columns after format 2. Matches came with format 3, and gained theirs after it.
    moved = ["rounds"] * (version <= 2) + ["matches"] * (version == 3)
    steps += "".join(f"ALTER TABLE {table} RENAME TO old_{table};" for table in moved)
    db.executescript(f"BEGIN IMMEDIATE; {steps} {schema.CREATE}")
    for table in moved:
        for row in db.execute(f"SELECT * FROM old_{table}"):
            with expecting_sound_rows():
                rows = UPGRADES[table](schema.checked(row))
            for put in rows:
                put.apply(db)
        db.execute(f"DROP TABLE old_{table}")
    set_reviews_aside(db, version)
    db.execute("COMMIT")


def set_reviews_aside(db: sqlite3.Connection, version: int) -> None:
    """Have the coach review again what this format may have judged wrongly.

    Up to format 3, a verdict did not allow for the rounding of a surrender.
    """
    if version > 3:
        return
    outdated = db.execute(
        """
        SELECT reviews.* FROM reviews JOIN rounds USING (game, number)
        WHERE judge IN ('chart', 'count', 'exact') AND bets || ' ' GLOB '*[13579] *'
        AND (moves GLOB '*surrender*' OR (judge, game, number) IN
            (SELECT judge, game, number FROM mistakes WHERE better = 'surrender'))
        """
    )
    for *values, judge in map(schema.checked, outdated.fetchall()):
        for table in ("reviews", "mistakes"):
            this = "game = ? AND number = ? AND judge = ?"
            db.execute(f"DELETE FROM {table} WHERE {this}", (*values[:2], judge))
        Put("reviews", (*values, OUTDATED + judge)).apply(db)


def _extended(checksum: int, value: str) -> int:
    """The checksum of a row with one more value. A damaged row stays plainly damaged."""
    return zlib.crc32(f"|{value}".encode(), checksum)
