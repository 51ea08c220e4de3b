"""How a court figure is laid on its card."""

from . import props, robes
from .cast import CAST
from .palette import BLUE, GOLD, PANEL, WHITE
from .pips import pip
from .svg import both_ends, disc, outlined, petals, place, shape

# The frame steps round the indices, which leaves the robes the full width of the card.
_FRAME = (
    "M64 13H230Q236 13 236 19V212Q236 218 230 218H198Q192 218 192 224V331Q192 337 186 337"
    "H20Q14 337 14 331V138Q14 132 20 132H52Q58 132 58 126V19Q58 13 64 13Z"
)


def court(rank: str, suit: str) -> str:
    figure = CAST[rank + suit]

    def on_neck(markup: str) -> str:
        # The head is drawn with its neck a little behind its origin.
        x = 125 + robes.LEAN + (3 if figure.looks_right else -3)
        return place(markup, x, 70, 1.12, flip=figure.looks_right)

    half = (
        pip(suit, 77, 35, 27)
        + on_neck(figure.head.behind)
        + place(figure.cut(figure.outfit), 125, 0)
        + on_neck(figure.head.front)
        + place(figure.prop + props.hand(figure.outfit.sleeve.ground), 207, 145)
    )
    return outlined(
        outlined(shape(_FRAME, PANEL), colour=BLUE, width=1.2),
        both_ends("figure", half),
        both_ends("belt", place(robes.belt(figure.outfit), 125, 0)),
        shape(petals(12, 12.5, 17, (125, 175)), GOLD),
        shape(disc(125, 175, 9.5), figure.outfit.coat.ground),
        shape(petals(4, 2.5, 10.5, (125, 175)), WHITE),
        shape(disc(125, 175, 2.2), GOLD),
    )
