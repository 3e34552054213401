"""Takes players out of what Redis keeps of archived games. None of it needs the archive."""

import asyncio
from collections.abc import Iterable, Set

from deste.archive import erasure, index
from deste.eventlog.redis.client import RedisClient
from deste.multiplayer.shares import Shares
from deste.projections import snapshots
from deste.workers.erasure.games import erase_from_snapshot

_AT_ONCE = 50


async def hide_names(store: RedisClient, games: Iterable[str], ids: Set[str]) -> None:
    """From every reader of the archive, and from the lists of those `games` that are archived."""
    await erasure.hide(store, ids)
    await _erase_from(store, list(await index.places_of(store, games)), ids)


async def hide_names_everywhere(store: RedisClient, ids: Set[str]) -> None:
    await erasure.hide(store, ids)
    async for entries in index.entries(store):
        await _erase_from(store, [it[0] for it in entries.items() if _may_name(*it, ids)], ids)
    # A player who left a table before the deal may have shared it.
    shares = Shares(store)
    async for games in shares.streams.ids():
        for game in await index.places_of(store, games):
            await shares.erase(game, ids)


def _may_name(game: str, entry: bytes, ids: Set[str]) -> bool:
    snapshot = snapshots.in_index(game, entry)
    return snapshot is None or not ids.isdisjoint(snapshot.game.people.values())


async def _erase_from(store: RedisClient, games: list[str], ids: Set[str]) -> None:
    async def erase_from(game: str) -> None:
        await Shares(store).erase(game, ids)
        await erase_from_snapshot(store, game, ids)

    for at in range(0, len(games), _AT_ONCE):
        await asyncio.gather(*map(erase_from, games[at : at + _AT_ONCE]))
