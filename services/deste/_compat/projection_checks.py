"""The released functions whose work each projection now does for itself."""

from collections.abc import AsyncIterator

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.projections import streaks
from deste.projections.game_lists import GameLists
from deste.projections.head_to_head import HeadToHead
from deste.projections.registry import PROJECTIONS
from deste.projections.snapshots import Snapshot
from deste.projections.sorted_sets import SortedSetProjection

_OWNERS: dict[str, SortedSetProjection] = {
    "shelf": GameLists(),
    "results": streaks.Streaks(),
    "tally": HeadToHead(),
}


async def of_game(store: RedisClient, state: Snapshot) -> list[str]:
    sentences = [it for projection in PROJECTIONS for it in await projection.check(store, state)]
    return [it[0].lower() + it[1:-1] for it in sentences]


async def of_streak(store: RedisClient, whose: str) -> list[str]:
    player, _, game = whose.partition(":")
    return await streaks.check_counters(store, player, game)


def strays(streams: Streams, key: str) -> AsyncIterator[str]:
    return _OWNERS[keys.kind_in(key)].orphan_members(streams, key)


async def is_stray(streams: Streams, key: str, label: str) -> bool:
    return await _OWNERS[keys.kind_in(key)].is_orphan(streams, key, label)
