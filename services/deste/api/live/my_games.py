"""One stream for all of a player's games with people. It says that one has changed, and no more.

It doesn't count as being at any of their tables.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from litestar.types import Receive, Scope, Send

from deste.api.live import sse
from deste.api.live.listener import Listener
from deste.api.services import Services
from deste.errors import DesteError
from deste.event import Entry
from deste.multiplayer import offers
from deste.players.directory import Player, issuer_of

HEARTBEAT_SECONDS = 55
"""Rare, to let a phone's radio sleep, and under the minute after which proxies drop a stream."""

_CHANGED = sse.named_frame("changed", {})
_PAUSE_SECONDS = 0.25


class _Relay(Listener):
    """Wakes another listener whenever its game or profile changes."""

    __slots__ = ("_target",)

    def __init__(self, id: str, target: Listener) -> None:
        super().__init__(id)
        self._target = target

    def add_entries(self, entries: Sequence[Entry]) -> None:
        self.wake()

    def wake(self) -> None:
        self._target.wake()


class MyGamesStream:
    """`ignored` is a game that the client follows by its own stream."""

    def __init__(
        self, services: Services, player: Player, token: str, address: str, ignored: str | None
    ) -> None:
        self._services, self._player, self._token = services, player, token
        self._address, self._ignored = address, ignored
        self._listener = Listener(player.id, wants_signals=True)
        self._relays: dict[str, _Relay] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limits, hub = self._services.limits, self._services.hub
        counters = await limits.acquire_listener(self._address, self._player.id)
        hub.join(self._listener)
        watch = asyncio.create_task(self._close_on_disconnect(receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": sse.HEADERS})
            # The client reconnects, and gets the error as the response to that request.
            with suppress(DesteError):
                async for chunk in self._chunks():
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        finally:
            watch.cancel()
            for listener in (self._listener, *self._relays.values()):
                hub.leave(listener)
            await limits.release_listener(counters)

    async def _chunks(self) -> AsyncIterator[bytes]:
        listener = self._listener
        while not listener.closed:
            player = await self._services.players.by_token(self._token)
            if player.id != self._player.id:
                return  # The device was linked, and signals now go to another id.
            if listener.behind or listener.signals:
                listener.behind, listener.signals = False, []
                await self._follow_games(player)
            yield _CHANGED
            # A run of moves is told once.
            await asyncio.sleep(_PAUSE_SECONDS)
            while not await self._woken_in_time():
                yield sse.COMMENT

    async def _follow_games(self, player: Player) -> None:
        hub = self._services.hub
        games = await offers.active_games(self._services.handler.streams, player.ids)
        ids = {it.id for it in games if it.is_multiplayer} - {self._ignored}
        # A sign-out is an event of the profile that holds the token.
        ids |= {issuer_of(self._token), *player.ids} - {player.id}
        for id in self._relays.keys() - ids:
            hub.leave(self._relays.pop(id))
        for id in ids - self._relays.keys():
            self._relays[id] = _Relay(id, self._listener)
            hub.join(self._relays[id])

    async def _woken_in_time(self) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await self._listener.woken()
                return True
        return False

    async def _close_on_disconnect(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._listener.close()
