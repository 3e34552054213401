"""Sends a feed as server-sent events.

Written straight to ASGI: an idle listener is two small tasks and a timer.
"""

import asyncio
from dataclasses import dataclass

from litestar.types import Receive, Scope, Send

from deste.api.live import sse
from deste.api.live.feed import Feed
from deste.api.live.listener import Listener
from deste.errors import DesteError


@dataclass(slots=True)
class EventStream:
    """`address` and `player` are those whose limit on listeners it counts against."""

    feed: Feed
    address: str
    player: str | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limits = self.feed.services.limits
        counters = await limits.acquire_listener(self.address, self.player)
        self.feed.open()
        watch = asyncio.create_task(_close_on_disconnect(receive, self.feed.listener))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": sse.HEADERS})
            await _send_until_closed(self.feed, send)
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        finally:
            watch.cancel()
            self.feed.close()
            await limits.release_listener(counters)


async def _send_until_closed(feed: Feed, send: Send) -> None:
    try:
        chunk = sse.frames(await feed.poll()) or sse.COMMENT
        while True:
            if chunk:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                del chunk  # An idle listener would otherwise keep its last chunk in memory.
            await feed.listener.woken()
            if feed.listener.closed:
                return
            chunk = sse.frames(await feed.poll())
    except DesteError:
        # The client reconnects, and gets the error as the response to that request.
        return


async def _close_on_disconnect(receive: Receive, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.close()
