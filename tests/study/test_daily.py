from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from blackjack import IllegalMove, Move, best_move
from blackjack.engine.cards import PACK, codes
from blackjack.engine.tables import TABLES
from blackjack.storage.queries import Past
from blackjack.study.daily import ROUNDS, Calendar, DailyEntry, Deal, cards_of, result_of

DAY = date(2026, 12, 26)


def hold(view):
    return Move.HOLD if Move.HOLD in view.moves else Move.DECLINE


def play_through(table, choose, day=DAY):
    deal = Deal(table, day)
    while not deal.finished:
        deal.play(choose(deal.view)) if deal.view.moves else deal.deal()
    return deal


# Saves and friends rely on these. They must never change.
@pytest.mark.parametrize(
    ("table", "day", "first", "last", "digest"),
    [
        ("classic", DAY, "6D 5D 4H 7C QH 3D", "KC 4D 9S AC 10H 4C", "896c70f601a1f550"),
        ("casino", DAY, "QC JD AH 5D 5S 3C", "JS AS 8D 4S 2C 8C", "d3e3d7d42b18e2b0"),
        (
            "classic",
            date(2028, 2, 29),
            "2D 7S 3H 2C 3D 6S",
            "2S 4S 9D 5D 9S JH",
            "65631cb34deb9868",
        ),
        (
            "casino",
            date(2028, 2, 29),
            "5H 3S 6C 8H 8C 4D",
            "10D 8C 4C 9D 7S AC",
            "ceab11eb8df3fce6",
        ),
    ],
)
def test_the_cards_of_a_date_are_pinned(table, day, first, last, digest):
    shoes = [cards_of(table, day, number) for number in range(1, ROUNDS + 1)]
    assert (codes(shoes[0][:6]), codes(shoes[-1][:6])) == (first, last)
    assert sha256(" ".join(map(codes, shoes)).encode()).hexdigest().startswith(digest)
    assert all(Counter(shoe) == Counter(PACK * TABLES[table].rules.decks) for shoe in shoes)


def test_every_card_comes_first_about_as_often():
    days = [DAY + timedelta(days) for days in range(130)]
    tops = Counter(cards_of("classic", day, n)[0] for day in days for n in range(1, ROUNDS + 1))
    # Chi-square with 51 degrees of freedom lies between these 99.8% of the time.
    assert 25 < sum((tops[card] - 50) ** 2 / 50 for card in PACK) < 88


def test_no_move_changes_a_later_round():
    def wild(view):
        return next(
            it for it in (Move.INSURE, Move.SPLIT, Move.DOUBLE, Move.DRAW) if it in view.moves
        )

    plays = [play_through("casino", choose) for choose in (hold, wild)]
    assert [it.view.net for it in plays[0].rounds] != [it.view.net for it in plays[1].rounds]
    for number in range(1, ROUNDS + 1):
        assert plays[0].rounds[number - 1].steps[:5] == plays[1].rounds[number - 1].steps[:5]


def test_a_deal_comes_back_from_its_entry_at_every_move():
    deal = Deal("casino", DAY)
    while not deal.finished:
        steps = deal.play(hold(deal.view)) if deal.view.moves else deal.deal()
        again = Deal.of(deal.entry())
        assert (again.view, again.entry()) == (deal.view, deal.entry())
        assert steps[-1] == deal.view
    assert deal.entry().rounds == ROUNDS


def test_no_round_is_skipped_and_none_is_added():
    begun = Deal("classic", DAY)
    begun.deal()
    with pytest.raises(ValueError, match="No round is due"):
        begun.deal()
    finished = play_through("classic", hold)
    with pytest.raises(ValueError, match="No round is due"):
        finished.deal()
    with pytest.raises(IllegalMove):
        finished.play(Move.DRAW)


def test_the_charts_play_is_all_right_and_any_other_is_set_beside_it():
    perfect = result_of(play_through("classic", best_move))
    assert (perfect.right, perfect.differences) == (perfect.decisions, [])
    assert perfect.net == perfect.charts_net == 10

    timid = result_of(play_through("classic", hold))
    assert (timid.right, timid.decisions, timid.net, timid.charts_net) == (7, 20, -90, 10)
    # The first hand is 10 against a 5, and the third 14 against a 3.
    assert [it.number for it in timid.differences[:3]] == [1, 2, 4]
    assert sum(it.yours.end.net - it.charts.end.net for it in timid.differences) == -100


def calendar_of(*days, rounds=ROUNDS):
    days = [(DAY + timedelta(it)).isoformat() for it in days]
    entries = [DailyEntry(table_id="classic", day=day, moves="", rounds=rounds) for day in days]
    return Calendar(entries)


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ([], 0),
        ([0], 1),
        ([-2, -1], 2),
        ([-3, -2], 0),
        ([-3, -2, 0], 1),
        ([-3, -2, -1, 0], 4),
        # The clock was put back: by a day, by a month, and from a date that was wrong.
        ([-1, 0, 1], 3),
        ([30, 31, 32], 0),
        ([-1, 0, 400], 2),
    ],
)
def test_the_streak(days, streak):
    assert calendar_of(*days).streak(DAY) == streak


def test_an_unfinished_day_is_no_streak_and_stays_open_when_the_clock_goes_back():
    calendar = calendar_of(0, 1, rounds=19)
    assert calendar.streak(DAY) == 0
    opened = [calendar.is_open(DAY + timedelta(days), DAY) for days in (-400, 0, 1, 2)]
    assert opened == [True, True, True, False]


def test_each_table_keeps_its_own_deals(open_store):
    deal, store = Deal("classic", DAY), open_store()
    deal.deal()
    store.keep([deal.entry()])
    store.close()
    store = open_store()
    calendar = Calendar.read(Past(store, "classic"))
    assert calendar.deal("classic", DAY).view == deal.view
    assert not calendar.begun("casino", DAY)


def finished(table, days, mistakes):
    day = (DAY + timedelta(days)).isoformat()
    return DailyEntry(
        table_id=table, day=day, moves="", rounds=ROUNDS, decisions=25, right_moves=25 - mistakes
    )


def test_a_day_shows_its_better_medal_and_both_tables_make_one_streak():
    days = [("classic", -6, 0), ("casino", -5, 1), ("classic", -4, 2), ("casino", -1, 3)]
    days += [("classic", 0, 9), ("casino", 0, 2), ("casino", 900, 0)]
    calendar = Calendar(finished(*it) for it in days)
    medals = [calendar.best_medal(DAY + timedelta(it)).name for it in (-6, -5, -4, -2, -1, 0)]
    assert medals == ["GOLD", "SILVER", "SILVER", "NONE", "BRONZE", "SILVER"]
    assert (calendar.streak(DAY), calendar.best_streak(DAY)) == (2, 3)
