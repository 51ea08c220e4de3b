import csv
from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, Move, advise
from blackjack.coach.judges import Judge
from blackjack.storage.faults import ReadError
from blackjack.storage.queries import Past
from blackjack.study import review
from blackjack.study.export import export_csv
from blackjack.study.mistakes import Mistakes
from blackjack.study.quiz import Quiz
from blackjack.study.statistics import statistics
from cases import kept_round, new_game
from disk import SAVE, edit, held_by_a_program

WIN, LOSS, TIE = "10S 10H 10D 9C", "10S 10H 8D 9C", "10S 10H 9D 9C"
BLACKJACK = "AS 9H KD 7C"


def review_all(store, past):
    reviews = [review.review(it, Judge.EXACT) for it in past.unreviewed(Judge.EXACT, 999)]
    store.keep(review.entries_of(past, reviews))


def stacked_game(store, *rounds):
    game = new_game(CASINO, cards=" ".join(rounds), seed=0)
    for _ in rounds:
        game.deal(10)
        if game.view.moves:
            game.play(Move.HOLD)
        store.save(game)
    return game


def test_statistics_of_one_game_and_of_all(open_store):
    store = open_store()
    stacked_game(store, LOSS, LOSS, LOSS, WIN)
    game = stacked_game(store, WIN, TIE, BLACKJACK, LOSS)
    game.deal(10)
    store.save(game)
    finished = game.rounds - game.view.in_round
    assert finished == 4

    this = statistics(Past(store, "casino", game.id))
    assert this.banks == [[500, 510, 510, 525, 515]]
    assert (this.wins, this.losses, this.ties, this.blackjacks) == (2, 1, 1, 1)
    every = statistics(Past(store, "casino"))
    assert (every.rounds, every.highest_bank) == (8, 525)
    assert (every.winning_streak, every.losing_streak) == (2, 3)


def test_the_export_has_suits_and_no_unfinished_round(open_store, tmp_path):
    store, path = open_store(), tmp_path / "résumé.csv"
    kept_round(store, CASINO, "AS 10H AD 9C KS 5D", "split")
    kept_round(store, CASINO, "2S 9H 3D QC")
    assert list(export_csv(Past(store, "casino"), path)) == [1]
    assert path.read_bytes().startswith(b"\xef\xbb\xbfGame,")
    (row,) = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert (row["Player"], row["Player total"]) == ("A♠ K♠ | A♦ 5♦", "21 | 16")
    assert (row["Dealer"], row["Winner"], row["Won or lost"]) == ("10♥ 9♣", "tie", "0")


def test_the_export_has_each_games_rules_in_words_that_stay_text(open_store, tmp_path):
    store, path = open_store(), tmp_path / "rounds.csv"
    kept_round(store, CASINO, BLACKJACK)
    kept_round(store, replace(CASINO, double_on="9-11", no_hole_card=True, min_bet=5), BLACKJACK)
    kept_round(store, CLASSIC, BLACKJACK)
    list(export_csv(Past(store, "casino"), path))
    header, usual, other = path.read_text("utf-8-sig").splitlines()
    assert ",Won or lost,Bank,Decks," in header
    assert usual.endswith(",515,6,75,no,3 to 2,any,yes,yes,4,no,no,no,1,100,500,10,15,,,,,0,0")
    assert other.endswith(",515,6,75,no,3 to 2,9 to 11,yes,yes,4,no,no,yes,5,100,500,10,15,,,,,0,0")
    list(export_csv(Past(store, "classic"), path))
    assert path.read_text("utf-8-sig").splitlines()[0].endswith(",Bank")


def test_a_cancelled_export_leaves_the_old_file(open_store, tmp_path):
    store, path = open_store(), tmp_path / "old.csv"
    kept_round(store, CLASSIC, BLACKJACK)
    path.write_text("precious")
    writing = export_csv(Past(store, "classic"), path)
    next(writing)
    writing.close()
    assert (path.read_text(), list(tmp_path.glob("*.draft"))) == ("precious", [])


def test_an_export_that_cannot_read_the_save_leaves_the_old_file(open_store, tmp_path):
    store, path = open_store(), tmp_path / "old.csv"
    kept_round(store, CLASSIC, BLACKJACK)
    path.write_text("precious")
    with held_by_a_program(tmp_path / SAVE), pytest.raises(ReadError):
        list(export_csv(Past(store, "classic"), path))
    assert (path.read_text(), list(tmp_path.glob("*.draft"))) == ("precious", [])


def test_the_export_and_the_statistics_step_over_a_lost_round(open_store, tmp_path):
    store, path = open_store(), tmp_path / "rounds.csv"
    stacked_game(store, WIN, LOSS, WIN)
    edit(tmp_path / SAVE, "DELETE FROM rounds WHERE number = 2")
    past = Past(store, "casino")
    assert list(export_csv(past, path)) == [2]
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert [(row["Round"], row["Bank"]) for row in rows] == [("1", "510"), ("3", "510")]
    assert statistics(past).banks == [[500, 510, 510]]


def test_a_review_names_the_better_move_and_its_cost(open_store):
    store = open_store()
    kept_round(store, CLASSIC, "10S 9H 6D 8C", "hold", bet=25)
    past = Past(store, "classic")
    (record,) = past.latest(999)
    assert (past.count_unreviewed(Judge.EXACT), review.mistakes_in(past, Judge.EXACT, record)) == (
        1,
        None,
    )
    review_all(store, past)
    store.close()

    past = Past(open_store(), "classic")
    (mistake,) = review.mistakes_in(past, Judge.EXACT, record)
    assert (mistake.better, mistake.cost) == (Move.DRAW, pytest.approx(13.48 - 11.98, abs=0.01))
    assert past.count_unreviewed(Judge.EXACT) == 0
    sums = review.reckon(past, Judge.EXACT)
    assert (sums.result, sums.mistakes, sums.right_moves, sums.decisions) == (-2500, -150, 0, 1)
    # The edge before rounding, and half a dollar lost on each blackjack that is paid.
    assert sums.house_edge == round(100 * (25 * -0.017294429 - 0.5 * 0.04649))


def test_giving_up_a_round_is_a_mistake_but_nothing_to_practise(open_store):
    store = open_store()
    game = kept_round(store, CLASSIC, "10S 6H 10D 8C")
    worth = advise(game.view)[Move.HOLD]
    game.give_up()
    store.save(game)
    past = Past(store, "classic")
    review_all(store, past)
    assert review.reckon(past, Judge.EXACT).mistakes == -round(1000 * (worth + 1))
    assert Mistakes(past, Judge.EXACT, CLASSIC).left == {}


def test_each_of_the_three_sums_has_its_worked_value(open_store):
    store = open_store()
    kept_round(store, CLASSIC, "10S 9H 6D 8C", "hold", bet=25)
    kept_round(store, CLASSIC, BLACKJACK, bet=10)
    kept_round(store, CLASSIC, WIN, "hold", bet=100)
    past = Past(store, "classic")
    review_all(store, past)
    sums = review.reckon(past, Judge.EXACT)
    # Lost $25, and won $15 and $100.
    assert (sums.rounds, sums.decisions, sums.right_moves, sums.result) == (3, 2, 1, 9000)
    # $135 at an edge of 1.7294%, and half a dollar of the odd bet's blackjack, 4.649% of the time.
    assert sums.house_edge == -236
    # Holding 16 against a 9 loses $13.48 of the $25, and drawing $11.98.
    assert sums.mistakes == -150
    assert sums.luck == 9386


def test_mistakes_are_asked_the_costliest_first_until_right_twice_running(open_store):
    store = open_store()
    past = Past(store, "classic")
    kept_round(store, CLASSIC, "10S 9H 6D 8C", "hold")
    kept_round(store, CLASSIC, "10S 6H 10D 8C KS", "draw")
    review_all(store, past)
    mistakes, quiz, asked = Mistakes(past, Judge.EXACT, CLASSIC), Quiz(store.keep), []
    for right in (True, True, False, True, True, True):
        asked.append(mistakes.left[quiz.pick(mistakes)]()[0].hands[0].total)
        quiz.mark = right
        quiz.go_on()
    assert (asked, mistakes.left) == ([20, 16, 20, 16, 20, 20], {})
    assert Mistakes(past, Judge.EXACT, CLASSIC).left == {}

    kept_round(store, CLASSIC, "9S 9H 7D 8C", "hold")
    review_all(store, past)
    assert len(Mistakes(past, Judge.EXACT, CLASSIC).left) == 1


def test_giving_up_at_the_offer_of_insurance_is_not_judged(open_store):
    game = kept_round(open_store(), CASINO, "10S AH 10D 8C")
    game.give_up()
    assert review.review(game.record, Judge.EXACT).mistakes == []


def test_a_smaller_mistake_that_is_often_made_is_the_greater_weakness(open_store):
    store = open_store()
    past = Past(store, "casino")
    stacked_game(store, "5S 6H 6D 10C 5C", *["5S 7H 3D 10C"] * 3)
    review_all(store, past)
    often, once = past.misplays(Judge.EXACT)
    assert (once.number, once.cost < often.cost < 3 * once.cost) == (1, True)


def test_the_export_tells_each_spots_result_and_the_insurance(open_store, tmp_path):
    store, path = open_store(), tmp_path / "rounds.csv"
    game = new_game(CASINO, cards="10S 10H 9D KS 7C 9C  10S AH 9D KC  AS AD KS KD", seed=0)
    for bets, moves in (([10, 50], "hold hold"), ([10], "insure"), ([10], "insure")):
        game.deal(*bets)
        for move in moves.split():
            game.play(move)
        store.save(game)
    list(export_csv(Past(store, "casino"), path))
    header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    at = header.index("Spot 1 bet")
    assert header[at + 5 : at + 8] == ["Spot 3 won or lost", "Insurance", "Insurance won or lost"]
    assert [[row[header.index("Won or lost")], *row[at : at + 8]] for row in rows] == [
        ["-40", "10", "10", "50", "-50", "", "", "0", "0"],
        ["0", "10", "-10", "", "", "", "", "5", "10"],
        ["10", "10", "0", "", "", "", "", "5", "10"],
    ]
