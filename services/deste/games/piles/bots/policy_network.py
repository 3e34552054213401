"""A small policy network that rates every move from what the seat on turn can see.

Each fact about the table, a pile or a card picks a row of weights. A move's rows are summed, and
the positive part of the sum is weighed. `python -m tuning.piles` learns the weights.
"""

from functools import cache
from pathlib import Path

import numpy as np

from deste.ai.compiled import ZERO, Words, inlined, inner
from deste.games.piles.bots import board as b
from deste.games.piles.bots.simd import LANES, Net, add_rows, count_bits, relu_dot
from deste.games.piles.rules.laws import HAND, PILES

WEIGHTS = Path(__file__).with_name("policy_network.npy")
SCALE = 256
MOST_MOVES = HAND * PILES + 2
_COLOUR_BITS = (1 << 26) - 1

SCALES: list[range] = []
"""The runs of rows that stand for the steps of one quantity."""


def _rows(steps: int, kinds: int = 1) -> int:
    first = SCALES[-1].stop if SCALES else 0
    SCALES.extend(range(at, at + steps) for at in range(first, first + steps * kinds, steps))
    return first


# Where a fact has two kinds, the second is for our own colour.
PLAY_OUT, SKIP_OUT, SKIPPING = _rows(1), _rows(1), _rows(1)
ROUND, PLACE, RIVALS, COVER = _rows(HAND), _rows(1, 8), _rows(1, 4), _rows(1, 2)
HOLDING, BEST, FORFEIT = _rows(13, 2), _rows(14), _rows(24)
COURTS, ACES, HELD_STAKES = _rows(7, 2), _rows(3, 2), _rows(24, 2)
WON, LOST, GUARD, THREAT = _rows(40, 2), _rows(40, 2), _rows(16, 2), _rows(12, 2)
SUPPORT, NEAR_OURS, NEAR_THEIRS = _rows(9, 3), _rows(16, 2), _rows(16, 2)
CARD, NEW_GUARD, NEW_THREAT, LEFT_BEST = _rows(13, 2), _rows(16, 4), _rows(12, 2), _rows(14)
LEARNED = SCALES[-1].stop
# Working rows follow, for each colour that could be ours: the table, each pile and each card.
_WORKING = 1 + PILES + HAND
ROWS = LEARNED + 2 * _WORKING


@cache
def _learned() -> Net:
    return np.load(WEIGHTS)


def network() -> Net:
    """A copy for one search, since `rate` writes in the working rows."""
    net = np.zeros((ROWS, LANES), np.int16)
    net[:LEARNED] = _learned()
    return net


@inlined
def _record(tape: Words | None, into: int, rows: tuple[int, ...]) -> None:
    """Training keeps a tape of every sum, to run it backwards."""
    if tape is not None:
        tape[0, 0] += 1
        line = tape[0, 0]
        tape[line, 0], tape[line, 1] = into, len(rows)
        for at in range(len(rows)):
            tape[line, 2 + at] = rows[at]


@inlined
def _threats(unseen: int, colour: int, guard: int) -> int:
    """How many unseen cards could cover a card of this colour."""
    return min(11, count_bits((unseen >> 32 * (1 - colour) & _COLOUR_BITS) >> 2 * guard))


@inlined
def _guard(board: Words, card: int, pile: int) -> int:
    return min(15, max(0, b.guard(board, card, pile)))


@inner
def rate(
    board: Words, rivals: int, net: Net, moves: Words, ratings: Net, tape: Words | None
) -> int:
    """Lists and rates the legal moves, given the other team's habit, and returns their number.

    While no colour is claimed, each play is rated as claiming its own, and SKIP is listed twice.
    """
    first, held, claim = b.hand(board), b.held(board), board[b.CLAIM]
    unseen = ~board[b.SHOWN]
    for at in range(first, first + held):
        unseen &= ~(1 << board[at])
    count = 0
    for ours in range(2):
        if claim != b.UNCLAIMED and ours != claim ^ board[b.TURN] & 1:
            continue
        table = LEARNED + ours * _WORKING
        our_stakes = their_stakes = 0
        for pile in range(PILES):
            top = board[b.TOP + pile]
            own = int(top >> 5 == ours)
            won, lost = board[b.STAKE + 2 * pile + 1 - ours], board[b.STAKE + 2 * pile + ours]
            our_stakes += (won + lost) * own
            their_stakes += (won + lost) * (1 - own)
            near_ours = near_all = 0
            for side in range(b.DEGREE[pile]):
                near = b.NEIGHBOURS[pile, side]
                stake = board[b.STAKE + 2 * near] + board[b.STAKE + 2 * near + 1]
                near_all += stake
                near_ours += stake * (board[b.TOP + near] >> 5 == ours)
            guard = _guard(board, top, pile)
            facts = (
                WON + 40 * own + min(39, won),
                LOST + 40 * own + min(39, lost),
                GUARD + 16 * own + guard,
                THREAT + 12 * own + _threats(unseen, top >> 5, guard),
                SUPPORT + 9 * (b.DEGREE[pile] - 2) + 4 + board[b.REDS + pile] * (2 * ours - 1),
                NEAR_OURS + 16 * own + min(15, near_ours + 2 >> 2),
                NEAR_THEIRS + 16 * own + min(15, near_all - near_ours + 2 >> 2),
            )
            add_rows(net, table + 1 + pile, facts)
            _record(tape, table + 1 + pile, facts)

        best = second = forfeit = 0
        for at in range(first, first + held):
            own = int(board[at] >> 5 == ours)
            second = max(second, min(best, own * b.rank(board[at])))
            best = max(best, own * b.rank(board[at]))
            forfeit += (1 - own) * b.POINTS[board[at]]
        our_unseen = unseen >> 32 * ours & _COLOUR_BITS
        their_unseen = unseen >> 32 * (1 - ours) & _COLOUR_BITS
        general = (
            ROUND + HAND - held,
            PLACE + (board[b.TURN] & 3) + 4 * (held == 1),
            RIVALS + rivals,
            COVER + board[b.BY_VALUE],
            BEST + best,
            FORFEIT + min(23, 4 * forfeit // held),
            COURTS + count_bits(their_unseen >> 20),
            COURTS + 7 + count_bits(our_unseen >> 20),
            ACES + count_bits(their_unseen & 3),
            ACES + 3 + count_bits(our_unseen & 3),
            HELD_STAKES + min(23, their_stakes >> 2),
            HELD_STAKES + 24 + min(23, our_stakes >> 2),
        )
        add_rows(net, table, general)
        _record(tape, table, general)
        for at in range(first, first + held):
            holding = (table, HOLDING + 13 * (board[at] >> 5 == ours) + b.rank(board[at]) - 1)
            add_rows(net, table, holding)
            _record(tape, table, holding)

        skipping = (table, ZERO + SKIPPING)
        moves[count], ratings[count] = b.SKIP, relu_dot(net, SKIP_OUT, skipping)
        _record(tape, -1 - count, skipping)
        count += 1
        for at in range(held):
            card, row = board[first + at], table + 1 + PILES + at
            own, rank = int(card >> 5 == ours), b.rank(card)
            if claim == b.UNCLAIMED and not own:
                continue
            left = second if own * rank == best else best
            laying = (table, CARD + 13 * own + rank - 1, LEFT_BEST + left)
            add_rows(net, row, laying)
            _record(tape, row, laying)
            for pile in range(PILES):
                if b.may_lay(board, card, pile):
                    guard = _guard(board, card, pile)
                    play = (
                        row,
                        table + 1 + pile,
                        NEW_GUARD + 32 * own + 16 * (board[b.TOP + pile] >> 5 == ours) + guard,
                        NEW_THREAT + 12 * own + _threats(unseen, card >> 5, guard),
                    )
                    moves[count], ratings[count] = 16 * card + pile, relu_dot(net, PLAY_OUT, play)
                    _record(tape, -1 - count, play)
                    count += 1
    return count
