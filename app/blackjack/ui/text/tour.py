"""The words of the Tour and its matches."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLocale

from blackjack.coach.chances import Aim, BetReview, MoveAdvice, Story
from blackjack.engine.match import Race, Standings
from blackjack.engine.view import Move
from blackjack.study.moods import Mood
from blackjack.study.tour import LAST_PLACE, PLACES, Place, SavedMatch, Seat
from blackjack.ui.text import felt
from blackjack.ui.text.cards import MOVES
from blackjack.ui.text.numbers import dollars, percent, signed_dollars
from blackjack.ui.text.progress import rounds
from blackjack.ui.text.translation import Phrase, together, tr, with_semicolons

NAMES = felt.PLACE_NAMES
TITLE = Phrase("The Tour")
FOR_THE_FELT = Phrase("Win at a place on the Tour to earn its felt.")
FELT_WON = Phrase("You have won this place's felt, for any table.")
WITH_FRIENDS = Phrase("Play with friends")
# By the stars earned: what the next one takes.
NEXT_STAR = (
    Phrase("Finish first or second for a star."),
    Phrase("Win for a second star."),
    Phrase(
        "For a third star, win with no hint, "
        "and no mistake outside the sprints, knockouts and last round."
    ),
    Phrase("No hint and no mistake: a flawless win."),
)
YOU = Phrase("You", "in the standings")
OUT = Phrase("Out", "on a seat: out of the match")
TURN = Phrase("{name}'s turn")
FACES = felt.PLAYERS | {
    "lion": Phrase("Lion", "a player's name"),
    "panda": Phrase("Panda", "a player's name"),
    "penguin": Phrase("Penguin", "a player's name"),
    "piglet": Phrase("Piglet", "a player's name"),
    "koala": Phrase("Koala", "a player's name"),
    "monkey": Phrase("Monkey", "a player's name"),
    "puppy": Phrase("Puppy", "a player's name"),
    "duckling": Phrase("Duckling", "a player's name"),
}
HABITS = {
    "hare": Phrase("Bets half the bank, up to the limit."),
    "frog": Phrase("Always bets $100."),
    "tortoise": Phrase("Always bets the least."),
    "parrot": Phrase("Copies the leader's bet."),
    "cat": Phrase("Copies the leader's bet, and knows the chart."),
    "bear": Phrase("Bets big until ahead, then sits tight."),
    "owl": Phrase("Waits, then bets the most in the last round."),
    "fox": Phrase("Goes for the lead, guards it, and plays the endgame well."),
    "wolf": Phrase("Bets big until ahead, and plays the last two rounds well."),
    "raven": Phrase("Copies the leader's bet, but plays the last two rounds well."),
}
ORDINALS = {
    1: Phrase("1st"),
    2: Phrase("2nd"),
    3: Phrase("3rd"),
    4: Phrase("4th"),
    5: Phrase("5th"),
}
# What sets each place's rules apart.
HOUSE_RULES = {
    "harbour": Phrase("No insurance or surrender"),
    "riverboat": Phrase("Eight decks"),
    "desert": Phrase("Double only on 10 or 11"),
    "train": Phrase("No hole card"),
    "mountain": Phrase("Blackjack pays 6 to 5"),
    "palace": Phrase("The full game"),
}
# What a player will feel there.
_FEELS = {
    "harbour": Phrase("A short match with easy rivals"),
    "riverboat": Phrase("A sprint every second round"),
    "desert": Phrase("Two big prizes of {prize}"),
    "train": Phrase("The poorest is out after round {number}"),
    "mountain": Phrase("Two knockouts, the first in round {number}"),
    "palace": Phrase("The longest match, against the best rivals"),
}
# Each says no more than its Aim promises: a double or a blackjack is not "one bet".
_REASONS = {
    Aim.STAY_CLEAR: Phrase("Even if you lose one bet and {rival} wins one, you are not behind."),
    Aim.COVER: Phrase("You keep up with {rival} if you both win one bet, or both lose one."),
    Aim.OUTBID: Phrase("If you both win one bet, you are not behind {rival}."),
    Aim.HOLD_BACK: Phrase("If you both lose one bet, you are not behind {rival}."),
    Aim.DOUBLE: Phrase("It leaves enough for a double, which can catch {rival} if you both win."),
    Aim.CATCH: Phrase("A win takes you to at least the {bank} that {rival} has now."),
    Aim.SWING: Phrase("If you win one bet and {rival} loses one, you are not behind."),
    Aim.CHASE: Phrase("A win takes you nearer to the {bank} that {rival} has now."),
    Aim.WAIT: Phrase("{rival} is ahead, but this bet risks the least."),
    Aim.SECOND: Phrase("First place is all but out of reach, so play {rival} for second."),
}
_FINISHES = {
    1: Phrase("You win the match!"),
    2: Phrase("You finish second."),
    3: Phrase("You finish third."),
    4: Phrase("You finish fourth."),
}

# A few words on the race, and how the people at the table take them.
News = tuple[str, Mood | None]


def names(seats: Sequence[Seat], player: int | None = None) -> list[str]:
    """Whoever has no name goes by their face, which also tells equal names apart."""
    given = [it.name or FACES[it.face]() for it in seats]
    if player is not None:
        given[player] = YOU()
    folded, both = [it.casefold() for it in given], tr("{name} ({face})")
    return [
        both.format(name=name, face=FACES[seat.face]())
        if seat.name and folded.count(name.casefold()) > 1
        else name
        for name, seat in zip(given, seats, strict=True)
    ]


def _listed(named: Sequence[str], seats: Iterable[int]) -> str:
    return QLocale().createSeparatedList([named[seat] for seat in seats])


def star_count(earned: int, most: int) -> str:
    return tr("{earned} of {most} stars").format(earned=earned, most=most)


def about_place(place: Place) -> str:
    format = place.format
    feel = _FEELS[place.id](prize=dollars(format.prize), number=min(format.knockouts, default=0))
    return f"{feel} · " + rounds(format.rounds).replace(" ", "\N{NO-BREAK SPACE}")


def how_to_open(place: Place) -> str:
    if place is LAST_PLACE:
        return tr("Win at all five other places.")
    before = list(PLACES)[list(PLACES).index(place.id) - 1]
    return tr("To open it, earn a star at {place}.").format(place=NAMES[before]())


def gap(named: Sequence[str], race: Race, seat: int) -> str:
    """How this seat stands against the richest of the others."""
    rival = max((it for it in race.still_in if it != seat), key=race.banks.__getitem__)
    lead = race.banks[seat] - race.banks[rival]
    line = tr("You lead {rival} by {amount}.") if lead > 0 else tr("{rival} leads you by {amount}.")
    line = line if lead else tr("You are level with {rival}.")
    return line.format(rival=named[rival], amount=dollars(abs(lead)))


def standing(named: Sequence[str], race: Race, seat: int) -> str:
    line = tr("{place} {name} {bank}, out") if race.out_in[seat] else tr("{place} {name} {bank}")
    place, bank = ORDINALS[race.places[seat]](), dollars(race.banks[seat])
    return line.format(place=place, name=named[seat], bank=bank)


def standings(named: Sequence[str], race: Race) -> str:
    order = sorted(range(len(named)), key=race.places.__getitem__)
    listed = with_semicolons(standing(named, race, seat) for seat in order)
    return tr("Standings: {banks}.").format(banks=listed)


def news(played: SavedMatch, done: int) -> list[News]:
    """What that round did to the race, with the headline first."""
    match, you, named = played.match, played.player, names(played.seats, played.player)
    before, race = match.races[done - 1 : done + 1]
    if match.is_over and done == len(match.rounds):
        starred = you is not None and you in race.still_in and race.places[you] == 2
        ending = [
            (finish(played), Mood.GLAD if played.is_won else None if starred else Mood.DISMAYED)
        ]
        return ending if you is None or you in race.leaders else [*ending, (_winners(played), None)]

    def cheered(seats: Iterable[int]) -> Mood:
        return Mood.GLAD if set(seats) & set(match.people) else Mood.WORRIED

    told: list[News] = []
    if paid := [seat for seat, prize in enumerate(race.prizes) if prize]:
        line = tr("{name} wins the sprint! {gain}")
        line = tr("You win the sprint! {gain}") if paid == [you] else line
        line = tr("The sprint is shared! {gain} each") if len(paid) > 1 else line
        gain = signed_dollars(race.prizes[paid[0]])
        told.append((line.format(name=named[paid[0]], gain=gain), cheered(paid)))
    if (last := race.knocked_out) is not None:
        told.append((tr("{name} is knocked out!").format(name=named[last]), None))
    # All start level, so nobody has a place to lose in the first round.
    if you is not None and done > 1 and 1 < race.places[you] != before.places[you]:
        fell = race.places[you] > before.places[you]
        line = tr("You drop to {place}") if fell else tr("You climb to {place}!")
        place = ORDINALS[race.places[you]]()
        told.append((line.format(place=place), Mood.DISMAYED if fell else Mood.GLAD))
    leader, *equals = race.leaders
    if equals:
        told.append((tr("The lead is shared"), None))
    elif before.leaders != [leader]:
        line = tr("You take the lead!") if leader == you else tr("{name} takes the lead!")
        told.append((line.format(name=named[leader]), cheered([leader])))
    broke = (seat for seat, out in enumerate(race.out_in) if out == done and seat != last)
    told += [(tr("{name} is out of money!").format(name=named[seat]), None) for seat in broke]
    if match.is_knockout(done) and last is None:
        told.append((tr("Nobody is knocked out"), None))
    return told or [_same_leader(named, before, race, you)]


def _same_leader(named: Sequence[str], before: Race, race: Race, you: int | None) -> News:
    """With friends, it tells of whoever is second."""
    (leader,) = race.leaders
    if leader == you:
        return tr("You keep the lead"), Mood.GLAD
    chaser = race.places.index(2) if you is None else you
    was, now = (it.banks[leader] - it.banks[chaser] for it in (before, race))
    line, mood = tr("{name} keeps the lead"), None
    if now > was:
        line, mood = tr("{name} pulls away"), None if you is None else Mood.WORRIED
    elif now < was:
        line = tr("{chaser} closes in on {name}") if you is None else tr("You close in on {name}")
        mood = Mood.GLAD
    return line.format(name=named[leader], chaser=named[chaser]), mood


def chance(share: float) -> str:
    """Only what is sure is written as 0 or 100."""
    if 1e-9 < share < 0.01:
        return f"<{percent(0.01)}"
    return f">{percent(0.99)}" if 0.99 < share < 1 - 1e-9 else percent(share)


def in_100(tick: int) -> str:
    return percent(tick / 100)


def chances(named: Sequence[str], shares: Sequence[float], seats: Iterable[int]) -> str:
    listed = with_semicolons(f"{named[seat]} {chance(shares[seat])}" for seat in seats)
    return tr("Chances of winning: {chances}.").format(chances=listed)


def reason(named: Sequence[str], now: Standings, aim: Aim, rival: int) -> str:
    return _REASONS[aim](rival=named[rival], bank=dollars(now.banks[rival]))


def move_advice(advice: MoveAdvice, by_the_chart: Move) -> str:
    if advice.chance >= 0.01:
        line = tr("{move}. It is your best chance to win the match: about {chance}.")
    elif advice.chance:
        line = tr("{move}. It is your best chance to win the match, though a slim one.")
    elif advice.second:
        line = tr("{move}. First place is out of reach, and this is your best chance of second.")
    else:
        line = tr("{move}. The first two places are out of reach, so play by the chart.")
    chart = tr("The chart, which plays only for money, says: {move}.")
    return together(
        line.format(move=MOVES[advice.move](), chance=percent(advice.chance)),
        chart.format(move=MOVES[by_the_chart]()) * (advice.move is not by_the_chart),
    )


def turning_point(played: SavedMatch, story: Story) -> str:
    number, seat = story.turning_point, story.winner
    line = tr("Round {number} was the key round: {name}'s chance went from {before} to {after}.")
    if seat == played.player:
        line = tr("Round {number} was the key round: your chance went from {before} to {after}.")
    before, after = (chance(it[seat]) for it in story.chances[number - 1 : number + 1])
    return line.format(number=number, name=names(played.seats)[seat], before=before, after=after)


def bet_review(played: SavedMatch, seat: int, bet: BetReview) -> str:
    if bet.chance > bet.other_chance:
        own = tr("Your best bet was {amount} in round {number}.")
        named = tr("{name}'s best bet was {amount} in round {number}.")
    else:
        own = tr("Your costliest bet was {amount} in round {number}.")
        named = tr("{name}'s costliest bet was {amount} in round {number}.")
    which = (named if played.with_friends else own).format(
        name=names(played.seats)[seat], amount=dollars(bet.amount), number=bet.number
    )
    beside = tr("It gave a chance of {chance}, and {other} would have given {instead}.").format(
        chance=chance(bet.chance), other=dollars(bet.other), instead=chance(bet.other_chance)
    )
    return together(which, beside)


def finish(played: SavedMatch) -> str:
    race, you = played.match.race, played.player
    if you is None:
        return _winners(played)
    if race.out_in[you]:
        return tr("You are knocked out.") if race.knocked_out == you else tr("You are out.")
    if you in race.leaders and played.place is LAST_PLACE:
        return tr("You are the champion of the Tour!")
    return _FINISHES[race.places[you]]()


def _winners(played: SavedMatch) -> str:
    leaders = played.match.race.leaders
    line = tr("{names} share the win!") if len(leaders) > 1 else tr("{names} wins the match!")
    return line.format(names=_listed(names(played.seats), leaders))


def lead_chart(named: Sequence[str], races: Sequence[Race]) -> str:
    """For a screen reader: who led after each round."""
    leaders = with_semicolons(_listed(named, race.leaders) for race in races[1:])
    return tr("The leader after each round: {leaders}.").format(leaders=leaders)
