"""The committed cards, icon and sounds, and the scripts that write them."""

import itertools
import struct
import subprocess
import sys
import wave
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from blackjack.ui.session.options import BACK
from blackjack.ui.table.geometry import INDEX_SHARES
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.panels import Picture

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
NUMBERS = [str(number) for number in range(2, 11)]
FACES = [rank + suit for suit in "SHDC" for rank in ["A", *NUMBERS, "J", "Q", "K"]]
LARGE = [f"large/{name}" for name in FACES]
BACKS = [f"backs/{name}" for name in BACK.choices]
SOUNDS = ["card", "chip", "win", "blackjack", "loss"]
INK = {"S": "#16161d", "C": "#16161d", "H": "#c4122f", "D": "#c4122f"}
PAPER = "#fdfcf8"

pytestmark = pytest.mark.usefixtures("qapp")


def run_script(name: str, folder: Path) -> None:
    subprocess.run([sys.executable, RESOURCES / "scripts" / name, folder], check=True)


def drawings(folder: Path) -> dict[str, str]:
    cards = folder / "cards"
    paths = {it.relative_to(cards).with_suffix("").as_posix(): it for it in cards.rglob("*.svg")}
    paths["icon"] = folder / "icon.svg"
    return {name: path.read_text(encoding="utf-8") for name, path in paths.items()}


def markup(name: str) -> str:
    return (RESOURCES / "cards" / f"{name}.svg").read_text(encoding="utf-8")


def render(svg: str) -> QImage:
    renderer = QSvgRenderer(svg.encode())
    assert renderer.isValid()
    image = QImage(renderer.viewBox().size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(image.rect()))
    return image


def marks(image: QImage, columns: Iterable[int], rows: int = 130) -> list[tuple[int, int]]:
    """The pixels that are not bare paper, in the top rows less the card's own edge."""
    pixels = [(x, y) for x in columns for y in range(8, rows)]
    return [pixel for pixel in pixels if image.pixelColor(*pixel).lightness() < 245]


def samples(path: Path) -> tuple[int, ...]:
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44100)
        return struct.unpack(f"={file.getnframes()}h", file.readframes(file.getnframes()))


def test_the_committed_art_is_what_the_script_draws(tmp_path: Path) -> None:
    run_script("draw_deck.py", tmp_path)
    drawn, committed = drawings(tmp_path), drawings(RESOURCES)
    assert set(drawn) == set(committed) == {*FACES, *LARGE, *BACKS, "icon"}
    assert [name for name in drawn if drawn[name] != committed[name]] == []


@pytest.mark.parametrize("name", [*FACES, *LARGE, *BACKS, "../icon"])
def test_a_drawing_renders_without_a_font(name: str) -> None:
    svg = markup(name)
    image = render(svg)
    assert image.size().toTuple() == ((256, 256) if name == "../icon" else (250, 350))
    assert image.pixelColor(0, 0).alpha() == 0
    assert image.pixelColor(125, 175).alpha() == 255
    assert "<text" not in svg


@pytest.mark.parametrize("suit", INK)
@pytest.mark.parametrize("rank", NUMBERS)
def test_a_number_card_has_that_many_pips(rank: str, suit: str) -> None:
    groups = ElementTree.fromstring(markup(rank + suit)).findall("{*}g")
    pips = [path for group in groups if group.get("id") != "index" for path in group]
    assert [pip.get("fill") for pip in pips] == [INK[suit]] * int(rank)


@pytest.mark.parametrize("name", FACES)
def test_the_strip_a_fan_shows_holds_the_index_and_nothing_else(name: str) -> None:
    # Recolouring, as the four-colour deck does, must take the whole index with it.
    image = render(markup(name).replace(INK[name[-1]], PAPER))
    assert marks(image, range(6, 54)) == []

    image = render(markup(name))
    assert marks(image, [4, 5, 54, 55]) == []
    assert image.pixelColor(30, 100).name() == INK[name[-1]]


@pytest.mark.parametrize("name", FACES)
def test_a_large_index_is_twice_as_tall_and_whole_in_the_strip_a_fan_shows(name: str) -> None:
    svg, edge = markup(f"large/{name}"), int(250 * INDEX_SHARES["large"])
    assert marks(render(svg.replace(INK[name[-1]], PAPER)), range(8, edge, 3), 340) == []
    image = render(svg)
    assert marks(image, [5, edge - 2, edge - 1], 340) == []

    def height(picture: QImage, columns: range, rows: int) -> int:
        return len({y for _, y in marks(picture, columns, rows)})

    usual = height(render(markup(name)), range(6, 54, 2), 78)
    assert height(image, range(8, edge, 3), 164) >= 2 * usual


@pytest.mark.parametrize("name", BACKS)
def test_a_back_is_the_same_either_way_up(name: str) -> None:
    image = render(markup(name))
    for x, y in itertools.product(range(12, 238, 3), range(12, 175, 3)):
        here, opposite = image.pixelColor(x, y), image.pixelColor(249 - x, 349 - y)
        assert abs(here.lightness() - opposite.lightness()) < 60, (x, y)


def test_the_committed_sounds_are_what_the_script_makes(tmp_path: Path) -> None:
    run_script("make_sounds.py", tmp_path)
    for name in SOUNDS:
        made, kept = (samples(root / "sounds" / f"{name}.wav") for root in (tmp_path, RESOURCES))
        # Another platform's sine may round a sample the other way.
        assert max(abs(a - b) for a, b in zip(made, kept, strict=True)) <= 1


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_soft_and_starts_and_ends_at_rest(name: str) -> None:
    sound = samples(RESOURCES / "sounds" / f"{name}.wav")
    assert 0.05 < len(sound) / 44100 < 1
    assert 10 ** (-20 / 20) < max(map(abs, sound)) / 32768 < 10 ** (-10 / 20)
    assert max(map(abs, sound[:5] + sound[-5:])) < 50


@pytest.mark.parametrize("path", sorted((RESOURCES / "pictures").iterdir()), ids=lambda it: it.stem)
def test_a_picture_needs_no_font_and_its_felt_fills_any_room(path: Path) -> None:
    assert "<text" not in path.read_text(encoding="utf-8")
    for width, height in ((400, 50), (50, 400)):
        picture = Picture(path.stem)
        picture.resize(width, height)
        edge = picture.grab().toImage().pixelColor(*((1, 25) if width > height else (25, 1)))
        assert edge.name() in [shaded for _, shaded in colours.FELTS.values()]
