"""Plays sampled games of Piles to their end."""

from typing import NamedTuple

from deste.ai.compiled import Words, copy, inlined, kernel, roll
from deste.ai.race import CERTAIN, CHANCE, MARGIN, POINT, WORTH
from deste.games.piles.bots import board as b
from deste.games.piles.bots.habits import SHARP, by_habit
from deste.games.piles.bots.inference import Guess, resample, sample_world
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
def rate_moves(board: Words, rivals: int, workspace: Workspace) -> int:
    return rate(board, rivals, workspace.net, workspace.moves, workspace.ratings, None)


@inlined
def _next_move(workspace: Workspace, habits: Words, luck: int) -> int:
    board = workspace.board
    seat = board[b.TURN] & 3
    if habits[seat] != SHARP:
        return by_habit(board, habits[seat], luck + 4096 * board[b.TURN])
    best = 0
    for at in range(
        rate(board, habits[seat + 1 & 3], workspace.net, workspace.moves, workspace.ratings, None)
    ):
        if workspace.ratings[at] > workspace.ratings[best]:
            best = at
    return workspace.moves[best]


@kernel
def try_moves(
    board: Words,
    guess: Guess,
    sweeps: int,
    moves: Words,
    worlds: int,
    dice: Words,
    workspace: Workspace,
    sums: Words,
) -> None:
    """Adds up how each move fares in the same worlds, with the same forfeits and ties."""
    for _ in range(worlds):
        for _ in range(sweeps):
            resample(guess, dice)
        sample_world(board, guess, dice, workspace.world)
        luck = roll(dice)
        for at in range(len(moves)):
            copy(workspace.world, workspace.board)
            move = moves[at]
            while True:
                b.make(workspace.board, move)
                if workspace.board[b.TURN] == b.TURNS:
                    break
                move = _next_move(workspace, guess.habits, luck)
            margin = b.margin(workspace.board) * (1 - 2 * (board[b.TURN] & 1))
            chance = CERTAIN // 2 * (int(margin > 0) + int(margin >= 0))
            sums[at, WORTH] += chance // 4 + 3 * CERTAIN // 8 * margin // (abs(margin) + _CLOSE)
            sums[at, CHANCE] += chance
            sums[at, MARGIN] += POINT * margin
