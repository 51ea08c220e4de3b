import os
import random
import sys

import pytest

from blackjack.storage.store import Store

# Before Qt loads: the tests need no display, and must not open windows on one.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # The offscreen platform does not ask Windows for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")
os.environ["LANGUAGE"] = "en"
os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.fixture(autouse=True)
def nothing_from_another_test(monkeypatch):
    # The drills' questions, and when the table asks for the count, follow from it.
    random.seed(0)
    monkeypatch.setattr("blackjack.coach.solutions.cache", None)


@pytest.fixture
def fixed_shuffles(monkeypatch):
    """A saved game keeps no seed, so its later rounds would differ from run to run."""
    chance = random.Random(3)
    monkeypatch.setattr(random, "SystemRandom", lambda: chance)


@pytest.fixture
def open_store(tmp_path, fixed_shuffles):
    stores = []

    def open_it(folder=tmp_path):
        store = Store(folder)
        stores.append(store)
        return store

    yield open_it
    for store in stores:
        store.close()
