"""Rebuilds every projection from the log alone, in place, so that people can play meanwhile."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Set
from dataclasses import dataclass, field
from functools import partial

from deste.archive import erasure
from deste.archive.errors import ArchivedGameAway, ArchiveError
from deste.archive.rewriting import repair_contents
from deste.domain.timeouts import bot_to_move, timeout_seconds
from deste.errors import Damaged
from deste.eventlog import deadlines, keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.history import BOT_QUEUE, PROJECTOR_QUEUE, game_streams
from deste.projections.projection import Projection
from deste.projections.registry import stored_keys
from deste.projections.snapshot_projection import Snapshots
from deste.workers.archiver.moving import resolve_orphans
from deste.workers.erasure.erase import queue_all_erased
from deste.workers.projector.project import project

_AT_ONCE = 200


@dataclass
class Rebuilt:
    games: int = 0
    events: int = 0
    damaged: list[Damaged] = field(default_factory=list)
    unreadable: Counter[str] = field(default_factory=Counter)
    """The archived games that were left as they are, counted by the reason."""
    unrepaired: str | None = None
    """Why the archive's files could not be put right."""


async def rebuild(
    store: RedisClient, progress: Callable[[Rebuilt], None] = lambda _: None
) -> Rebuilt:
    """First writes all that the log implies, and then removes all that it doesn't."""
    streams, done = game_streams(store), Rebuilt()
    done.unrepaired = await repair_archive(store)
    async for ids in streams.ids():
        for at in range(0, len(ids), _AT_ONCE):
            await asyncio.gather(
                *(_rebuild_game(streams, id, done) for id in ids[at : at + _AT_ONCE])
            )
            progress(done)
    await _for_each_key(store, lambda owner, key: owner.remove_orphans(streams, key))
    await queue_all_erased(store)
    return done


async def repair_archive(store: RedisClient) -> str | None:
    """Gives the reason, if some of it can't be done."""
    trouble = None
    # First the spares, since a segment can be rewritten only if all its games can be read.
    for step in (partial(resolve_orphans, all_spares=True), repair_contents, erasure.purge):
        try:
            await step(store)
        except ArchiveError as error:
            trouble = trouble or error.why
    return trouble


async def rebuild_one(store: RedisClient, id: str, players: Set[str]) -> Rebuilt:
    """Replays no other game. `players` are all who may have it in their projections."""
    streams, done = game_streams(store), Rebuilt()

    async def remove_orphans(owner: Projection, key: str) -> None:
        subject = keys.id_in(key)[: keys.ID_LENGTH]
        if subject == id or subject in players or not await _is_game_or_player(streams, subject):
            await owner.remove_orphans(streams, key)

    await _rebuild_game(streams, id, done)
    await _for_each_key(store, remove_orphans)
    return done


async def _for_each_key(
    store: RedisClient, action: Callable[[Projection, str], Awaitable[None]]
) -> None:
    """Snapshots first, since the others keep whatever a finished game's snapshot implies."""
    for snapshots in (True, False):
        async for found in stored_keys(store):
            due = [it for it in found if isinstance(it[0], Snapshots) == snapshots]
            await asyncio.gather(*(action(*it) for it in due))


async def _is_game_or_player(streams: Streams, id: str) -> bool:
    if not keys.is_id(id):
        return False
    return bool(await streams.store.call("EXISTS", keys.of("player", id), keys.of("game", id)))


async def _rebuild_game(streams: Streams, id: str, done: Rebuilt) -> None:
    try:
        latest = await project(streams, id, None, rebuilding=True)
    except ArchivedGameAway as away:
        done.unreadable[away.why] += 1
        return
    except Damaged as damage:
        done.damaged.append(damage)
        return
    if latest is None:
        return
    done.games += 1
    done.events += latest.game.version
    if latest.game.result is None:
        # The projector may have saved a later snapshot meanwhile, which is now overwritten.
        await queues.push(streams.store, PROJECTOR_QUEUE, id)
    if bot_to_move(latest.game):
        await queues.push(streams.store, BOT_QUEUE, id)
    if seconds := timeout_seconds(latest.game):
        await deadlines.ensure(streams.store, id, seconds * 1000)
