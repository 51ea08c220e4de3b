import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from blackjack import CASINO
from blackjack.coach.judges import advice_for
from blackjack.coach.rows import Kind, Row
from blackjack.engine.view import Move
from blackjack.study.lessons import LESSONS
from blackjack.study.practice import Practice
from blackjack.study.quiz import CellEntry
from blackjack.study.review import PositionEntry
from blackjack.ui.learn.lessons import _LINES
from blackjack.ui.table.table import TableWidget
from blackjack.ui.widgets.buttons import MAIN
from disk import SAVE, held_by_a_program
from seat import settle

FORMAT_1 = Path(__file__).parents[2] / "data/format-1.sqlite3"


def asked(seat, judge="chart"):
    """The hand on show, and the judge's move for it."""
    seat.until(lambda: seat.message.endswith("What is your move?"))
    view = seat.shown(TableWidget)[0].pacer.view
    return view, advice_for(view, judge).move


def answer(seat, move):
    (table,) = seat.shown(TableWidget)
    before = table.pacer.view
    seat.click(f"{move}Button")
    seat.until(lambda: table.pacer.view is not before or seat["nextButton"].isEnabled())


def status(seat, activity):
    seat.until(lambda: "…" not in seat.text(f"{activity}Status"))
    return seat.text(f"{activity}Status")


@pytest.mark.parametrize("judge", ["chart", "count", "exact"])
def test_one_click_a_hand_is_credited_and_the_game_is_untouched(sit, judge):
    seat = sit("casino", "10S 9H 6D 8C", judge=judge)
    seat.click("dealButton")
    game = seat.game.view
    seat.press("F4")
    for done in range(1, 6):
        view, move = asked(seat)
        assert {it for it in Move if seat[f"{it}Button"].isVisible()} == view.moves
        assert "true count" not in seat.message
        answer(seat, move)
        assert seat.text("noteLabel").startswith("Right:")
        assert seat.text("tallyLabel") == f"You know {done} of 340 hands."
    assert len(seat.controller.past().entries(CellEntry)) == 5
    assert seat.game.view == game
    assert seat.clipped() == []


def test_basic_strategy_asks_for_the_chart_whatever_the_judge(sit, monkeypatch):
    monkeypatch.setattr(Practice, "wanted", lambda *_: [(Row(Kind.HARD, 15), 10)])
    seat = sit("casino", judge="count")
    seat.press("F4")
    # With two high cards and a low one dealt, the Count judge would draw.
    while advice_for(asked(seat)[0], "count").move is Move.SURRENDER:
        seat.click("allFilter")
    answer(seat, Move.SURRENDER)
    assert seat.text("noteLabel") == "Right: Surrender with 15 against 10."


def test_a_wrong_answer_stays_up_with_its_reason_and_figures_that_agree(sit):
    seat = sit("casino")
    seat.press("F4")
    seat.click("pairFilter")
    view, move = asked(seat)
    assert Move.SPLIT in view.moves
    answer(seat, Move.SURRENDER if move is not Move.SURRENDER else Move.HOLD)
    assert re.match(rf"The right move is {move.title()}, not \w+\. \w", seat.message)
    assert re.match(r"A pair of \w+: \w+ against 2", seat.text("rowRule"))
    said = {it: seat[f"{it}Button"].accessibleDescription() for it in view.moves}
    figures = {
        it: float(re.search(r"−?\$[\d.]+\d", line)[0].replace("$", "").replace("−", "-"))
        for it, line in said.items()
    }
    assert figures[move] == max(figures.values())
    assert seat.clipped() == []
    seat.press("Return")
    assert asked(seat)[0] != view
    assert seat.text("tallyLabel") == seat.text("rowRule") == ""


def test_what_is_known_is_on_the_map_after_a_relaunch(sit):
    seat = sit(saved=True)
    seat.press("F4")
    seat.click("hardFilter")
    view, move = asked(seat)
    answer(seat, move)
    seat.window.close()
    seat = sit(saved=True)
    seat.press("Alt+3")
    assert status(seat, "practice") == "You know 1 of 260 hands."
    seat.click("mapButton")
    seat.wait_for_the_coach()
    model = seat["hardGrid"].model()
    cells = [model.index(row, column) for row in range(model.rowCount()) for column in range(10)]
    spoken = [cell.data(Qt.ItemDataRole.AccessibleTextRole) for cell in cells]
    (known,) = (line for line in spoken if line.endswith("You know it."))
    assert known.startswith(f"Hard {view.hand.total} against ")
    assert seat.clipped() == []


def test_a_mistake_is_asked_until_right_twice_running(sit):
    seat = sit(cards="10S 9H 4D 8C")
    seat.click("dealButton", "holdButton")
    seat.press("Alt+3")
    assert status(seat, "mistakes") == "1 mistake to practise."
    seat.click("mistakesButton")
    for move in ("draw", "hold", "draw"):
        assert asked(seat)[0].hand.total == 14 and "count" not in seat.message
        answer(seat, move)
        seat.press("Return")
    asked(seat)
    assert seat.text("tallyLabel") == "1 mistake to practise. Get this one right once more."
    seat.click("drawButton")
    seat.until(lambda: not seat.shown(TableWidget))
    seat.press("Esc")
    seat.until(lambda: seat.text("mistakesStatus") == "No mistakes to practise.")


def test_after_undo_the_hand_whose_answer_was_shown_waits_its_turn(sit, monkeypatch):
    cells, deal = [], Practice.deal
    monkeypatch.setattr(Practice, "deal", lambda *it: cells.append(it[1]) or deal(*it))
    seat = sit()
    seat.press("F4")
    answer(seat, Move.HOLD if asked(seat)[1] is Move.DRAW else Move.DRAW)
    seat.click("undoButton")
    for _ in range(4):
        answer(seat, asked(seat)[1])
    assert [it == cells[0] for it in cells] == [True, False, False, False, True]
    assert seat.text("tallyLabel") == "You know 3 of 260 hands."


def test_after_undo_a_mistake_is_not_put_right_by_the_answer_that_was_shown(sit):
    seat = sit(cards="10S 9H 4D 8C")
    seat.click("dealButton", "holdButton", "learnButton", "mistakesButton")
    for move in ("draw", "hold"):
        asked(seat)
        answer(seat, move)
    seat.click("undoButton")
    seat.wait_for_the_coach()
    seat.click("drawButton")
    seat.wait_for_the_coach()
    assert seat.text("tallyLabel") == "1 mistake to practise. Get this one right once more."


@pytest.mark.parametrize("activity", ["practice", "mistakes"])
@pytest.mark.parametrize("answered_first", [False, True])
def test_leaving_after_undo_earns_no_credit_for_the_answer_that_was_shown(
    sit, activity, answered_first
):
    seat = sit("casino", "10S 9H 4D 8C  10S 8H 3D 10C")
    seat.click("dealButton", "holdButton", "dealButton", "holdButton", "learnButton")
    assert status(seat, "mistakes") == "2 mistakes to practise."

    def cell():
        seat.wait_for_the_coach()
        view, _ = asked(seat)
        return view.hand.total, view.dealer.cards[0].value

    def kept():
        past = seat.controller.past()
        return [*past.entries(CellEntry), *(it for it in past.entries(PositionEntry) if it.streak)]

    seat.click(f"{activity}Button")
    shown = cell()
    seat.click("holdButton", "undoButton", *["drawButton"] * answered_first)
    seat.click("backButton", f"{activity}Button")
    assert (cell() == shown) != answered_first
    seat.click("drawButton")
    assert len(kept()) == answered_first


def test_a_pair_is_named_and_the_learn_button_leads_back_to_the_hub(sit):
    seat = sit("casino", "8S 6H 8D 10C 9S")
    seat.click("dealButton", "holdButton", "learnButton", "mistakesButton")
    asked(seat)
    assert seat.message.startswith("You have a pair of 8s and the dealer shows 6.")
    seat.click("learnButton")
    assert seat["mistakesButton"].isVisible() and not seat.shown(TableWidget)


@pytest.mark.parametrize("judge", ["count", "exact"])
def test_a_mistake_that_depended_on_the_shoe_shows_its_count(sit, judge):
    low = "3S 4S 3H 4H 6S 6H 5S 5H"
    rules = replace(CASINO, decks=1, double=False, surrender=False, max_hands=1)
    seat = sit("casino", f"{low} 10S 2D 2C 9C 9D", rules=rules, judge=judge)
    # Eight low cards go, and then 12 against a 2 is a hand to hold.
    seat.press("Return", "D", "D", "H", "Return")
    assert seat.controller.view.hand.total == 12
    seat.press("D", "Alt+3")
    seat.click("mistakesButton")
    while asked(seat)[0].dealer.cards[0].code != "2D":
        answer(seat, asked(seat, judge)[1])
    assert "The true count, rounded down, is +11." in seat.message
    assert asked(seat, judge)[1] is Move.HOLD


def test_insurance_can_be_put_right(sit):
    seat = sit("casino", "10S AH 10D 8C")
    seat.press("Return", "I", "H", "Alt+3")
    seat.click("mistakesButton")
    assert asked(seat)[1] is Move.DECLINE
    answer(seat, Move.DECLINE)
    assert seat.text("noteLabel") == "Right: No insurance."


def test_the_streaks_of_format_1_are_exacts(sit, tmp_path):
    shutil.copy(FORMAT_1, tmp_path / SAVE)
    seat = sit("casino", saved=True, judge="exact")
    seat.press("Alt+3")
    seat.click("mistakesButton")
    view, move = asked(seat, "exact")
    assert view.hand.total == 19
    assert seat.text("tallyLabel") == "1 mistake to practise. Get this one right once more."
    seat.click(f"{move}Button")
    seat.until(lambda: not seat.shown(TableWidget))


@pytest.mark.parametrize(("table", "lessons"), [("classic", 4), ("casino", 7)])
def test_a_beginner_is_led_through_the_lessons_to_practice(sit, table, lessons):
    seat = sit(table)
    seat.press("Alt+3")
    assert status(seat, "lessons") == "Not started yet."
    assert seat["lessonsButton"]._look is MAIN
    seat.click("lessonsButton")
    for lesson in LESSONS[:lessons]:
        buttons = [*(f"{move}Button" for move in lesson.moves), "nextButton"]
        for line, button in zip(_LINES[lesson.id], buttons, strict=True):
            seat.until(lambda line=line: seat.text("lessonLine") == line())
            assert seat.clipped() == []
            seat.click(button)
    asked(seat)
    seat.press("Esc")
    done = f"You have done {lessons} of {lessons} lessons."
    seat.until(lambda: seat.text("lessonsStatus") == done)
    assert not seat.controller.in_progress


def test_only_the_right_move_or_next_leaves_a_wrong_answer(sit):
    seat = sit()
    seat.press("F4")
    view, move = asked(seat)
    right, wrong = "DH" if move is Move.DRAW else "HD"
    seat.press(wrong, wrong)
    seat.until(lambda: seat["nextButton"].isEnabled())
    seat.press(wrong)
    # As after a save that came late.
    seat.controller.past_changed.emit()
    assert seat.shown(TableWidget)[0].pacer.view == view
    seat.press(right)
    assert asked(seat)[0] != view
    assert [it.known for it in seat.controller.past().entries(CellEntry)] == [False]


def test_any_lesson_can_be_picked(sit):
    seat = sit()
    seat.press("Alt+3")
    seat.click("lessonsButton")
    seat.until(lambda: seat.text("lessonLine"))
    seat.press("4")
    assert seat.text("screenTitle") == "Lesson 4: Soft hands"
    seat.click("lesson2Button")
    seat.controller.past_changed.emit()
    assert seat.text("screenTitle") == "Lesson 2: A weak dealer"
    assert seat.text("lessonLine").startswith("Your 13")


@pytest.mark.parametrize("judge", ["chart", "exact"])
def test_my_mistakes_takes_either_move_where_rounding_changes_the_best(sit, judge):
    seat = sit("casino", "10S 10H 6D 8C KS", judge=judge)
    seat.type_bet(5)
    seat.click("dealButton", "doubleButton", "learnButton", "mistakesButton")
    asked(seat)
    other = "Draw" if judge == "chart" else "Surrender"
    answer(seat, other.lower())
    assert seat.text("noteLabel") == f"Right: {other} with 16 against 10."


def test_my_mistakes_goes_on_once_the_saves_can_be_read_again(sit, tmp_path):
    seat = sit("casino", "10S 9H 4D 8C  10S 8H 3D 10C", saved=True)
    seat.click("dealButton", "holdButton", "dealButton", "holdButton", "learnButton")
    assert status(seat, "mistakes") == "2 mistakes to practise."
    seat.click("mistakesButton")
    seat.wait_for_the_coach()
    first, _ = asked(seat)
    with held_by_a_program(tmp_path / SAVE):
        seat.click("drawButton")
        seat.until(lambda: "Another program" in seat.message)
    seat.controller.saving.retry()
    settle()
    seat.wait_for_the_coach()
    assert seat.message.endswith("What is your move?")
    assert asked(seat)[0] != first
