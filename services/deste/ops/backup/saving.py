"""Copies every stream while people play.

Streams only grow, and each is read in one step, so each is saved whole up to some command, with
at least all that was acknowledged before the backup began.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.ops.backup.file import Stream, Writer

_BATCH_SIZE = 100


@dataclass
class Saved:
    """`skipped` are keys that should be streams, and aren't."""

    streams: Counter[str] = field(default_factory=Counter)
    events: int = 0
    skipped: list[str] = field(default_factory=list)


async def save(store: RedisClient, writer: Writer, progress: Callable[[Saved], None]) -> Saved:
    saved = Saved()

    async def copy(kind: str, key: str) -> None:
        try:
            found = await store.call("XRANGE", key, "-", "+")
        except StoreUnavailable as error:
            if not error.why.startswith("WRONGTYPE"):
                raise
            found = None
        if not found or not keys.is_id(id := keys.id_in(key)):
            saved.skipped.append(key)
            return
        writer.add(Stream(kind, id, [[place, *fields] for place, fields in found]))
        saved.streams[kind] += 1
        saved.events += len(found)

    # Players last, so that the backup has everyone who sits at one of its games.
    for kind in sorted(keys.STREAM_KINDS, key=lambda kind: kind == "player"):
        async for found in store.scan(keys.every(kind)):
            for at in range(0, len(found), _BATCH_SIZE):
                await asyncio.gather(*(copy(kind, key) for key in found[at : at + _BATCH_SIZE]))
                progress(saved)
    return saved
