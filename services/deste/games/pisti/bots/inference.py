"""Infers the other seats' habits and cards from their play in Pişti.

A finished hand shows what its seat held at each turn, and so its habit. The habit then says which
hidden cards fit its play in this hand: whoever left a pile probably held no match for it.
"""

from typing import NamedTuple

from deste.ai.compiled import ZERO, Words, below, copy, inlined, inner, kernel
from deste.ai.surprise import accepts, draw
from deste.games.pisti.bots import board as b
from deste.games.pisti.bots.habits import HABITS, surprise_at
from deste.games.pisti.rules.laws import HAND


class Guess(NamedTuple):
    """One way that the unseen cards may lie, which `resample` keeps changing.

    `pool` has the face-down cards, each seat's from `starts[seat]`, and then the stock; `owners`
    has the seat for each, or NONE. `past` has the board before each turn, with the cards that its
    seat went on to play as the first hand. `leanings` is the surprise of each seat's having each
    habit before this deal, and `bygones` before this hand.
    """

    pool: Words
    starts: Words
    owners: Words
    past: Words
    leanings: Words
    bygones: Words
    habits: Words


@kernel
def replay(board: Words, record: Words, past: Words) -> None:
    """Plays the cards of this deal so far on `board`, and fills `past`."""
    seats = board[b.SEATS]
    for turn in range(len(record)):
        copy(board, past[turn])
        for later in range(b.held(board)):
            if turn + later * seats < len(record):
                past[turn, b.HANDS] |= record[turn + later * seats] << 8 * later
        b.lay(board, record[turn])


@inner
def _surprise(past: Words, turn: int, end: int, hidden: int, down: int, habit: int) -> int:
    """Of one seat's plays from `turn` up to `end`, if it still holds the `hidden` cards."""
    total = 0
    while turn < end:
        then = past[turn]
        seats = then[b.SEATS]
        if b.held(then) > 1:
            played = min(HAND, (end - turn + seats - 1) >> (seats >> 1))
            total += surprise_at(then, then[b.HANDS] | hidden << 8 * played, down, habit)
        turn += seats
    return total


@kernel
def add_evidence(past: Words, end: int, down: int, before: Words, after: Words) -> None:
    """Adds the evidence of the finished hands, up to the turn `end`, to each seat's leanings."""
    for seat in range(len(before)):
        for habit in range(HABITS):
            after[seat, habit] = before[seat, habit] + _surprise(past, seat, end, ZERO, down, habit)


@inlined
def dealt_at(board: Words) -> int:
    return board[b.TURN] & -HAND * board[b.SEATS]


@inlined
def hand_of(guess: Guess, seat: int) -> int:
    hand = 0
    for at in range(guess.starts[seat], guess.starts[seat + 1]):
        hand = hand << 8 | guess.pool[at]
    return hand


@inlined
def face_down(board: Words, guess: Guess) -> int:
    down = board[b.DOWN]
    for at in range(guess.starts[0]):
        down |= 1 << guess.pool[at]
    return down


@inlined
def _hand_surprise(board: Words, guess: Guess, seat: int, down: int) -> int:
    """The surprise of a seat's plays in this hand."""
    first = dealt_at(board) + seat
    if seat == b.NONE or first >= board[b.TURN]:
        return 0
    hand = hand_of(guess, seat)
    return _surprise(guess.past, first, board[b.TURN], hand, down, guess.habits[seat])


@inlined
def _swap(pool: Words, one: int, other: int) -> None:
    pool[one], pool[other] = pool[other], pool[one]


@inner
def resample(board: Words, guess: Guess, dice: Words, swaps: bool) -> None:
    """Proposes for each other seat a new habit, and a swap for each of its cards."""
    pool, down, first = guess.pool, face_down(board, guess), guess.starts[0]
    for seat in range(board[b.SEATS]):
        if guess.starts[seat] == guess.starts[seat + 1]:
            continue
        was, habit = _hand_surprise(board, guess, seat, down), guess.habits[seat]
        guess.habits[seat] = draw(dice, guess.bygones[seat])
        if guess.habits[seat] != habit:
            now = _hand_surprise(board, guess, seat, down)
            if accepts(dice, now - was):
                was = now
            else:
                guess.habits[seat] = habit
        for at in range(guess.starts[seat], guess.starts[seat + 1] * swaps):
            other = first + below(dice, len(pool) - first)
            rival = guess.owners[other]
            if rival != seat:
                theirs = _hand_surprise(board, guess, rival, down)
                _swap(pool, at, other)
                now = _hand_surprise(board, guess, seat, down)
                if accepts(dice, now - was + _hand_surprise(board, guess, rival, down) - theirs):
                    was = now
                else:
                    _swap(pool, at, other)


@inner
def _total_surprise(board: Words, guess: Guess) -> int:
    """All the surprise that depends on the face-down cards."""
    down, looker, total = face_down(board, guess), board[b.LOOKER], 0
    for seat in range(board[b.SEATS]):
        if seat != b.seat(board):
            total += _hand_surprise(board, guess, seat, down)
    if looker != b.NONE:
        end = dealt_at(board)
        total += _surprise(guess.past, looker, end, ZERO, down, guess.habits[looker])
    return total


@inlined
def resample_face_down(board: Words, guess: Guess, dice: Words) -> None:
    """Proposes a swap for one face-down card. Whoever took them has counted them ever since."""
    if guess.starts[0] == 0:
        return
    one, other = below(dice, guess.starts[0]), below(dice, len(guess.pool))
    was = _total_surprise(board, guess)
    _swap(guess.pool, one, other)
    if not accepts(dice, _total_surprise(board, guess) - was):
        _swap(guess.pool, one, other)
    elif board[b.LOOKER] != b.NONE:
        seat, end, down = board[b.LOOKER], dealt_at(board), face_down(board, guess)
        for habit in range(HABITS):
            bygone = _surprise(guess.past, seat, end, ZERO, down, habit)
            guess.bygones[seat, habit] = guess.leanings[seat, habit] + bygone
