"""Redis's memory, and its trend from one sample a day."""

import re
import time

from msgspec import Struct
from redis.exceptions import NoPermissionError

from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient

SAMPLE_SECONDS = 600

_SAMPLES = keys.unpartitioned("memory", "samples")
_DAY, _DAYS_KEPT = 86_400, 30


class Memory(Struct):
    """Over all masters. Without a limit, or until a sample is a day old, those fields are null."""

    used_bytes: int
    limit_bytes: int | None
    bytes_a_day: int | None = None
    trend_days: int | None = None


async def read(store: RedisClient) -> Memory | None:
    """None if this Redis user may not ask."""
    try:
        info = b"".join(await store.ask_masters("INFO", "memory"))
    except StoreUnavailable as error:
        if isinstance(error.__cause__, NoPermissionError):
            return None
        raise
    used, limit = (
        sum(map(int, re.findall(rb"\n%b:(\d+)" % it, info)))
        for it in (b"used_memory", b"maxmemory")
    )
    memory, now = Memory(used, limit or None), time.time()
    then, size = min(_recent(await _samples(store), now).items(), default=(now, used))
    if (days := (now - then) / _DAY) >= 1:
        memory.bytes_a_day, memory.trend_days = round((used - size) / days), round(days)
    return memory


async def sample(store: RedisClient) -> None:
    now, samples = int(time.time()), await _samples(store)
    recent = _recent(samples, now)
    if now - max(recent, default=0) >= _DAY and (memory := await read(store)):
        await store.call("HSET", _SAMPLES, now, memory.used_bytes)
        if old := samples.keys() - recent.keys():
            await store.call("HDEL", _SAMPLES, *old)


async def _samples(store: RedisClient) -> dict[int, int]:
    flat = list(map(int, await store.call("HGETALL", _SAMPLES)))
    return dict(zip(flat[::2], flat[1::2], strict=True))


def _recent(samples: dict[int, int], now: float) -> dict[int, int]:
    """Also leaves out those that a fast clock dated in the future."""
    return {at: it for at, it in samples.items() if -_DAY < now - at <= _DAYS_KEPT * _DAY}
