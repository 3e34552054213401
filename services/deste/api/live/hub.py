"""Subscribes to pub/sub once for the whole process, and fans messages out to the listeners."""

from deste.api.live.listener import Listener
from deste.api.live.presence_tracker import CHANGED, PresenceTracker
from deste.eventlog.pubsub import Signal
from deste.eventlog.rewrite import REWRITTEN
from deste.eventlog.streams import Append
from deste.handler import CommandHandler
from deste.multiplayer.online import OnlineRecorder, Seated
from deste.players.directory import Players


class Hub:
    def __init__(self, handler: CommandHandler, players: Players) -> None:
        self._handler = handler
        self._players = players
        self._listeners: dict[str, set[Listener]] = {}
        self._by_issuer: dict[str, set[Listener]] = {}
        self.presence_tracker = PresenceTracker(handler.streams.store, self._listeners)
        self.online_recorder = OnlineRecorder(players, self.presence_tracker.process, self._seated)
        self.closed = False

    def __len__(self) -> int:
        return sum(map(len, self._listeners.values()))

    def join(self, listener: Listener) -> None:
        self._listeners.setdefault(listener.game, set()).add(listener)
        if listener.issuer:
            self._by_issuer.setdefault(listener.issuer, set()).add(listener)
        self.presence_tracker.listener_changed(listener)
        if self.closed:
            listener.close()

    def leave(self, listener: Listener) -> None:
        others = self._listeners[listener.game]
        others.discard(listener)
        self.presence_tracker.listener_changed(listener)
        if not others:
            del self._listeners[listener.game]
        if listener.issuer:
            self._by_issuer[listener.issuer].discard(listener)
            if not self._by_issuer[listener.issuer]:
                del self._by_issuer[listener.issuer]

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
                entries = self._handler.on_append(append)
                if listeners:
                    entries = entries or self._handler.streams.entries_of(append)
                    for listener in listeners:
                        listener.add_entries(entries)
            case kind:
                if kind == REWRITTEN:
                    self._handler.invalidate(append.id)
                self._players.invalidate(append.id)
                # Catching up checks a player's token or a spectator's key again.
                for listener in (*listeners, *self._by_issuer.get(append.id, ())):
                    listener.mark_behind()

    def signalled(self, signal: Signal) -> None:
        if signal.name == CHANGED:
            self.presence_tracker.changed(signal.game)
            return
        for listener in self._listeners.get(signal.game, ()):
            listener.add_signal(signal)

    def resumed(self) -> None:
        self._players.invalidate()
        self._handler.invalidate()
        self.presence_tracker.resync()
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.mark_behind()

    def _seated(self) -> set[Seated]:
        return {
            (issuer, "" if it.game_over else it.game)
            for issuer, listeners in self._by_issuer.items()
            for it in listeners
        }
