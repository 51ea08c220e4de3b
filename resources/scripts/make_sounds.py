"""Synthesise the table sounds as 16-bit mono WAV files."""

import argparse
import math
import random
import struct
import wave
from pathlib import Path

RATE = 44100

Samples = list[float]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def low_pass(samples: Samples, hertz: float) -> Samples:
    pull = 1 - math.exp(-math.tau * hertz / RATE)
    level, result = 0.0, []
    for sample in samples:
        level += pull * (sample - level)
        result.append(level)
    return result


def noise(seconds: float, low: float, high: float, seed: int) -> Samples:
    source = random.Random(seed)
    white = [2 * source.random() - 1 for _ in times(seconds)]
    dulled = low_pass(low_pass(white, high), high)
    return [a - b for a, b in zip(dulled, low_pass(dulled, low), strict=True)]


def ring(seconds: float, attack: float, *partials: tuple[float, float, float]) -> Samples:
    """A struck object, as partials of (hertz, level, decay time)."""
    return [
        (1 - math.exp(-t / attack))
        * min(1.0, 4 * (1 - t / seconds))
        * sum(
            level * math.exp(-t / decay) * math.sin(math.tau * hertz * t)
            for hertz, level, decay in partials
        )
        for t in times(seconds)
    ]


def mix(*voices: tuple[float, float, Samples]) -> Samples:
    """Add voices of (start time, level, samples)."""
    result = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in voices)
    for start, level, samples in voices:
        for index, sample in enumerate(samples, round(start * RATE)):
            result[index] += level * sample
    return result


def card() -> Samples:
    """Paper sliding over felt, then settling."""
    hiss = noise(0.16, 900, 4200, seed=1)
    slide = [s * math.sin(math.pi * (i / len(hiss)) ** 0.7) ** 2 for i, s in enumerate(hiss)]
    settle = ring(0.07, 0.002, (190, 1, 0.012), (420, 0.5, 0.008))
    return mix((0, 1, slide), (0.105, 0.2, settle))


def chip() -> Samples:
    """A chip landing on a stack and rocking once. Clay is dead, so it rings only briefly."""
    modes = ((780, 0.4, 0.006), (2150, 1, 0.006), (3320, 0.7, 0.004), (5100, 0.3, 0.0025))
    grit = [s * math.exp(-i / RATE / 0.003) for i, s in enumerate(noise(0.03, 1200, 6000, seed=2))]
    click = mix((0, 1, ring(0.06, 0.0003, *modes)), (0, 1.5, grit))
    return mix((0.003, 1, click), (0.047, 0.5, click), (0.073, 0.16, click))


def note(hertz: float, seconds: float, brightness: float) -> Samples:
    return ring(
        seconds,
        0.005,
        (hertz, 1, seconds / 4),
        (2 * hertz, brightness, seconds / 7),
        (4 * hertz, brightness / 4, seconds / 16),
    )


def win() -> Samples:
    """A rising C major arpeggio."""
    pitches = (523.25, 659.26, 783.99, 1046.5)
    return mix(*((0.08 * i, 1, note(hertz, 0.6, 0.22)) for i, hertz in enumerate(pitches)))


def blackjack() -> Samples:
    """The same arpeggio over two octaves, ending on its chord."""
    pitches = (523.25, 659.26, 783.99, 1046.5, 1318.5, 1568.0)
    run = [(0.06 * i, 0.8, note(hertz, 0.4, 0.22)) for i, hertz in enumerate(pitches)]
    return mix(*run, *((0.4, 0.6, note(2 * hertz, 0.58, 0.1)) for hertz in pitches[:4]))


def big_win() -> Samples:
    """A fanfare of three chords, over a cascade of chips."""
    chords = (
        (0, (392.0, 493.88)),
        (0.13, (440.0, 587.33)),
        (0.28, (523.25, 659.26, 783.99, 1046.5)),
    )
    fanfare = [(at, 0.7, note(hertz, 0.68, 0.45)) for at, pitches in chords for hertz in pitches]
    return mix(*fanfare, *((0.25 + 0.075 * i, 0.7, chip()) for i in range(8)))


def run() -> Samples:
    """Three pairs of notes, each pair a step above the last."""
    pitches = (523.25, 783.99, 587.33, 880.0, 659.26, 987.77, 1318.5)
    return mix(*((0.075 * i, 1, note(hertz, 0.5, 0.3)) for i, hertz in enumerate(pitches)))


def bust() -> Samples:
    """A stamp coming down on paper, and one low note."""
    thud = ring(0.18, 0.001, (110, 1, 0.035), (240, 0.6, 0.02), (620, 0.3, 0.008))
    return mix((0, 1, thud), (0.09, 0.45, note(233.08, 0.45, 0.2)))


def loss() -> Samples:
    """A falling minor third."""
    return mix((0, 1, note(349.23, 0.4, 0.16)), (0.17, 0.9, note(293.66, 0.5, 0.12)))


def write(path: Path, samples: Samples, peak_db: float) -> None:
    gain = 32767 * 10 ** (peak_db / 20) / max(map(abs, samples))
    fade, last = 0.003 * RATE, len(samples) - 1
    # Both ends fade to zero, so that starting and stopping make no click.
    values = [round(s * gain * min(1, i / fade, (last - i) / fade)) for i, s in enumerate(samples)]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # The wave module takes samples in the machine's own byte order.
        file.writeframes(struct.pack(f"={len(values)}h", *values))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path(__file__).resolve().parents[1],
        help="where to put sounds/ (default: the project's resources)",
    )
    folder: Path = parser.parse_args().folder / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / "card.wav", card(), -16)
    write(folder / "chip.wav", chip(), -13)
    write(folder / "win.wav", win(), -13)
    write(folder / "blackjack.wav", blackjack(), -12)
    write(folder / "big_win.wav", big_win(), -11)
    write(folder / "run.wav", run(), -12)
    write(folder / "bust.wav", bust(), -14)
    write(folder / "loss.wav", loss(), -16)


if __name__ == "__main__":
    main()
