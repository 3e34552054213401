"""Reads every archived game, a segment at a time."""

import asyncio
from collections.abc import AsyncIterator

from deste.archive import index, location, reading, segment
from deste.archive.errors import ArchiveError
from deste.archive.location import Archive
from deste.archive.segment import Row
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient

Batch = dict[str, list[Row] | ArchiveError]

_AT_ONCE = 16


async def every_game(store: RedisClient) -> AsyncIterator[Batch]:
    """Each game's rows without the names of erased players, or why it can't be read.

    A game may come twice, if its segment is replaced meanwhile.
    """
    if (archive := await location.find(store)) is None:
        return
    for partition in keys.PARTITIONS:
        read, away = set(), None
        for name in await index.segments(store, partition):
            try:
                yield await _games_in(store, archive, partition, name)
                read.add(name)
            except ArchiveError:
                if away := await _why_away(archive):
                    break
        # The index has the last word on which games there are.
        async for entries in index.entries(store, [partition]):
            rest = [id for id, it in entries.items() if index.place_in(it).segment not in read]
            for at in range(0, len(rest), _AT_ONCE):
                ids = rest[at : at + _AT_ONCE]
                yield dict.fromkeys(ids, away) if away else await _one_by_one(store, ids)


async def _games_in(store: RedisClient, archive: Archive, partition: str, name: str) -> Batch:
    where, erasing = archive.where(partition, name), await index.erasing(store, partition)
    data = await archive.files.read(archive.path(partition, name))
    items, _ = segment.contents_of(data, where)
    batch: Batch = {}
    for id, place in (await index.places_of(store, (it.id for it in items))).items():
        if place.segment == name:
            try:
                rows = segment.rows_in(data[place.offset : place.offset + place.length], id, where)
                batch[id] = segment.anonymous(rows, erasing)
            except ArchiveError as error:
                batch[id] = error
    return batch


async def _one_by_one(store: RedisClient, ids: list[str]) -> Batch:
    batch: Batch = {}

    async def add(id: str) -> None:
        try:
            if rows := (await reading.look_up(store, id)).rows:
                batch[id] = rows
        except ArchiveError as error:
            batch[id] = error

    await asyncio.gather(*map(add, ids))
    return batch


async def _why_away(archive: Archive) -> ArchiveError | None:
    try:
        await archive.require_present()
    except ArchiveError as error:
        return error
    return None
