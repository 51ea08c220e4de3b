"""How a round ended, and why."""

from blackjack.engine.hand import Hand, Outcome, blackjack_rate, is_blackjack, is_live
from blackjack.engine.rules import Rules
from blackjack.engine.series import Cheer, cheer_for
from blackjack.engine.view import TableView
from blackjack.ui.text.numbers import dollars, number, signed_dollars
from blackjack.ui.text.rules import payout
from blackjack.ui.text.translation import together, tr


def verdict(view: TableView, run: int = 0) -> str:
    """The few large words on the felt, which tell the money."""
    if view.sat_out:
        return ""
    amount, gain = dollars(abs(view.net)), signed_dollars(view.net)
    match cheer_for(view, run):
        case Cheer.BLACKJACK:
            return tr("Blackjack! {gain}").format(gain=gain)
        case Cheer.BIG_WIN:
            return tr("Big win! {gain}").format(gain=gain)
        case Cheer.RUN:
            line = tr("%Ln wins in a row! {gain}", "%Ln win in a row! {gain}", run)
            return line.format(gain=gain)
    if not view.rules.betting:
        return {"player": tr("You win"), "dealer": tr("You lose"), None: tr("Tie")}[view.winner]
    if view.net > 0:
        return tr("You win {amount}").format(amount=amount)
    if view.net < 0:
        return tr("You lose {amount}").format(amount=amount)
    if _insurance_covers(view):
        return tr("Insurance covers your loss")
    return tr("You break even") if view.winner else tr("Tie")


def hand_result(hand: Hand) -> str:
    """What one of several hands won or lost."""
    if hand.outcome is None:
        return ""
    return signed_dollars(hand.net) if hand.net else tr("Tie")


def explanation(view: TableView) -> str:
    """Why the round ended as it did. The verdict has told the money."""
    if view.sat_out:
        return tr("You sat out.")
    hands = view.hands
    several = len(hands) > 1 and hands[-1].outcome is not Outcome.GIVEN_UP
    lines = _of_several_hands(view) if several else _of_one_hand(view, hands[-1])
    if any(_was_rounded(view.rules, hand) for hand in hands):
        lines.append(tr("The payout is rounded down to whole dollars."))
    if view.insurance_net > 0 and all(hand.total > 21 for hand in hands):
        lines.append(tr("The dealer has blackjack."))
    if view.insurance and not _insurance_covers(view):
        won = view.insurance_net > 0
        fared = tr("Insurance wins {amount}.") if won else tr("Insurance loses {amount}.")
        lines.append(fared.format(amount=dollars(abs(view.insurance_net))))
    return together(*lines)


def _insurance_covers(view: TableView) -> bool:
    return view.insurance_net > 0 and not view.net


def _was_rounded(rules: Rules, hand: Hand) -> bool:
    if hand.outcome is Outcome.SURRENDERED:
        return hand.stake % 2 == 1
    return hand.outcome is Outcome.BLACKJACK and hand.net < hand.stake * blackjack_rate(rules)


def _of_one_hand(view: TableView, hand: Hand) -> list[str]:
    rules, dealer = view.rules, view.dealer
    aces = []
    match hand.outcome:
        case Outcome.BLACKJACK:
            line = tr("Your blackjack pays {odds}.")
        case Outcome.HIGHER:
            line = tr("Your {total} beats the dealer's {dealer}.")
        case Outcome.LOWER:
            line = tr("The dealer's {dealer} beats your {total}.")
        case Outcome.DEALER_BLACKJACK:
            line = tr("The dealer has blackjack.")
        case Outcome.BOTH_BLACKJACK:
            line = tr("You both have blackjack, and at this table the dealer wins that.")
        case Outcome.DEALER_BUST:
            line, aces = tr("The dealer busts with {dealer}."), _about_aces(rules, dealer)
        case Outcome.BUST if dealer.total > 21:
            line, aces = tr("You both bust, and your bust counts first."), _about_aces(rules, hand)
        case Outcome.BUST:
            line, aces = tr("You bust with {total}."), _about_aces(rules, hand)
        case Outcome.SURRENDERED:
            line = tr("You surrender, and {rest} comes back.")
        case Outcome.GIVEN_UP:
            line = tr("The round was given up for a new game.")
        case _ if not is_blackjack(rules, dealer):
            line = tr("You both have {total}: it is a tie.")
        case _ if is_blackjack(rules, hand):
            line = tr("You both have blackjack: it is a tie.")
        case _:
            line = tr("At this table the dealer's blackjack does not beat your 21: it is a tie.")
    odds, rest = payout(rules.blackjack_pays), dollars(hand.stake + hand.net)
    return [line.format(total=hand.total, dealer=dealer.total, odds=odds, rest=rest), *aces]


def _about_aces(rules: Rules, bust: Hand) -> list[str]:
    if len(bust.cards) == 2:
        return [tr("An ace always counts 11 here, so two aces make 22.")]
    if not rules.soft_aces and any(card.value == 1 for card in bust.cards):
        return [tr("An ace always counts 11 here.")]
    return []


def _of_several_hands(view: TableView) -> list[str]:
    tie = [] if view.winner else [tr("Your hands come out even: it is a tie.")]
    if all(hand.total > 21 for hand in view.hands):
        return [tr("All your hands bust.")]
    if is_blackjack(view.rules, view.dealer):
        return [tr("The dealer has blackjack."), *tie]
    if not any(is_live(view.rules, hand) for hand in view.hands):
        return tie
    bust = view.dealer.total > 21
    line = tr("The dealer busts with {dealer}.") if bust else tr("The dealer has {dealer}.")
    return [line.format(dealer=view.dealer.total), *tie]


def game_summary(rounds: int, wins: int, highest_bank: int) -> str:
    played = tr("You won {wins} of %Ln rounds.", "You won {wins} of %Ln round.", rounds)
    peak = tr("Your bank peaked at {amount}.").format(amount=dollars(highest_bank))
    return together(played.format(wins=number(wins)), peak)
