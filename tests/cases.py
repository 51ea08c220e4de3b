"""The worked rounds in data/rounds.csv, and random games, for the engine and the window."""

import csv
import itertools
import random
from dataclasses import replace
from pathlib import Path

from blackjack import CASINO
from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from blackjack.storage.rows import SavedGame

DATA = Path(__file__).parent / "data"
ROUNDS = list(csv.DictReader((DATA / "rounds.csv").read_text("utf-8").splitlines()))
HOUSE_RULES = [
    replace(
        CASINO,
        decks=decks,
        dealer_draws_soft_17=soft_17,
        double_after_split=double,
        surrender=surrender,
        blackjack_pays=pays,
    )
    for decks, soft_17, double, surrender, pays in itertools.product(
        (1, 2, 6, 8), (False, True), (True, False), (True, False), ((3, 2), (6, 5))
    )
]


def round_name(row):
    return f"{row['table']}: {row['shows']}"


def number(text):
    return int(text) if text else None


def play_randomly(game, chance, rounds):
    """Yield the steps of every deal and move, until the rounds or the bank run out."""
    for _ in range(rounds):
        view = game.view
        if view.game_over:
            return
        limits = view.rules.min_bet, min(view.bank, view.rules.max_bet)
        yield game.deal(chance.randint(*limits) if view.rules.betting else None)
        while moves := sorted(game.view.moves):
            eager = "split" in moves and chance.random() < 0.8
            yield game.play("split" if eager else chance.choice(moves))


def new_game(rules, cards="", **options):
    return SavedGame(rules.name.lower(), Game(rules, top=read_cards(cards), **options))


def play_saved(store, game, rounds, seed=0):
    for _ in play_randomly(game, random.Random(seed), rounds):
        store.save(game)
    return game


def kept_game(store, rules, *gains):
    """A saved game whose rounds won or lost these amounts."""
    cards = " ".join("10S 9H 10D 8C" if gain > 0 else "9H 10S 8C 10D" for gain in gains)
    game = new_game(replace(rules, decks=8, shuffle_after=0.75), cards=cards, seed=0)
    store.save(game)
    for gain in gains:
        game.deal(abs(gain))
        game.play("hold")
        store.save(game)
    return game


def kept_round(store, rules, cards, moves="", bet=10):
    """A game of one stacked round, saved."""
    game = new_game(rules, cards=cards, seed=0)
    game.deal(bet)
    for move in moves.split():
        game.play(move)
    store.save(game)
    return game
