"""Chooses finished games, and moves them to the archive a segment at a time."""

import asyncio
import heapq
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress

from msgspec import Raw

from deste.archive import location, orphans, reading, segment, writing
from deste.archive.location import Archive
from deste.archive.writing import PackedGame
from deste.domain.events import GameEnded
from deste.errors import Damaged, StoreUnavailable
from deste.eventlog import keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.history import PROJECTOR_QUEUE, game_streams
from deste.projections import snapshots
from deste.projections.snapshots import Snapshot
from deste.workers.erasure.erase import queue_all_erased
from deste.workers.erasure.sweep import sweep_queued

SEGMENT_GAMES = 256
SEGMENT_EVENTS = 30_000

_AT_ONCE = 25
"""Under `deste serve`, players' requests wait while these games are packed."""
_ATTEMPTS = 3


class Mover:
    """Collects games by partition, since one script commits a segment."""

    def __init__(self, store: RedisClient, progress: Callable[[int], None] = lambda _: None):
        self.moved = 0
        self._store, self._progress = store, progress
        self._streams = game_streams(store)
        self._waiting: dict[str, dict[str, int]] = defaultdict(dict)

    async def add(self, id: str, events: int) -> None:
        waiting = self._waiting[id[:2]]
        waiting[id] = events
        if len(waiting) >= SEGMENT_GAMES or sum(waiting.values()) >= SEGMENT_EVENTS:
            await self._move(list(self._waiting.pop(id[:2])))

    async def finish(self) -> int:
        while self._waiting:
            await self._move(list(self._waiting.popitem()[1]))
        return self.moved

    async def _move(self, ids: Sequence[str]) -> None:
        store, partition = self._store, ids[0][:2]
        archive = await location.for_writing(store)
        for _ in range(_ATTEMPTS):
            name = await writing.announce(store, partition)
            games: list[PackedGame] = []
            for at in range(0, len(ids), _AT_ONCE):
                found = await asyncio.gather(*map(self._packed, ids[at : at + _AT_ONCE]))
                games += filter(None, found)
            if not name or not games:
                await store.call("SREM", keys.archive_writers(partition), name or "")
                return
            if moved := await writing.move(store, archive, name, games):
                self.moved += moved
                self._progress(self.moved)
                return
            await _resolve(store, archive, partition)

    async def _packed(self, id: str) -> PackedGame | None:
        """None for a game that is gone or damaged, or that would not come back byte for byte."""
        try:
            found, state = await asyncio.gather(
                self._store.call("XRANGE", keys.of("game", id), "-", "+"),
                self._store.call("GET", keys.of("state", id)),
            )
        except StoreUnavailable as error:
            if not error.why.startswith("WRONGTYPE"):
                raise
            return None
        with suppress(Damaged):
            entries = self._streams.parse(id, found)
            if not entries or not isinstance(entries[-1].event, GameEnded):
                return None
            rows = [
                (Raw(it[1][1]), e.at, e.command_id) for it, e in zip(found, entries, strict=True)
            ]
            member = segment.member(id, rows)
            stored = [[place, *fields] for place, fields in found]
            if reading.as_stored(segment.rows_in(member.data, id, "")) == stored:
                return PackedGame(member, state or b"", snapshots.for_index(id, state, entries))
        return None


async def archive_ended_before(
    store: RedisClient, before: float, progress: Callable[[int], None] = lambda _: None
) -> int:
    """`before` is in seconds since 1970."""
    mover = Mover(store, progress)
    async for snapshot in _finished(store):
        if snapshot.updated_at < before * 1000:
            await mover.add(snapshot.game.id, snapshot.game.version)
    return await mover.finish()


async def oldest(store: RedisClient, most: int) -> list[tuple[str, int]]:
    """The ids and lengths of the finished games in Redis that ended first, in that order."""
    kept: list[tuple[int, str, int]] = []
    async for it in _finished(store):
        keep = heapq.heappush if len(kept) < most else heapq.heappushpop
        keep(kept, (-it.updated_at, it.game.id, it.game.version))
    return [(id, events) for _, id, events in sorted(kept, reverse=True)]


async def resolve_orphans(store: RedisClient, *, all_spares: bool = False) -> int:
    """Gives how many games were found in the archive that the index had lost."""
    if await location.find(store) is None:
        return 0
    archive = await location.for_writing(store)
    if found := sum([await _resolve(store, archive, it, all_spares) for it in keys.PARTITIONS]):
        # They may name players who have been erased since.
        await sweep_queued(store)
    return found


async def _resolve(
    store: RedisClient, archive: Archive, partition: str, all_spares: bool = False
) -> int:
    if found := await orphans.resolve(store, archive, partition, all_spares=all_spares):
        await asyncio.gather(*(queues.push(store, PROJECTOR_QUEUE, id) for id in found))
        await queue_all_erased(store)
    return len(found)


async def _finished(store: RedisClient) -> AsyncIterator[Snapshot]:
    """A snapshot is saved last, so one with a result means that the projector is done."""
    async for ids in game_streams(store).unarchived_ids():
        for at in range(0, len(ids), 4 * _AT_ONCE):
            stored = (snapshots.stored(store, id) for id in ids[at : at + 4 * _AT_ONCE])
            for snapshot in await asyncio.gather(*stored):
                if snapshot and snapshot.game.result:
                    yield snapshot
