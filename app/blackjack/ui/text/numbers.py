"""Money, shares and dates."""

from PySide6.QtCore import QDateTime, QLocale

from blackjack.ui.text.translation import tr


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
