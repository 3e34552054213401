"""The archive as the host sees it."""

import asyncio

from msgspec import Struct

from deste.archive import erasure, index, location
from deste.archive.errors import ArchiveError
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient

_CHECK_SECONDS = 2


class ArchiveStatus(Struct):
    """`trouble` is why it can't be reached. `erasures` are players whose names it may hold yet."""

    url: str
    games: int = 0
    segments: int = 0
    bytes: int = 0
    erasures: int = 0
    trouble: str | None = None
    id: str | None = None


async def read(store: RedisClient) -> ArchiveStatus | None:
    """None for a store that has no archive. It reads no segment: the audit does that."""
    if (archive := await location.find(store)) is None:
        return ArchiveStatus(url) if (url := await location.url_of(store)) else None
    found = ArchiveStatus(
        archive.files.url, erasures=len(await erasure.waiting(store)), id=archive.id
    )
    for partition in keys.PARTITIONS:
        for it in (await index.segments(store, partition)).values():
            found.games += it.games
            found.segments += 1
            found.bytes += it.size
    try:
        if found.segments:
            await asyncio.wait_for(archive.require_present(), _CHECK_SECONDS)
    except ArchiveError as error:
        found.trouble = error.why
    except TimeoutError:
        found.trouble = f"It gave no answer in {_CHECK_SECONDS} s"
    return found
