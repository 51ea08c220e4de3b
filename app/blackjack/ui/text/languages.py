"""The languages that the game speaks. Each has a catalogue in resources/."""

from PySide6.QtGui import QFontMetrics, QGuiApplication

from blackjack.ui.text.translation import Phrase

# Each in its own words, so that a player can find theirs from any other.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "zh_CN": "简体中文",
}
NO_CHINESE_FONT = Phrase(
    "The game is in English because this computer has no Chinese font. "
    "Install one, such as Noto Sans CJK, and start the game again."
)
_CHINESE_WITHOUT_FONT = Phrase("Chinese (needs a font)")


def has_font(code: str) -> bool:
    """Every desktop can write the Latin alphabet."""
    metrics = QFontMetrics(QGuiApplication.font())
    return code != "zh_CN" or all(metrics.inFontUcs4(ord(letter)) for letter in LANGUAGES[code])


def language_name(code: str) -> str:
    return LANGUAGES[code] if has_font(code) else _CHINESE_WITHOUT_FONT()
