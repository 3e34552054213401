"""Pişti as one row of words, for compiled code.

Seats count from the one that led this deal. A card is `4 * rank + suit`, a set of cards is one bit
for each, and a hand is one byte for each card.
"""

import numpy as np

from deste.ai.compiled import Words, inlined, words
from deste.domain.cards import DECK, RANKS, SUITS
from deste.domain.cards import JACK as JACK_RANK
from deste.games.pisti.rules import laws
from deste.games.pisti.rules.laws import HAND, MAJORITY

CODE = {card: 4 * RANKS.index(card[0]) + SUITS.index(card[1]) for card in DECK}
JACK = RANKS.index(JACK_RANK)
TURNS = len(DECK) - HAND
NONE = -1

POINTS = np.array([laws.POINTS[card] for card in sorted(DECK, key=CODE.__getitem__)], np.int64)

# The table's terms. TARGET is 0 for a single deal.
SEATS, LAST_CARD_PISTI, TARGET = range(3)
# SEEN is the set of cards shown, TOP a rank, and SHOWN the points face up in the pile.
TURN, SEEN, TOP, SIZE, SHOWN = range(3, 8)
# The face-down cards and their points, which are in no score until the deal is settled, and the
# seat that took them.
DOWN, DOWN_POINTS, LOOKER = range(8, 11)
# The team that took last, the leading team's lead in cards, and each team's points in the match.
LAST, CARDS, SCORE = range(11, 14)
HANDS = SCORE + 2
WIDTH = HANDS + 4


@inlined
def seat(board: Words) -> int:
    return board[TURN] & board[SEATS] - 1


@inlined
def held(board: Words) -> int:
    """How many cards the seat on turn holds."""
    return HAND - (board[TURN] >> (board[SEATS] >> 1) & 3)


@inlined
def card_at(hand: int, place: int) -> int:
    return hand >> 8 * place & 255


@inlined
def count(cards: int, rank: int) -> int:
    """How many of a set have this rank. The constant lists the bits set in 0 to 15."""
    return 0x4332322132212110 >> 4 * (cards >> 4 * rank & 15) & 7


@inlined
def lay(board: Words, card: int) -> None:
    """The public half of a play: everything but the hand."""
    rank, player = card >> 2, seat(board)
    board[SEEN] |= 1 << card
    board[TURN] += 1
    if rank == board[TOP] or (rank == JACK and board[SIZE] > 0):
        team, points = player & 1, board[SHOWN] + POINTS[card]
        counts = board[TURN] < TURNS or board[LAST_CARD_PISTI] != 0
        if board[SIZE] == 1 and rank == board[TOP] and counts:
            points += 20 if rank == JACK else 10
        board[SCORE + team] += points
        board[CARDS] += (board[SIZE] + 1) * (1 - 2 * team)
        board[TOP], board[SIZE], board[SHOWN], board[LAST] = NONE, 0, 0, team
        if board[LOOKER] == NONE:
            board[LOOKER] = player
    else:
        board[TOP] = rank
        board[SIZE] += 1
        board[SHOWN] += POINTS[card]


@inlined
def make(board: Words, place: int) -> None:
    at = HANDS + seat(board)
    hand, lower = board[at], (1 << 8 * place) - 1
    board[at] = hand & lower | hand >> 8 & ~lower
    lay(board, card_at(hand, place))


@inlined
def settle(board: Words) -> None:
    """Scores the face-down cards if taken, and at the deal's end the last pile and the majority."""
    if board[LOOKER] == NONE:
        board[SHOWN] += board[DOWN_POINTS]
    else:
        board[SCORE + (board[LOOKER] & 1)] += board[DOWN_POINTS]
    if board[TURN] == TURNS:
        board[SCORE + board[LAST]] += board[SHOWN]
        board[CARDS] += board[SIZE] * (1 - 2 * board[LAST])
        board[SCORE + int(board[CARDS] < 0)] += MAJORITY * int(board[CARDS] != 0)


def set_up(seats: int, top: int, buried: list[int]) -> Words:
    """The board before any play, with empty hands and only the buried Jacks face down."""
    board = words(WIDTH)
    board[SEATS], board[LAST_CARD_PISTI], board[LOOKER], board[LAST] = seats, 1, NONE, 1
    board[TOP], board[SIZE], board[SHOWN] = top >> 2, HAND, POINTS[top]
    board[DOWN], board[DOWN_POINTS] = sum(1 << card for card in buried), len(buried)
    board[SEEN] = board[DOWN] | 1 << top
    return board
