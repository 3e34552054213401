"""Projects each queued game. Any number of projectors may run, and each may die at any point."""

import asyncio
from functools import partial

import structlog

from deste.errors import Damaged
from deste.eventlog.queues import Queue
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.history import PROJECTOR_QUEUE, game_streams
from deste.projections import snapshots
from deste.tasks import run_forever
from deste.workers.erasure.sweep import run_sweeps
from deste.workers.projector.project import project

log = structlog.get_logger()

_BATCH = 50
_AT_ONCE = 25
"""Under `deste serve`, players' requests wait while these games are projected."""
_BATCH_PAUSE_SECONDS = 0.1


async def run_projector(store: RedisClient) -> None:
    streams = game_streams(store)
    queues = [Queue(store, PROJECTOR_QUEUE, group) for group in store.servers.partition_groups]
    await asyncio.gather(
        *(run_forever("projector", partial(_step, streams, queue)) for queue in queues),
        run_sweeps(store),
    )


async def _step(streams: Streams, queue: Queue) -> None:
    jobs = await queue.take(_BATCH)
    ids = list({job.id for job in jobs})
    for at in range(0, len(ids), _AT_ONCE):
        await asyncio.gather(*(_catch_up(streams, id) for id in ids[at : at + _AT_ONCE]))
    await queue.finish(jobs)
    if 0 < len(jobs) < _BATCH:
        # Nothing in play waits for a projection, and a batch costs far less than its moves alone.
        await asyncio.sleep(_BATCH_PAUSE_SECONDS)


async def _catch_up(streams: Streams, id: str) -> None:
    try:
        await project(streams, id, await snapshots.stored(streams.store, id))
    except Damaged as damage:
        log.error("game_damaged", game=id, seq=damage.seq)
