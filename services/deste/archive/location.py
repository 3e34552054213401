"""Where a store's archive is, and the check that what lies there is that archive.

Each store writes under a random id of its own, which no backup holds. So a copy restored elsewhere
never touches the original's segments, and several stores can share a folder or a bucket.
"""

import asyncio
import secrets
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import msgspec
from msgspec import Struct

from deste.archive import index, segment
from deste.archive.errors import WAYS_OUT, ArchiveError, ArchiveGone
from deste.archive.files import GAME_SECONDS, Files, files_at
from deste.eventlog import identity, keys
from deste.eventlog.redis.client import RedisClient, Script

MARKER = "archive.json"

_SET = Script("""#!lua flags=allow-oom
redis.call('SET', KEYS[1], unpack(ARGV))
return redis.call('GET', KEYS[1])
""")


class _Link(Struct, frozen=True):
    """Kept in every partition. `in_data` says that the archive moves with the data folder."""

    id: str
    url: str
    in_data: bool


class Marker(Struct):
    """The file that says whose archive a folder is."""

    id: str
    store: str | None = None


class Archive(NamedTuple):
    files: Files
    id: str

    def path(self, partition: str, name: str) -> str:
        return f"{self.id}/{partition[:2]}/{name}{segment.SUFFIX}"

    def where(self, partition: str, name: str) -> str:
        return f"{self.files.url}/{self.path(partition, name)}"

    async def write(self, path: str, data: bytes) -> None:
        """Returns once the file is durable, and has been read back."""
        await self.files.write(path, data)
        # A disk that was unmounted just now would leave the file in the folder beneath it.
        await self.require_present()
        if await self.files.read(path) != data:
            why = f"{self.files.url}/{path} differs from what was just written"
            raise ArchiveError("corrupt", why)

    async def require_present(self) -> bytes:
        """Tells an archive that is not there at all from a segment that is lost."""
        try:
            return await self.files.read(f"{self.id}/{MARKER}", GAME_SECONDS)
        except ArchiveError as error:
            if error.trouble != "missing":
                raise
            why = f"{self.files.url} doesn't hold this store's archive, {self.id}"
            raise ArchiveGone(f"{why}. Check --archive. {WAYS_OUT}") from error


def link_key(partition: str) -> str:
    return keys.shared("archive", partition)


def linked(store: RedisClient, stored: bytes | None) -> Archive:
    """`stored` is the value of a `link_key`."""
    if stored is None:
        raise ArchiveError("away", "Redis no longer says where its archive is")
    link = _chosen(store, msgspec.json.decode(stored, type=_Link))
    return Archive(files_at(link.url), link.id)


async def find(store: RedisClient) -> Archive | None:
    """None until a game has been archived. Reads only Redis."""
    stored = next(filter(None, await _stored_links(store)), None)
    return linked(store, stored) if stored else None


async def url_of(store: RedisClient) -> str | None:
    """Where games go, or would."""
    archive = await find(store)
    return archive.files.url if archive else store.archive_url or store.archive_in_data


async def for_writing(store: RedisClient) -> Archive:
    """Begins the archive if there is none, and records where it is for the other processes."""
    stored = await _stored_links(store)
    if not (first := next(filter(None, stored), None)):
        url = store.archive_url or store.archive_in_data
        if url is None:
            raise ArchiveError("away", "This store has no archive. Pass --archive URL")
        new = _Link(secrets.token_hex(8), url, url == store.archive_in_data)
        first = await store.run(_SET, [link_key("00")], msgspec.json.encode(new), "NX")
    link = _chosen(store, msgspec.json.decode(first, type=_Link))
    archive = Archive(files_at(link.url), link.id)
    store_id, found = (await identity.examine(store)).id, None
    marker = msgspec.json.encode(Marker(link.id, store_id))
    try:
        found = await archive.require_present()
    except ArchiveGone:
        if not await _has_its_segments(store, archive):
            raise
    # A store that has lost its data has no id for now, and needs the marker's to find this again.
    if found is None or (store_id and found != marker):
        await archive.write(f"{link.id}/{MARKER}", marker)
    if set(stored) != {text := msgspec.json.encode(link)}:
        await asyncio.gather(*(store.run(_SET, [link_key(it)], text) for it in keys.PARTITIONS))
    return archive


async def mark_as_own(store: RedisClient) -> None:
    """For a store that has just got its id. If the archive is away, the next pass does it."""
    with suppress(ArchiveError):
        if await find(store):
            await for_writing(store)


async def link_in_data(store: RedisClient, id: str) -> None:
    """Takes this archive in the data folder for the store's, unless it has one."""
    if (url := store.archive_in_data) and not await find(store):
        await store.run(_SET, [link_key("00")], msgspec.json.encode(_Link(id, url, True)), "NX")


async def is_redirected(store: RedisClient) -> bool:
    """Whether this process's --archive is not where the store remembers its archive."""
    if not (stored := next(filter(None, await _stored_links(store)), None)):
        return False
    link = msgspec.json.decode(stored, type=_Link)
    return store.archive_url not in (None, link.url, link.in_data and store.archive_in_data)


async def _has_its_segments(store: RedisClient, archive: Archive) -> bool:
    """True if one that is indexed is there, or none is indexed."""
    indexed = await asyncio.gather(*(index.segments(store, it) for it in keys.PARTITIONS))
    for partition, names in zip(keys.PARTITIONS, indexed, strict=True):
        for name in islice(names, 1):
            try:
                return bool(await archive.files.read_part(archive.path(partition, name), 0, 1))
            except ArchiveError as error:
                if error.trouble == "away":
                    raise
    return not any(indexed)


def _chosen(store: RedisClient, link: _Link) -> _Link:
    """This process's --archive comes first, and then a data folder that has moved."""
    url = store.archive_url or (link.in_data and store.archive_in_data) or link.url
    if url == link.url:
        return link
    return _Link(link.id, url, url == store.archive_in_data)


async def _stored_links(store: RedisClient) -> list[bytes | None]:
    return list(await asyncio.gather(*(store.call("GET", link_key(it)) for it in keys.PARTITIONS)))
