"""Reads one archived game."""

from typing import Any, NamedTuple

from deste.archive import index, location, segment
from deste.archive.errors import ArchiveError
from deste.archive.index import Place
from deste.archive.location import Archive
from deste.archive.segment import Row
from deste.eventlog import keys
from deste.eventlog.codec import FORMAT
from deste.eventlog.redis.client import RedisClient, Script

# One step, so that a game that is moving either way is found in one place or the other.
_LOOK_UP = Script("""#!lua flags=no-writes
local entry = redis.call('EXISTS', KEYS[1]) == 0 and redis.call('HGET', KEYS[2], ARGV[1])
if not entry then return {false, redis.call('XRANGE', KEYS[1], ARGV[2], '+')} end
return {entry, redis.call('GET', KEYS[3]), redis.call('SMEMBERS', KEYS[4])}
""")
_FORMAT = FORMAT.encode()


class Found(NamedTuple):
    """`rows` is None for a game that is not archived, and `stream` is then what XRANGE gave."""

    rows: list[Row] | None
    stream: list[Any]


async def look_up(store: RedisClient, id: str, after: int = 0) -> Found:
    """Leaves out the names of erased players, and fetches nothing if no event follows `after`."""
    names = [keys.of("game", id), keys.archive_index(id)]
    names += location.link_key(id), index.erasing_key(id)
    tried = None
    while True:
        entry, *found = await store.run(_LOOK_UP, names, id, after + 1)
        if entry is None:
            return Found(None, found[0])
        place, archive = index.place_in(entry), location.linked(store, found[0])
        if 0 < place.events <= after:
            return Found([], [])
        try:
            rows = await rows_at(archive, id, place)
            return Found(segment.anonymous(rows, {it.decode() for it in found[1]}), [])
        except ArchiveError as error:
            if error.trouble != "missing":
                raise
            # Otherwise an erasure may have replaced the segment just now.
            if place == tried:
                await archive.require_present()
                raise
            tried = place


async def rows_at(archive: Archive, id: str, place: Place) -> list[Row]:
    path = archive.path(id, place.segment)
    data = await archive.files.read_part(path, place.offset, place.length)
    return segment.rows_in(data, id, archive.where(id, place.segment))


def as_stored(rows: list[Row]) -> list[list[bytes]]:
    """Each entry as its stream had it: its id, and then its fields' names and values."""
    return [
        [b"%d-0" % seq, _FORMAT, bytes(event), b"at", b"%d" % at, b"id", command_id.encode()]
        for seq, (event, at, command_id) in enumerate(rows, 1)
    ]
