"""The loop that takes jobs from a queue and runs them concurrently."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import structlog

from deste.errors import StoreUnavailable
from deste.eventlog.queues import Job, Queue
from deste.eventlog.redis.client import RedisClient
from deste.tasks import run_forever

log = structlog.get_logger()


async def run_jobs(
    store: RedisClient,
    queue_name: str,
    work: Callable[[str], Awaitable[None]],
    *,
    loop_name: str,
    batch: int,
    max_running: int,
    abandoned_after: float,
) -> None:
    """Calls `work` with each job's id, until cancelled. A job that raises is left to be retried."""
    running: dict[Job, asyncio.Task[None]] = {}

    async def take(queue: Queue) -> None:
        while len(running) >= max_running:
            await asyncio.wait(running.values(), return_when=asyncio.FIRST_COMPLETED)
        for job in await queue.take(batch):
            if job not in running:
                running[job] = asyncio.create_task(run(queue, job))

    async def run(queue: Queue, job: Job) -> None:
        try:
            await work(job.id)
            await queue.finish([job])
        except StoreUnavailable:
            pass
        except Exception:
            log.exception("work_failed", queue=queue_name, game=job.id)
        finally:
            del running[job]

    queues = [
        Queue(store, queue_name, partitions, abandoned_after=abandoned_after)
        for partitions in store.servers.partition_groups
    ]
    try:
        await asyncio.gather(*(run_forever(loop_name, partial(take, queue)) for queue in queues))
    finally:
        for task in running.values():
            task.cancel()
