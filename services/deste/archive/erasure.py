"""Takes erased players' names out of the archive.

Once a player is in `erasing`, every reader leaves their name out. They leave that set only when no
file holds it, so the set is also the queue, and outlasts an archive that is away.
"""

import asyncio
from collections.abc import Set

from deste.archive import index, location, orphans, segment, writing
from deste.archive.errors import ArchiveError
from deste.archive.index import Place, Segment
from deste.archive.location import Archive
from deste.archive.segment import Member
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
    if not await waiting(store) or (archive := await location.find(store)) is None:
        return
    failures: list[ArchiveError] = []
    for partition in keys.PARTITIONS:
        if players := await index.erasing(store, partition):
            if await store.call("HLEN", index.segments_key(partition)):
                await archive.require_present()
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
        known = await index.segments(store, partition)
        if not (unseen := known.keys() - seen):
            return [error for name, error in failures.items() if name in known]
        for name in unseen:
            try:
                if await _is_clean(archive, partition, name, known[name], players):
                    seen.add(name)
                else:
                    seen |= await _rewrite(store, archive, partition, name, players)
            except ArchiveError as error:
                if error.trouble == "away":
                    raise
                seen.add(name)
                failures[name] = error


async def _is_clean(
    archive: Archive, partition: str, name: str, about: Segment, players: Set[str]
) -> bool:
    head = await archive.files.read_part(archive.path(partition, name), 0, about.contents_size)
    items, _ = segment.contents_of(head, archive.where(partition, name))
    return all(players.isdisjoint(it.players) for it in items)


async def _rewrite(
    store: RedisClient, archive: Archive, partition: str, name: str, players: Set[str]
) -> set[str]:
    """Gives the segments that are now known to be without the names."""
    new_name, where = await writing.announce(store, partition), archive.where(partition, name)
    assert new_name
    data = await archive.files.read(archive.path(partition, name))
    items, contents_size = segment.contents_of(data, where)
    current = await index.places_of(store, (it.id for it in items))
    members: list[Member] = []
    old: dict[str, Place] = {}
    changed = False
    for item, offset in segment.offsets(items, contents_size):
        member = Member(item, data[offset : offset + item.length])
        if item.id not in current or current[item.id].segment != name:
            changed = True
            continue
        if not players.isdisjoint(item.players):
            rows = segment.rows_in(member.data, item.id, where)
            if (anonymous := segment.anonymous(rows, players)) != rows:
                member, changed = segment.member(item.id, anonymous), True
        members.append(member)
        old[item.id] = current[item.id]
    if not changed or not members:
        await store.call("SREM", keys.archive_writers(partition), new_name)
        return {name}
    await writing.replace(store, archive, new_name, members, old)
    return {new_name}
