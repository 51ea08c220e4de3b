"""Help → Rules and Help → About."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTextBrowser, QWidget

from blackjack import __version__
from blackjack.engine.rules import Rules
from blackjack.resource_files import RESOURCES
from blackjack.ui.dialogs.questions import Dialog, Standard, message_box
from blackjack.ui.text import commands
from blackjack.ui.text import dialogs as words
from blackjack.ui.text.rulebook import rulebook
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.panels import column

# A package has this folder, with a text for each thing that it bundles; a checkout has not.
_LICENCES = RESOURCES / "licences"


def show_rules(parent: QWidget, name: str, rules: Rules) -> None:
    dialog = Dialog(parent, words.RULES_TITLE(table=name), Standard.Close)
    page = QTextBrowser()
    page.setAccessibleName(commands.RULES.label())
    page.document().setDocumentMargin(16)
    page.document().setIndentWidth(20)
    page.setMarkdown(rulebook(name, rules))
    page.setTextInteractionFlags(
        page.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    dialog.setLayout(column(page, dialog.buttons, margin=12))
    dialog.resize(dialog.size_for(QSize(46, 42)))
    dialog.open()
    # By itself, a screen reader would read a line of it at most.
    announce(page, page.toPlainText())


def show_about(parent: QWidget) -> None:
    box = message_box(parent, commands.ABOUT.label(), f"Blackjack {__version__}")
    box.setIconPixmap(QIcon(str(RESOURCES / "icon.svg")).pixmap(72))
    bundled = sorted((path.stem for path in _LICENCES.glob("*.txt")), key=str.lower)
    box.setInformativeText(words.credits_text(bundled, _LICENCES))
    box.open()
