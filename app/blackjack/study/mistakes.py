"""The player's own mistakes, as a topic for a quiz."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from blackjack.coach.judges import Judge, verdict_on
from blackjack.coach.position import ACE, full_shoe, odds_rules, on_table
from blackjack.coach.rows import CellId, Kind, Row, pair_row
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, TableView
from blackjack.storage.queries import Misplay, Past
from blackjack.study.index_plays import USUAL_STUDENT, Student
from blackjack.study.review import PositionEntry, streak_name

# Right answers in a row after which a position counts as learnt.
LEARNT = 2
# As `review.position_name` writes it.
_POSITION = re.compile(r"(hard|soft) (\d+) v (\d+): (.*)")

# What lay on the table, and the move that was made.
Decision = tuple[TableView, Move | None]


class Mistakes:
    """Each mistake is wanted, the costliest first, until it is answered right twice in a row.

    One that was made under other rules is asked under these, and only if it is a mistake here too.
    """

    def __init__(
        self, past: Past, judge: Judge, rules: Rules, student: Student = USUAL_STUDENT
    ) -> None:
        self._table, self._judge = past.table, streak_name(judge, student)
        # By position, the right answers in a row.
        self.streaks = Counter(
            {it.position: it.streak for it in past.entries(PositionEntry, judge=self._judge)}
        )
        by_position: dict[str, list[Misplay]] = defaultdict(list)
        for misplay in past.misplays(student.review_name(judge)):
            if self.streaks[misplay.position] < LEARNT:
                by_position[misplay.position].append(misplay)
        # Any one round of a game tells its rules.
        a_round = {it.game: it.number for found in by_position.values() for it in found}

        @cache
        def is_like_this(game: int) -> bool:
            rounds = past.rounds(game, a_round[game], a_round[game])
            return all(odds_rules(it.round.opening.rules) == odds_rules(rules) for it in rounds)

        def asked_by(found: list[Misplay]) -> Callable[[], Decision | None] | None:
            if own := next((it for it in found if is_like_this(it.game)), None):
                return partial(_costliest, past, own)
            decision = _costliest(past, found[0])
            here = decision and _mistake_under(rules, decision, judge, student)
            return (lambda: here) if here else None

        costliest = sorted(by_position.items(), key=lambda it: -sum(one.cost for one in it[1]))
        # By position, what reads its hand. That waits until it is asked, as there may be hundreds,
        # and may raise ReadError.
        self.left = {position: read for position, found in costliest if (read := asked_by(found))}

    def wanted(self, now: float) -> list[str]:
        return list(self.left)

    def answer(self, item: str, right: bool, now: float) -> PositionEntry:
        return self.set_streak(item, self.streaks[item] + 1 if right else 0)

    def set_streak(self, position: str, streak: int) -> PositionEntry:
        self.streaks[position] = streak
        if streak >= LEARNT:
            del self.left[position]
        return PositionEntry(
            table_name=self._table, position=position, streak=streak, judge=self._judge
        )

    def cells(self) -> list[CellId]:
        """Where they lie on a chart. Insurance is on none."""
        found = (_POSITION.fullmatch(position) for position in self.left)
        return [_cell(*position.groups()) for position in found if position]


def _costliest(past: Past, misplay: Misplay) -> Decision | None:
    rounds = past.rounds(misplay.game, misplay.number, misplay.number)
    decisions = [decision for it in rounds for decision in it.round.decisions()]
    return decisions[misplay.decision] if misplay.decision < len(decisions) else None


def _mistake_under(
    rules: Rules, decision: Decision, judge: Judge, student: Student
) -> Decision | None:
    """The same cards and move at a table with these rules, if that would be a mistake there."""
    view, move = decision
    seen = view.seen if view.rules.decks == rules.decks else on_table(view)
    view = replace(view, rules=rules, seen=seen, face_down=not rules.no_hole_card)
    possible = all(out <= cards for out, cards in zip(seen, full_shoe(rules), strict=True))
    if not (possible and move in view.moves):
        return None
    verdict = verdict_on(view, move, judge, student.counting_by(judge, rules))
    return (view, move) if verdict.mistake else None


def _cell(kind: str, total: str, dealer: str, moves: str) -> CellId:
    row = Row(Kind(kind), int(total))
    if Move.SPLIT in moves.split():
        row = pair_row(ACE if row.kind is Kind.SOFT else row.card)
    return row, ACE if dealer == "11" else int(dealer)
