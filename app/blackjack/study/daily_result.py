"""A finished deal beside the chart's play of the same cards."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from blackjack.coach.judges import Judge, Verdict, advice_for, verdict_on
from blackjack.engine.round import Round
from blackjack.engine.snapshot import RoundSnapshot
from blackjack.storage.entries import DailyEntry
from blackjack.study.daily import ROUNDS, Deal, Medal, cards_of


@dataclass(frozen=True)
class Comparison:
    """One round as the player played it, and as the chart does."""

    number: int
    yours: RoundSnapshot
    charts: RoundSnapshot
    # One for each of the player's decisions.
    verdicts: list[Verdict]

    @property
    def departure(self) -> int | None:
        """The first decision that was not the chart's. Up to there, both plays are the same."""
        pairs = enumerate(zip(self.yours.moves, self.charts.moves, strict=False))
        return next((index for index, (yours, charts) in pairs if yours is not charts), None)

    @property
    def mistakes(self) -> int:
        return sum(verdict.mistake for verdict in self.verdicts)


@dataclass(frozen=True)
class DailyResult:
    deal: Deal
    rounds: list[Comparison]

    @property
    def decisions(self) -> int:
        return sum(len(it.verdicts) for it in self.rounds)

    @property
    def right(self) -> int:
        return self.decisions - sum(it.mistakes for it in self.rounds)

    @property
    def medal(self) -> Medal:
        return Medal.for_mistakes(self.decisions - self.right)

    @property
    def net(self) -> int:
        return sum(it.yours.end.net for it in self.rounds)

    @property
    def charts_net(self) -> int:
        return sum(it.charts.end.net for it in self.rounds)

    @property
    def differences(self) -> list[Comparison]:
        return [it for it in self.rounds if it.departure is not None]

    def entry(self) -> DailyEntry:
        return replace(self.deal.entry(), decisions=self.decisions, right_moves=self.right)


def result_of(deal: Deal, progress: Callable[[float], None] = lambda share: None) -> DailyResult:
    """Slow at first for each table, while the chart is worked out."""
    rounds = []
    for number, played in enumerate(deal.rounds, start=1):
        progress((number - 1) / ROUNDS)
        yours = RoundSnapshot.of(played)
        charts = Round(played.opening, cards_of(deal.table, deal.day, number))
        while advice := advice_for(charts.view, Judge.CHART):
            charts.play(advice.move)
        verdicts = [verdict_on(view, move, Judge.CHART) for view, move in yours.decisions()]
        rounds.append(Comparison(number, yours, RoundSnapshot.of(charts), verdicts))
    return DailyResult(deal, rounds)
