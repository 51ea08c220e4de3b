import json
from dataclasses import replace

import pytest

from blackjack import CASINO
from blackjack.storage.settings import Settings
from blackjack.ui.app.start import last_table
from blackjack.ui.session.options import (
    COUNT,
    DEALER_ODDS,
    FOUR_COLOURS,
    JUDGE,
    LANGUAGE,
    REMARKS,
    SPEED,
    VOLUME,
    Options,
    keys_of,
    set_keys,
)
from blackjack.ui.session.plan import save_plan, saved_plan


def test_a_choice_typed_into_the_file_may_have_any_case_and_spaces(tmp_path):
    typed = {"table": "Casino ", "speed": " FAST", "language": "zh_cn", "judge": "?", "volume": 7}
    (tmp_path / "settings.json").write_text(json.dumps(typed))
    settings = Settings(tmp_path)
    assert last_table(settings) == "casino"
    read = [option.read(settings) for option in (SPEED, LANGUAGE, JUDGE, VOLUME)]
    assert read == ["fast", "zh_CN", "chart", 7]


def test_the_first_releases_settings_hold(sit, tmp_path):
    stored = {
        "table": "casino",
        "bets": {"casino": 35},
        "speed": "off",
        "sound": False,
        "four_colours": True,
        "count": False,
        "remarks": True,
        "dealer_chances": True,
        "geometry": "",
    }
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    seat = sit(last_table(Settings(tmp_path)), saved=True)
    chosen = [seat.controller.options[it] for it in (FOUR_COLOURS, COUNT, REMARKS, DEALER_ODDS)]
    assert (seat["betBox"].value(), chosen) == (35, [True, False, True, True])


def test_numbers_count_as_they_were_typed(sit, tmp_path):
    typed = {"volume": 50, "bets": {"casino": 25.0}, "seating": {"casino": {"others": "2"}}}
    (tmp_path / "settings.json").write_text(json.dumps(typed))
    controller = sit("casino", saved=True).controller
    assert (controller.betting.seating[:2], controller.options[VOLUME]) == (((25,), 2), 50)
    assert (controller.options.nearest_choice(VOLUME), controller.notices) == (40, [])


def test_each_value_that_is_refused_is_told_with_the_reason(sit, tmp_path):
    path = tmp_path / "settings.json"
    typed = {
        "volume": 500,
        "remarks": "maybe",
        "keys": "A S D",
        "bets": {"casino": 2.5},
        "seating": [],
        "own_tables": {"Mine": {"deck": 2}},
        "plan": {"bets": [1], "rules": {"decks": 3}},
    }
    path.write_text(json.dumps(typed))
    seat = sit("casino", saved=True)
    seat.controller.own_tables.by_name()
    saved_plan(seat.controller.options, CASINO)
    notices = seat.controller.notices
    seat.until(lambda: len(notices) >= 8)
    assert {it.removeprefix(f"In {path}, the value ") for it in notices} == {
        "500 of volume cannot be used. It must be a whole number from 0 to 100.",
        '"maybe" of remarks cannot be used. It must be one of these: true, false.',
        '"A S D" of keys cannot be used. “Split” needs a letter.',
        "2.5 of bets → casino cannot be used. It must be a whole number from 1 to 10000.",
        '[] of seating cannot be used. It must have this form: {"…": …}',
        "2 of own_tables → Mine → deck cannot be used. This version of Blackjack has no such rule.",
        "[1] of plan → bets cannot be used. It must be a list of 7 bets.",
        "3 of plan → rules → decks cannot be used. It must be one of these: 1, 2, 4, 6, 8.",
    }


def test_a_bet_leaves_the_other_bets_and_the_seating_as_they_were_corrected(sit, tmp_path):
    path = tmp_path / "settings.json"
    path.write_text("{,}")
    seat = sit("casino", saved=True)
    seating = {"casino": {"more_bets": [5], "others": 2, "position": "last"}}
    path.write_text(json.dumps({"bets": {"classic": 40}, "seating": seating}))
    seat.type_bet("15")
    seat.click("dealButton")
    stored = json.loads(path.read_text())
    assert (stored["bets"], stored["seating"]) == ({"classic": 40, "casino": 15}, seating)


@pytest.fixture
def window_options(qapp, tmp_path):
    return lambda: Options(None, Settings(tmp_path))


def test_two_windows_keep_each_others_changes_to_the_plan(window_options):
    one, other = window_options(), window_options()
    plan = saved_plan(one, CASINO)
    save_plan(one, plan, replace(plan, bankroll=700).with_bet(5, 200))
    save_plan(other, plan, replace(plan, others=2).with_bet(-1, 0))
    both = replace(plan, bankroll=700, others=2).with_bet(5, 200).with_bet(-1, 0)
    assert saved_plan(window_options(), CASINO) == saved_plan(one, CASINO) == both


@pytest.mark.parametrize(("key", "letters"), [("S", "ASUPRINT"), ("A", "DAUPRINT")])
def test_two_windows_keep_each_others_keys_unless_they_clash(window_options, key, letters):
    one, other = window_options(), window_options()
    set_keys(one, keys_of(one) | {"draw": "A"})
    set_keys(other, keys_of(other) | {"hold": key})
    assert "".join(keys_of(window_options()).values()) == letters
