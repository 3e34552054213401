"""Brings archived games back into Redis, where an earlier release can read them."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from deste.archive import passes, reading, writing
from deste.archive.errors import ArchiveError
from deste.errors import Damaged
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.history import PROJECTOR_QUEUE, game_streams
from deste.records.words import counted
from deste.workers.archiver.moving import resolve_orphans
from deste.workers.projector.project import project


async def bring_back(store: RedisClient, id: str, entries: Sequence[Sequence[bytes]]) -> bool:
    """False if it is not archived. If this is interrupted, the projector finishes it."""
    queue = keys.shared(PROJECTOR_QUEUE, id)
    if not (pointer := await writing.bring_back(store, id, entries, queue)):
        return False
    with suppress(Damaged):
        await project(game_streams(store), id, None)
    await store.call("XDEL", queue, pointer)
    return True


async def bring_back_all(store: RedisClient, progress: Callable[[int], None]) -> int:
    """Brings back all that it can before it raises."""
    count, failure = 0, None
    async for batch in passes.every_game(store):
        failure = failure or next(
            (it for it in batch.values() if isinstance(it, ArchiveError)), None
        )
        readable = {id: it for id, it in batch.items() if not isinstance(it, ArchiveError)}
        returns = (bring_back(store, id, reading.as_stored(it)) for id, it in readable.items())
        count += sum(await asyncio.gather(*returns))
        progress(count)
    if failure:
        why = f"Brought {counted(count, 'game')} back, but not all. {failure.why}"
        raise ArchiveError(failure.trouble, f"{why}. `deste audit` gives the way out")
    await resolve_orphans(store)
    return count
