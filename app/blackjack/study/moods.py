"""How the seats of a match take the race, and which rival has something to say."""

from enum import StrEnum, auto

from blackjack.engine.match import Match


class Mood(StrEnum):
    """From the one most worth a remark. Each value names its drawing."""

    DISMAYED = auto()
    GLAD = auto()
    WORRIED = auto()


def mood_of(match: Match, done: int, seat: int) -> Mood | None:
    """After so many rounds."""
    race = match.races[done]
    if not done or 0 < race.out_in[seat] < done:
        return None
    now, last = race.places[seat], max(race.places[it] for it in race.still_in or [seat])
    if match.is_over and done == len(match.rounds):
        return Mood.GLAD if now == 1 else Mood.DISMAYED
    # All start level, so the first round takes no place from anyone.
    was = match.races[done - 1].places[seat] if done > 1 else max(now, 2)
    if race.out_in[seat] or was == 1 < now or now > was + 1:
        return Mood.DISMAYED
    if race.prizes[seat] or now == 1 < min(was, last):
        return Mood.GLAD
    in_danger = done + 1 == match.format.rounds or (match.is_knockout(done + 1) and now == last)
    if now > was or (in_danger and now > 1):
        return Mood.WORRIED
    # Where all are level, nobody has gained.
    return Mood.GLAD if now < was and last > 1 else None


def remark_after(match: Match, done: int) -> tuple[Mood, int] | None:
    """The mood and the seat of the rival who speaks after that round, if one does.

    Each has one line for each mood, and uses it once. A round of silence follows every remark.
    """
    rivals = [seat for seat in range(len(match.seats)) if seat not in match.people]
    made: set[tuple[Mood, int] | None] = set()
    remark = None
    for number in range(1, done + 1):
        felt = [(mood, it) for mood in Mood for it in rivals if mood_of(match, number, it) is mood]
        remark = None if remark else next((it for it in felt if it not in made), None)
        made.add(remark)
    return remark
