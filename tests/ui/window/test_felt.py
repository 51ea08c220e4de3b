"""Nothing on the felt lies over anything else."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from blackjack.engine.cards import PACK
from blackjack.ui.session.options import CHART_BESIDE
from blackjack.ui.table import cards as pictures
from blackjack.ui.table.cards import CardLabel, Cards, shadow_margin
from blackjack.ui.table.felt import Layer
from blackjack.ui.table.geometry import Geometry
from blackjack.ui.table.labels import FeltLabel
from blackjack.ui.table.top import TableTop
from blackjack.ui.widgets.labels import FittedLabel
from seat import settle

PLACES = "deck shoe under_shoe discards discards_name dealer band player message footer"
# These are meant to lie on or under other things.
LAYERS = (Cards, Layer)


def overlaps(rects):
    """Those that share more than the pixel or two of rounding."""
    pairs = combinations(rects, 2)
    shared = ((a, b, one.intersected(other)) for (a, one), (b, other) in pairs)
    return {(a, b) for a, b, it in shared if a != b and min(it.width(), it.height()) > 2}


@pytest.mark.parametrize("crowded", [False, True])
def test_no_two_places_overlap_on_a_table_of_any_size(crowded):
    for size in product(range(440, 2600, 70), range(260, 1500, 50), (13, 17, 30), (2.2, 4.2)):
        places = Geometry(QSize(*size[:2]), *size[2:], crowded=crowded)
        rects = [(name, getattr(places, name)) for name in PLACES.split()]
        assert (size, overlaps(rects)) == (size, set())


def covered(widget):
    """A label without a plate covers only what its words do."""
    if isinstance(widget, CardLabel):
        margin = shadow_margin(min(widget.width(), widget.height()) * 12 / 13)
        return widget.geometry().adjusted(margin, margin, -margin, -margin)
    if isinstance(widget, FittedLabel) and not widget.text():
        # A face has only a name.
        return widget.geometry() if widget.accessibleName() else QRect()
    if isinstance(widget, FittedLabel) and not widget._fill:
        flags = widget.alignment().value | Qt.TextFlag.TextWordWrap.value * widget.wordWrap()
        return widget.fontMetrics().boundingRect(widget.geometry(), flags, widget.text())
    return widget.geometry()


def on_the_felt(seat):
    (top,) = seat.shown(TableTop)
    parts = top.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    parts = [it for it in parts if it.isVisible() and not isinstance(it, LAYERS)]
    # What takes the clicks on a stack paints nothing.
    parts = [it for it in parts if not it.objectName().startswith("stack")]
    # The two arcs of the printed rules lie one inside the other.
    named = [(it.objectName() or type(it).__name__, it) for it in parts]
    named = [("rules" if name.startswith("rules") else name, covered(it)) for name, it in named]
    named += [("card", covered(it)) for it in seat.shown(CardLabel)]
    return [*named, ("deck", top.places.deck.toRect()), ("tray", top.places.discards.toRect())]


@pytest.mark.parametrize("large", [False, True], ids=["usual type", "large type"])
@pytest.mark.parametrize(
    ("cards", "keys"),
    [
        ("10S AH 6D 5C 2S 2H 2D 2C 3S", "Return N D H"),
        ("AS 6H KD 10C", "Return"),
        ("8S 6H 8D 10C 8H 8C 3D 2D 4D", "Return P P P H"),
        ("10S 9S AH 6D 6S 5C", "Ins Return N N H H"),
    ],
    ids=["one hand", "a blackjack", "four hands", "two spots"],
)
def test_nothing_is_covered_under_a_notice_or_beside_the_chart(sit, request, large, cards, keys):
    if large:
        request.getfixturevalue("large_type")
    seat, found = sit("casino", cards, count=True, hints_on=True, dealer_chances=True), set()
    for step, key in enumerate(["", *keys.split()]):
        seat.press(*key.split())
        seat.wait_for_the_coach()
        for notice, chart in product(("", "A notice that takes two lines. " * 6), (True, False)):
            seat.controller.saving.trouble_changed.emit(notice)
            seat.controller.options.set(CHART_BESIDE, chart)
            settle()
            settle()
            found |= {(step, bool(notice), chart, *it) for it in overlaps(on_the_felt(seat))}
    assert not found, "\n".join(map(str, sorted(found)))


def spy_on(monkeypatch, name):
    calls, plain = [], getattr(pictures, name)
    monkeypatch.setattr(pictures, name, lambda *how: calls.append(how) or plain(*how))
    return calls


@pytest.mark.parametrize("others", [0, 2])
def test_a_deck_is_drawn_once_and_before_the_deal(sit, monkeypatch, others):
    pictures._decks.cache_clear()
    seat = sit("casino", "8S 6H 8D 10C 10H 9D KS 7C 9S")
    seat.controller.betting.seat_others(others, "first")
    drawn = spy_on(monkeypatch, "_draw")

    def faces():
        return sorted(card.code for card, *_ in drawn if card)

    # Among other players, the hand in play has a larger deck.
    decks = 2 if others else 1
    seat.until(lambda: len(faces()) == 52 * decks)
    # As Qt does by itself while the player thinks.
    QPixmapCache.clear()
    seat.press("Return", "P", "H", "H")
    assert len(seat.cards()) >= 7
    assert faces() == sorted(card.code for card in PACK * decks)


@pytest.mark.parametrize("size", [(1100, 740), (1920, 1080)])
def test_a_round_at_a_full_table_rescales_no_card(sit, monkeypatch, size):
    seat = sit("casino", "10S 2S 9H 9S 10H 7D 9C 2C 9D 10C 8H 10D 3H", size=size)
    for _ in range(2):
        seat.controller.betting.add_spot()
    seat.controller.betting.seat_others(2, "between")
    shrunk = spy_on(monkeypatch, "_shrink")
    seat.press("Return", "D", "H", "H", "H")
    assert (len(seat.cards()), seat.controller.view.in_round) == (13, False)
    assert shrunk == []


def test_cards_that_are_gone_push_no_other_picture_out_of_the_cache(sit):
    seat, limit = sit("classic"), QPixmapCache.cacheLimit()
    QPixmapCache.clear()
    # In kilobytes: enough for the felt, but not for a few rounds' cards too.
    QPixmapCache.setCacheLimit(1000)
    try:
        QPixmapCache.insert("other", QPixmap(8, 8))
        for _ in range(12):
            seat.press("Return", "H")
        assert QPixmapCache.find("other", QPixmap())
    finally:
        QPixmapCache.setCacheLimit(limit)


def test_a_move_rewrites_only_the_labels_that_it_changes(sit, monkeypatch):
    seat, written = sit("classic", "2S 9H 3D 8C 2H"), set()
    seat.press("Return")
    monkeypatch.setattr(FeltLabel, "show_text", lambda _, text: written.add(text.name))
    seat.press("D")
    assert written == {"playerScore", "playerCards"}


def test_the_mouse_reaches_a_tooltip_that_lies_under_the_cards(sit):
    name = "countEdgeLabel"
    seat = sit("casino", "10S 9H 10D 8C", count=True)
    seat.press("Return", "H")
    assert seat.window.childAt(seat.rect(name).center()).toolTip() == seat[name].toolTip() != ""
