import pytest


@pytest.fixture(autouse=True)
def few_play_outs(monkeypatch):
    """tests/coach checks the estimates. Here they only have to come."""
    monkeypatch.setattr("blackjack.coach.match.bets._MOST_LANES", 1000)
