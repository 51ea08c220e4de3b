"""Keeping selected text readable in the widgets that follow the system's theme."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

_ENOUGH = 4.5


def contrast(*pair: QColor | str) -> float:
    """By the formula of WCAG 2."""
    dark, light = sorted(_luminance(QColor(colour)) for colour in pair)
    return (light + 0.05) / (dark + 0.05)


def mend_selection() -> None:
    """Qt's own white on blue has only 3.7 to 1. A theme that reads well is left alone."""
    theme, mended = QApplication.palette(), QPalette()
    for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
        ink = theme.color(group, QPalette.ColorRole.HighlightedText)
        fill = theme.color(group, QPalette.ColorRole.Highlight)
        if contrast(ink, fill) < _ENOUGH:
            # Both are set, so that they still suit each other if the theme changes.
            mended.setColor(group, QPalette.ColorRole.HighlightedText, ink)
            mended.setColor(group, QPalette.ColorRole.Highlight, _shaded(fill, ink))
    if mended.resolveMask():
        QApplication.setPalette(mended)


def _shaded(fill: QColor, ink: QColor) -> QColor:
    """The nearest shade on which the ink reads. Any ink reads on either black or white."""
    end = 0 if contrast(ink, "black") > contrast(ink, "white") else 255
    start = fill.lightness()
    for lightness in range(start, end, 1 if end else -1):
        shade = QColor(QColor.fromHsl(fill.hslHue(), fill.hslSaturation(), lightness).name())
        if contrast(ink, shade) >= _ENOUGH:
            return shade
    return QColor(end, end, end)


def _luminance(colour: QColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
