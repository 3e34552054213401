"""Marks the games in which a player has subscribed to turn notifications.

Only an append to a marked game queues a notification. The mark holds the last turn notified.
"""

import asyncio

from deste.domain.state import Game
from deste.errors import Damaged
from deste.eventlog import queues
from deste.eventlog.redis.client import RedisClient, Script
from deste.history import NOTIFICATION_QUEUE, notification_key
from deste.players.directory import Players
from deste.projections.change import Change
from deste.projections.projection import Projection
from deste.projections.snapshots import Snapshot

_CLAIM = Script("""
if tonumber(redis.call('GET', KEYS[1]) or ARGV[1]) >= tonumber(ARGV[1]) then return 0 end
redis.call('SET', KEYS[1], ARGV[1])
return 1
""")


class TurnNotifications(Projection):
    async def apply(self, store: RedisClient, change: Change) -> None:
        if change.leavers and change.after.game.status == "waiting":
            # The table will fill again, and the cut that follows is a new one.
            await store.call("SET", notification_key(change.after.game.id), 0, "XX")
        if change.seats_or_result_changed:
            await update(store, change.after.game, quietly=change.rebuilding)

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        """Subscriptions come and go outside a game's stream, so its events don't fix the mark."""
        return []


async def enable(store: RedisClient, id: str) -> bool:
    """False if the game was marked already."""
    return bool(await store.call("SET", notification_key(id), 0, "NX"))


async def update(store: RedisClient, game: Game, *, quietly: bool) -> None:
    """For a game whose seats have changed, or which has ended."""
    if len(game.people) < 2:
        return
    if game.result:
        await store.call("DEL", notification_key(game.id))
        return
    if any(await asyncio.gather(*(_subscribed(store, id) for id in game.people.values()))):
        await enable(store, game.id)
        if not quietly:
            # The append that seated them may have come before the mark.
            await queues.push(store, NOTIFICATION_QUEUE, game.id)


async def _subscribed(store: RedisClient, player: str) -> bool:
    """A player whose stream is damaged must not stop the game's projections."""
    try:
        return bool(await Players(store).subscriptions(player))
    except Damaged:
        return False


async def claim(store: RedisClient, id: str, turn: int) -> bool:
    """True for the first to ask about this turn, and for nobody after."""
    return bool(await store.run(_CLAIM, [notification_key(id)], turn))
