from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from blackjack import CASINO
from blackjack.engine.rules import CHOICES
from blackjack.engine.tables import TYPICAL_TABLES
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import rules as words
from blackjack.ui.text.chart import rules_named
from blackjack.ui.text.numbers import NOT_AN_AMOUNT
from blackjack.ui.text.rules import headline, rulebook, terms
from seat import settle


@pytest.fixture
def no_sums(monkeypatch):
    """For tests that do not wait for the edge."""
    monkeypatch.setattr(Worker, "start", lambda *job: None)


def opened(sit, cards="", **options):
    seat = sit("casino", cards, **options)
    if cards:
        seat.click("dealButton")
    seat.click("houseRulesButton")
    return seat


def pick(seat, field, choice):
    seat[field].setCurrentIndex(CHOICES[field].index(choice))
    seat[field].activated.emit(seat[field].currentIndex())


def type_in(seat, **texts):
    for field, text in texts.items():
        seat[field].selectAll()
        (seat[field].findChild(QLineEdit) or seat[field]).insert(text)


def test_every_rule_and_table_has_its_words():
    assert words.TYPICAL_TABLES.keys() == TYPICAL_TABLES.keys()
    for field, choices in CHOICES.items():
        assert len(set(map(words.RULES[field].term, choices))) == len(choices)


@pytest.mark.parametrize("field", CHOICES)
def test_help_the_felt_and_the_chart_say_every_rule(field):
    tables = [replace(CASINO, **{field: choice}) for choice in CHOICES[field]]
    assert len({rulebook("", it) for it in tables}) == len(tables)
    # The tray shows how deep the shoe is dealt, and that changes no chart.
    if field != "shuffle_after":
        assert len({(headline(it), *terms(it)) for it in tables}) == len(tables)
        assert len({rules_named(it) for it in tables}) == len(tables)


@pytest.mark.parametrize("table", TYPICAL_TABLES)
def test_a_typical_table_is_one_click(sit, no_sums, table):
    seat, name = opened(sit), words.TYPICAL_TABLES[table]()
    assert not seat["decks"].isVisible()
    seat.choose(name)
    assert seat.button(name).isChecked()
    assert not seat.button("Casino's own").isChecked()
    seat.choose("Start a new Game")
    assert seat.controller.view.rules == TYPICAL_TABLES[table]


def test_casinos_own_puts_everything_back(sit, no_sums):
    seat = opened(sit, rules=replace(TYPICAL_TABLES["european"], min_bet=25))
    assert seat.button("European").isChecked()
    seat.choose("Casino's own")
    seat.choose("Start a new Game")
    assert seat.controller.view.rules == CASINO


def test_the_edge_is_pending_and_then_each_rule_has_its_cost(sit):
    seat = opened(sit)
    seat.until(lambda: seat.text("edgeLabel") == "House edge 0.33%")
    pick(seat, "blackjack_pays", (6, 5))
    pick(seat, "resplit_aces", True)
    assert seat.text("edgeLabel") == "House edge: working it out…"
    seat.until(lambda: seat.text("resplit_acesCost") != "…")
    assert seat.text("edgeLabel") == "House edge 1.62%"
    assert seat.text("blackjack_paysCost") == "costs you 1.36%"
    assert seat.text("resplit_acesCost") == "gives you 0.07%"
    assert not seat["decksCost"].isVisible()


def test_amounts_are_typed_as_people_type_them(sit, no_sums):
    seat = opened(sit)
    type_in(seat, min_bet=" \uff12\uff15 ", max_bet="$10,000.00", bank="1 000 000")
    seat.choose("Reno")
    seat.choose("Start a new Game")
    rules = seat.controller.view.rules
    assert (rules.min_bet, rules.max_bet, rules.bank, rules.decks) == (25, 10_000, 1_000_000, 1)
    assert seat["betBox"].value() == 25


def test_an_amount_is_spoken_by_its_label(sit, no_sums):
    box = QAccessible.queryAccessibleInterface(opened(sit)["min_bet"])
    assert box.text(QAccessible.Text.Name) == "Smallest bet"


def test_an_unplayable_mixture_is_refused_with_the_reason(sit, no_sums):
    seat = opened(sit)
    for texts, reason in [
        ({"min_bet": "600"}, "The smallest bet, $600, is more than the bank of $500."),
        ({"min_bet": "200"}, "The smallest bet, $200, is more than the limit of $100."),
        ({"min_bet": "0"}, "The smallest bet is $1."),
        ({"bank": "0"}, "The smallest bet, $1, is more than the bank of $0."),
        ({"max_bet": "10001"}, "A table's limit is $10,000 at most."),
        ({"bank": "9" * 99}, "A game starts with $1,000,000 at most."),
        ({"bank": "2.5"}, NOT_AN_AMOUNT()),
        ({"bank": "1k"}, NOT_AN_AMOUNT()),
        ({"bank": ""}, NOT_AN_AMOUNT()),
    ]:
        type_in(seat, **texts)
        assert seat.text("rulesMessage") == reason
        assert not seat.button("Start a new Game").isEnabled()
        seat.choose("Casino's own")
        assert seat.button("Start a new Game").isEnabled()
    pick(seat, "shuffle_after", 0.9)
    pick(seat, "decks", 1)
    assert seat.text("rulesMessage") == "The cut must leave at least 13 cards."


@pytest.mark.parametrize("focus", ["Reno", "Show every rule", "bank"])
def test_a_stray_enter_never_gives_up_a_game(sit, no_sums, focus):
    seat = opened(sit, "10S 6H 9D 5C")
    assert "will count as lost" in seat.text("rulesMessage")
    widget = seat[focus] if focus == "bank" else seat.button(focus)
    widget.setFocus()
    QTest.keyClick(widget, Qt.Key.Key_Return)
    settle()
    assert seat.controller.view.in_round
    assert (seat.dialog() is not None) == (focus != "Show every rule")


def test_it_fits_the_smallest_window_with_every_rule_changed(large_type, sit, no_sums):
    seat = opened(sit, "10S 6H 9D 5C")
    seat.button("Show every rule").click()
    for field, choices in CHOICES.items():
        pick(seat, field, next(it for it in choices if it != getattr(CASINO, field)))
    assert seat.clipped() == []
    assert seat.dialog().size().boundedTo(seat.window.size()) == seat.dialog().size()


def test_surrender_with_no_hole_card_is_said_to_be_early(sit, no_sums):
    seat = opened(sit)
    seat.choose("European")
    assert not seat["earlySurrenderNote"].isVisible()
    pick(seat, "surrender", True)
    assert seat["earlySurrenderNote"].isVisible()


def test_trying_another_table_loses_no_rules_that_were_set(sit, no_sums):
    mine = replace(CASINO, decks=4, min_bet=5)
    seat = opened(sit, rules=mine)
    seat.choose("European")
    seat.choose("Start a new Game")
    seat.click("houseRulesButton")
    seat.choose("Last set")
    pick(seat, "decks", 2)
    seat.choose("Casino's own")
    seat.choose("Last set")
    seat.choose("Start a new Game")
    assert seat.controller.view.rules == replace(mine, decks=2)


def test_tables_are_kept_by_name_until_they_are_forgotten(sit, no_sums):
    seat = opened(sit, saved=True)
    assert not seat["keepTableButton"].isEnabled()
    for name, decks in (("Home {1}", 2), (" Club ", 4)):
        pick(seat, "decks", decks)
        type_in(seat, max_bet=f"{decks}00", rulesName=name)
        QTest.keyClick(seat["rulesName"], Qt.Key.Key_Return)
    seat.choose("Cancel")
    seat.window.close()

    seat = opened(sit, saved=True)
    seat.choose("Club")
    seat.choose("Forget")
    seat.choose("Home {1}")
    seat.choose("Start a new Game")
    assert seat.controller.view.rules == replace(CASINO, decks=2, max_bet=200)
    assert "Club" not in seat.controller.own_tables.by_name()
