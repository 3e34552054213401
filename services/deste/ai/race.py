"""A racing algorithm: samples more worlds only for the moves that may still be best."""

from collections.abc import Sequence
from typing import Protocol

from deste.domain.commands import Move

CERTAIN = 1 << 16
"""A sure win. Chances and worths are counted out of this."""
POINT = 256
"""Margins are counted in parts of a point."""
WORTH, CHANCE, MARGIN = range(3)

_LEAST_BATCHES = 4
_TOLERANCE = CERTAIN // 1000


class Search(Protocol):
    moves: Sequence[Move]
    worlds: int
    """In each batch."""

    def batch(self, running: Sequence[int]) -> list[list[int]]:
        """Tries these moves in the same new worlds: each one's WORTH, CHANCE and MARGIN, summed."""


def race(search: Search, head_starts: Sequence[int], tries: int, rout: int | None = None) -> Move:
    """The best move after at most so many tries, each of one move in one batch of worlds.

    A move worth `rout` in the average world wins so easily that the race ends there.
    """
    running = list(range(len(search.moves)))
    worths: list[list[int]] = [[] for _ in running]
    leader = max(running, key=head_starts.__getitem__)
    while len(running) > 1 and tries > 0:
        tries -= len(running)
        for at, sums in zip(running, search.batch(running), strict=True):
            worths[at].append(sums[WORTH])
        leader = max(running, key=lambda at: head_starts[at] + sum(worths[at]))
        batches = len(worths[leader])
        if rout is not None and sum(worths[leader]) >= rout * search.worlds * batches:
            break
        if batches >= _LEAST_BATCHES and batches % 2 == 0:
            allowance = head_starts[leader] + _TOLERANCE * search.worlds * batches
            running = [
                at
                for at in running
                if at == leader
                or _may_gain(worths[at], worths[leader], allowance - head_starts[at])
            ]
    return search.moves[leader]


def _may_gain(chaser: list[int], leader: list[int], allowance: int) -> bool:
    """Whether the gap, and the allowance on top of it, are within the noise of the batches."""
    gaps = [ahead - behind for ahead, behind in zip(leader, chaser, strict=True)]
    count, total = len(gaps), sum(gaps)
    spread = count * sum([gap * gap for gap in gaps]) - total * total
    # Two standard errors, and more while the spread itself is a poor estimate.
    return (total + allowance) ** 2 * (count - 3) < 4 * spread
