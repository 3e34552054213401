"""Plays imagined games of Piles to their end."""

from typing import NamedTuple

from deste.ai.compiled import Words, copy, inlined, kernel, roll
from deste.ai.race import CERTAIN, CHANCE, MARGIN, POINT, WORTH
from deste.games.piles.bots import board as b
from deste.games.piles.bots.habits import SHARP, by_habit
from deste.games.piles.bots.inference import Guess, imagine, wander
from deste.games.piles.bots.policy_network import rate
from deste.games.piles.bots.simd import Net

# A wide margin is no better than a narrow one, but a rollout's margin is far steadier evidence
# than its bare result. So a quarter of a move's worth is the result, and the rest a curve of the
# margin that is steepest around a draw.
_CLOSE = 10
ROUT = CERTAIN // 4 + 3 * CERTAIN // 8 * 25 // (25 + _CLOSE)
"""The worth of a win by 25 points."""


class Workspace(NamedTuple):
    """The network and room to work in, since kernels allocate nothing."""

    net: Net
    moves: Words
    ratings: Words
    world: Words
    board: Words


@kernel
def rate_moves(board: Words, rivals: int, desk: Workspace) -> int:
    return rate(board, rivals, desk.net, desk.moves, desk.ratings, None)


@inlined
def _next_move(desk: Workspace, habits: Words, luck: int) -> int:
    board = desk.board
    seat = board[b.TURN] & 3
    if habits[seat] != SHARP:
        return by_habit(board, habits[seat], luck + 4096 * board[b.TURN])
    best = 0
    for at in range(rate(board, habits[seat + 1 & 3], desk.net, desk.moves, desk.ratings, None)):
        if desk.ratings[at] > desk.ratings[best]:
            best = at
    return desk.moves[best]


@kernel
def try_moves(
    board: Words,
    guess: Guess,
    sweeps: int,
    moves: Words,
    worlds: int,
    dice: Words,
    desk: Workspace,
    sums: Words,
) -> None:
    """Adds up how each move fares in the same worlds, with the same forfeits and ties."""
    for _ in range(worlds):
        for _ in range(sweeps):
            wander(guess, dice)
        imagine(board, guess, dice, desk.world)
        luck = roll(dice)
        for at in range(len(moves)):
            copy(desk.world, desk.board)
            move = moves[at]
            while True:
                b.make(desk.board, move)
                if desk.board[b.TURN] == b.TURNS:
                    break
                move = _next_move(desk, guess.habits, luck)
            margin = b.margin(desk.board) * (1 - 2 * (board[b.TURN] & 1))
            chance = CERTAIN // 2 * (int(margin > 0) + int(margin >= 0))
            sums[at, WORTH] += chance // 4 + 3 * CERTAIN // 8 * margin // (abs(margin) + _CLOSE)
            sums[at, CHANCE] += chance
            sums[at, MARGIN] += POINT * margin
