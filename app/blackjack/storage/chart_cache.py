"""What the coach has solved, kept between launches. Losing the file costs only time."""

import gzip
import json
import threading
import zlib
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path

from blackjack.coach.rows import UP_CARDS, splittable
from blackjack.coach.solutions import Column, Solutions
from blackjack.engine.rules import Rules
from blackjack.storage.drafts import replacing

# Raise it when the form of a line changes, or the solver's answer for the same rules. A new rule
# needs nothing: every field of `Rules` is in a line's key.
_METHOD = 4
_MOST_SHOES = 36


class ChartCache:
    """The file is gzipped, whose checksum notices a changed figure. It has a line for each shoe."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "charts.cache"
        self._looked_for: set[str] = set()
        self._held: set[str] = set()
        self._turn = threading.RLock()

    def load(self, found: Solutions, shoe_count: int) -> None:
        key, pairs = _key(found.rules, shoe_count), splittable(found.rules)
        with self._turn:
            if key in self._looked_for:
                return
            self._looked_for.add(key)
            if line := self._read().get(key):
                for up_card, (hands, splits) in zip(UP_CARDS, json.loads(line), strict=True):
                    by_pair = dict(zip(pairs, splits, strict=True))
                    found.put(Column(shoe_count, up_card), hands, by_pair)
                self._held.add(key)

    def save(self, found: Solutions, shoe_count: int) -> None:
        key, pairs = _key(found.rules, shoe_count), splittable(found.rules)
        with self._turn:
            if key in self._held:
                return
            self._held.add(key)
            columns = (Column(shoe_count, up_card) for up_card in UP_CARDS)
            pieces = [
                (found.hands(it), [found.split(it, pair) for pair in pairs]) for it in columns
            ]
            lines = self._read()
            lines.pop(key, None)
            newest = [(key, json.dumps(pieces)), *lines.items()][:_MOST_SHOES]
            text = "\n".join(map("\t".join, newest))
            with suppress(OSError), replacing(self.path) as draft:
                draft.write_bytes(gzip.compress(text.encode(), compresslevel=1))

    def _read(self) -> dict[str, str]:
        with suppress(OSError, EOFError, ValueError, zlib.error):
            lines = gzip.decompress(self.path.read_bytes()).decode().splitlines()
            return dict(line.split("\t") for line in lines)
        return {}


@lru_cache(maxsize=_MOST_SHOES)
def _key(rules: Rules, shoe_count: int) -> str:
    return json.dumps([_METHOD, shoe_count, asdict(rules)], default=str)
