import gc
import math
import os
import random
from functools import partial

import pytest

import fonts
import solved
from blackjack.storage.store import Store

# Before Qt loads: the tests need no display, and must not open windows on one.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_collection_finish():
    # The modules and the tests last for the whole run, so no collection need look at them.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def own_fonts(tmp_path_factory):
    fonts.replace_the_systems(tmp_path_factory.mktemp("fonts"))


@pytest.fixture(scope="session", autouse=True)
def shared_solutions(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    # Each of xdist's processes has a folder of its own inside the run's.
    folder = (own if worker_id == "master" else own.parent) / "solved"
    folder.mkdir(exist_ok=True)
    os.environ[solved.FOLDER] = str(folder)
    solved.share()


@pytest.fixture(scope="session")
def qapp(own_fonts, qapp):
    fonts.choose()
    return qapp


@pytest.fixture
def qtbot(qtbot):
    """Without its limit of five seconds, which a busy machine would pass."""
    qtbot.waitSignal = partial(qtbot.waitSignal, timeout=None)
    qtbot.waitSignals = partial(qtbot.waitSignals, timeout=None)
    qtbot.waitUntil = partial(qtbot.waitUntil, timeout=math.inf)
    return qtbot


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
