import gzip
import re
import shutil
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QScrollArea

from blackjack import CASINO, Move
from blackjack.coach.rows import Kind, Row
from blackjack.study.index_plays import by_cell, index_plays
from blackjack.ui.chart.grid import FILLS, mark_of
from blackjack.ui.chart.pdf import paper
from seat import LEFT, settle


def open_chart(seat):
    seat.press("F5")
    seat.until(lambda: seat["savePdfButton"].isEnabled())
    settle()
    return seat


def section(header, label):
    """The middle of the row or column under this heading, as it lies on the screen."""
    model, side = header.model(), header.orientation()
    at = [model.headerData(it, side) for it in range(header.count())].index(label)
    return header.sectionViewportPosition(at) + header.sectionSize(at) // 2


def spot(grid, hand, dealer):
    return QPoint(section(grid.horizontalHeader(), dealer), section(grid.verticalHeader(), hand))


def click(seat, name, hand, dealer):
    QTest.mouseClick(seat[name].viewport(), LEFT, pos=spot(seat[name], hand, dealer))
    return seat.text("chartCaption")


def test_each_move_is_painted_under_its_dealers_card(sit):
    seat = open_chart(sit("casino"))
    for name, hand, dealer, code, move in [
        ("hardGrid", "16", "2", "Hold", Move.HOLD),
        ("hardGrid", "16", "7", "Draw", Move.DRAW),
        ("hardGrid", "16", "A", "Sur", Move.SURRENDER),
        ("hardGrid", "11", "10", "Dbl", Move.DOUBLE),
        ("hardGrid", "11", "A", "Draw", Move.DRAW),
        ("softGrid", "18", "3", "Dbl*", Move.DOUBLE),
        ("softGrid", "18", "9", "Draw", Move.DRAW),
        ("pairGrid", "9-9", "7", "Hold", Move.HOLD),
        ("pairGrid", "9-9", "8", "Split", Move.SPLIT),
    ]:
        grid = seat[name]
        at = grid.indexAt(spot(grid, hand, dealer))
        tile = grid.viewport().grab(grid.visualRect(at)).toImage()
        assert (at.data(), tile.pixelColor(tile.width() // 2, 1).name()) == (code, FILLS[move])
    assert seat.clipped() == []


def test_a_cell_explains_itself_to_mouse_keyboard_and_screen_reader(sit):
    seat = open_chart(sit("casino"))
    assert click(seat, "hardGrid", "12", "4").startswith(
        "Hard 12 against 4: Hold. Holding wins if the dealer busts:"
    )
    seat["hardGrid"].setFocus()
    seat.press("Left")
    assert seat.text("chartCaption").startswith("Hard 12 against 3: Draw.")
    grid = QAccessible.queryAccessibleInterface(seat["hardGrid"])
    names = {grid.child(at).text(QAccessible.Text.Name) for at in range(grid.childCount())}
    assert "Hard 16 against an ace: Surrender, or else Draw." in names


def test_a_cell_has_its_own_fallback_and_the_chart_names_its_rules(sit):
    seat = open_chart(sit("casino", rules=replace(CASINO, dealer_draws_soft_17=True)))
    assert "against an ace: Surrender, or else Split." in click(seat, "pairGrid", "8-8", "A")
    assert "against an ace: Surrender, or else Hold." in click(seat, "hardGrid", "17", "A")
    assert "Sur†: Surrender, or else Split." in seat.text("chartNotes")
    assert seat.text("chartRules").startswith("6 decks · Dealer draws on soft 17")


def test_the_edge_says_what_rounding_does_to_the_bet(sit):
    seat = sit("casino")
    seat.type_bet(5)
    notes = open_chart(seat).text("chartNotes")
    assert "edge is 0.33%, with perfect play" in notes
    assert "At a bet of $5, rounding payouts down makes it 0.86%." in notes


def test_indices_are_shown_only_where_there_is_a_count(sit):
    seat = open_chart(sit("casino"))
    seat.click("indicesButton")
    seat.until(lambda: "Insure at a true count of +3" in seat.text("chartInsurance"))
    settle()
    assert "12 against 2: Hold at +3 or more, else Draw." in click(seat, "hardGrid", "12", "2")
    assert "cards against 10: Hold at +4 or more" in click(seat, "hardGrid", "15", "10")
    pairs = seat["pairGrid"]
    pairs.setFocus()
    seat.press("Ctrl+End")
    assert pairs.viewport().visibleRegion().contains(spot(pairs, "A-A", "A"))
    assert "or more" not in seat.text("chartCaption")
    found = by_cell(index_plays(CASINO)[:20])
    marks = [
        mark_of(found[Row(Kind.HARD, total), up]) for total, up in [(12, 2), (12, 4), (15, 10)]
    ]
    assert marks == ["Hold ≥+3", "Draw <0", "Draw <0\n(Hold ≥+4)"]
    seat.press("Ctrl+1")
    seat.until(lambda: "house edge" in seat.text("chartNotes"))
    assert not seat["indicesButton"].isVisible() and not seat["pairGrid"].isVisible()
    assert not re.search("count|Dbl|nsure", seat.text("chartNotes"))


def test_insurance_and_the_column_heads_stay_in_view(sit):
    seat = sit("casino", screen="learn/chart", counting_system="ko")
    seat.click("indicesButton")
    seat.wait_for_the_coach()
    assert seat.text("chartInsurance").startswith("Insure at a running count of")
    assert "KO running count" in seat.text("chartNotes") and "−20" in seat.text("chartNotes")
    hard, bar = seat["hardGrid"], seat.shown(QScrollArea)[0].verticalScrollBar()
    bar.setValue(hard.height() // 2)
    settle()
    frame = seat.rect(seat.shown(QScrollArea)[0].viewport())
    assert seat.rect(hard).top() < frame.top() == seat.rect(hard.horizontalHeader()).top()
    assert seat.rect("chartInsurance").bottom() <= frame.top()
    seat.controller.options.drop_play("ko any v 1: insure decline", True)
    seat.wait_for_the_coach()
    assert seat.text("chartInsurance") == "Never insure."


def test_it_is_saved_as_one_page(sit, tmp_path):
    seat = open_chart(sit())
    for path, told in [(tmp_path / "gone/x.pdf", "could not"), (tmp_path / "x.pdf", "is saved")]:
        seat.click("savePdfButton")
        dialog = seat.window.findChild(QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.reject()
        settle()
        seat.focus()
        assert told in seat.text("chartCaption")
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="about xdg-open")
@pytest.mark.parametrize(
    ("script", "told"),
    [('test -s "$1"', "is opening"), ("exit 3", "No PDF viewer"), (None, "No PDF viewer")],
)
def test_print_says_whether_a_viewer_opened(sit, tmp_path, monkeypatch, script, told):
    if script:
        (tmp_path / "xdg-open").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "xdg-open").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    seat = open_chart(sit())
    seat.click("printButton")
    seat.until(lambda: told in seat.text("chartCaption"))


@pytest.mark.skipif(sys.platform != "linux", reason="about TMPDIR")
def test_print_works_once_there_is_a_temporary_folder(sit, tmp_path, monkeypatch):
    seat, temporary = open_chart(sit()), tmp_path / "temporary"
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TMPDIR", str(temporary))
    # The second time, a cleaner has taken the game's folder away.
    for _ in range(2):
        seat.click("printButton")
        assert "could not be saved" in seat.text("chartCaption")
        temporary.mkdir()
        seat.click("printButton")
        seat.until(lambda: "No PDF viewer" in seat.text("chartCaption"))
        assert len(list(temporary.glob("*/*.pdf"))) == 1
        shutil.rmtree(temporary)


@pytest.mark.parametrize(
    ("place", "size"),
    [("en_US", "Letter"), ("fr_CA", "Letter"), ("es_MX", "Letter"), ("es_ES", "A4"), ("C", "A4")],
)
def test_the_paper_is_the_countrys(monkeypatch, place, size):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", f"{place}.UTF-8")
    assert paper().name == size


def test_the_side_panel_marks_the_hand_and_covers_nothing(sit):
    seat = sit("casino", "AS 5H 3D 8C 4S 9D")
    assert not seat["besideButton"].isChecked()
    seat.click("besideButton", "dealButton")
    seat.until(lambda: seat.text("sideCaption").startswith("Soft 14 against 5: Double, or else"))
    seat.press("D")
    assert seat.text("sideCaption").startswith("Soft 18 against 5: Hold,")
    seat.press("D")
    (marked,) = seat["hardGrid"].selectedIndexes()
    assert marked.data(Qt.ItemDataRole.AccessibleTextRole) == "Hard 17 against 5: Hold."
    panel = seat.rect("sidePanel")
    for other in ("messageLabel", "shoeLabel", "drawButton", "besideButton"):
        assert not panel.intersects(seat.rect(other))
    assert seat.clipped() == []
    seat.press("H")
    assert seat["hardGrid"].selectedIndexes() == []
    seat.press("Ctrl+2")
    assert not seat["sidePanel"].isVisible() and not seat["besideButton"].isVisible()
    seat.press("Ctrl+1")
    assert seat["sidePanel"].isVisible()
    seat.press("C")
    assert not seat["sidePanel"].isVisible()


def test_a_chart_that_was_shown_is_cached_in_the_data_folder(sit, tmp_path):
    open_chart(sit(saved=True))
    assert b'"decks": 1' in gzip.decompress((tmp_path / "charts.cache").read_bytes())
