"""The part of an erasure that is done at once: the player's own streams, and their known games."""

import asyncio
from collections.abc import Iterable, Set
from itertools import compress

from deste.domain.rules import GAMES
from deste.errors import Damaged, NotFound
from deste.eventlog import keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.rewrite import rewrite, stored_events
from deste.eventlog.streams import stamp
from deste.history import PROJECTOR_QUEUE
from deste.multiplayer.quick_match import tickets
from deste.players import revocations
from deste.players.profile import PlayerErased
from deste.players.profile_store import PLAYER_CODEC, ProfileStore, ids_in
from deste.projections import game_lists
from deste.workers.erasure import archived
from deste.workers.erasure.games import erase_from_game, ever_seated

ERASURE_QUEUE = "erasures"

_BLANK = PLAYER_CODEC.encode(PlayerErased()).encode()
_ERASED = _BLANK.removesuffix(b"]")
_AT_ONCE = 50


async def erase(profiles: ProfileStore, id: str) -> set[str]:
    """Erases the person who owns this id, and gives all their ids.

    Its first write also queues the sweep, which finishes the work if this process dies.
    """
    store = profiles.streams.store
    if linked := await profiles.linked(id):
        marker = PlayerErased(ids_in(linked))
        await profiles.change(linked[0].id, lambda _: [marker], [ERASURE_QUEUE])
    elif keys.is_id(id) and not await profiles.profile(id) and await _listed_games(store, id):
        # The player's own stream has been lost, and their name is still in their games.
        entries = stamp(None, [PlayerErased((id,))])
        await profiles.streams.append(id, None, entries, queues=[ERASURE_QUEUE])
    if not (ids := await erased_with(profiles, id)):
        raise NotFound("not_found", f"There is no player with the id {id}.")
    await erase_profiles(profiles, ids)
    games = await _known_games(store, ids)
    await erase_from_games(store, games, ids)
    await archived.hide_names(store, games, ids)
    return ids


async def erased_with(profiles: ProfileStore, id: str) -> set[str]:
    """All ids of the person who owned this id, if that person has been erased."""
    seen: set[str] = set()
    onward: str | None = id
    while onward and onward not in seen and (profile := await profiles.profile(onward)):
        if profile.erased:
            return {id, *profile.erased}
        seen.add(onward)
        onward = profile.merged_into
    return set()


async def erase_profiles(profiles: ProfileStore, ids: Set[str]) -> None:
    """Leaves each stream with nothing but these ids, which a restore must know."""
    store, marker = profiles.streams.store, PlayerErased(tuple(sorted(ids)))
    for id in ids:
        key, blank = keys.of("player", id), _BLANK
        await revocations.record_erasure(store, id, marker)
        try:
            await profiles.change(id, lambda _: [marker])
        except Damaged:
            blank = PLAYER_CODEC.encode(marker).encode()
        stored = await stored_events(store, key)
        await rewrite(store, key, {it: blank for it in stored if not it.startswith(_ERASED)})
        profiles.invalidate(id)


async def erase_from_games(store: RedisClient, games: Iterable[str], ids: Set[str]) -> list[str]:
    """Gives those of the games in which one of these players has had a seat."""

    async def erase_if_seated(game: str) -> bool:
        if seated := await ever_seated(store, game) & ids:
            await erase_from_game(store, game, seated)
        return bool(seated)

    games = list(games)
    found: list[str] = []
    for at in range(0, len(games), _AT_ONCE):
        batch = games[at : at + _AT_ONCE]
        found += compress(batch, await asyncio.gather(*map(erase_if_seated, batch)))
    return found


async def queue_all_erased(store: RedisClient) -> None:
    """For a store whose queues are lost, or come from a backup made during an erasure."""

    async def queue_if_erased(key: str) -> None:
        last = await store.call("XREVRANGE", key, "+", "-", "COUNT", 1)
        if last and last[0][1][1].startswith(_ERASED):
            await queues.push(store, ERASURE_QUEUE, keys.id_in(key))

    async for found in store.scan(keys.every("player")):
        for failure in await asyncio.gather(*map(queue_if_erased, found), return_exceptions=True):
            if failure and not getattr(failure, "why", "").startswith("WRONGTYPE"):
                raise failure


async def _known_games(store: RedisClient, ids: Set[str]) -> set[str]:
    """The queue is read first: a game leaves it only once it is in its players' lists."""
    games = {job.id for job in await waiting_in(store, PROJECTOR_QUEUE)}
    for id in ids:
        games |= await _listed_games(store, id)
        games.update(await tickets.give_up(store, id))
    return games


async def _listed_games(store: RedisClient, id: str) -> set[str]:
    lists = [game_lists.key(id, it, name) for it in GAMES for name in game_lists.LIST_NAMES]
    found = await asyncio.gather(
        store.call("HKEYS", keys.of("left", id)),
        *(store.call("ZRANGE", key, 0, -1) for key in lists),
    )
    return {game_lists.id_in(label.decode()) for labels in found for label in labels}


async def waiting_in(store: RedisClient, queue: str) -> list[queues.Job]:
    names = [keys.shared(queue, partition) for partition in keys.PARTITIONS]
    found = await asyncio.gather(*(store.call("XRANGE", key, "-", "+") for key in names))
    return [queues.Job(fields[1].decode(), pointer) for it in found for pointer, fields in it]
