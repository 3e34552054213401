"""Finds and removes orphans for a projection kept in sorted sets, with a member for each game."""

import asyncio
from abc import abstractmethod
from collections.abc import AsyncIterator
from functools import partial
from itertools import compress

from deste.errors import Damaged
from deste.eventlog.streams import Streams
from deste.projections import snapshots
from deste.projections.projection import Orphan, Projection
from deste.projections.snapshots import Snapshot

_PAGE = 50


class SortedSetProjection(Projection):
    @abstractmethod
    def belongs(self, key: str, member: str, snapshot: Snapshot) -> bool:
        """Whether the game in `snapshot` puts this member under this key."""

    def game_id(self, member: str) -> str:
        return member

    async def find_orphans(self, streams: Streams, key: str) -> list[Orphan]:
        detail, recheck = f"It doesn't belong in {key}.", self._is_still_orphan
        return [
            Orphan("game", self.game_id(member), detail, partial(recheck, streams, key, member))
            async for member in self.orphan_members(streams, key)
        ]

    async def remove_orphans(self, streams: Streams, key: str) -> None:
        async for member in self.orphan_members(streams, key):
            await streams.store.call("ZREM", key, member)

    async def orphan_members(self, streams: Streams, key: str) -> AsyncIterator[str]:
        cursor = b"0"
        while True:
            cursor, found = await streams.store.call("ZSCAN", key, cursor, "COUNT", _PAGE)
            members = await self._doubtful(streams, key, [it.decode() for it in found[::2]])
            orphaned = await asyncio.gather(*(self.is_orphan(streams, key, it) for it in members))
            for member in compress(members, orphaned):
                yield member
            if cursor == b"0":
                return

    async def is_orphan(self, streams: Streams, key: str, member: str) -> bool:
        """A damaged game keeps its members, since nothing can be said of it."""
        try:
            snapshot = await snapshots.current(streams, self.game_id(member))
        except Damaged:
            return False
        return snapshot is None or not self.belongs(key, member, snapshot)

    async def _doubtful(self, streams: Streams, key: str, members: list[str]) -> list[str]:
        """Nearly all members are of finished games, which one batch of reads confirms."""
        ids = {member: self.game_id(member) for member in members}
        final = await snapshots.finished(streams.store, set(ids.values()))
        return [
            it for it, id in ids.items() if not (id in final and self.belongs(key, it, final[id]))
        ]

    async def _is_still_orphan(self, streams: Streams, key: str, member: str) -> bool:
        stored = await streams.store.call("ZSCORE", key, member) is not None
        return stored and await self.is_orphan(streams, key, member)
