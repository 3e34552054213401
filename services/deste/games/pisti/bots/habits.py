"""The ways in which a seat may play Pişti, as the search models them.

A habit is a style, which picks the favourite cards of a hand, and a rate of slips to any card.
Every style matches the top card if it can, and slips less often then.
"""

import numpy as np

from deste.ai.compiled import Words, inlined
from deste.ai.surprise import surprise
from deste.games.pisti.bots import board as b
from deste.games.pisti.rules.laws import HAND

CARELESS, COUNTING, SHARP = range(3)
"""Any Jack on any pile and no counting; the rank seen most; the medium level's heuristics."""

_ALWAYS = 1024
# The style, slips in 1,024 without a match in hand and with one, and players in 100 like this.
_HABITS = (
    (SHARP, 260, 16, 34),
    (CARELESS, 8, 2, 20),
    (CARELESS, 200, 60, 10),
    (COUNTING, 8, 2, 20),
    (COUNTING, 200, 30, 12),
    (CARELESS, _ALWAYS, _ALWAYS, 4),
)
HABITS = len(_HABITS)
STYLE = np.array([habit[0] for habit in _HABITS], np.int64)
PRIORS = [surprise(habit[3], 100) for habit in _HABITS]
_SLIPS = np.array([habit[1:3] for habit in _HABITS], np.int64)


def _surprise(slips: int, held: int, favourites: int) -> int:
    """Of playing one of so many favourites, or with 0 of playing another card."""
    meant = (_ALWAYS - slips) * 12 // favourites if favourites else 0
    return surprise(meant + slips * 12 // held, 12 * _ALWAYS)


_SURPRISE = np.array(
    [
        [[_surprise(slips, held + 1, many) for many in range(HAND + 1)] for held in range(HAND)]
        for slips in _SLIPS.ravel().tolist()
    ]
)
# For each set of places in a hand, twelve fair picks from it.
_PICKS = np.array(
    [([at for at in range(HAND) if places >> at & 1] * 12 or [0] * 12)[:12] for places in range(16)]
)
_MATCHED = 1 << HAND


@inlined
def _favourites(board: Words, hand: int, down: int, style: int) -> int:
    """A bit for each favourite's place in the hand, and _MATCHED if they match the top card."""
    held, size, shown = b.held(board), board[b.SIZE], board[b.SHOWN]
    cards = matches = 0
    for at in range(held):
        cards |= 1 << b.card_at(hand, at)
        matches |= int(b.card_at(hand, at) >> 2 == board[b.TOP]) << at
    if matches:
        return matches | _MATCHED
    known = board[b.SEEN] | cards | (down if board[b.LOOKER] == b.seat(board) else 0)
    worth_a_jack = shown > 0 or size >= (1 if style == CARELESS else 4 if style == COUNTING else 3)
    places, most = 0, -2000
    for at in range(held):
        card, worth = b.card_at(hand, at), 0
        if card >> 2 == b.JACK:
            worth = 1000 if worth_a_jack else -1000
        elif style == COUNTING:
            worth = 4 * b.count(known, card >> 2) - b.POINTS[card]
        elif style == SHARP:
            unseen, twins = 4 - b.count(known, card >> 2), b.count(cards, card >> 2) - 1
            stake = 7 + 7 * (shown + b.POINTS[card]) + size if size else 40 + 4 * b.POINTS[card]
            kept = 4 * max(0, 2 - unseen) if size and not twins else 0
            worth = 16 * twins - unseen * stake - b.POINTS[card] - kept
        places = places * int(worth <= most) | int(worth >= most) << at
        most = max(most, worth)
    return places


@inlined
def by_habit(board: Words, habit: int, luck: int) -> int:
    """The place in its hand of the card that the seat on turn plays."""
    if b.held(board) == 1:
        return 0
    places = _favourites(board, board[b.HANDS + b.seat(board)], board[b.DOWN], STYLE[habit])
    if luck & _ALWAYS - 1 < _SLIPS[habit, places >> HAND]:
        places = (1 << b.held(board)) - 1
    return _PICKS[places & 15, (luck >> 16) * 12 >> 16]


@inlined
def surprise_at(board: Words, hand: int, down: int, habit: int) -> int:
    """How surprising it is that a seat of this habit played the first card of this hand."""
    places = _favourites(board, hand, down, STYLE[habit])
    many = b.count(places, 0) * (places & 1)
    return _SURPRISE[2 * habit + (places >> HAND), b.held(board) - 1, many]
