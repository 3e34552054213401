"""Takes out of the index the games that the archive no longer has, so that the store can go on."""

import asyncio

from deste.archive import index, location, passes, writing
from deste.archive.errors import ArchiveError, ArchiveGone
from deste.errors import SetupError
from deste.eventlog.redis.client import RedisClient


async def give_up(store: RedisClient) -> int:
    """Gives how many. An archive that is only slow or out of reach keeps all its games.

    No file is deleted, so the games of a missing one that is put back are taken in again.
    """
    count, redirected = 0, await location.is_redirected(store)
    async for batch in passes.every_game(store):
        if redirected and any(isinstance(it, ArchiveGone) for it in batch.values()):
            raise SetupError(
                "--archive is neither where this store's archive was, nor a copy of it. Nothing "
                "was given up. Correct it, or leave it out."
            )
        lost = [id for id, it in batch.items() if isinstance(it, ArchiveError) and _is_lost(it)]
        places = await index.places_of(store, lost)
        count += sum(await asyncio.gather(*(writing.drop(store, *it) for it in places.items())))
    return count


def _is_lost(error: ArchiveError) -> bool:
    return error.trouble != "away" or isinstance(error, ArchiveGone)
