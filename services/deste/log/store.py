"""The way to Redis. Commands from all tasks travel together, and replies come back raw."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Sequence
from typing import Any

from redis.exceptions import NoScriptError

from deste.errors import StoreAway
from deste.log.cluster import Cluster
from deste.log.line import Argument
from deste.log.single import Single


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class Store:
    """Nothing is retried here but a script that Redis lacked. Every failure is a StoreAway."""

    def __init__(self, servers: Single | Cluster) -> None:
        self.servers = servers
        self.about = b""
        """What the Redis at the given address said of itself."""

    @classmethod
    async def open(cls, url: str) -> "Store":
        """Asks the Redis at this address which kind it is."""
        store = cls(Single(url))
        try:
            store.about = await store.servers.alone(("INFO",))
            if b"cluster_enabled:1" in store.about:
                await store.close()
                store.servers = cluster = Cluster(url)
                await cluster.survey()
        except BaseException:
            await store.close()
            raise
        return store

    async def close(self) -> None:
        await self.servers.close()

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        """Queues a command at once. Several queued before the next await share one round trip."""
        return self.servers.call(command)

    async def run(self, script: Script, keys: Sequence[str], *args: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except StoreAway as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def block(self, seconds: float, *command: Argument) -> Any:
        """A command that may wait this long, on a connection of its own."""
        return await self.servers.alone(command, seconds)

    def scan(self, pattern: str, count: int = 1000) -> AsyncIterator[list[str]]:
        """Matching keys in batches, from every master. A key may come twice."""
        return self.servers.scan(pattern, count)

    async def ask_masters(self, *command: Argument) -> list[Any]:
        """Each master's reply to a command that names no key."""
        masters = self.servers.masters().values()
        return await asyncio.gather(*(master.alone(command) for master in masters))
