"""The Tour: its six places, the player's way through them, and a match as it is saved."""

import os
import time
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from blackjack.coach.judges import Judge, verdict_on
from blackjack.coach.rivals import RIVALS
from blackjack.engine.match import PLAYER, Match
from blackjack.engine.round import RoundSnapshot
from blackjack.engine.rules import Rules
from blackjack.engine.tables import CASINO
from blackjack.engine.view import Move
from blackjack.storage.entries import MatchEntry
from blackjack.storage.queries import Past

_USUAL = replace(CASINO, shuffle_after=0, bank=1000, min_bet=10, max_bet=500, max_hands=2)


class Place(NamedTuple):
    # In saves and settings, so it never changes. It also names the picture and the felt.
    id: str
    rounds: int
    rivals: tuple[str, str, str]
    rules: Rules


PLACES = {
    place.id: place
    for place in (
        Place(
            "harbour",
            8,
            ("hare", "tortoise", "frog"),
            replace(_USUAL, insurance=False, surrender=False),
        ),
        Place(
            "riverboat",
            10,
            ("parrot", "hare", "tortoise"),
            replace(_USUAL, decks=8, surrender=False),
        ),
        Place(
            "desert",
            10,
            ("bear", "frog", "cat"),
            replace(_USUAL, decks=2, dealer_draws_soft_17=True, double_on="10-11", surrender=False),
        ),
        Place(
            "train",
            12,
            ("owl", "bear", "cat"),
            replace(_USUAL, no_hole_card=True, insurance=False, double_on="9-11", surrender=False),
        ),
        Place(
            "mountain",
            12,
            ("fox", "bear", "owl"),
            replace(_USUAL, decks=4, dealer_draws_soft_17=True, blackjack_pays=(6, 5)),
        ),
        Place("palace", 15, ("wolf", "raven", "fox"), _USUAL),
    )
}
LAST_PLACE = list(PLACES.values())[-1]
# The stars for a win, and for one with no help and no mistake.
WON, FLAWLESS = 2, 3


class Tour:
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
        unfinished = (it for it in self.matches.values() if it.finish is None)
        return next((it for it in unfinished if it.place == place.id), None)

    @property
    def next_place(self) -> Place:
        """Where a match waits, or else the first with no star, or else the first not won."""
        places = [place for place in PLACES.values() if self.is_open(place)]
        return min(places, key=lambda it: (not self.in_play(it), self.stars(it)))

    def match_at(self, place: Place) -> "TourMatch":
        """The one that waits there, or else a new one."""
        new_id = max(time.time_ns() // 1_000_000, max(self.matches, default=0) + 1)
        new = MatchEntry(id=new_id, place=place.id, shuffle_key=os.urandom(16).hex())
        return TourMatch(self.in_play(place) or new, self)


class TourMatch:
    def __init__(self, entry: MatchEntry, tour: Tour | None = None) -> None:
        # As it was when the player sat down.
        self.tour = tour or Tour()
        self.place = place = PLACES[entry.place]
        rivals = [RIVALS[name] for name in place.rivals]
        self.match = Match(place.rules, place.rounds, entry.shuffle_key, rivals)
        self.hinted, self.given_up = entry.hinted, entry.finish == 0
        self._entry = entry
        saved = (it.split(",") for it in (entry.bets, entry.moves, entry.others_moves))
        for bets, *moves in zip(*saved, strict=True) if entry.bets else ():
            own, others = (list(map(Move, made.split())) for made in moves)
            self.match.replay(list(map(int, bets.split())), own, others)

    def entry(self) -> MatchEntry:
        """What is to be saved of the match as it stands."""
        match, rounds = self.match, self.match.dealt
        # A match that is over can no longer be given up.
        finish = match.finish_of(PLAYER) if match.is_over else 0 if self.given_up else None
        return replace(
            self._entry,
            bets=",".join(" ".join(str(spot.bet) for spot in it.opening.spots) for it in rounds),
            moves=",".join(" ".join(it.moves) for it in rounds),
            others_moves=",".join(" ".join(it.others_moves) for it in rounds),
            hinted=self.hinted,
            finish=finish,
            stars=self._stars(finish),
        )

    def _stars(self, finish: int | None) -> int:
        if finish not in (1, 2) or self.match.view.game_over:
            return 0
        if finish == 2:
            return 1
        before_the_last = map(RoundSnapshot.of, self.match.rounds[: self.place.rounds - 1])
        decisions = (decision for played in before_the_last for decision in played.decisions())
        slipped = any(verdict_on(*decision, Judge.CHART).mistake for decision in decisions)
        return WON if self.hinted or slipped else FLAWLESS
