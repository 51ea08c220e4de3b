"""A quiz of the player's own mistakes."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from blackjack.coach.judges import Judge
from blackjack.coach.position import ACE
from blackjack.coach.rows import CellId, Kind, Row, pair_row
from blackjack.engine.moves import Move
from blackjack.engine.view import TableView
from blackjack.storage.entries import StreakEntry
from blackjack.storage.past import Past, Weakness

# Right answers in a row after which a position counts as learnt.
LEARNT = 2
# As `review.position_of` writes it.
_POSITION = re.compile(r"(hard|soft) (\d+) v (\d+): (.*)")

# What lay on the table, and the move that was made.
Decision = tuple[TableView, Move | None]


@dataclass
class PastMistake:
    position: str
    # Called when the question comes up, as there may be hundreds. It may raise ReadError.
    decision: Callable[[], Decision | None]
    streak: int


class MistakeQueue:
    """Asks each mistake, the costliest first, until it has been answered right twice running."""

    def __init__(self, past: Past, judge: Judge) -> None:
        self._table, self._judge = past.table, judge
        streaks = {it.position: it.streak for it in past.entries(StreakEntry, judge=judge)}
        questions = [
            PastMistake(it.position, partial(_costliest, past, it), streaks.get(it.position, 0))
            for it in past.weaknesses(judge)
        ]
        self.questions = [question for question in questions if question.streak < LEARNT]

    def answer(self, right: bool) -> StreakEntry:
        """To the first question. Returns what is to be kept of the answer."""
        question = self.questions.pop(0)
        question.streak = question.streak + 1 if right else 0
        if question.streak < LEARNT:
            # Others come between, so that it is remembered and not just repeated.
            self.questions.insert(3, question)
        return StreakEntry(
            table_name=self._table,
            position=question.position,
            streak=question.streak,
            judge=self._judge,
        )

    def give_up(self) -> StreakEntry:
        """Count the first question as learnt."""
        self.questions[0].streak = LEARNT
        return self.answer(True)

    def cells(self) -> list[CellId]:
        """Where the questions lie on a chart. Insurance is on none."""
        found = (_POSITION.fullmatch(question.position) for question in self.questions)
        return [_cell(*position.groups()) for position in found if position]


def _costliest(past: Past, weakness: Weakness) -> Decision | None:
    rounds = past.rounds(weakness.game, weakness.number, weakness.number)
    decisions = [decision for it in rounds for decision in it.round.decisions()]
    return decisions[weakness.decision] if weakness.decision < len(decisions) else None


def _cell(kind: str, total: str, dealer: str, moves: str) -> CellId:
    row = Row(Kind(kind), int(total))
    if Move.SPLIT in moves.split():
        row = pair_row(ACE if row.kind is Kind.SOFT else row.card)
    return row, ACE if dealer == "11" else int(dealer)
