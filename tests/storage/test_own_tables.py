from dataclasses import replace

import pytest

from blackjack import CASINO
from blackjack.storage.own_tables import OwnTables
from blackjack.storage.settings import Settings


@pytest.mark.parametrize(
    "spoil",
    [
        lambda fields: 7,
        lambda fields: {},
        lambda fields: fields | {"decks": 3},
        lambda fields: fields | {"bank": "lots"},
        lambda fields: fields | {"max_bet": 10**9},
    ],
)
def test_a_table_that_was_spoilt_by_hand_is_left_out(tmp_path, spoil):
    mine = replace(CASINO, blackjack_pays=(6, 5), min_bet=5)
    OwnTables(Settings(tmp_path)).keep("Mine", mine)
    settings = Settings(tmp_path)
    stored = settings.get("own_tables", {})
    settings.set("own_tables", stored | {"Spoilt": spoil(stored["Mine"])})
    assert OwnTables(settings).by_name() == {"Mine": mine}
