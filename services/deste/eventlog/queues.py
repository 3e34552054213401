"""Pointers to games that need work, shared out by a consumer group in each partition.

A pointer is deleted only once its work is done, so what is left in a queue is the checkpoint.
"""

import asyncio
import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script

_GROUP = "workers"
_RECLAIM_SECONDS = 1.0

# A worker that was only slow may finish a job as well. The version check makes that harmless.
_RECLAIM = Script(f"""
-- A pointer's id is its age, and ids never go back. So an empty queue that is ahead begins anew.
if redis.call('EXISTS', KEYS[1]) == 1 and redis.call('XLEN', KEYS[1]) == 0 then
  local group = redis.call('XINFO', 'GROUPS', KEYS[1])[1]
  if group and string.match(group[8], '%d+') / 1000 > redis.call('TIME')[1] + 60 then
    redis.call('DEL', KEYS[1])
  end
end
if redis.call('EXISTS', KEYS[1]) == 0 or type(redis.pcall('XPENDING', KEYS[1], '{_GROUP}').err)
    == 'string' then
  redis.call('XGROUP', 'CREATE', KEYS[1], '{_GROUP}', 0, 'MKSTREAM')
end
for _, worker in ipairs(redis.call('XINFO', 'CONSUMERS', KEYS[1], '{_GROUP}')) do
  if worker[4] == 0 and worker[6] > 3600000 then
    redis.call('XGROUP', 'DELCONSUMER', KEYS[1], '{_GROUP}', worker[2])
  end
end
-- After the clock is set back, a job seems to have been taken in the future, and never ages.
for _, job in ipairs(redis.call('XPENDING', KEYS[1], '{_GROUP}', '-', '+', ARGV[3])) do
  if job[3] <= 0 then redis.call('XCLAIM', KEYS[1], '{_GROUP}', job[2], 0, job[1], 'JUSTID') end
end
return redis.call('XAUTOCLAIM', KEYS[1], '{_GROUP}', ARGV[1], ARGV[2], 0, 'COUNT', ARGV[3])[2]
""")
_FINISH = Script(f"""
redis.call('XACK', KEYS[1], '{_GROUP}', unpack(ARGV))
redis.call('XDEL', KEYS[1], unpack(ARGV))
""")


class Job(NamedTuple):
    id: str
    pointer: bytes


class Queue:
    """One worker's consumer of a queue, in partitions that a single command may read together."""

    def __init__(
        self,
        store: RedisClient,
        name: str,
        partitions: Sequence[str],
        *,
        abandoned_after: float = 2,
    ) -> None:
        self._store = store
        self._name = name
        self._keys = [keys.shared(name, partition) for partition in partitions]
        self._worker = secrets.token_hex(6)
        self._abandoned_ms = int(abandoned_after * 1000)
        self._next_reclaim = 0.0

    async def take(self, most: int) -> list[Job]:
        """Up to `most` jobs a partition: a dead worker's, or new ones. Waits up to a second."""
        if time.monotonic() >= self._next_reclaim and (jobs := await self._reclaim(most)):
            return jobs
        read = ("XREADGROUP", "GROUP", _GROUP, self._worker, "COUNT", most)
        wait = ("BLOCK", int(_RECLAIM_SECONDS * 1000))
        unread = ["STREAMS", *self._keys, *[">"] * len(self._keys)]
        try:
            found = await self._store.block(_RECLAIM_SECONDS, *read, *wait, *unread)
        except StoreUnavailable:
            self._next_reclaim = 0
            raise
        return _jobs(pointers for _, pointers in found or ())

    async def finish(self, jobs: Iterable[Job]) -> None:
        pointers = defaultdict(list)
        for job in jobs:
            pointers[keys.shared(self._name, job.id)].append(job.pointer)
        await asyncio.gather(
            *(self._store.run(_FINISH, [key], *done) for key, done in pointers.items())
        )

    async def _reclaim(self, most: int) -> list[Job]:
        """Also makes the groups, which a new or emptied Redis lacks."""
        claim = (self._worker, self._abandoned_ms, most)
        found = await asyncio.gather(*(self._store.run(_RECLAIM, [k], *claim) for k in self._keys))
        self._next_reclaim = time.monotonic() + _RECLAIM_SECONDS
        return _jobs(found)


async def push(store: RedisClient, name: str, id: str) -> None:
    await store.call("XADD", keys.shared(name, id), "*", "id", id)


async def backlog(store: RedisClient, name: str) -> int:
    """How many pointers are waiting or being worked on."""
    counts = [store.call("XLEN", keys.shared(name, partition)) for partition in keys.PARTITIONS]
    return sum(await asyncio.gather(*counts))


async def lag(store: RedisClient, name: str) -> float:
    """The age in seconds of the oldest pointer that is waiting or being worked on."""
    waiting = [keys.shared(name, partition) for partition in keys.PARTITIONS]
    oldest = [store.call("XRANGE", key, "-", "+", "COUNT", 1) for key in waiting]
    times = [int(found[0][0].split(b"-")[0]) for found in await asyncio.gather(*oldest) if found]
    return max(time.time() - min(times) / 1000, 0) if times else 0


async def drained(store: RedisClient, name: str, max_age: float) -> bool:
    """Waits for the work queued so far, but for no pointer beyond `max_age` seconds of age."""
    last_ids = {}
    waiting = [keys.shared(name, partition) for partition in keys.PARTITIONS]
    newest = [store.call("XREVRANGE", key, "+", "-", "COUNT", 1) for key in waiting]
    for key, found in zip(waiting, await asyncio.gather(*newest), strict=True):
        if found:
            last_ids[key] = found[0][0]
    give_up = time.monotonic() + max_age
    while last_ids:
        oldest = [
            store.call("XRANGE", key, "-", last, "COUNT", 1) for key, last in last_ids.items()
        ]
        for key, found in zip(list(last_ids), await asyncio.gather(*oldest), strict=True):
            if found:
                age = time.time() - int(found[0][0].split(b"-")[0]) / 1000
                give_up = min(give_up, time.monotonic() + max_age - age)
            else:
                del last_ids[key]
        if last_ids:
            if time.monotonic() >= give_up:
                return False
            await asyncio.sleep(0.02)
    return True


def _jobs(streams: Iterable[Any]) -> list[Job]:
    return [Job(fields[1].decode(), pointer) for found in streams for pointer, fields in found]
