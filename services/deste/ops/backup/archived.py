"""Puts back, from a backup, the finished games that are missing or can't be read in the archive."""

import asyncio
from contextlib import suppress
from itertools import islice
from typing import IO

from deste.archive import index, passes
from deste.archive.errors import ArchiveError
from deste.errors import Conflict, Damaged
from deste.eventlog import identity, keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.history import PROJECTOR_QUEUE, game_streams
from deste.ops.backup.file import Stream, header_of, store_id_in, streams_in
from deste.ops.backup.repair import Repaired, erased_among, without_names
from deste.ops.backup.restoring import extend
from deste.workers.archiver.returning import bring_back
from deste.workers.projector.project import project

_AT_ONCE = 100
_ENDED = b'["game_ended"'


async def repair_archived(store: RedisClient, source: IO[bytes]) -> tuple[int, Repaired]:
    """Gives how many came back into Redis, and what is left."""
    unreadable = {
        id
        async for batch in passes.every_game(store)
        for id, it in batch.items()
        if isinstance(it, ArchiveError)
    }
    # Another store's backup is full of games that this one never had.
    is_own = store_id_in(header_of(source)) == (await identity.examine(store)).id
    streams, restored, shorter = game_streams(store), 0, set[str]()
    ended = (it for it in streams_in(source) if it.kind == "game" and _has_ended(it))
    while batch := list({it.id: it for it in islice(ended, _AT_ONCE)}.values()):
        present = await asyncio.gather(*(streams.exists(it.id) for it in batch))
        lengths = await asyncio.gather(*(_length(store, it.id) for it in batch))
        for game, is_present, length in zip(batch, present, lengths, strict=True):
            if game.id in unreadable and await _replace_unreadable(store, game):
                unreadable.remove(game.id)
                restored += 1
            elif is_own and not is_present:
                await _add_missing(store, game)
                restored += 1
            elif 0 < length < len(game.entries):
                shorter.add(game.id)
    if not (restored or unreadable or shorter):
        why = "none is missing" if is_own else "this backup doesn't have this store's id"
        detail = f"Every archived game can be read, and {why}, so nothing was restored."
        raise Conflict("not_empty", detail)
    return restored, Repaired(lacking=len(unreadable), shorter=sorted(shorter))


async def _length(store: RedisClient, id: str) -> int:
    """0 for a game that is not a stream in Redis."""
    key = keys.of("game", id)
    return int(await store.call("TYPE", key) == b"stream" and await store.call("XLEN", key))


def _has_ended(game: Stream) -> bool:
    return any(word.startswith(_ENDED) for row in game.entries[-1:] for word in row[2:3])


async def _replace_unreadable(store: RedisClient, game: Stream) -> bool:
    place = (await index.places_of(store, [game.id])).get(game.id)
    if not place or len(game.entries) < place.events:
        return False
    rows = without_names(game.entries, await erased_among(store, game.entries))
    return await bring_back(store, game.id, rows)


async def _add_missing(store: RedisClient, game: Stream) -> None:
    rows = without_names(game.entries, await erased_among(store, game.entries))
    await extend(store, game._replace(entries=rows))
    # If this is interrupted, the projector finishes it.
    await queues.push(store, PROJECTOR_QUEUE, game.id)
    with suppress(Damaged):
        await project(game_streams(store), game.id, None)
