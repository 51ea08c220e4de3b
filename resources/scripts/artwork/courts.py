"""The court cards."""

from .pips import pip
from .svg import both_ends


def court(rank: str, suit: str) -> str:
    return both_ends("figure", pip(suit, 125, 120, 80))
