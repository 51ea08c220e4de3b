from dataclasses import replace

import pytest

from blackjack import CASINO, QUICK, Blackjack
from blackjack.coach.hint import hint_for
from blackjack.coach.judges import Judge


def test_the_chance_of_a_blackjack_counts_every_ten_not_seen():
    view = Blackjack(replace(CASINO, decks=1), cards="10S AH KD 5C").deal(10)[-1]
    assert hint_for(view, Judge.EXACT).dealer_blackjack == pytest.approx(14 / 49)


@pytest.mark.parametrize(("card", "wins", "loses"), [("2S", 0, 1), ("9D", 0, 0), ("KS", 1, 0)])
def test_against_a_finished_hand_holding_is_certain(card, wins, loses):
    hint = hint_for(Blackjack(QUICK, cards=f"9C 9S {card} 9H").deal()[-1], Judge.EXACT)
    assert hint.dealer_is_done
    assert (hint.holding_wins, hint.holding_loses) == pytest.approx((wins, loses))


def test_there_is_no_hint_before_the_deal():
    assert hint_for(Blackjack().view, Judge.CHART) is None


def test_with_a_blackjack_the_figures_are_those_of_the_whole_round():
    view = Blackjack(replace(CASINO, decks=1), cards="AS AH KD 5C").deal(10)[-1]
    figures = hint_for(view, Judge.EXACT).figures
    assert figures == pytest.approx({"insure": 1, "decline": 1.5 * 34 / 49})


@pytest.mark.parametrize("judge", Judge)
@pytest.mark.parametrize("cards", ["9S AH KD 5C", "AS AH KD 5C"])
def test_the_figure_for_insurance_is_for_its_rounded_price(judge, cards):
    def in_dollars(bet):
        figures = hint_for(Blackjack(CASINO, cards=cards).deal(bet)[-1], judge).figures
        return bet * (figures["insure"] - figures["decline"])

    assert in_dollars(5) == pytest.approx(in_dollars(4))
