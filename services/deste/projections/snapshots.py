"""A game's state at its last snapshot point, stored so that readers need not replay it all."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from deste.archive import index
from deste.domain.state import Game
from deste.errors import Damaged
from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.streams import Streams
from deste.history import evolve_stored
from deste.projections import marks, packed_snapshots
from deste.projections.marks import Marks

# The value begins with its version, so that a slow projector can't put an older one back.
_DIGITS = 8
# An archived game's follows its place in the archive's index, and ARGV[4] is that form of it.
_SAVE = Script(f"""
local id, overwrite = ARGV[2], ARGV[3] == '1'
local entry = redis.call('HGET', KEYS[2], id)
if entry then
  local place = string.sub(entry, 1, {index.PLACE_BYTES})
  if ARGV[4] and (overwrite or entry == place) and entry ~= place .. ARGV[4] then
    redis.call('HSET', KEYS[2], id, place .. ARGV[4])
  end
  return
end
local stored = overwrite and 0 or tonumber(redis.call('GETRANGE', KEYS[1], 0, {_DIGITS - 1})) or 0
if stored < tonumber(string.sub(ARGV[1], 1, {_DIGITS})) then redis.call('SET', KEYS[1], ARGV[1]) end
""")
_READ = Script("""#!lua flags=no-writes
return {redis.call('GET', KEYS[1]), redis.call('HGET', KEYS[2], ARGV[1])}
""")
_DROP = Script(f"""
local entry = redis.call('HGET', KEYS[2], ARGV[1]) or ''
if #entry <= {index.PLACE_BYTES} then return redis.call('DEL', KEYS[1]) end
redis.call('HSET', KEYS[2], ARGV[1], string.sub(entry, 1, {index.PLACE_BYTES}))
return 1
""")


class Snapshot(Struct, frozen=True, array_like=True):
    """A finished game is kept without its cards. Those are read from the log when wanted.

    One that the first release stored has no `marks`, until a rebuild.
    """

    game: Game
    created_at: int
    updated_at: int
    marks: Marks | None = None


_decode = msgspec.msgpack.Decoder(Snapshot).decode


def advanced(id: str, snapshot: Snapshot | None, entries: Iterable[Entry]) -> Snapshot | None:
    game, entries = snapshot.game if snapshot else None, list(entries)
    for entry in entries:
        game = evolve_stored(id, game, entry)
    if game is None or not entries:
        return snapshot
    created_at = snapshot.created_at if snapshot else entries[0].at
    earlier = snapshot.marks if snapshot else Marks()
    return of(game, created_at, entries[-1].at, earlier and marks.advanced(earlier, game, entries))


def of(game: Game, created_at: int, updated_at: int, marked: Marks | None = None) -> Snapshot:
    if game.result:
        game = replace(game, table=None, secret="", commitment="", cuts=(None,) * len(game.seats))
    return Snapshot(game, created_at, updated_at, marked)


async def stored(store: RedisClient, id: str) -> Snapshot | None:
    """As the projector left it. One that this release can't read counts as missing."""
    if not keys.is_id(id):
        return None
    return _found(id, *await store.run(_READ, _keys(id), id))


async def finished(store: RedisClient, ids: Iterable[str]) -> dict[str, Snapshot]:
    """For those of the games whose stored snapshot is final, so that `current` would give it."""
    valid = list(filter(keys.is_id, ids))
    replies = await store.read_each(_READ, [(_keys(id), id) for id in valid])
    return {
        id: snapshot
        for id, reply in zip(valid, replies, strict=True)
        if (snapshot := _found(id, *reply)) and snapshot.game.result and snapshot.marks
    }


def _found(id: str, state: bytes | None, entry: bytes | None) -> Snapshot | None:
    if state:
        return _decoded(state[_DIGITS:])
    return in_index(id, entry) if entry else None


def in_index(id: str, entry: bytes) -> Snapshot | None:
    return _decoded(packed_snapshots.unpack(id, entry[index.PLACE_BYTES :]))


def for_index(id: str, state: bytes | None, entries: list[Entry]) -> bytes:
    """A stored snapshot as the archive's index keeps it. Empty unless it is of the game's end."""
    snapshot = _decoded(state[_DIGITS:]) if state else None
    if snapshot is None or snapshot.game.result is None:
        return b""
    whole = snapshot if snapshot.marks else advanced(id, None, entries)
    return packed_snapshots.pack(id, msgspec.msgpack.encode(whole))


async def current(streams: Streams, id: str) -> Snapshot | None:
    """The stored snapshot, advanced by any events that the projector has yet to reach."""
    snapshot = await stored(streams.store, id)
    if snapshot and snapshot.game.result:
        if snapshot.marks is None:
            return advanced(id, None, await streams.read(id)) or snapshot
        return snapshot
    return advanced(id, snapshot, await streams.read(id, snapshot.game.version if snapshot else 0))


async def readable(streams: Streams, id: str) -> Snapshot | None:
    """`current`, for a reader that passes over a damaged game."""
    with suppress(Damaged):
        return await current(streams, id)
    return None


async def save(store: RedisClient, snapshot: Snapshot, *, overwrite: bool = False) -> None:
    id, encoded = snapshot.game.id, msgspec.msgpack.encode(snapshot)
    state = b"%0*d%b" % (_DIGITS, snapshot.game.version, encoded)
    packed = [packed_snapshots.pack(id, encoded)] if snapshot.game.result else []
    await store.run(_SAVE, _keys(id), state, id, int(overwrite), *packed)


async def drop(store: RedisClient, id: str) -> bool:
    """False if none was stored."""
    return bool(await store.run(_DROP, _keys(id), id))


def _decoded(encoded: bytes) -> Snapshot | None:
    try:
        return _decode(encoded)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


def _keys(id: str) -> list[str]:
    return [keys.of("state", id), keys.archive_index(id)]
