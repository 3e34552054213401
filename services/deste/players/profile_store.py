"""Reads, caches and changes profiles, and follows the links between one person's profiles."""

import asyncio
from collections.abc import Callable, Sequence

from deste.errors import Damaged
from deste.event import Event
from deste.eventlog.codec import Codec
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams, stamp
from deste.players import revocations
from deste.players.profile import EVENTS, Profile, profile_of

PLAYER_CODEC = Codec(EVENTS)

_CACHE_SIZE = 50_000


class ProfileStore:
    def __init__(self, store: RedisClient) -> None:
        self.streams = Streams(store, "player", PLAYER_CODEC)
        self._cache: dict[str, Profile] = {}
        self._latest_reads: dict[str, object] = {}

    def invalidate(self, id: str | None = None) -> None:
        """Drops one cached profile, or all of them."""
        for held in (self._cache, self._latest_reads):
            if id is None:
                held.clear()
            else:
                held.pop(id, None)

    async def profile(self, id: str, *, fresh: bool = True) -> Profile | None:
        if not fresh and id in self._cache:
            return self._cache[id]
        self.invalidate(id)
        read = self._latest_reads[id] = object()
        try:
            profile = profile_of(id, await self.streams.read(id))
        finally:
            # A read that a sign-out has overtaken must not be cached.
            if is_latest := self._latest_reads.get(id) is read:
                del self._latest_reads[id]
        if profile and is_latest:
            if len(self._cache) >= _CACHE_SIZE:
                self._cache.clear()
            self._cache[id] = profile
        return profile

    async def linked(self, id: str, *, fresh: bool = True) -> list[Profile]:
        """All profiles of the person who owns this id, the present one first, unless erased."""
        chain: dict[str, Profile] = {}
        onward: str | None = id
        while onward and onward not in chain and (link := await self.profile(onward, fresh=fresh)):
            if link.erased:
                return []
            chain[link.id], onward = link, link.merged_into
        if not (ids := list(chain)):
            return []
        # A loop comes of two devices that took each other's codes at the same moment.
        head = min(ids[ids.index(onward) :]) if onward in chain else ids[-1]
        found = [chain.pop(head), *chain.values()]
        for profile in found:
            if new := [it for it in profile.absorbed if it not in ids]:
                ids += new
                more = await asyncio.gather(*(self._absorbed(it, fresh=fresh) for it in new))
                found.extend(filter(None, more))
        return found

    async def change(
        self, id: str, events_for: Callable[[Profile], list[Event]], queues: Sequence[str] = ()
    ) -> None:
        """Appends to a profile as it now stands. An erased one takes nothing."""
        while (profile := await self.profile(id)) and not profile.erased:
            if not (events := events_for(profile)):
                return
            entries = stamp(profile.last, events)
            await revocations.record(self.streams.store, id, entries)
            appended = await self.streams.append(id, profile.last, entries, queues=queues)
            self.invalidate(id)
            if appended:
                return

    async def _absorbed(self, id: str, *, fresh: bool) -> Profile | None:
        """Damage to an earlier profile must not lock the person out."""
        try:
            return await self.profile(id, fresh=fresh)
        except Damaged:
            return None


def ids_in(profiles: Sequence[Profile]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(id for it in profiles for id in (it.id, *it.absorbed)))
