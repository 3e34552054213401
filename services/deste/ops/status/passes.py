"""One pass over every game or player, in batches so small that no move waits long behind one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import TypeVar

from deste.errors import Damaged
from deste.eventlog.redis.client import RedisClient
from deste.history import game_streams
from deste.players.profile import Profile
from deste.players.profile_store import ProfileStore
from deste.projections import snapshots
from deste.projections.snapshots import Snapshot

T = TypeVar("T")

_AT_ONCE = 50


def every_game(store: RedisClient) -> AsyncIterator[Snapshot | Damaged]:
    streams = game_streams(store)
    return _each(streams.listed_ids(), partial(snapshots.current, streams))


def every_person(store: RedisClient) -> AsyncIterator[list[Profile] | Damaged]:
    """Each person once, as their linked profiles. Those who have been erased are left out."""

    async def person(id: str) -> list[Profile] | None:
        # A store for each, whose cache would otherwise grow with the pass.
        profiles = await ProfileStore(store).linked(id)
        return profiles if profiles and profiles[0].id == id else None

    return _each(ProfileStore(store).streams.ids(), person)


async def _each(
    batches: AsyncIterator[list[str]], read: Callable[[str], Awaitable[T | None]]
) -> AsyncIterator[T | Damaged]:
    async def read_or_damage(id: str) -> T | Damaged | None:
        try:
            return await read(id)
        except Damaged as damage:
            return damage

    seen: set[str] = set()
    async for found in batches:
        ids = list(set(found) - seen)
        seen.update(ids)
        for at in range(0, len(ids), _AT_ONCE):
            for it in await asyncio.gather(*map(read_or_damage, ids[at : at + _AT_ONCE])):
                if it is not None:
                    yield it
