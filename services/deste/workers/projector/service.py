"""Follows the feeds. Any number of projectors may run, and each may die at any point."""

import asyncio
from functools import partial

import structlog

from deste.errors import Damaged
from deste.eventlog.queues import Queue
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.history import game_streams
from deste.projections import snapshots
from deste.tasks import run_forever
from deste.workers.projector.project import project

log = structlog.get_logger()

_BATCH = 200
_GATHER_SECONDS = 0.1


async def run_projector(store: RedisClient) -> None:
    streams = game_streams(store)
    feeds = [Queue(store, "feed", group) for group in store.servers.partition_groups]
    await asyncio.gather(
        *(run_forever("projector", partial(_step, streams, feed)) for feed in feeds)
    )


async def _step(streams: Streams, feed: Queue) -> None:
    jobs = await feed.take(_BATCH)
    await asyncio.gather(*(_catch_up(streams, id) for id in {job.id for job in jobs}))
    await feed.finish(jobs)
    if 0 < len(jobs) < _BATCH:
        # Nothing in play waits for a projection, and a batch costs far less than its moves alone.
        await asyncio.sleep(_GATHER_SECONDS)


async def _catch_up(streams: Streams, id: str) -> None:
    try:
        await project(streams, id, await snapshots.stored(streams.store, id))
    except Damaged as damage:
        log.error("game_damaged", game=id, seq=damage.seq)
