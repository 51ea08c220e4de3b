"""The words of the Tour and its matches."""

from collections.abc import Sequence

from blackjack.coach.rivals import Aim, BetAdvice
from blackjack.engine.match import PLAYER, SEATS
from blackjack.engine.view import Move
from blackjack.storage.entries import MatchEntry
from blackjack.study.tour import LAST_PLACE, PLACES, WON, Place
from blackjack.ui.text import felt
from blackjack.ui.text.cards import MOVES
from blackjack.ui.text.numbers import dollars, percent
from blackjack.ui.text.progress import rounds
from blackjack.ui.text.translation import Phrase, together, tr

NAMES = felt.PLACE_NAMES
PLAY_AGAIN = Phrase("Play again")
YOU = Phrase("You", "in the standings")

# What sets each place's rules apart.
HOUSE_RULES = {
    "harbour": Phrase("No insurance or surrender"),
    "riverboat": Phrase("Eight decks"),
    "desert": Phrase("Double only on 10 or 11"),
    "train": Phrase("No hole card"),
    "mountain": Phrase("Blackjack pays 6 to 5"),
    "palace": Phrase("The full game"),
}
_BET_ADVICE = {
    Aim.WAIT: Phrase("Bet {amount}: the end is far off, so let the others take the risks."),
    Aim.SIT_ON_LEAD: Phrase("Bet {amount}: you lead, so let the others take the risks."),
    Aim.LET_THEM_LOSE: Phrase("Bet {amount}: your best hope now is that {rival} loses."),
    Aim.PASS: Phrase("Bet {amount}: a win takes you past the {bank} that {rival} has now."),
    Aim.OUTBID: Phrase("Bet {amount}: if you both win, you are ahead of {rival}."),
    Aim.HOLD_BACK: Phrase("Bet {amount}: if you both lose, you are ahead of {rival}."),
    Aim.GO_ALL_OUT: Phrase("Bet {amount}: time is short, and one big win is your best chance."),
}
_FINISHES = {
    1: Phrase("You win the match!"),
    2: Phrase("You finish second."),
    3: Phrase("You finish third."),
    4: Phrase("You finish fourth."),
}


def names(place: Place) -> list[str]:
    """Everyone's name, in the order of the seats."""
    rivals = [felt.PLAYERS[rival]() for rival in place.rivals]
    return [*rivals[:PLAYER], YOU(), *rivals[PLAYER:]]


def star_count(earned: int, most: int) -> str:
    return tr("{earned} of {most} stars").format(earned=earned, most=most)


def about_place(place: Place) -> str:
    return f"{HOUSE_RULES[place.id]()} · {rounds(place.rounds)}"


def how_to_open(place: Place) -> str:
    if place is LAST_PLACE:
        return tr("Win at all five other places.")
    before = list(PLACES)[list(PLACES).index(place.id) - 1]
    return tr("To open it, earn a star at {place}.").format(place=NAMES[before]())


def aim(place: Place) -> str:
    return tr("Have the most money after round {rounds}.").format(rounds=place.rounds)


def gap(place: Place, banks: Sequence[int]) -> str:
    """How the player stands against the richest rival."""
    rival = max((seat for seat in range(SEATS) if seat != PLAYER), key=banks.__getitem__)
    lead = banks[PLAYER] - banks[rival]
    line = tr("You lead {rival} by {amount}.") if lead > 0 else tr("{rival} leads you by {amount}.")
    line = line if lead else tr("You are level with {rival}.")
    return line.format(rival=names(place)[rival], amount=dollars(abs(lead)))


def standings(place: Place, banks: Sequence[int]) -> str:
    order = sorted(range(SEATS), key=lambda seat: -banks[seat])
    listed = ", ".join(f"{names(place)[seat]} {dollars(banks[seat])}" for seat in order)
    return tr("Standings: {banks}.").format(banks=listed)


def bets_made(place: Place, bets: Sequence[int]) -> list[str]:
    line = tr("{rival} bets {amount}.")
    made = (
        (name, bet)
        for seat, (name, bet) in enumerate(zip(names(place), bets, strict=True))
        if bet and seat != PLAYER
    )
    return [line.format(rival=name, amount=dollars(bet)) for name, bet in made]


def bet_advice(place: Place, advice: BetAdvice, banks: Sequence[int]) -> str:
    rival, bank = names(place)[advice.rival], dollars(banks[advice.rival])
    return _BET_ADVICE[advice.aim](amount=dollars(advice.amount), rival=rival, bank=bank)


def last_move(move: Move, winning: float, second: float) -> str:
    """The chances are of first place, and of first or second."""
    if winning >= 0.005:
        line = tr("{move}. It is your best chance to win the match: about {chance}.")
    elif winning:
        line = tr("{move}. It is your best chance to win the match, though a slim one.")
    elif second:
        line = tr("{move}. First place is out of reach, and this is your best chance of second.")
    else:
        line = tr("{move}. The first two places are out of reach, so play by the chart.")
    return line.format(move=MOVES[move](), chance=percent(winning))


def finish(entry: MatchEntry, *, out: bool) -> str:
    if out:
        return tr("You are out.")
    if entry.stars >= WON and entry.place == LAST_PLACE.id:
        return tr("You are the champion of the Tour!")
    return _FINISHES[entry.finish or SEATS]()


def rewards(entry: MatchEntry, opened: Place | None, *, first_win: bool) -> str:
    """What the match has earned, and what the next star takes."""
    lines = [tr("A new place is open: {place}.").format(place=NAMES[opened.id]())] if opened else []
    if first_win:
        lines.append(tr("You have earned this place's felt, under Options → Looks."))
    next_star = (
        tr("Finish first or second for a star."),
        tr("Win for a second star."),
        tr("For a third star, win with no hint, and no mistake before the last round."),
        tr("No hint and no mistake: a flawless win."),
    )
    return together(*lines, next_star[entry.stars])


def lead_chart(place: Place, banks: Sequence[Sequence[int]]) -> str:
    """For a screen reader: who led after each round."""
    leaders = (names(place)[max(range(SEATS), key=after.__getitem__)] for after in banks[1:])
    return tr("The leader after each round: {leaders}.").format(leaders=", ".join(leaders))
