import shutil

import pytest

from blackjack import CASINO, CLASSIC
from blackjack.coach.judges import Judge
from blackjack.storage.queries import Past
from blackjack.storage.store import Store
from blackjack.study import records
from blackjack.study.records import Watch
from blackjack.study.review import entries_of, review
from cases import DATA, kept_round

WIN, LOSS = ("10S 9H 10D 8C", "hold"), ("10S 10H 9D 10C", "hold")
MISTAKE, BLACKJACK = ("5S 10H 4D 7C", "hold"), ("AS 6H KD 10C", "")
LONG = ("2S 10H 3D 7C 2H 4H 8D", "draw draw draw hold")


class Player:
    """Each round is a game of its own, since skill runs on from game to game."""

    def __init__(self):
        self.store = Store(None)
        self.past = Past(self.store, "classic")
        self.watch = Watch(self.past, Judge.CHART)

    def played_before(self, *rounds):
        return [kept_round(self.store, CLASSIC, *it) for it in rounds]

    def plays(self, *rounds):
        """The notices, by the index of their round."""
        notices = {}
        for index, played in enumerate(rounds):
            (game,) = self.played_before(played)
            names, entries = self.watch.look_at(game.record, lambda share: None)
            self.store.keep(entries)
            notices |= {index: names} if names else {}
        return notices

    def is_reviewed(self):
        waiting = self.past.unreviewed(Judge.CHART, 1000)
        self.store.keep(entries_of(self.past, [review(it, Judge.CHART) for it in waiting]))


@pytest.mark.parametrize(
    ("cards", "moves", "reached"),
    [
        ("AS 6H KD 10C", "", {"blackjack"}),
        ("JS 6H AS 10C", "", {"blackjack", "spades"}),
        ("AS AH JD KC", "decline", {"blackjack", "bothBlackjack"}),
        ("10H JS 9D AS", "", set()),
        ("7S 6H 7D 10C 7H 2D", "draw", {"sevens"}),
        ("10S 7H 9D 7C 7D", "hold", set()),
        ("2S 10H 3D 7C 2H 4H 10D", "draw draw draw", {"fiveCards"}),
        ("2S 10H 3D 7C 2H 4H 9D", "draw draw draw hold", set()),
        ("AS 6H AD 10C JS KD 2D", "split", set()),
        ("8S 10H 8D 7C 2H 2D 2C 3H 10D", "split draw draw hold draw", set()),
    ],
)
def test_rare_hands_are_the_players_own(cards, moves, reached):
    store = Store(None)
    kept_round(store, CASINO, cards, moves)
    assert set(records.rare_hands(Past(store, "casino"))) == reached
    assert records.rare_hands(Past(store, "classic")) == {}


def test_two_blackjacks_must_follow_each_other():
    store = Store(None)
    game = kept_round(store, CASINO, "AS 6H KD 10C 10S 9H 9D 10D AH 6C KH 9C AD 5C QH 9S")
    reached = []
    for _ in range(3):
        game.deal(10)
        if game.view.moves:
            game.play("hold")
        store.save(game)
        reached.append("twoBlackjacks" in records.rare_hands(Past(store, "casino")))
    assert reached == [False, False, True]


def test_each_milestone_is_noticed_once_even_after_a_restart():
    player = Player()
    assert player.plays(BLACKJACK, LONG, *[LOSS] * 6, WIN, WIN, WIN) == {
        0: ["blackjack"],
        1: ["longHand"],
        6: ["steady"],
        9: ["ten"],
    }
    player.watch = Watch(player.past, Judge.CHART)
    assert player.plays(MISTAKE, BLACKJACK, LONG, *[LOSS] * 9) == {}


def test_a_mistake_starts_the_run_again():
    assert Player().plays(*[WIN] * 4, MISTAKE, *[WIN] * 11) == {14: ["ten"]}


def test_what_an_old_save_has_earned_is_shown_but_is_no_news():
    player = Player()
    player.played_before(BLACKJACK, *[WIN] * 12)
    assert player.plays(BLACKJACK, WIN) == {}
    assert set(records.skilfulness(player.past, Judge.CHART).milestones) == {"ten"}


def test_the_coach_works_only_when_a_milestone_could_be_at_hand(monkeypatch):
    player, reviewed = Player(), []
    monkeypatch.setattr(records, "review", lambda *it: reviewed.append(it) or review(*it))
    player.plays(*[WIN] * 8, MISTAKE)
    assert reviewed == []
    player.plays(*[WIN] * 9)
    # At the tenth round, back to the mistake.
    assert len(reviewed) == 2


def test_accuracy_waits_for_the_judges_reviews():
    player = Player()
    player.played_before(*[MISTAKE, WIN] * 5, *[WIN] * 9, MISTAKE)
    assert records.skilfulness(player.past, Judge.CHART).stretches is None
    player.is_reviewed()
    assert records.skilfulness(player.past, Judge.CHART).stretches == [(1, 10, 0.5), (11, 20, 0.9)]
    assert records.skilfulness(player.past, Judge.EXACT).stretches is None


def test_accuracy_is_a_share_of_the_moves():
    player = Player()
    player.played_before(LONG, LONG, MISTAKE, WIN, *[BLACKJACK] * 7)
    player.is_reviewed()
    assert records.skilfulness(player.past, Judge.CHART).stretches == [(1, 11, 0.9)]


def test_the_reviews_that_find_a_milestone_are_kept():
    player = Player()
    player.plays(*[WIN] * 10)
    assert player.past.count_unreviewed(Judge.CHART) == 0


def test_the_best_games():
    player = Player()
    games = player.played_before(LOSS, BLACKJACK, WIN, LOSS)
    games[3].deal(1)
    games[3].give_up()
    player.store.save(games[3])
    best = records.best_games(player.past)
    assert [(it.ordinal, it.highest_bank) for it in best.by_bank] == [(2, 515), (3, 510), (1, 500)]
    assert [(it.ordinal, it.rounds) for it in best.by_length] == [(4, 2), (1, 1), (2, 1)]


def test_a_save_of_the_first_release_earns_them_too(open_store, tmp_path):
    shutil.copy(DATA / "format-1.sqlite3", tmp_path / "games.sqlite3")
    store = open_store()
    store.settle()
    past = Past(store, "casino")
    rounds = past.latest(10_000)[::-1]
    dates = [it.dealt_at for it in rounds if it.round.end.hand.outcome == "blackjack"]
    assert records.rare_hands(past)["blackjack"] == dates[0]
    assert records.best_games(past).by_length[0].rounds == max(map(len, past.numbers().values()))
