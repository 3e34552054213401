"""One viewer's live stream of a game, as server-sent events.

Written straight to ASGI: an idle listener is two small tasks and a timer.
"""

import asyncio
from dataclasses import dataclass
from typing import Any

import msgspec
from litestar.types import Receive, Scope, Send

from deste.api.live.listener import Listener
from deste.api.services import Services
from deste.domain.events import GameEnded, SeatLeft
from deste.domain.redact import redact
from deste.errors import DesteError
from deste.event import Entry
from deste.eventlog import deadlines
from deste.multiplayer import rematch
from deste.projections import snapshots

MEDIA_TYPE = "text/event-stream"
BEAT_SECONDS = 15

_START: Any = {
    "type": "http.response.start",
    "status": 200,
    "headers": (
        (b"content-type", b"text/event-stream; charset=utf-8"),
        (b"cache-control", b"no-store, no-transform"),
        (b"x-accel-buffering", b"no"),
    ),
}
_encode = msgspec.json.Encoder().encode


def frame(name: str, data: object) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name.encode(), _encode(data))


@dataclass(slots=True)
class LiveStream:
    """`seated_at` is the version at which `seat` was known to be this viewer's."""

    services: Services
    game: str
    seat: int | None
    seated_at: int
    after: int
    address: str
    player: str | None
    key: str | None
    beat: int | None
    clock: bool
    company: bool
    counted: bool
    over: bool
    _version: int = 0
    _last_at: int | None = None
    _beat_due: bool = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        counted = await self.services.limits.admit_listener(self.address, self.player)
        listener = Listener(self.game, self.seat, counted=self.counted, company=self.company)
        # Before the first read of the log, so that nothing can fall between the two.
        self.services.hub.join(listener)
        watch = asyncio.create_task(_close_on_disconnect(receive, listener))
        try:
            await send(dict(_START))  # type: ignore[arg-type]
            await self._pump(listener, send)
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        finally:
            watch.cancel()
            self.services.hub.leave(listener)
            await self.services.limits.dismiss_listener(counted)

    async def _pump(self, listener: Listener, send: Send) -> None:
        loop = asyncio.get_running_loop()
        timer: asyncio.TimerHandle

        def beat() -> None:
            nonlocal timer
            self._beat_due = True
            timer = loop.call_later(self.beat or BEAT_SECONDS, beat)
            listener.wake()

        timer = loop.call_later(self.beat or BEAT_SECONDS, beat)
        self._version = min(self.after, self.seated_at)
        self._beat_due = self.beat is not None
        try:
            chunk = await self._frames(listener) or b": live\n\n"
            while True:
                if chunk:
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
                    del chunk
                await listener.woken()
                if listener.closed:
                    return
                chunk = await self._frames(listener)
        except DesteError:
            # The client comes back, and is then told what is wrong.
            return
        finally:
            timer.cancel()

    async def _frames(self, listener: Listener) -> bytes:
        entries, listener.entries = listener.entries, []
        frames: list[bytes] = []
        if listener.behind or not self._tell(entries, listener, frames):
            listener.behind = False
            if self.key and not await self.services.shares.opens(self.game, self.key):
                listener.close()
                return b""
            missed = await self.services.handler.streams.read(self.game, max(self._version - 1, 0))
            if self._last_at is not None and (not missed or missed[0].at != self._last_at):
                # A failover has lost events that were sent. The client must start again.
                listener.close()
                return b""
            if missed:
                self._last_at = missed[0].at
            self._tell(missed, listener, frames)
            left = await deadlines.left(self.services.store, self.game) if self.clock else None
            if left is not None:
                frames.append(frame("clock", {"version": self._version, "left_ms": left}))
            if self.over and self.counted and self.company:
                frames += await self._rematch()
        if listener.signals:
            signals, listener.signals = listener.signals, []
            frames += [frame(signal.name, signal.data) for signal in signals]
        if self._beat_due:
            self._beat_due = False
            frames.append(frame("heartbeat", {"version": self._version}))
        return b"".join(frames)

    async def _rematch(self) -> list[bytes]:
        streams = self.services.handler.streams
        state = await snapshots.current(streams, self.game)
        asked = await rematch.after(streams, state.game) if state else None
        return [frame(rematch.SIGNAL, asked)] if asked else []

    def _tell(self, entries: list[Entry], listener: Listener, frames: list[bytes]) -> bool:
        """Adds a frame for each new entry. False if it met a gap."""
        for entry in entries:
            if entry.seq <= self._version or listener.closed:
                continue
            if entry.seq > self._version + 1:
                return False
            self.over = self.over or isinstance(entry.event, GameEnded)
            self._version, self._last_at = entry.seq, entry.at
            if entry.seq > self.after:
                frames.append(
                    b"id: %d\ndata: %b\n\n" % (entry.seq, _encode(redact(entry, self.seat)))
                )
            # The seat's next cards will be somebody else's.
            left = isinstance(entry.event, SeatLeft) and entry.event.seat == self.seat
            if left and entry.seq > self.seated_at:
                listener.close()
        return True


async def _close_on_disconnect(receive: Receive, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.close()
