"""Loads a backup into a store that is empty, or has lost data."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import IO, Any

from deste.archive import data_folder, index, location
from deste.archive.errors import ArchiveError
from deste.errors import Conflict
from deste.eventlog import identity, keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.redis.pipeline import Argument
from deste.ops.backup.file import BadBackup, Stream, header_of, store_id_in, streams_in
from deste.ops.rebuild import Rebuilt, rebuild
from deste.players import revocations
from deste.workers.archiver.moving import Mover, resolve_orphans
from deste.workers.erasure.sweep import sweep_queued

_BATCH_SIZE = 100
# Every API makes these when it first starts. Subscriptions in the backup need the backup's.
_CREATED_AT_START = "vapid"

# A stream may stand twice in a backup, the second time longer, and a restore may be run again.
# A game that is archived already is left there.
# After a flag for replacing, each entry comes as its count of words and then the words.
_EXTEND = Script("""#!lua
local function later(place, than)
  local a, b, c, d = string.match(place .. '-' .. than, '(%d+)-(%d+)-(%d+)-(%d+)')
  return tonumber(a) > tonumber(c) or a == c and tonumber(b) > tonumber(d)
end
if KEYS[2] and redis.call('HEXISTS', KEYS[2], string.match(KEYS[1], '%x+$')) == 1 then return end
if ARGV[1] == '1' then redis.call('DEL', KEYS[1]) end
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
local at = 2
while ARGV[at] do
  local first, final = at + 1, at + ARGV[at]
  if not last or later(ARGV[first], last[1]) then
    redis.call('XADD', KEYS[1], unpack(ARGV, first, final))
  end
  at = final + 1
end
""")


def check(source: IO[bytes], game: str | None) -> int:
    """Reads the whole file, so that nothing is written from a bad one.

    Gives how many archived games were left out when it was made.
    """
    footer: dict[str, Any] = {}
    holds = [stream.id for stream in streams_in(source, footer) if stream[:2] == ("game", game)]
    if game and not holds:
        raise BadBackup("The backup doesn't hold that game")
    return left_out if isinstance(left_out := footer.get("left_out"), int) else 0


async def restore(
    store: RedisClient, source: IO[bytes], progress: Callable[[str], None]
) -> Rebuilt:
    """One that was interrupted goes on when it is given the same backup.

    A store that has lost only a part gets what it lacks, and keeps what it has. That includes the
    archive in its data folder, which may hold games that ended after the backup.
    """
    header, found = header_of(source), await identity.examine(store)
    backup, saved_store = str(header.get("id")), store_id_in(header)
    if await store.call("GET", identity.UNFINISHED_RESTORE) != backup.encode():
        if found.fault != "lost" or saved_store not in (None, found.id):
            await _require_empty(store, found.fault)
        await store.call("SET", identity.UNFINISHED_RESTORE, backup)
    await data_folder.find_again(store, saved_store)
    with suppress(ArchiveError):
        await resolve_orphans(store)
    streams, loaded = streams_in(source), 0
    # Archived games go straight on to the archive, since Redis may have no room for them all.
    mover = Mover(store) if await location.url_of(store) else None
    while batch := list(islice(streams, _BATCH_SIZE)):
        await asyncio.gather(*(extend(store, stream) for stream in batch))
        for stream in batch:
            if mover and stream.archived:
                await mover.add(stream.id, len(stream.entries))
        loaded += len(batch)
        progress(f"Loading: {loaded:,} streams")
    if mover:
        await mover.finish()
    done = await rebuild(store, lambda so_far: progress(f"Rebuilding: {so_far.games:,} games"))
    await sweep_queued(store)
    await identity.declare_whole(store, saved_store)
    await location.mark_as_own(store)
    return done


async def _require_empty(store: RedisClient, fault: identity.Fault | None) -> None:
    if await _has_streams(store) or await index.count(store):
        why = (
            "The restore of another backup was not finished here. Run it again with that file, "
            "or pass"
            if fault == "half_restored"
            else "There are players or games here already, and a restore never overwrites. Pass"
        )
        raise Conflict("not_empty", f"{why} a new --data folder, or an empty --redis.")


async def _has_streams(store: RedisClient) -> bool:
    for kind in keys.STREAM_KINDS:
        if kind != _CREATED_AT_START:
            async for _ in store.scan(keys.every(kind)):
                return True
    return False


async def extend(store: RedisClient, stream: Stream) -> None:
    """Adds the entries that the store lacks."""
    words: list[Argument] = [int(stream.kind == _CREATED_AT_START)]
    for entry in stream.entries:
        words += [len(entry), *entry]
    archived = [keys.archive_index(stream.id)] if stream.kind == "game" else []
    await store.run(_EXTEND, [keys.of(stream.kind, stream.id), *archived], *words)
    if stream.kind == "player":
        await revocations.record_stored(store, stream.id, stream.entries)
