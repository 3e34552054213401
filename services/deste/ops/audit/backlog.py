"""Tells a projection that is wrong from one that is only behind."""

import asyncio

from deste.eventlog import keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.history import PROJECTOR_QUEUE

_PAGE = 1000


class Backlog:
    """The games that the projector has yet to reach."""

    def __init__(self, store: RedisClient) -> None:
        self._store = store
        self._ids: set[str] = set()
        self._reading: asyncio.Task[None] | None = None

    async def holds(self, id: str) -> bool:
        """False only if the projector has handled all the events that the game had at the call."""
        if id in self._ids:
            return True
        if self._reading:
            await self._reading
        # Concurrent callers share one read of the queue, which begins after each of them called.
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read())
        await self._reading
        return id in self._ids

    async def _read(self) -> None:
        await queues.drained(self._store, PROJECTOR_QUEUE, max_age=2)
        ids: set[str] = set()
        for partition in keys.PARTITIONS:
            feed, start = keys.shared(PROJECTOR_QUEUE, partition), b"-"
            while found := await self._store.call("XRANGE", feed, start, "+", "COUNT", _PAGE):
                ids.update(fields[1].decode() for _, fields in found)
                start = b"(" + found[-1][0]
        self._ids = ids
