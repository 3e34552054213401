"""Which search runs next: live moves, then hints, then reviews, then uploads."""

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
    UPLOAD = 3


class PriorityGate:
    """A move goes straight to the pool's own queue. Other work waits for an idle process.

    So a move waits for at most the one search that a process has already begun.
    """

    def __init__(self, pool_size: Callable[[], int]) -> None:
        self._pool_size = pool_size
        self._busy = 0
        self._waiting: list[tuple[Priority, int]] = []
        self._arrivals = count()
        self._change = asyncio.Event()

    @asynccontextmanager
    async def acquire(self, priority: Priority) -> AsyncIterator[None]:
        if priority is not Priority.MOVE:
            await self._wait(priority)
        self._busy += 1
        try:
            yield
        finally:
            self._busy -= 1
            self._wake_waiters()

    async def _wait(self, priority: Priority) -> None:
        waiter = (priority, next(self._arrivals))
        insort(self._waiting, waiter)
        try:
            while self._busy >= self._pool_size() or self._waiting[0] != waiter:
                await self._change.wait()
        finally:
            self._waiting.remove(waiter)
            self._wake_waiters()

    def _wake_waiters(self) -> None:
        self._change.set()
        self._change.clear()
