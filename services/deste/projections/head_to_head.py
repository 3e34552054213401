"""The head-to-head score between the same people on the same sides, over all kinds of game.

It is a set of finished games, each scored with the side that won, so adding one twice is harmless.
"""

import asyncio
from collections.abc import Mapping, Sequence, Set
from itertools import islice, product

from msgspec import Struct

from deste.domain.events import Open
from deste.domain.outcomes import outcome
from deste.domain.state import Game
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.projections.change import Change
from deste.projections.game_lists import erased_in
from deste.projections.snapshots import Snapshot
from deste.projections.sorted_sets import SortedSetProjection

_DRAWN = 2
_MAX_PAIRINGS = 256


class Tally(Struct, frozen=True):
    """`wins` is by team, as they sit in the game that was asked about."""

    wins: tuple[int, ...]
    drawn: int


class HeadToHead(SortedSetProjection):
    key_kinds = ("tally",)

    async def apply(self, store: RedisClient, change: Change) -> None:
        await add(store, change.after.game, erased_in(change.after))

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        if entry := entry_for(snapshot.game, erased_in(snapshot)):
            key, score = entry
            stored = await store.call("ZSCORE", key, snapshot.game.id)
            if stored is None or float(stored) != score:
                return ["It is missing from its players' tally, or counts for the wrong side."]
        return []

    def belongs(self, key: str, member: str, snapshot: Snapshot) -> bool:
        entry = entry_for(snapshot.game, erased_in(snapshot))
        return entry is not None and entry[0] == key


def entry_for(game: Game, erased: Set[int] = frozenset()) -> tuple[str, int] | None:
    """The key under which this game counts and its score there, if it counts for all."""
    result, people = game.result, game.people
    if not result or len(people) < 2 or Open() in game.seats:
        return None
    if not all(outcome(game, seat, erased) for seat in people):
        return None
    key, swapped = _pairing_key(people)
    return key, _DRAWN if result.winner is None else result.winner ^ swapped


async def add(store: RedisClient, game: Game, erased: Set[int] = frozenset()) -> None:
    if counted := entry_for(game, erased):
        await store.call("ZADD", *counted, game.id)


async def between(store: RedisClient, people: Mapping[int, Sequence[str]]) -> Tally:
    """`people` has, by seat, all the ids under which each has played."""
    choices = islice(product(*people.values()), _MAX_PAIRINGS)
    pairings = dict(_pairing_key(dict(zip(people, ids, strict=True))) for ids in choices)
    counts = await asyncio.gather(
        *(
            store.call("ZCOUNT", key, score, score)
            for key, swapped in pairings.items()
            for score in (swapped, 1 - swapped, _DRAWN)
        )
    )
    return Tally((sum(counts[0::3]), sum(counts[1::3])), sum(counts[2::3]))


def _pairing_key(people: Mapping[int, str]) -> tuple[str, int]:
    """The same key whichever team each side is, and 1 if the key has team 1 first."""
    first, second = (sorted(id for at, id in people.items() if at % 2 == team) for team in (0, 1))
    sides = map(",".join, sorted((first, second)))
    return keys.of("tally", keys.new_id("tally", *sides)), int(second < first)
