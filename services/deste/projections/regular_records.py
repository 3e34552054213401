"""Each player's results against each of the regulars, in games with no other person.

A member is a game's id and an opponent's seat. Its score names the regular and the outcome.
"""

import asyncio
from collections.abc import Sequence
from itertools import product
from typing import Annotated, get_args

from msgspec import Meta, Struct

from deste.domain.regulars import Regular, opponents
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.projections import game_lists, snapshots
from deste.projections.change import Change
from deste.projections.snapshots import Snapshot
from deste.projections.sorted_sets import SortedSetProjection
from deste.tasks import together

# Stored as positions in this list, so a new regular goes at the end.
_SCORES = list(product(get_args(Regular), ("won", "drawn", "lost")))

_COUNT = Script("""
local counts = {}
if redis.call('EXISTS', KEYS[1]) == 0 then return counts end
for score = 0, ARGV[1] - 1 do counts[score + 1] = redis.call('ZCOUNT', KEYS[1], score, score) end
return counts
""")


class RegularRecord(Struct):
    """Your finished games against one regular."""

    won: Annotated[int, Meta(description="Games that you won.")]
    drawn: Annotated[int, Meta(description="Games that were drawn.")]
    lost: Annotated[int, Meta(description="Games that you lost or resigned.")]


class RegularRecords(SortedSetProjection):
    key_kinds = ("regulars",)

    async def apply(self, store: RedisClient, change: Change) -> None:
        entries = _entries(change.after).items()
        await together(*(store.call("ZADD", key, score, it) for (key, it), score in entries))

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        for (key, member), score in _entries(snapshot).items():
            stored = await store.call("ZSCORE", key, member)
            if (stored is None or float(stored) != score) and not await _predates(store, snapshot):
                return ["It is missing from its player's record against the regulars, or is wrong."]
        return []

    def belongs(self, key: str, member: str, snapshot: Snapshot) -> bool:
        return (key, member) in _entries(snapshot)

    def game_id(self, member: str) -> str:
        return member[: keys.ID_LENGTH]


async def of(store: RedisClient, players: Sequence[str], game: str) -> dict[str, RegularRecord]:
    """For one person, under all their ids. A regular whom they have never played is left out."""
    found = await asyncio.gather(
        *(store.run(_COUNT, [_key(player, game)], len(_SCORES)) for player in players)
    )
    totals = [sum(counts) for counts in zip(*filter(None, found), strict=True)]
    return {
        _SCORES[at][0]: RegularRecord(*totals[at : at + 3])
        for at in range(0, len(totals), 3)
        if any(totals[at : at + 3])
    }


def _entries(snapshot: Snapshot) -> dict[tuple[str, str], int]:
    """Each key and member that this game adds, with its score."""
    game = snapshot.game
    if game.repeats_deal:
        return {}
    return {
        (_key(player, game.game), f"{game.id}{at}"): _SCORES.index((regular, outcome))
        for seat, player in game.people.items()
        if (outcome := game_lists.counted_outcome(snapshot, seat))
        for at, regular in opponents(game.id, game.seats).items()
    }


async def _predates(store: RedisClient, snapshot: Snapshot) -> bool:
    """Whether the first release projected this game. It joins the record at the next rebuild."""
    stored = await snapshots.stored(store, snapshot.game.id)
    return stored is not None and stored.marks is None


def _key(player: str, game: str) -> str:
    return keys.of("regulars", f"{player}:{game}")
