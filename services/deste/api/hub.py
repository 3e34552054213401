"""Follows the news once for the whole process, and fans it out to the listeners."""

import asyncio
from collections.abc import Sequence

from deste.log.news import Signal
from deste.log.streams import Append
from deste.play import Games
from deste.players.directory import Players
from deste.rules.events import Entry

_MOST_HELD = 64


class Listener:
    """What one stream has yet to send. A slow one loses what it holds, and reads the log later."""

    __slots__ = ("_waiter", "_woken", "behind", "closed", "entries", "game", "signals")

    def __init__(self, game: str) -> None:
        self.game = game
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


class Hub:
    def __init__(self, games: Games, players: Players) -> None:
        self._games = games
        self._players = players
        self._listeners: dict[str, set[Listener]] = {}
        self.closed = False

    def __len__(self) -> int:
        return sum(map(len, self._listeners.values()))

    def join(self, listener: Listener) -> None:
        self._listeners.setdefault(listener.game, set()).add(listener)
        if self.closed:
            listener.close()

    def leave(self, listener: Listener) -> None:
        others = self._listeners[listener.game]
        others.discard(listener)
        if not others:
            del self._listeners[listener.game]

    def close(self) -> None:
        """Ends every stream, so that its client resumes on another process."""
        self.closed = True
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.close()

    def appended(self, append: Append) -> None:
        listeners = self._listeners.get(append.id, ())
        match append.kind:
            case "game":
                entries = self._games.hear(append)
                if listeners:
                    entries = entries or self._games.streams.entries_of(append)
                    for listener in listeners:
                        listener.hold(entries)
            case "player":
                self._players.forget(append.id)
            case "shares":
                # Catching up checks a spectator's key again.
                for listener in listeners:
                    listener.fall_behind()

    def signalled(self, signal: Signal) -> None:
        for listener in self._listeners.get(signal.game, ()):
            listener.tell(signal)

    def resumed(self) -> None:
        self._players.forget()
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.fall_behind()
