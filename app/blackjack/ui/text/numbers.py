"""Money, shares and dates as they are written, and whole numbers as people type them."""

import re
import unicodedata

from PySide6.QtCore import QDateTime, QLocale

from blackjack.ui.text.translation import Phrase, tr

NOT_AN_AMOUNT = Phrase("Type a whole number of dollars, such as 25.")
NOT_A_COUNT = Phrase("Type a whole number, such as −2.")
OUT_OF_RANGE = Phrase("Type a whole number from {least} to {most}.")

# In characters. Python refuses to read a number of some thousands of digits.
_LONGEST = 200
# The marks of typeset, Arabic and Chinese text.
_MARKS = str.maketrans(
    "\u2212\u2013\u2019\u066c\u066b\uff0d\uff0b\uff0c\uff0e\u3002\uff04\uffe5", "--',.-+,..$¥"
)
_CURRENCY = r"(?:US\$|\$ ?US|USD|[$€£¥ ])*"
_WHOLE = re.compile(
    rf"{_CURRENCY}(?P<sign>[-+]?){_CURRENCY}"
    r"(?P<digits>\d+|[1-9]\d{0,2}(?P<group>[,.' ])\d{3}(?:(?P=group)\d{3})*)"
    rf"(?:(?P<point>[,.])(?P<cents>0{{0,2}}))?{_CURRENCY}",
    re.IGNORECASE,
)


def read_amount(text: str, *, thousands: bool = True) -> int | None:
    """In any script's digits. None unless all of it is one whole number.

    Cents may follow if there are none. But where `thousands` can be meant, "10,00" in English is
    as likely a slip for 10,000.
    """
    # Pasted text may carry invisible marks of its direction.
    visible = (it for it in text if unicodedata.category(it) != "Cf")
    plain = "".join(str(unicodedata.decimal(it, it)) for it in visible).translate(_MARKS)
    whole = len(text) <= _LONGEST and _WHOLE.fullmatch(" ".join(plain.split()))
    if not whole:
        return None
    separator = whole["group"] or QLocale().groupSeparator() * thousands
    if whole["cents"] and whole["point"] == separator:
        return None
    return int(whole["sign"] + re.sub(r"\D", "", whole["digits"]))


def number(value: float, decimals: int = 0) -> str:
    # Adding 0 turns a rounded −0 into 0.
    return QLocale().toString(round(float(value), decimals) + 0, "f", decimals).replace("-", "−")


def signed_number(value: float, decimals: int = 0) -> str:
    return _sign(value, decimals) + number(abs(value), decimals)


def around_dollars() -> tuple[str, str]:
    """What is written before an amount, and after it. Spain and Mexico differ in this."""
    before, _, after = QLocale().toCurrencyString(1.0, "$", 0).partition("1")
    return before, after


def dollars(amount: float, decimals: int = 0) -> str:
    before, after = around_dollars()
    return before + number(amount, decimals) + after


def signed_dollars(amount: float, decimals: int = 0) -> str:
    return _sign(amount, decimals) + dollars(abs(amount), decimals)


def percent(share: float, decimals: int = 0) -> str:
    return tr("{number}%").format(number=number(100 * share, decimals))


def moment(seconds: float) -> str:
    """A date and time, from seconds since 1970."""
    then = QDateTime.fromSecsSinceEpoch(int(seconds))
    return _for_dates().toString(then, QLocale.FormatType.ShortFormat)


def day(seconds: float) -> str:
    then = QDateTime.fromSecsSinceEpoch(int(seconds))
    return _for_dates().toString(then.date(), QLocale.FormatType.ShortFormat)


def _for_dates() -> QLocale:
    """English writes numbers in one way everywhere, but dates as the player's country does."""
    english, system = QLocale.Language.English, QLocale.system()
    if QLocale().language() != english:
        return QLocale()
    return system if system.language() == english else QLocale(english, system.territory())


def _sign(value: float, decimals: int) -> str:
    rounded = round(value, decimals)
    return "+" if rounded > 0 else "−" if rounded < 0 else ""
