"""The way to Redis. Commands from all tasks travel together, and replies come back raw."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from redis.exceptions import NoScriptError, RedisClusterException, RedisError

from deste.errors import StoreAway
from deste.log.servers import Argument, Cluster, Command, Single, reach

PATIENCE = 4.0
"""Seconds before a Redis that doesn't answer counts as away."""

_BATCH = 1000


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


@contextmanager
def away_on_failure() -> Iterator[None]:
    try:
        yield
    except (RedisError, RedisClusterException, OSError) as error:
        raise StoreAway(str(error) or type(error).__name__) from error


class Store:
    """Nothing is retried here but a script that Redis lacked. Every failure is a StoreAway."""

    def __init__(self, servers: Single | Cluster) -> None:
        self.servers = servers
        self._queue: list[tuple[Command, asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, url: str) -> "Store":
        with away_on_failure():
            async with asyncio.timeout(PATIENCE):
                return cls(await reach(url))

    async def close(self) -> None:
        if self._sender:
            await asyncio.wait([self._sender])
        await self.servers.close()

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        """Queues a command at once. Several queued before the next await share one round trip."""
        loop = asyncio.get_running_loop()
        reply = loop.create_future()
        self._queue.append((command, reply))
        if self._sender is None:
            self._sender = loop.create_task(self._send())
        return reply

    async def run(self, script: Script, keys: Sequence[str], *args: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except StoreAway as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def block(self, seconds: float, *command: Argument) -> Any:
        """A command that may wait this long, on a connection of its own."""
        with away_on_failure():
            async with asyncio.timeout(seconds + PATIENCE):
                return await self.servers.send_alone(command)

    async def scan(self, pattern: str, count: int = 1000) -> AsyncIterator[list[str]]:
        """Matching keys in batches, from every master. A key may come twice."""
        for master in self.servers.masters():
            cursor = b"0"
            while True:
                cursor, found = await self.ask(
                    master, "SCAN", cursor, "MATCH", pattern, "COUNT", count
                )
                if found:
                    yield [key.decode() for key in found]
                if cursor == b"0":
                    break

    async def ask(self, master: str, *command: Argument) -> Any:
        """A command for one of `servers.masters()`."""
        with away_on_failure():
            async with asyncio.timeout(PATIENCE):
                return await self.servers.send_alone(command, master)

    async def _send(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue[:_BATCH], self._queue[_BATCH:]
                replies: Sequence[Any]
                try:
                    async with asyncio.timeout(PATIENCE):
                        replies = await self.servers.send([command for command, _ in batch])
                except Exception as error:
                    # Those in the queue would only wait as long again.
                    batch, self._queue = batch + self._queue, []
                    replies = [error] * len(batch)
                for (_, waiter), reply in zip(batch, replies, strict=True):
                    if not waiter.done():
                        _settle(waiter, reply)
        finally:
            self._sender = None


def _settle(waiter: asyncio.Future[Any], reply: Any) -> None:
    if isinstance(reply, Exception):
        away = StoreAway(str(reply) or type(reply).__name__)
        away.__cause__ = reply
        waiter.set_exception(away)
    else:
        waiter.set_result(reply)
