"""Tables and their rules in words: for the dialog, History, the felt and Help.

A house rule has an entry in `RULES`, and a sentence in one of the sections of `rulebook`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from blackjack.engine.hand import Outcome, gain
from blackjack.engine.rules import DOUBLE_TOTALS, Rules
from blackjack.engine.tables import CASINO, Table
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import dollars, percent
from blackjack.ui.text.translation import Phrase, tr

EDGE_PENDING = Phrase("House edge: working it out…")


TYPICAL_TABLES = {
    "las_vegas_strip": Phrase("Las Vegas Strip"),
    "double_deck": Phrase("Double deck", "a table with two decks"),
    "atlantic_city": Phrase("Atlantic City"),
    "reno": Phrase("Reno"),
    "european": Phrase("European", "a table"),
    "single_deck_6_to_5": Phrase("Single deck", "a table with one deck"),
}
_TABLE_NAMES = {
    "classic": Phrase("Classic", "a table"),
    "quick": Phrase("Quick", "a table"),
    "casino": Phrase("Casino", "a table"),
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


def table_name(table: Table) -> str:
    return _TABLE_NAMES[table.id]() if table.id in _TABLE_NAMES else table.rules.name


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
    return _that_hold(printed)


def rulebook(table: str, rules: Rules) -> str:
    """Help → Rules, in Markdown."""
    sections = {
        tr("The aim"): _aim(rules),
        tr("A round"): _round(rules),
        tr("Money"): _money(rules) if rules.betting else [],
        tr("More moves"): _more_moves(rules),
        tr("The cards"): _cards(rules),
    }
    parts = ["# " + tr("How to play {table}").format(table=table)]
    for title, lines in sections.items():
        if lines:
            parts += [f"## {title}", "\n".join(f"- {line}" for line in lines)]
    return "\n\n".join(parts)


def _that_hold(lines: Mapping[str, object]) -> list[str]:
    return [line for line, holds in lines.items() if holds]


def _aim(rules: Rules) -> list[str]:
    soft = tr(
        "An ace counts 11, or 1 if 11 would bust the hand. A hand with an ace that still counts "
        "11 is called **soft**."
    )
    hard = tr("**An ace always counts 11.** So two aces make 22, and bust at once.")
    return [
        tr("Get closer to **21** than the dealer, without going over. Going over is a **bust**."),
        tr("Cards 2 to 10 count their number. A jack, queen or king counts 10."),
        soft if rules.soft_aces else hard,
    ]


def _round(rules: Rules) -> list[str]:
    face_down = tr("You and the dealer get two cards each. One of the dealer's lies face down.")
    face_up = tr("You and the dealer get two cards each, all face up.")
    no_hole = tr(
        "You get two cards and the dealer one. There is **no hole card**: the dealer's second card "
        "comes after your turn. A blackjack then takes doubled and split stakes too."
    )
    moves = tr(
        "**Draw** (“Hit”) takes one more card. **Hold** (“Stand”) keeps what you have. At 21 the "
        "game holds for you."
    )
    peek = tr(
        "With an ace or a 10-value card up, the dealer looks at the other card before you play. "
        "If the two make 21, the round ends there."
    )
    winner = tr("If the dealer busts, you win. Otherwise the higher total wins, or it is a tie.")
    return _that_hold(
        {
            tr("Choose a bet and press **Deal**."): rules.betting,
            no_hole: rules.no_hole_card,
            face_down if rules.face_down_card else face_up: not rules.no_hole_card,
            peek: rules.peeks,
            moves: True,
            tr("If you bust you lose at once, whatever the dealer has."): True,
            tr("Then the dealer draws at 16 or less, and holds at 17 or more."): True,
            tr("The dealer also draws on a soft 17."): rules.dealer_draws_soft_17,
            winner: True,
            tr("**Start a new Game**, or Enter, deals the next round."): not rules.betting,
        }
    )


def _money(rules: Rules) -> list[str]:
    limits = tr("You start with {bank}, and bet from {least} to {most} a round.").format(
        bank=dollars(rules.bank), least=dollars(rules.min_bet), most=dollars(rules.max_bet)
    )
    bet = min(max(5, rules.min_bet), rules.max_bet)
    won = gain(rules, Outcome.BLACKJACK, bet)
    blackjack = tr(
        "21 in your first two cards is a **blackjack**. It pays {odds}, rounded down: a bet of "
        "{bet} wins {amount}."
    ).format(odds=payout(rules.blackjack_pays), bet=dollars(bet), amount=dollars(won))
    tie = tr("If you both have blackjack, it is a tie.")
    loss = tr("**If you both have blackjack, the dealer wins.**")
    beats = tr("The dealer's blackjack beats any other 21.")
    ties = tr("The dealer's blackjack only ties a 21 that you made with three or more cards.")
    return [
        limits,
        tr("A win pays as much as you bet. A tie returns your bet."),
        blackjack,
        tie if rules.blackjacks_tie else loss,
        beats if rules.blackjack_beats_21 else ties,
        tr("The game is over when your bank cannot cover a bet."),
        tr("You can leave at any time, and come back to the same cards."),
    ]


def _more_moves(rules: Rules) -> list[str]:
    double = tr("**Double**: on any two cards, add a second stake and take exactly one more card.")
    if totals := rules.double_totals:
        double = tr(
            "**Double**: on two cards that make a hard {first} to {last}, add a second stake and "
            "take exactly one more card."
        ).format(first=totals[0], last=totals[-1])
    after = tr("You may also double after a split, but never a split ace.")
    not_after = tr("You may not double after a split.")
    split = tr(
        "**Split**: play two cards of equal value as two hands, each with its own stake, up to "
        "{hands} hands. A 21 after a split is no blackjack."
    ).format(hands=rules.max_hands)
    splits, resplits = rules.max_hands > 1, rules.resplit_aces and rules.max_hands > 2
    again = tr("A split ace that gets another ace may be split again.")
    draws = tr("A split ace may draw like any hand.")
    surrender = tr(
        "**Surrender**: give up your first two cards, and get half the bet back, rounded down."
    )
    insure = tr(
        "**Insure**: when the dealer shows an ace, you may make a side bet, of half your bet, "
        "that the dealer has blackjack. That pays 2 to 1."
    )
    return _that_hold(
        {
            double: rules.double,
            split: splits,
            again if resplits else tr("Aces split only once."): splits,
            draws if rules.draw_split_aces else tr("A split ace gets only one card."): splits,
            after if rules.double_after_split else not_after: rules.double and splits,
            surrender: rules.surrender,
            tr("You may not surrender against an ace."): rules.surrender and rules.no_hole_card,
            insure: rules.insurance,
            tr("Insurance is settled after your turn."): rules.insurance and rules.no_hole_card,
        }
    )


def _cards(rules: Rules) -> list[str]:
    decks = tr("There are %Ln decks of 52 cards.", "There is %Ln deck of 52 cards.", rules.decks)
    if not rules.shuffle_after:
        return [decks, tr("The cards are shuffled before every round.")]
    shoe = tr("They come from a shoe, which is shuffled between rounds once {share} is dealt.")
    return [decks, shoe.format(share=percent(rules.shuffle_after))]
