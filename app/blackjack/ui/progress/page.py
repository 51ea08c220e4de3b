"""The Progress page: its sections, by address."""

from blackjack.ui.progress.counting import CountingScores
from blackjack.ui.progress.fairness import IsItFair
from blackjack.ui.progress.history import History, LatestMistake
from blackjack.ui.progress.records import Records
from blackjack.ui.progress.statistics import StatisticsSection
from blackjack.ui.screen import Screen

SCREENS: dict[str, type[Screen]] = {
    "progress": StatisticsSection,
    "progress/history": History,
    "progress/mistakes": LatestMistake,
    "progress/records": Records,
    "progress/counting": CountingScores,
    "progress/fairness": IsItFair,
}
