"""The words of Today's deal."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from blackjack.coach.judges import Verdict
from blackjack.engine.tables import TABLES
from blackjack.engine.view import Move, Phase, TableView
from blackjack.study.daily import ROUNDS, SILVER_MISTAKES, Calendar, Comparison, DailyResult, Medal
from blackjack.ui.text import hints, progress
from blackjack.ui.text.cards import MOVES, dealer_shows, total
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import percent, signed_dollars
from blackjack.ui.text.rules import table_name
from blackjack.ui.text.translation import Phrase, sentence, together, tr

TITLE = Phrase("Today's deal", "the rounds that everyone is dealt on this date")
PLAY_TODAY = Phrase("Play today's deal")
SEE_RESULT = Phrase("See the result")
CALENDAR = Words(Phrase("Calendar"), Phrase("See your streak, and catch up on past days."))
ROUND = Phrase("Round {number} of {rounds}")

MEDALS = {
    Medal.NONE: Phrase("No medal"),
    Medal.BRONZE: Phrase("Bronze medal"),
    Medal.SILVER: Phrase("Silver medal"),
    Medal.GOLD: Phrase("Gold medal"),
}


def _written(day: date, form: str | QLocale.FormatType) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), form)


def long_date(day: date) -> str:
    return _written(day, QLocale.FormatType.LongFormat)


def title(day: date, today: date) -> str:
    return TITLE() if day == today else long_date(day)


def about() -> str:
    """What the day's deal asks of the player."""
    line = tr("Play {rounds} rounds, the same for everyone. Perfect play wins gold.")
    return line.format(rounds=ROUNDS)


def medals() -> str:
    line = tr("Gold is for no mistake, silver for up to {most}, and bronze for finishing.")
    return together(line.format(most=SILVER_MISTAKES), tr("Your bank is not touched."))


def standing(calendar: Calendar, table: str, day: date) -> str:
    if medal := calendar.medal(table, day):
        return tr("Finished: {medal}.").format(medal=MEDALS[medal]())
    if calendar.begun(table, day):
        line = tr("You have played {played} of {rounds} rounds.")
        return line.format(played=calendar.rounds(table, day), rounds=ROUNDS)
    return tr("Not played yet.")


def card_status(calendar: Calendar, table: str, today: date) -> str:
    return standing(calendar, table, today) if calendar.begun(table, today) else about()


def streak(calendar: Calendar, today: date) -> str:
    days, best = calendar.streak(today), calendar.best_streak(today)
    now = tr("Streak: %Ln days", "Streak: %Ln day", days) if days else tr("No streak yet")
    return tr("{streak} (best: {best})").format(streak=now, best=best) if best > days else now


def spoken_day(calendar: Calendar, table: str, day: date) -> str:
    return progress.FIGURE(caption=long_date(day), figure=standing(calendar, table, day))


def spoken_week(calendar: Calendar, days: list[date]) -> str:
    medals = ((long_date(day), MEDALS[calendar.best_medal(day)]()) for day in days)
    return together(*(sentence(progress.FIGURE(caption=day, figure=it)) for day, it in medals))


def score(mistakes: int) -> str:
    """The medal that is still to be had."""
    return {
        Medal.GOLD: tr("Gold so far: no mistake"),
        Medal.SILVER: tr("Silver so far: %Ln mistakes", "Silver so far: %Ln mistake", mistakes),
        Medal.BRONZE: tr("Bronze: %Ln mistakes", "Bronze: %Ln mistake", mistakes),
    }[Medal.for_mistakes(mistakes)]


def summary(result: DailyResult) -> str:
    line = tr("Right moves: {right} of {decisions}.")
    return line.format(right=result.right, decisions=result.decisions)


def line_to_send(result: DailyResult) -> str:
    line = tr(
        "Blackjack, {table} deal of {date}: {share} right ({right} of {decisions}). "
        "Me {mine}, the chart {charts}."
    )
    return line.format(
        table=table_name(TABLES[result.deal.table]),
        # The one way of writing it that a friend abroad cannot misread.
        date=result.deal.day.isoformat(),
        share=percent(result.share_right),
        right=result.right,
        decisions=result.decisions,
        mine=signed_dollars(result.net),
        charts=signed_dollars(result.charts_net),
    )


def difference(compared: Comparison) -> str:
    line = tr("Round {number}: you {yours}, the chart {charts}", "amounts won or lost")
    yours, charts = compared.yours.end.net, compared.charts.end.net
    if compared.mistakes and (yours > charts or yours == charts > 0):
        line = tr("Round {number} was a lucky escape: you {yours}, the chart {charts}")
    return line.format(
        number=compared.number, yours=signed_dollars(yours), charts=signed_dollars(charts)
    )


def your_move(view: TableView, move: Move | None, verdict: Verdict) -> str:
    if verdict.mistake:
        judged = progress.mistake(verdict.advice.move, verdict.cost * view.bet)
    else:
        judged = (move and hints.remark(view, move, verdict)) or progress.RIGHT_MOVE()
    return together(progress.decision(view, move), judged)


def charts_move(view: TableView, move: Move) -> str:
    if view.phase is Phase.INSURANCE:
        return tr("The chart takes no insurance.")
    line = tr("The chart chooses {move} with {hand} against {dealer}.")
    return line.format(move=MOVES[move](), hand=total(view.hand), dealer=dealer_shows(view))
