"""Copies every stream while people play.

Streams only grow, and each is read in one step, so each is saved whole up to some command, with
at least all that was acknowledged before the backup began.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from deste.archive import index, passes, reading
from deste.archive.errors import ArchiveError
from deste.archive.writing import returns_key
from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.ops.backup.file import Stream, Writer

_BATCH_SIZE = 100


@dataclass
class Saved:
    """`skipped` are keys that should be streams, and aren't. `left_out` counts archived games."""

    streams: Counter[str] = field(default_factory=Counter)
    events: int = 0
    skipped: list[str] = field(default_factory=list)
    left_out: int = 0
    why_left_out: str = ""


async def save(store: RedisClient, writer: Writer, progress: Callable[[Saved], None]) -> Saved:
    saved = Saved()

    def add(stream: Stream) -> None:
        writer.add(stream)
        saved.streams[stream.kind] += 1
        saved.events += len(stream.entries)

    async def copy(kind: str, key: str) -> None:
        try:
            found = await store.call("XRANGE", key, "-", "+")
        except StoreUnavailable as error:
            if not error.why.startswith("WRONGTYPE"):
                raise
            found = None
        if found and keys.is_id(id := keys.id_in(key)):
            add(Stream(kind, id, [[place, *fields] for place, fields in found]))
        elif found != [] or not await index.entry_of(store, keys.id_in(key)):
            saved.skipped.append(key)

    async def copy_all(kind: str) -> None:
        async for found in store.scan(keys.every(kind)):
            for at in range(0, len(found), _BATCH_SIZE):
                await asyncio.gather(*(copy(kind, key) for key in found[at : at + _BATCH_SIZE]))
                progress(saved)

    # Redis before the archive, since games move that way.
    returns = await _returns(store)
    await copy_all("game")
    async for batch in passes.every_game(store):
        for id, rows in batch.items():
            if isinstance(rows, ArchiveError):
                writer.left_out += 1
                saved.left_out, saved.why_left_out = writer.left_out, rows.why
            else:
                add(Stream("game", id, reading.as_stored(rows), archived=True))
        progress(saved)
    if await _returns(store) != returns:
        await copy_all("game")
    # Players last, so that the backup has everyone who sits at one of its games.
    for kind in sorted(keys.STREAM_KINDS, key=lambda kind: kind == "player"):
        if kind != "game":
            await copy_all(kind)
    return saved


async def _returns(store: RedisClient) -> list[bytes | None]:
    counts = (store.call("GET", returns_key(it)) for it in keys.PARTITIONS)
    return list(await asyncio.gather(*counts))
