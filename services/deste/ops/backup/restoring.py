"""Loads a backup into an empty store, or one game of it in place of a damaged one."""

import asyncio
import time
from collections.abc import Callable
from itertools import islice
from typing import IO

from deste.errors import Conflict, Damaged, NotFound
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.redis.pipeline import Argument
from deste.handler import CommandHandler
from deste.ops.backup.file import BadBackup, Stream, header_of, streams_in
from deste.ops.rebuild import Rebuilt, rebuild
from deste.players.profile_store import ProfileStore
from deste.workers.erasure.erase import erased_with
from deste.workers.erasure.games import erase_from_game
from deste.workers.erasure.names import anonymous_event, ids_mentioned
from deste.workers.erasure.sweep import sweep_queued

_BATCH_SIZE = 100
_UNFINISHED = keys.unpartitioned("restore", "unfinished")
# Every API makes these when it first starts. Subscriptions in the backup need the backup's.
_CREATED_AT_START = "vapid"

# A stream may stand twice in a backup, the second time longer, and a restore may be run again.
# After a flag for replacing, each entry comes as its count of words and then the words.
_EXTEND = Script("""#!lua
local function later(place, than)
  local a, b, c, d = string.match(place .. '-' .. than, '(%d+)-(%d+)-(%d+)-(%d+)')
  return tonumber(a) > tonumber(c) or a == c and tonumber(b) > tonumber(d)
end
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


def check(source: IO[bytes], game: str | None) -> None:
    """Reads the whole file, so that nothing is written from a bad one."""
    holds = [stream.id for stream in streams_in(source) if stream[:2] == ("game", game)]
    if game and not holds:
        raise BadBackup("The backup doesn't hold that game")


async def restore(
    store: RedisClient, source: IO[bytes], progress: Callable[[str], None]
) -> Rebuilt:
    """One that was interrupted goes on when it is given the same backup."""
    backup = str(header_of(source).get("id"))
    if await store.call("GET", _UNFINISHED) != backup.encode():
        await _require_empty(store)
        await store.call("SET", _UNFINISHED, backup)
    streams, loaded = streams_in(source), 0
    while batch := list(islice(streams, _BATCH_SIZE)):
        await asyncio.gather(*(_extend(store, stream) for stream in batch))
        loaded += len(batch)
        progress(f"Loading: {loaded:,} streams")
    done = await rebuild(store, lambda so_far: progress(f"Rebuilding: {so_far.games:,} games"))
    await sweep_queued(store)
    await store.call("DEL", _UNFINISHED)
    return done


async def restore_game(
    store: RedisClient, source: IO[bytes], id: str
) -> tuple[Rebuilt, str | None]:
    """Gives also the key under which the damaged stream is kept, if there was one."""
    key, kept = keys.of("game", id), None
    try:
        await CommandHandler(store).load(id)
    except (Damaged, NotFound):
        if await store.call("EXISTS", key):
            kept = keys.of("damaged", f"{id}:{time.time_ns()}")
            await store.call("RENAME", key, kept)
    else:
        raise Conflict("not_empty", f"Game {id} is there and can be read, so it is left as it is.")
    for stream in streams_in(source):
        if stream[:2] == ("game", id):
            await _extend_without_erased(store, stream)
    return await rebuild(store), kept


async def _extend_without_erased(store: RedisClient, game: Stream) -> None:
    """The names of players who were erased since the backup never reach Redis."""
    profiles, erased = ProfileStore(store), set()
    for id in ids_mentioned(entry[2] for entry in game.entries):
        erased |= await erased_with(profiles, id)
    entries = [[*it[:2], anonymous_event(it[2], erased), *it[3:]] for it in game.entries]
    await _extend(store, game._replace(entries=entries))
    if erased:
        await erase_from_game(store, game.id, erased)


async def _require_empty(store: RedisClient) -> None:
    for kind in keys.STREAM_KINDS:
        if kind != _CREATED_AT_START:
            async for _ in store.scan(keys.every(kind)):
                raise Conflict(
                    "not_empty",
                    "There are players or games here already, and a restore never overwrites. "
                    "Pass a new --data folder, or an empty --redis.",
                )


async def _extend(store: RedisClient, stream: Stream) -> None:
    words: list[Argument] = [int(stream.kind == _CREATED_AT_START)]
    for entry in stream.entries:
        words += [len(entry), *entry]
    await store.run(_EXTEND, [keys.of(stream.kind, stream.id)], *words)
