"""The tables' names, and what is printed on their felt."""

from blackjack.engine.rules import Rules
from blackjack.engine.tables import Table
from blackjack.ui.text.commands import Words
from blackjack.ui.text.house_rules import limits, term, unusual
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase, tr

LEARN_QUICKLY = Phrase("Learn it in two minutes")
TRY_THE_TOUR = Phrase("Play the Tour")

_NAMES = {
    "classic": Phrase("Classic", "a table"),
    "quick": Phrase("Quick", "a table"),
    "casino": Phrase("Casino", "a table"),
}


def table_name(table: Table) -> str:
    return _NAMES[table.id]() if table.id in _NAMES else table.rules.name


def table_line(rules: Rules) -> str:
    """What the table is."""
    if not rules.betting:
        return tr("Just the cards, with no money.")
    if rules.double:
        return tr("The full game that casinos deal.")
    return tr("The simple game, with {bank} to bet.").format(bank=dollars(rules.bank))


def table_words(table: Table) -> Words:
    return Words(lambda: table_name(table), lambda: table_line(table.rules))


def headline(rules: Rules) -> str:
    if rules.blackjack_pays is None:
        return tr("Closest to 21 wins")
    return term(rules, "blackjack_pays")


def terms(rules: Rules) -> list[str]:
    """The small print: what matters most comes first, but the limits come last."""
    # The headline has the payout, and the tray shows how deep a shoe is dealt.
    left_out = {"blackjack_pays", "decks", "dealer_draws_soft_17"}
    if rules.shuffle_after:
        left_out.add("shuffle_after")
    if rules.max_hands < 3:
        # Two hands leave no room to split aces again.
        left_out.add("resplit_aces")
    printed = {
        tr("No money"): not rules.betting,
        tr("An ace always counts 11"): not rules.soft_aces,
        term(rules, "decks"): rules.decks > 1 or rules.shuffle_after or rules.double,
        term(rules, "dealer_draws_soft_17"): True,
        tr("Dealer wins if both have blackjack"): rules.blackjack_pays and not rules.blackjacks_tie,
        **{term(rules, field): rules.double for field in unusual(rules) if field not in left_out},
        tr("Insurance pays 2 to 1"): rules.insurance,
        limits(rules): rules.betting,
    }
    return [line for line, holds in printed.items() if holds]
