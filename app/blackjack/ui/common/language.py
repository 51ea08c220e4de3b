"""Which language the game speaks."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from blackjack.resource_files import RESOURCES
from blackjack.ui.text.languages import LANGUAGES

ENGLISH = "en"
_installed: list[QTranslator] = []


def language_of(wishes: list[str]) -> str:
    """The first of these that the game speaks, in any country's form; or else English."""
    for wish in map(QLocale, wishes):
        for code in LANGUAGES:
            spoken = QLocale(code)
            if (wish.language(), wish.script()) == (spoken.language(), spoken.script()):
                return code
    return ENGLISH


def speak(choice: str, *, casino_words: bool = False) -> None:
    """One of LANGUAGES. Anything else follows the system."""
    system = QLocale.system()
    code = choice if choice in LANGUAGES else language_of(system.uiLanguages())
    # Numbers are written to suit the sentences around them, and as the player's country does.
    local = code != ENGLISH and system.language() == QLocale(code).language()
    QLocale.setDefault(system if local else QLocale(code))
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
