import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from blackjack import CASINO
from blackjack.ui.play.page import TablePage
from blackjack.ui.progress.history import COLUMNS, RoundsModel
from blackjack.ui.widgets.labels import CENTRE

pytestmark = pytest.mark.usefixtures("short_simulation")

ONE_DECK = replace(CASINO, decks=1)
# Eight low cards go in the first round, which leaves a true count of +9.
LOW_CARDS = "2S 3S 4S 5S 6S 2H 3H 4H 10S 10H 10D 9C"
BY_CHART = {"judge": "chart"}


def coached(sit, rules=ONE_DECK, plan=BY_CHART, bank=100_000, **options):
    rules = replace(rules, bank=bank)
    seat = sit("casino", LOW_CARDS, rules=rules, bet_hints=True, plan=plan, **options)
    seat.wait_for_the_coach()
    return seat


def test_casino_coaches_the_bet_within_its_own_limits(sit):
    seat = coached(sit)
    seat.press("Return")
    assert seat.text("remarkLabel") == ""
    seat.press("D", "H", "T")
    assert seat.message == "The true count is +9. Your plan bets $100."
    seat.press("Return")
    assert seat.text("remarkLabel") == "At a true count of +9, $100 was nearer your plan than $10."


def test_the_coach_goes_by_the_students_system(sit):
    seat = coached(sit, counting_system="ko")
    seat.press("Return", "D", "H", "T")
    assert seat.message == "The running count is +8. Your plan bets $100."


def test_the_coach_says_when_the_plan_is_for_other_rules(sit):
    seat = coached(sit, plan=BY_CHART | {"rules": {"decks": 2}})
    seat.press("Return", "D", "H", "T")
    assert seat.message == (
        "The true count is +9. Your plan bets $120. The nearest bet here is $100. "
        "Your plan is for other rules than this table's."
    )


def test_the_coach_says_when_the_plan_risks_the_bank(sit):
    seat = coached(sit, CASINO, bank=500)
    seat.press("T")
    risk = re.search(r"On this bank, your plan's risk of ruin is (\d+)%\.$", seat.message)
    assert 80 < int(risk[1]) < 95
    seat.press("Return")
    assert seat.text("remarkLabel") == risk[0]


def test_the_coach_says_when_the_plan_loses_under_the_rules_in_force(sit):
    seat = coached(sit, CASINO, BY_CHART | {"own_rules": True, "rules": {}}, hints_on=True)
    assert "loses" not in seat.message
    seat.controller.start_new_game(replace(CASINO, blackjack_pays=(6, 5)))
    seat.wait_for_the_coach()
    assert seat.message.endswith("At this table, your plan loses money in the long run.")


def test_a_hint_that_came_before_the_simulation_gets_its_warning_later(sit):
    seat = coached(sit, CASINO, BY_CHART | {"bets": [0, 0, *[10] * 5], "others": 1})
    seat.controller.start_new_game(replace(CASINO, min_bet=10, blackjack_pays=(6, 5)))
    seat.window.findChild(TablePage).hint.trigger()
    hint = "The true count is 0. Your plan sits out. The nearest bet here is $10."
    assert seat.message == hint
    seat.wait_for_the_coach()
    assert seat.message.startswith(
        f"{hint} You cannot sit out here. At this table, your plan loses"
    )


@pytest.mark.parametrize(
    ("bets", "verdict"),
    [([12] * 7, "✓ Well played"), ([40] * 7, "✗ $40 was nearer your plan")],
)
def test_history_does_not_praise_a_bet_far_from_the_plans(sit, bets, verdict):
    plan = BY_CHART | {"bets": bets}
    seat = sit("casino", "10S 9H 10D 8C", bet_hints=True, plan=plan, saved=True)
    seat.press("Return", "H")
    seat.controller.navigator.go("progress/history")
    seat.wait_for_the_coach()
    model = seat.window.findChild(RoundsModel)
    assert model.index(0, COLUMNS.index("coach")).data() == verdict


SITS_OUT = BY_CHART | {"bets": [0, 0, 20, 40, 60, 80, 100], "others": 1}


def test_a_remark_warns_once_and_then_keeps_to_the_bet(sit):
    seat = coached(sit, CASINO, SITS_OUT, bank=500)
    seat.press("Return")
    assert seat.text("remarkLabel").startswith("You cannot sit out here. On this bank")
    seat.press("D", "H", "Return")
    assert seat.text("remarkLabel") == "At a true count of +1, $20 was nearer your plan than $10."


@pytest.mark.parametrize("size", [(800, 600), (1100, 720)])
@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_a_long_remark_stays_on_the_felt(sit, language, size):
    seat = coached(sit, CASINO, SITS_OUT, bank=500, language=language)
    seat.window.resize(*size)
    seat.press("Return")
    label, felt = seat["remarkLabel"], QPainterPath()
    felt.addEllipse(label.parentWidget().places.oval)
    text = label.fontMetrics().boundingRect(label.geometry(), CENTRE.value, label.text())
    baseline = text.bottom() - label.fontMetrics().descent()
    assert all(felt.contains(QPointF(x, baseline)) for x in (text.left(), text.right()))
    assert label.text() and label.text() not in seat.clipped()


def test_a_remark_that_is_too_long_for_the_felt_stays_readable(sit):
    seat = sit("casino", LOW_CARDS)
    seat.window.resize(800, 600)
    seat.press("Return")
    line = "Double was better with soft 18 against 6. Hold costs $12 on average. " * 2
    seat.controller.hints.remarked.emit(line[:120])
    assert seat.text("remarkLabel") == line[:120]
    assert seat.clipped() == []
