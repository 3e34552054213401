"""One Redis: the whole store, or a node of a cluster."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Any

from redis.asyncio import ConnectionPool
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from deste.eventlog.keys import PARTITIONS
from deste.eventlog.redis.pipeline import (
    TIMEOUT_SECONDS,
    Command,
    Pipeline,
    exchange,
    unavailable_on_failure,
)
from deste.eventlog.redis.replicas import ReplicaWait

# We set our own time limits. RESP2 gives replies of one shape on every version of Redis.
_OPTIONS: dict[str, Any] = {"protocol": 2, "socket_timeout": None, "socket_connect_timeout": 2}


class RedisNode:
    partition_groups: Sequence[Sequence[str]] = (PARTITIONS,)
    """The partitions whose keys one command may name together."""

    def __init__(self, url: str, wait_replicas: int = 0) -> None:
        # redis-py's own retry would send a write twice.
        self._pool: Any = ConnectionPool.from_url(url, retry=Retry(NoBackoff(), 0), **_OPTIONS)
        self.database: int = self._pool.connection_kwargs.get("db", 0)
        self.wait_replicas = wait_replicas
        self._wait = ReplicaWait(wait_replicas) if wait_replicas else None
        self._pipeline = Pipeline(self._pool.make_connection(), self._wait)  # type: ignore[no-untyped-call]
        self.call = self._pipeline.call

    @property
    def disconnects(self) -> int:
        """While this stays the same, `call` has been reaching one and the same Redis process."""
        return self._pipeline.disconnects

    async def call_dedicated(
        self, command: Command, seconds: float = 0, *, asking: bool = False
    ) -> Any:
        """On a connection of its own, where it may wait for `seconds`.

        Only with `asking`, when it stands in for the pipeline, does it wait for replicas.
        """
        commands, wait = ([("ASKING",), command], self._wait) if asking else ([command], None)
        with unavailable_on_failure():
            async with asyncio.timeout(seconds + TIMEOUT_SECONDS):
                connection = await self._pool.get_connection()
                try:
                    reply = (await exchange(connection, commands, wait))[-1]
                    if isinstance(reply, Exception):
                        raise reply
                    return reply
                finally:
                    await self._pool.release(connection)

    async def scan(self, pattern: str, count: int) -> AsyncIterator[list[str]]:
        cursor = b"0"
        while True:
            cursor, found = await self.call_dedicated(
                ("SCAN", cursor, "MATCH", pattern, "COUNT", count)
            )
            if found:
                yield [key.decode() for key in found]
            if cursor == b"0":
                return

    def masters(self) -> dict[str, "RedisNode"]:
        return {"redis": self}

    def connection_for(self, channel: str) -> Any:
        """A new connection to the server that carries this channel."""
        return self._pool.make_connection()

    async def close(self) -> None:
        await self._pipeline.close()
        await self._pool.disconnect()
