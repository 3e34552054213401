"""Takes work from the queues and from the deadlines. Any number of workers may run."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import structlog

from deste.errors import Damaged, NotFound
from deste.eventlog import deadlines
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler
from deste.history import BOT_QUEUE
from deste.presets import par
from deste.tasks import run_forever
from deste.workers.bots.coaching import continue_review, give_hint
from deste.workers.bots.par import continue_par
from deste.workers.bots.search_pool import PROCESSES, SearchPool
from deste.workers.bots.tries import run_trials
from deste.workers.bots.turns import handle_timeout, take_turn
from deste.workers.bots.uploads import continue_upload
from deste.workers.coach_jobs import HINTS, REVIEWS, TRIES
from deste.workers.jobs import run_jobs
from deste.workers.upload_jobs import UPLOADS

log = structlog.get_logger()

Work = Callable[[CommandHandler, SearchPool, str], Awaitable[None]]


class JobType(NamedTuple):
    """A queue and its work. A worker takes few coach jobs at once, leaving the rest to others."""

    queue: str
    work: Work
    batch: int
    max_running: int
    abandoned_after: float


JOB_TYPES = (
    JobType(BOT_QUEUE, take_turn, batch=32, max_running=256, abandoned_after=2),
    JobType(HINTS.queue, give_hint, batch=1, max_running=2 * PROCESSES, abandoned_after=2),
    JobType(REVIEWS.queue, continue_review, batch=1, max_running=PROCESSES + 1, abandoned_after=4),
    JobType(TRIES.queue, run_trials, batch=1, max_running=PROCESSES, abandoned_after=4),
    JobType(par.QUEUE, continue_par, batch=1, max_running=1, abandoned_after=4),
    JobType(UPLOADS.queue, continue_upload, batch=1, max_running=1, abandoned_after=4),
)


class Worker:
    def __init__(self, store: RedisClient, handler: CommandHandler | None = None) -> None:
        self._store = store
        self._handler = handler or CommandHandler(store)
        self._shares_handler = handler is not None
        self._pool = SearchPool()

    async def run(self) -> None:
        try:
            await asyncio.gather(
                *map(self._run_jobs, JOB_TYPES),
                run_forever("deadlines", self._handle_timeouts, deadlines.TICK_SECONDS / 2),
                self._keep_warm(),
                self._expire_cache(),
            )
        finally:
            self._pool.close()

    async def _run_jobs(self, jobs: JobType) -> None:
        await run_jobs(
            self._store,
            jobs.queue,
            partial(self._work, jobs.work),
            loop_name="bots",
            batch=jobs.batch,
            max_running=jobs.max_running,
            abandoned_after=jobs.abandoned_after,
        )

    async def _keep_warm(self) -> None:
        # Lets the first page be served before compilation takes a core.
        await asyncio.sleep(1)
        await run_forever("warm_up", self._pool.warm_up, pause=5)

    async def _expire_cache(self) -> None:
        """Only an API process hears of an erasure, so one without an API drops all each minute."""
        while not self._shares_handler:
            await asyncio.sleep(60)
            self._handler.invalidate()

    async def _handle_timeouts(self) -> None:
        late = await deadlines.due(self._store)
        await asyncio.gather(*(self._work(handle_timeout, id) for id in late))

    async def _work(self, work: Work, id: str) -> None:
        try:
            await work(self._handler, self._pool, id)
        except (Damaged, NotFound) as error:
            log.error(error.code, game=id, seq=error.seq if isinstance(error, Damaged) else None)
            await deadlines.drop(self._store, id)
