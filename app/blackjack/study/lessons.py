"""The lessons for a beginner: each a stacked hand, whose moves are right under any house rules."""

from collections.abc import Callable
from dataclasses import dataclass

from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, TableView
from blackjack.storage.entries import Entry
from blackjack.storage.queries import Past

_DRAW, _HOLD = Move.DRAW, Move.HOLD
_BET = 10


@dataclass(frozen=True, kw_only=True)
class LessonEntry(Entry):
    TABLE = "lessons"

    lesson: str


@dataclass(frozen=True)
class Lesson:
    # In saved games, so it never changes.
    id: str
    # Each side's cards, in the order in which it gets them.
    player: str
    dealer: str
    moves: tuple[Move, ...]
    applies: Callable[[Rules], bool] = lambda rules: True

    def play(self, rules: Rules) -> list[tuple[TableView, ...]]:
        """The views of the deal, and then those of each move."""
        player, dealer = read_cards(self.player), read_cards(self.dealer)
        dealt = 1 if rules.no_hole_card else 2
        top = (player[0], dealer[0], player[1], *dealer[1:dealt], *player[2:], *dealer[dealt:])
        bet = max(rules.min_bet, min(_BET, rules.max_bet))
        game = Game(rules, top=top, bank=2 * bet)
        return [game.deal(bet), *map(game.play, self.moves)]


LESSONS = (
    Lesson("worth", "5H 3S QD", "7C KS", (_DRAW, _HOLD)),
    Lesson("weak dealer", "10D 3C", "6H JS 9D", (_HOLD,)),
    Lesson("strong dealer", "KC 4D 6S", "9H 10C", (_DRAW, _HOLD)),
    Lesson("soft", "AH 5C 9S 4D", "8S QH", (_DRAW, _DRAW, _HOLD), lambda it: it.soft_aces),
    Lesson("double", "6D 5S 9C", "6C KH 2S", (Move.DOUBLE,), lambda it: it.double),
    Lesson(
        "pairs", "8S 8H JD AC", "7D 10S", (Move.SPLIT, _HOLD, _HOLD), lambda it: it.max_hands > 1
    ),
    Lesson("surrender", "10H 6S", "KD 9C", (Move.SURRENDER,), lambda it: it.surrender),
)


def lessons_at(rules: Rules) -> list[Lesson]:
    return [lesson for lesson in LESSONS if lesson.applies(rules)]


def finished(past: Past) -> set[str]:
    """The ids of those that were played to the end, at any table."""
    return {entry.lesson for entry in past.entries(LessonEntry)}
