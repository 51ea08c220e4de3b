"""House rules for tests: seeded mixtures, and those that a row of a CSV file names."""

import ast
import random
from dataclasses import replace

from blackjack import CASINO
from blackjack.engine.rules import CHOICES


def mixtures(count, seed=0):
    chance = random.Random(seed)
    return [
        replace(
            CASINO,
            min_bet=chance.choice([1, 1, 5, 25]),
            max_bet=chance.choice([25, 100, 1000]),
            **{field: chance.choice(choices) for field, choices in CHOICES.items()},
        )
        for _ in range(count)
    ]


def rules_from(texts):
    """`texts` has the text of a value for each field that differs from Casino's."""
    values = {
        field: text if field == "double_on" else ast.literal_eval(text)
        for field, text in texts.items()
    }
    return replace(CASINO, **values)
