"""Nothing on the felt lies over anything else."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from blackjack.ui.session.options import CHART_BESIDE
from blackjack.ui.table.band import ArcLabel
from blackjack.ui.table.cards import CardLabel, Cards, shadow_margin
from blackjack.ui.table.chips import Chips
from blackjack.ui.table.flourish import Flourish, Stamp
from blackjack.ui.table.geometry import Geometry
from blackjack.ui.table.top import TableTop
from blackjack.ui.widgets.labels import FittedLabel
from seat import settle

PLACES = "deck shoe under_shoe discards discards_name dealer band player message footer"
# These are meant to lie on or under other things.
LAYERS = (Cards, Chips, Flourish, Stamp)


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
        return QRect()
    if isinstance(widget, FittedLabel | ArcLabel) and not getattr(widget, "_fill", None):
        align = widget.alignment() if isinstance(widget, FittedLabel) else Qt.AlignCenter
        flags = align.value | Qt.TextFlag.TextWordWrap.value * widget.wordWrap()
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
    named = [("rules" if isinstance(it, ArcLabel) else name, covered(it)) for name, it in named]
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
