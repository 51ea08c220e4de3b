"""Any order of moves, restarts and faults, against a model of what the player saw."""

import os
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from blackjack import CASINO, CLASSIC
from blackjack.storage.queries import Past
from blackjack.storage.store import Store
from cases import new_game
from disk import SAVE, full_disk, kill, told

RULES = {"classic": CLASSIC, "casino": CASINO}
tables = st.sampled_from(sorted(RULES))


def shown(view):
    return view.bank, view.hands, view.dealer, view.moves


def copied(seen):
    """What is in the lists never changes, and a deep copy of it is slow."""
    return {table: {"now": it["now"], "past": list(it["past"])} for table, it in seen.items()}


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.folder, self.away = self.root / "data", self.root / "away"
        self.full = None
        self.copy = None
        self.erased = False
        # Each table's position, and the ends of its finished rounds.
        self.seen = {table: {"now": None, "past": []} for table in RULES}
        # The same, when the table last showed no trouble.
        self.promised = copied(self.seen)
        self.launch()

    def teardown(self):
        self.make_room()
        self.store.close()
        shutil.rmtree(self.root)

    def launch(self):
        self.store = Store(self.folder)
        self.games = {table: self.store.load(table) for table in RULES}
        self.store.back_up()
        self.store.settle()
        assert (self.store.fault, told(self.store)) == (None, [])
        for table, game in self.games.items():
            assert (game and shown(game.view)) == self.seen[table]["now"]

    def save(self, game, ended=False):
        self.store.save(game)
        self.seen[game.table]["now"] = shown(game.view)
        if ended:
            self.seen[game.table]["past"].append(shown(game.view))
        self.note_promise()

    def note_promise(self):
        if not self.store.fault:
            self.promised = copied(self.seen)

    @rule(table=tables, seed=st.integers(0, 999))
    def start_a_game(self, table, seed):
        old = self.games[table]
        if old and old.view.in_round:
            old.give_up()
            self.save(old, ended=True)
        self.games[table] = new_game(RULES[table], seed=seed, bank=90_000)
        self.move(table, [0])

    @rule(table=tables, choices=st.lists(st.integers(0, 4), min_size=1, max_size=12))
    def move(self, table, choices):
        game = self.games[table] = self.games[table] or new_game(RULES[table], seed=0, bank=90_000)
        for choice in choices:
            moves = sorted(game.view.moves)
            game.play(moves[choice % len(moves)]) if moves else game.deal(10 + choice)
            self.save(game, ended=not game.view.in_round)

    @rule(table=tables)
    def erase(self, table):
        if game := self.games[table]:
            self.store.erase(game)
            self.erased = True
            self.seen[table] = {"now": shown(game.view), "past": []}
            self.note_promise()

    @rule()
    def let_the_timers_run(self):
        self.store.back_up()
        self.store.settle()
        self.note_promise()

    @rule(killed=st.booleans())
    def restart(self, killed):
        if self.store.may_lose and not self.away.exists():
            # The player heeds the warning. What a swapped file leaves is not ours to promise.
            self.make_room()
            self.store.retry()
            self.note_promise()
        if not killed:
            self.store.settle()
            self.note_promise()
            assert self.seen == self.promised or self.store.would_lose
        kill(self.store) if killed else self.store.close()
        self.make_room()
        if self.away.exists():
            self.away.rename(self.folder)
        # Only the run that erased them knows not to take those rounds from a copy.
        self.copy, self.erased = None if self.erased else self.copy, False
        self.seen = copied(self.promised)
        self.launch()

    @precondition(lambda self: not self.full)
    @rule()
    def fill_the_disk(self):
        self.full = ExitStack()
        self.full.enter_context(full_disk())

    @precondition(lambda self: self.full)
    @rule()
    def make_room(self):
        if self.full:
            self.full.close()
        self.full = None

    @precondition(lambda self: sys.platform != "win32" and not self.store.may_lose)
    @rule()
    def take_the_folder_away(self):
        if self.folder.exists():
            self.folder.rename(self.away)

    @precondition(lambda self: self.away.exists())
    @rule()
    def bring_the_folder_back(self):
        self.away.rename(self.folder)

    @precondition(lambda self: (self.folder / SAVE).exists())
    @rule()
    def copy_the_file(self):
        self.copy = (self.folder / SAVE).read_bytes()

    @precondition(lambda self: self.copy and self.folder.exists())
    @rule()
    def put_the_copy_back(self):
        (self.folder / SAVE).write_bytes(self.copy)
        self.notice_the_file("classic")

    @precondition(lambda self: (self.folder / SAVE).exists())
    @rule(deleted=st.booleans())
    def destroy_the_file(self, deleted):
        path = self.folder / SAVE
        path.unlink() if deleted else path.write_text("dear diary")
        self.notice_the_file("casino")

    def notice_the_file(self, table):
        """The next move does, or while saving fails, the timer that tries again."""
        self.move(table, [1])
        if self.store.fault:
            self.store.retry()
            self.note_promise()

    @invariant()
    def without_a_fault_the_file_has_all_that_was_seen(self):
        if self.full or self.away.exists():
            return
        self.store.settle()
        self.note_promise()
        assert (self.store.fault, self.store.behind) == (None, False)
        for table, seen in self.seen.items():
            rounds = reversed(Past(self.store, table).latest(9999))
            assert [shown(record.round.end) for record in rounds] == seen["past"]


@pytest.mark.usefixtures("fixed_shuffles")
def test_the_player_never_loses_what_was_shown_without_a_warning():
    run_state_machine_as_test(
        Player,
        settings=settings(
            derandomize=True,
            database=None,
            # Shrinking a failure takes many minutes.
            phases=[Phase.generate],
            deadline=None,
            max_examples=int(os.environ.get("SAVE_EXAMPLES", 40)),
            stateful_step_count=30,
            suppress_health_check=list(HealthCheck),
        ),
    )
