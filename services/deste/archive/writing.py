"""Every change to the index. Each is one script in one partition, so a kill leaves no half.

A writer announces a segment's name, reads its games, writes the file, and then commits. The commit
is refused if the announcement has been withdrawn. Whoever rewrites a stream or resolves orphans
withdraws them all first, so a slow writer can bring back no name and commit no deleted file.
"""

import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deste.archive import index, segment
from deste.archive.errors import ArchiveError
from deste.archive.index import PLACE_BYTES, SEGMENT_DIGITS, Place
from deste.archive.location import Archive
from deste.archive.segment import Item, Member
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.redis.pipeline import Argument

# Archiving is how a Redis that is full gets room again.
_START = f"""#!lua flags=allow-oom
local writing, segments = KEYS[1], KEYS[2]
local function release(entry)
  local name = string.sub(entry, 1, {SEGMENT_DIGITS})
  local games, sizes = string.match(redis.call('HGET', segments, name) or '', '(%d+) (.*)')
  if games == '1' then
    redis.call('HDEL', segments, name)
  elseif games then
    redis.call('HSET', segments, name, (games - 1) .. ' ' .. sizes)
  end
end
"""
_ANNOUNCE = Script(f"""{_START}
return redis.call('HEXISTS', segments, ARGV[1]) == 0 and redis.call('SADD', writing, ARGV[1])
""")
# Each game has three keys and five arguments.
_MOVE = Script(f"""{_START}
if redis.call('SREM', writing, ARGV[1]) == 0 then return false end
local moved = 0
for n = 1, (#KEYS - 2) / 3 do
  local stream, state, bucket = unpack(KEYS, 3 * n, 3 * n + 2)
  local id, events, state_read, place, snapshot = unpack(ARGV, 5 * n - 2, 5 * n + 2)
  if redis.pcall('XLEN', stream) == tonumber(events)
      and (redis.pcall('GET', state) or '') == state_read
      and redis.call('HSETNX', bucket, id, place .. snapshot) == 1 then
    redis.call('DEL', stream, state)
    moved = moved + 1
  end
end
if moved > 0 then redis.call('HSET', segments, ARGV[1], moved .. ' ' .. ARGV[2]) end
return moved
""")
# Each game has two keys and three arguments.
_REPOINT = Script(f"""{_START}
if redis.call('SREM', writing, ARGV[1]) == 0 then return false end
local moved = 0
for n = 1, (#KEYS - 2) / 2 do
  local stream, bucket = unpack(KEYS, 2 * n + 1, 2 * n + 2)
  local id, old, new = unpack(ARGV, 3 * n, 3 * n + 2)
  local entry = redis.call('HGET', bucket, id) or ''
  if string.sub(entry, 1, {PLACE_BYTES}) == old
      and (old ~= '' or redis.call('EXISTS', stream) == 0) then
    release(entry)
    redis.call('HSET', bucket, id, new .. string.sub(entry, {PLACE_BYTES + 1}))
    moved = moved + 1
  end
end
if moved > 0 then redis.call('HSET', segments, ARGV[1], moved .. ' ' .. ARGV[2]) end
return moved
""")
# After the id, each entry comes as its count of words and then the words.
_BRING_BACK = Script(f"""{_START.replace(" flags=allow-oom", "")}
local stream, bucket, returns, queue = unpack(KEYS, 3)
local entry = redis.call('HGET', bucket, ARGV[1])
if not entry then return false end
redis.call('DEL', stream, writing)
local at = 2
while ARGV[at] do
  redis.call('XADD', stream, unpack(ARGV, at + 1, at + ARGV[at]))
  at = at + ARGV[at] + 1
end
redis.call('HDEL', bucket, ARGV[1])
redis.call('INCR', returns)
release(entry)
return redis.call('XADD', queue, '*', 'id', ARGV[1])
""")
_DROP = Script(f"""{_START}
local entry = redis.call('HGET', KEYS[3], ARGV[1]) or ''
if string.sub(entry, 1, {PLACE_BYTES}) ~= ARGV[2] then return 0 end
release(entry)
return redis.call('HDEL', KEYS[3], ARGV[1])
""")


class PackedGame(NamedTuple):
    """`state` is its snapshot as read from Redis, and `snapshot` the same for the index."""

    member: Member
    state: bytes
    snapshot: bytes


def returns_key(partition: str) -> str:
    """Counts the games that came back to Redis, which a backup under way might miss."""
    return keys.shared("returns", partition)


async def announce(store: RedisClient, partition: str, name: str | None = None) -> str | None:
    """A new segment's name. With `name`, None if that one is committed or announced already."""
    while True:
        chosen = name or secrets.token_hex(SEGMENT_DIGITS // 2)
        if await store.run(_ANNOUNCE, _shared(partition), chosen):
            return chosen
        if name:
            return None


async def withdraw_all(store: RedisClient, partition: str) -> None:
    await store.call("DEL", keys.archive_writers(partition))


async def move(store: RedisClient, archive: Archive, name: str, games: Sequence[PackedGame]) -> int:
    """Takes games out of Redis. Gives how many: those that have changed meanwhile stay."""
    partition = games[0].member.item.id[:2]
    if not (written := await _write(store, archive, name, [it.member for it in games])):
        return 0
    places, sizes = written
    names: list[str] = _shared(partition)
    words: list[Argument] = [name, sizes]
    for game in games:
        id = game.member.item.id
        names += keys.of("game", id), keys.of("state", id), keys.archive_index(id)
        words += id, places[id].events, game.state, places[id].packed(), game.snapshot
    if not (moved := int(await store.run(_MOVE, names, *words) or 0)):
        await discard(store, archive, partition, name)
    return moved


async def replace(
    store: RedisClient,
    archive: Archive,
    name: str,
    members: Sequence[Member],
    old: Mapping[str, Place],
) -> int:
    """Gives the games in `old` a new segment, if they are still in those places."""
    if not (written := await _write(store, archive, name, members)):
        return 0
    places, sizes = written
    if not (moved := await repoint(store, name, {id: places[id] for id in old}, sizes, old)):
        await discard(store, archive, members[0].item.id[:2], name)
    return moved


async def discard(store: RedisClient, archive: Archive, partition: str, name: str) -> None:
    """Only for a file that the caller has just copied whole, or has written and not committed."""
    if not await store.call("HEXISTS", index.segments_key(partition), name):
        await archive.files.delete(archive.path(partition, name))


async def repoint(
    store: RedisClient, name: str, new: Mapping[str, Place], sizes: str, old: Mapping[str, Place]
) -> int:
    """A game without an `old` place must be neither in the index nor in Redis."""
    names: list[str] = _shared(next(iter(new)))
    words: list[Argument] = [name, sizes]
    for id, place in new.items():
        names += keys.of("game", id), keys.archive_index(id)
        words += id, old[id].packed() if id in old else b"", place.packed()
    return int(await store.run(_REPOINT, names, *words) or 0)


async def bring_back(
    store: RedisClient, id: str, entries: Sequence[Sequence[bytes]], queue: str
) -> bytes | None:
    """Makes an archived game a stream again, without a snapshot, and queues it.

    Gives its pointer in the queue with the key `queue`, or None if it is not archived.
    """
    names = [*_shared(id), keys.of("game", id), keys.archive_index(id), returns_key(id), queue]
    words = [word for entry in entries for word in (b"%d" % len(entry), *entry)]
    pointer: bytes | None = await store.run(_BRING_BACK, names, id, *words)
    return pointer


async def drop(store: RedisClient, id: str, place: Place) -> bool:
    """Takes a game out of the index, if it is still in that place."""
    return bool(await store.run(_DROP, [*_shared(id), keys.archive_index(id)], id, place.packed()))


def places_in(name: str, items: Sequence[Item], contents_size: int) -> dict[str, Place]:
    found = segment.offsets(items, contents_size)
    return {it.id: Place(name, offset, it.length, it.events) for it, offset in found}


async def _write(
    store: RedisClient, archive: Archive, name: str, members: Sequence[Member]
) -> tuple[dict[str, Place], str] | None:
    """The games' places and the file's sizes. None if the announcement has been withdrawn."""
    partition, (data, contents_size) = members[0].item.id[:2], segment.pack(members)
    try:
        await archive.write(archive.path(partition, name), data)
    except ArchiveError as error:
        if error.trouble == "corrupt":
            await discard(store, archive, partition, name)
        # Whoever withdrew it may have removed the file.
        if await store.call("SREM", keys.archive_writers(partition), name):
            raise
        return None
    places = places_in(name, [it.item for it in members], contents_size)
    return places, f"{len(data)} {contents_size}"


def _shared(partition: str) -> list[str]:
    return [keys.archive_writers(partition), index.segments_key(partition)]
