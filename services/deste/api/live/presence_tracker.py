"""Tracks this process's connections, and sends each game's merged presence to its listeners."""

import asyncio
import secrets
import time
from contextlib import suppress

from msgspec.structs import asdict

from deste.api.live.listener import Listener
from deste.eventlog import pubsub
from deste.eventlog.pubsub import Signal
from deste.eventlog.redis.client import RedisClient
from deste.multiplayer import presence
from deste.multiplayer.presence import Present

CHANGED = "presence"

_DEBOUNCE_SECONDS = 0.05
_BATCH_SIZE = 500


class PresenceTracker:
    """Only a listener that is `counted` costs anything here."""

    def __init__(self, store: RedisClient, listeners: dict[str, set[Listener]]) -> None:
        self._store = store
        self._listeners = listeners
        self.process = secrets.token_hex(6)
        self._live_processes: frozenset[bytes] = frozenset()
        self._to_write: set[str] = set()
        self._to_read: set[str] = set()
        self._work = asyncio.Event()
        self._next_heartbeat = 0.0
        self._next_renewal = 0.0

    def listener_changed(self, listener: Listener) -> None:
        if listener.counted:
            self._to_write.add(listener.game)
            self._work.set()

    def changed(self, game: str) -> None:
        if any(it.counted and it.wants_signals for it in self._listeners.get(game, ())):
            self._to_read.add(game)
            self._work.set()

    def resync(self) -> None:
        """Redis may have lost what was written, and this process may have missed signals."""
        self._next_heartbeat = self._next_renewal = 0
        self._work.set()

    async def step(self) -> None:
        self._work.clear()
        if time.monotonic() >= self._next_heartbeat:
            await self._heartbeat()
        writing, reading = _take(self._to_write), _take(self._to_read)
        try:
            await asyncio.gather(*map(self._write, writing))
            if reading:
                self._broadcast(await presence.read(self._store, reading))
        except BaseException:
            self._to_write.update(writing)
            self._to_read.update(reading)
            raise
        if not (self._to_write or self._to_read):
            with suppress(TimeoutError):
                async with asyncio.timeout(self._next_heartbeat - time.monotonic()):
                    await self._work.wait()
            await asyncio.sleep(_DEBOUNCE_SECONDS)

    async def _heartbeat(self) -> None:
        before, now = self._live_processes, time.monotonic()
        self._live_processes = await presence.heartbeat(self._store, self.process)
        self._next_heartbeat = now + presence.HEARTBEAT_SECONDS
        if now >= self._next_renewal:
            self._next_renewal = now + presence.TTL_SECONDS / 2
            for listeners in self._listeners.values():
                for listener in listeners:
                    self.listener_changed(listener)
        if self._live_processes != before:
            for game in self._listeners:
                self.changed(game)

    async def _write(self, game: str) -> None:
        here = [it.seat for it in self._listeners.get(game, ()) if it.counted]
        present = Present(tuple({seat for seat in here if seat is not None}), here.count(None))
        await presence.write(self._store, game, self.process, present)
        await pubsub.publish(self._store, Signal(game, CHANGED, {}))

    def _broadcast(self, found: dict[str, Present]) -> None:
        for game, present in found.items():
            for listener in self._listeners.get(game, ()):
                if listener.counted and listener.present != present:
                    listener.present = present
                    listener.add_signal(Signal(game, CHANGED, asdict(present)))


def _take(games: set[str]) -> list[str]:
    return [games.pop() for _ in range(min(len(games), _BATCH_SIZE))]
