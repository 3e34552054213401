"""Puts back, from a backup, the archived games that can no longer be read."""

from typing import IO

from deste.archive import index, passes
from deste.archive.errors import ArchiveError
from deste.errors import Conflict
from deste.eventlog.redis.client import RedisClient
from deste.ops.backup.file import streams_in
from deste.ops.backup.repair import erased_among
from deste.stored_names import anonymous_event
from deste.workers.archiver.returning import bring_back


async def repair_archived(store: RedisClient, source: IO[bytes]) -> tuple[int, int]:
    """Gives how many came back into Redis, and how many the backup doesn't hold to their end."""
    unreadable = {
        id
        async for batch in passes.every_game(store)
        for id, it in batch.items()
        if isinstance(it, ArchiveError)
    }
    if not unreadable:
        raise Conflict("not_empty", "Every archived game can be read, so nothing was restored.")
    restored = 0
    for kind, id, rows, *_ in streams_in(source):
        if kind != "game" or id not in unreadable:
            continue
        place = (await index.places_of(store, [id])).get(id)
        if place and len(rows) >= place.events:
            erased = await erased_among(store, rows)
            anonymous = [[*row[:2], anonymous_event(row[2], erased), *row[3:]] for row in rows]
            restored += await bring_back(store, id, anonymous)
            unreadable.remove(id)
    return restored, len(unreadable)
