import json

import pytest

from blackjack.storage.faults import Cause
from blackjack.storage.settings import BadSettings, Settings
from disk import full_disk


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_value_counts_if_it_has_the_defaults_type(path, encoding):
    path.write_text('{"sound": false, "speed": 3, "bet": true, "volume": 1}', encoding)
    get = Settings(path.parent).get
    assert (get("sound", True), get("speed", "fast"), get("bet", 10)) == (False, "fast", 10)
    assert (get("volume", 0.5), get("bets", {})) == (1.0, {})


@pytest.mark.parametrize(
    ("typed", "default", "meant"),
    [
        *((it, 10, 25) for it in (25.0, "25", " $25 ", "25.00", "٢٥")),
        *((it, True, False) for it in ("False", " off", "\uff4e\uff4f", "no", 0)),
        (1, 0.5, 1.0),
        ([5.0, "7"], (), (5, 7)),
        (None, 10, 10),
    ],
)
def test_a_value_is_read_as_it_was_meant(path, typed, default, meant):
    path.write_text(json.dumps({"Bets": {"CASINO ": typed}}))
    settings = Settings(path.parent)
    assert repr(settings.get(("bets", "casino"), default)) == repr(meant)
    assert settings.take_bad_values() == []


@pytest.mark.parametrize("text", ["2.5", "NaN", "1e999", '"1.000"', '"1,000"', "true", "[3]", "0"])
def test_any_other_value_is_refused_once(path, text):
    path.write_text(f'{{"bet": {text}}}')
    settings, allowed = Settings(path.parent), range(1, 5000)
    assert [settings.get("bet", 10, allowed) for _ in range(2)] == [10, 10]
    assert [(it.keys, it.wanted) for it in settings.take_bad_values()] == [(("bet",), allowed)]


def test_a_change_touches_only_its_own_value(path):
    path.write_text('{"sound": false, "Bets": {"classic": 5, "casino": 5}}')
    settings = Settings(path.parent)
    path.write_text('{"Bets": {"classic": 7, "casino": 5, "later": 9}}')
    settings.set(("bets", "casino"), 25)
    settings.save()
    assert json.loads(path.read_text()) == {"Bets": {"classic": 7, "casino": 25, "later": 9}}


def test_a_file_that_has_gone_is_written_whole(path):
    path.write_text('{"sound": false}')
    settings = Settings(path.parent)
    path.unlink()
    settings.set("speed", "fast")
    settings.save()
    assert json.loads(path.read_text()) == {"sound": False, "speed": "fast"}


def test_saving_keeps_unknown_keys_and_an_edit_made_meanwhile(path):
    path.write_text('{"later": [1]}')
    settings = Settings(path.parent)
    path.write_text('{"later": [1], "sound": false}')
    bets = settings.get("bets", {})
    for bets["classic"] in (5, 25):
        settings.set("bets", bets)
        settings.save()
    assert json.loads(path.read_text()) == {"later": [1], "sound": False, "bets": {"classic": 25}}


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        (b'{\n  "sound": false,\n}', 2, 17),
        (b'{\r\n  "sound": False\r\n}', 2, 12),
        (b'{\n"table": "caf\xe9"}', 2, 14),
        (b"[1]", 1, 1),
        pytest.param(b"[" * 100_000, 1, None, id="deep"),
    ],
)
def test_a_file_that_cannot_be_parsed_is_kept_until_it_is_put_right(path, text, line, column):
    path.write_bytes(text)
    settings = Settings(path.parent)
    assert settings.problem == BadSettings(path, line, column or settings.problem.column)
    settings.set("speed", "fast")
    settings.save()
    assert (path.read_bytes(), settings.get("speed", "normal")) == (text, "fast")
    path.write_text('{"sound": false}')
    settings.save()
    assert (settings.problem, json.loads(path.read_text())) == (
        None,
        {"sound": False, "speed": "fast"},
    )


def test_a_file_that_cannot_be_read_is_kept(path):
    path.mkdir()
    settings = Settings(path.parent)
    settings.set("speed", "fast")
    settings.save()
    assert (settings.problem.path, path.is_dir()) == (path, True)


def test_a_failed_save_keeps_the_old_file_and_is_made_up_for(path):
    path.write_text('{"speed": "off"}')
    settings = Settings(path.parent)
    settings.set("speed", "fast")
    with full_disk():
        settings.save()
    assert (settings.problem.cause, path.read_text()) == (Cause.DISK_FULL, '{"speed": "off"}')
    settings.save()
    assert Settings(path.parent).get("speed", "") == "fast"


def test_nothing_is_written_without_a_change(tmp_path):
    Settings(tmp_path / "data").save()
    assert list(tmp_path.iterdir()) == []
