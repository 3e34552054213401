"""Publishes appends, and signals that are not events, to every API process.

Messages are not stored. A subscriber that may have missed some reads the log instead.
"""

import asyncio
import math
import time
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import msgspec
from msgspec import Struct

from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.redis.pipeline import TIMEOUT_SECONDS, unavailable_on_failure
from deste.eventlog.streams import Append, channel
from deste.tasks import in_background, run_forever

_PING_SECONDS = 1.0


class Signal(Struct, frozen=True, array_like=True):
    game: str
    name: str
    data: dict[str, Any]


class Subscriber(Protocol):
    def appended(self, append: Append) -> None: ...

    def signalled(self, signal: Signal) -> None: ...

    def resumed(self) -> None:
        """The subscription is live. Earlier messages may have been missed."""


class HeldMessages:
    """Passes an append on only once the replicas have it. Redis publishes it before they do."""

    def __init__(self, store: RedisClient, subscriber: Subscriber) -> None:
        self._store, self._subscriber = store, subscriber
        self._held: asyncio.Queue[Append | Signal] = asyncio.Queue()

    def appended(self, append: Append) -> None:
        self._held.put_nowait(append)

    def signalled(self, signal: Signal) -> None:
        self._held.put_nowait(signal)

    def resumed(self) -> None:
        self._subscriber.resumed()

    async def deliver(self) -> None:
        held = [await self._held.get()]
        held += (self._held.get_nowait() for _ in range(self._held.qsize()))
        appends = (it for it in held if isinstance(it, Append))
        stored = await asyncio.gather(*map(self._is_stored, appends), return_exceptions=True)
        if any(it is not True for it in stored):
            self._subscriber.resumed()
            return
        for message in held:
            if isinstance(message, Append):
                self._subscriber.appended(message)
            else:
                self._subscriber.signalled(message)

    async def _is_stored(self, append: Append) -> bool:
        """The read waits for the replicas. After a failover it finds nothing, or another event."""
        seq, (event, at, _) = append.version + len(append.rows), append.rows[-1]
        found = await self._store.call("XRANGE", keys.of(append.kind, append.id), seq, seq)
        return bool(found) and found[0][1][1:4:2] == [event.encode(), b"%d" % at]


async def publish(store: RedisClient, signal: Signal) -> None:
    signals = channel(store, "signals", signal.game)
    await store.call("SPUBLISH", signals, msgspec.msgpack.encode(signal))


async def subscribe(store: RedisClient, subscriber: Subscriber) -> None:
    """Delivers messages until cancelled, with a connection for each group of partitions."""
    groups = store.servers.partition_groups
    listen = _listen_behind_replicas if store.servers.wait_replicas else _listen
    await asyncio.gather(
        *(run_forever("news", partial(listen, store, subscriber, g[0])) for g in groups)
    )


async def _listen_behind_replicas(
    store: RedisClient, subscriber: Subscriber, partition: str
) -> None:
    held = HeldMessages(store, subscriber)
    async with in_background(run_forever("news", held.deliver)):
        await _listen(store, held, partition)


async def _listen(store: RedisClient, subscriber: Subscriber, partition: str) -> None:
    """Raises StoreUnavailable if the connection fails or times out. Returns if the slot moves."""
    names = [channel(store, name, partition) for name in ("events", "signals")]
    appends = names[0].encode()
    append_in = msgspec.msgpack.Decoder(Append).decode
    signal_in = msgspec.msgpack.Decoder(Signal).decode
    # A bare connection: redis-py's PubSub would reconnect and hide the gap.
    connection = store.servers.connection_for(names[0])
    try:
        with unavailable_on_failure():
            async with asyncio.timeout(TIMEOUT_SECONDS) as timeout:
                await connection.send_command("SSUBSCRIBE", *names, check_health=False)
                async with in_background(_ping(connection)):
                    while True:
                        match await connection.read_response(timeout=math.inf):
                            case [b"smessage", name, body] if name == appends:
                                subscriber.appended(append_in(body))
                            case [b"smessage", _, body]:
                                subscriber.signalled(signal_in(body))
                            case [b"ssubscribe", _, 2]:
                                subscriber.resumed()
                            case [b"sunsubscribe", *_]:
                                return
                            case _:
                                now = asyncio.get_running_loop().time()
                                timeout.reschedule(now + TIMEOUT_SECONDS)
    finally:
        with suppress(StoreUnavailable), unavailable_on_failure():
            await connection.disconnect(nowait=True)


async def _ping(connection: Any) -> None:
    with suppress(StoreUnavailable), unavailable_on_failure():
        while connection.is_connected:
            await connection.send_command("PING", int(time.time()), check_health=False)
            await asyncio.sleep(_PING_SECONDS)
