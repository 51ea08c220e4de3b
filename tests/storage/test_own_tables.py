import json
from dataclasses import replace

import pytest

from blackjack import CASINO
from blackjack.storage.settings import OwnTables, Settings


@pytest.mark.parametrize(
    "spoil",
    [
        lambda fields: 7,
        lambda fields: fields | {"min_bet": 200},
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
    own = OwnTables(settings)
    assert own.by_name() == {"Mine": mine}
    assert [it.keys[1] for it in settings.take_bad_values()] == ["Spoilt"]
    own.forget("Mine")
    assert Settings(tmp_path).get("own_tables", {}) == {"Spoilt": spoil(stored["Mine"])}


def test_a_rule_that_is_lacking_takes_its_default_and_an_unknown_one_stays(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"own_tables": {"Mine": {"Decks": 2.0, "bank": null, "later": 1}}}')
    own = OwnTables(Settings(tmp_path))
    assert own.by_name() == {"Mine": replace(CASINO, decks=2)}
    own.keep("Mine", CASINO)
    assert own.by_name() == {"Mine": CASINO}
    assert json.loads(path.read_text())["own_tables"]["Mine"]["later"] == 1


@pytest.mark.parametrize("corrected_first", [True, False])
def test_tables_outlast_a_mistake_that_is_corrected_meanwhile(tmp_path, corrected_first):
    path, right = tmp_path / "settings.json", '{"own_tables": {"Old": {"decks": 2}}}'
    path.write_text(right[:-1] + ",}")
    settings = Settings(tmp_path)
    if corrected_first:
        path.write_text(right)
    OwnTables(settings).keep("New", CASINO)
    if not corrected_first:
        path.write_text(right)
    settings.save()
    assert list(OwnTables(settings).by_name()) == ["Old", "New"]


def test_two_windows_keep_each_others_tables(tmp_path):
    OwnTables(Settings(tmp_path)).keep("Old", CASINO)
    one, other = OwnTables(Settings(tmp_path)), OwnTables(Settings(tmp_path))
    one.keep("One", CASINO)
    one.forget("Old")
    other.keep("Other", CASINO)
    assert list(OwnTables(Settings(tmp_path)).by_name()) == ["One", "Other"]
