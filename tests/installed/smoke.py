"""Play a `blackjack` executable from outside, as a screen reader's user would. Linux only.

xvfb-run -a dbus-run-session -- /usr/bin/python3 tests/installed/smoke.py PROGRAM
"""

import argparse
import re
import shutil
import sys
import tempfile
from pathlib import Path

from outside.player import Player, SmokeError, playing
from outside.sandbox import Sandbox

DRAW = "Draw 1 more Card"


def classic_round(program: str, sandbox: Sandbox) -> None:
    with playing(program, sandbox, "--table", "classic", "--cards", "10S 9H 6D 8C 5S") as player:
        player.see(bankLabel="Bank $500")
        player.press("Deal")
        player.see_cards("Ten of spades", "Six of diamonds", "Nine of hearts", "Face-down card")
        player.see(playerScore="16", dealerScore="9", bankLabel="Bank $490")
        player.hear("Ten of spades", "Six of diamonds", "Nine of hearts", "Face-down card")

        # The coach works this out with NumPy.
        player.press("Hint")
        player.wait("the hint", lambda: player.labels().get("messageLabel", "").startswith("Draw"))
        player.wait(
            "the value of holding", lambda: re.search(r"\$5\.\d\d", player.description("Hold"))
        )

        player.press(DRAW)
        player.see(playerScore="21", dealerScore="17", bankLabel="Bank $510")
        player.see(playerLabel="Player has won the hand", dealerLabel="Dealer")
        player.hear("Five of spades", "Eight of clubs", "Player has won the hand", "You win $10")
        player.wait("a sound", sandbox.has_sounded)
        player.quit()


def quick_round(program: str, sandbox: Sandbox) -> None:
    with playing(program, sandbox, "--table", "quick", "--cards", "10S 9H 8D KC") as player:
        player.see_cards("Ten of spades", "Eight of diamonds", "Nine of hearts", "King of clubs")
        player.see(playerScore="18", dealerScore="19", dealerLabel="Dealer")
        player.press("Hold")
        player.see(playerLabel="Player", dealerLabel="Dealer has won the hand")
        player.hear("Dealer has won the hand", "You lose")
        player.wait("a table with no bank", lambda: "bankLabel" not in player.labels())
        player.quit()


def casino_split(program: str, sandbox: Sandbox) -> None:
    cards = "8S 6H 8D 10C 10H 9D KS"
    with playing(program, sandbox, "--table", "casino", "--cards", cards) as player:
        player.press("Deal")
        player.see(playerScore="16", dealerScore="6")
        player.press("Split")
        player.see(hand1Score="18", bankLabel="Bank $480")
        player.press("Hold")
        player.see(hand2Score="17")
        player.press("Hold")
        player.see(hand1Score="18", dealerScore="26", bankLabel="Bank $520")
        player.see(hand2Score="17")
        player.see(playerLabel="Player has won the hand", dealerLabel="Dealer")
        player.hear("Ten of hearts", "Nine of diamonds", "King of spades", "You win $20")

        # Each table keeps its own game.
        _switch(player, "Classic")
        player.see(bankLabel="Bank $500")
        _switch(player, "Quick")
        player.wait("a table with no bank", lambda: "bankLabel" not in player.labels())
        _switch(player, "Casino")
        player.see(bankLabel="Bank $520")
        player.quit()


def tour_match(program: str, sandbox: Sandbox) -> None:
    """The Tour's modules and pictures load only now, and Qt complains of a missing picture."""
    with playing(program, sandbox) as player:
        player.press("Tour")
        player.press("Play the match")
        player.wait("the match", lambda: "Round 1 of 8" in player.names())
        player.quit()


def friends_match(program: str, sandbox: Sandbox) -> None:
    with playing(program, sandbox) as player:
        for name in ("Options", "Dealer's pace", "No animation"):
            player.press(name)
        for name in ("Tour", "Play with friends", "Start the match"):
            player.press(name)

        def plays_on() -> bool:
            steps = ("Place bet", "Deal", "Hold", "Next round", "See the result")
            return any(map(player.try_to_press, steps)) or player.can_press("Rematch")

        while not player.can_press("Rematch"):
            player.wait("the next step", plays_on)
        player.hear("Round 1 of 6", "Round 6 of 6", "1st")
        player.quit()


def learning(program: str, sandbox: Sandbox) -> None:
    """Practice and the plan each load a library that nothing else does."""
    with playing(program, sandbox, "--table", "casino") as player:

        def shows(words: str) -> None:
            player.wait(words, lambda: any(words in name for name in player.names()))

        def open_card(title: str) -> None:
            player.press("Learn")
            shows(f": {title}")
            player.press(next(name for name in player.names() if name.endswith(f": {title}")))

        open_card("Basic strategy")
        player.press("Hold")
        player.wait("the mark", lambda: re.search("right move|Right: ", str(player.names())))
        open_card("Bet by the count")
        shows("nine players in ten")
        player.quit()


def saved_game_survives_a_kill(program: str, sandbox: Sandbox) -> None:
    # A stacked game is never saved, so this takes the cards that come.
    with playing(program, sandbox, "--table", "classic") as player:
        # A blackjack ends a round before there is a move to make.
        while not player.can_press("Hold"):
            player.press("Deal")
            player.hear("Face-down card")
            player.wait("the deal to end", lambda: any(map(player.can_press, ("Hold", "Deal"))))
        player.wait("the cards to land", lambda: len(player.cards()) == 4)
        cards, labels = player.cards(), player.labels()
        player.process.kill()
    with playing(program, sandbox, "--table", "classic") as player:
        player.see_cards(*cards)
        player.see(**{name: labels[name] for name in ("bankLabel", "playerScore", "dealerScore")})
        player.press("Hold")
        player.wait("the round to end", lambda: player.can_press("Deal"))
        player.quit()


def _switch(player: Player, table: str) -> None:
    player.press(table)
    player.wait(f"the {table} table", lambda: f"Blackjack – {table} (practice)" in player.names())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    if not (program := shutil.which(parser.parse_args().program)):
        parser.error("that is not an executable")
    checks = (
        classic_round,
        quick_round,
        casino_split,
        tour_match,
        friends_match,
        learning,
        saved_game_survives_a_kill,
    )
    for check in checks:
        with tempfile.TemporaryDirectory() as home:
            try:
                check(program, Sandbox(Path(home)))
            except SmokeError as error:
                print(f"FAILED {check.__name__}: {error}", file=sys.stderr)
                return 1
        print(f"ok {check.__name__}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
