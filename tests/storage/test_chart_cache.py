import gzip
from dataclasses import dataclass, replace
from functools import lru_cache

import pytest

from blackjack import CLASSIC, Blackjack, Rules, best_move
from blackjack.coach import solutions
from blackjack.coach.chart import chart, house_edge
from blackjack.coach.solver import values
from blackjack.storage.chart_cache import ChartCache

SMALL = replace(CLASSIC, max_hands=2, shuffle_after=0.5)


@pytest.fixture
def relaunch(monkeypatch, tmp_path):
    """Forget all that was solved. Returns a list that grows with each piece solved anew."""
    solved, solve_deals = [], values.solve_deals
    monkeypatch.setattr(values, "solve_deals", lambda it: solved.append(it) or solve_deals(it))

    def launch(folder=tmp_path):
        monkeypatch.setattr(solutions, "_shelf", lru_cache(solutions._Shelf))
        monkeypatch.setattr(solutions, "_solutions", lru_cache(solutions.Solutions))
        monkeypatch.setattr(solutions, "cache", ChartCache(folder))
        solved.clear()
        return solved

    return launch


def test_a_chart_comes_back_whole_and_unasked(relaunch):
    solved, first = relaunch(), chart(SMALL)
    assert len(solved) == 10
    relaunch()
    assert best_move(Blackjack(SMALL, cards="8S 6H 8D 5C").deal(10)[-1]) == "split"
    assert chart(SMALL) == first
    relaunch()
    assert house_edge(replace(SMALL, name="Mine", min_bet=5, shuffle_after=0)) == -first.value
    assert solved == []


def test_other_odds_are_solved_anew(relaunch):
    relaunch()
    usual = house_edge(CLASSIC)
    solved = relaunch()
    assert house_edge(replace(CLASSIC, dealer_draws_soft_17=True)) > usual
    assert len(solved) == 10


def test_a_version_with_one_more_rule_takes_no_chart_from_before_it(relaunch):
    @dataclass(frozen=True, kw_only=True)
    class LaterRules(Rules):
        five_cards_win: bool = False

    relaunch()
    house_edge(CLASSIC)
    solved = relaunch()
    house_edge(LaterRules(**vars(CLASSIC)))
    assert len(solved) == 10


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"",
        lambda whole: whole[:-20],
        lambda whole: whole[:200] + bytes([whole[200] ^ 1]) + whole[201:],
        lambda whole: gzip.compress(b'[{"key": "as the last release wrote it"}]'),
    ],
)
def test_a_spoilt_file_costs_only_time_and_is_written_anew(relaunch, spoil):
    relaunch()
    edge, path = house_edge(CLASSIC), solutions.cache.path
    path.write_bytes(spoil(path.read_bytes()))
    for pieces in (10, 0):
        solved = relaunch()
        assert (house_edge(CLASSIC), len(solved)) == (edge, pieces)


def test_a_folder_that_is_away_is_not_made(relaunch, tmp_path):
    relaunch(tmp_path / "gone")
    assert round(house_edge(CLASSIC), 4) == 0.0173
    assert list(tmp_path.iterdir()) == []
