"""The running tally between the same people on the same sides, over both games.

It is a set of finished games, each scored with the side that won, so adding one twice is harmless.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product

from msgspec import Struct

from deste.domain.events import Open
from deste.domain.state import Game
from deste.errors import Damaged
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.projections import snapshots

_DRAWN = 2
_MOST_LINE_UPS = 256
_PAGE = 50


class Tally(Struct, frozen=True):
    """`wins` is by team, as they sit in the game that was asked about."""

    wins: tuple[int, ...]
    drawn: int


def entry_for(game: Game) -> tuple[str, int] | None:
    """The key under which this game counts and its score there, if it counts."""
    result, people = game.result, game.people
    if not result or result.reason == "called_off" or len(people) < 2 or Open() in game.seats:
        return None
    key, swapped = _line_up(people)
    return key, _DRAWN if result.winner is None else result.winner ^ swapped


async def add(store: RedisClient, game: Game) -> None:
    if counted := entry_for(game):
        await store.call("ZADD", *counted, game.id)


async def between(store: RedisClient, people: Mapping[int, Sequence[str]]) -> Tally:
    """`people` has, by seat, all the ids under which each has played."""
    choices = islice(product(*people.values()), _MOST_LINE_UPS)
    line_ups = dict(_line_up(dict(zip(people, ids, strict=True))) for ids in choices)
    counts = await asyncio.gather(
        *(
            store.call("ZCOUNT", key, score, score)
            for key, swapped in line_ups.items()
            for score in (swapped, 1 - swapped, _DRAWN)
        )
    )
    return Tally((sum(counts[0::3]), sum(counts[1::3])), sum(counts[2::3]))


async def orphans(streams: Streams, key: str) -> AsyncIterator[str]:
    """The games in this tally that the log doesn't put there. A damaged one keeps its place."""
    cursor = b"0"
    while True:
        cursor, found = await streams.store.call("ZSCAN", key, cursor, "COUNT", _PAGE)
        for id in map(bytes.decode, found[::2]):
            with suppress(Damaged):
                state = await snapshots.current(streams, id)
                counted = entry_for(state.game) if state else None
                if counted is None or counted[0] != key:
                    yield id
        if cursor == b"0":
            return


def _line_up(people: Mapping[int, str]) -> tuple[str, int]:
    """The same key whichever team each side is, and 1 if the key has team 1 first."""
    first, second = (sorted(id for at, id in people.items() if at % 2 == team) for team in (0, 1))
    sides = map(",".join, sorted((first, second)))
    return keys.of("tally", keys.new_id("tally", *sides)), int(second < first)
