"""What the odds depend on: the dealer's cards and the cards still to come, and the usual shoes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from blackjack.coach.counting import HI_LO
from blackjack.engine.cards import PACK, count_values
from blackjack.engine.hand import Hand
from blackjack.engine.rules import Rules
from blackjack.engine.view import NONE_SEEN, Phase, TableView

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
# The Hi-Lo true counts of the shoes that are solved. At 10, each deck has a card less of each low
# rank and a card more of each high one.
FULL = 0
COUNTS = (FULL, -10, 10)
# Every two cards, the lower value first.
TWO_CARDS = tuple(combinations_with_replacement(VALUES, 2))


class Score(NamedTuple):
    """All that matters of a hand's cards."""

    # The least that they can count.
    points: int = 0
    # Whether one is an ace that may count 10 more.
    ace: bool = False

    @property
    def total(self) -> int:
        return self.points + 10 * (self.ace and self.points <= 11)

    @property
    def soft(self) -> bool:
        return self.total > self.points

    def plus(self, rules: Rules, values: Iterable[int]) -> "Score":
        points, ace = self
        for value in values:
            points += 11 if value == ACE and not rules.soft_aces else value
            ace |= value == ACE and rules.soft_aces
        return Score(points, ace)


@dataclass(frozen=True, kw_only=True)
class Position:
    """Counts of cards run from aces to ten-value cards, as in `TableView.seen`."""

    rules: Rules
    dealer: Score
    # How many cards make that score, since only two make a blackjack.
    dealer_cards: int = 1
    # The shoe and the hole card together. An average shoe may hold fractions of cards.
    unseen: tuple[int, ...]
    face_down: bool
    # The value that the dealer's peek has shown the hole card not to be.
    ruled_out: int | None = None
    # What the shoe becomes if it runs out.
    discards: tuple[int, ...] = NONE_SEEN

    def after_run_out(self, dealer: Score, taken: int) -> "Position":
        """The dealer has taken the last cards. A hole card among them is as good as face up."""
        return Position(
            rules=self.rules,
            dealer=dealer,
            dealer_cards=self.dealer_cards + taken,
            unseen=self.discards,
            face_down=False,
        )

    def without(self, values: Iterable[int]) -> "Position":
        unseen = list(self.unseen)
        for value in values:
            unseen[value - 1] -= 1
        return replace(self, unseen=tuple(unseen))


def odds_rules(rules: Rules) -> Rules:
    """The rules less those that change no odds, so that tables can share what is worked out."""
    return replace(rules, name="", shuffle_after=0, bank=1, min_bet=1, max_bet=1, max_spots=1)


# The solver asks at every step, and new rules check all their fields.
@lru_cache(maxsize=32)
def hand_rules(rules: Rules) -> Rules:
    """Less, too, those that change nothing of holding, drawing or doubling one hand."""
    return replace(
        odds_rules(rules),
        blackjack_pays=(1, 1) if rules.blackjack_pays else None,
        blackjacks_tie=False,
        insurance=False,
        double=False,
        double_on="any",
        double_after_split=False,
        surrender=False,
        max_hands=1,
        resplit_aces=False,
        draw_split_aces=False,
    )


def full_shoe(rules: Rules) -> tuple[int, ...]:
    return average_shoe(rules.decks, FULL)


def blackjack_card(rules: Rules, up_card: int) -> int | None:
    """The second card that would give the dealer a blackjack."""
    return {ACE: TEN, TEN: ACE}.get(up_card) if rules.blackjack_pays else None


def doubles(rules: Rules, score: Score) -> bool:
    """Whether two cards of this score may be doubled, if the bank allows."""
    return rules.double and score.total < 21 and rules.doubles_on(score.total, soft=score.soft)


def doubles_after_split(rules: Rules, pair: int, second: int) -> bool:
    score = Score().plus(rules, [pair, second])
    return rules.double_after_split and pair != ACE and doubles(rules, score)


def draws_after_split(rules: Rules, pair: int) -> bool:
    return pair != ACE or rules.draw_split_aces


def score_of(rules: Rules, hand: Hand) -> Score:
    return Score().plus(rules, (card.value for card in hand.cards))


def on_table(view: TableView) -> tuple[int, ...]:
    return count_values(card for hand in (view.dealer, *view.all_hands) for card in hand.cards)


def position_of(view: TableView) -> Position:
    rules = view.rules
    peeked = rules.peeks and view.face_down and view.phase is Phase.PLAYING
    return Position(
        rules=rules,
        dealer=score_of(rules, view.dealer),
        dealer_cards=len(view.dealer.cards),
        unseen=_less(full_shoe(rules), view.seen),
        face_down=view.face_down,
        ruled_out=blackjack_card(rules, view.dealer.cards[0].value) if peeked else None,
        discards=_less(view.seen, on_table(view)),
    )


def _less(counts: tuple[int, ...], gone: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(count - out for count, out in zip(counts, gone, strict=True))


@cache
def average_shoe(decks: int, count: int) -> tuple[int, ...]:
    """How many aces, twos … ten-value cards it holds, for one of COUNTS."""
    deck = zip(count_values(PACK), HI_LO.tags, strict=True)
    return tuple(round(decks * cards * (1 - tag * count / 40)) for cards, tag in deck)


def order_chance(shoe: tuple[int, ...], values: Sequence[int]) -> float:
    """That these values come next, in this order."""
    chance, size = 1.0, sum(shoe)
    for gone, value in enumerate(values):
        chance *= max(shoe[value - 1] - values[:gone].count(value), 0) / (size - gone)
    return chance
