"""The compiled search at Piles: the network proposes moves, and rollouts decide among them."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from deste.ai.bots import CompiledSearch
from deste.ai.compiled import words
from deste.ai.dice import Dice
from deste.ai.opening import opening_view
from deste.ai.race import race
from deste.domain.cards import DECK, Card
from deste.domain.commands import Level, Move, Play, Skip
from deste.domain.public import CardPlayedSeen, PublicEvent, TurnSkippedSeen
from deste.domain.view import View
from deste.games.piles.bots import board as b
from deste.games.piles.bots import inference, policy_network
from deste.games.piles.bots.habits import HABITS, SHARP
from deste.games.piles.bots.rollout import ROUT, Workspace, rate_moves, try_moves
from deste.games.piles.rules.laws import HAND, POINTS, SEATS
from deste.games.piles.rules.public import PilesTable

TURNS = {"hard": 600, "expert": 24_000}
"""The most sampled turns for one move."""
CANDIDATES = 6
_UNIT = policy_network.SCALE**2
# A move is worth searching within so many units of the best rating. One unit counts for as much
# as a lead of this much worth in the rollouts.
_PLAUSIBLE, _TRUST = 8, 20_000
_SWEEPS, _FIRST_SWEEPS = 2, 8
# The limit at which waiting for a draw gains most against a team that only skips.
_POOR = 28
_SUIT_BIT = 16


def choose(level: Level, view: View, events: Sequence[PublicEvent], dice: Dice) -> Move:
    return Analysis(view, events, dice, reads=level == "expert").best(TURNS[level])


def _code(move: Move) -> int:
    return b.SKIP if not isinstance(move, Play) else 16 * b.CODE[move.card] + (move.pile or 0)


class Analysis:
    """One seat's search of one position. Unless it `reads` the others' play, it assumes SHARP."""

    APPRAISAL_WORLDS = 16

    def __init__(
        self, view: View, events: Sequence[PublicEvent], dice: Dice, *, reads: bool = True
    ) -> None:
        table = view.table
        assert isinstance(table, PilesTable) and view.you is not None and view.dealer is not None
        self._view, self._table, self._leader = view, table, (view.dealer + 1) % SEATS
        self._sweeps, self._dice = _SWEEPS, np.array([dice.roll()])
        self.moves: Sequence[Move] = ()
        self.worlds = 8
        me = (view.you - self._leader) % SEATS

        record = [
            _code(Play(event.card, event.pile)) if isinstance(event, CardPlayedSeen) else b.SKIP
            for event in events
            if isinstance(event, CardPlayedSeen | TurnSkippedSeen)
        ]
        if len(record) != b.TURNS - sum(table.hands):
            raise ValueError("The events don't lead to this view.")
        castle = [b.CODE[pile[0]] for pile in table.castle]
        self.board = b.set_up(castle, view.options["cover"] == "value")
        leanings = np.array(
            [inference.RIVAL if at + me & 1 else inference.PARTNER for at in range(4)]
        )
        doubts = words(SEATS, 64)
        inference.infer(self.board, np.array(record, np.int64), leanings, doubts)
        for seat in (me,) if reads else range(SEATS):
            leanings[seat] = [1000 * (habit != SHARP) for habit in range(HABITS)]
            doubts[seat] = 0
        for at, card in enumerate(view.hand):
            self.board[b.HANDS + HAND * me + at] = b.CODE[card]
        for card in table.forfeits:
            self.board[b.FORFEITED + 2 * (me & 1) + (b.CODE[card] >> 5)] += POINTS[card]

        known = {*view.hand, *table.forfeits}.union(*table.castle)
        pool = np.array(dice.shuffled(b.CODE[card] for card in DECK if card not in known), np.int64)
        self._others = [seat for seat in range(SEATS) if seat != view.you]
        lying = [
            ((seat - self._leader) % SEATS, max(-1, place))
            for seat in self._others
            for place in range(-table.skips[seat], table.hands[seat])
        ]
        owners, places = np.array(lying, np.int64).reshape(-1, 2).T.copy()
        self.guess = inference.Guess(pool, owners, places, leanings, doubts, words(SEATS))
        room = (policy_network.MOST_MOVES, policy_network.MOST_MOVES, b.WIDTH, b.WIDTH)
        self.workspace = Workspace(policy_network.network(), *map(words, room))
        rivals = int((leanings[me + 1 & 3] + leanings[me - 1]).argmin())
        count = rate_moves(self.board, rivals, self.workspace)
        rated = zip(
            self.workspace.moves[:count].tolist(), self.workspace.ratings.tolist(), strict=False
        )
        self.ratings: dict[int, int] = dict(rated)
        self._try([], _FIRST_SWEEPS)

    def suppose(self, hands: Sequence[Sequence[Card]], forfeits: Sequence[Sequence[Card]]) -> Self:
        """Takes the other seats' cards as given, and stops guessing."""
        cards = [card for seat in self._others for card in (*forfeits[seat], *hands[seat])]
        self.guess.pool[:], self._sweeps = [b.CODE[card] for card in cards], 0
        return self

    def candidates(self) -> list[Move]:
        """The best-rated moves. Cards of one rank and colour count as one."""
        ratings, distinct = self.ratings, {}
        for move in self._view.legal:
            code = _code(move)
            distinct[code | _SUIT_BIT] = (ratings[code], move)
        rated = sorted(distinct.values(), key=lambda pair: -pair[0])[:CANDIDATES]
        return [move for rating, move in rated if rating >= rated[0][0] - _PLAUSIBLE * _UNIT]

    def among(self, moves: Sequence[Move]) -> Self:
        self.moves, self._codes = moves, [_code(move) for move in moves]
        return self

    def batch(self, running: Sequence[int]) -> list[list[int]]:
        return self._try([self._codes[at] for at in running], self.worlds)

    def best(self, turns: int) -> Move:
        if self._should_wait_for_draw():
            return Skip()
        self.among(self.candidates())
        head_starts = [self.ratings[code] * _TRUST // _UNIT for code in self._codes]
        tries = turns // (self.worlds * (sum(self._table.hands) + 1))
        return race(self, head_starts, tries, ROUT)

    def _should_wait_for_draw(self) -> bool:
        """A team that only skips wins whenever it was dealt most of the points, whatever we do.

        But a game in which no card is played is drawn. So a poor hand waits for someone else to
        start, and if its partner waits too, the points are probably with the other team.
        """
        if self._table.colours is not None:
            return False
        ours = sum(POINTS[card] for card in (*self._view.hand, *self._table.forfeits))
        return ours + sum(POINTS[pile[0]] for pile in self._table.castle) // 2 <= _POOR

    def _try(self, codes: list[int], worlds: int) -> list[list[int]]:
        moves, sums = np.array(codes, np.int64), words(len(codes), 3)
        try_moves(
            self.board, self.guess, self._sweeps, moves, worlds, self._dice, self.workspace, sums
        )
        return sums.tolist()


def _warm_up() -> None:
    """Setting up a search already calls each of its kernels."""
    castle = tuple((card,) for card in DECK[SEATS * HAND :])
    table = PilesTable(castle, (), None, (HAND,) * SEATS, (0,) * SEATS, (), (0, 0), None)
    Analysis(opening_view("piles", {"cover": "value"}, SEATS, HAND, table), [], Dice(b""))


SEARCH = CompiledSearch(choose, Analysis, _warm_up)
