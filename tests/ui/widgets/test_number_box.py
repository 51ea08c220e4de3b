import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from blackjack.ui.text.numbers import dollars, read_amount, signed_number
from blackjack.ui.text.translation import LANGUAGES, set_language
from blackjack.ui.widgets.number_box import CountBox, NumberBox
from blackjack.ui.widgets.panels import row

NO_AMOUNT = "Type a whole number of dollars, such as 25."


@pytest.fixture
def show(qtbot):
    """Beside another box, to which Tab leads."""

    def show_it(widget):
        window = QWidget()
        window.setLayout(row(widget, QLineEdit()))
        qtbot.addWidget(window)
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
        return widget

    windows = []
    yield show_it
    set_language("en")


def bankroll():
    box = NumberBox("bankroll", "Bankroll", 7, range(1, 10_000_001))
    box.show_number(5000)
    return box


def type_in(box, text):
    box.take_keys()
    QTest.keyClicks(box, text)


def paste(box, text):
    box.take_keys()
    QApplication.clipboard().setText(text)
    QTest.keyClick(box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


@pytest.mark.parametrize(
    "text",
    [
        *("$1,000", "1.000", "1 000", "1'000", "1,000.00", "1.000,00 $", "US$ 1000", "1000 €"),
        *("1\u202f000\xa0$", "\uff11\uff0c\uff10\uff10\uff10", "+1000", "\t1000\n"),
        "\u200f\u0661\u066c\u0660\u0660\u0660",
    ],
)
def test_a_thousand_as_people_write_it(text):
    assert read_amount(text) == 1000


@pytest.mark.parametrize(
    "text",
    [
        *("", "$", "1k", "1e2", "12.50", "1,5", "12 50", "1$5", "10²", "0.500", "50¢", "--5"),
        *("10,00", "10,000,00", "1,000.000", "9" * 5000),
    ],
    ids=lambda it: it[:12],
)
def test_what_is_not_one_whole_number_is_not_read(text):
    assert read_amount(text) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_game_writes_it_reads(show, language):
    set_language(language)
    assert read_amount(dollars(2_500_000)) == read_amount(dollars(2_500_000, 2)) == 2_500_000
    assert read_amount(signed_number(-12)) == -12


@pytest.mark.parametrize("give", [type_in, paste])
@pytest.mark.parametrize(
    ("language", "text", "number", "shown"),
    [
        ("en", "10,000,000", 10_000_000, "$10,000,000"),
        ("en", "$1,000,000", 1_000_000, "$1,000,000"),
        ("de", "2.500.000", 2_500_000, "2.500.000\xa0$"),
        ("de", "$1,000,000", 1_000_000, "1.000.000\xa0$"),
    ],
)
def test_an_amount_is_read_whole(show, give, language, text, number, shown):
    set_language(language)
    box = show(bankroll())
    give(box, text)
    assert (box.number, bool(box.property("refused"))) == (number, False)
    QTest.keyClick(box, Qt.Key.Key_Tab)
    assert (box.value(), box.text()) == (number, shown)


@pytest.mark.parametrize("give", [type_in, paste])
@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1k", NO_AMOUNT),
        ("12.50", NO_AMOUNT),
        ("10,00", NO_AMOUNT),
        ("3333333333", "Type a whole number from 1 to 10,000,000."),
    ],
)
def test_a_refused_text_stays_with_its_reason_until_it_is_corrected(show, give, text, why):
    box = show(bankroll())
    give(box, text)
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Tab):
        QTest.keyClick(box, key)
    box.hide()
    box.show()
    assert (box.cleanText(), box.number, box.refusal) == (text, None, why)
    assert box.property("refused")
    box.stepUp()
    assert (box.number, box.property("refused")) == (5001, False)


def test_a_digit_can_be_added_or_deleted(show):
    box = show(bankroll())
    box.take_keys()
    QTest.keyClick(box, Qt.Key.Key_End)
    QTest.keyClick(box, Qt.Key.Key_Backspace)
    assert box.number == 500
    QTest.keyClicks(box, "00")
    assert box.number == 50_000


def test_only_a_count_that_is_allowed_is_an_answer(show, monkeypatch):
    monkeypatch.setattr("blackjack.ui.widgets.commands.SLIP", 0)
    count, heard = show(CountBox()), []
    count.answered.connect(heard.append)
    count.refused.connect(heard.append)
    for text in ("3333333333", "1k", "-12"):
        type_in(count.box, text)
        QTest.keyClick(count.box, Qt.Key.Key_Return)
    assert heard == [
        "Type a whole number from −999 to 999.",
        "Type a whole number, such as −2.",
        -12,
    ]
