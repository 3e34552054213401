"""Takes erased players' names out of the archive.

Once a player is in `erasing`, every reader leaves their name out. They leave that set only when no
file holds it, so the set is also the queue, and outlasts an archive that is away.
"""

import asyncio
from collections.abc import Container, Iterator, Set

from deste.archive import index, location, orphans, reading, segment, spares, writing
from deste.archive.errors import ArchiveError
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
                seen |= await _purge_segment(store, archive, partition, name, known[name], players)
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
) -> set[str]:
    """Gives the segments that are now known to be without the names."""
    head = await archive.files.read_part(archive.path(partition, name), 0, contents_size)
    try:
        items, _ = segment.contents_of(head, archive.where(partition, name))
    except ArchiveError as error:
        if error.trouble != "corrupt":
            raise
        return await _rewrite_from_index(store, archive, partition, name, players)
    if all(players.isdisjoint(it.players) for it in items):
        return {name}
    return await _rewrite(store, archive, partition, name, players)


async def _rewrite_from_index(
    store: RedisClient, archive: Archive, partition: str, name: str, players: Set[str]
) -> set[str]:
    """For a segment whose table of contents is corrupt. The index still leads to its games."""
    if not (old := await index.places_in_segment(store, partition, name)):
        # It is then salvaged as an orphan.
        await spares.drop_notes(store, partition, {name})
        return {name}
    new_name = await writing.announce(store, partition)
    assert new_name
    members = [
        segment.member(id, segment.anonymous(await reading.rows_at(archive, id, place), players))
        for id, place in old.items()
    ]
    if await writing.replace(store, archive, new_name, members, old):
        await writing.discard(store, archive, partition, name)
    return {new_name}


async def _rewrite(
    store: RedisClient, archive: Archive, partition: str, name: str, players: Set[str]
) -> set[str]:
    """The new file has even the games that this store has elsewhere, so the old one can go."""
    path, where = archive.path(partition, name), archive.where(partition, name)
    new_name = await writing.announce(store, partition)
    assert new_name
    data = await archive.files.read(path)
    items, contents_size = segment.contents_of(data, where)
    current = await index.places_of(store, (it.id for it in items))
    old = {id: place for id, place in current.items() if place.segment == name}
    stored = [
        Member(item, data[offset : offset + item.length])
        for item, offset in segment.offsets(items, contents_size)
    ]
    members = list(_without_names(stored, players, old, where))
    if members != stored and old:
        if await writing.replace(store, archive, new_name, members, old):
            await writing.discard(store, archive, partition, name)
        return {new_name}
    await store.call("SREM", keys.archive_writers(partition), new_name)
    if members != stored:
        if members:
            await spares.write(archive, partition, members)
        await writing.discard(store, archive, partition, name)
    return {name}


def _without_names(
    members: list[Member], players: Set[str], needed: Container[str], where: str
) -> Iterator[Member]:
    """Leaves out a corrupt game that may name them, unless it is `needed`."""
    for member in members:
        if not players.isdisjoint(member.item.players):
            try:
                rows = segment.rows_in(member.data, member.item.id, where)
            except ArchiveError:
                if member.item.id in needed:
                    raise
                continue
            if (anonymous := segment.anonymous(rows, players)) != rows:
                yield segment.member(member.item.id, anonymous)
                continue
        yield member
