"""Faces that look to the left, with the eyes on y = 0 and the chin near y = 34."""

from .palette import BLUSH, LINE, LIP, RED, SHADE, SKIN, WHITE, WINE
from .svg import disc, flat, line, place, shape

_JAWS = {
    "K": "C-22 5-21.5 13-19 20C-16 28-11 35-3 35C8 35 20 27 23 12",
    "Q": "C-22 5-21.5 12-18.5 18.5C-15 25-9.5 31.5-3.5 31.5C5 31.5 19 24 22 9",
    "J": "C-22 5-21 13-18.5 20C-16 26-12 33-4.5 33C5 33 19 27 23 11",
}


def neck() -> str:
    # No line at the base, where the neck runs into a collar or a bare shoulder.
    return (
        flat("M-8 26C-7 34-8 38-14 41Q3 52 22 40C15 36 15 28 17 16Z", SKIN)
        + flat("M-7.5 30L16.5 18L15.8 26Q7 37.5-7.7 36.5Z", SHADE)
        + line("M-8 26C-7 34-8 38-14 41M22 40C15 36 15 28 17 16")
    )


def _eye(iris: str, lashes: bool) -> str:
    """An eye whose outer corner is on the right."""
    lid = "M-6.2 .8C-4-4 3-4.6 6.8 .2C3-2.7-3-2.7-6.2 .8Z"
    flick = flat("M4-2Q6.5-.6 8.6-2Q8 .6 6 .6Z", LINE) if lashes else ""
    return (
        flat("M-6 .7C-3-3.6 3-3.6 6.4 .2C3 3.6-2.5 3.4-6 .7Z", WHITE)
        + flat(disc(-0.6, -0.1, 2.8), iris)
        + flat(disc(-0.6, -0.1, 1.5) + lid, LINE)
        + flick
        + flat(disc(0.3, -0.9, 0.6), WHITE)
        + line("M-6 .7C-2.5 3.4 3 3.6 6.4 .2M-4-3.7Q1-6 5.5-3.2", LINE, 0.4)
    )


def _narrowed(markup: str, x: float, scale: float) -> str:
    return f'<g transform="translate({x} 0) scale({scale} 1)">\n{markup}</g>\n'


_BROWS = {
    "K": "M0-5.5C4-11 12-11.5 17-6C12-8.5 6-8 .5-4.3Z"
    "M-6.5-5.2C-10-10.5-16-11-20-6.5C-16-8.3-11-7.7-7-4Z",
    "Q": "M.5-6C4-10.5 12-11 16.5-5.5C12-9.3 5-9 .8-5.3Z"
    "M-6.5-5.5C-9-10-16-10.5-19.5-6C-16-9-10-8.7-6.8-4.8Z",
    "J": "M.3-6.2C4-10.2 12-10.5 16.5-6.2C12-8.4 5-8.2 .7-5.1Z"
    "M-6.5-5.7C-9-9.7-16-10.2-19.7-6.7C-16-8.4-10-8-6.8-4.7Z",
}


_NOSES = {
    "K": "M-6.6-5C-4.5 0-7.5 6-10.3 12Q-10.8 14.8-6.5 15.7Q-4 16.2-2.5 15Q2.3 15.5 1 11.5",
    "Q": "M-6.6-5C-4.5 0-6 6-8 10.5Q-8.8 13.2-5.5 14Q-3.7 14.4-2.5 13.5Q0 14 0 11.8",
    "J": "M-6.6-5C-4.5 0-6.5 5.5-9.2 10.3Q-9.8 13.2-6 14Q-4 14.4-2.5 13.5Q1.2 14 .6 11",
}


def _mouth(rank: str) -> str:
    lips = {
        "K": "M-5 0H5.5C3.5 4.3-3.5 4.3-5 0Z",
        "Q": "M-5.5 0Q-3.5-3.2-1.7-2.4L-.6-1.7L.8-2.5Q3-2.8 6.3-.3C3.5 4.6-3.5 4.8-5.5 0Z",
        "J": "M-5.5 0Q-3-2.2-.7-1.2Q2-2.3 6.5-.3C3 3.6-3 3.7-5.5 0Z",
    }
    parting = line("M-6.3-.9Q-3 .9-.6 .6Q3.5 1 7.4-1.4", LINE if rank == "J" else WINE, 0.7)
    return place(
        flat(lips[rank], RED if rank == "Q" else LIP) + parting, -3.7, 22.3 if rank == "K" else 21
    )


def three_quarter(rank: str, iris: str) -> str:
    outline = f"M-19-22C-21.5-14-21.5-7-20-1{_JAWS[rank]}L25-22Z"
    eye = _eye(iris, rank == "Q")
    return (
        shape(outline, SKIN)
        + flat(disc(10, 13, 5.5) + "M-17 8C-12 8-11 18-16 18Q-21 12-17 8Z", BLUSH)
        + place(eye, 7.7, 0)
        + _narrowed(eye, -13, -0.78)
        + flat(_BROWS[rank], LINE)
        + line(_NOSES[rank], LINE, 0.75)
        + _mouth(rank)
    )


def profile(iris: str) -> str:
    outline = (
        "M-16-22C-19-15-20.5-9-19-3.5C-19 0-24 7-26.5 11.5C-27 14-23.5 15-20.3 15.6"
        "C-19.8 17.5-21.5 19.5-21.5 20.5L-19.5 22.5L-20.5 24.7"
        "C-19.5 26-18.2 26.5-18.5 28C-20.5 33-17 36-12 35.5C0 34 14 28 19 13L22-22Z"
    )
    return (
        shape(outline, SKIN)
        + flat(disc(-4, 13, 6), BLUSH)
        + _narrowed(_eye(iris, False), -9.5, 0.85)
        + flat("M-18-6C-14-10.5-6-10.5-1-5.5C-6-8-13-7.8-17.7-4.6Z", LINE)
        + flat("M-21.2 20.3Q-18 20-13.5 22.5Q-17 25.7-20.2 24.8L-19.2 22.5Z", LIP)
        + line("M-22 13.2Q-20 12.3-18.5 13.6Q-15 13-17 9.5M-19.5 22.5Q-16 23-12.8 22")
    )
