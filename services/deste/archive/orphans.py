"""Files that the index doesn't lead to: those of killed writers, or of games brought back.

After a failover or a return to older files, such a segment may hold the only copy of a game, which
is then taken back. Otherwise it becomes a spare: a copy of this store may depend on it.
"""

import asyncio
import re

from deste.archive import index, reading, segment, spares, writing
from deste.archive.errors import ArchiveError
from deste.archive.index import Place
from deste.archive.location import Archive
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.rewrite import stored_events
from deste.stored_names import anonymous_event, ids_mentioned

# obstore writes to NAME#1 first.
_FILE = re.compile(rf"([0-9a-f]{{{index.SEGMENT_DIGITS}}}){re.escape(segment.SUFFIX)}(#\d+)?")


async def resolve(
    store: RedisClient, archive: Archive, partition: str, *, all_spares: bool = False
) -> list[str]:
    """Gives the games that were taken back, whose projections may be missing.

    With `all_spares` it examines those again, for games that have since become corrupt.
    """
    folder, noted = f"{archive.id}/{partition}", (await spares.noted(store, partition)).keys()
    listed = list(filter(None, map(_FILE.fullmatch, await archive.files.names_in(folder))))
    names = {file[1] for file in listed if not file[2]}
    await spares.drop_notes(store, partition, noted - names)
    if short := names.intersection(await index.short_segments(store, partition)):
        # They are then taken back like any other orphan.
        await store.call("HDEL", index.segments_key(partition), *short)
    known = await index.segments(store, partition)
    # A spare may have the games of a segment that is missing.
    passed_over = known.keys() | (noted if known.keys() <= names and not all_spares else ())
    orphans = [file for file in listed if file[2] or file[1] not in passed_over]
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
    data = b""
    try:
        data = await archive.files.read(path)
        items, contents_size = segment.contents_of(data, where)
    except ArchiveError as error:
        if error.trouble == "away":
            raise
        if error.trouble == "corrupt" and not await index.places_in_segment(store, partition, name):
            return await _salvage(store, archive, partition, name, data)
        return []
    own = writing.places_in(name, items, contents_size)
    current, needed, erased = await index.places_of(store, own), {}, set[str]()
    for id, place in own.items():
        elsewhere = await _events_elsewhere(store, archive, id, current.get(id), name)
        try:
            rows = segment.rows_in(data[place.offset : place.offset + place.length], id, where)
        except ArchiveError:
            continue
        if not elsewhere:
            needed[id] = place
        erased |= _erased_since([bytes(row[0]) for row in rows], elsewhere)
    if needed:
        if erased:
            await store.call("SADD", index.erasing_key(partition), *erased)
        if await writing.announce(store, partition, name):
            sizes = f"{len(data)} {contents_size}"
            await writing.repoint(store, name, needed, sizes, current)
        await spares.drop_notes(store, partition, {name})
    else:
        await spares.note(store, partition, name, contents_size, erased)
    return list(needed)


async def _salvage(
    store: RedisClient, archive: Archive, partition: str, name: str, data: bytes
) -> list[str]:
    """Replaces a file whose table of contents is corrupt by one with the games that can be read."""
    members = await asyncio.to_thread(segment.salvaged, data)
    sound = await spares.write(archive, partition, members) if members else None
    if sound != name:
        await archive.files.delete(archive.path(partition, name))
    return await _resolve_one(store, archive, partition, sound) if sound else []


async def _events_elsewhere(
    store: RedisClient, archive: Archive, id: str, place: Place | None, name: str
) -> list[bytes]:
    """The game as Redis or another segment has it. Empty if neither does."""
    if place is None:
        key = keys.of("game", id)
        is_stream = await store.call("TYPE", key) == b"stream"
        if is_stream and (events := await stored_events(store, key)):
            return events
        # It may have been archived just now.
        place = (await index.places_of(store, [id])).get(id)
    if place is None or place.segment == name:
        return []
    try:
        return [bytes(row[0]) for row in await reading.rows_at(archive, id, place)]
    except ArchiveError as error:
        if error.trouble == "away":
            raise
        return []


def _erased_since(then: list[bytes], now: list[bytes]) -> set[str]:
    """The players who have lost their names between two copies of a game."""

    def is_named(player: str, events: list[bytes]) -> bool:
        return any(anonymous_event(it, {player}) != it for it in events)

    players = ids_mentioned(set(now) - set(then))
    return {it for it in players if is_named(it, then) and not is_named(it, now)}
