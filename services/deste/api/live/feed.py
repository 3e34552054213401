"""All that one viewer of a game is sent, on any transport: events, signals and heartbeats."""

import asyncio
from dataclasses import dataclass

from msgspec.structs import asdict

from deste.api.access import current_game
from deste.api.live import heartbeats
from deste.api.live.catch_up import Cursor, Message
from deste.api.live.listener import Listener
from deste.api.services import Services
from deste.eventlog import deadlines
from deste.eventlog.pubsub import Signal
from deste.multiplayer import rematch
from deste.players.directory import issuer_of
from deste.projections import snapshots

HEARTBEAT_SECONDS = 15


@dataclass(slots=True)
class Feed:
    """A transport calls `open`, sends `poll()` whenever the listener wakes, and calls `close`.

    `key` is a spectator's, and `token` a player's. The feed ends when that stops being valid. With
    `heartbeat_seconds`, the first heartbeat comes at once. With `idle_seconds`, the gap between
    heartbeats is half the time since the last event, up to that or what the game's state allows.
    """

    services: Services
    listener: Listener
    cursor: Cursor
    key: str | None
    heartbeat_seconds: int | None
    has_clock: bool
    token: str | None = None
    idle_seconds: int | None = None
    _gap: int = 0
    _quiet: int = 0
    _longest_gap: int | None = None
    _heartbeat_due: bool = False
    _timer: asyncio.TimerHandle | None = None

    def open(self) -> None:
        self.listener.issuer = issuer_of(self.token) if self.token else None
        # Before the first read of the log, so that nothing can fall between the two.
        self.services.hub.join(self.listener)
        self._heartbeat_due = self.heartbeat_seconds is not None
        self._schedule_heartbeat(self._first_gap)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.services.hub.leave(self.listener)

    async def poll(self) -> list[Message]:
        """What is new. Closes the listener, or raises, if the client must connect again."""
        listener = self.listener
        entries, listener.entries = listener.entries, []
        batch: list[Message] = []
        version = self.cursor.version
        if listener.behind or not self.cursor.advance(entries, batch):
            listener.behind = False
            if not await self._resync(batch):
                listener.close()
                return []
        listener.game_over = self.cursor.game_over
        if self.cursor.version > version:
            self._quiet, self._longest_gap = 0, None
            if self._gap > self._first_gap:
                self._schedule_heartbeat(self._first_gap)
        if listener.signals:
            batch += listener.signals
            listener.signals = []
        if self._heartbeat_due:
            self._heartbeat_due = False
            beat = {"version": self.cursor.version}
            if self.idle_seconds:
                await self._slow_down(self.idle_seconds)
                beat["next"] = self._gap
            batch.append(Signal(listener.game, "heartbeat", beat))
        return batch

    async def _resync(self, batch: list[Message]) -> bool:
        """Adds the missed events, and then the state that no event carries."""
        services, cursor, id = self.services, self.cursor, self.listener.game
        streams = services.handler.streams
        if self.key and not await services.shares.is_valid(id, self.key):
            return False
        if self.token:
            await services.players.by_token(self.token)
        if not await cursor.catch_up(streams, batch):
            return False
        if self.has_clock and (left := await deadlines.left(services.store, id)) is not None:
            batch.append(Signal(id, "clock", {"version": cursor.version, "left_ms": left}))
        if cursor.game_over and self.listener.counted and self.listener.wants_signals:
            snapshot = await snapshots.current(streams, id)
            if snapshot and (offer := await rematch.after(streams, snapshot.game)):
                batch.append(Signal(id, rematch.SIGNAL, asdict(offer)))
        return True

    async def _slow_down(self, idle: int) -> None:
        """Looks at the game once in each pause, and only if the pause is long enough to matter."""
        if (slowed := self._quiet // 2) <= self._gap:
            return
        if self._longest_gap is None:
            game = await current_game(self.services, self.listener.game)
            self._longest_gap = heartbeats.longest_gap(game, self.listener.seat, idle)
        if (gap := min(slowed, self._longest_gap)) > self._gap:
            self._schedule_heartbeat(gap)

    @property
    def _first_gap(self) -> int:
        return self.heartbeat_seconds or HEARTBEAT_SECONDS

    def _schedule_heartbeat(self, seconds: int) -> None:
        if self._timer:
            self._timer.cancel()
        self._gap = seconds
        self._timer = asyncio.get_running_loop().call_later(seconds, self._on_heartbeat)

    def _on_heartbeat(self) -> None:
        self._heartbeat_due = True
        self._quiet += self._gap
        self._schedule_heartbeat(self._gap)
        self.listener.wake()
