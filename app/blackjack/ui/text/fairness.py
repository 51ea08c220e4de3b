"""The words of "Is it fair?"."""

from blackjack.study.statistics import FALSE_ALARMS, VERY_RARE, Fairness, Occurrences
from blackjack.ui.text.numbers import number
from blackjack.ui.text.translation import Phrase, together, tr

ACE = Phrase("A", "the ace's letter, as on the cards")
TENS = Phrase("10–K", "the ten, jack, queen and king, by their letters on the cards")
# Below this many rounds, the ranges are too wide to say much.
_FEW = 100
# Luck is ordinary if a quarter of all players have as much of it, good or bad.
_ORDINARY = 0.5


def verdict(found: Fairness) -> tuple[str, str]:
    """A headline, and what it means."""
    if found.rarity <= VERY_RARE:
        line = tr("An honest shuffle strays this far for at most 1 player in {players}.")
        return tr("Your cards have been very unusual"), line.format(players=number(1 / VERY_RARE))
    players = number(1 / FALSE_ALARMS)
    if found.unusual:
        line = tr(
            "A total is outside its range. At any one time, an honest shuffle does that to up to "
            "1 player in {players}, and it mostly fades with more rounds."
        )
        return tr("Your cards have been unusual"), line.format(players=players)
    if found.blackjacks.tries < _FEW:
        line = tr("Every total is within its range, but after so few rounds the ranges are wide.")
        return tr("Nothing unusual so far"), line
    line = tr(
        "Every total is within its range. With an honest shuffle, up to 1 player in {players} "
        "would see one outside it."
    )
    return tr("The shuffle looks fair"), line.format(players=players)


def blackjacks(tally: Occurrences) -> str:
    line = tr(
        "You had {count} in %Ln hands. The average would be {expected}.",
        "You had {count} in %Ln hand. The average would be {expected}.",
        tally.tries,
    )
    return _with_luck(line, tally)


def busts(tally: Occurrences) -> str:
    if not tally.tries:
        return tr("The dealer has not had to play a hand yet.")
    line = tr(
        "The dealer played %Ln hands and went bust on {count}. The average would be {expected}.",
        "The dealer played %Ln hand and went bust on {count}. The average would be {expected}.",
        tally.tries,
    )
    return _with_luck(line, tally)


def up_card(value: int) -> str:
    return ACE() if value == 1 else TENS() if value == 10 else number(value)


def _with_luck(line: str, tally: Occurrences) -> str:
    expected = number(tally.expected, 2 if tally.expected < 1 else 1 if tally.expected < 100 else 0)
    return together(line.format(count=number(tally.times), expected=expected), _luck(tally))


def _luck(tally: Occurrences) -> str:
    """More blackjacks and more busts are both good for the player."""
    if tally.rarity >= _ORDINARY:
        return tr("That is ordinary luck.")
    share = round(100 * tally.rarity / 2)
    if not share:
        return tr("Fewer than 1 player in 100 would stray this far.")
    if tally.times > tally.expected:
        line = tr("Of 100 players, about {share} would be at least this lucky.")
    else:
        line = tr("Of 100 players, about {share} would be at least this unlucky.")
    return line.format(share=number(share))
