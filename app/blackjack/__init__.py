"""Blackjack. The names in `__all__` are the public interface; every submodule is private."""

from blackjack.engine.cards import Card
from blackjack.engine.deck import Deck
from blackjack.engine.hand import Hand
from blackjack.engine.rules import IllegalMove, Rules
from blackjack.engine.tables import CASINO, CLASSIC, QUICK
from blackjack.engine.view import Move, TableView
from blackjack.library import Blackjack, advise, best_move, house_edge, match_odds, simulate

__version__ = "4.0.0"

__all__ = [
    "CASINO",
    "CLASSIC",
    "QUICK",
    "Blackjack",
    "Card",
    "Deck",
    "Hand",
    "IllegalMove",
    "Move",
    "Rules",
    "TableView",
    "advise",
    "best_move",
    "house_edge",
    "match_odds",
    "simulate",
]
