"""One live stream's place in the hub."""

import asyncio
from collections.abc import Sequence

from deste.event import Entry
from deste.eventlog.pubsub import Signal
from deste.multiplayer.presence import Present

_MOST_HELD = 64


class Listener:
    """What one stream has yet to send. A slow one loses what it holds, and reads the log later.

    It is `counted` as present if its game has several people, and wants signals if `company`.
    """

    __slots__ = (
        "_waiter",
        "_woken",
        "behind",
        "closed",
        "company",
        "counted",
        "entries",
        "game",
        "present",
        "seat",
        "signals",
    )

    def __init__(
        self, game: str, seat: int | None = None, *, counted: bool = False, company: bool = False
    ) -> None:
        self.game, self.seat = game, seat
        self.counted, self.company = counted, company
        self.present: Present | None = None
        self.entries: list[Entry] = []
        self.signals: list[Signal] = []
        self.behind = True
        self.closed = False
        self._woken = False
        self._waiter: asyncio.Future[None] | None = None

    def hold(self, entries: Sequence[Entry]) -> None:
        self.entries += entries
        if len(self.entries) > _MOST_HELD:
            self.fall_behind()
        self.wake()

    def tell(self, signal: Signal) -> None:
        if self.company:
            self.signals = [*self.signals[1 - _MOST_HELD :], signal]
            self.wake()

    def fall_behind(self) -> None:
        self.entries, self.behind = [], True
        self.wake()

    def close(self) -> None:
        self.closed = True
        self.wake()

    def wake(self) -> None:
        self._woken = True
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def woken(self) -> None:
        if not self._woken:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        self._woken = False
