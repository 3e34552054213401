"""The counts that take a pass over the whole store."""

import math
import time
from datetime import UTC, date, datetime, timedelta

import msgspec
from msgspec import Struct

from deste.errors import Damaged
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.ops.status.passes import every_game, every_person
from deste.players.bans import is_banned

DAYS = 14

_SHARED, _LOCK = keys.unpartitioned("census", "last"), keys.unpartitioned("census", "lock")
_LEAST_PAUSE_SECONDS = 60
_PAUSE_FACTOR = 100
_MILLISECONDS_A_DAY = 86_400_000


class Census(Struct):
    """`games_a_day` are those that were played or resigned, by the day (UTC) of their end."""

    taken_at: datetime
    games_a_day: dict[date, int]
    players: int = 0
    banned: int = 0
    games: int = 0
    unfinished: int = 0
    damaged: int = 0


async def take(store: RedisClient) -> Census:
    now = datetime.now(UTC)
    days = [now.date() - timedelta(back) for back in reversed(range(DAYS))]
    census = Census(now, dict.fromkeys(days, 0))
    async for found in every_game(store):
        census.games += 1
        if isinstance(found, Damaged):
            census.damaged += 1
        elif found.game.result is None:
            census.unfinished += 1
        elif found.game.result.reason != "called_off":
            day = date(1970, 1, 1) + timedelta(found.updated_at // _MILLISECONDS_A_DAY)
            if day in census.games_a_day:
                census.games_a_day[day] += 1
    async for person in every_person(store):
        census.players += 1
        if isinstance(person, Damaged):
            census.damaged += 1
        else:
            census.banned += is_banned(person)
    return census


async def shared(store: RedisClient) -> Census | None:
    """The last one that any process took for the metrics."""
    found = await store.call("GET", _SHARED)
    return msgspec.json.decode(found, type=Census) if found else None


async def renew_shared(store: RedisClient) -> None:
    """One process at a time, and so seldom that it takes a hundredth of that one's time."""
    if not await store.call("SET", _LOCK, 1, "NX", "EX", 10 * _LEAST_PAUSE_SECONDS):
        return
    began = time.monotonic()
    census = await take(store)
    pause = max(_LEAST_PAUSE_SECONDS, math.ceil((time.monotonic() - began) * _PAUSE_FACTOR))
    await store.call("SET", _SHARED, msgspec.json.encode(census))
    await store.call("SET", _LOCK, 1, "EX", pause)
