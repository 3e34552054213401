"""The buffer between the hub and one connected viewer."""

import asyncio
from collections.abc import Sequence

from deste.event import Entry
from deste.eventlog.pubsub import Signal
from deste.multiplayer.presence import Present

_MAX_BUFFERED = 64


class Listener:
    """What one connection has yet to send. A slow one drops its buffer, and reads the log later.

    It is `counted` as present if its game has several people. `issuer` is the id of the profile
    that holds its token, if it has one. While `muted` it wakes nobody: its owner is about to poll.
    """

    __slots__ = (
        "_waiter",
        "_woken",
        "behind",
        "closed",
        "counted",
        "entries",
        "game",
        "game_over",
        "issuer",
        "muted",
        "present",
        "seat",
        "signals",
        "wants_signals",
    )

    def __init__(
        self,
        game: str,
        seat: int | None = None,
        *,
        counted: bool = False,
        wants_signals: bool = False,
    ) -> None:
        self.game, self.seat = game, seat
        self.counted, self.wants_signals = counted, wants_signals
        self.issuer: str | None = None
        self.present: Present | None = None
        self.entries: list[Entry] = []
        self.signals: list[Signal] = []
        self.behind = True
        self.closed = self.game_over = self.muted = False
        self._woken = False
        self._waiter: asyncio.Future[None] | None = None

    def add_entries(self, entries: Sequence[Entry]) -> None:
        self.entries += entries
        if len(self.entries) > _MAX_BUFFERED:
            self.mark_behind()
        self.wake()

    def add_signal(self, signal: Signal) -> None:
        if self.wants_signals:
            self.signals = [*self.signals[1 - _MAX_BUFFERED :], signal]
            self.wake()

    def mark_behind(self) -> None:
        self.entries, self.behind = [], True
        self.wake()

    def close(self) -> None:
        self.closed = True
        self.wake()

    def wake(self) -> None:
        if self.muted:
            return
        self._woken = True
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def woken(self) -> None:
        if not self._woken:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        self._woken = False
