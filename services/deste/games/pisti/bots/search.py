"""The compiled search at Pişti: from a view and its events to a tree, and from that to a card."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import accumulate, islice
from typing import Self

import numpy as np

from deste.ai.bots import CompiledSearch
from deste.ai.compiled import Words, words
from deste.ai.dice import Dice
from deste.ai.opening import opening_view
from deste.ai.race import race
from deste.domain.cards import DECK, Card
from deste.domain.commands import Level, Move, Play
from deste.domain.public import CardPlayedSeen, PublicEvent
from deste.domain.view import View
from deste.games.pisti.bots import board as b
from deste.games.pisti.bots import inference, outlook, tree
from deste.games.pisti.bots.habits import HABITS, PRIORS
from deste.games.pisti.rules.laws import FACE_DOWN, HAND, POINTS, points
from deste.games.pisti.rules.public import DealStartedSeen, PistiTable

WORLDS = {"hard": 32, "expert": 192}
"""In each batch."""
TRIES = {"hard": 1, "expert": 100}
"""The most batches of worlds for one move, counted once for each card still in doubt."""
DEALS_REMEMBERED = 2
_FIRST_WORLDS = 48
_ALL_CARDS = (1 << len(DECK)) - 1


def choose(level: Level, view: View, events: Sequence[PublicEvent], dice: Dice) -> Move:
    analysis = Analysis(view, events, dice, reads=level == "expert")
    analysis.worlds = WORLDS[level]
    return analysis.best(TRIES[level])


def _deals(events: Sequence[PublicEvent], seats: int) -> Iterator[tuple[int, Words, Words]]:
    """From this deal backwards: the seat that led, the last board, and the board at each turn."""
    record: list[int] = []
    for event in reversed(events):
        if isinstance(event, CardPlayedSeen):
            record.append(b.CODE[event.card])
        elif isinstance(event, DealStartedSeen):
            board = b.set_up(seats, b.CODE[event.top], [b.CODE[card] for card in event.buried])
            past = words(len(record), b.WIDTH)
            inference.replay(board, np.array(record[::-1], np.int64), past)
            yield (event.dealer + 1) % seats, board, past
            record = []


class Analysis:
    """One seat's search of one position. Unless it `reads` the others' play, it assumes SHARP."""

    APPRAISAL_WORLDS = 512

    def __init__(
        self, view: View, events: Sequence[PublicEvent], dice: Dice, *, reads: bool = True
    ) -> None:
        table = view.table
        assert isinstance(table, PistiTable) and view.you is not None
        seats = len(table.hands)
        deals = list(islice(_deals(events, seats), 1 + DEALS_REMEMBERED))
        if not deals or len(deals[0][2]) != b.TURNS - table.stock - sum(table.hands):
            raise ValueError("The events don't lead to this view.")
        leader, board, past = deals[0]
        self.board, self._hand, self._swaps = board, view.hand, True
        self._dice = np.array([dice.roll()])
        self.moves: Sequence[Move] = ()
        self.worlds = WORLDS["expert"]

        board[b.LAST_CARD_PISTI] = bool(view.options["last_card_pisti"])
        board[b.TARGET] = int(view.options["target"] or 0)
        board[b.SCORE : b.HANDS] += [table.totals[leader % 2], table.totals[1 - leader % 2]]
        hand = sum(b.CODE[card] << 8 * at for at, card in enumerate(view.hand))
        board[b.HANDS + (view.you - leader) % seats] = hand
        if table.face_down_taken:
            board[b.DOWN] = sum(1 << b.CODE[card] for card in table.face_down_taken)
            board[b.DOWN_POINTS] = points(table.face_down_taken)

        sight = PRIORS if reads else [1000 * habit for habit in range(HABITS)]
        leanings = np.array([sight] * seats, np.int64)
        for led, end, turns in deals[1:]:
            then = words(seats, HABITS)
            inference.add_evidence(turns, b.TURNS, int(_ALL_CARDS & ~end[b.SEEN]), then, then)
            leanings += np.roll(then, led - leader, axis=0)
        known = {*table.seen, *table.face_down_taken, *view.hand}
        pool = np.array(dice.shuffled(b.CODE[card] for card in DECK if card not in known), np.int64)
        self._order = [(leader + at) % seats for at in range(seats)]
        self._holds = [table.hands[seat] * (seat != view.you) for seat in self._order]
        starts = list(accumulate(self._holds, initial=FACE_DOWN - int(board[b.DOWN]).bit_count()))
        owners = np.full(len(pool), b.NONE)
        owners[starts[0] : starts[-1]] = np.repeat(range(seats), self._holds)
        self.guess = inference.Guess(
            pool, np.array(starts), owners, past, leanings, leanings.copy(), words(seats)
        )
        self._tree = tree.Tree(words(*tree.SHAPE), words(HAND, b.WIDTH), outlook.fitted(seats))
        self._totals = words(HAND, 3)
        self._add_evidence()
        self._grow([], _FIRST_WORLDS)

    def suppose(self, hands: Sequence[Sequence[Card]], face_down: Sequence[Card]) -> Self:
        """Takes the hidden cards as given, and stops guessing."""
        held = [hands[seat][:holds] for seat, holds in zip(self._order, self._holds, strict=True)]
        unseen = self.guess.pool.tolist()
        given = [b.CODE[card] for cards in (face_down, *held) for card in cards]
        given = [card for card in given if card in unseen]
        self.guess.pool[:] = given + [card for card in unseen if card not in given]
        self._swaps = False
        self._add_evidence()
        return self

    def candidates(self) -> list[Move]:
        return [Play(card) for card in self._hand]

    def among(self, moves: Sequence[Move]) -> Self:
        self.moves = moves
        self._places = [self._hand.index(move.card) for move in moves if isinstance(move, Play)]
        return self

    def batch(self, running: Sequence[int]) -> list[list[int]]:
        places = [self._places[at] for at in running]
        before = self._totals[places]
        self._totals[places] = after = self._grow(places, self.worlds)
        return (after - before).tolist()

    def best(self, tries: int) -> Move:
        distinct = {(card[0], POINTS[card]): Play(card) for card in self._hand}
        return race(self.among(list(distinct.values())), [0] * len(distinct), tries)

    def _add_evidence(self) -> None:
        guess, turn = self.guess, len(self.guess.past)
        down = sum(1 << card for card in guess.pool[: guess.starts[0]].tolist())
        dealt_at = turn - turn % (HAND * len(self._order))
        inference.add_evidence(guess.past, dealt_at, down, guess.leanings, guess.bygones)
        guess.habits[:] = guess.bygones.argmin(axis=1)

    def _grow(self, places: list[int], worlds: int) -> Words:
        firsts, sums = np.array(places, np.int64), words(len(places), 3)
        tree.grow(self.board, self.guess, self._swaps, firsts, worlds, self._dice, self._tree, sums)
        return sums


def _warm_up() -> None:
    """Setting up a search already calls each of its kernels."""
    top, level = DECK[-1], (0, 0)
    table = PistiTable(1, (top,), 3, 40, (4, 4), level, level, level, None, (), (top,), level, None)
    dealt = DealStartedSeen(1, datetime.now(UTC), 1, 1, top, ())
    view = opening_view("pisti", {"target": None, "last_card_pisti": True}, 2, HAND, table)
    Analysis(view, [dealt], Dice(b""))


SEARCH = CompiledSearch(choose, Analysis, _warm_up)
