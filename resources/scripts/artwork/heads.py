"""Faces, hair and headwear put together."""

from collections.abc import Callable
from dataclasses import dataclass

from . import faces, hair
from .cloth import Fabric
from .svg import place


@dataclass(frozen=True)
class Head:
    """Two layers, because the robe's collar goes between them."""

    behind: str
    front: str


def king(
    colour: str, iris: str, beard: Callable[[str], str], crown: str, in_profile: bool = False
) -> Head:
    face = faces.profile(iris) if in_profile else faces.three_quarter("K", iris)
    return Head(
        hair.bob_behind(colour, in_profile) + faces.neck(),
        face + beard(colour) + hair.bob(colour, in_profile) + place(crown, 3, 0),
    )


def queen(colour: str, iris: str, veil: Fabric, tiara: str) -> Head:
    return Head(
        hair.veil(veil),
        hair.tresses_behind(colour)
        + faces.neck()
        + faces.three_quarter("Q", iris)
        + hair.tresses(colour)
        + hair.pearls()
        + place(tiara, 2, 0),
    )


def jack(colour: str, iris: str, cap: str, in_profile: bool = False, curly: bool = False) -> Head:
    face = faces.profile(iris) if in_profile else faces.three_quarter("J", iris)
    behind = "" if curly else hair.bob_behind(colour, in_profile)
    locks = hair.ringlets if curly else hair.bob
    return Head(behind + faces.neck(), face + locks(colour, in_profile) + place(cap, 3, 0))
