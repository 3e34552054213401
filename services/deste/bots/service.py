"""Takes work from the queue of turns and from the deadlines. Any number of workers may run."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import structlog

from deste.bots.thinkers import Thinkers
from deste.bots.turns import run_out, take_turn
from deste.errors import Damaged, NotFound, StoreAway
from deste.forever import forever
from deste.log import deadlines
from deste.log.queues import Job, Queue
from deste.log.store import Store
from deste.play import Games

log = structlog.get_logger()

_BATCH = 32
_MOST_IN_HAND = 256


class Worker:
    def __init__(self, store: Store, games: Games | None = None) -> None:
        self._store = store
        self._games = games or Games(store)
        self._thinkers = Thinkers()
        self._in_hand: dict[Job, asyncio.Task[None]] = {}

    async def run(self) -> None:
        groups = self._store.servers.partition_groups
        queues = [Queue(self._store, "turns", group) for group in groups]
        try:
            await asyncio.gather(
                *(forever("bots", partial(self._take, queue)) for queue in queues),
                forever("deadlines", self._keep_time, deadlines.TICK_SECONDS / 2),
                self._keep_warm(),
            )
        finally:
            for task in self._in_hand.values():
                task.cancel()
            self._thinkers.close()

    async def _keep_warm(self) -> None:
        # Lets the first page be served before compilation takes a core.
        await asyncio.sleep(1)
        await forever("warm_up", self._thinkers.warm_up, pause=5)

    async def _take(self, queue: Queue) -> None:
        while len(self._in_hand) >= _MOST_IN_HAND:
            await asyncio.wait(self._in_hand.values(), return_when=asyncio.FIRST_COMPLETED)
        for job in await queue.take(_BATCH):
            if job not in self._in_hand:
                self._in_hand[job] = asyncio.create_task(self._work(queue, job))

    async def _work(self, queue: Queue, job: Job) -> None:
        """A job that fails stays in the queue, to be reclaimed."""
        try:
            await self._attend(take_turn, job.id)
            await queue.finish([job])
        except StoreAway:
            pass
        except Exception:
            log.exception("turn_failed", game=job.id)
        finally:
            del self._in_hand[job]

    async def _keep_time(self) -> None:
        late = await deadlines.due(self._store)
        await asyncio.gather(*(self._attend(run_out, id) for id in late))

    async def _attend(
        self, work: Callable[[Games, Thinkers, str], Awaitable[None]], id: str
    ) -> None:
        try:
            await work(self._games, self._thinkers, id)
        except (Damaged, NotFound) as error:
            log.error(error.code, game=id, seq=getattr(error, "seq", None))
            await deadlines.drop(self._store, id)
