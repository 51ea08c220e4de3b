import re
from pathlib import Path

import pytest

import blackjack.ui
from blackjack.engine.rules import Reason, Refusal
from blackjack.ui.text.numbers import number, signed_dollars
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import set_language, tr, with_commas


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


def test_a_list_has_the_comma_of_its_language(qapp, monkeypatch):
    monkeypatch.setattr("blackjack.ui.text.translation.has_font", lambda _: True)
    assert [with_commas(it) for it in ([], ["{a}"], "abc")] == ["", "{a}", "a, b, c"]
    set_language("zh_CN")
    try:
        assert with_commas("abc") == "a、b、c"
    finally:
        set_language("en")


def test_no_list_is_joined_with_latin_marks():
    files = Path(blackjack.ui.__file__).parent.rglob("*.py")
    joined = [it.name for it in files if re.search(r'"[,;.] "\.join', it.read_text("utf-8"))]
    assert joined == []
