"""The archives in a data folder, which no other store shares."""

import asyncio
import shutil
from contextlib import suppress
from pathlib import Path

import msgspec

from deste.archive import location, segment
from deste.archive.errors import ArchiveError
from deste.archive.location import MARKER, Archive, Marker
from deste.eventlog.redis.client import RedisClient


async def find_again(store: RedisClient, store_id: str | None) -> None:
    """For a Redis that has lost its link to the archive, now or earlier.

    A store that began a new archive while its first was away gets the first one's segments.
    """
    own = [it for it in await _folders(store) if store_id and _store_of(it) == store_id]
    if not own or store.archive_url not in (None, store.archive_in_data):
        return
    await location.link_in_data(store, own[0].name)
    with suppress(ArchiveError):
        archive = await location.for_writing(store)
        for folder in own:
            if folder.name != archive.id:
                await _move_into(archive, folder)


async def unused(store: RedisClient) -> list[Path]:
    own = await location.find(store)
    in_use = own and Path(own.files.url, own.id)
    return [it for it in await _folders(store) if it != in_use]


async def _move_into(archive: Archive, folder: Path) -> None:
    for file in await asyncio.to_thread(lambda: [*folder.glob(f"*/*{segment.SUFFIX}")]):
        path = archive.path(file.parent.name, file.name.removesuffix(segment.SUFFIX))
        await archive.write(path, await asyncio.to_thread(file.read_bytes))
    await asyncio.to_thread(shutil.rmtree, folder)


async def _folders(store: RedisClient) -> list[Path]:
    """The newest first."""

    def find(url: str) -> list[Path]:
        markers = sorted(Path(url).glob(f"*/{MARKER}"), key=lambda it: -it.stat().st_mtime)
        return [it.parent for it in markers]

    return await asyncio.to_thread(find, store.archive_in_data) if store.archive_in_data else []


def _store_of(folder: Path) -> str | None:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((folder / MARKER).read_bytes(), type=Marker).store
    return None
