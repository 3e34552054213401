"""Tries every order of our cards in each sampled world, to the end of the hand.

Results are pooled by what we would see at each of our turns, and the best later card is chosen for
each pool and not for each world. So no plan relies on knowing a hidden card.
"""

from typing import NamedTuple

from deste.ai.compiled import ZERO, Words, copy, inlined, inner, kernel, roll, scramble
from deste.ai.race import CERTAIN, CHANCE, MARGIN, WORTH
from deste.games.pisti.bots import board as b
from deste.games.pisti.bots.habits import CARELESS, STYLE, by_habit
from deste.games.pisti.bots.inference import (
    Guess,
    dealt_at,
    face_down,
    hand_of,
    resample,
    resample_face_down,
)
from deste.games.pisti.bots.outlook import prospects
from deste.games.pisti.rules.laws import HAND

_OBSERVATIONS = 16
SHAPE = (HAND, _OBSERVATIONS, HAND - 1, _OBSERVATIONS, HAND - 2, 2)
"""First card, what we see next, second card, what we see then, third card; chance and margin."""
_WORLDS_A_FACE_DOWN_SWAP = 8


class Tree(NamedTuple):
    """`boards` is room for the world, and for the position after each of our three choices."""

    leaves: Words
    boards: Words
    fit: Words


@inner
def _go_round(board: Words, place: int, end: int, habits: Words, luck: int) -> int:
    """Plays our card and the replies. Returns what we then see: our match, and the kind of pile."""
    if board[b.TURN] == end:
        return 0
    me = b.seat(board)
    while True:
        b.make(board, place)
        if board[b.TURN] == end:
            return 0
        if b.seat(board) == me:
            break
        place = by_habit(board, habits[b.seat(board)], scramble(luck + board[b.TURN]))
    match = 0
    for at in range(b.held(board)):
        if b.card_at(board[b.HANDS + me], at) >> 2 == board[b.TOP]:
            match = at + 1
    size = board[b.SIZE]
    return 4 * match + (size if size < 2 else 2 + int(board[b.SHOWN] > 0))


@inlined
def sample_world(board: Words, guess: Guess, world: Words) -> int:
    """Fills `world` with the guess, and returns the leading team's edge in habits."""
    copy(board, world)
    world[b.DOWN] = face_down(board, guess)
    for at in range(guess.starts[0]):
        world[b.DOWN_POINTS] += b.POINTS[guess.pool[at]]
    edge = 0
    for seat in range(board[b.SEATS]):
        if seat != b.seat(board):
            world[b.HANDS + seat] = hand_of(guess, seat)
            edge += int(STYLE[guess.habits[seat]] == CARELESS) * (2 * (seat & 1) - 1)
    return edge


@inlined
def _worth(chance: int, margin: int) -> int:
    """A point counts for a two-thousandth of a win, which is enough to play out a settled game."""
    return chance + (margin >> 3)


@inlined
def _back_up(leaves: Words, first: int, held: int, sums: Words) -> None:
    """The totals of the best plan that begins with this card."""
    sums[WORTH] = sums[CHANCE] = sums[MARGIN] = 0
    for sight in range(_OBSERVATIONS):
        best_chance = best_margin = 0
        for second in range(max(1, held - 1)):
            chance = margin = 0
            for later in range(_OBSERVATIONS):
                ends = leaves[first, sight, second, later]
                swapped = _worth(ends[1, 0], ends[1, 1]) > _worth(ends[0, 0], ends[0, 1])
                third = int(held == HAND and swapped)
                chance, margin = chance + ends[third, 0], margin + ends[third, 1]
            if second == 0 or _worth(chance, margin) > _worth(best_chance, best_margin):
                best_chance, best_margin = chance, margin
        sums[CHANCE] += best_chance
        sums[MARGIN] += best_margin
    sums[WORTH] = _worth(sums[CHANCE], sums[MARGIN])


@kernel
def grow(
    board: Words,
    guess: Guess,
    swaps: bool,
    places: Words,
    worlds: int,
    dice: Words,
    tree: Tree,
    sums: Words,
) -> None:
    """Adds worlds under the cards at these places, and sets `sums` to their totals so far."""
    held, end, habits = b.held(board), dealt_at(board) + HAND * board[b.SEATS], guess.habits
    world, one, two, three = tree.boards[0], tree.boards[1], tree.boards[2], tree.boards[3]
    for number in range(worlds):
        if swaps and number % _WORLDS_A_FACE_DOWN_SWAP == 0:
            resample_face_down(board, guess, dice)
        resample(board, guess, dice, swaps)
        edge, luck = sample_world(board, guess, world), roll(dice)
        for at in range(len(places)):
            copy(world, one)
            sight = _go_round(one, places[at], end, habits, luck)
            for second in range(max(1, held - 1)):
                copy(one, two)
                later = _go_round(two, second, end, habits, luck)
                for third in range(max(1, held - 2)):
                    copy(two, three)
                    _go_round(three, third, end, habits, luck)
                    _go_round(three, ZERO, end, habits, luck)
                    b.settle(three)
                    chance, margin = prospects(three, edge, tree.fit)
                    if b.seat(board) & 1:
                        chance, margin = CERTAIN - chance, -margin
                    tree.leaves[places[at], sight, second, later, third, 0] += chance
                    tree.leaves[places[at], sight, second, later, third, 1] += margin
    for at in range(len(places)):
        _back_up(tree.leaves, places[at], held, sums[at])
