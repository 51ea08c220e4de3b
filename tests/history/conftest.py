import pytest

from blackjack.history.store import Store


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
