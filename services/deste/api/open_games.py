"""The limit on a player's open games, which holds for parallel requests and a slow projector."""

import asyncio
import time

from deste.api.limits import OPEN_GAMES
from deste.domain.rules import GAMES
from deste.errors import TooMany
from deste.eventlog import keys
from deste.eventlog.redis.client import Script
from deste.eventlog.streams import Streams
from deste.players.directory import Player
from deste.projections import game_lists, snapshots

_REQUEST_SECONDS = 30
"""Longer than it takes a request that was let through to seat its player."""

_RESERVE = Script("""
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], 86400)
return redis.call('HGETALL', KEYS[1])
""")


async def reserve(streams: Streams, player: Player, id: str) -> None:
    """Counts the game before it exists. Raises TooMany if there is no room for it."""
    store, key = streams.store, keys.of("opening", player.id)
    flat = await store.run(_RESERVE, [key], id, int(time.time()))
    reserved = {game.decode(): int(at) for game, at in zip(flat[::2], flat[1::2], strict=True)}
    labels = await game_lists.page(store, player.ids, list(GAMES), ["active"], None, 2 * OPEN_GAMES)
    games = {*map(game_lists.id_in, labels), id}
    unlisted = [game for game in reserved if game not in games]
    open_ones = await asyncio.gather(
        *(_is_open(streams, player, game, reserved[game]) for game in unlisted)
    )
    if closed := [game for game, is_open in zip(unlisted, open_ones, strict=True) if not is_open]:
        await store.call("HDEL", key, *closed)
    if (count := len(games) + sum(open_ones)) > OPEN_GAMES:
        await store.call("HDEL", key, id)
        detail = f"You have {count - 1} games open. Finish or resign one first."
        raise TooMany("too_many_open_games", detail, retry_after=60)


async def _is_open(streams: Streams, player: Player, id: str, reserved_at: int) -> bool:
    snapshot = await snapshots.readable(streams, id)
    if snapshot and (snapshot.game.result or snapshot.game.seat_of(player.ids) is not None):
        return snapshot.game.result is None
    return abs(time.time() - reserved_at) < _REQUEST_SECONDS
