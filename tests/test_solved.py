"""The folder in which a run's processes share what they have solved."""

import os
from pathlib import Path

import solved
from process import APP, python

PROGRAM = """
import dataclasses, solved, blackjack
from blackjack.coach.solver import values
def solve_deals(position, solve=values.solve_deals):
    print("solving")
    return solve(position)
values.solve_deals = solve_deals
solved.share()
for decks in (1, 2):
    print(blackjack.house_edge(dataclasses.replace(blackjack.CLASSIC, decks=decks)))
"""


def test_another_process_gets_the_same_answers_without_solving(tmp_path):
    paths = f"{APP}{os.pathsep}{Path(__file__).parent}"
    first, second = (
        python("-c", PROGRAM, PYTHONPATH=paths, **{solved.FOLDER: str(tmp_path)}).stdout.split()
        for _ in range(2)
    )
    one_deck, two_decks = second
    assert first == [*["solving"] * 10, one_deck, *["solving"] * 10, two_decks]
    assert one_deck != two_decks
