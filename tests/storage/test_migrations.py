"""A file saved by format 1 must open whole in every later release. Never rewrite the sample."""

import shutil

import pytest

from blackjack import CASINO, CLASSIC, Move
from blackjack.coach.judges import Judge
from blackjack.engine.cards import codes
from blackjack.storage import migrations, schema
from blackjack.storage.faults import Cause, ReadError
from blackjack.storage.queries import Past
from blackjack.storage.rows import read_rules
from blackjack.study import review
from blackjack.study.mistakes import Mistakes
from blackjack.study.review import PositionEntry
from blackjack.study.statistics import statistics
from cases import DATA
from disk import BACKUP, SAVE, contents, edit, full_disk, launch, told

SAMPLE = DATA / "format-1.sqlite3"


@pytest.fixture
def store(open_store, tmp_path):
    shutil.copyfile(SAMPLE, tmp_path / SAVE)
    store = open_store()
    store.back_up()
    # A review that is kept during the backup would wait for it.
    store.settle()
    yield store
    store.settle()
    assert (store.fault, told(store)) == (None, [])


def test_every_finished_round_is_there_and_replays(store):
    classic, casino = Past(store, "classic"), Past(store, "casino")
    assert statistics(classic).banks == [[10, 0], [500, 480], [500, 475]]
    assert statistics(casino).banks == [[500, 512], [500, 500, 520, 517, 717, 702, 712]]
    records = [it for past in (classic, casino) for it in reversed(past.latest(99))]
    assert " ".join(hand.outcome for record in records for hand in record.round.end.hands) == (
        "both_blackjack given_up lower blackjack dealer_blackjack higher tie surrendered "
        "dealer_bust bust higher"
    )
    for record in records:
        steps = record.round.steps()
        assert (steps[0].hands[0].cards, steps[-1].hands) == ((), record.round.end.hands)
    house = records[3].round.opening.rules
    assert (house.decks, house.blackjack_pays, house.dealer_draws_soft_17) == (2, (6, 5), True)


def test_the_unfinished_round_goes_on_with_the_same_cards(store):
    game = store.load("casino")
    view = game.view
    assert [codes(hand.cards) for hand in view.hands] == ["9S 2H", "9D"]
    assert (view.bank, view.insurance, view.active, view.cards_left) == (637, 15, 0, 276)
    game.play(Move.DRAW)
    assert [codes(hand.cards) for hand in game.view.hands] == ["9S 2H QD", "9D 4S"]
    store.save(game)


def test_the_reviews_and_my_mistakes_are_there(store):
    past = Past(store, "casino")
    # A surrender that only its rounding made a mistake, and that is none today.
    (surrender,) = past.unreviewed(Judge.EXACT, 9)
    assert (surrender.round.moves, surrender.round.opening.bets) == (("surrender",), [5])
    store.keep(review.entries_of(past, [review.review(surrender, Judge.EXACT)]))
    sums = review.reckon(past, Judge.EXACT)
    # From a full shoe the bets would lose 74 cents, but all after the first met a negative count.
    assert (sums.decisions, sums.right_moves, sums.house_edge, sums.mistakes) == (8, 7, -123, -39)
    mistakes = Mistakes(past, Judge.EXACT, past.latest(1)[0].round.opening.rules)
    left = [(read()[0].hands[0].total, mistakes.streaks[it]) for it, read in mistakes.left.items()]
    assert left == [(19, 1)]


def rows_of(path):
    return {table: edit(path, f"SELECT * FROM {table}") for table in schema.tables()}


def test_the_old_file_is_kept_and_its_reviews_become_exacts(store, tmp_path):
    assert (tmp_path / "games.before-upgrade-1.sqlite3").read_bytes() == SAMPLE.read_bytes()
    assert edit(tmp_path / SAVE, "PRAGMA user_version") == [(schema.VERSION,)]
    past = Past(store, "casino")
    assert {it.judge for it in past.entries(PositionEntry)} == {"exact"}
    assert (past.count_unreviewed("exact"), past.count_unreviewed("chart")) == (1, 7)


def test_rules_that_format_1_lacks_take_their_values(store):
    assert store.load("classic").view.rules == CLASSIC
    assert store.load("casino").view.rules == CASINO
    assert read_rules('{"name": "Classic"}') == CLASSIC


def test_a_migration_that_fails_leaves_all_as_it_was(open_store, tmp_path, monkeypatch):
    shutil.copyfile(SAMPLE, tmp_path / SAVE)
    store = open_store()
    with full_disk(), pytest.raises(ReadError) as failure:
        store.load("casino")
    assert failure.value.fault.cause is Cause.DISK_FULL
    with monkeypatch.context() as patch:
        last = "PRAGMA max_page_count = 1; CREATE TABLE big AS SELECT zeroblob(99999);"
        patch.setitem(migrations._STEPS, 1, migrations._STEPS[1] + last)
        store.retry()
    assert contents(tmp_path) == {SAVE: SAMPLE.read_bytes()}
    store.retry()
    assert (store.fault, store.load("casino").view.bank) == (None, 637)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE reviews SET expected = 1 WHERE number = 1",
        "DROP TABLE drills",
        "UPDATE rounds SET bet = 3",
    ],
)
def test_a_damaged_format_1_file_is_rebuilt_from_its_backup(open_store, store, tmp_path, damage):
    folder = tmp_path / "damaged"
    folder.mkdir()
    for name in (SAVE, BACKUP):
        shutil.copyfile(SAMPLE, folder / name)
    edit(folder / SAVE, damage)
    rebuilt = open_store(folder)
    assert launch(rebuilt, "casino").view.bank == 637
    assert [event.loss[:2] for event in told(rebuilt)] == [(0, 0)]
    ours, sound = rows_of(folder / SAVE), rows_of(tmp_path / SAVE)
    assert len(ours.pop("games")) == len(sound.pop("games"))
    assert ours == sound
