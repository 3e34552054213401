"""Rebuilds every projection from the log alone, in place, so that people can play meanwhile."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from deste.domain.timeouts import bot_to_move, timeout_seconds
from deste.errors import Damaged
from deste.eventlog import deadlines, keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.history import game_streams
from deste.projections import head_to_head, streaks
from deste.projections.orphans import orphans
from deste.workers.projector.project import project

_AT_ONCE = 200


@dataclass
class Rebuilt:
    games: int = 0
    events: int = 0
    damaged: list[Damaged] = field(default_factory=list)


async def rebuild(
    store: RedisClient, progress: Callable[[Rebuilt], None] = lambda _: None
) -> Rebuilt:
    """First writes all that the log implies, and then removes all that it doesn't."""
    streams, done = game_streams(store), Rebuilt()
    async for ids in streams.ids():
        for at in range(0, len(ids), _AT_ONCE):
            await asyncio.gather(*(_rewrite(streams, id, done) for id in ids[at : at + _AT_ONCE]))
            progress(done)
    async for found in store.scan("deste:{??}:*:*", _AT_ONCE):
        await asyncio.gather(*(_weed(streams, key) for key in found))
    return done


async def _rewrite(streams: Streams, id: str, done: Rebuilt) -> None:
    try:
        state = await project(streams, id, None, rebuilding=True)
    except Damaged as damage:
        done.damaged.append(damage)
        return
    if state is None:
        return
    done.games += 1
    done.events += state.game.version
    if state.game.result is None:
        # It may have passed another milestone meanwhile, whose state has just been overwritten.
        await queues.push(streams.store, "feed", id)
    if bot_to_move(state.game):
        await queues.push(streams.store, "turns", id)
    if seconds := timeout_seconds(state.game):
        await deadlines.ensure(streams.store, id, seconds * 1000)


async def _weed(streams: Streams, key: str) -> None:
    store = streams.store
    match key.split(":")[2:]:
        case ["state", id]:
            if not await store.call("EXISTS", keys.of("game", id)):
                await store.call("DEL", key)
        case ["shelf" | "results" as kind, player, game, *_]:
            async for label in orphans(streams, key):
                await store.call("ZREM", key, label)
            if kind == "results":
                await streaks.recount(store, player, game)
        case ["tally", _]:
            async for id in head_to_head.orphans(streams, key):
                await store.call("ZREM", key, id)
        case ["streak", player, game]:
            if not await store.call("EXISTS", keys.of("results", f"{player}:{game}")):
                await streaks.recount(store, player, game)
