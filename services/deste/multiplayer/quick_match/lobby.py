"""Which public tables have open seats, and who at each was heard from lately.

It is only an index, which the requests of those who wait keep filling. The seats are in the log.
"""

import asyncio
import random
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from msgspec.structs import replace

from deste.domain.public_tables import IDLE_SECONDS
from deste.domain.state import Game
from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.deadlines import UPTIME
from deste.eventlog.redis.client import RedisClient, Script
from deste.multiplayer.quick_match.matching import Waiter

# Short of ten seconds by the time that it may take to seat somebody.
_SILENT_MS = 9_500
_LOCK_MS = 3_000
_LOCK_WAIT_SECONDS = 20

_NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
"""
# The deadline moves only if the table is as it was seen: it may be for the cut or a turn by now.
_NOTE_WAITING = Script(f"""{UPTIME}
local waiters, stream, deadlines, clock = unpack(KEYS)
local player, waiter, waited, id, version = unpack(ARGV)
local up, now = uptime(clock)
local heard, before = string.match(redis.call('HGET', waiters, player) or '', '^(%d+) (%d+)')
if heard and math.abs(now - heard) < {_SILENT_MS} then
  waited = before + math.max(now - heard, 0)
end
redis.call('HSET', waiters, player, string.format('%d %d %s', now, waited, waiter))
redis.call('EXPIRE', waiters, {IDLE_SECONDS})
if redis.call('XLEN', stream) == tonumber(version) then
  redis.call('ZADD', deadlines, up + {IDLE_SECONDS * 1000}, id)
end
return tonumber(waited)
""")
_WAITERS = Script(f"""{_NOW}
local found = {{}}
for _, it in ipairs(redis.call('HVALS', KEYS[1])) do
  if math.abs(now - string.match(it, '^%d+')) < {_SILENT_MS} then found[#found + 1] = it end
end
return found
""")
_LIST = Script(f"""{_NOW}
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - {_SILENT_MS})
redis.call('ZREMRANGEBYSCORE', KEYS[1], now + {_SILENT_MS}, '+inf')
redis.call('ZADD', KEYS[1], now, ARGV[1])
redis.call('EXPIRE', KEYS[1], {IDLE_SECONDS})
""")
_UNLOCK = Script("if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end")


class Lobby:
    """For one kind of game."""

    def __init__(self, store: RedisClient, game: str) -> None:
        self._store = store
        self._tables = keys.unpartitioned("lobby", game)
        self._lock = keys.unpartitioned("lease", f"lobby:{game}")
        self._local_lock = asyncio.Lock()

    async def note_waiting(self, game: Game, waiter: Waiter) -> Waiter:
        """Notes that this person still waits. Their `waited` counts only if they are new here."""
        id, is_open = game.id, game.status == "waiting"
        shared = keys.shared("deadlines", id), keys.shared("uptime", id)
        waited = await self._store.run(
            _NOTE_WAITING,
            [keys.of("waiters", id), keys.of("game", id), *shared],
            waiter.player,
            msgspec.json.encode(waiter),
            int(waiter.waited * 1000),
            id,
            game.version if is_open else -1,
        )
        waiter = replace(waiter, waited=waited / 1000)
        if is_open and not waiter.delay:
            await self._store.run(_LIST, [self._tables], id)
        return waiter

    async def waiters(self, game: Game) -> list[Waiter]:
        """Those who have a seat at this table, and are not silent."""
        found = []
        for stored in await self._store.run(_WAITERS, [keys.of("waiters", game.id)]):
            _, waited, text = stored.split(b" ", 2)
            found.append(replace(msgspec.json.decode(text, type=Waiter), waited=int(waited) / 1000))
        return [it for it in found if it.player in game.people.values()]

    async def tables(self) -> list[str]:
        """Some may have filled or ended since."""
        return [id.decode() for id in await self._store.call("ZRANGE", self._tables, 0, -1)]

    async def unlist(self, id: str) -> None:
        await self._store.call("ZREM", self._tables, id)

    @asynccontextmanager
    async def lock(self) -> AsyncIterator[None]:
        """One request at a time gives seats, so that two who ask together meet.

        The lock lapses if its process dies. Even then no seat is given twice: the log sees to that.
        """
        async with self._local_lock:
            # Counted from here, so that a long queue which is moving refuses nobody.
            token, give_up = secrets.token_hex(8), time.monotonic() + _LOCK_WAIT_SECONDS
            while time.monotonic() < give_up:
                if await self._store.call("SET", self._lock, token, "NX", "PX", _LOCK_MS):
                    break
                await asyncio.sleep(random.uniform(0.002, 0.012))
            else:
                raise StoreUnavailable("The lobby stayed locked")
            try:
                yield
            finally:
                await self._store.run(_UNLOCK, [self._lock], token)
