"""Takes work from the queues and from the deadlines. Any number of workers may run."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import structlog

from deste.errors import Damaged, NotFound, StoreUnavailable
from deste.eventlog import deadlines
from deste.eventlog.queues import Job, Queue
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler
from deste.tasks import run_forever
from deste.workers.bots.coaching import continue_review, give_hint
from deste.workers.bots.search_pool import PROCESSES, SearchPool
from deste.workers.bots.turns import handle_timeout, take_turn
from deste.workers.coach_jobs import HINTS, REVIEWS

log = structlog.get_logger()

Work = Callable[[CommandHandler, SearchPool, str], Awaitable[None]]


class JobType(NamedTuple):
    """A queue and its work. A worker takes little advice at a time, leaving the rest to others."""

    queue: str
    work: Work
    batch: int
    most_in_hand: int
    abandoned_after: float


JOB_TYPES = (
    JobType("turns", take_turn, batch=32, most_in_hand=256, abandoned_after=2),
    JobType(HINTS.queue, give_hint, batch=1, most_in_hand=2 * PROCESSES, abandoned_after=2),
    JobType(REVIEWS.queue, continue_review, batch=1, most_in_hand=PROCESSES + 1, abandoned_after=4),
)


class Worker:
    def __init__(self, store: RedisClient, handler: CommandHandler | None = None) -> None:
        self._store = store
        self._handler = handler or CommandHandler(store)
        self._pool = SearchPool()
        self._in_hand: dict[JobType, dict[Job, asyncio.Task[None]]] = {
            duty: {} for duty in JOB_TYPES
        }

    async def run(self) -> None:
        queues = [
            (duty, Queue(self._store, duty.queue, group, abandoned_after=duty.abandoned_after))
            for duty in JOB_TYPES
            for group in self._store.servers.partition_groups
        ]
        try:
            await asyncio.gather(
                *(run_forever("bots", partial(self._take, *each)) for each in queues),
                run_forever("deadlines", self._keep_time, deadlines.TICK_SECONDS / 2),
                self._keep_warm(),
            )
        finally:
            for in_hand in self._in_hand.values():
                for task in in_hand.values():
                    task.cancel()
            self._pool.close()

    async def _keep_warm(self) -> None:
        # Lets the first page be served before compilation takes a core.
        await asyncio.sleep(1)
        await run_forever("warm_up", self._pool.warm_up, pause=5)

    async def _take(self, duty: JobType, queue: Queue) -> None:
        in_hand = self._in_hand[duty]
        while len(in_hand) >= duty.most_in_hand:
            await asyncio.wait(in_hand.values(), return_when=asyncio.FIRST_COMPLETED)
        for job in await queue.take(duty.batch):
            if job not in in_hand:
                in_hand[job] = asyncio.create_task(self._work(duty, queue, job))

    async def _work(self, duty: JobType, queue: Queue, job: Job) -> None:
        """A job that fails stays in the queue, to be reclaimed."""
        try:
            await self._attend(duty.work, job.id)
            await queue.finish([job])
        except StoreUnavailable:
            pass
        except Exception:
            log.exception("work_failed", queue=duty.queue, game=job.id)
        finally:
            del self._in_hand[duty][job]

    async def _keep_time(self) -> None:
        late = await deadlines.due(self._store)
        await asyncio.gather(*(self._attend(handle_timeout, id) for id in late))

    async def _attend(self, work: Work, id: str) -> None:
        try:
            await work(self._handler, self._pool, id)
        except (Damaged, NotFound) as error:
            log.error(error.code, game=id, seq=getattr(error, "seq", None))
            await deadlines.drop(self._store, id)
