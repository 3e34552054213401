"""Brings archived games back into Redis, where an earlier release can read them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from deste.archive import passes, reading, writing
from deste.archive.errors import ArchiveError
from deste.archive.segment import Row
from deste.errors import Damaged
from deste.eventlog.redis.client import RedisClient
from deste.history import game_streams
from deste.workers.archiver.moving import resolve_orphans
from deste.workers.projector.project import project


async def bring_back_all(store: RedisClient, progress: Callable[[int], None]) -> int:
    """Brings back all that it can before it raises."""
    streams, count, failure = game_streams(store), 0, None

    async def bring_back(id: str, rows: list[Row]) -> bool:
        if returned := await writing.bring_back(store, id, reading.as_stored(rows)):
            with suppress(Damaged):
                await project(streams, id, None)
        return returned

    async for batch in passes.every_game(store):
        failure = failure or next((it for it in batch.values() if not isinstance(it, list)), None)
        readable = {id: it for id, it in batch.items() if not isinstance(it, ArchiveError)}
        count += sum(await asyncio.gather(*(bring_back(*it) for it in readable.items())))
        progress(count)
    if failure:
        raise failure
    await resolve_orphans(store)
    return count
