import itertools

import pytest
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QRadioButton

from blackjack.ui.session.options import BACK, FACES, FELT
from blackjack.ui.table.cards import CardLabel
from blackjack.ui.table.geometry import INDEX_SHARES
from blackjack.ui.table.top import TableTop
from blackjack.ui.widgets import colours
from seat import settle


def open_looks(seat):
    next(it for it in seat.window.findChildren(QAction) if it.text() == "Looks…").trigger()
    seat.until(lambda: seat.dialog() and seat.dialog().isActiveWindow())


def felt(seat):
    """Which of red, green and blue is the strongest."""
    picture = seat.shown(TableTop)[0].grab().toImage()
    parts = picture.pixelColor(30, picture.height() // 2).getRgb()[:3]
    return "rgb"[parts.index(max(parts))]


def pictures(seat):
    return [label.pixmap().toImage() for label in seat.shown(CardLabel)]


def test_every_felt_can_be_picked():
    assert list(FELT.choices) == [FELT.default, *colours.FELTS]


def test_a_felt_applies_at_once_at_every_table_and_is_kept(sit):
    seat = sit(saved=True)
    assert felt(seat) == "g"
    open_looks(seat)
    assert seat.clipped() == []
    seat.choose("Wine red")
    assert felt(seat) == "r"
    seat.window.close()

    seat = sit("casino", saved=True)
    assert felt(seat) == "r"
    open_looks(seat)
    seat.choose("Each table's own")
    assert felt(seat) == "b"


def test_backs_and_faces_change_only_their_own_cards(sit):
    seat = sit(cards="KS QH 6D 8C")
    seat.click("dealButton")
    open_looks(seat)
    for choice, changed in (("Blue compass", [0, 1, 0, 0]), ("Large print", [1, 0, 1, 1])):
        before = pictures(seat)
        seat.choose(choice)
        assert [old != new for old, new in zip(before, pictures(seat), strict=True)] == changed


def test_by_keyboard_and_screen_reader(sit):
    seat = sit(felt="violet", card_back="compass")
    open_looks(seat)
    for key in ("Right", "Tab", "Right", "Tab", "Right"):
        QTest.keySequence(seat.dialog().windowHandle(), key)
        settle()
    options = seat.controller.options
    assert (options[FELT], options[BACK], options[FACES]) == ("charcoal", "sunburst", "large")
    tile = QAccessible.queryAccessibleInterface(seat.dialog().findChild(QRadioButton, "felt_blue"))
    assert [it.text(QAccessible.Text.Name) for it in (tile.parent(), tile)] == ["Felt", "Blue"]
    tile.actionInterface().doAction("Toggle")
    assert options[FELT] == "blue"
    QTest.keySequence(seat.dialog().windowHandle(), "Return")
    assert not seat.dialog()


@pytest.mark.parametrize("faces", FACES.choices)
def test_a_long_hand_shows_every_index(sit, faces):
    seat = sit(cards="2S KH 2H 7C 2D 2C 4S AS AH AD AC", card_faces=faces)
    seat.press("Return", *"DDDDDDD")
    hand = [
        it.rect for it in seat.shown(TableTop)[0].layout_of(seat.controller.view).hands[0].cards
    ]
    assert len(hand) == 9
    for under, over in itertools.pairwise(hand):
        assert over.left() - under.left() >= INDEX_SHARES[faces] * under.width() - 1


def test_a_look_that_is_not_known_is_the_default(sit):
    seat = sit(felt="tartan", card_back="../icon", card_faces=3)
    seat.click("dealButton")
    assert (felt(seat), len(pictures(seat))) == ("g", 4)
