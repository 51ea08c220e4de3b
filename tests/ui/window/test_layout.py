"""Where things lie, at any size of window and of type."""

import itertools

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLabel

from blackjack.ui.table.cards import CardLabel, shadow_margin
from blackjack.ui.widgets.buttons import RING, Button
from seat import settle

SIZES = [(800, 600), (1920, 600), (800, 1200), (3840, 2160)]
ELEVEN_CARDS = "AS 10H AD 10C AH AC 2S 2H 2D 2C 3S 3H 3D"
FOUR_LONG_HANDS = "2S 6H 2D 10C 2H 2C " + " ".join(
    rank + suit for suit in "SHDC" for rank in "2323AA25"
)


@pytest.mark.parametrize("size", SIZES)
def test_the_moves_lie_at_the_same_pixels_at_every_table(sit, size):
    seat, places = sit(size=size), []
    for table, next_round in (("classic", "deal"), ("quick", "start"), ("casino", "deal")):
        seat.click(f"{table}Button")
        settle()
        places.append([seat.rect(f"{name}Button") for name in ("draw", "hold", next_round)])
    assert places[0] == places[1] == places[2]
    draw, hold, deal = places[0]
    assert 0 < deal.center().x() - hold.center().x() <= size[0] / 5
    surrender, split, double = (seat.rect(f"{it}Button") for it in ("surrender", "split", "double"))
    assert min(draw.width(), hold.width()) > max(surrender.width(), split.width(), double.width())
    assert split.left() - surrender.right() > 10


def test_buttons_keep_their_places_through_a_round(sit):
    seat = sit("casino", "8S AH 8D 6C 3S 10D 10H")
    names = [f"{it}Button" for it in ("draw", "hold", "deal", "split", "start", "learn")]
    places = []
    for key in ("Return", "N", "P", "U", "H", "Return"):
        places.append([seat.rect(name) for name in names])
        seat.press(key)
    assert all(place == places[0] for place in places)


@pytest.mark.parametrize("table", ["classic", "quick", "casino"])
def test_every_button_is_large_enough_and_clear_of_the_others(sit, table):
    seat = sit(table, "10S AH 9D 5C", size=None)
    for key in ("0", "3", "Return"):
        seat.press(key)
        faces = [seat.rect(button) for button in seat.shown(Button)]
        assert all(min(face.width(), face.height()) >= 24 for face in faces)
        for one, other in itertools.combinations(faces, 2):
            assert not one.adjusted(RING, RING, -RING, -RING).intersects(other)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("table", "cards", "keys", "held"),
    [
        ("classic", ELEVEN_CARDS, "X Return" + " D" * 9, 11),
        ("casino", FOUR_LONG_HANDS, "X Return P P P" + " D" * 28, 36),
    ],
    ids=["eleven cards", "four long hands"],
)
def test_long_hands_read_and_nothing_is_clipped(sit, size, table, cards, keys, held):
    seat = sit(table, cards, count=True)
    seat.press(*keys.split())
    seat.window.resize(*size)
    assert seat.clipped() == []
    labels = seat.shown(CardLabel)
    assert len(labels) >= held + 2

    def face(label):
        margin = shadow_margin(label.width() * 12 / 13)
        return label.geometry().adjusted(margin, margin, -margin, -margin)

    for at, label in enumerate(labels):
        assert label.parent().rect().contains(face(label))
        assert label.pixmap().deviceIndependentSize().toSize() == label.size()
        assert face(label).width() >= 45
        index = QRect(face(label).topLeft(), face(label).size() * 0.21)
        assert not any(face(later).intersects(index) for later in labels[at + 1 :])


def test_cards_are_image_labels_that_grow_with_the_window(sit):
    seat = sit("quick")
    small = seat.shown(CardLabel)[0].pixmap().width()
    seat.window.resize(1600, 1200)
    settle()
    assert isinstance(seat.shown(CardLabel)[0], QLabel)
    assert seat.shown(CardLabel)[0].pixmap().width() >= 2 * small


def test_the_tables_text_follows_the_systems_size(sit, request):
    usual = sit(size=(1600, 1000))["messageLabel"].font().pixelSize()
    request.getfixturevalue("large_type")
    assert sit(size=(1600, 1000))["messageLabel"].font().pixelSize() >= 1.2 * usual


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("large", [False, True])
def test_every_page_fits(sit, request, size, large):
    if large:
        request.getfixturevalue("large_type")
    seat = sit("casino", "10S AH 9D 5C 10D", bank=10, size=size, hints_on=True, dealer_chances=True)
    for key in ("", "Return", "H", "F2", "F3", "F4", "F5", "Ctrl+2"):
        seat.press(*key.split())
        seat.wait_for_the_coach()
        assert (key, seat.clipped(), seat.window.size().toTuple()) == (key, [], size)
