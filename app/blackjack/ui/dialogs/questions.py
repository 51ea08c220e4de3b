"""Questions and short notices."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from blackjack.engine.view import TableView
from blackjack.ui.session.saving import QuitQuestion
from blackjack.ui.text import dialogs as words
from blackjack.ui.text.translation import together


def message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tell(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = message_box(parent, title, text)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.open()
    return box


def ask(
    parent: QWidget, title: str, text: str, answers: Mapping[str, Callable[[], object]], no: str
) -> QMessageBox:
    """Enter and Escape both mean no."""
    box = message_box(parent, title, f"{title}\n\n{text}")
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


def ask_new_game(parent: QWidget, view: TableView, agreed: Callable[[], None]) -> None:
    cost = together(words.what_a_new_game_costs(view), words.new_bank(view))
    ask(parent, words.GIVE_UP(), cost, {words.START_ANEW(): agreed}, words.KEEP_PLAYING())


def ask_quit(parent: QWidget, question: QuitQuestion, quit_game: Callable[..., None]) -> None:
    """`quit_game` is told whether to `make_folder` first."""
    answers: dict[str, Callable[[], object]] = {}
    if question.can_make_folder:
        answers[words.MAKE_FOLDER()] = partial(quit_game, make_folder=True)
    answers[words.QUIT_ANYWAY()] = partial(quit_game, make_folder=False)
    ask(parent, words.QUIT(), question.text, answers, words.KEEP_PLAYING())
