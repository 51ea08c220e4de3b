"""The rehearsal and the exam, with their lesson, their drill and their scores."""

from blackjack.coach.counting import System
from blackjack.engine.view import Move, TableView
from blackjack.storage.entries import MILLION
from blackjack.study.counting import QUESTIONS, CountingResult, Drill, Grade, Skill
from blackjack.study.exam import ExamEntry
from blackjack.study.rehearsal import Slip, count_at
from blackjack.ui.text.bet_hints import plans_bet
from blackjack.ui.text.cards import MOVES
from blackjack.ui.text.counting import OWN_PACE, deck_time, decks, decks_were_left
from blackjack.ui.text.numbers import day, dollars, number, signed_number
from blackjack.ui.text.plan import gain
from blackjack.ui.text.progress import decision
from blackjack.ui.text.translation import Phrase, together, tr

TITLE = Phrase("Rehearsal")
OPEN = Phrase("Rehearse")
EXAM = Phrase("Exam")
CHANGE_PLAN = Phrase("Change the plan")
DRILL_BETS = Phrase("Drill the bets")

WHAT_BET = Phrase("What do you bet?")
YOUR_BET = Phrase("Your bet")
HOW_TO_SIT_OUT = Phrase("Type 0 to sit out.")

SKILLS = {
    Skill.COUNT: Phrase("The count", "a part of the score"),
    Skill.BETS: Phrase("The bets", "a part of the score"),
    Skill.PLAYS: Phrase("The plays", "a part of the score: the moves"),
}


def pace(seconds: int) -> str:
    stay = tr("Cards stay for %Ln seconds", "Cards stay for %Ln second", seconds)
    return stay if seconds else OWN_PACE()


def score(it: Grade) -> str:
    line = tr("{right} of {asked}", "right answers")
    return line.format(right=it.right, asked=it.asked) if it.asked else "–"


def card_status(latest: dict[Skill, Grade]) -> str:
    line = tr("Count {count}, bets {bets}, plays {plays}.", "the latest scores")
    return line.format(**{skill.value: score(latest.get(skill, Grade(0, 0))) for skill in Skill})


def drill_result(result: CountingResult) -> str:
    drill = Drill(result.drill)
    if drill is Drill.DECK:
        return deck_time(result.milliseconds)
    line = tr("{right} of {questions} in {seconds} s", "s is seconds")
    seconds = number(result.milliseconds / 1000, 1)
    return line.format(right=result.right_answers, questions=QUESTIONS[drill], seconds=seconds)


def exam_result(it: ExamEntry) -> str:
    line = tr("{date}: ready. After errors: {left}. The plan: {planned}.", "an exam")
    if not it.ready:
        line = tr("{date}: not ready. After errors: {left}. The plan: {planned}.", "an exam")
    left, planned = gain(it.gain_left / MILLION), gain((it.plan_gain or 0) / MILLION)
    return line.format(date=day(it.id / 1000), left=left, planned=planned)


def spoken_scores(skill: Skill, first: Grade, last: Grade) -> str:
    line = tr("{skill}: from {first} at first to {last} lately.")
    return line.format(skill=SKILLS[skill](), first=score(first), last=score(last))


def drill_question(running: int, left: float) -> str:
    line = tr("Running count {running}. Decks left: {decks}. What do you bet?")
    return line.format(running=signed_number(running), decks=decks(left))


def slip(it: Slip, system: System) -> str:
    which = tr("Round {number}.").format(number=it.number)
    played, before = it.round.played, it.round.before
    if isinstance(it.right, Move):
        taught = tr("The move to make was: {move}.").format(move=MOVES[it.right]())
        view, move = played.decisions()[it.decision]
        return together(which, decision(view, move), _count_was(view, system) * it.at_index, taught)
    if it.skill is Skill.COUNT:
        line = tr("You counted {given}, but the running count went from {first} to {last}.")
        counts = {"given": it.round.count or 0, "first": count_at(before, system), "last": it.right}
        return together(which, line.format(**{k: signed_number(v) for k, v in counts.items()}))
    bet = it.round.bet
    return together(
        which,
        tr("You bet {amount}.").format(amount=dollars(bet)) if bet else tr("You sat out."),
        _count_was(before, system),
        plans_bet(it.right),
    )


def _count_was(view: TableView, system: System) -> str:
    line = tr("The running count was {count}.").format(count=signed_number(count_at(view, system)))
    return together(line, decks_were_left(view.cards_left / 52) * system.needs_true_count)
