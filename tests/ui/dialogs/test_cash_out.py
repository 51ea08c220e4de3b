import pytest

from blackjack import CASINO, CLASSIC
from cases import kept_game

BEST = "It is your best game at this table so far."
RANK = "It ranks number {} of your 4 games at this table. The best ended on $650."


@pytest.mark.parametrize(
    ("gains", "rank"),
    [
        ([100, 50], BEST),
        ([100, 49], RANK.format(2)),
        ([100, -40], RANK.format(2)),
        ([100, -41], RANK.format(3)),
    ],
)
def test_a_game_is_ranked_by_what_the_tables_others_ended_with(sit, open_store, gains, rank):
    store = open_store()
    kept_game(store, CASINO, 100, 100)
    # They end with $560, $650 and $410, and the first was once the highest.
    for earlier in ([100, 100, -100, -40], [-50, 100, 100], [10, -100], gains):
        kept_game(store, CLASSIC, *earlier)
    store.close()
    seat = sit("classic", saved=True)
    seat.press("Ctrl+N")
    seat.wait_for_the_coach()
    assert seat.text("cashOutRank") == rank
