"""Tells a projection that is wrong from one that is only behind."""

import asyncio

from deste.eventlog import keys, queues
from deste.eventlog.redis.client import RedisClient

_PAGE = 1000


class Backlog:
    """The games that the projector has yet to reach."""

    def __init__(self, store: RedisClient) -> None:
        self._store = store
        self._ids: set[str] = set()
        self._looking: asyncio.Task[None] | None = None

    async def holds(self, id: str) -> bool:
        """False only if the projector has dealt with all the events that the game had on asking."""
        if id in self._ids:
            return True
        if self._looking:
            await self._looking
        # All who have come this far share one look, which begins after each of them asked.
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        await self._looking
        return id in self._ids

    async def _look(self) -> None:
        await queues.drained(self._store, "feed", max_age=2)
        ids: set[str] = set()
        for partition in keys.PARTITIONS:
            feed, start = keys.shared("feed", partition), b"-"
            while found := await self._store.call("XRANGE", feed, start, "+", "COUNT", _PAGE):
                ids.update(fields[1].decode() for _, fields in found)
                start = b"(" + found[-1][0]
        self._ids = ids
