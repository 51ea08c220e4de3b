"""A student who plays a rehearsal or an exam without a fault, but for those that are named."""

from dataclasses import replace

from blackjack.coach.counting import whole_count
from blackjack.coach.judges import advice_for
from blackjack.study.rehearsal import Stage, count_at


def take_a_step(it, *, bet=None, move=None, judge=None, misspeak=0, miscount=0):
    """`misspeak` spoils only the answers. `miscount` low cards too many spoil everything."""
    plan, (aces, twos, *others) = it.plan, it.view.seen
    believed = replace(it.view, seen=(aces, twos + miscount, *others))
    if it.stage is Stage.BET:
        it.place_bet(plan.bet_at(whole_count(believed, it.system)) if bet is None else bet)
    elif it.stage is Stage.PLAY:
        counting = plan.student.counting_by(plan.judge, plan.rules)
        advice = advice_for(believed, judge or plan.judge, counting)
        it.play(move if move in it.view.moves else advice.move)
    elif it.stage is Stage.LOOK:
        it.sweep()
    else:
        it.give_count(count_at(believed, it.system) + misspeak)


def play_through(it, **faults):
    while it.stage is not Stage.OVER:
        take_a_step(it, **faults)
    return it
