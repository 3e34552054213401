"""Files that the index doesn't lead to: replaced segments, and those of writers that were killed.

After a failover or a return to older files, such a segment may hold the only copy of a game. So it
is deleted only once each of its games has been found elsewhere, and is otherwise taken back.
"""

import re
from contextlib import suppress

from deste.archive import index, reading, segment, writing
from deste.archive.errors import ArchiveError
from deste.archive.index import Place
from deste.archive.location import Archive
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient

# obstore writes to NAME#1 first.
_FILE = re.compile(rf"([0-9a-f]{{{index.SEGMENT_DIGITS}}}){re.escape(segment.SUFFIX)}(#\d+)?")


async def resolve(store: RedisClient, archive: Archive, partition: str) -> list[str]:
    """Gives the games that were taken back, whose projections may be missing."""
    folder = f"{archive.id}/{partition}"
    listed = list(filter(None, map(_FILE.fullmatch, await archive.files.names_in(folder))))
    short = await index.short_segments(store, partition)
    if short := [file[1] for file in listed if file[1] in short]:
        # They are then taken back like any other orphan.
        await store.call("HDEL", index.segments_key(partition), *short)
    known = await index.segments(store, partition)
    orphans = [file for file in listed if file[2] or file[1] not in known]
    if not orphans:
        return []
    # From here on, no file that was listed can be committed by its writer.
    await writing.withdraw_all(store, partition)
    known, taken_back = await index.segments(store, partition), []
    for file in orphans:
        if file[2]:
            await archive.files.delete(f"{folder}/{file[0]}")
        elif file[1] not in known:
            taken_back += await _resolve_one(store, archive, partition, file[1])
    return taken_back


async def _resolve_one(
    store: RedisClient, archive: Archive, partition: str, name: str
) -> list[str]:
    path, where = archive.path(partition, name), archive.where(partition, name)
    try:
        data = await archive.files.read(path)
        items, contents_size = segment.contents_of(data, where)
    except ArchiveError as error:
        if error.trouble == "away":
            raise
        if error.trouble == "corrupt" and not await _is_indexed(store, partition, name):
            await archive.files.delete(path)
        return []
    own = writing.places_in(name, items, contents_size)
    current, needed, lost = await index.places_of(store, own), {}, {}
    for id, place in own.items():
        if not await _is_elsewhere(store, archive, id, current.get(id), name):
            with suppress(ArchiveError):
                segment.rows_in(data[place.offset : place.offset + place.length], id, where)
                needed[id] = place
                continue
            lost[id] = place
    if needed:
        if await writing.announce(store, partition, name):
            sizes = f"{len(data)} {contents_size}"
            await writing.repoint(store, name, needed, sizes, current)
        return list(needed)
    if not lost and not await store.call("HEXISTS", index.segments_key(partition), name):
        await archive.files.delete(path)
    return []


async def _is_elsewhere(
    store: RedisClient, archive: Archive, id: str, place: Place | None, name: str
) -> bool:
    if place is None:
        if await store.call("EXISTS", keys.of("game", id)):
            return True
        # It may have been archived just now.
        place = (await index.places_of(store, [id])).get(id)
    if place is None or place.segment == name:
        return False
    try:
        await reading.rows_at(archive, id, place)
    except ArchiveError as error:
        if error.trouble == "away":
            raise
        return False
    return True


async def _is_indexed(store: RedisClient, partition: str, name: str) -> bool:
    async for entries in index.entries(store, [partition]):
        if any(index.place_in(it).segment == name for it in entries.values()):
            return True
    return False
