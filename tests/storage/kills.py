"""Kills a player at random moments, and checks that no move that was shown is lost.

PYTHONPATH=app:tests python tests/storage/kills.py KILLS [FIRST_SEED]
"""

import multiprocessing
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import solved
from blackjack import CASINO, CLASSIC
from blackjack.coach.chart import chart
from blackjack.storage.queries import Past
from blackjack.storage.schema import VERSION
from blackjack.storage.store import Store
from blackjack.study.tour import PLACES, MatchEntry, Party, SavedMatch, Seat, Tour
from cases import DATA, new_game
from disk import SAVE, told

RULES = {"classic": CLASSIC, "casino": CASINO}
KILLS_PER_FOLDER = 10
PARTY = Party((Seat("lion", "Zoë, <b>"), Seat("hare"), Seat("panda", "Zoë, <b>"), Seat("koala")))


class ShownMatch(NamedTuple):
    entry: MatchEntry
    on_turn: int | None


def keep_playing(folder, seed, screen):
    chance, store = random.Random(seed), Store(folder)
    screen.send(None)
    table = chance.choice(sorted(RULES))
    game = store.load(table)
    store.back_up()
    if chance.random() < 0.4:
        play_matches(store, chance, screen)
    while True:
        if game and game.view.moves:
            game.play(chance.choice(sorted(game.view.moves)))
        else:
            if not game or game.view.bank < 100 or chance.random() < 0.02:
                game = new_game(RULES[table])
            if table == "casino":
                bets = [game.view.rules.min_bet] * chance.randint(1, 3)
                game.deal(*bets, before=chance.randint(0, 1), after=chance.randint(0, 1))
            else:
                game.deal(10)
        store.save(game)
        assert not store.behind
        played = game.record.round
        screen.send((game.id, game.rounds, played.cards, played.moves))
        if chance.random() < 0.05:
            store.back_up()


def play_matches(store, chance, screen):
    tour = Tour.read(Past(store, "casino"))
    with_friends = chance.random() < 0.5
    while True:
        if not with_friends:
            played = tour.match_at(PLACES["harbour"])
        elif not (played := tour.last_with_friends) or played.match.is_over:
            played = tour.match_for(PARTY)
        match = played.match
        while not match.is_over:
            if match.view.moves:
                match.play(chance.choice(sorted(match.view.moves)))
            else:
                match.bet(10)
            entry = tour.matches[played.entry().id] = played.entry()
            store.keep([entry])
            assert not store.behind
            screen.send(ShownMatch(entry, on_turn(match)))


def on_turn(match):
    return match.view.spot if match.view.in_round else match.next_to_bet()


def made(entry):
    """The bets and moves so far, by round."""
    rounds = zip(entry.bets.split(","), entry.moves.split(","), strict=True)
    return {
        (number, *act)
        for number, (bets, moves) in enumerate(rounds)
        for act in (*enumerate(moves.split()), *enumerate(map(int, bets.split())))
        if act[1]
    }


def play_until_killed(folder, seed):
    # A fork starts with everything imported.
    processes = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    watched, screen = processes.Pipe(duplex=False)
    player = processes.Process(target=keep_playing, args=(folder, seed, screen), daemon=True)
    player.start()
    screen.close()
    watched.recv()
    chance = random.Random(seed)
    # A third are killed as they start, where a file is made, upgraded or recovered.
    shown = [watched.recv() for _ in range(chance.choice([0, 1, 4]))]
    time.sleep(chance.uniform(0, 0.01 if shown else 0.03))
    assert player.is_alive()
    player.kill()
    player.join()
    with watched, suppress(EOFError, OSError):
        while True:
            shown.append(watched.recv())
    return shown


def check(folder, shown):
    store, records = Store(folder), []
    for table in RULES:
        game = store.load(table)
        store.back_up()
        store.settle()
        records += Past(store, table).latest(10**6)
        if game and game.record:
            records.append(game.record)
            view = game.view
            staked = view.in_round * sum(
                it.insurance + sum(hand.stake for hand in it.hands)
                for it in view.spots
                if not it.computer
            )
            won = sum(it.round.end.net for it in Past(store, table, game.id).latest(10**6))
            assert view.bank + staked == game.first_bank + won
    matches = Tour.read(Past(store, "casino")).matches
    assert (store.fault, told(store)) == (None, [])
    store.close()
    rounds = {(it.game, it.number): it.round for it in records}
    for entry, seat in {it.entry.id: it for it in shown if isinstance(it, ShownMatch)}.values():
        kept = matches[entry.id]
        resumed = SavedMatch(kept)
        assert (made(entry) <= made(kept), resumed.entry()) == (True, kept)
        # One more move may have been saved, and not yet shown.
        assert kept != entry or on_turn(resumed.match) == seat
    for game, number, cards, moves in (it for it in shown if not isinstance(it, ShownMatch)):
        kept = rounds[game, number]
        assert (kept.cards[: len(cards)], kept.moves[: len(moves)]) == (cards, moves)


def main(kills, first_seed=0):
    solved.share()
    # Computer players move by these, and a player is not left alive for long enough to make them.
    for rules in (CASINO, PLACES["harbour"].rules):
        chart(rules)
    tally = Counter()
    for first in range(0, kills, KILLS_PER_FOLDER):
        with tempfile.TemporaryDirectory() as name:
            folder, copy, shown = Path(name, "data"), Path(name, "copy"), []
            folder.mkdir()
            if old_format := first // KILLS_PER_FOLDER % VERSION:
                shutil.copyfile(DATA / f"format-{old_format}.sqlite3", folder / SAVE)
            for seed in range(first, min(first + KILLS_PER_FOLDER, kills)):
                drafts = set(folder.glob("*.draft"))
                shown += play_until_killed(folder, first_seed + seed)
                tally["kills"] += 1
                tally["in a transaction"] += (folder / f"{SAVE}-journal").exists()
                tally["in a backup or a copy"] += bool(set(folder.glob("*.draft")) - drafts)
                # A copy, so that the next player meets what this one left.
                check(shutil.copytree(folder, copy), shown)
                shutil.rmtree(copy)
            tally["moves shown and kept"] += len(shown)
            entries = [it.entry for it in shown if isinstance(it, ShownMatch)]
            tally["of them in matches"] += len(entries)
            tally["of those with friends"] += sum("panda" in it.seats for it in entries)
    for name, count in tally.items():
        print(f"{name}: {count}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
