"""The languages, and the way into Qt's translation.

lupdate finds each `tr` and `Phrase` whose text is literal, unless it stands in an f-string.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontMetrics, QGuiApplication

from blackjack.ui import RESOURCES

# Each has a catalogue in resources/. It is named in its own words, so that a player can find
# theirs from any other.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "zh_CN": "简体中文",
}
ENGLISH = "en"
_installed: list[QTranslator] = []


def tr(text: str, note: str = "", count: int = -1) -> str:
    """A whole sentence, with {named} placeholders for the caller to fill.

    `note` tells a translator which meaning is meant. With a `count`, which stands in the text as
    %Ln, the note is the English for a count of one: `tr("%Ln rounds", "%Ln round", rounds)`.
    """
    translated = QCoreApplication.translate("", text, note or None, count)
    if count == 1 and translated == text.replace("%Ln", "1"):
        return note.replace("%Ln", "1")
    return translated


def together(*sentences: str) -> str:
    """One after another, less any that are empty. Not every language puts a space between them."""
    return _joined(tr("{first} {second}", "two sentences in a row"), sentences)


def with_commas(items: Iterable[str]) -> str:
    """A list. Not every language has the Latin comma."""
    return _joined(tr("{first}, {second}", "two items of a list"), items)


def with_semicolons(items: Iterable[str]) -> str:
    return _joined(tr("{first}; {second}", "two long items of a list"), items)


def _joined(pair: str, parts: Iterable[str]) -> str:
    said = [part for part in parts if part] or [""]
    return reduce(lambda first, second: pair.format(first=first, second=second), said)


def sentence(label: str) -> str:
    """With a full stop, which makes a voice pause."""
    if label.endswith(tuple(".:!?…。：！？")):  # noqa: RUF001
        return label
    return tr("{label}.", "a label, read out").format(label=label)


@dataclass(frozen=True)
class Phrase:
    """Words declared once and translated at each use: `BANK(amount="$500")`."""

    text: str
    note: str = ""

    def __call__(self, **values: object) -> str:
        return tr(self.text, self.note).format(**values)


def in_english() -> bool:
    return QLocale().language() == QLocale.Language.English


NO_CHINESE_FONT = Phrase(
    "The game is in English because this computer has no Chinese font. "
    "Install one, such as Noto Sans CJK, and start the game again."
)
_CHINESE_WITHOUT_FONT = Phrase("Chinese (needs a font)")


def has_font(code: str) -> bool:
    """Every desktop can write the Latin alphabet."""
    if code != "zh_CN":
        return True
    metrics = QFontMetrics(QGuiApplication.font())
    return all(metrics.inFontUcs4(ord(letter)) for letter in LANGUAGES[code])


def language_name(code: str) -> str:
    return LANGUAGES[code] if has_font(code) else _CHINESE_WITHOUT_FONT()


def language_of(wishes: list[str]) -> str:
    """The first of these that the game speaks, in any country's form; or else English."""
    # A bare "zh" comes after zh_TW too, and does not ask for another script.
    for wish in map(QLocale, wishes[:1] + [wish for wish in wishes[1:] if wish != "zh"]):
        for code in LANGUAGES:
            spoken = QLocale(code)
            if (wish.language(), wish.script()) == (spoken.language(), spoken.script()):
                return code
    return ENGLISH


def lacks_font(choice: str) -> bool:
    """Whether `set_language` has to use English instead."""
    return not has_font(_wanted(choice))


def set_language(choice: str, *, casino_words: bool = False) -> None:
    """One of LANGUAGES. Anything else follows the system."""
    code = ENGLISH if lacks_font(choice) else _wanted(choice)
    QLocale.setDefault(_locale_of(code))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    # The English catalogue holds just the sentences that casinos word otherwise.
    if code == ENGLISH and not casino_words:
        return
    for name, folder in (
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("blackjack", str(RESOURCES / "translations")),
    ):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def _wanted(choice: str) -> str:
    if choice in LANGUAGES:
        return choice
    # Qt would read Debian's "zh_TW:zh" as a wish for zh_CN.
    listed = os.environ.get("LANGUAGE")
    return language_of(listed.split(":") if listed else QLocale.system().uiLanguages())


def _locale_of(code: str) -> QLocale:
    """Numbers and dates suit the sentences around them, and the player's country if they can."""
    spoken, system = QLocale(code), QLocale.system()
    if code == ENGLISH or system.language() != spoken.language():
        return spoken
    local = QLocale(spoken.language(), spoken.script(), system.territory())
    # The system's own formats may be in another language, as with LANG=en_US LANGUAGE=de.
    return system if system.monthName(1) == local.monthName(1) else local
