import random
from dataclasses import replace
from typing import NamedTuple

import pytest

from blackjack import IllegalMove, Move
from blackjack.coach.chances import move_advice
from blackjack.coach.judges import chart_move
from blackjack.coach.match.table import move_chances
from blackjack.coach.rivals import PERSON, RIVALS
from blackjack.engine import match as engine
from blackjack.engine.cards import PACK, codes, read_cards
from blackjack.engine.hand import Hand
from blackjack.engine.match import Format, Match, Standings
from blackjack.engine.round import Opening, Round
from blackjack.study.moods import Mood, mood_of, remark_after
from blackjack.study.tour import PLACES, PLAYER, Party, SavedMatch, Seat, Tour, new_entry

HARBOUR, RIVERBOAT, *_, PALACE = PLACES.values()


class Rival(NamedTuple):
    bet: object
    move: object


HOLDS = Rival(lambda now, seat: 100, lambda view, left: Move.HOLD)


def new_match(place, key):
    return SavedMatch(replace(new_entry(place, place.seats, place.format), shuffle_key=str(key)))


def match_of(rivals, format, key=""):
    return Match(PALACE.rules, format, key, [*rivals[:PLAYER], None, *rivals[PLAYER:]])


def play_out(played, bet=lambda now: 100, move=PERSON.move):
    """Yields after every bet and move."""
    match = played.match
    while (seat := match.next_to_bet()) is not None:
        now = match.standings
        yield match.bet(now.allowed(seat, bet(now)))
        while moves := match.view.moves:
            wanted = move(match.view, match.standings)
            yield match.play(wanted if wanted in moves else Move.DECLINE)


@pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)
def test_a_match_keeps_its_rules_and_resumes_after_any_move(place):
    assert 8 <= place.format.rounds <= 15
    assert place.format.sprints
    assert max(place.format.sprints + place.format.knockouts) < place.format.rounds
    for key in range(3):
        played, chance = new_match(place, key), random.Random(key)
        match = played.match
        for _ in play_out(played, lambda now: chance.randint(10, 300)):  # noqa: B023
            again = SavedMatch(played.entry()).match
            assert (again.view, again.races, again.marker) == (
                match.view,
                match.races,
                match.marker,
            )
        assert len(match.rounds) == place.format.rounds or any(match.race.out_in)
        first = None
        for before, after, it in zip(match.races, match.races[1:], match.rounds, strict=False):
            still_in = before.still_in
            assert sorted(it.view.order) == still_in
            assert all(
                10 <= it.view.spots[seat].bet <= min(500, before.banks[seat]) for seat in still_in
            )
            assert min(after.banks) >= 0
            assert it.view.bank + after.prizes[PLAYER] == after.banks[PLAYER]
            if first is not None:
                assert it.opening.first == min(still_in, key=lambda seat: (seat - first - 1) % 4)
            first = it.opening.first
            assert it.view.spots[first].hands[0].cards[0] == it.dealt[0]
        with pytest.raises(IllegalMove, match="over"):
            match.bet(10)


def test_the_marker_starts_anywhere_and_bets_are_seen_in_turn():
    matches = [new_match(HARBOUR, key).match for key in range(30)]
    seen = {tuple(it.bets) for it in matches if it.next_to_bet() == PLAYER}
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

                return Rival(watch(RIVALS[name].bet), watch(RIVALS[name].move))

            match = match_of([spy(it) for it in PALACE.rivals], Format(1), str(key))
            match.bet(50)
            # Up to the first card drawn, which is the first that they may see differ.
            acts.append([it for it in shown if sum(getattr(it[0][0], "seen", [9])) == 9])
        if len(acts[0]) > 3 < len(acts[1]):
            assert acts[0] == acts[1]
            compared += 1
    assert compared > 10


def standings(banks, bets=(0, 0, 0, 0), left=1, last=(10, 10, 10, 10)):
    return Standings(PALACE.rules, Format(left), 1, (0, 1, 2, 3), banks, bets, last)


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
        "fox": 500,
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


def last_round(cards, banks, bets, monkeypatch):
    """The player is last to play, and the rivals hold."""
    top = read_cards(cards)
    monkeypatch.setattr(engine, "shuffled_by", lambda *_: (*top, *PACK))
    match = match_of([HOLDS._replace(bet=lambda now, seat: bets[seat])] * 3, Format(1))
    out_in = tuple(int(not bank) for bank in banks)
    match.races, match.marker = [match.race._replace(banks=banks, out_in=out_in)], 0
    match.bet(bets[PLAYER])
    return match.view


def test_rivals_play_in_character(monkeypatch):
    """With 14 against a 6, where only a doubled win would pass the leader."""
    view = last_round("KS 10D 6H QS 4C 10H", (1150, 0, 1000, 0), (10, 0, 100, 0), monkeypatch)
    moves = {
        name: tuple(rival.move(view, standings((1000,) * 4, left=it)) for it in (2, 1))
        for name, rival in RIVALS.items()
    }
    assert moves == {
        **dict.fromkeys(["hare", "frog", "tortoise", "parrot"], (Move.DRAW, Move.DRAW)),
        **dict.fromkeys(["cat", "bear", "owl"], (Move.HOLD, Move.HOLD)),
        **dict.fromkeys(["fox", "wolf", "raven"], (Move.HOLD, Move.DOUBLE)),
    }


def test_the_last_move_can_win_whenever_another_can(monkeypatch):
    """Against a search of the engine itself, over the next cards."""
    chance, hopeless = random.Random(1), 0
    values, now = read_cards("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S"), standings((1000,) * 4)

    def last_round_move(view):
        return move_advice(view, now, ("frog", "frog", None, "frog")).move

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
        chances = move_chances(view, now, [RIVALS["frog"]] * 2 + [PERSON] * 2)
        for move in (it for it in view.moves if not chances[it]):
            hopeless += 1
            assert not can_win(opening, cards, move)
        assert chances[last_round_move(view)] == pytest.approx(max(chances.values()))
    assert hopeless > 5


def entry(place, stars):
    new = new_entry(place, place.seats, place.format)
    return replace(new, id=list(PLACES).index(place.id), finish=1, stars=stars)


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
        list(play_out(played, lambda now: PERSON.bet(now, PLAYER)))
        done = played.entry()
        out = played.match.race.out_in[PLAYER]
        assert done.stars == (0 if out else {1: 3, 2: 1}.get(done.finish, 0))
        stars.add(done.stars)
        if done.stars == 3:
            assert SavedMatch(replace(done, hinted=True)).entry().stars == 2
            assert SavedMatch(replace(done, finish=0)).entry() == done
    assert stars == {0, 1, 3}
    timid = [new_match(HARBOUR, key) for key in range(25)]
    for played in timid:
        list(play_out(played, lambda now: 300, HOLDS.move))
    judged = {1, 3, 4, 6, 7}
    winners = [it for it in timid if it.is_won]
    for played in winners:
        rounds = (it for number, it in enumerate(played.match.rounds, 1) if number in judged)
        asked = [view for it in rounds for view in it.steps if view.moves]
        flawless = all(chart_move(view) is Move.HOLD for view in asked)
        assert played.entry().stars == (3 if flawless else 2)
    assert 2 in {it.entry().stars for it in winners}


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
    played.match = match_of(rivals, Format(2))
    list(play_out(played, lambda now: now.banks[PLAYER] - left_with, HOLDS.move))
    done = played.entry()
    assert (played.match.view.bank, done.finish, done.stars) == (left_with, finish, stars)


@pytest.mark.parametrize(("bet", "stars"), [(11, 3), (12, 2)])
def test_a_move_that_rounding_makes_best_keeps_the_third_star(bet, stars, monkeypatch):
    """Every round, the player draws to 16 against 10 and wins, and every rival loses."""

    def cards(*_):
        seats = [(match.marker + step) % 4 for step in range(4)]
        second = " ".join("6D" if seat == PLAYER else "8D" for seat in seats)
        return read_cards("KS KH KD KC 10H") + read_cards(second) + read_cards("QS 5S")

    monkeypatch.setattr(engine, "shuffled_by", cards)
    played = new_match(PALACE, 1)
    match = played.match = match_of([HOLDS] * 3, Format(4))
    list(play_out(played, lambda now: bet, lambda view, left: Move.DRAW))
    assert played.entry().stars == stars


@pytest.mark.parametrize(
    ("format", "stars"),
    [(Format(3), 2), (Format(3, (2,)), 3), (Format(3, (), (2,)), 3), (Format(2), 3)],
)
def test_a_mistake_is_free_in_a_sprint_a_knockout_and_the_last_round(format, stars, monkeypatch):
    """Every round, the player has 20 and the rivals lose. In the second, the player doubles."""

    def cards(*_):
        seats = [(match.marker + step) % 4 for step in range(4)]
        second = " ".join("QD" if seat == PLAYER else "7D" for seat in seats)
        return read_cards("KS KH KD KC 10H") + read_cards(second) + read_cards("8S AS")

    monkeypatch.setattr(engine, "shuffled_by", cards)
    played = new_match(PALACE, 1)
    match = played.match = match_of([HOLDS] * 3, format)
    list(play_out(played, move=lambda _, now: Move.DOUBLE if now.number == 2 else Move.HOLD))
    assert played.entry().stars == stars


def test_whoever_goes_out_later_has_the_better_place():
    """At the Riverboat as it first was, Parrot goes out in round 2 and the player in round 3."""
    rules = replace(PALACE.rules, decks=8, surrender=False)
    place = RIVERBOAT._replace(
        format=Format(10), rivals=("parrot", "hare", "tortoise"), rules=rules
    )
    played = new_match(place, "k139")
    list(play_out(played, lambda now: (500, 495, 500)[now.number - 1], RIVALS["frog"].move))
    race = played.match.race
    assert (race.out_in[0], race.out_in[PLAYER]) == (2, 3)
    assert (race.places[0], race.places[PLAYER]) == (4, 3)


FRIENDS = (Seat("lion", "Sam"), Seat("hare"), Seat("panda", "Sam"), Seat("koala", "a, b", True))


def friends_match(key, tour=None, seats=FRIENDS):
    tour = tour or Tour()
    entry = tour.match_for(Party(seats, long=True)).entry()
    return SavedMatch(replace(entry, shuffle_key=str(key)), tour)


@pytest.mark.parametrize("key", range(3))
def test_a_match_with_friends_resumes_after_every_bet_and_move(key):
    played, chance = friends_match(key), random.Random(key)
    match = played.match
    for _ in play_out(played, lambda now: chance.randint(10, 500), RIVALS["frog"].move):
        again = SavedMatch(played.entry())
        assert (again.party, again.match.races) == (played.party, match.races)
        assert (again.match.next_to_bet(), again.match.bets) == (match.next_to_bet(), match.bets)
        assert again.match.view == match.view
    assert (played.entry().stars, played.entry().finish is None) == (0, False)


def test_friends_keep_a_tally_wherever_they_sit_and_leave_the_tour_alone():
    tour, won = Tour(), dict.fromkeys(FRIENDS, 0)
    for key, seats in enumerate([FRIENDS, FRIENDS[::-1], FRIENDS[:3], FRIENDS]):
        played = friends_match(key, tour, seats)
        tour.matches[played.entry().id] = played.entry()
        assert (tour.in_play(HARBOUR), tour.last_with_friends.seats) == (None, seats)
        list(play_out(played, move=HOLDS.move))
        tour.matches[played.entry().id] = played.entry()
        for seat in played.match.race.leaders if len(seats) == 4 else ():
            won[seats[seat]] += 1
    assert (tour.wins(FRIENDS), tour.stars(HARBOUR)) == (list(won.values()), 0)
    assert sum(won.values()) >= 3


def test_rivals_speak_now_and_then_in_their_mood_and_never_twice_alike():
    moods = set()
    for key in range(6):
        played = new_match(HARBOUR, key)
        list(play_out(played, move=HOLDS.move))
        match = played.match
        made = {it: remark_after(match, it) for it in range(len(match.races))}
        made = {done: remark for done, remark in made.items() if remark}
        assert 0 < len(set(made.values())) == len(made) <= len(match.races) / 2
        for done, (mood, seat) in made.items():
            assert (mood_of(match, done, seat), seat == PLAYER) == (mood, False)
            moods.add(mood)
    assert moods == set(Mood)


def test_nobody_is_glad_of_a_round_that_leaves_all_level():
    match = match_of([HOLDS] * 3, Format(8))
    match.races.append(match.race.after(1, [-100] * 4, match.format, 10))
    assert [mood_of(match, 1, seat) for seat in range(4)] == [None] * 4
