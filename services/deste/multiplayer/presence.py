"""Who is connected to a game, across all API processes.

Each process writes its own listeners into the game's hash, and only when they change. It sends
one heartbeat for all its games. What a process wrote counts only while its heartbeat is recent.
"""

import asyncio
from collections.abc import Collection

import msgspec
from msgspec import Struct

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script

HEARTBEAT_SECONDS = 2
TIMEOUT_SECONDS = 7
TTL_SECONDS = 2 * 3600

_PROCESSES = keys.unpartitioned("roll", "api")

_HEARTBEAT = Script(f"""
local now = tonumber(redis.call('TIME')[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - {TIMEOUT_SECONDS})
-- A process that died before the clock was set back would otherwise stay alive.
redis.call('ZREMRANGEBYSCORE', KEYS[1], now + {TIMEOUT_SECONDS}, '+inf')
redis.call('ZADD', KEYS[1], now, ARGV[1])
return redis.call('ZRANGE', KEYS[1], 0, -1)
""")
_LIVE_PROCESSES = Script(f"""
local now = tonumber(redis.call('TIME')[1])
return redis.call('ZRANGEBYSCORE', KEYS[1], '(' .. now - {TIMEOUT_SECONDS}, '+inf')
""")
_WRITE = Script(f"""
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], {TTL_SECONDS})
""")


class Present(Struct, frozen=True):
    seats: tuple[int, ...] = ()
    watching: int = 0


_decode = msgspec.json.Decoder(Present).decode


async def heartbeat(store: RedisClient, process: str) -> frozenset[bytes]:
    """Returns the processes that are alive."""
    return frozenset(await store.run(_HEARTBEAT, [_PROCESSES], process))


async def live_processes(store: RedisClient) -> set[bytes]:
    return set(await store.run(_LIVE_PROCESSES, [_PROCESSES]))


async def write(store: RedisClient, game: str, process: str, present: Present) -> None:
    key = keys.of("present", game)
    if present == Present():
        await store.call("HDEL", key, process)
    else:
        await store.run(_WRITE, [key], process, msgspec.json.encode(present))


async def read(store: RedisClient, games: Collection[str]) -> dict[str, Present]:
    found = await asyncio.gather(*(store.call("HGETALL", keys.of("present", id)) for id in games))
    # In this order, since a process sends a heartbeat before it writes.
    alive = await live_processes(store)
    return {id: _merged(flat, alive) for id, flat in zip(games, found, strict=True)}


def _merged(flat: list[bytes], alive: set[bytes]) -> Present:
    parts = [_decode(it) for by, it in zip(flat[::2], flat[1::2], strict=True) if by in alive]
    seats = {seat for part in parts for seat in part.seats}
    return Present(tuple(sorted(seats)), sum(part.watching for part in parts))
