import sys

import pytest
from PySide6.QtGui import QFontMetrics

from blackjack.ui.text.translation import language_name, language_of
from process import python


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        (["es-MX"], "es"),
        (["de-AT", "de"], "de"),
        (["fr-CA"], "fr"),
        (["zh-Hans-SG"], "zh_CN"),
        (["zh-TW"], "en"),
        (["zh-Hant-TW", "zh-TW", "zh-Hant", "zh"], "en"),
        (["zh-Hant-TW", "zh", "zh-Hans-CN"], "zh_CN"),
        (["zh"], "zh_CN"),
        (["en-GB", "de-DE"], "en"),
        (["pt-BR", "es"], "es"),
        (["ar-EG"], "en"),
        (["C"], "en"),
        ([], "en"),
    ],
)
def test_the_systems_wishes_choose_the_language(wishes, code):
    assert language_of(wishes) == code


@pytest.mark.skipif(sys.platform != "linux", reason="about Linux's variables")
@pytest.mark.parametrize(
    ("lang", "language", "choice", "written"),
    [
        ("en_US", "de", "system", "Dienstag 1.234,5 29.12.26"),
        ("en_US", None, "de", "Dienstag 1.234,5 29.12.26"),
        ("en_GB", None, "system", "Tuesday 1,234.5 29/12/2026"),
        ("es_MX", "es", "system", "martes 1,234.5 29/12/26"),
        ("zh_TW", "zh_TW:zh", "system", "Tuesday 1,234.5 12/29/26"),
    ],
)
def test_dates_and_numbers_suit_the_sentences(lang, language, choice, written):
    program = f"""
from PySide6.QtCore import QLocale
from PySide6.QtGui import QGuiApplication
from blackjack.ui.text.translation import set_language
from blackjack.ui.text.numbers import day, number
app = QGuiApplication([])
set_language({choice!r})
print(QLocale().dayName(2), number(1234.5, 1), day(1798545600))
"""
    unset = dict.fromkeys(["LC_ALL", "LC_MESSAGES", "LC_NUMERIC", "LC_TIME"])
    done = python("-c", program, **unset, LANG=f"{lang}.UTF-8", LANGUAGE=language, TZ="UTC")
    assert done.stdout.strip() == written, done.stderr


def test_without_a_chinese_font_it_speaks_english_and_says_why(sit, monkeypatch):
    monkeypatch.setattr(QFontMetrics, "inFontUcs4", lambda _, letter: letter < 0x3000)
    seat = sit(language="zh_CN")
    assert seat["dealButton"].accessibleName() == "Deal"
    assert "no Chinese font" in seat.text("newsLabel")
    assert (language_name("zh_CN"), language_name("es")) == ("Chinese (needs a font)", "Español")
