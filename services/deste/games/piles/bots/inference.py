"""Infers the other seats' habits and cards from their play in Piles."""

from typing import NamedTuple

import numpy as np

from deste.ai.compiled import Words, below, copy, inlined, kernel
from deste.ai.surprise import accepts, draw, surprise
from deste.games.piles.bots import board as b
from deste.games.piles.bots.habits import GRABBING, HABITS
from deste.games.piles.rules.laws import HAND, PILES, SEATS


def _by_habit(*times: int, out_of: int = 100) -> list[int]:
    return [surprise(often, out_of) for often in times]


# SHARP, GRABBING, SKIPPING and WILD: the prior, and then how often each does a thing.
# Mistaking a sharp player for a weak one costs far more than the reverse, so sharp is presumed.
RIVAL = _by_habit(85, 8, 6, 1)
PARTNER = _by_habit(985, 8, 5, 2, out_of=1000)
_SKIPS, _GRABS, _IDLES, _SPURNS = range(4)
_SIGNS = np.array(
    [
        _by_habit(12, 1, 97, 1),
        _by_habit(31, 75, 1, 15),
        _by_habit(44, 23, 1, 24),
        _by_habit(13, 1, 1, 60),
    ]
)
_OVERLOOKED = surprise(1, 16)


class Guess(NamedTuple):
    """One way that the unseen cards may lie, which `resample` keeps changing.

    Card `pool[i]` belongs to seat `owners[i]`, in its hand or, if `places[i]` is -1, forfeited.
    `leanings` is the surprise of each seat's having each habit, and `doubts` of its holding each
    card.
    """

    pool: Words
    owners: Words
    places: Words
    leanings: Words
    doubts: Words
    habits: Words


@inlined
def _best_gain(board: Words, card: int) -> int:
    most = -1000
    for pile in range(PILES):
        if b.may_lay(board, card, pile):
            most = max(most, b.gain(board, card, pile))
    return most


@kernel
def infer(board: Words, record: Words, leanings: Words, doubts: Words) -> None:
    """Replays the moves so far on `board`, and notes what each one says about its seat."""
    for turn in range(len(record)):
        seat, move, sign = turn & 3, record[turn], _SKIPS
        if move != b.SKIP:
            gained = b.gain(board, move >> 4, move & 15)
            sign = _GRABS if gained > 0 else _IDLES
            if gained < _best_gain(board, move >> 4):
                sign = _SPURNS
            for card in range(64):
                if card & 31 < 26 and _best_gain(board, card) > gained:
                    doubts[seat, card] = _OVERLOOKED
            b.lay(board, move >> 4, move & 15)
        for habit in range(HABITS):
            leanings[seat, habit] += _SIGNS[sign, habit]
        board[b.TURN] += 1
    # Only a seat that grabs what it can is sure to lack the cards that would have grabbed more.
    for seat in range(SEATS):
        for habit in range(HABITS):
            if leanings[seat, habit] < leanings[seat, GRABBING]:
                for card in range(64):
                    doubts[seat, card] = 0


@inlined
def _card_surprise(guess: Guess, at: int, card: int) -> int:
    return guess.doubts[guess.owners[at], card] * (guess.places[at] >= 0)


@inlined
def resample(guess: Guess, dice: Words) -> None:
    pool = guess.pool
    for at in range(len(pool)):
        other = below(dice, len(pool))
        was = _card_surprise(guess, at, pool[at]) + _card_surprise(guess, other, pool[other])
        if accepts(
            dice,
            _card_surprise(guess, at, pool[other]) + _card_surprise(guess, other, pool[at]) - was,
        ):
            pool[at], pool[other] = pool[other], pool[at]


@inlined
def sample_world(board: Words, guess: Guess, dice: Words, world: Words) -> None:
    """Fills `world` with the guess, with habits for the seats and an order of forfeits."""
    copy(board, world)
    for at in range(len(guess.pool)):
        card, seat = guess.pool[at], guess.owners[at]
        if guess.places[at] >= 0:
            world[b.HANDS + HAND * seat + guess.places[at]] = card
        else:
            world[b.FORFEITED + 2 * (seat & 1) + (card >> 5)] += b.POINTS[card]
    for seat in range(SEATS):
        guess.habits[seat] = draw(dice, guess.leanings[seat])
        first = b.HANDS + HAND * seat
        for count in range(2, HAND + 1 - (board[b.TURN] + 3 - seat >> 2)):
            last, other = first + count - 1, first + below(dice, count)
            world[last], world[other] = world[other], world[last]
