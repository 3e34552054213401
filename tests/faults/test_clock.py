import asyncio
import time

from deste.eventlog import keys, queues
from deste.eventlog.queues import Queue
from deste.eventlog.redis.client import RedisClient
from deste.multiplayer import presence
from tests.faults.clock import Clock
from tests.support.processes import RedisServer, until


def test_what_a_process_left_under_a_fast_clock_is_taken_over_once_it_is_set_back(tmp_path):
    clock, redis, id = Clock(tmp_path / "clock"), RedisServer(tmp_path), keys.new_id()
    redis.env |= clock.environment()

    def set_clock(days):
        clock.set(days)
        with redis.client() as client:
            until(lambda: round((client.time()[0] - time.time()) / 86_400) == days, timeout=10)

    async def scenario():
        store = await RedisClient.open(redis.url)
        dead, alive = (Queue(store, "turns", [id[:2]], abandoned_after=0.05) for _ in "ab")
        set_clock(30)
        await queues.push(store, "turns", id)
        assert await dead.take(10) and await presence.heartbeat(store, "dead")
        set_clock(0)

        assert await presence.heartbeat(store, "alive") == {b"alive"}
        jobs = await alive.take(10) or await alive.take(10)
        assert [job.id for job in jobs] == [id]
        await alive.finish(jobs)
        await Queue(store, "turns", [id[:2]]).take(10)
        await queues.push(store, "turns", id)
        await asyncio.sleep(0.02)
        assert await queues.lag(store, "turns") > 0
        await store.close()

    with redis:
        asyncio.run(scenario())
