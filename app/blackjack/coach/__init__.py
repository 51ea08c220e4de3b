"""The coach: a view of the table in, the value of each move out."""

from blackjack.engine.view import Move, TableView


def advise(view: TableView) -> dict[Move, float]:
    """The expected gain of each legal move per dollar of the opening bet, with best play after.

    At a table without money that is the chance to win less the chance to lose. Insurance is
    valued as a side bet alone. After a split, the values are those of the hand in play.
    """
    if not view.moves:
        return {}
    # NumPy takes longer to load than the window takes to open.
    from blackjack.coach.solver import move_values

    return move_values(view)
