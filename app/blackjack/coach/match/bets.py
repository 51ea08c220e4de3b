"""The chance that each bet gives: solved in the last round, and played out before it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from blackjack.coach.match.playouts import Playouts, endings, evenly, fresh, pick
from blackjack.coach.match.spot import (
    DEALER_BLACKJACK,
    DEALER_ENDINGS,
    MOST_STAKES,
    Array,
    SpotPlay,
)
from blackjack.coach.position import ACE, VALUES
from blackjack.coach.rivals import Character, SeatView, Style, sound_bet
from blackjack.engine.match import Standings
from blackjack.engine.rules import Rules

# How many deals of the others' hands a last round is solved for.
_DEALS = 2600
# How many seats' rounds are played for each bet before the last round, in at most so many matches.
_WORK, _MOST_LANES = 400_000, 12_000
# The shares of the largest bet that are always tried.
_TRIED = (0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8)
# So many aims' arrays fit the processor's cache.
_AT_ONCE = 256
# An aim is a number: four bits for what each ending of the dealer needs, the up-card, the stakes.
_DIGITS = 16 ** np.arange(DEALER_ENDINGS + 2)
_STYLES = list(Style)


def lanes_for(now: Standings, effort: float) -> int:
    return int(effort * min(_MOST_LANES, _WORK // (now.rounds_left * len(now.banks))))


def tried_bets(
    now: Standings, seat: int, seats: Sequence[Character], effort: float, also: Sequence[int] = ()
) -> dict[int, float]:
    """The chance of first place for every bet in the last round. Before it, for a few."""
    if now.rounds_left == 1:
        return last_bets(now, seat, seats, effort)
    seen, least = SeatView.of(now, seat), now.rules.min_bet
    most = seen.allowed(seen.bank)
    targets = [share * most for share in _TRIED] + [seen.bank / 2, seen.to_hold_back]
    targets += [seen.to_pass + least - 1, seen.to_outbid(seen.last_bets) + least - 1]
    rounded = [int(it // least) * least for it in targets]
    bets = sorted({seen.allowed(it) for it in (*rounded, sound_bet(seen), most, *also)})
    matches = Playouts(now, seats, len(bets), lanes_for(now, effort))
    matches.bets[seat] = np.array(bets)[:, None]
    return dict(zip(bets, matches.finish()[seat].mean(axis=1).tolist(), strict=True))


def every_bet(tried: dict[int, float]) -> dict[int, float]:
    bets = range(min(tried), max(tried) + 1)
    return dict(zip(bets, np.interp(bets, list(tried), list(tried.values())).tolist(), strict=True))


def bets_to_come(
    now: Standings, seat: int, seats: Sequence[Character], bets: Array | list[int]
) -> Playouts:
    """A case for each of this seat's bets, with the later seats' answers."""
    table = Playouts(now, seats, len(bets), 1)
    table.bets[seat, :, 0] = bets
    table.place_bets()
    return table


def last_bets(
    now: Standings, seat: int, seats: Sequence[Character], effort: float, places: int = 1
) -> dict[int, float]:
    """The chance of ending within so many places, with best play after seeing the others' hands."""
    rules, bank = now.rules, now.banks[seat]
    bets = np.arange(rules.min_bet, now.allowed(seat, bank) + 1)
    table, payouts = bets_to_come(now, seat, seats, bets), fresh(rules)[0].payouts
    rivals = [it for it in now.order if it != seat]
    banks, staked = table.banks[rivals, :, 0].T, table.bets[rivals, :, 0].T
    stakes = np.minimum(banks // staked, MOST_STAKES)
    styles = np.empty_like(stakes)
    for place, it in enumerate(rivals):
        usual, bold = _STYLES.index(seats[it].style.usual), _STYLES.index(Style.BOLD)
        styles[:, place] = np.where(table.is_bold(it), bold, usual).ravel()
    # What it takes, by bet, rival and that rival's result. Whoever is out wins nothing.
    theirs = (banks[..., None] + payouts.gains(staked, stakes)).clip(rules.min_bet)

    def needs(price: Array) -> tuple[Array, Array]:
        """With this insurance: the stakes left, and the least result that matches each rival's."""
        own_stakes = np.minimum((bank - price) // bets, MOST_STAKES)
        mine = bank + payouts.gains(bets, own_stakes)
        bars = np.concatenate([theirs + (price * odds)[:, None, None] for odds in (1, -2)], axis=2)
        short = (it[:, None, None] < bars for it in mine.T)
        return own_stakes, sum(short, np.zeros(bars.shape, np.int8))

    count = int(_DEALS * effort)
    up_cards = _up_cards(rules, count)
    offered = (up_cards == ACE - 1) & rules.insurance
    declined, insured = needs(0 * bets), needs(bets // 2 * (bets + bets // 2 <= bank))
    weights = np.outer(*[fresh(rules)[0].shares] * 2).ravel()
    chances = np.zeros(len(bets))
    for deals, choices in ((~offered, [declined]), (offered, [declined, insured])):
        if not deals.any():
            continue
        # Neighbouring bets that need the same results have the same chance.
        facts = np.hstack([it.reshape(len(bets), -1) for it in (styles, stakes, *sum(choices, ()))])
        differs = np.append(True, (facts[1:] != facts[:-1]).any(axis=1))
        aims = np.empty((differs.sum(), len(choices), deals.sum()), np.int64)
        for row, bet in zip(aims, differs.nonzero()[0], strict=True):
            ways = enumerate(zip(styles[bet].tolist(), stakes[bet].tolist(), strict=True))
            results = [_results(rules, count, place, *way) for place, way in ways]
            for aim, (own_stakes, need) in zip(row, choices, strict=True):
                each = [it.take(result) for it, result in zip(need[bet], results, strict=True)]
                bar = np.max(each, axis=0) if places == 1 else np.sort(each, axis=0)[-places]
                aim[:] = bar[deals] @ _DIGITS[:-2] + up_cards[deals] * _DIGITS[-2]
                aim += own_stakes[bet] * _DIGITS[-1]
        distinct, which = np.unique(aims, return_inverse=True)
        parts = np.split(distinct, range(_AT_ONCE, len(distinct), _AT_ONCE))
        starts, which = np.vstack([_starts(rules, it) for it in parts]), which.reshape(aims.shape)
        if len(choices) > 1:
            # Insurance is chosen once the first two cards are seen.
            won = np.array([(starts[it].max(axis=0) @ weights).sum() for it in which])
        else:
            won = (starts @ weights)[which].sum(axis=(1, 2))
        chances += won[differs.cumsum() - 1] / count
    # The last digits are single precision's noise.
    return dict(zip(bets.tolist(), chances.round(6).clip(0, 1).tolist(), strict=True))


@lru_cache(maxsize=16)
def _up_cards(rules: Rules, count: int) -> Array:
    return pick(fresh(rules)[0].shares, evenly(count))


@lru_cache(maxsize=64)
def _results(rules: Rules, count: int, rival: int, style: int, stakes: int) -> Array:
    """By deal and the dealer's ending. Those against a blackjack are counted after the others."""
    # Steps of an irrational length spread the deals more evenly than random numbers do.
    points = np.arange(1, count + 1) * np.sqrt((2, 3, 5, 7)[rival]) % 1
    up_cards, chances = _up_cards(rules, count), endings(rules, _STYLES[style], stakes)
    ends = np.concatenate([pick(row, points[up_cards == up]) for up, row in enumerate(chances)])
    payouts = fresh(rules)[0].payouts
    return np.array(payouts.kinds[ends] + DEALER_BLACKJACK * len(payouts.multiples))


def _starts(rules: Rules, aims: Array) -> Array:
    """For each aim, the chance of reaching it from each first and second card."""
    (draws, dealers), digits = fresh(rules), aims // _DIGITS[:, None] % 16
    needs, up_cards, stakes = digits[:-2], digits[-2], digits[-1]
    enough = np.arange(len(draws.payouts.multiples))[:, None] >= needs[:, None]
    weighed = (enough * dealers[up_cards].T[:, None]).astype(np.float32)
    surrenders = np.array([rules.surrenders_against(it) for it in VALUES])[up_cards]
    starts = SpotPlay(draws, draws.payouts.worth(weighed, stakes, surrenders)).starts()
    return starts.reshape(-1, len(aims)).T
