import random
from dataclasses import replace

import pytest

from blackjack import IllegalMove, Move
from blackjack.coach.last_round import finish_chances, last_round_move
from blackjack.coach.rivals import RIVALS, Aim, Character, best_bet, best_move_in_match
from blackjack.engine import match as engine
from blackjack.engine.cards import PACK, codes, read_cards
from blackjack.engine.hand import Hand
from blackjack.engine.match import PLAYER, Match, Standings
from blackjack.engine.round import Opening, Round
from blackjack.storage.entries import MatchEntry
from blackjack.study.tour import PLACES, Tour, TourMatch

HARBOUR, RIVERBOAT, *_, PALACE = PLACES.values()
HOLDS = Character(lambda now, seat: 100, lambda view, left: Move.HOLD)


def new_match(place, key):
    return TourMatch(MatchEntry(id=1, place=place.id, shuffle_key=str(key)))


def play_out(played, bet=lambda now: 100, move=best_move_in_match):
    """Yields after every deal and move."""
    match = played.match
    while not match.is_over:
        now = match.standings()
        yield match.deal(now.allowed(PLAYER, bet(now)))
        while match.view.moves:
            yield match.play(move(match.view, match.rounds_left))


@pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)
def test_a_match_keeps_its_rules_and_resumes_after_any_move(place):
    assert 8 <= place.rounds <= 15
    for key in range(3):
        played, chance = new_match(place, key), random.Random(key)
        match = played.match
        for _ in play_out(played, lambda now: chance.randint(10, 300)):  # noqa: B023
            again = TourMatch(played.entry()).match
            assert (again.view, again.banks, again.marker) == (
                match.view,
                match.banks,
                match.marker,
            )
        assert len(match.rounds) == place.rounds or min(match.banks[-1]) < 10
        first = None
        for before, after, it in zip(match.banks, match.banks[1:], match.rounds, strict=False):
            still_in = [seat for seat in range(4) if before[seat] >= 10]
            assert sorted(it.view.order) == still_in
            assert all(10 <= it.view.spots[seat].bet <= min(500, before[seat]) for seat in still_in)
            assert (min(after) >= 0, it.view.bank) == (True, after[PLAYER])
            if first is not None:
                assert it.opening.first == min(still_in, key=lambda seat: (seat - first - 1) % 4)
            first = it.opening.first
            assert it.view.spots[first].hands[0].cards[0] == it.dealt[0]
        with pytest.raises(IllegalMove, match="over"):
            match.deal(10)


def test_the_marker_starts_anywhere_and_bets_are_seen_in_turn():
    seen = {new_match(HARBOUR, key).match.standings().bets for key in range(30)}
    assert seen == {(500, 10, 0, 0), (0, 10, 0, 0), (0, 0, 0, 0), (500, 10, 0, 100)}


def test_no_rival_sees_the_shoe_or_the_hole_card(monkeypatch):
    """Each does the same whatever is face down or still to come."""
    compared = 0
    for key in range(25):
        cards, acts = list(engine.shuffled_by(str(key), 6)), []
        for hidden in (cards[9:], cards[:8:-1]):
            monkeypatch.setattr(engine, "shuffled_by", lambda *_, it=(*cards[:9], *hidden): it)
            shown = []

            def spy(name):
                def watch(act):
                    return lambda *known: shown.append((known, act(*known))) or shown[-1][1]  # noqa: B023

                return Character(*map(watch, RIVALS[name]))

            match = Match(PALACE.rules, 1, str(key), [spy(it) for it in PALACE.rivals])
            match.deal(50)
            # Up to the first card drawn, which is the first that they may see differ.
            acts.append([it for it in shown if sum(getattr(it[0][0], "seen", [9])) == 9])
        if len(acts[0]) > 3 < len(acts[1]):
            assert acts[0] == acts[1]
            compared += 1
    assert compared > 10


def standings(banks, bets=(0, 0, 0, 0), left=1, last=(10, 10, 10, 10)):
    return Standings(PALACE.rules, banks, bets, last, left)


def bet_of(name, bank=800, left=6):
    """The richest of the others has $1,200, and has bet $250."""
    now = standings((bank, 1200, 1000, 900), (0, 250, 0, 0), left)
    return now.allowed(0, RIVALS[name].bet(now, 0))


def test_rivals_bet_in_character():
    assert {name: bet_of(name) for name in RIVALS} == {
        "hare": 400,
        "frog": 100,
        "tortoise": 10,
        "parrot": 250,
        "cat": 250,
        "bear": 260,
        "owl": 10,
        "fox": 10,
        "wolf": 260,
        "raven": 250,
    }


@pytest.mark.parametrize("name", ["bear", "wolf"])
def test_bear_and_wolf_bet_a_third_until_ahead_of_everyone(name):
    assert [bet_of(name, bank) for bank in (600, 1110, 1200, 1201)] == [200, 370, 400, 10]


def test_owl_pounces_only_in_the_last_round():
    assert [bet_of("owl", left=left) for left in range(15, 0, -1)] == [10] * 14 + [500]


@pytest.mark.parametrize("name", ["parrot", "cat", "raven"])
def test_a_copy_of_a_leader_who_has_yet_to_bet_is_of_the_last_bet(name):
    now = standings((800, 1000, 1200, 900), (0, 250, 0, 0), left=6, last=(20, 30, 40, 50))
    assert RIVALS[name].bet(now, 0) == 40


@pytest.mark.parametrize(("name", "habit"), [("wolf", "bear"), ("raven", "cat")])
def test_wolf_and_raven_bet_as_fox_does_in_the_last_two_rounds(name, habit):
    for left, like in ((3, habit), (2, "fox"), (1, "fox")):
        assert bet_of(name, left=left) == bet_of(like, left=left)
        assert bet_of(habit, left=left) != bet_of("fox", left=left)


@pytest.mark.parametrize(
    ("now", "amount", "aim"),
    [
        (standings((1000, 1100, 1000, 900), left=9), 10, Aim.WAIT),
        (standings((640, 950, 1280, 1340), (10, 100, 0, 200)), 70, Aim.PASS),
        (standings((1200, 300, 1000, 200), (10, 10, 0, 10)), 500, Aim.GO_ALL_OUT),
        (standings((900, 300, 2000, 200), (500, 10, 0, 10)), 10, Aim.SIT_ON_LEAD),
        (standings((1000, 300, 1100, 200), (300, 10, 0, 10), left=2), 210, Aim.OUTBID),
        (standings((2000, 300, 1950, 200), (500, 10, 0, 10)), 440, Aim.HOLD_BACK),
    ],
)
def test_the_best_bet_has_an_aim(now, amount, aim):
    assert best_bet(now, PLAYER)[:2] == (amount, aim)


def last_round(cards, banks, bets, monkeypatch):
    """The player is last to play, and the rivals hold."""
    top = read_cards(cards)
    monkeypatch.setattr(engine, "shuffled_by", lambda *_: (*top, *PACK))
    match = Match(PALACE.rules, 1, "", [HOLDS._replace(bet=lambda now, seat: bets[seat])] * 3)
    match.banks, match.marker = [banks], 0
    match.deal(bets[PLAYER])
    return match.view


@pytest.mark.parametrize(
    ("cards", "banks", "bets", "move"),
    [
        # Only a doubled win passes the leader, even from hard 19.
        ("KS 10D 7H QS 9C 10H", (1150, 0, 1000, 0), (10, 0, 100, 0), Move.DOUBLE),
        # Only both hands of a split, with a double, will do.
        ("KS 10D 7H QS 10C 10H", (1250, 0, 1000, 0), (10, 0, 100, 0), Move.SPLIT),
        # A surrender keeps the lead whatever the dealer has.
        ("KS 10D 7H QS 6C 10H", (900, 0, 1000, 0), (10, 0, 100, 0), Move.SURRENDER),
        # The leader's 20 wins whenever an 18 does.
        ("KS 10D 7H QS 8C 10H", (1010, 0, 1000, 0), (500, 0, 500, 0), Move.DOUBLE),
        # The blackjack wins the match, unless its insurance is lost.
        ("KS AD AH QS KC 10H", (1120, 0, 1000, 0), (10, 0, 100, 0), Move.DECLINE),
        # Insurance also covers the dealer's blackjack, and a win still passes the leader.
        ("KS 10D AH QS 10C 10H", (1005, 0, 1000, 0), (10, 0, 400, 0), Move.INSURE),
    ],
)
def test_the_last_move_is_for_the_match(cards, banks, bets, move, monkeypatch):
    view = last_round(cards, banks, bets, monkeypatch)
    assert last_round_move(view) is move


def test_rivals_play_in_character(monkeypatch):
    """With 14 against a 6, where only a doubled win would pass the leader."""
    view = last_round("KS 10D 6H QS 4C 10H", (1150, 0, 1000, 0), (10, 0, 100, 0), monkeypatch)
    moves = {name: (rival.move(view, 2), rival.move(view, 1)) for name, rival in RIVALS.items()}
    assert moves == {
        **dict.fromkeys(["hare", "frog", "tortoise", "parrot"], (Move.DRAW, Move.DRAW)),
        **dict.fromkeys(["cat", "bear", "owl"], (Move.HOLD, Move.HOLD)),
        **dict.fromkeys(["fox", "wolf", "raven"], (Move.HOLD, Move.DOUBLE)),
    }


def test_the_last_move_can_win_whenever_another_can(monkeypatch):
    """Against a search of the engine itself, over the next cards."""
    chance, hopeless = random.Random(1), 0
    values = read_cards("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S")

    def can_win(opening, cards, move):
        for _ in range(150):
            played = Round(opening, (*cards, *chance.choices(values, k=30)), lambda _: Move.HOLD)
            if move in played.view.moves:
                played.play(move)
                while played.view.moves:
                    played.play(
                        last_round_move(played.view) if len(played.view.hands) > 1 else Move.HOLD
                    )
                if played.view.bank >= opening.spots[0].bank + played.view.spots[0].net:
                    return True
        return False

    for _ in range(12):
        cards = chance.sample([it for it in PACK if it.value > 1], 5)
        banks, bets = (chance.randint(950, 1190), 0, 1000, 0), (chance.choice([10, 100]), 0, 100, 0)
        view = last_round(codes(cards) + " 7D", banks, bets, monkeypatch)
        opening = Opening(
            rules=view.rules,
            bank=1000,
            spots=tuple(
                replace(it, hands=tuple(Hand(stake=it.bet, spot=h.spot) for h in it.hands))
                for it in view.spots
            ),
        )
        chances = finish_chances(view)
        for move in (it for it in view.moves if not chances[it]):
            hopeless += 1
            assert not can_win(opening, cards, move)
        assert chances[last_round_move(view)] == pytest.approx(max(chances.values()))
    assert hopeless > 5


def entry(place, stars):
    return MatchEntry(
        id=list(PLACES).index(place.id), place=place.id, shuffle_key="", finish=1, stars=stars
    )


def test_a_star_opens_the_next_place_and_five_wins_the_last():
    def opened(*stars):
        tour = Tour(map(entry, PLACES.values(), stars))
        return sum(map(tour.is_open, PLACES.values())), list(PLACES).index(tour.next_place.id)

    assert [opened(), opened(0), opened(1), opened(3, 1, 1)] == [(1, 0), (1, 0), (2, 1), (4, 3)]
    assert [opened(2, 1, 2, 2, 3), opened(2, 2, 2, 2, 3)] == [(5, 1), (6, 5)]


def test_stars_are_for_the_finish_and_the_third_for_no_help_and_no_mistake():
    stars = set()
    for key in range(25):
        played = new_match(HARBOUR, key)
        list(play_out(played, lambda now: best_bet(now, PLAYER).amount))
        done = played.entry()
        out = played.match.view.game_over
        assert done.stars == (0 if out else {1: 3, 2: 1}.get(done.finish, 0))
        stars.add(done.stars)
        if done.stars == 3:
            assert TourMatch(replace(done, hinted=True)).entry().stars == 2
            assert TourMatch(replace(done, finish=0)).entry() == done
    assert stars == {0, 1, 3}
    timid = [new_match(HARBOUR, key) for key in range(25)]
    for played in timid:
        list(play_out(played, lambda now: 300, HOLDS.move))
    assert max(played.entry().stars for played in timid) == 2


@pytest.mark.parametrize(
    ("left_with", "rivals_bet", "finish", "stars"), [(10, 10, 2, 1), (9, 10, 2, 0), (9, 500, 1, 0)]
)
def test_whoever_is_out_earns_no_star_in_any_place(
    left_with, rivals_bet, finish, stars, monkeypatch
):
    """Everyone loses both rounds, and at least two rivals all that they have."""
    cards = read_cards("KS KH KD KC 10H 8S 8H 8D 8C QS")
    monkeypatch.setattr(engine, "shuffled_by", lambda *_: cards)
    rivals = [HOLDS._replace(bet=lambda *_, bet=bet: bet) for bet in (500, 500, rivals_bet)]
    played = new_match(PALACE, 1)
    played.match = Match(PALACE.rules, 2, "", rivals)
    list(play_out(played, lambda now: now.banks[PLAYER] - left_with, HOLDS.move))
    done = played.entry()
    assert (played.match.view.bank, done.finish, done.stars) == (left_with, finish, stars)


def test_equal_banks_share_a_place():
    match = new_match(HARBOUR, 1).match
    match.banks.append((900, 1200, 1200, 900))
    assert [match.finish_of(seat) for seat in range(4)] == [3, 1, 1, 3]


@pytest.mark.parametrize(("bet", "stars"), [(11, 3), (12, 2)])
def test_a_move_that_rounding_makes_best_keeps_the_third_star(bet, stars, monkeypatch):
    """Every round, the player draws to 16 against 10 and wins, and every rival loses."""

    def cards(*_):
        seats = [(match.marker + step) % 4 for step in range(4)]
        second = " ".join("6D" if seat == PLAYER else "8D" for seat in seats)
        return read_cards("KS KH KD KC 10H") + read_cards(second) + read_cards("QS 5S")

    monkeypatch.setattr(engine, "shuffled_by", cards)
    played = new_match(PALACE, 1)
    match = played.match = Match(PALACE.rules, PALACE.rounds, "", [HOLDS] * 3)
    list(play_out(played, lambda now: bet, lambda view, left: Move.DRAW))
    assert played.entry().stars == stars
