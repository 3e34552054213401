"""Replaces a segment by one without some players' names, or with a sound table of contents."""

import asyncio
from collections.abc import Container, Iterator, Set
from typing import NamedTuple

from deste.archive import index, location, segment, spares, writing
from deste.archive.errors import ArchiveError
from deste.archive.index import Place
from deste.archive.location import Archive
from deste.archive.segment import Item, Member
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient


class _Stored(NamedTuple):
    """`indexed` are the games that this store has only here."""

    members: list[Member]
    indexed: dict[str, Place]
    salvaged: bool


async def read_contents(
    archive: Archive, partition: str, name: str, size: int
) -> list[Item] | None:
    """A segment's table of contents, or None if it is corrupt."""
    head = await archive.files.read_part(archive.path(partition, name), 0, size)
    found = _contents_in(head, archive.where(partition, name))
    return found[0] if found else None


async def with_corrupt_contents(store: RedisClient) -> list[tuple[str, str]]:
    """Their partitions and names. Other troubles show when the games are read."""
    found: list[tuple[str, str]] = []
    if (archive := await location.find(store)) is None:
        return found
    for partition in keys.PARTITIONS:
        for name, it in (await index.segments(store, partition)).items():
            try:
                if await read_contents(archive, partition, name, it.contents_size) is None:
                    found.append((partition, name))
            except ArchiveError as error:
                if error.trouble == "away":
                    return found
    return found


async def repair_contents(store: RedisClient) -> None:
    """Leaves a segment in which a game is corrupt too, until that is restored or given up."""
    if corrupt := await with_corrupt_contents(store):
        archive = await location.for_writing(store)
        for partition, name in corrupt:
            try:
                await rewrite(store, archive, partition, name, set())
            except ArchiveError as error:
                if error.trouble == "away":
                    raise


async def rewrite(
    store: RedisClient, archive: Archive, partition: str, name: str, players: Set[str]
) -> str:
    """Gives the segment that is now known to be without the names.

    The new file has even the games that this store has elsewhere, so the old one can go.
    """
    new_name = await writing.announce(store, partition)
    assert new_name
    stored = await _read(store, archive, partition, name)
    where = archive.where(partition, name)
    members = list(_without_names(stored.members, players, stored.indexed, where))
    changed = stored.salvaged or members != stored.members
    if changed and stored.indexed:
        if await writing.replace(store, archive, new_name, members, stored.indexed):
            await writing.discard(store, archive, partition, name)
        return new_name
    await store.call("SREM", keys.archive_writers(partition), new_name)
    # A spare is named for its content, so a repaired one may take its own place.
    if changed and not (members and await spares.write(archive, partition, members) == name):
        await writing.discard(store, archive, partition, name)
    return name


async def _read(store: RedisClient, archive: Archive, partition: str, name: str) -> _Stored:
    data = await archive.files.read(archive.path(partition, name))
    where = archive.where(partition, name)
    if contents := _contents_in(data, where):
        places = await index.places_of(store, (it.id for it in contents[0]))
        members = [Member(it, data[at : at + it.length]) for it, at in segment.offsets(*contents)]
        return _Stored(members, {id: it for id, it in places.items() if it.segment == name}, False)
    members = await asyncio.to_thread(segment.salvaged, data)
    indexed = await index.places_in_segment(store, partition, name)
    if lost := indexed.keys() - {it.item.id for it in members}:
        raise ArchiveError("corrupt", f"{where} is corrupt at its start and at game {min(lost)}")
    return _Stored(members, indexed, True)


def _contents_in(data: bytes, where: str) -> tuple[list[Item], int] | None:
    try:
        return segment.contents_of(data, where)
    except ArchiveError as error:
        if error.trouble != "corrupt":
            raise
        return None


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
