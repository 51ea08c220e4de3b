import itertools
from collections import Counter

import numpy as np
import pytest
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QListWidget,
    QMenu,
    QTableWidget,
    QTableWidgetItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from blackjack import Card
from blackjack.ui.chart.grid import FILLS
from blackjack.ui.table.cards import CardStyle, card_picture
from blackjack.ui.widgets import buttons, colours
from blackjack.ui.widgets.theme import apply_theme


def contrast(*pair):
    """By the formula of WCAG 2."""

    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = [it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in parts]
        return sum(it * share for it, share in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


def test_contrast_is_wcags():
    assert contrast("white", "black") == pytest.approx(21)
    assert contrast("#767676", "white") == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize(
    "pair",
    [
        *itertools.product(
            (colours.TEXT, colours.QUIET, colours.GOLD, colours.LOSS),
            (*(lit for lit, _ in colours.FELTS.values()), colours.PANEL, colours.ALARM),
        ),
        *((colours.INK, fill) for fill in (colours.WINNER, *FILLS.values())),
        *(look[:2] for look in (buttons.PLAIN, buttons.MAIN, buttons.MINOR, buttons.OFF)),
    ],
)
def test_text_has_contrast(pair):
    assert contrast(*pair) >= 4.5


@pytest.mark.parametrize(("faces", "spot"), [("usual", (108, 148)), ("large", (50, 174))])
def test_the_four_colour_deck_has_four_readable_inks(qapp, faces, spot):
    def inks(four_colours):
        style = CardStyle(faces, four_colours=four_colours)
        pictures = [card_picture(Card("3", suit), 200, 1, style).toImage() for suit in "SHDC"]
        return {picture.pixelColor(*spot).name() for picture in pictures}

    assert (len(inks(False)), len(inks(True))) == (2, 4)
    assert all(contrast(ink, "#fafafa") >= 4.5 for ink in inks(True))


# Deuteranopia and protanopia, from Machado, Oliveira and Fernandes (2009).
@pytest.mark.parametrize(
    "eye",
    [
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    ],
)
def test_the_charts_colours_stay_apart_without_red_and_green(eye):
    linear = np.array([QColor(it).getRgbF()[:3] for it in FILLS.values()]) ** 2.2
    seen = np.clip(linear @ np.transpose(eye), 0, 1) ** (1 / 2.2)
    assert min(np.linalg.norm(a - b) for a, b in itertools.combinations(seen, 2)) > 0.2


# Solid, so that the ink is not lost in smoothing.
ROW = "HHHHHH"


def drop_down(parent):
    box = QComboBox(parent)
    box.addItems([ROW] * 3)
    box.show()
    box.showPopup()
    return box.view().viewport(), box.view().visualRect(box.view().currentIndex())


def menu(parent):
    made = QMenu(parent)
    action = made.addAction(ROW)
    made.show()
    made.setActiveAction(action)
    return made, made.actionGeometry(action)


def selected(view):
    view.show()
    view.setCurrentIndex(view.model().index(0, 0))
    return view.viewport(), view.visualRect(view.currentIndex())


def a_list(parent):
    view = QListWidget(parent)
    view.addItem(ROW)
    return selected(view)


def tree(parent):
    view = QTreeWidget(parent)
    QTreeWidgetItem(view, [ROW])
    return selected(view)


def table(parent):
    view = QTableWidget(1, 1, parent)
    view.setItem(0, 0, QTableWidgetItem(ROW))
    return selected(view)


@pytest.mark.parametrize("system", ["white", "black"])
@pytest.mark.parametrize("make", [drop_down, menu, a_list, tree, table])
def test_a_highlighted_row_stands_out_and_can_be_read(qapp, qtbot, make, system):
    qapp.setStyleSheet("")
    qapp.setPalette(QPalette(system))
    apply_theme(qapp)
    qtbot.addWidget(dialog := QDialog())
    dialog.resize(300, 300)
    dialog.show()
    widget, row = make(dialog)
    qapp.processEvents()
    image = widget.grab(row.adjusted(4, 3, -4, -3)).toImage()
    widget.window().hide()
    spots = ((x, y) for x in range(image.width()) for y in range(image.height()))
    pixels = Counter(image.pixelColor(*spot).name() for spot in spots)
    ((fill, _),) = pixels.most_common(1)
    assert contrast(fill, colours.PANEL) >= 3
    assert max(contrast(fill, ink) for ink in pixels) >= 4.5
