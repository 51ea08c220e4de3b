"""Rebuilding: the one cure for a file that is damaged, missing or swapped.

A new file takes every sound row of the old one and of the backup, and all that the store remembers.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from blackjack.storage import schema
from blackjack.storage.changes import Change, Erase, Put
from blackjack.storage.drafts import drafting, kept_beside
from blackjack.storage.faults import (
    Damaged,
    Loss,
    Rebuilt,
    expecting_sound_rows,
    is_damage,
    present,
)
from blackjack.storage.file import (
    SaveFile,
    connect,
    connect_draft,
    expecting_our_tables,
    replace_database,
    stamp_of,
    version_of,
)
from blackjack.storage.migrations import UPGRADES, set_reviews_aside
from blackjack.storage.rows import SavedGame, read_game, read_rules, write_game
from blackjack.storage.schema import SqlRow


def rebuild(
    file: SaveFile,
    changes: Sequence[Change],
    in_play: Sequence[SavedGame] = (),
    erasures: Sequence[Erase] = (),
    *,
    swapped: bool = False,
) -> Rebuilt:
    """Write a whole new file, and keep the one that it replaces beside it."""
    path, backup = file.path, file.backup
    changes = [*changes, *(row for game in in_play for row in write_game(game))]
    with file.gate.writing(), drafting(path) as draft, ExitStack() as keeping:
        with connect_draft(draft) as new:
            new.executescript(f"{schema.CREATE} BEGIN;")
            salvage = _Salvage(new)
            # The last to have a row is believed.
            if swapped:
                salvage.take(path)
                for erasure in erasures:
                    erasure.apply(new)
                salvage.take(backup)
            else:
                salvage.take(backup)
                salvage.take(path)
            salvage.finish(changes, in_play)
            loss = salvage.loss(changes)
            stamp = file.new_stamp(new)
            new.execute("COMMIT")
        kept = None
        if present(path):
            kept = keeping.enter_context(kept_beside(path, "other" if swapped else "damaged"))
        if backup in salvage.whole:
            loss = loss._replace(backed_up_at=backup.stat().st_mtime)
        elif present(backup):
            keeping.enter_context(kept_beside(backup, "damaged"))
        replace_database(draft, path)
        file.stamps = {stamp}
    # The changes make up for what our own backup lacks, but not for what an older one does.
    own_backup = backup in salvage.whole and salvage.whole[backup] == file.backup_stamp
    own_file = path in salvage.whole and not swapped
    uncounted = loss.uncounted or not (own_backup or own_file)
    return Rebuilt(kept, loss._replace(uncounted=uncounted), swapped)


class _Salvage:
    def __init__(self, new: sqlite3.Connection) -> None:
        self._new = new
        # The stamp of each file whose rows could all be read.
        self.whole: dict[Path, int] = {}
        # Rows that failed their checksum, with values that may be wrong.
        self._unsound: list[Put] = []
        # Rounds missing from the end of a game, where they leave no gap.
        self._dropped = 0

    def take(self, path: Path) -> None:
        if not present(path):
            return
        whole, version = True, schema.VERSION
        with connect(path) as old:
            old.text_factory = lambda text: text.decode(errors="replace")
            # With this, SQLite reads what it can of a file that is cut short.
            old.execute("PRAGMA writable_schema = ON")
            for table in schema.tables():
                try:
                    with expecting_our_tables():
                        self._take_table(old, table)
                        version = version_of(old)
                except Exception as error:
                    if not is_damage(error):
                        raise
                    whole = False
            if whole:
                self.whole[path] = stamp_of(old)
        set_reviews_aside(self._new, version)

    def finish(self, changes: Sequence[Change], in_play: Sequence[SavedGame]) -> None:
        new = self._new
        for (rules,) in new.execute("SELECT DISTINCT rules FROM games").fetchall():
            read_rules(rules)
        for change in changes:
            change.apply(new)
        # What another file holds beyond a game in play would take its place at the next launch.
        for table, game, rounds in ((it.table, it.id, it.rounds) for it in in_play):
            later = "SELECT id FROM games WHERE table_name = ? AND id > ?"
            beyond = f"game IN ({later}) OR game = ? AND number > ?"
            for name in schema.tables_with("game", "number"):
                new.execute(f"DELETE FROM {name} WHERE {beyond}", (table, game, game, rounds))
            new.execute(f"DELETE FROM games WHERE id IN ({later})", (table, game))
        for (table,) in new.execute("SELECT DISTINCT table_name FROM games").fetchall():
            self._make_playable(table)

    def loss(self, changes: Sequence[Change]) -> Loss:
        unsound = {row.key for row in self._unsound} - {change.key for change in changes}
        gone = [key[0] for key in unsound if not self._has(key)]
        ((gaps,),) = self._new.execute(
            "SELECT total(last - kept) FROM (SELECT max(number - (winner IS NULL)) AS last,"
            " count(winner) * (game IN (SELECT id FROM games)) AS kept FROM rounds GROUP BY game)"
        )
        return Loss(
            rounds=max(int(gaps) + self._dropped, gone.count("rounds")),
            entries=len(gone) - gone.count("rounds") - gone.count("games"),
            # The backup has a shoe or an unfinished round as it was at the time.
            uncounted=any(
                key[0] == "games" or (key[0] == "rounds" and self._has(key, "winner IS NULL"))
                for key in unsound
            ),
        )

    def _has(self, key: SqlRow, such: str = "1") -> bool:
        table, *values = key
        wanted = [f"{column.name} = ?" for column in schema.tables()[table] if column.key]
        found = f"SELECT 1 FROM {table} WHERE {' AND '.join([*wanted[: len(values)], such])}"
        return bool(self._new.execute(found, values).fetchall())

    def _take_table(self, old: sqlite3.Connection, table: str) -> None:
        outdated = 1 <= version_of(old) < schema.VERSION
        columns, theirs = schema.tables()[table][:-1], schema.columns_in(old, table)
        if not theirs:
            if outdated:
                return
            raise Damaged
        # An earlier format lacks the last columns, which a round or a match works out.
        added = [column.default or "NULL" for column in columns[len(theirs) - 1 :]]
        defaults = self._new.execute(f"SELECT {', '.join(added)}").fetchone() if added else ()
        for row in _readable_rows(old, table):
            values = (*row[:-1], *defaults)[: len(columns)]
            if not schema.is_sound(row) or len(theirs) > len(columns) + 1:
                self._unsound.append(Put(table, values))
            elif table in UPGRADES and added:
                self._take_old_row(table, row[:-1])
            else:
                Put(table, values).apply(self._new)

    def _take_old_row(self, table: str, values: schema.SqlRow) -> None:
        try:
            with expecting_sound_rows():
                upgraded = UPGRADES[table](values)
        except Damaged:
            self._unsound.append(Put(table, values))
            return
        for put in upgraded:
            put.apply(self._new)

    def _make_playable(self, table: str) -> None:
        """Rows from different moments may not fit together. The bet of such a round goes back."""
        latest = "(SELECT max(id) FROM games WHERE table_name = ?)"
        unfinished = f"DELETE FROM rounds WHERE game = {latest} AND winner IS NULL"
        while True:
            self._recount(self._new.execute(f"SELECT * FROM games WHERE id = {latest}", (table,)))
            try:
                read_game(self._new, table)
                return
            except Damaged:
                if not self._new.execute(unfinished, (table,)).rowcount:
                    self._new.execute(f"DELETE FROM games WHERE id = {latest}", (table,))

    def _recount(self, games: sqlite3.Cursor) -> None:
        for *values, last_round, _ in games.fetchall():
            latest = "SELECT coalesce(max(number), 0) FROM rounds WHERE game = ?"
            ((found,),) = self._new.execute(latest, values[:1])
            self._dropped += max(0, (last_round or 0) - found)
            Put("games", (*values, found)).apply(self._new)


def _readable_rows(db: sqlite3.Connection, table: str) -> Iterator[SqlRow]:
    """Past a broken row, and from both ends up to a broken page. Raises last if it met either."""
    keys = sorted((it.key, it.name) for it in schema.columns_in(db, table) if it.key)
    whole = True
    for direction in ("ASC", "DESC"):
        order = ", ".join(f'"{name}" {direction}' for _, name in keys) or "1"
        rest, done = f"FROM {table} ORDER BY {order} LIMIT ? OFFSET ?", 0
        while True:
            try:
                for row in db.execute(f"SELECT * {rest}", (-1, done)):
                    yield row
                    done += 1
            except sqlite3.DatabaseError as error:
                if not is_damage(error):
                    raise
                whole = False
            else:
                if whole:
                    return
                raise Damaged
            # Python drops the row before a broken one, so that is fetched by itself.
            with suppress(sqlite3.DatabaseError):
                yield from db.execute(f"SELECT * {rest}", (1, done)).fetchall()
            done += 1
            try:
                db.execute(f"SELECT 1 {rest}", (1, done)).fetchall()
            except sqlite3.DatabaseError:
                break
    raise Damaged
