"""What has just happened, for every API process: appends, and signals that are not events.

News is not stored. Whoever may have missed some reads the log instead.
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
        """News flows from now on, and any before now may have been missed."""


async def publish(store: RedisClient, signal: Signal) -> None:
    signals = channel(store, "signals", signal.game)
    await store.call("SPUBLISH", signals, msgspec.msgpack.encode(signal))


async def subscribe(store: RedisClient, reader: Subscriber) -> None:
    """Passes on the news for ever, from each group of partitions on a connection of its own."""
    groups = store.servers.partition_groups
    await asyncio.gather(
        *(run_forever("news", partial(_follow, store, reader, g[0])) for g in groups)
    )


async def _follow(store: RedisClient, reader: Subscriber, partition: str) -> None:
    """Raises StoreAway when the connection fails or falls silent. Returns if the slot moves."""
    names = [channel(store, name, partition) for name in ("events", "signals")]
    appends = names[0].encode()
    append_in = msgspec.msgpack.Decoder(Append).decode
    signal_in = msgspec.msgpack.Decoder(Signal).decode
    # A bare connection: redis-py's PubSub would reconnect and hide the gap.
    line = store.servers.connection_for(names[0])
    try:
        with unavailable_on_failure():
            async with asyncio.timeout(TIMEOUT_SECONDS) as silence:
                await line.send_command("SSUBSCRIBE", *names, check_health=False)
                async with in_background(_ping(line)):
                    while True:
                        match await line.read_response(timeout=math.inf):
                            case [b"smessage", name, body] if name == appends:
                                reader.appended(append_in(body))
                            case [b"smessage", _, body]:
                                reader.signalled(signal_in(body))
                            case [b"ssubscribe", _, 2]:
                                reader.resumed()
                            case [b"sunsubscribe", *_]:
                                return
                            case _:
                                now = asyncio.get_running_loop().time()
                                silence.reschedule(now + TIMEOUT_SECONDS)
    finally:
        with suppress(StoreUnavailable), unavailable_on_failure():
            await line.disconnect(nowait=True)


async def _ping(line: Any) -> None:
    with suppress(StoreUnavailable), unavailable_on_failure():
        while line.is_connected:
            await line.send_command("PING", int(time.time()), check_health=False)
            await asyncio.sleep(_PING_SECONDS)
