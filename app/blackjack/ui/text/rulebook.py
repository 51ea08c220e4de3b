"""Help → Rules, written from the rules in force."""

from blackjack.engine.hand import Outcome, gain
from blackjack.engine.rules import Rules
from blackjack.ui.text.house_rules import payout
from blackjack.ui.text.numbers import dollars, percent
from blackjack.ui.text.translation import tr


def rulebook(table_name: str, rules: Rules) -> str:
    """The rules of play, in Markdown."""
    sections = {
        tr("The aim"): _aim(rules),
        tr("A round"): _round(rules),
        tr("Money"): _money(rules) if rules.betting else [],
        tr("More moves"): _more_moves(rules),
        tr("The cards"): _cards(rules),
    }
    parts = ["# " + tr("How to play {table}").format(table=table_name)]
    for title, lines in sections.items():
        if lines:
            parts += [f"## {title}", "\n".join(f"- {line}" for line in lines)]
    return "\n\n".join(parts)


def _that_hold(lines: dict[str, object]) -> list[str]:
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
