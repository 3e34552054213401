"""What Redis keeps of the archive: where each game is, and each partition's segments.

A game's entry is its `Place`, followed by its packed snapshot, which is a projection.
"""

import asyncio
import struct
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import NamedTuple

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient

SEGMENT_DIGITS = 12
_PLACE = struct.Struct(f">{SEGMENT_DIGITS}sIII")
PLACE_BYTES = _PLACE.size

_PAGE = 200


class Place(NamedTuple):
    segment: str
    offset: int
    length: int
    events: int

    def packed(self) -> bytes:
        return _PLACE.pack(self.segment.encode(), *self[1:])


class Segment(NamedTuple):
    """`games` counts those whose entries lead to it."""

    games: int
    size: int
    contents_size: int


def place_in(entry: bytes) -> Place:
    segment, *numbers = _PLACE.unpack(entry[:PLACE_BYTES].ljust(PLACE_BYTES, b"\0"))
    return Place(segment.decode(errors="replace"), *numbers)


def segments_key(partition: str) -> str:
    return keys.shared("segments", partition)


def erasing_key(partition: str) -> str:
    """The erased players whose names may still be in this partition's segments."""
    return keys.shared("erasing", partition)


def buckets(partition: str) -> list[str]:
    return [keys.archive_index(f"{partition}{digit:x}") for digit in range(16)]


async def entry_of(store: RedisClient, id: str) -> bytes | None:
    entry: bytes | None = await store.call("HGET", keys.archive_index(id), id)
    return entry


async def places_of(store: RedisClient, ids: Iterable[str]) -> dict[str, Place]:
    """For those of the games that are archived."""
    grouped = defaultdict(list)
    for id in ids:
        grouped[keys.archive_index(id)].append(id)
    found = await asyncio.gather(*(store.call("HMGET", key, *it) for key, it in grouped.items()))
    return {
        id: place_in(entry)
        for asked, entries in zip(grouped.values(), found, strict=True)
        for id, entry in zip(asked, entries, strict=True)
        if entry
    }


async def entries(
    store: RedisClient, partitions: Sequence[str] = keys.PARTITIONS
) -> AsyncIterator[dict[str, bytes]]:
    """By id, in batches and in no order. An id may come twice."""
    for partition in partitions:
        names = buckets(partition)
        sizes = await asyncio.gather(*(store.call("HLEN", key) for key in names))
        for key, size in zip(names, sizes, strict=True):
            cursor = 0 if size else None
            while cursor is not None:
                onward, flat = await store.call("HSCAN", key, cursor, "COUNT", _PAGE)
                cursor = int(onward) or None
                if flat:
                    yield {id.decode(): it for id, it in zip(flat[::2], flat[1::2], strict=True)}


async def places_in_segment(store: RedisClient, partition: str, name: str) -> dict[str, Place]:
    """Reads the partition's whole index, for a segment whose table of contents is corrupt."""
    return {
        id: place
        async for batch in entries(store, [partition])
        for id, entry in batch.items()
        if (place := place_in(entry)).segment == name
    }


async def segments(store: RedisClient, partition: str) -> dict[str, Segment]:
    flat = await store.call("HGETALL", segments_key(partition))
    pairs = zip(flat[::2], flat[1::2], strict=True)
    return {name.decode(): Segment(*map(int, it.split())) for name, it in pairs}


async def count(store: RedisClient) -> int:
    names = (key for partition in keys.PARTITIONS for key in buckets(partition))
    return sum(await asyncio.gather(*(store.call("HLEN", key) for key in names)))


async def short_segments(store: RedisClient, partition: str) -> list[str]:
    """Those that fewer entries lead to than should, since entries have been deleted."""
    known = await segments(store, partition)
    sizes = await asyncio.gather(*(store.call("HLEN", key) for key in buckets(partition)))
    if sum(sizes) >= sum(it.games for it in known.values()):
        return []
    found: Counter[str] = Counter()
    async for batch in entries(store, [partition]):
        found.update(place_in(it).segment for it in batch.values())
    now = await segments(store, partition)
    return [name for name, it in known.items() if now.get(name) == it and found[name] < it.games]


async def erasing(store: RedisClient, partition: str) -> set[str]:
    return {id.decode() for id in await store.call("SMEMBERS", erasing_key(partition))}
