"""Learns the Piles network by policy gradient, mostly in play against itself.

Each deal is played several times over with the same forfeits, and the moves of the games that went
better than the rest are made likelier. Training uses floats; the saved weights are integers.
"""

from pathlib import Path

import click
import numpy as np
from numba import njit
from numpy.typing import NDArray

from deste.ai.compiled import ZERO, Words
from deste.games.piles.bots import board as b
from deste.games.piles.bots import policy_network
from deste.games.piles.bots.habits import GRABBING, SHARP, SKIPPING, WILD, by_habit
from deste.games.piles.bots.policy_network import (
    LEARNED,
    MOST_MOVES,
    PLAY_OUT,
    ROWS,
    SKIP_OUT,
    rate,
)
from deste.games.piles.bots.simd import LANES, add_rows

Floats = NDArray[np.float32]

REPLAYS = 8
DEALS_A_STEP = 64
RIVALS = (SHARP,) * 11 + (GRABBING, GRABBING, SKIPPING, SKIPPING, WILD)
# Margins beyond this many points matter less and less.
DECISIVE = 25
_OWN_SHARE = 0.4
_SPARE, _BLANK = ZERO + ROWS, ZERO + ROWS + 1


@njit(fastmath=True)
def _softmax(ratings: Floats, count: int) -> None:
    """Ratings into probabilities, in place."""
    most, total = ratings[:count].max(), 0.0
    for at in range(count):
        ratings[at] = np.exp(ratings[at] - most) if ratings[at] > most - 9 else 0
        total += ratings[at]
    for at in range(count):
        ratings[at] /= total


@njit(fastmath=True, _nrt=False)
def _backpropagate(net: Floats, slope: Floats, tape: Words, pulls: Floats, moves: Words) -> None:
    """Adds to `slope` the gradient of the ratings, each weighted by its pull."""
    for line in range(tape[0, 0], 0, -1):
        into, rows = tape[line, 0], tape[line, 1]
        if into >= 0:
            add_rows(slope, _SPARE, (into,))
            add_rows(slope, into, (_BLANK,))
        elif pulls[-1 - into] == 0:
            continue
        else:
            pull = pulls[-1 - into]
            output = SKIP_OUT if moves[-1 - into] == b.SKIP else PLAY_OUT
            add_rows(net, _SPARE, (tape[line, 2], tape[line, 3]))
            for at in range(2, rows):
                add_rows(net, _SPARE, (_SPARE, tape[line, 2 + at]))
            for lane in range(LANES):
                slope[_SPARE, lane] = pull * max(net[_SPARE, lane], np.float32(0))
            add_rows(slope, output, (output, _SPARE))
            for lane in range(LANES):
                slope[_SPARE, lane] = pull * net[output, lane] * np.float32(net[_SPARE, lane] > 0)
        for at in range(rows):
            add_rows(slope, tape[line, 2 + at], (tape[line, 2 + at], _SPARE))


@njit(fastmath=True)
def _learn(
    start: Words,
    rivals: int,
    side: int,
    net: Floats,
    slope: Floats,
    entropy_bonus: float,
    seed: int,
) -> float:
    """Plays one deal over and over, adds to the gradient, and returns the side's mean margin."""
    np.random.seed(seed)
    moves, chances = np.zeros(MOST_MOVES, np.int64), np.zeros(MOST_MOVES, np.float32)
    tape = np.zeros((256, 16), np.int64)
    boards = np.zeros((REPLAYS, b.TURNS, b.WIDTH), np.int64)
    chosen = np.full((REPLAYS, b.TURNS), -1)
    margins = np.zeros(REPLAYS)
    for game in range(REPLAYS):
        board = start.copy()
        for turn in range(b.TURNS):
            if turn % 2 != side and rivals != SHARP:
                b.make(board, by_habit(board, rivals, seed + 4096 * turn))
                continue
            count = rate(board, rivals, net, moves, chances, None)
            _softmax(chances, count)
            left, pick = np.random.random() - chances[0], 0
            while left > 0 and pick < count - 1:
                pick += 1
                left -= chances[pick]
            for at in range(b.WIDTH):
                boards[game, turn, at] = board[at]
            chosen[game, turn] = pick if chances[pick] < 0.995 else -1
            b.make(board, moves[pick])
        margins[game] = b.margin(board)
    worths = DECISIVE * np.tanh(margins / DECISIVE)
    for game in range(REPLAYS):
        for turn in range(b.TURNS):
            if chosen[game, turn] < 0:
                continue
            advantage = (worths[game] - worths.mean()) * (1 - turn % 2 * 2)
            tape[0, 0] = 0
            count = rate(boards[game, turn], rivals, net, moves, chances, tape)
            _softmax(chances, count)
            entropy = 0.0
            for at in range(count):
                if chances[at] > 0.002:
                    entropy -= chances[at] * np.log(chances[at])
            total = np.float32(0)
            for at in range(count):
                chance, chances[at] = chances[at], 0
                if chance > 0.002:
                    chances[at] = -chance * (advantage + entropy_bonus * (np.log(chance) + entropy))
                    total += chances[at]
            chances[chosen[game, turn]] -= total
            _backpropagate(net, slope, tape, chances, moves)
    return float(margins.mean() * (1 - 2 * side))


def _basis() -> Floats:
    """Besides its own weights, a row shares some with the nearby steps of the same quantity."""
    columns = list(_OWN_SHARE * np.eye(LEARNED))
    for scale in policy_network.SCALES:
        steps = np.linspace(0, 1, len(scale))
        shapes = [np.ones(1)] if len(scale) == 1 else [(2 * steps - 0.7) * max(1, len(scale) / 12)]
        if len(scale) > 6:
            shapes += [np.maximum(0, 1 - 4 * abs(steps - at / 4)) for at in range(5)]
        for shape in shapes:
            columns.append(np.zeros(LEARNED))
            columns[-1][scale.start : scale.stop] = shape
    return np.array(columns, np.float32).T


def _deal(rng: np.random.Generator) -> Words:
    deck = rng.permutation(list(b.CODE.values()))
    board = b.set_up(deck[b.TURNS :].tolist(), by_value=rng.random() < 0.75)
    board[b.HANDS :] = deck[: b.TURNS]
    return board


@click.command(help=__doc__)
@click.option("--steps", default=10_000, show_default=True, help="Of 512 games each.")
@click.option("--learning-rate", default=0.006, show_default=True, help="At the first step.")
@click.option("--entropy-bonus", default=0.2, show_default=True, help="At the first step.")
@click.option(
    "--resume", type=click.Path(exists=True, path_type=Path), help="Weights to go on from."
)
@click.option("--out", default=policy_network.WEIGHTS, type=click.Path(path_type=Path))
def main(
    steps: int, learning_rate: float, entropy_bonus: float, resume: Path | None, out: Path
) -> None:
    rng, basis = np.random.default_rng(1), _basis()
    weights = rng.normal(0, 0.08, (basis.shape[1], LANES)).astype(np.float32)
    if resume:
        rng, weights = np.random.default_rng(2), np.zeros_like(weights)
        weights[:LEARNED] = np.load(resume) / policy_network.SCALE / _OWN_SHARE
    drift, spread = np.zeros_like(weights), np.zeros_like(weights)
    net = np.zeros((ROWS + 2, LANES), np.float32)
    margins: dict[int, list[float]] = {rivals: [] for rivals in RIVALS}
    for step in range(1, steps + 1):
        left = 1 - step / steps
        net[:LEARNED] = basis @ weights
        slope = np.zeros_like(net)
        for deal in range(DEALS_A_STEP):
            rivals, side, seed = RIVALS[deal % len(RIVALS)], deal // 16 % 2, rng.integers(1 << 30)
            margin = _learn(
                _deal(rng), rivals, side, net, slope, 0.04 + entropy_bonus * left**2, seed
            )
            margins[rivals].append(margin)
        gradient = basis.T @ slope[:LEARNED]
        # Adam, with a rate that falls to nothing.
        drift += 0.1 * (gradient - drift)
        spread += 0.005 * (gradient**2 - spread)
        rate_now = 0.0001 + learning_rate * left
        weights += rate_now * drift / (np.sqrt(spread / (1 - 0.995**step)) + 1e-3)
        weights *= 1 - 0.02 * rate_now
        if step % 250 == 0 or step == steps:
            means = {habit: round(float(np.mean(seen)), 1) for habit, seen in margins.items()}
            click.echo(f"step {step}: mean margin by the rivals' habit {means}")
            margins = {rivals: [] for rivals in RIVALS}
            np.save(out, np.rint(policy_network.SCALE * net[:LEARNED]).astype(np.int16))


if __name__ == "__main__":
    main()
