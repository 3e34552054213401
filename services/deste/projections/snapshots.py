"""A game's state at its last snapshot point, stored so that readers need not replay it all."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from deste.domain.state import Game
from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.streams import Streams
from deste.history import evolve_stored
from deste.projections import marks
from deste.projections.marks import Marks

# The value begins with its version, so that a slow projector can't put an older one back.
_DIGITS = 8
_SAVE = Script(f"""
local stored = tonumber(redis.call('GETRANGE', KEYS[1], 0, {_DIGITS - 1})) or 0
if stored < tonumber(string.sub(ARGV[1], 1, {_DIGITS})) then redis.call('SET', KEYS[1], ARGV[1]) end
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
    game, created_at, at = (snapshot.game, snapshot.created_at, 0) if snapshot else (None, 0, 0)
    entries = list(entries)
    for entry in entries:
        created_at = created_at if game else entry.at
        game, at = evolve_stored(id, game, entry), entry.at
    if game is None or (snapshot and game is snapshot.game):
        return snapshot
    earlier = snapshot.marks if snapshot else Marks()
    return of(game, created_at, at, earlier and marks.advanced(earlier, game, entries))


def of(game: Game, created_at: int, updated_at: int, marked: Marks | None = None) -> Snapshot:
    if game.result:
        game = replace(game, table=None, secret="", commitment="", cuts=(None,) * len(game.seats))
    return Snapshot(game, created_at, updated_at, marked)


async def stored(store: RedisClient, id: str) -> Snapshot | None:
    """As the projector left it. One that this release can't read counts as missing."""
    found = await store.call("GET", keys.of("state", id)) if keys.is_id(id) else None
    try:
        return _decode(found[_DIGITS:]) if found else None
    except msgspec.DecodeError:
        return None


async def current(streams: Streams, id: str) -> Snapshot | None:
    """The stored snapshot, advanced by any events that the projector has yet to reach."""
    snapshot = await stored(streams.store, id)
    if snapshot and snapshot.game.result:
        if snapshot.marks is None:
            return advanced(id, None, await streams.read(id)) or snapshot
        return snapshot
    return advanced(id, snapshot, await streams.read(id, snapshot.game.version if snapshot else 0))


async def save(store: RedisClient, snapshot: Snapshot, *, overwrite: bool = False) -> None:
    key = keys.of("state", snapshot.game.id)
    packed = b"%0*d%b" % (_DIGITS, snapshot.game.version, msgspec.msgpack.encode(snapshot))
    await (store.call("SET", key, packed) if overwrite else store.run(_SAVE, [key], packed))
