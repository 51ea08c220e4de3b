"""A saved game, and how games and rounds become rows and come back."""

import json
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Any

from blackjack.coach.counting import count_seen
from blackjack.coach.judges import chart_move
from blackjack.engine.bets import seat
from blackjack.engine.cards import codes, read_cards
from blackjack.engine.game import Game, Snapshot
from blackjack.engine.hand import Hand, Outcome, is_blackjack
from blackjack.engine.round import Opening, RoundSnapshot
from blackjack.engine.rules import Rules
from blackjack.engine.tables import CASINO
from blackjack.engine.view import Move, Phase, TableView
from blackjack.storage.changes import Put
from blackjack.storage.entries import Record
from blackjack.storage.faults import Damaged, Newer, expecting_sound_rows
from blackjack.storage.schema import SqlRow, checked

SELECT_ROUNDS = "SELECT rules, rounds.* FROM games JOIN rounds ON rounds.game = id"
# How a hand ends that stayed in to the last, unless it is a blackjack.
_CONTESTED = {
    Outcome.HIGHER,
    Outcome.LOWER,
    Outcome.TIE,
    Outcome.DEALER_BUST,
    Outcome.DEALER_BLACKJACK,
}


@dataclass(eq=False)
class SavedGame:
    table: str
    game: Game
    # The store numbers a game when it first saves it.
    id: int = 0
    rounds: int = 0
    dealt_at: int = 0

    def __post_init__(self) -> None:
        self.first_bank, self.game.strategy = self.view.bank, chart_move

    @property
    def view(self) -> TableView:
        return self.game.view

    @property
    def in_progress(self) -> bool:
        """Whether a new game would give anything up."""
        view = self.view
        begun = self.rounds > 0 or view.bank != view.rules.bank
        return view.rules.betting and begun and not view.game_over

    @property
    def record(self) -> Record | None:
        """The latest round."""
        last = self.game.snapshot().last
        if last is None:
            return None
        return Record(game=self.id, number=self.rounds, dealt_at=self.dealt_at, round=last)

    def deal(self, *bets: int | None, before: int = 0, after: int = 0) -> tuple[TableView, ...]:
        steps = self.game.deal(*bets, before=before, after=after)
        self.rounds += 1
        self.dealt_at = int(time.time())
        return steps

    def play(self, move: Move) -> tuple[TableView, ...]:
        return self.game.play(move)

    def give_up(self) -> None:
        self.game.give_up()

    def forget_past(self) -> None:
        """Begin the count of rounds here. The bank, the shoe and a round in play stay."""
        snapshot = self.game.snapshot()
        if snapshot.last and self.view.in_round:
            self.first_bank, self.rounds = snapshot.last.opening.bank, 1
        else:
            self.first_bank, self.rounds = snapshot.bank, 0
            self.game = Game.restore(snapshot._replace(last=None))
            self.game.strategy = chart_move


def write_game(game: SavedGame) -> list[Put]:
    """All that the game needs to go on: its own row, and its latest round."""
    rules, to_come = write_rules(game.view.rules), codes(game.game.snapshot().to_come)
    values = (game.id, game.table, rules, game.first_bank, to_come, game.rounds)
    rows = [Put("games", values)]
    if record := game.record:
        rows += write_record(record)
    return rows


def read_game(db: sqlite3.Connection, table: str) -> SavedGame | None:
    """The table's latest game. Raises Damaged unless its shoe and its round fit together."""
    # An index has no checksum, and a damaged one could hide the game.
    latest = "SELECT * FROM games NOT INDEXED WHERE table_name = ? ORDER BY id DESC LIMIT 1"
    row = db.execute(latest, (table,)).fetchone()
    if row is None:
        return None
    game_id, _, rules, first_bank, to_come, last_round = checked(row)
    found = db.execute(f"{SELECT_ROUNDS} WHERE id = ? ORDER BY number DESC LIMIT 1", (game_id,))
    last = next(map(read_record, found.fetchall()), None)
    # Damage can hide the latest rounds, and leave an earlier one that looks sound. A game
    # from format 1 does not say which is its last.
    if last_round not in (None, last.number if last else 0):
        raise Damaged
    with expecting_sound_rows():
        snapshot = Snapshot(
            rules=read_rules(rules),
            bank=first_bank,
            to_come=read_cards(to_come),
            last=last.round if last else None,
        )
        game = SavedGame(table, Game.restore(snapshot), game_id)
    game.first_bank = first_bank
    if last:
        game.rounds, game.dealt_at = last.number, last.dealt_at
    return game


@lru_cache(maxsize=8)
def write_rules(rules: Rules) -> str:
    return json.dumps(asdict(rules))


@lru_cache(maxsize=64)
def read_rules(text: str) -> Rules:
    """A field that is lacking takes its default. An unknown field or value raises Newer."""
    stored = json.loads(text)
    # In format 1 the one rule stood for the other.
    stored.setdefault("blackjack_beats_21", stored.get("dealer_peeks", False))
    # Formats 1 and 2 knew of no spots.
    stored.setdefault("max_spots", CASINO.max_spots if stored.get("name") == CASINO.name else 1)
    try:
        return Rules(**stored)
    except (TypeError, ValueError) as error:
        raise Newer from error


def write_record(record: Record) -> list[Put]:
    """The round's row, and a row for each kind of rare hand that it has."""
    played = record.round
    opening, result = played.opening, played.result
    computers = [spot.computer for spot in opening.spots]
    values = (
        record.game,
        record.number,
        record.dealt_at,
        opening.bank,
        sum(opening.bets),
        result and result.bank,
        result and (result.winner or "tie"),
        sum(is_blackjack(opening.rules, hand) for hand in result.hands) if result else 0,
        _words(opening.seen),
        codes(played.cards),
        _words(played.moves),
    )
    seating = (_words(opening.bets), len(computers), computers.index(False), len(opening.bets))
    stored = _write_result(result) if result else None
    return _round_rows(values, stored, seating, played.others_moves)


def upgrade_round(values: SqlRow) -> list[Put]:
    """Today's rows for a round of format 1 or 2, which had one spot, without its checksum."""
    spot = values[-1] and json.loads(values[-1])
    result = spot and {"dealer": spot.pop("dealer"), "spots": [spot]}
    return _round_rows(values[:-1], result, (str(values[4]), 1, 0, 1), ())


def _round_rows(
    values: SqlRow, result: dict[str, Any] | None, seating: SqlRow, others_moves: Sequence[Move]
) -> list[Put]:
    """Adds what queries need, which all follows from the result and the cards seen."""
    _, _, first, own = seating
    spots = [spot["hands"] for spot in result["spots"]] if result else []
    seen = list(map(int, values[8].split()))
    row = (
        *values,
        result and json.dumps(result, separators=(",", ":")),
        *seating,
        _words(others_moves),
        result and result["dealer"]["cards"],
        int(any(map(_is_contested, spots))),
        count_seen(seen),
        sum(seen),
    )
    rare = {name for hands in spots[first : first + own] for name in _rare_hands(hands)}
    return [Put("rounds", row), *(Put("rare_hands", (*values[:2], it)) for it in sorted(rare))]


def _is_blackjack(hands: list[dict[str, Any]]) -> bool:
    """Whether a spot's hands, as they are stored, are one blackjack."""
    return len(hands) == 1 and hands[0]["total"] == 21 and len(hands[0]["cards"].split()) == 2


def _is_contested(hands: list[dict[str, Any]]) -> bool:
    return not _is_blackjack(hands) and any(hand["outcome"] in _CONTESTED for hand in hands)


def _rare_hands(hands: list[dict[str, Any]]) -> Iterator[str]:
    if _is_blackjack(hands):
        if hands[0]["outcome"] in (Outcome.TIE, Outcome.BOTH_BLACKJACK):
            yield "bothBlackjack"
        if sorted(hands[0]["cards"].split()) == ["AS", "JS"]:
            yield "spades"
    for cards in (hand["cards"].split() for hand in hands if hand["total"] == 21):
        if len(cards) >= 5:
            yield "fiveCards"
        if all(card.startswith("7") for card in cards):
            yield "sevens"


def read_record(row: SqlRow) -> Record:
    """Reads a row of SELECT_ROUNDS."""
    with expecting_sound_rows():
        return _read_record(read_rules(row[0]), checked(row[1:]))


def _read_record(rules: Rules, values: SqlRow) -> Record:
    game, number, dealt_at, bank, _, bank_after, _, _, seen, cards, moves, result = values[:12]
    bets, spots, first, own, others_moves = values[12:17]
    opening = Opening(
        rules=rules,
        bank=bank,
        spots=seat(rules, list(map(int, bets.split())), first, spots - first - own),
        seen=tuple(map(int, seen.split())),
    )
    played = RoundSnapshot(
        opening=opening,
        cards=read_cards(cards),
        moves=tuple(map(Move, moves.split())),
        others_moves=tuple(map(Move, others_moves.split())),
        result=None if result is None else _read_result(json.loads(result), opening, bank_after),
    )
    return Record(game=game, number=number, dealt_at=dealt_at, round=played)


def _write_result(view: TableView) -> dict[str, Any]:
    def shown(hand: Hand) -> dict[str, object]:
        return {"cards": codes(hand.cards), "total": hand.total, "soft": hand.soft}

    spots = [
        {
            "hands": [
                shown(hand) | {"stake": hand.stake, "outcome": hand.outcome, "net": hand.net}
                for hand in spot.hands
            ],
            "insurance": spot.insurance,
            "insurance_net": spot.insurance_net,
        }
        for spot in view.spots
    ]
    return {"dealer": shown(view.dealer), "spots": spots}


def _read_result(result: dict[str, Any], opening: Opening, bank: int) -> TableView:
    def hand(fields: dict[str, Any], **more: Any) -> Hand:
        fields.update(more, cards=read_cards(fields["cards"]))
        return Hand(**fields)

    spots = []
    for place, (spot, stored) in enumerate(zip(opening.spots, result["spots"], strict=True)):
        split = len(stored["hands"]) > 1
        stored["hands"] = tuple(
            hand(it, outcome=Outcome(it["outcome"]), spot=place, from_split=split)
            for it in stored["hands"]
        )
        spots.append(replace(spot, **stored))
    view = TableView(
        rules=opening.rules,
        phase=Phase.SETTLED,
        bank=bank,
        dealer=hand(result["dealer"]),
        spots=tuple(spots),
    )
    if bank != opening.bank + view.net:
        raise ValueError("The round's result does not match its bank")
    return view


def _words(values: Iterable[object]) -> str:
    return " ".join(map(str, values))
