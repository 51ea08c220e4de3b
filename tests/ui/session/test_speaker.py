import queue
import threading
from array import array

import miniaudio
import pytest

from blackjack.ui import RESOURCES
from blackjack.ui.session import sounds

CARD = miniaudio.wav_read_s16((RESOURCES / "sounds/card.wav").read_bytes()).samples
AN_HOUR = 3600


@pytest.fixture
def device(monkeypatch):
    """Stands in for miniaudio's, and reports each start and close."""

    class Device:
        present = True
        events = queue.SimpleQueue()

        def __init__(self, **_):
            if not self.present:
                raise miniaudio.MiniaudioError("no device")

        def __enter__(self):
            return self

        def start(self, stream):
            self.events.put(array("h", stream.send(len(CARD))))

        def __exit__(self, *_):
            self.events.put(threading.current_thread())

        @classmethod
        def next_event(cls):
            return cls.events.get()

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    # Or a slow machine would seem to have lost its device.
    monkeypatch.setattr(sounds, "_LINGER", AN_HOUR)
    monkeypatch.setattr(sounds, "_STALLED", AN_HOUR)
    return Device


@pytest.fixture
def speaker(device):
    speaker = sounds.Speaker()
    yield speaker
    speaker.close()


def test_volume_scales_the_samples_and_none_opens_no_device(speaker, device):
    speaker.play("win", 0)
    speaker.play("card", 0.5)
    assert max(device.next_event()) == max(CARD) // 2


def test_a_device_that_fails_is_closed_on_the_sound_thread_and_tried_again(
    speaker, device, monkeypatch
):
    monkeypatch.setattr(sounds, "_BETWEEN_LOOKS", 0)
    device.present = False
    speaker.play("card", 1)
    assert device.next_event() is not threading.main_thread()
    device.present = True
    speaker.play("card", 1)
    assert device.next_event() == CARD


def test_a_missing_device_is_not_looked_for_at_every_effect(speaker, device, monkeypatch):
    monkeypatch.setattr(sounds, "_BETWEEN_LOOKS", AN_HOUR)
    device.present = False
    for _ in range(3):
        speaker.play("card", 1)
    thread = device.next_event()
    speaker.close()
    thread.join()
    assert device.events.empty()


@pytest.mark.parametrize(
    ("linger", "stalled"), [(0.01, AN_HOUR), (AN_HOUR, -1)], ids=["silence", "stall"]
)
def test_the_next_effect_gets_a_new_device(speaker, device, monkeypatch, linger, stalled):
    monkeypatch.setattr(sounds, "_LINGER", linger)
    monkeypatch.setattr(sounds, "_STALLED", stalled)
    speaker.play("card", 1)
    assert device.next_event() == CARD
    if linger < stalled:
        assert isinstance(device.next_event(), threading.Thread)
    speaker.play("card", 1)
    if linger > stalled:
        assert isinstance(device.next_event(), threading.Thread)
    assert device.next_event() == CARD


def test_sounds_overlap_and_end_in_silence():
    mixer = sounds.Mixer()
    stream = mixer.stream()
    next(stream)
    mixer.add(array("h", [1, 2, 3]))
    assert list(array("h", stream.send(2))) == [1, 2]
    mixer.add(array("h", [10, 20]))
    assert list(array("h", stream.send(3))) == [13, 20, 0]
