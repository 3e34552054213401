"""Finishes erasures from the log alone, trusting no projection, and then rewrites Redis's files.

One pass serves all the erasures that are waiting.
"""

import asyncio
from contextlib import suppress
from functools import partial

import structlog

from deste.archive.erasure import purge
from deste.archive.errors import ArchiveError
from deste.errors import Damaged
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.redis.files import rewrite_files
from deste.eventlog.rewrite import rewrite, stored_events
from deste.history import game_streams
from deste.players.profile_store import ProfileStore
from deste.projections import snapshots
from deste.stored_names import anonymous_event
from deste.tasks import in_background, run_forever
from deste.workers.erasure import archived, erase
from deste.workers.erasure.games import erase_from_snapshot
from deste.workers.projector.project import project

log = structlog.get_logger()

_POLL_SECONDS = 2
# A request that was let in just before the erasure may still seat the player.
_GRACE_SECONDS = 5
# Spares other projectors the same pass. Two at once would do no harm.
_LEASE, _LEASE_SECONDS = keys.unpartitioned("lease", "erasures"), 6


async def run_sweeps(store: RedisClient) -> None:
    await run_forever("erasure", partial(_step, store), _POLL_SECONDS)


async def sweep_queued(store: RedisClient) -> None:
    """For a command that ends. The queue is left for a projector, which waits out the grace."""
    if jobs := await erase.waiting_in(store, erase.ERASURE_QUEUE):
        await _sweep(store, {job.id for job in jobs})
        await purge(store)


async def _step(store: RedisClient) -> None:
    jobs = await erase.waiting_in(store, erase.ERASURE_QUEUE)
    lease = partial(store.call, "SET", _LEASE, 1, "EX", _LEASE_SECONDS)
    if not jobs or not await lease("NX"):
        return
    async with in_background(run_forever("erasure", lease, _POLL_SECONDS)):
        await asyncio.sleep(_GRACE_SECONDS)
        await _sweep(store, {job.id for job in jobs})
        try:
            await purge(store)
        except ArchiveError as error:
            # The names stay hidden, and the archiver tries again each minute.
            log.error("archive_away", why=error.why)
    for job in jobs:
        await store.call("XDEL", keys.shared(erase.ERASURE_QUEUE, job.id), job.pointer)
    log.info("erasures_finished", players=len({job.id for job in jobs}))


async def _sweep(store: RedisClient, players: set[str]) -> None:
    profiles, streams = ProfileStore(store), game_streams(store)
    ids: set[str] = set()
    for player in players:
        try:
            own = await erase.erased_with(profiles, player)
        except Damaged:
            own = {player}
        await erase.erase_profiles(profiles, own)
        ids |= own
    async for games in streams.unarchived_ids():
        for game in await erase.erase_from_games(store, games, ids):
            # With the snapshot up to date, a slow projector can't save one that has the name.
            with suppress(Damaged):
                await project(streams, game, await snapshots.stored(store, game))
            await erase_from_snapshot(store, game, ids)
    # After the streams, so that a game that is archived meanwhile is met in one of the two.
    await archived.hide_names_everywhere(store, ids)
    async for kept_by_restores in store.scan(keys.every("damaged")):
        for key in kept_by_restores:
            if await store.call("TYPE", key) == b"stream":
                stored = await stored_events(store, key)
                await rewrite(store, key, {it: anonymous_event(it, ids) for it in stored})
    await rewrite_files(store)
