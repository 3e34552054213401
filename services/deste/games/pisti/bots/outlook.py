"""The leading team's prospects when all hands are empty: exact at the end, and fitted before it.

`python -m tuning.pisti` fits the points still to come, and their variance, to played-out deals.
"""

import json
from functools import cache
from math import comb, isqrt
from pathlib import Path

import numpy as np

from deste.ai.compiled import Words, inlined, words
from deste.ai.race import CERTAIN, POINT
from deste.games.pisti.bots import board as b
from deste.games.pisti.rules.laws import HAND

WEIGHTS = Path(__file__).with_name("outlook.json")
FACTS = 10
# The stock is measured in rounds of eight cards, in each of which a team scores about three points.
ROUNDS, _POINTS_A_ROUND = 6, 3
_FAR = 60

# Out of POINT, by rounds left: that a fresh hand holds one of so many wanted cards.
_HOLDS = np.array(
    [
        [POINT - POINT * comb(stock - many, HAND) // comb(stock, HAND) for many in range(9)]
        for stock in (8, *range(8, b.TURNS, 8))
    ]
)


def _logistic() -> Words:
    """Each step multiplies the odds by 129/128."""
    odds, chances = 1 << 40, []
    for _ in range(1024):
        chances.append(CERTAIN * odds // (odds + (1 << 40)))
        odds += odds >> 7
    return np.array(chances, np.int64)


_CHANCE = _logistic()


@cache
def fitted(seats: int) -> Words:
    """By rounds left: a weight for each fact, then the odds' steps in a point, by rounds beyond."""
    fits = json.loads(WEIGHTS.read_text())[str(seats)]
    table = words(ROUNDS, FACTS + _FAR + 1)
    longest = max(fits, key=lambda fit: fit["rounds"])
    for fit in [{"rounds": 0, "weights": 0, "variance": 0}, *fits]:
        table[fit["rounds"], :FACTS] = fit["weights"]
        for beyond in range(_FAR + 1):
            variance = fit["variance"] + beyond * longest["variance"] // longest["rounds"]
            # A logistic curve of deviation 1 rises 1.81 in log odds for each point: 233 steps.
            table[fit["rounds"], FACTS + beyond] = 233 * POINT**2 // isqrt(POINT**2 * variance + 1)
    return table


@inlined
def facts(board: Words, edge: int) -> tuple[int, ...]:
    """What bears on the points to come. `edge` is how many more of the rivals are careless."""
    rounds, size, top = b.TURNS - board[b.TURN] >> 3, board[b.SIZE], board[b.TOP]
    stock = ~(board[b.SEEN] | board[b.DOWN])
    matches = b.count(stock, top) if size else 0
    takers = matches + (b.count(stock, b.JACK) if size and top != b.JACK else 0)
    matched, taken = _HOLDS[rounds, matches], _HOLDS[rounds, takers]
    catchable = min(4 + 4 * rounds, 18)
    return (
        POINT,
        POINT * int(size == 0),
        matched * int(size == 1) * (1 + int(top == b.JACK)),
        taken,
        POINT * board[b.SHOWN],
        taken * board[b.SHOWN],
        POINT * size,
        taken * size,
        POINT * max(-catchable, min(catchable, board[b.CARDS])),
        POINT * edge,
    )


@inlined
def prospects(board: Words, edge: int, fit: Words) -> tuple[int, int]:
    """Of a settled board: the chance of winning the game, and the margin when this deal ends."""
    rounds = b.TURNS - board[b.TURN] >> 3
    margin = POINT * (board[b.SCORE] - board[b.SCORE + 1])
    short = board[b.TARGET] - max(board[b.SCORE], board[b.SCORE + 1]) - _POINTS_A_ROUND * rounds
    if rounds == 0 and short <= 0:
        return CERTAIN // 2 * (int(margin > 0) + int(margin >= 0)), margin
    known, expected = facts(board, edge), 0
    for at in range(FACTS):
        expected += known[at] * fit[rounds, at]
    margin += expected // POINT
    beyond = 0
    if short > 0:
        beyond = min(_FAR, max(short // _POINTS_A_ROUND, ROUNDS if rounds == 0 else 1))
    ahead = _CHANCE[min(len(_CHANCE) - 1, abs(margin) * fit[rounds, FACTS + beyond] >> 16)]
    return ahead if margin >= 0 else CERTAIN - ahead, margin
