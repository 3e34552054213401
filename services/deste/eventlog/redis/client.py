"""The Redis client. Commands from all tasks are pipelined, and replies are not decoded."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Sequence
from typing import Any

from redis.exceptions import NoScriptError

from deste.errors import StoreUnavailable
from deste.eventlog.redis.cluster import RedisCluster
from deste.eventlog.redis.node import RedisNode
from deste.eventlog.redis.pipeline import Argument


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class RedisClient:
    """Retries nothing but a script that Redis lacked. Every failure is a StoreUnavailable."""

    def __init__(self, servers: RedisNode | RedisCluster) -> None:
        self.servers = servers
        self.about = b""
        """The version and mode of the Redis at the given address, in the words of INFO."""
        self.refusal: str | None = None
        """While it is set, every `call` and `run` fails for this reason."""
        self.archive_url: str | None = None
        """This process's --archive."""
        self.archive_in_data: str | None = None
        """The archive's default folder, if this is Deste's own Redis."""

    @classmethod
    async def open(cls, url: str, wait_replicas: int = 0) -> "RedisClient":
        """Asks the Redis at this address which kind it is.

        With `wait_replicas`, `call` and `run` answer only once that many replicas have on disk all
        that was written or read.
        """
        store = cls(RedisNode(url, wait_replicas))
        try:
            # Any user may send HELLO, while INFO is among the commands that hosts often forbid.
            flat = await store.servers.call_dedicated(("HELLO", 2))
            hello = dict(zip(flat[::2], flat[1::2], strict=True))
            about = hello[b"version"], hello[b"mode"] == b"cluster"
            store.about = b"redis_version:%b\r\ncluster_enabled:%d\r\n" % about
            if b"cluster_enabled:1" in store.about:
                await store.close()
                store.servers = cluster = RedisCluster(url, wait_replicas)
                await cluster.refresh_slots()
        except BaseException:
            await store.close()
            raise
        return store

    async def close(self) -> None:
        await self.servers.close()

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        """Queues a command at once. Several queued before the next await share one round trip."""
        if self.refusal:
            raise StoreUnavailable(self.refusal)
        return self.servers.call(command)

    async def run(self, script: Script, keys: Sequence[str], *args: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except StoreUnavailable as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def read_each(
        self, script: Script, calls: Sequence[tuple[Sequence[str], Argument]]
    ) -> list[Any]:
        """`run` for each of these keys and argument, with no task. The script must not write."""
        try:
            return await asyncio.gather(
                *(self.call("EVALSHA", script.sha, len(keys), *keys, it) for keys, it in calls)
            )
        except StoreUnavailable as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await asyncio.gather(*(self.run(script, keys, it) for keys, it in calls))

    async def block(self, seconds: float, *command: Argument) -> Any:
        """A command that may wait this long, on a connection of its own."""
        return await self.servers.call_dedicated(command, seconds)

    def scan(self, pattern: str, count: int = 1000) -> AsyncIterator[list[str]]:
        """Matching keys in batches, from every master. A key may come twice."""
        return self.servers.scan(pattern, count)

    async def ask_masters(self, *command: Argument) -> list[Any]:
        """Each master's reply to a command that names no key."""
        masters = self.servers.masters().values()
        return await asyncio.gather(*(master.call_dedicated(command) for master in masters))
