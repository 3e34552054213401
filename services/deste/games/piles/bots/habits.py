"""The ways in which a seat may play Piles, as the search models them."""

from deste.ai.compiled import Words, inner, scramble
from deste.games.piles.bots import board as b
from deste.games.piles.rules.laws import PILES

SHARP, GRABBING, SKIPPING, WILD = range(4)
HABITS = 4
"""SHARP plays by the network, GRABBING for the castle as it stands, and WILD at random."""


@inner
def by_habit(board: Words, habit: int, luck: int) -> int:
    """The move of any habit but SHARP."""
    choice, most = b.SKIP, -1 << 40
    if habit == SKIPPING:
        return choice
    first = b.hand(board)
    for at in range(first, first + b.held(board)):
        for pile in range(PILES):
            move = 16 * board[at] + pile
            worth = b.gain(board, board[at], pile) << 32 if habit == GRABBING else 0
            worth += scramble(luck + move)
            if b.may_lay(board, board[at], pile) & (worth > most):
                choice, most = move, worth
    return choice
