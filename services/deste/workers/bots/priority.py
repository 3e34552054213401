"""Who gets a thinker next: live moves, then hints, then reviews."""

import asyncio
from bisect import insort
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count


class Priority(IntEnum):
    MOVE = 0
    HINT = 1
    REVIEW = 2


class PriorityGate:
    """A move goes straight to the thinkers' own queue, and the rest only ever to an idle thinker.

    So a move waits for at most the one piece of advice that a thinker has already begun.
    """

    def __init__(self, pool: Callable[[], int]) -> None:
        self._pool = pool
        self._busy = 0
        self._line: list[tuple[Priority, int]] = []
        self._arrivals = count()
        self._change = asyncio.Event()

    @asynccontextmanager
    async def turn(self, rank: Priority) -> AsyncIterator[None]:
        if rank is not Priority.MOVE:
            await self._wait(rank)
        self._busy += 1
        try:
            yield
        finally:
            self._busy -= 1
            self._announce()

    async def _wait(self, rank: Priority) -> None:
        place = (rank, next(self._arrivals))
        insort(self._line, place)
        try:
            while self._busy >= self._pool() or self._line[0] != place:
                await self._change.wait()
        finally:
            self._line.remove(place)
            self._announce()

    def _announce(self) -> None:
        self._change.set()
        self._change.clear()
