"""The frame of a dialog, and the standard ones: a question, a notice, saving a file, and Help."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QPushButton,
    QTextBrowser,
    QWidget,
)

from blackjack import __version__
from blackjack.engine.rules import Rules
from blackjack.ui import RESOURCES
from blackjack.ui.session.worker import cancel_all
from blackjack.ui.text import commands
from blackjack.ui.text.rules import rulebook
from blackjack.ui.text.translation import Phrase, with_commas
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import column

DONE = Phrase("Done", "closes a dialog")
_RULES_TITLE = Phrase("Rules of {table}")
_AUTHORS = Phrase("The Blackjack developers wrote and drew it.")
BUILT_ON = Phrase(
    "It is built on Qt and PySide6 (LGPL 3.0), Python (PSF licence), SQLite (public "
    "domain), NumPy (BSD 3-clause), threadpoolctl (BSD 3-clause), FSRS (MIT), "
    "miniaudio (MIT) and cffi (MIT)."
)
_BUNDLES = Phrase("This package bundles {names}. Their licences are in {folder}.")

Standard = QDialogButtonBox.StandardButton
# A package has this folder, with a text for each thing that it bundles; a checkout has not.
_LICENCES = RESOURCES / "licences"


class Dialog(QDialog):
    """Whoever fills it finds a place for its `buttons`. Closing it drops its work."""

    def __init__(self, parent: QWidget, title: str, buttons: Standard = Standard.NoButton) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.em, self._room = em(parent), parent.window().size() * 0.96

    def size_for(self, lines: QSize) -> QSize:
        """So many lines of type, as far as the window has room."""
        return (lines * self.em).boundedTo(self._room)

    def add_accept_button(self, label: str) -> QPushButton:
        return self.buttons.addButton(label, QDialogButtonBox.ButtonRole.AcceptRole)

    def done(self, result: int) -> None:
        cancel_all(self)
        super().done(result)


def _message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tell(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = _message_box(parent, title, text)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.open()
    return box


def ask(
    parent: QWidget, title: str, text: str, answers: Mapping[str, Callable[[], object]], no: str
) -> QMessageBox:
    """Enter and Escape both mean no."""
    box = _message_box(parent, title, f"{title}\n\n{text}")
    for label, agreed in answers.items():
        button = box.addButton(label, QMessageBox.ButtonRole.AcceptRole)
        button.clicked.connect(lambda _=False, agreed=agreed: agreed())
    box.setDefaultButton(box.addButton(no, QMessageBox.ButtonRole.RejectRole))
    box.open()
    return box


def ask_where_to_save(
    parent: QWidget, title: str, kind: str, name: str, chosen: Callable[[Path], None]
) -> None:
    """`kind` is a filter, such as "CSV files (*.csv)", and `name` has the file's suffix."""
    place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, place if Path(place).is_dir() else str(Path.home()), kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def show_rules(parent: QWidget, name: str, rules: Rules) -> None:
    dialog = Dialog(parent, _RULES_TITLE(table=name), Standard.Close)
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
    box = _message_box(parent, commands.ABOUT.label(), f"Blackjack {__version__}")
    box.setIconPixmap(QIcon(str(RESOURCES / "icon.svg")).pixmap(72))
    lines = [_AUTHORS(), BUILT_ON()]
    if bundled := sorted((path.stem for path in _LICENCES.glob("*.txt")), key=str.lower):
        lines.append(_BUNDLES(names=with_commas(bundled), folder=_LICENCES))
    box.setInformativeText("\n\n".join(lines))
    box.open()
