"""Keeps the histories of games in play in memory, so that a long match costs no more to load.

A cached history may be behind the log, or hold events that a failover or a restore has replaced.
`load` therefore checks it against the stream, and so does every append.
"""

from collections import OrderedDict
from collections.abc import Sequence

from deste.errors import Damaged
from deste.event import Entry
from deste.eventlog.streams import Append, Streams
from deste.history import GameHistory

_MAX_GAMES = 5000


class HistoryCache:
    def __init__(self, streams: Streams) -> None:
        self._streams = streams
        self._histories: OrderedDict[str, GameHistory] = OrderedDict()

    async def load(self, id: str) -> GameHistory | None:
        """The game as it now stands in the log. For a cached game, reads only the stream's end."""
        if history := self.peek(id):
            if await self._catch_up(id, history):
                return self.put(history)
            self.evict(id)
        entries = await self._streams.read(id)
        return self.put(GameHistory(id, entries)) if entries else None

    def peek(self, id: str) -> GameHistory | None:
        """The cached history, which may be out of date."""
        return self._histories.get(id)

    def put(self, history: GameHistory) -> GameHistory:
        """A finished game is evicted instead, as is the least recently used beyond the limit."""
        id = history.game.id
        if history.game.result:
            self.evict(id)
            return history
        self._histories[id] = history
        self._histories.move_to_end(id)
        if len(self._histories) > _MAX_GAMES:
            self._histories.popitem(last=False)
        return history

    def evict(self, id: str | None) -> None:
        """With None, all games."""
        if id is None:
            self._histories.clear()
        else:
            self._histories.pop(id, None)

    def on_append(self, append: Append) -> Sequence[Entry] | None:
        """Applies a published append. Gives its entries if they belong to the cached history."""
        history = self.peek(append.id)
        if history is None or history.game.version < append.version:
            return None
        if append.version and history.entries[append.version - 1].at != append.last_at:
            self.evict(append.id)
            return None
        end = append.version + len(append.rows)
        if history.game.version < end:
            # Pub/sub often brings this process's own append before Redis's answer to it does.
            own = history.proposed
            if own and self._streams.holds(append, own[0]):
                history.extend(*own)
            else:
                history.extend(self._streams.entries_of(append))
            self.put(history)
        entries = history.entries[append.version : end]
        return entries if entries[-1].at == append.rows[-1][1] else None

    async def _catch_up(self, id: str, history: GameHistory) -> bool:
        """Adds the newer events. False if the stream no longer holds the last cached one."""
        last = history.entries[-1]
        try:
            tail = await self._streams.read(id, after=last.seq - 1)
            if not tail or tail[0] != last:
                return False
            history.extend(tail)
        except Damaged:
            return False
        return True
