"""One look for menus, pages and dialogs, and one size of type for the window."""

from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from blackjack.ui import RESOURCES
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.painting import font

# For QApplication. To set the style once that is made would slow the launch.
STYLE_ARGUMENTS = ("-style", "Fusion")
SMALLEST_WINDOW = QSize(800, 600)
# Pixels of type in the smallest window: with most systems' settings, and the most that fits.
_USUAL_TYPE, _LARGEST_TYPE = 13, 17
# All but the first have a font of their own on Windows or macOS.
_CLASSES = (
    *("QWidget", "QMenuBar", "QMessageBox", "QAbstractItemView", "QListView", "QHeaderView"),
    *("QLabel", "QPushButton", "QToolButton", "QCheckBox", "QRadioButton"),
)

_Role = QPalette.ColorRole
_PALETTE = {
    _Role.Window: colours.NIGHT,
    _Role.Base: colours.PANEL,
    _Role.AlternateBase: colours.NIGHT,
    _Role.Button: colours.SLATE,
    _Role.WindowText: colours.TEXT,
    _Role.Text: colours.TEXT,
    _Role.ButtonText: colours.TEXT,
    _Role.PlaceholderText: colours.QUIET,
    _Role.Highlight: colours.AMBER,
    _Role.Accent: colours.AMBER,
    _Role.HighlightedText: colours.INK,
    _Role.Link: colours.FOCUS,
    _Role.ToolTipBase: colours.SLATE,
    _Role.ToolTipText: colours.TEXT,
}


def apply_theme(app: QApplication) -> None:
    if app.styleSheet():
        return
    # Or a style sheet would stop a widget from inheriting its parent's font.
    app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    # For the title bar.
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    palette = QPalette(QColor(colours.SLATE), QColor(colours.NIGHT))
    for role, colour in _PALETTE.items():
        palette.setColor(role, colour)
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, colours.DISABLED_TEXT)
    app.setPalette(palette)
    sheet = Template((RESOURCES / "style.qss").read_text("utf-8"))
    app.setStyleSheet(sheet.substitute(vars(colours), IMAGES=(RESOURCES / "marks").as_posix()))


def system_scale() -> float:
    """How much larger than usual the player has set the system's type."""
    return max(1, QFontInfo(QApplication.font()).pixelSize() / _USUAL_TYPE)


def size_type(window: QWidget) -> None:
    """Type follows the system's size as far as the window has room, and grows with the window."""
    room = min(window.width() / SMALLEST_WINDOW.width(), window.height() / SMALLEST_WINDOW.height())
    # More slowly than the window, which leaves the rest to the cards.
    wanted = _USUAL_TYPE * system_scale() * max(room, 1) ** 0.85
    pixels = round(min(wanted, _LARGEST_TYPE * room))
    if pixels != QApplication.font(window).pixelSize():
        # By class: under a style sheet, a widget that is added later inherits no font.
        for widget_class in _CLASSES:
            _set_class_type(widget_class, pixels)
        # A menu has the whole screen.
        _set_class_type("QMenu", max(pixels, _USUAL_TYPE * system_scale()))
        _resize_labels(window)


def set_type(part: QWidget, pixels: int) -> None:
    """For a part that has less room than the window."""
    if pixels != part.font().pixelSize():
        part.setFont(font(pixels))
        _resize_labels(part)


def _set_class_type(widget_class: str, pixels: float) -> None:
    # PySide6's stubs ask for bytes, but it takes text.
    QApplication.setFont(font(pixels), widget_class)  # type: ignore[arg-type]


def _resize_labels(parent: QWidget) -> None:
    for label in parent.findChildren(Label):
        label.update_type()
