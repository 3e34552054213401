"""Keeps each player's results in the order in which they happened, even if the clock is set back.

Streaks follow from the games' end times, which must therefore be right in the log itself.
"""

import asyncio

from msgspec.structs import replace

from deste.domain.state import Game
from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient

_TIME_DIGITS = 14


async def after_earlier_results(store: RedisClient, ending: list[Entry], game: Game) -> list[Entry]:
    """A game's last entries, dated later than every result that its people have in that game."""
    results = [keys.of("results", f"{player}:{game.game}") for player in game.people.values()]
    latest = await asyncio.gather(*(store.call("ZRANGE", key, -1, -1) for key in results))
    earliest = max((int(found[0][:_TIME_DIGITS]) + 1 for found in latest if found), default=0)
    return [replace(entry, at=max(entry.at, earliest)) for entry in ending]
