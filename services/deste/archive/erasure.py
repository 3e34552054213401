"""Takes erased players' names out of the archive.

Once a player is in `erasing`, every reader leaves their name out. They leave that set only when no
file holds it, so the set is also the queue, and outlasts an archive that is away.
"""

import asyncio
from collections.abc import Set

from deste.archive import index, location, orphans, rewriting, spares, writing
from deste.archive.errors import ArchiveError
from deste.archive.location import Archive
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient


async def hide(store: RedisClient, players: Set[str]) -> None:
    """Needs only Redis. Also stops the writers that may have read these names."""

    async def hide_in(partition: str) -> None:
        await writing.withdraw_all(store, partition)
        if await store.call("EXISTS", location.link_key(partition)):
            await store.call("SADD", index.erasing_key(partition), *players)

    if players:
        await asyncio.gather(*map(hide_in, keys.PARTITIONS))


async def waiting(store: RedisClient) -> set[str]:
    found = await asyncio.gather(*(index.erasing(store, it) for it in keys.PARTITIONS))
    return set().union(*found)


async def purge(store: RedisClient) -> None:
    """Writes anew each segment that names a hidden player. Does all it can before it raises."""
    if not await waiting(store) or await location.find(store) is None:
        return
    archive = await location.for_writing(store)
    failures: list[ArchiveError] = []
    for partition in keys.PARTITIONS:
        if players := await index.erasing(store, partition):
            if not (failed := await _purge_partition(store, archive, partition, players)):
                await store.call("SREM", index.erasing_key(partition), *players)
            failures += failed
    if failures:
        raise failures[0]


async def _purge_partition(
    store: RedisClient, archive: Archive, partition: str, players: Set[str]
) -> list[ArchiveError]:
    seen: set[str] = set()
    failures: dict[str, ArchiveError] = {}
    while True:
        # An orphan may be taken back, and another process may replace a segment. Both are new.
        await orphans.resolve(store, archive, partition)
        indexed = await index.segments(store, partition)
        known = await spares.noted(store, partition)
        known |= {name: it.contents_size for name, it in indexed.items()}
        if not (unseen := known.keys() - seen):
            return [error for name, error in failures.items() if name in known]
        for name in unseen:
            try:
                seen.add(
                    await _purge_segment(store, archive, partition, name, known[name], players)
                )
            except ArchiveError as error:
                if error.trouble == "away":
                    raise
                seen.add(name)
                failures[name] = error


async def _purge_segment(
    store: RedisClient,
    archive: Archive,
    partition: str,
    name: str,
    contents_size: int,
    players: Set[str],
) -> str:
    """Gives the segment that is now known to be without the names."""
    items = await rewriting.read_contents(archive, partition, name, contents_size)
    if items is not None and all(players.isdisjoint(it.players) for it in items):
        return name
    return await rewriting.rewrite(store, archive, partition, name, players)
