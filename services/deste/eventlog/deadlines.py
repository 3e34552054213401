"""Deadlines, counted in the time that an API has been up, so that an outage uses up no turn."""

import asyncio

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script

TICK_SECONDS = 1.0

# Time runs on from the last tick for a tick and a half, and then stands still until the next.
UPTIME = f"""
local function uptime(clock)
  local time, ticked = redis.call('TIME'), redis.call('HMGET', clock, 'total', 'at')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local since = math.min(math.max(now - (ticked[2] or now), 0), {int(TICK_SECONDS * 1500)})
  return (ticked[1] or 0) + since, now
end
"""

_TICK = Script(f"""{UPTIME}
if redis.call('EXISTS', KEYS[1]) == 0 then return end
local total, now = uptime(KEYS[2])
redis.call('HSET', KEYS[2], 'total', total, 'at', now)
""")
_DUE = Script(f"""{UPTIME}
return redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', uptime(KEYS[2]), 'LIMIT', 0, 500)
""")
_LEFT = Script(f"""{UPTIME}
local due = redis.call('ZSCORE', KEYS[1], ARGV[1])
return due and math.max(due - uptime(KEYS[2]), 0)
""")
_ENSURE = Script(f"""{UPTIME}
redis.call('ZADD', KEYS[1], 'NX', uptime(KEYS[2]) + ARGV[2], ARGV[1])
""")


async def tick(store: RedisClient) -> None:
    await asyncio.gather(*(store.run(_TICK, _keys(part)) for part in keys.PARTITIONS))


async def due(store: RedisClient) -> list[str]:
    found = await asyncio.gather(*(store.run(_DUE, _keys(part)) for part in keys.PARTITIONS))
    return [id.decode() for ids in found for id in ids]


async def left(store: RedisClient, id: str) -> int | None:
    """The milliseconds until a game's deadline, if it has one."""
    milliseconds: int | None = await store.run(_LEFT, _keys(id), id)
    return milliseconds


async def ensure(store: RedisClient, id: str, milliseconds: int) -> None:
    """Gives a game a deadline if it has lost its own."""
    await store.run(_ENSURE, _keys(id), id, milliseconds)


async def drop(store: RedisClient, id: str) -> None:
    await store.call("ZREM", keys.shared("deadlines", id), id)


def _keys(id: str) -> list[str]:
    return [keys.shared("deadlines", id), keys.shared("uptime", id)]
