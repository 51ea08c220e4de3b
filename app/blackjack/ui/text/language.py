"""Which language the game speaks."""

import os

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from blackjack.resource_files import RESOURCES
from blackjack.ui.text.languages import LANGUAGES, has_font

ENGLISH = "en"
_installed: list[QTranslator] = []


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
