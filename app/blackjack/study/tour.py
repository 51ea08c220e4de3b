"""The Tour's six places and the player's way through them, friends, and a match as it is saved."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from blackjack.coach.judges import Judge, verdict_on
from blackjack.coach.rivals import RIVALS
from blackjack.engine.match import FEWEST_SEATS, Format, Match
from blackjack.engine.round import RoundSnapshot
from blackjack.engine.rules import Rules
from blackjack.engine.tables import CASINO
from blackjack.engine.view import Move
from blackjack.storage.entries import Entry, id_after
from blackjack.storage.queries import Past
from blackjack.storage.rows import read_rules, write_rules

_USUAL = replace(CASINO, shuffle_after=0, bank=1000, min_bet=10, max_bet=500, max_hands=2)
_PRIZE = 200
# Those that a person may choose. The first is the player's on the Tour.
FACES = ("lion", "panda", "penguin", "piglet", "koala", "monkey", "puppy", "duckling")
# The player's seat on the Tour.
PLAYER = 2
# In characters.
LONGEST_NAME = 30
# The stars for a win, and for one with no help and no mistake.
WON, FLAWLESS = 2, 3
SHORT, LONG = Format(6, (3,), prize=_PRIZE), Format(12, (3, 6), (9,), _PRIZE)


@dataclass(frozen=True, kw_only=True)
class MatchEntry(Entry):
    """A match, of the Tour or with friends. Erasing history leaves it."""

    TABLE = "matches"

    id: int
    place: str
    shuffle_key: str
    # As JSON.
    seats: str
    format: str
    rules: str
    # Each of these has commas between the rounds. The bets are by seat, and 0 until they are made.
    bets: str = ""
    moves: str = ""
    others_moves: str = ""
    hinted: bool = False
    # The best place of a person, from 1, or 0 if it was given up. None while it is in play.
    finish: int | None = None
    stars: int = 0
    # With friends, the seats that came first, for their tally.
    winners: str = ""


class Seat(NamedTuple):
    # One of FACES, or a rival's id. No two at a table have the same.
    face: str
    name: str = ""
    # With friends, whether this person gets hints.
    hints: bool = False

    @property
    def is_rival(self) -> bool:
        return self.face in RIVALS


class Place(NamedTuple):
    # In saves and settings, so it never changes. It also names the picture and the felt.
    id: str
    format: Format
    rivals: tuple[str, str, str]
    rules: Rules

    @property
    def seats(self) -> list[Seat]:
        return list(map(Seat, (*self.rivals[:PLAYER], FACES[0], *self.rivals[PLAYER:])))


# Tuned with tests/benchmark/tour.py, so that each is harder than the one before.
PLACES = {
    place.id: place
    for place in (
        Place(
            "harbour",
            Format(8, (2, 5), prize=_PRIZE),
            ("hare", "tortoise", "frog"),
            replace(_USUAL, insurance=False, surrender=False),
        ),
        Place(
            "riverboat",
            Format(10, (2, 4, 6, 8), prize=_PRIZE),
            ("parrot", "bear", "cat"),
            replace(_USUAL, decks=8, surrender=False),
        ),
        Place(
            "desert",
            Format(10, (3, 7), prize=500),
            ("bear", "frog", "owl"),
            replace(_USUAL, decks=2, dealer_draws_soft_17=True, double_on="10-11", surrender=False),
        ),
        Place(
            "train",
            Format(12, (3, 6), (9,), _PRIZE),
            ("owl", "bear", "raven"),
            replace(_USUAL, no_hole_card=True, insurance=False, double_on="9-11", surrender=False),
        ),
        Place(
            "mountain",
            Format(12, (2, 6), (4, 8), _PRIZE),
            ("fox", "bear", "owl"),
            replace(_USUAL, decks=4, dealer_draws_soft_17=True, blackjack_pays=(6, 5)),
        ),
        Place("palace", Format(15, (3, 6, 9, 12), prize=_PRIZE), ("wolf", "raven", "fox"), _USUAL),
    )
}
FIRST_PLACE, *_, LAST_PLACE = PLACES.values()


class Party(NamedTuple):
    """What friends have set up."""

    seats: tuple[Seat, ...] = (Seat(FACES[0]), Seat(FACES[1]))
    place: Place = FIRST_PLACE
    long: bool = False


def _seats_of(entry: MatchEntry) -> tuple[Seat, ...]:
    return tuple(Seat(**seat) for seat in json.loads(entry.seats))


def _people(seats: Iterable[Seat]) -> set[tuple[str, str]]:
    return {(seat.face, seat.name) for seat in seats if not seat.is_rival}


def _is_with_friends(entry: MatchEntry) -> bool:
    return len(_people(_seats_of(entry))) > 1


def new_entry(place: Place, seats: Sequence[Seat], format: Format, latest: int = 0) -> MatchEntry:
    return MatchEntry(
        id=id_after(latest),
        place=place.id,
        shuffle_key=os.urandom(16).hex(),
        seats=json.dumps([seat._asdict() for seat in seats]),
        format=json.dumps(format._asdict()),
        rules=write_rules(place.rules),
    )


class Tour:
    """All the saved matches, those with friends too."""

    def __init__(self, entries: Iterable[MatchEntry] = ()) -> None:
        self.matches = {entry.id: entry for entry in entries}

    @classmethod
    def read(cls, past: Past) -> Self:
        return cls(past.entries(MatchEntry))

    def stars(self, place: Place) -> int:
        return max((it.stars for it in self.matches.values() if it.place == place.id), default=0)

    @property
    def won(self) -> list[str]:
        """The ids of the places at which the player has won."""
        return [place.id for place in PLACES.values() if self.stars(place) >= WON]

    def is_open(self, place: Place) -> bool:
        earlier = list(PLACES.values())[: list(PLACES).index(place.id)]
        if place is LAST_PLACE:
            return all(self.stars(it) >= WON for it in earlier)
        return not earlier or self.stars(earlier[-1]) > 0

    def in_play(self, place: Place) -> MatchEntry | None:
        here = (it for it in self.matches.values() if it.finish is None and it.place == place.id)
        return next((it for it in here if not _is_with_friends(it)), None)

    @property
    def next_place(self) -> Place:
        """Where a match waits, or else the first with no star, or else the first not won."""
        places = [place for place in PLACES.values() if self.is_open(place)]
        return min(places, key=lambda it: (not self.in_play(it), self.stars(it)))

    def match_at(self, place: Place) -> "SavedMatch":
        """The one that waits there, or else a new one."""
        return SavedMatch(self.in_play(place) or self._new(place, place.seats, place.format), self)

    @property
    def last_with_friends(self) -> "SavedMatch | None":
        last = next(filter(_is_with_friends, reversed(self.matches.values())), None)
        return SavedMatch(last, self) if last else None

    @property
    def waiting_with_friends(self) -> "SavedMatch | None":
        last = self.last_with_friends
        return last if last and last.entry().finish is None else None

    def match_for(self, party: Party) -> "SavedMatch":
        format = LONG if party.long else SHORT
        if len(party.seats) == FEWEST_SEATS:
            format = format._replace(knockouts=())
        return SavedMatch(self._new(party.place, party.seats, format), self)

    def wins(self, seats: Sequence[Seat]) -> list[int]:
        """By seat, over all the matches of these same people, wherever they sat."""
        won: Counter[str] = Counter()
        for entry in self.matches.values():
            if entry.winners and _people(sat := _seats_of(entry)) == _people(seats):
                won.update(sat[int(seat)].face for seat in entry.winners.split())
        return [won[seat.face] for seat in seats]

    def _new(self, place: Place, seats: Sequence[Seat], format: Format) -> MatchEntry:
        return new_entry(place, seats, format, max(self.matches, default=0))


class SavedMatch:
    """A match with the seats, format and rules that it began with, whatever its place has now."""

    def __init__(self, entry: MatchEntry, tour: Tour | None = None) -> None:
        # As it was when the player sat down.
        self.tour = tour or Tour()
        self.place, self.seats = PLACES[entry.place], _seats_of(entry)
        lists = Format(**json.loads(entry.format))
        format = lists._replace(sprints=tuple(lists.sprints), knockouts=tuple(lists.knockouts))
        # By seat, a rival's id, or None for a person.
        self.rivals = [seat.face if seat.is_rival else None for seat in self.seats]
        characters = [RIVALS.get(seat.face) for seat in self.seats]
        self.match = Match(read_rules(entry.rules), format, entry.shuffle_key, characters)
        # The seat of the Tour's one person. None with friends.
        self.player = None if _is_with_friends(entry) else self.match.people[0]
        self.hinted, self.given_up = entry.hinted, entry.finish == 0
        self._entry = entry
        saved = (it.split(",") for it in (entry.bets, entry.moves, entry.others_moves))
        for bets, *moves in zip(*saved, strict=True) if entry.bets else ():
            own, others = (list(map(Move, made.split())) for made in moves)
            self.match.replay(list(map(int, bets.split())), own, others)

    @property
    def with_friends(self) -> bool:
        return self.player is None

    @property
    def is_won(self) -> bool:
        """By a person. On the Tour, whoever is out wins nothing."""
        race = self.match.race
        first = set(race.leaders) & set(self.match.people)
        return self.match.is_over and bool(first if self.with_friends else first & {*race.still_in})

    @property
    def party(self) -> Party:
        return Party(self.seats, self.place, self.match.format.rounds > SHORT.rounds)

    def entry(self) -> MatchEntry:
        """What is to be saved of the match as it stands."""
        match, race = self.match, self.match.race
        rounds = [
            ([spot.bet for spot in it.opening.spots], it.moves, it.others_moves)
            for it in match.rounds
        ]
        if match.round and match.view.in_round:
            rounds.append((match.bets, match.round.moves, match.round.others_moves))
        elif any(match.bets):
            rounds.append((match.bets, [], []))
        bets, moves, others = (
            ",".join(" ".join(map(str, it[part])) for it in rounds) for part in range(3)
        )
        entry = replace(
            self._entry, bets=bets, moves=moves, others_moves=others, hinted=self.hinted
        )
        # A match that is over can no longer be given up.
        if not match.is_over:
            return replace(entry, finish=0 if self.given_up else None)
        finish = min(race.places[seat] for seat in match.people)
        winners = " ".join(map(str, race.leaders)) * self.with_friends
        return replace(entry, finish=finish, stars=self._stars(finish), winners=winners)

    def _stars(self, finish: int) -> int:
        if finish > 2 or self.player not in self.match.race.still_in:
            return 0
        if finish == 2:
            return 1
        format, rounds = self.match.format, enumerate(self.match.rounds, 1)
        judged = (it for number, it in rounds if not format.is_decisive(number))
        decisions = (decision for it in judged for decision in RoundSnapshot.of(it).decisions())
        slipped = any(verdict_on(*decision, Judge.CHART).mistake for decision in decisions)
        return WON if self.hinted or slipped else FLAWLESS
