import pytest

from blackjack.engine.rules import Reason, Refusal
from blackjack.ui.text.numbers import number, signed_dollars
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import tr


@pytest.mark.parametrize("reason", Reason)
def test_every_refusal_has_a_sentence(reason):
    assert why_not(Refusal(reason, (100, 5))).endswith(".")


def test_english_has_its_singular_without_a_catalogue():
    assert [tr("%Ln rounds", "%Ln round", n) for n in (0, 1, 2)] == [
        "0 rounds",
        "1 round",
        "2 rounds",
    ]


def test_nothing_rounds_to_minus_zero():
    assert (number(-0.04, 1), signed_dollars(-0.001, 2), signed_dollars(-3)) == (
        "0.0",
        "$0.00",
        "−$3",
    )
