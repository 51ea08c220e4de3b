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

import solved
from blackjack import CASINO, CLASSIC
from blackjack.coach.chart import chart
from blackjack.storage.entries import MatchEntry
from blackjack.storage.queries import Past
from blackjack.storage.schema import VERSION
from blackjack.storage.store import Store
from blackjack.study.tour import PLACES, Tour, TourMatch
from cases import DATA, new_game
from disk import SAVE, told

RULES = {"classic": CLASSIC, "casino": CASINO}
KILLS_PER_FOLDER = 10


def keep_playing(folder, seed, screen):
    chance, store = random.Random(seed), Store(folder)
    screen.send(None)
    table = chance.choice(sorted(RULES))
    game = store.load(table)
    store.back_up()
    if chance.random() < 0.3:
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
    while True:
        played = tour.match_at(PLACES["harbour"])
        match = played.match
        while not match.is_over:
            if match.view.moves:
                match.play(chance.choice(sorted(match.view.moves)))
            else:
                match.deal(10)
            entry = tour.matches[played.entry().id] = played.entry()
            store.keep([entry])
            assert not store.behind
            screen.send(entry)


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
    for entry in {it.id: it for it in shown if isinstance(it, MatchEntry)}.values():
        kept = matches[entry.id]
        assert (kept.bets.startswith(entry.bets), kept.moves.startswith(entry.moves)) == (
            True,
            True,
        )
        assert TourMatch(kept).entry() == kept
    for game, number, cards, moves in (it for it in shown if not isinstance(it, MatchEntry)):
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
            tally["of them in matches"] += sum(isinstance(it, MatchEntry) for it in shown)
    for name, count in tally.items():
        print(f"{name}: {count}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
