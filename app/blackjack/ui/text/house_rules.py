"""The words of each house rule, for the dialog, the felt and History."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from blackjack.engine.rules import DOUBLE_TOTALS, Rules
from blackjack.engine.tables import CASINO
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import dollars, percent
from blackjack.ui.text.translation import Phrase, tr

TITLE = Phrase("House rules")
CHOOSE = Phrase("Choose a table")
DETAILS = Phrase("Show every &rule")
NEEDS_NEW_GAME = Phrase("New rules need a new game.")
EDGE_PENDING = Phrase("House edge: working it out…")
EDGE_ASSUMES = Phrase("With best play from a full shoe, before payouts are rounded down.")
COUNT_EDGE_ASSUMES = Phrase("For a round dealt at this true count, with best play.")
AS_USUAL = Phrase("These are Casino's own rules.")
COMPARED = Phrase("What each change does, with the others in place:")

EARLY_SURRENDER = Phrase(
    "With no hole card, surrender is early: against a ten you may give up before the dealer can "
    "get a blackjack, which lowers the edge. Against an ace you may not surrender."
)

LAST_SET = Phrase("Last set", "the rules that the player set last, and did not name")
NAME_THEM = Phrase("A name for these rules")
KEEP = Words(Phrase("Keep", "a table's rules"), Phrase("Keep these rules under this name."))
FORGET = Words(Phrase("Forget", "a table's rules"), Phrase("Forget the table of this name."))
TYPE_A_NAME = Phrase("Type a name first.")
MEND_THE_RULES = Phrase("These rules cannot be played.")
KEPT = Phrase("These rules are kept as {name}.")

OWN_TABLE = Phrase("Casino's own", "the usual rules of the Casino table")
TYPICAL_TABLES = {
    "las_vegas_strip": Phrase("Las Vegas Strip"),
    "double_deck": Phrase("Double deck", "a table with two decks"),
    "atlantic_city": Phrase("Atlantic City"),
    "reno": Phrase("Reno"),
    "european": Phrase("European", "a table"),
    "single_deck_6_to_5": Phrase("Single deck", "a table with one deck"),
}
AMOUNTS = {
    "min_bet": Phrase("&Smallest bet"),
    "max_bet": Phrase("&Largest bet"),
    "bank": Phrase("Starting &bank"),
}


class RuleWords(NamedTuple):
    name: Phrase
    # A choice, in words that can stand alone.
    term: Callable[[Any], str]


def payout(pays: tuple[int, int] | None) -> str:
    win, stake = pays or (1, 1)
    return tr("{win} to {stake}", "odds, such as 3 to 2").format(win=win, stake=stake)


def _either(no: Phrase, yes: Phrase) -> Callable[[bool], str]:
    return lambda holds: yes() if holds else no()


def _shuffle(share: float) -> str:
    if not share:
        return tr("Shuffled every round")
    return tr("Shuffled once {share} is dealt").format(share=percent(share))


def _double_on(choice: str) -> str:
    if totals := DOUBLE_TOTALS[choice]:
        return tr("Double on {first} to {last} only").format(first=totals[0], last=totals[-1])
    return tr("Double on any two cards")


# By field of `Rules`, with those that matter most to a player first.
RULES = {
    "blackjack_pays": RuleWords(
        Phrase("Blackjack's payout"),
        lambda pays: tr("Blackjack pays {odds}").format(odds=payout(pays)),
    ),
    "decks": RuleWords(Phrase("Decks"), lambda decks: tr("%Ln decks", "%Ln deck", decks)),
    "dealer_draws_soft_17": RuleWords(
        Phrase("Soft 17"), _either(Phrase("Dealer holds on 17"), Phrase("Dealer draws on soft 17"))
    ),
    "no_hole_card": RuleWords(
        Phrase("Hole card", "the dealer's face-down card"),
        _either(Phrase("Dealer peeks for blackjack"), Phrase("No hole card")),
    ),
    "double_on": RuleWords(Phrase("Doubling"), _double_on),
    "double_after_split": RuleWords(
        Phrase("Doubling after a split"),
        _either(Phrase("No double after a split"), Phrase("Double after a split")),
    ),
    "surrender": RuleWords(
        Phrase("Surrender"), _either(Phrase("No surrender"), Phrase("Surrender allowed"))
    ),
    "draw_split_aces": RuleWords(
        Phrase("Drawing to split aces"),
        _either(Phrase("Split aces get one card"), Phrase("Split aces may draw")),
    ),
    "resplit_aces": RuleWords(
        Phrase("Splitting aces again"),
        _either(Phrase("Aces split once"), Phrase("Aces may split again")),
    ),
    "max_hands": RuleWords(
        Phrase("Splitting"), lambda hands: tr("Split to {hands} hands").format(hands=hands)
    ),
    "shuffle_after": RuleWords(Phrase("Shuffling"), _shuffle),
}


def term(rules: Rules, field: str) -> str:
    if field == "surrender" and rules.surrender and rules.no_hole_card:
        return tr("Early surrender, except against an ace")
    return RULES[field].term(getattr(rules, field))


def unusual(rules: Rules) -> list[str]:
    """The fields that differ from Casino's own."""
    return [field for field in RULES if getattr(rules, field) != getattr(CASINO, field)]


def limits(rules: Rules) -> str:
    line = tr("Bets {least} to {most}") if rules.min_bet < rules.max_bet else tr("Every bet {most}")
    return line.format(least=dollars(rules.min_bet), most=dollars(rules.max_bet))


def in_brief(rules: Rules) -> str:
    """Under a typical table's name."""
    return f"{term(rules, 'decks')} · {payout(rules.blackjack_pays)}"


def summary(rules: Rules, also: Iterable[str] = ()) -> str:
    """Enough to tell these rules from any others, and the fields in `also`."""
    named = {"decks", "blackjack_pays", "dealer_draws_soft_17", *unusual(rules), *also}
    fields = [field for field in dict.fromkeys(["decks", *RULES]) if field in named]
    return " · ".join([*(term(rules, field) for field in fields), limits(rules)])


def edge(house_edge: float) -> str:
    line = tr("House edge {share}") if house_edge >= 0 else tr("Your edge {share}")
    return line.format(share=percent(abs(house_edge), 2))


def cost(rise: float | None) -> str:
    """Of a rule that raises the house edge so much. None is yet to be worked out."""
    if rise is None:
        return "…"
    if not round(rise, 4):
        return tr("about the same", "what a rule costs")
    line = tr("costs you {share}") if rise > 0 else tr("gives you {share}")
    return line.format(share=percent(abs(rise), 2))
