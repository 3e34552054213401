"""Piles as one row of words, for compiled code.

Seats count from the one that led. A card is `32 * colour + 2 * (rank - 1) + suit`, with red as 1.
A move is `16 * card + pile`, or SKIP. A skip forfeits the last card of the hand, so whoever fills
the hands shuffles them.
"""

import numpy as np

from deste.ai.compiled import Words, inlined
from deste.domain.cards import DECK, colour
from deste.games.piles.rules import laws
from deste.games.piles.rules.laws import HAND, PILES, SEATS

CODE = {
    card: 32 * (colour(card) == "red") + 2 * (laws.RANK[card] - 1) + (card[1] in "HS")
    for card in DECK
}
SKIP = -1
TURNS = SEATS * HAND
UNCLAIMED = -1

# CLAIM is the leading team's colour, SHOWN has a bit for each card in the castle, and BY_VALUE is
# 1 if neighbours count for a covering card.
TURN, CLAIM, SHOWN, BY_VALUE = range(4)
TOP = 4
# A pile's red neighbours less its black ones.
REDS = TOP + PILES
# Points by pile and the cards' colour, then by team and the cards' colour.
STAKE = REDS + PILES
FORFEITED = STAKE + 2 * PILES
HANDS = FORFEITED + 4
WIDTH = HANDS + TURNS

POINTS = np.zeros(64, np.int64)
POINTS[list(CODE.values())] = [laws.POINTS[card] for card in CODE]
DEGREE = np.array([len(near) for near in laws.NEIGHBOURS], np.int64)
NEIGHBOURS = np.array([(*near, 0, 0)[:4] for near in laws.NEIGHBOURS], np.int64)


@inlined
def rank(card: int) -> int:
    return (card >> 1 & 15) + 1


@inlined
def held(board: Words) -> int:
    """How many cards the seat on turn holds."""
    return HAND - (board[TURN] >> 2)


@inlined
def hand(board: Words) -> int:
    """Where the cards of the seat on turn begin."""
    return HANDS + HAND * (board[TURN] & 3)


@inlined
def guard(board: Words, card: int, pile: int) -> int:
    """The rank that the other colour must exceed to cover this card on this pile."""
    friends = board[REDS + pile] * (2 * (card >> 5) - 1)
    return rank(card) + friends + friends * board[BY_VALUE]


@inlined
def may_lay(board: Words, card: int, pile: int) -> bool:
    top = board[TOP + pile]
    return (card >> 5 == top >> 5) | (rank(card) > guard(board, top, pile))


@inlined
def gain(board: Words, card: int, pile: int) -> int:
    """What a play by the seat on turn adds to its team's margin in the castle."""
    if card >> 5 == board[TOP + pile] >> 5:
        return 0
    swing = board[STAKE + 2 * pile] + board[STAKE + 2 * pile + 1]
    ours = board[CLAIM] == UNCLAIMED or card >> 5 == board[CLAIM] ^ board[TURN] & 1
    return swing if ours else -swing


@inlined
def lay(board: Words, card: int, pile: int) -> None:
    """The public half of a play: everything but the hand and the turn."""
    change = 2 * ((card >> 5) - (board[TOP + pile] >> 5))
    for near in range(DEGREE[pile]):
        board[REDS + NEIGHBOURS[pile, near]] += change
    board[TOP + pile] = card
    board[STAKE + 2 * pile + (card >> 5)] += POINTS[card]
    board[SHOWN] |= 1 << card
    if board[CLAIM] == UNCLAIMED:
        board[CLAIM] = card >> 5 ^ board[TURN] & 1


@inlined
def make(board: Words, move: int) -> None:
    first = hand(board)
    last = first + held(board) - 1
    if move == SKIP:
        card = board[last]
        board[FORFEITED + 2 * (board[TURN] & 1) + (card >> 5)] += POINTS[card]
    else:
        lay(board, move >> 4, move & 15)
        # Closing the gap keeps the order, so that rival moves meet the same forfeits later.
        found = 0
        for at in range(first, last):
            found |= board[at] == move >> 4
            board[at] = board[at + found]
    board[TURN] += 1


@inlined
def margin(board: Words) -> int:
    """The leading team's score less the other's."""
    ours = board[CLAIM]
    if ours == UNCLAIMED:
        return 0
    total = board[FORFEITED + 1 - ours] - board[FORFEITED + 2 + ours]
    for pile in range(PILES):
        holder = board[TOP + pile] >> 5
        scored = board[STAKE + 2 * pile + 1 - holder]
        total += scored if holder == ours else -scored
    return total


def set_up(castle: list[int], by_value: bool) -> Words:
    """The board before any move, with empty hands."""
    board = np.zeros(WIDTH, np.int64)
    board[CLAIM], board[BY_VALUE] = UNCLAIMED, by_value
    board[SHOWN] = sum(1 << card for card in castle)
    board[TOP:REDS] = castle
    board[REDS:STAKE] = [sum(2 * (castle[at] >> 5) - 1 for at in near) for near in laws.NEIGHBOURS]
    for pile, card in enumerate(castle):
        board[STAKE + 2 * pile + (card >> 5)] = POINTS[card]
    return board
