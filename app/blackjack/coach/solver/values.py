"""What the solver gives for a view: each move's value, and the chances that explain a hint."""

from blackjack.coach.position import TEN, TWO_CARDS, VALUES, Position, Score, position_of, score_of
from blackjack.coach.solver.dealer import BLACKJACK, ENDINGS, ending_chances
from blackjack.coach.solver.hand import solve_hand
from blackjack.coach.solver.split import split_value
from blackjack.engine.hand import Outcome, gain
from blackjack.engine.view import Move, Phase, TableView, insurance_price

# More than any hands can use.
AMPLE_STAKES = 8


def move_values(view: TableView) -> dict[Move, float]:
    """There must be a move to make."""
    rules, moves, position = view.rules, view.moves, position_of(view)
    if view.phase is Phase.INSURANCE:
        return {Move.INSURE: _insurance(view, position), Move.DECLINE: 0.0}

    hand, bet = view.hand, view.in_play.bet
    _, worths = solve_hand(position, score_of(rules, hand))
    values = worths.values(0)
    if Move.SPLIT in moves:
        resplits = view.splits_left - 1
        stakes = sum(view.covers(more * bet) for more in range(2, 2 + AMPLE_STAKES))
        values[Move.SPLIT] = split_value(position, hand.cards[0].value, resplits, stakes)
    if Move.SURRENDER in moves:
        bet = bet or 1
        values[Move.SURRENDER] = gain(rules, Outcome.SURRENDERED, bet) / bet
    return {move: values[move] for move in Move if move in moves}


def _insurance(view: TableView, position: Position) -> float:
    if not view.rules.blackjack_pays:
        blackjack = 0.0
    elif view.rules.one_card_up:
        # With no hole card, the deal may have emptied the shoe.
        cards = position.unseen if any(position.unseen) else position.discards
        blackjack = cards[TEN - 1] / sum(cards)
    else:
        blackjack = float(view.dealer.total == 21)
    return insurance_price(view) / view.in_play.bet * (3 * blackjack - 1)


def bust_chance(view: TableView) -> float:
    """The chance that the next card busts the hand in play."""
    score = score_of(view.rules, view.hand)
    shares = _next_card(position_of(view))
    busting = (value for value in VALUES if score.plus(view.rules, [value]).total > 21)
    return sum(shares[value - 1] for value in busting) / sum(shares)


def dealer_chances(view: TableView) -> dict[int, float]:
    """How the dealer ends if the player holds now: 17 to 21, blackjack included, or 22 for bust."""
    chances = dict(zip(ENDINGS.tolist(), ending_chances(position_of(view)).tolist(), strict=True))
    chances[21] += chances.pop(BLACKJACK)
    return chances


def _next_card(position: Position) -> tuple[int, ...]:
    """Whole numbers in proportion to the chance of each value."""
    unseen = sum(position.unseen)
    if unseen == position.face_down:
        return position.discards
    if position.ruled_out is None:
        return position.unseen
    # Count the ways to pick both the next card and a hole card that the peek allows.
    holes = unseen - position.unseen[position.ruled_out - 1]
    return tuple(
        count * (holes - (value != position.ruled_out))
        for value, count in zip(VALUES, position.unseen, strict=True)
    )


def solve_deals(position: Position) -> list[list[float]]:
    """The values of holding, drawing and doubling each of TWO_CARDS. Only the up-card is dealt."""
    # Every hand grows from the empty one, so one solution serves them all.
    hands, worths = solve_hand(position, Score())
    solved = []
    for low, high in TWO_CARDS:
        values = dict.fromkeys((Move.HOLD, Move.DRAW, Move.DOUBLE), -1.0)
        if Score().plus(position.rules, [low, high]).total <= 21:
            values |= worths.values(hands.leads_to[hands.leads_to[0, low - 1], high - 1])
        solved.append(list(values.values()))
    return solved


def solve_split(position: Position, pair: int) -> float:
    resplits = position.rules.max_hands - 2
    return split_value(position.without([pair, pair]), pair, resplits, AMPLE_STAKES)
