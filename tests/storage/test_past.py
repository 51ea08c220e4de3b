import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from blackjack import CASINO, CLASSIC, Move
from blackjack.storage import schema
from blackjack.storage.entries import Entry
from blackjack.storage.faults import Cause, ReadError
from blackjack.storage.queries import Past
from blackjack.study.review import MistakeEntry, ReviewEntry
from cases import kept_game, new_game, play_saved
from disk import SAVE, edit, held_by_a_program, launch, numbers, told

ENDLESS = """
WITH RECURSIVE counting(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counting WHERE going())
SELECT count(*) FROM counting, games
"""


@pytest.mark.parametrize("in_memory", [False, True])
def test_a_long_read_on_another_thread_holds_up_no_save(open_store, tmp_path, in_memory):
    store = open_store(None if in_memory else tmp_path)
    game = play_saved(store, new_game(CLASSIC, seed=1), 1)
    reading, enough = threading.Event(), threading.Event()

    def query(db):
        db.create_function("going", 0, lambda: reading.set() or not enough.is_set())
        return db.execute(ENDLESS).fetchall()

    with ThreadPoolExecutor(1) as worker:
        read = worker.submit(store.read, query)
        try:
            for _ in range(3):
                reading.clear()
                reading.wait()
                play_saved(store, game, 1)
                assert (store.fault, store.behind, read.done()) == (None, False, False)
        finally:
            enough.set()
        assert read.result()[0][0] > 0
        assert worker.submit(numbers, store).result() == [1, 2, 3, 4]


QUERIES = [
    Past.numbers,
    Past.results,
    Past.last_banks,
    lambda past: past.latest(1),
    lambda past: past.rounds(1, 1, 1),
    lambda past: past.count_unreviewed("exact"),
    lambda past: past.unreviewed("exact", 1),
    lambda past: past.review_totals("exact"),
    lambda past: past.misplays("exact"),
    lambda past: past.entries(ReviewEntry),
]


def test_a_failed_read_never_looks_like_no_rows(open_store, saved):
    past = Past(open_store(), "classic")
    with held_by_a_program(saved[0]):
        for query in QUERIES:
            with pytest.raises(ReadError) as failure:
                query(past)
            assert failure.value.fault.cause is Cause.HELD


def test_a_lost_round_is_a_gap_and_counts_nowhere(open_store, saved):
    store = open_store()
    game, past = launch(store), Past(store, "classic")
    for number in (7, 8):
        this = {"game": game.id, "number": number, "judge": "exact"}
        wrong = MistakeEntry(**this, decision=0, better=Move.DRAW, cost=number, position="16")
        store.keep([ReviewEntry(**this, decisions=1, expected=-5), wrong])
    edit(saved[0], "DELETE FROM rounds WHERE number = 7")
    assert len(past.numbers()[game.id]) == 59
    assert [it.number for it in past.rounds(game.id, 6, 8)] == [6, 8]
    assert past.count_unreviewed("exact") == 58
    (ninth,) = past.rounds(game.id, 9, 9)
    assert [it.number for it in past.unreviewed("exact", 2, ninth)] == [6, 5]
    (eighth,) = past.rounds(game.id, 8, 8)
    assert past.review_totals("exact") == (1, 1, eighth.round.end.net, -5, 1, 8)
    assert past.misplays("exact") == [("16", 8, game.id, 8, 0)]
    assert past.review_totals("chart") == (0, 0, 0, 0, 0, 0)


def test_a_games_last_bank_is_that_after_its_last_finished_round(open_store):
    store = open_store()
    # The last bank is neither the first, the highest nor the lowest.
    ended = kept_game(store, CLASSIC, 100, -80, -70, 30)
    kept_game(store, CLASSIC)
    other_table = kept_game(store, CASINO, 5)
    in_play = kept_game(store, CLASSIC, -10, 40)
    in_play.deal(7)
    store.save(in_play)
    assert in_play.view.in_round
    assert Past(store, "classic").last_banks() == {ended.id: 480, in_play.id: 530}
    assert Past(store, "classic", ended.id).last_banks() == {ended.id: 480}
    assert Past(store, "casino").last_banks() == {other_table.id: 505}


@dataclass(frozen=True, kw_only=True)
class Best(Entry):
    TABLE = "bests"

    drill: str
    seconds: float
    perfect: bool
    move: Move
    note: str | None = None


@pytest.fixture
def bests(monkeypatch):
    declared = """CREATE TABLE bests (
        drill TEXT PRIMARY KEY, seconds REAL NOT NULL, perfect INTEGER NOT NULL,
        move TEXT NOT NULL, note TEXT, checksum INTEGER NOT NULL
    );"""
    monkeypatch.setattr(schema, "CREATE", schema.CREATE + declared)
    schema.tables.cache_clear()
    yield
    schema.tables.cache_clear()


def test_a_new_kind_of_entry_is_checked_backed_up_and_salvaged(bests, open_store, tmp_path):
    kept = [
        Best(drill="deck", seconds=0.1 + 0.2, perfect=True, move=Move.HOLD),
        Best(drill="tray", seconds=3, perfect=False, move=Move.DRAW, note="é|'"),
    ]
    store = open_store()
    with pytest.raises(TypeError):
        store.keep([Best(drill="deck", seconds=None, perfect=True, move=Move.HOLD)])
    store.keep(kept)
    store.close()
    edit(tmp_path / SAVE, "UPDATE bests SET seconds = 1 WHERE drill = 'deck'")
    store = open_store()
    launch(store)
    past = Past(store, "classic")
    assert (len(told(store)), past.entries(Best)) == (1, kept)
    (deck,) = past.entries(Best, drill="deck", note=None)
    assert (deck.perfect is True, deck.move is Move.HOLD) == (True, True)


def test_a_fourth_table_needs_nothing(open_store):
    store, game = open_store(), new_game(CASINO, seed=1)
    game.table = "spanish"
    play_saved(store, game, 2)
    assert (store.load("spanish").rounds, numbers(store, "spanish")) == (2, [1, 2])


def test_a_read_that_fails_halfway_leaves_the_file_free(open_store, saved):
    def query(db):
        rows = db.execute("SELECT * FROM rounds")
        raise KeyError(rows)

    store = open_store()
    with pytest.raises(KeyError) as failure:
        store.read(query)
    play_saved(store, store.load("classic"), 1)
    assert (store.fault, len(failure.value.args)) == (None, 1)
