"""Gives a viewer each event once and in order, across disconnects, on any transport.

Pub/sub is fast but may lose messages. After any gap, the log is read instead.
"""

from collections.abc import Iterable

from deste.api.live.listener import Listener
from deste.domain.events import GameEnded, SeatLeft
from deste.domain.public import PublicEvent
from deste.domain.redact import redact
from deste.event import Entry
from deste.eventlog.pubsub import Signal
from deste.eventlog.streams import Streams

Message = PublicEvent | Signal


class Cursor:
    """A viewer's position in a game's log.

    The client already has the events up to `after`. Its seat was checked at version `seated_at`,
    so reading starts no later than that: the seat may have changed hands since.
    """

    __slots__ = ("_after", "_last_at", "_listener", "_seated_at", "game_over", "version")

    def __init__(self, listener: Listener, after: int, seated_at: int, *, game_over: bool) -> None:
        self._listener, self._after, self._seated_at = listener, after, seated_at
        self._last_at: int | None = None
        self.version = min(after, seated_at)
        self.game_over = game_over

    def advance(self, entries: Iterable[Entry], batch: list[Message]) -> bool:
        """Adds each new entry to `batch`, redacted. False if it stopped at a gap."""
        listener = self._listener
        for entry in entries:
            if entry.seq <= self.version or listener.closed:
                continue
            if entry.seq > self.version + 1:
                return False
            self.version, self._last_at = entry.seq, entry.at
            if entry.seq > self._after:
                batch.append(redact(entry, listener.seat))
            event = entry.event
            if isinstance(event, GameEnded):
                self.game_over = True
            left = isinstance(event, SeatLeft) and event.seat == listener.seat
            if left and entry.seq > self._seated_at:
                listener.close()  # The seat's next cards will be somebody else's.
        return True

    async def catch_up(self, streams: Streams, batch: list[Message]) -> bool:
        """Adds what was missed. False if a failover has lost events that were already sent."""
        # Reads the last entry sent as well, to check that the log still has it.
        entries = await streams.read(self._listener.game, max(self.version - 1, 0))
        if self._last_at is not None and (not entries or entries[0].at != self._last_at):
            return False
        if entries:
            self._last_at = entries[0].at
        self.advance(entries, batch)
        return True
