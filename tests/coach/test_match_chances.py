import random
from dataclasses import replace

import numpy as np
import pytest

from blackjack.coach import chances
from blackjack.coach.chances import Aim
from blackjack.coach.chart import house_edge
from blackjack.coach.judges import chart_move
from blackjack.coach.match.playouts import Playouts
from blackjack.coach.rivals import OUT, PERSON, RIVALS, Character, Style
from blackjack.engine import match as engine
from blackjack.engine.cards import PACK, read_cards
from blackjack.engine.match import Format, Match, Race, Standings
from blackjack.engine.tables import CASINO
from blackjack.engine.view import Move

RULES = replace(CASINO, shuffle_after=0, bank=1000, min_bet=10, max_bet=500, max_hands=2)
LAST = Format(1)


def standings(banks, bets=(), format=LAST, rules=RULES):
    order = tuple(seat for seat, bank in enumerate(banks) if bank)
    nothing = (0,) * len(banks)
    return Standings(rules, format, 1, order, banks, (*bets, *nothing[len(bets) :]), nothing)


def random_standings(chance, format):
    banks = tuple(chance.randrange(200, 2000, 5) for _ in range(4))
    seat = chance.randrange(4)
    bets = [min(bank, chance.randrange(10, 510, 10)) for bank in banks[:seat]]
    return standings(banks, bets, format), seat


def dealt(monkeypatch, cards, banks, bets, format=LAST, rules=RULES):
    """Cat plays first, and then a person. Returns the match and the views so far."""
    monkeypatch.setattr(engine, "shuffled_by", lambda *_: (*read_cards(cards), *PACK))
    match = Match(rules, format, "", [Character(lambda now: bets[0], Style.CHART), None])
    match.races, match.marker = [Race(banks, (0, 0), (0, 0))], 0
    return match, match.bet(bets[1])


def played(key, seats, format, bet=PERSON.bet, rules=RULES):
    """The match, and the views of its last round."""
    match, steps = Match(rules, format, key, [it and RIVALS[it] for it in seats]), ()
    while (seat := match.next_to_bet()) is not None:
        steps = match.bet(bet(match.standings, seat))
        while match.view.moves:
            steps += match.play(chart_move(match.view))
    return match, steps


def test_each_rival_bets_by_its_habit():
    now = standings((1200, 900, 800), (250,), Format(5))
    bets = {"hare": 400, "frog": 100, "tortoise": 10, "parrot": 250, "bear": 260, "owl": 10}
    assert {name: RIVALS[name].bet(now, 2) for name in bets} == bets
    assert RIVALS["bear"].bet(standings((1200, 900)), 0) == 10
    assert RIVALS["owl"].bet(standings((1200, 900)), 0) == 500


@pytest.mark.parametrize("format", [LAST, Format(2), Format(6, (1,), (), 200)])
def test_the_play_outs_bet_as_the_real_rivals_do(format):
    chance = random.Random(1)
    for _ in range(40):
        seats = chance.choices(list(RIVALS.values()), k=4)
        now = random_standings(chance, format)[0]._replace(bets=(0,) * 4, last_bets=(30, 0, 70, 90))
        now = now._replace(order=chance.choice([(2, 3, 0, 1), (3, 0, 2), (0, 1, 2, 3)]))
        many, bets = Playouts(now, seats, 1, 1), [0] * 4
        many.place_bets()
        for seat in now.order:
            bets[seat] = seats[seat].bet(now._replace(bets=tuple(bets)), seat)
        assert many.bets.ravel().tolist() == bets


def test_the_play_outs_end_a_round_as_the_engine_does():
    chance = random.Random(2)
    for _ in range(300):
        format = Format(3, chance.choice([(), (1,)]), chance.choice([(), (1,)]), 205)
        banks = (500, 500, chance.choice([0, 500]), 500)
        after = [bank and chance.choice([5, 300, 300, 400, 700, 700]) for bank in banks]
        many = Playouts(
            standings(banks, [10 * bool(it) for it in banks], format), [PERSON] * 4, 1, 1
        )
        many.banks[:, 0, 0] = [it or OUT for it in after]
        many.end_round()
        race = Race(banks, tuple(9 * (not it) for it in banks), (0,) * 4)
        race = race.after(1, np.subtract(after, banks), format, 10)
        banks = [OUT if out else bank for bank, out in zip(race.banks, race.out_in, strict=True)]
        assert many.banks.ravel().tolist() == banks


def test_a_round_of_the_play_outs_costs_the_house_edge():
    rules = replace(RULES, blackjack_pays=(6, 5), no_hole_card=True)
    many = Playouts(standings((1000,) * 2, (100,) * 2, rules=rules), [RIVALS["cat"]] * 2, 1, 10**6)
    many.finish()
    assert (1000 - many.banks.mean()) / 100 == pytest.approx(house_edge(rules), abs=0.006)


def test_the_hint_keeps_enough_for_a_double_and_prefers_a_round_bet():
    advice = chances.bet_advice(standings((1425, 1540, 990), (270, 100)), 2, ("cat", "bear", None))
    assert advice[:3] == (490, Aim.DOUBLE, 0)
    assert list(advice.chances) == list(range(10, 501))


@pytest.mark.parametrize(
    ("banks", "bets", "old", "best"),
    [
        ((1425, 1540, 990), (270, 100), (500, 0.11), (488, 0.32)),
        ((1500, 1500), (500,), (490, 0.60), (500, 0.79)),
        ((1400, 900), (300,), (500, 0.17), (400, 0.29)),
    ],
)
def test_the_hint_finds_the_best_bet_where_a_near_one_is_far_worse(banks, bets, old, best):
    now = standings(
        banks, bets, rules=replace(RULES, max_hands=1, surrender=False, insurance=False)
    )
    advice = chances.bet_advice(now, len(bets), ("cat",) * len(bets) + (None,))
    for bet, chance in (old, best, (advice.amount, best[1])):
        assert advice.chances[bet] == pytest.approx(chance, abs=0.01)
    assert advice.amount % 10 == 0


def test_the_rival_who_matters_is_the_threat_and_not_the_last():
    now = standings((1000, 300, 700, 1015), (500, 10, 10))
    advice = chances.bet_advice(now, 3, ("parrot", "hare", "tortoise", None))
    assert (advice.amount >= 485, advice.aim, advice.rival) == (True, Aim.OUTBID, 0)


def test_the_hint_knows_that_owl_pounces_and_tortoise_does_not():
    now = standings((1100, 1000))
    owl, tortoise = (chances.bet_advice(now, 0, (None, it)) for it in ("owl", "tortoise"))
    assert (owl.amount >= 400, owl.aim) == (True, Aim.COVER)
    assert tortoise[:2] == (10, Aim.STAY_CLEAR)


def test_the_hint_goes_for_a_sprints_prize():
    now = standings((1100, 1000), (10,), Format(6, (1,), (), 500))
    advice = chances.bet_advice(now, 1, ("owl", None), 0.3)
    assert advice.amount >= 110
    assert advice.chances[advice.amount] > advice.chances[10] + 0.1


def test_with_no_hope_of_first_the_hint_bets_for_second():
    advice = chances.bet_advice(standings((5000, 800, 600), (10, 10)), 2, ("cat", "cat", None))
    assert (advice.amount >= 210, advice.aim, advice.rival) == (True, Aim.SECOND, 1)
    assert advice.chances[advice.amount] > 0.3 > advice.chances[10]


@pytest.mark.parametrize("format", [LAST, Format(4, (), (1,))])
def test_an_aim_is_true_of_that_bet_whatever_people_bet_after_it(format):
    chance, seen = random.Random(3), set()
    for _ in range(300):
        now, seat = random_standings(chance, format)
        bet = now.allowed(seat, chance.choice([10, chance.randint(10, 500)]))
        aim, rival = chances.aim_of(now, seat, [None] * 4, bet)
        mine, theirs = now.banks[seat], now.banks[rival]
        seen.add(aim)
        for other in [now.bets[rival]] if now.bets[rival] else [10, now.allowed(rival, 500)]:
            assert {
                Aim.STAY_CLEAR: mine - bet >= theirs + other,
                Aim.COVER: mine + bet >= theirs + other and mine - bet >= theirs - other,
                Aim.OUTBID: mine + bet >= theirs + other,
                Aim.HOLD_BACK: mine - bet >= theirs - other,
                Aim.DOUBLE: 2 * bet <= mine and mine + 2 * bet >= theirs + other,
                Aim.CATCH: mine < theirs <= mine + bet,
                Aim.SWING: mine + bet >= theirs - other,
                Aim.CHASE: mine + bet < theirs and bet > 10,
                Aim.WAIT: bet == 10 and mine < theirs,
            }[aim]
    assert seen == set(Aim) - {Aim.SECOND}


@pytest.mark.parametrize(
    ("cards", "banks", "bets", "move"),
    [
        # Only a doubled win passes the leader, even from hard 19.
        ("KS 10D 7H QS 9C 10H", (1150, 1000), (10, 100), Move.DOUBLE),
        # Only both hands of a split, with a double, will do.
        ("KS 10D 7H QS 10C 10H", (1250, 1000), (10, 100), Move.SPLIT),
        # A surrender keeps the lead whatever the dealer has.
        ("KS 10D 7H QS 6C 10H", (900, 1000), (10, 100), Move.SURRENDER),
        # The leader's 20 wins whenever an 18 does.
        ("KS 10D 7H QS 8C 10H", (1010, 1000), (500, 500), Move.DOUBLE),
        # The blackjack wins the match, unless its insurance is lost.
        ("KS AD AH QS KC 10H", (1120, 1000), (10, 100), Move.DECLINE),
        # Insurance also covers the dealer's blackjack, and a win still passes the leader.
        ("KS 10D AH QS 10C 10H", (1005, 1000), (10, 400), Move.INSURE),
        # Nothing can lose the match, so the chart decides.
        ("KS 6D 6H QS 5C 10H", (500, 1000), (10, 10), Move.DOUBLE),
    ],
)
def test_the_last_move_is_for_the_match(cards, banks, bets, move, monkeypatch):
    match, _ = dealt(monkeypatch, cards, banks, bets)
    assert chances.move_advice(match.view, match.standings, ("cat", None)).move is move
    assert (
        move in (Move.INSURE, Move.DECLINE)
        or RIVALS["fox"].move(match.view, match.standings) is move
    )


@pytest.mark.parametrize(("sprints", "move"), [((1,), Move.DOUBLE), ((), Move.HOLD)])
def test_a_sprints_prize_is_worth_a_double_that_the_chart_would_not_make(
    sprints, move, monkeypatch
):
    format = Format(6, sprints, (), 500)
    match, _ = dealt(monkeypatch, "KS 10D 6H QS 4C 10H", (1050, 1000), (10, 40), format)
    assert chances.move_advice(match.view, match.standings, ("owl", None)).move is move


def test_the_live_chances_follow_the_cards_and_not_the_hole_card(monkeypatch):
    def on_the_way(hole):
        match, steps = dealt(monkeypatch, f"KS 10D 7H 9S 10C {hole} 4D", (1050, 1000), (10, 100))
        return [chances.live_chances(it, ("cat", None)) for it in (*steps, *match.play(Move.HOLD))]

    # The dealer has 17, or draws to 20.
    wins, ties = on_the_way("10H"), on_the_way("9H")
    assert wins[:-2] == ties[: len(wins) - 2]
    assert wins[0][1] < 0.6 < 0.8 < wins[-3][1] < 1
    assert (wins[-1], ties[-1]) == ((0, 1), (1, 0))


@pytest.mark.parametrize("rules", [RULES, replace(RULES, no_hole_card=True)])
def test_every_view_of_a_last_round_has_chances_that_end_as_the_match_does(rules):
    seats = (None, "fox", "hare", None)
    for key in range(10):
        match, steps = played(str(key), seats, Format(2), lambda now, seat: 100 + seat, rules)
        live = [chances.live_chances(view, seats) for view in steps]
        assert all(sum(it) >= 1 - 1e-9 and max(it) <= 1 for it in live)
        assert live[-1] == tuple(float(place == 1) for place in match.race.places)


def test_the_story_has_each_rounds_chances_and_names_a_costly_bet():
    seats, format = (None, "owl", "frog"), Format(3, (1,), (), 300)
    match, _ = played("1", seats, format, lambda now, seat: 10)
    story = chances.story(match, seats)
    assert len(story.chances) == len(match.races) == 4
    assert all(1 <= sum(it) + 0.03 < 1.2 for it in story.chances)
    assert match.race.places[story.winner] == 1
    best, costliest = chances.best_and_costliest(match, 0, seats)
    assert (best, costliest.amount) == (None, 10)
    assert costliest.other_chance > costliest.chance + 0.02


@pytest.mark.parametrize(
    ("winners_chances", "number"),
    [
        ((0.4, 0.2, 0.55, 0.52, 1), 2),
        ((0.4, 0.9, 0.3, 0.6, 1), 3),
        ((0.4, 0.9, 0.4, 1), 3),
        # The favourite all along, or by a hair.
        ((0.6, 0.9, 0.95, 1), 1),
        ((0.49, 0.51, 0.9, 1), 2),
    ],
)
def test_the_turning_point_is_where_the_winner_became_the_favourite(winners_chances, number):
    assert chances.turning_point([(1 - it, it) for it in winners_chances]) == (number, 1)


def test_whoever_follows_the_hint_has_a_best_bet_and_no_costly_one():
    seats, hints = (None, "owl", "frog"), {}

    def bet(now, seat):
        hints[now.number] = chances.bet_advice(now, seat, seats)
        return hints[now.number].amount

    match, _ = played("1", seats, Format(3, (1,), (), 300), bet)
    best, costliest = chances.best_and_costliest(match, 0, seats)
    assert costliest is None
    assert best.chance == hints[best.number].chances[best.amount] > best.other_chance
