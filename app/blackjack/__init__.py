"""Blackjack. The names in `__all__` are the public interface; every submodule is private."""

from blackjack.coach import advise
from blackjack.engine.cards import Card
from blackjack.engine.deck import Deck
from blackjack.engine.rules import CASINO, CLASSIC, QUICK, Rules
from blackjack.engine.view import Hand, IllegalMove, Move, TableView
from blackjack.game import Blackjack

__version__ = "1.0.0"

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
]
