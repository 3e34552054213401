"""A Redis Cluster, behind the same methods as one Redis.

redis-py's cluster client holds a whole batch back for its slowest node, and sends it again when a
connection fails. Here each master has its own pipeline, so a dead one stalls only its partitions,
and a command is sent again only when a node has replied that it did not run.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import AskError, ClusterDownError, MovedError, ResponseError, TryAgainError

from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.redis.node import RedisNode
from deste.eventlog.redis.pipeline import TIMEOUT_SECONDS, Argument, Command

_REFRESH_PAUSE = 0.2
_SLOT_MOVE_SECONDS = 600


class RedisCluster:
    partition_groups: Sequence[Sequence[str]] = tuple((partition,) for partition in keys.PARTITIONS)
    database = 0

    def __init__(self, url: str, wait_replicas: int = 0) -> None:
        self.wait_replicas = wait_replicas
        self._url = urlsplit(url)
        self._nodes: dict[str, RedisNode] = {}
        self._refreshing: asyncio.Task[None] | None = None
        self._known = {self._name(self._url.hostname or "localhost", self._url.port or 6379)}
        self._owners = [*self._known] * REDIS_CLUSTER_HASH_SLOTS

    def call(self, command: Command) -> asyncio.Future[Any]:
        def send(node: RedisNode, asking: bool) -> Awaitable[Any]:
            return node.call_dedicated(command, asking=True) if asking else node.call(command)

        return asyncio.ensure_future(self._route(command, send))

    async def call_dedicated(self, command: Command, seconds: float = 0) -> Any:
        return await self._route(
            command, lambda node, asking: node.call_dedicated(command, seconds, asking=asking)
        )

    async def scan(self, pattern: str, count: int) -> AsyncIterator[list[str]]:
        """A scan misses keys that move under it, so a partition that moved is scanned again."""
        if keys.ANY_PARTITION not in pattern:
            for master in self.masters().values():
                async for found in master.scan(pattern, count):
                    yield found
            return
        for partition in keys.PARTITIONS:
            own = pattern.replace(keys.ANY_PARTITION, f"{{{partition}}}")
            scanned = None
            while (owner := await self._stable_owner(_slot(partition))) != scanned:
                async for found in self._node(owner[0]).scan(own, count):
                    yield found
                scanned = owner

    def masters(self) -> dict[str, RedisNode]:
        return {name: self._node(name) for name in sorted(set(self._owners))}

    async def replicas(self) -> dict[str, RedisNode]:
        await self.refresh_slots()
        return {name: self._node(name) for name in sorted(self._known - set(self._owners))}

    def connection_for(self, channel: str) -> Any:
        return self._node(self._owners[_slot(channel)]).connection_for(channel)

    async def refresh_slots(self) -> None:
        """Learns who owns which slot, from the first node to answer."""
        asked = [asyncio.create_task(self._ranges_from(name)) for name in self._known]
        try:
            for answer in asyncio.as_completed(asked):
                if ranges := await answer:
                    self._known = {name for _, _, names in ranges for name in names}
                    for first, last, names in ranges:
                        self._owners[first : last + 1] = names[:1] * (last + 1 - first)
                    return
        finally:
            for task in asked:
                task.cancel()
        raise StoreUnavailable("No node of the cluster could say where its slots are")

    async def close(self) -> None:
        if self._refreshing:
            self._refreshing.cancel()
        await asyncio.gather(*(node.close() for node in self._nodes.values()))

    async def _route(
        self, command: Command, send: Callable[[RedisNode, bool], Awaitable[Any]]
    ) -> Any:
        slot, give_up = _slot(_key_in(command)), time.monotonic() + TIMEOUT_SECONDS
        name, asking, pause = self._owners[slot], False, 0.0
        while True:
            try:
                return await send(self._node(name), asking)
            except StoreUnavailable as unavailable:
                error = unavailable.__cause__
                if isinstance(error, ClusterDownError) or not isinstance(error, ResponseError):
                    self._refresh_soon()
                if not isinstance(error, AskError | TryAgainError) or time.monotonic() > give_up:
                    raise
            if isinstance(error, MovedError):
                name = self._owners[slot] = self._name(error.host, error.port, name)
                asking = False
                self._refresh_soon()
            elif isinstance(error, AskError):
                name, asking = self._name(error.host, error.port, name), True
            else:
                # The slot is half moved, and this command's keys are not all on one side.
                name, asking = self._owners[slot], False
            await asyncio.sleep(pause)
            pause = min(pause + 0.005, 0.05)

    async def _stable_owner(self, slot: int) -> tuple[str, str]:
        """Waits until a slot is not moving. Gives its master, and an epoch that a move raises."""
        give_up = time.monotonic() + _SLOT_MOVE_SECONDS
        while time.monotonic() < give_up:
            name = self._owners[slot]
            nodes = (await self._node(name).call_dedicated(("CLUSTER", "NODES"))).decode()
            own = next(line.split() for line in nodes.splitlines() if "myself" in line)
            spans = [span.split("-") for span in own[8:] if not span.startswith("[")]
            moving = any(span.startswith(f"[{slot}-") for span in own[8:])
            if not moving and any(int(span[0]) <= slot <= int(span[-1]) for span in spans):
                return name, own[6]
            await asyncio.sleep(_REFRESH_PAUSE)
            await self.refresh_slots()
        raise StoreUnavailable(f"Slot {slot} has been moving for {_SLOT_MOVE_SECONDS} s")

    def _refresh_soon(self) -> None:
        async def refresh_slots() -> None:
            with suppress(StoreUnavailable):
                await self.refresh_slots()
            await asyncio.sleep(_REFRESH_PAUSE)

        if self._refreshing is None or self._refreshing.done():
            self._refreshing = asyncio.create_task(refresh_slots())

    async def _ranges_from(self, name: str) -> list[tuple[int, int, list[str]]]:
        """Each run of slots, with its master and then its replicas."""
        try:
            ranges = await self._node(name).call_dedicated(("CLUSTER", "SLOTS"))
        except StoreUnavailable:
            return []
        return [
            (first, last, [self._name((it[0] or b"").decode(), it[1], name) for it in nodes])
            for first, last, *nodes in ranges
        ]

    def _name(self, host: str, port: int, reported_by: str = "") -> str:
        """A node that leaves out the host means its own."""
        host = f"[{host}]" if ":" in host else host
        return f"{host or reported_by.rpartition(':')[0]}:{port}"

    def _node(self, name: str) -> RedisNode:
        if name not in self._nodes:
            user, at, _ = self._url.netloc.rpartition("@")
            url = self._url._replace(netloc=user + at + name).geturl()
            self._nodes[name] = RedisNode(url, self.wait_replicas)
        return self._nodes[name]


def _slot(key: Argument) -> int:
    return key_slot(key if isinstance(key, bytes) else str(key).encode())


def _key_in(command: Command) -> Argument:
    """A wrong guess would cost only a redirection."""
    match command:
        case ["EVALSHA" | "EVAL", _, _, key, *_] | ["XINFO" | "XGROUP" | "MEMORY", _, key, *_]:
            return key
        case ["XREAD" | "XREADGROUP", *_]:
            return command[command.index("STREAMS") + 1]
        case [_, key, *_]:
            return key
    return ""
