"""Takes work from the queues and from the deadlines. Any number of workers may run."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import structlog

from deste.advice import HINTS, REVIEWS
from deste.bots.coaching import give_hint, go_on_reviewing
from deste.bots.thinkers import PROCESSES, Thinkers
from deste.bots.turns import run_out, take_turn
from deste.errors import Damaged, NotFound, StoreAway
from deste.forever import forever
from deste.log import deadlines
from deste.log.queues import Job, Queue
from deste.log.store import Store
from deste.play import Games

log = structlog.get_logger()

Work = Callable[[Games, Thinkers, str], Awaitable[None]]


class Duty(NamedTuple):
    """A queue and its work. A worker takes little advice at a time, leaving the rest to others."""

    queue: str
    work: Work
    batch: int
    most_in_hand: int
    abandoned_after: float


DUTIES = (
    Duty("turns", take_turn, batch=32, most_in_hand=256, abandoned_after=2),
    Duty(HINTS.queue, give_hint, batch=1, most_in_hand=2 * PROCESSES, abandoned_after=2),
    Duty(REVIEWS.queue, go_on_reviewing, batch=1, most_in_hand=PROCESSES + 1, abandoned_after=4),
)


class Worker:
    def __init__(self, store: Store, games: Games | None = None) -> None:
        self._store = store
        self._games = games or Games(store)
        self._thinkers = Thinkers()
        self._in_hand: dict[Duty, dict[Job, asyncio.Task[None]]] = {duty: {} for duty in DUTIES}

    async def run(self) -> None:
        queues = [
            (duty, Queue(self._store, duty.queue, group, abandoned_after=duty.abandoned_after))
            for duty in DUTIES
            for group in self._store.servers.partition_groups
        ]
        try:
            await asyncio.gather(
                *(forever("bots", partial(self._take, *each)) for each in queues),
                forever("deadlines", self._keep_time, deadlines.TICK_SECONDS / 2),
                self._keep_warm(),
            )
        finally:
            for in_hand in self._in_hand.values():
                for task in in_hand.values():
                    task.cancel()
            self._thinkers.close()

    async def _keep_warm(self) -> None:
        # Lets the first page be served before compilation takes a core.
        await asyncio.sleep(1)
        await forever("warm_up", self._thinkers.warm_up, pause=5)

    async def _take(self, duty: Duty, queue: Queue) -> None:
        in_hand = self._in_hand[duty]
        while len(in_hand) >= duty.most_in_hand:
            await asyncio.wait(in_hand.values(), return_when=asyncio.FIRST_COMPLETED)
        for job in await queue.take(duty.batch):
            if job not in in_hand:
                in_hand[job] = asyncio.create_task(self._work(duty, queue, job))

    async def _work(self, duty: Duty, queue: Queue, job: Job) -> None:
        """A job that fails stays in the queue, to be reclaimed."""
        try:
            await self._attend(duty.work, job.id)
            await queue.finish([job])
        except StoreAway:
            pass
        except Exception:
            log.exception("work_failed", queue=duty.queue, game=job.id)
        finally:
            del self._in_hand[duty][job]

    async def _keep_time(self) -> None:
        late = await deadlines.due(self._store)
        await asyncio.gather(*(self._attend(run_out, id) for id in late))

    async def _attend(self, work: Work, id: str) -> None:
        try:
            await work(self._games, self._thinkers, id)
        except (Damaged, NotFound) as error:
            log.error(error.code, game=id, seq=getattr(error, "seq", None))
            await deadlines.drop(self._store, id)
