"""A bell hangs on each game in which somebody wants to be told of their turn.

Only an append to such a game queues a ring. The bell holds the last turn for which it rang.
"""

import asyncio

from deste.domain.state import Game
from deste.errors import Damaged
from deste.eventlog import keys, queues
from deste.eventlog.redis.client import RedisClient, Script
from deste.players.directory import Players

QUEUE = "rings"

_CLAIM = Script("""
if tonumber(redis.call('GET', KEYS[1]) or ARGV[1]) >= tonumber(ARGV[1]) then return 0 end
redis.call('SET', KEYS[1], ARGV[1])
return 1
""")


async def enable(store: RedisClient, id: str) -> bool:
    """False if it hung there already."""
    return bool(await store.call("SET", keys.of("bell", id), 0, "NX"))


async def update(store: RedisClient, game: Game, *, quietly: bool) -> None:
    """For a game whose seats have changed, or which has ended."""
    if len(game.people) < 2:
        return
    if game.result:
        await store.call("DEL", keys.of("bell", game.id))
        return
    if any(await asyncio.gather(*(_subscribed(store, id) for id in game.people.values()))):
        await enable(store, game.id)
        if not quietly:
            # The append that seated them may have found no bell.
            await queues.push(store, QUEUE, game.id)


async def _subscribed(store: RedisClient, player: str) -> bool:
    """A player whose stream is damaged must not stop the game's projections."""
    try:
        return bool(await Players(store).subscriptions(player))
    except Damaged:
        return False


async def claim(store: RedisClient, id: str, turn: int) -> bool:
    """True for the first to ask about this turn, and for nobody after."""
    return bool(await store.run(_CLAIM, [keys.of("bell", id)], turn))
