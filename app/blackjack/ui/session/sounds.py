"""Which sound goes with what happens at the table, and the thread that plays it."""

import queue
import sys
import threading
import time
from array import array
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject

from blackjack.engine.series import cheer_for
from blackjack.engine.view import Phase, TableView
from blackjack.ui import RESOURCES
from blackjack.ui.session.options import SOUND, VOLUME, Options
from blackjack.ui.session.pacer import brings_a_card

# Each effect peaks below a third of full scale, so this many cannot clip.
_VOICES = 3
# Seconds after the last effect began until the device is closed, so that an idle game uses no CPU.
# Closed, not stopped: a stopped one loses sounds once PulseAudio has suspended its output, and does
# not outlive the sound server.
_LINGER = 2
# A device that has asked for no samples for this many seconds has lost its server or its card.
_STALLED = 1
# Seconds for which effects are dropped if there is no device. Looking for one slows a move.
_BETWEEN_LOOKS = 2


def effect(before: TableView, after: TableView, run: int) -> str | None:
    if after is before or after.sat_out:
        return None
    if after.phase is Phase.SETTLED:
        if cheer := cheer_for(after, run):
            return cheer.value
        if all(hand.total > 21 for hand in after.hands):
            return "bust"
        tie = "chip" if after.bet else None
        return {"player": "win", "dealer": "loss", None: tie}[after.winner]
    if brings_a_card(before, after):
        return "card"
    return "chip" if after.bank != before.bank else None


class Sounds(QObject):
    def __init__(self, parent: QObject, options: Options) -> None:
        super().__init__(parent)
        self._options = options
        self._speaker = Speaker()
        options.changed.connect(self._try_volume)

    def clink(self) -> None:
        self.play("chip")

    def close(self) -> None:
        self._speaker.close()

    def _try_volume(self, option: object) -> None:
        if option is VOLUME:
            self.clink()

    def play(self, name: str | None) -> None:
        if name and self._options[SOUND]:
            # The ear hears ratios, so even steps of the slider need a curve.
            self._speaker.play(name, (self._options[VOLUME] / 100) ** 2)


class Speaker:
    """It plays on a thread of its own, which starts with the first effect."""

    def __init__(self) -> None:
        self._wanted: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, name: str, volume: float) -> None:
        """Play resources/sounds/NAME.wav at a volume from 0 to 1, if there is a device."""
        if volume <= 0:
            return
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        self._wanted.put((name, min(volume, 1)))

    def close(self) -> None:
        if self._thread:
            self._wanted.put(None)
            self._thread.join(0.5)

    def _serve(self) -> None:
        import miniaudio

        next_look = 0.0
        while wanted := self._wanted.get():
            if time.monotonic() < next_look:
                continue
            try:
                while wanted:
                    wanted = self._play_from(wanted)
                return
            except queue.Empty:
                continue
            except miniaudio.MiniaudioError:
                next_look = time.monotonic() + _BETWEEN_LOOKS

    def _play_from(self, first: tuple[str, float]) -> tuple[str, float] | None:
        """Play on one device. Returns the effect that it died before, or None when closing.

        Raises queue.Empty after a silence.
        """
        mixer = Mixer()
        mixer.add(_samples(*first))
        with _device() as device:
            stream = mixer.stream()
            next(stream)
            device.start(stream)
            while (wanted := self._wanted.get(timeout=_LINGER)) and not mixer.stalled:
                mixer.add(_samples(*wanted))
        return wanted


class Mixer:
    def __init__(self) -> None:
        self._added: queue.SimpleQueue[array[int]] = queue.SimpleQueue()
        self._asked_at = time.monotonic()

    @property
    def stalled(self) -> bool:
        return time.monotonic() - self._asked_at > _STALLED

    def add(self, voice: "array[int]") -> None:
        self._added.put(voice)

    def stream(self) -> Generator[bytes, int, None]:
        """What the device pulls from: it sends the number of samples that it needs."""
        playing: list[array[int]] = []
        mixed = b""
        while True:
            self._asked_at = time.monotonic()
            samples = yield mixed
            while not self._added.empty():
                playing.append(self._added.get())
            playing = [voice for voice in playing if voice][-_VOICES:]
            columns = zip_longest(*(voice[:samples] for voice in playing), fillvalue=0)
            playing = [voice[samples:] for voice in playing]
            mixed = array("h", map(sum, columns)).tobytes().ljust(2 * samples, b"\0")


# Kept, since scaling them would hold Python's lock just as the window has a move to show.
@lru_cache(maxsize=12)
def _samples(name: str, volume: float) -> "array[int]":
    import miniaudio

    recording = miniaudio.wav_read_s16((RESOURCES / "sounds" / f"{name}.wav").read_bytes())
    return array("h", (int(sample * volume) for sample in recording.samples))


@contextmanager
def _device() -> Iterator[Any]:
    from miniaudio import Backend, PlaybackDevice

    backends = [Backend.WASAPI, Backend.COREAUDIO, Backend.PULSEAUDIO]
    if sys.platform == "linux" and _alsa_has_an_output():
        backends.append(Backend.ALSA)
    # Made in two steps, so that one that fails to open is closed too, and on this thread. On
    # Windows, closing shuts down COM for the thread, and the window needs COM for its clipboard.
    with PlaybackDevice.__new__(PlaybackDevice) as device:
        device.__init__(nchannels=1, buffersize_msec=40, backends=backends, app_name="Blackjack")
        yield device


def _alsa_has_an_output() -> bool:
    """A card, or one that the user has defined. Asked for neither, it prints dozens of lines."""
    return any(Path("/dev/snd").glob("pcm*p")) or any(Path.home().glob(".asoundrc"))
