"""What has just happened, for every API process: appends, and signals that are not events.

News is not stored. Whoever may have missed some reads the log instead.
"""

import asyncio
import math
import time
from contextlib import suppress
from typing import Any, Protocol

import msgspec
from msgspec import Struct

from deste.errors import StoreAway
from deste.forever import alongside
from deste.log.store import PATIENCE, Store, away_on_failure
from deste.log.streams import Append, channel

_PING_SECONDS = 1.0


class Signal(Struct, frozen=True, array_like=True):
    game: str
    name: str
    data: dict[str, Any]


class Reader(Protocol):
    def appended(self, append: Append) -> None: ...

    def signalled(self, signal: Signal) -> None: ...

    def resumed(self) -> None:
        """News flows from now on, and any before now may have been missed."""


async def announce(store: Store, signal: Signal) -> None:
    await store.call("PUBLISH", channel(store, "signals"), msgspec.msgpack.encode(signal))


async def follow(store: Store, reader: Reader) -> None:
    """Passes on the news until the connection fails or falls silent, and then raises StoreAway."""
    appends, signals = channel(store, "events").encode(), channel(store, "signals").encode()
    append_in = msgspec.msgpack.Decoder(Append).decode
    signal_in = msgspec.msgpack.Decoder(Signal).decode
    subscription: Any = None
    try:
        with away_on_failure():
            async with asyncio.timeout(PATIENCE) as silence:
                subscription = store.servers.pubsub()
                await subscription.subscribe(appends, signals)
                # Read from the connection itself: PubSub would reconnect and hide the gap.
                line = subscription.connection
                async with alongside(_ping(line)):
                    while True:
                        match await line.read_response(timeout=math.inf):
                            case [b"message", name, body] if name == appends:
                                reader.appended(append_in(body))
                            case [b"message", _, body]:
                                reader.signalled(signal_in(body))
                            case [b"subscribe", _, 2]:
                                reader.resumed()
                            case _:
                                now = asyncio.get_running_loop().time()
                                silence.reschedule(now + PATIENCE)
    finally:
        if subscription is not None:
            with suppress(StoreAway), away_on_failure():
                await subscription.aclose()


async def _ping(line: Any) -> None:
    with suppress(StoreAway), away_on_failure():
        while line.is_connected:
            await line.send_command("PING", int(time.time()), check_health=False)
            await asyncio.sleep(_PING_SECONDS)
