"""Fits Pişti's outlook by least squares: the points still to come, from each end of a hand."""

import json

import numpy as np
from numba import njit

from deste.ai.compiled import Words
from deste.ai.race import POINT
from deste.games.pisti.bots import board as b
from deste.games.pisti.bots.habits import CARELESS, STYLE, by_habit
from deste.games.pisti.bots.outlook import FACTS, ROUNDS, WEIGHTS, facts

DEALS = 150_000
# Places in the table of habits: sharp, careless and counting.
HABITS = (0, 0, 1, 3)


@njit
def _play(board: Words, deck: Words, habits: Words, luck: Words, lines: Words) -> None:
    """For each end of a hand, by rounds left: the facts, and the margin gained after it."""
    seats, edge = board[b.SEATS], 0
    for seat in range(seats):
        edge += int(STYLE[habits[seat]] == CARELESS) * (2 * (seat & 1) - 1)
    for card in deck[:3]:
        board[b.DOWN] |= 1 << card
        board[b.DOWN_POINTS] += b.POINTS[card]
    for turn in range(b.TURNS):
        if turn % (4 * seats) == 0:
            settled, line = board.copy(), lines[(b.TURNS - turn) // 8 % ROUNDS]
            b.settle(settled)
            if turn:
                for at, fact in enumerate(facts(settled, edge)):
                    line[at] = fact
            line[FACTS] = settled[b.SCORE + 1] - settled[b.SCORE]
            for at in range(4 * seats):
                board[b.HANDS + at // 4] |= deck[4 + turn + at] << 8 * (at % 4)
        b.make(board, by_habit(board, habits[b.seat(board)], luck[turn]))
    b.settle(board)
    for line in lines:
        line[FACTS] += board[b.SCORE] - board[b.SCORE + 1]


def fit(seats: int, rng: np.random.Generator) -> list[dict[str, object]]:
    lines = np.zeros((DEALS, ROUNDS, FACTS + 1), np.int64)
    habits = rng.choice(HABITS, (DEALS, seats))
    for deal in range(DEALS):
        deck, luck = rng.permutation(52), rng.integers(1 << 32, size=b.TURNS)
        _play(b.set_up(seats, int(deck[3]), []), deck, habits[deal], luck, lines[deal])
    fits: list[dict[str, object]] = []
    for rounds in range(seats // 2, ROUNDS, seats // 2):
        known, gained = lines[:, rounds, :FACTS] / POINT, lines[:, rounds, FACTS]
        weights = np.linalg.lstsq(known, gained)[0]
        variance = round(float(np.var(gained - known @ weights)))
        rounded = np.rint(POINT * weights).astype(int).tolist()
        fits.append({"rounds": rounds, "weights": rounded, "variance": variance})
    return fits


if __name__ == "__main__":
    rng = np.random.default_rng(1)
    WEIGHTS.write_text(json.dumps({seats: fit(seats, rng) for seats in (2, 4)}) + "\n")
