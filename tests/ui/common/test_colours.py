import itertools

import pytest
from PySide6.QtGui import QColor

from blackjack import Card
from blackjack.ui.common import buttons, colours
from blackjack.ui.table.cards import CardStyle, card_picture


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
        (colours.INK, colours.WINNER),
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
