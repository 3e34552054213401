"""Streak and Best. They follow from results in the order of their end times, not of arrival."""

import asyncio
import heapq
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.streams import Streams
from deste.projections import game_lists
from deste.projections.change import Change
from deste.projections.game_lists import Outcome
from deste.projections.projection import Orphan
from deste.projections.snapshots import Snapshot
from deste.projections.sorted_sets import SortedSetProjection
from deste.ratings.shapes import Rating
from deste.tasks import together

_PAGE = 1000

_COUNT = """
local results, counters = KEYS[1], KEYS[2]
local function count(streak, best, run)
  for _, one in ipairs(run) do
    local letter = string.sub(one, -1)
    if letter == 'w' then streak = streak + 1 elseif letter == 'l' then streak = 0 end
    best = math.max(best, streak)
  end
  redis.call('HSET', counters, 'streak', streak, 'best', best)
end
"""
# A result that is not the latest deletes the counters. Returns whether they exist.
_ADD = Script(f"""{_COUNT}
if redis.call('ZADD', results, 0, ARGV[1]) == 1 then
  local stored = redis.call('HMGET', counters, 'streak', 'best')
  if stored[1] and redis.call('ZRANGE', results, -1, -1)[1] == ARGV[1] then
    count(tonumber(stored[1]), tonumber(stored[2]), {{ARGV[1]}})
  else
    redis.call('DEL', counters)
  end
end
return redis.call('EXISTS', counters)
""")
_RECOUNT = Script(f"""{_COUNT}
if ARGV[1] == 'if missing' and redis.call('EXISTS', counters) == 1 then return end
local run = redis.call('ZRANGE', results, 0, -1)
if #run == 0 then redis.call('DEL', counters) else count(0, 0, run) end
""")


class Stats(Struct, frozen=True):
    played: int
    won: int
    drawn: int
    lost: int
    streak: int
    best: int
    rating: Annotated[Rating | None, Meta(description="Null until a rated game has counted.")] = (
        None
    )


class Streaks(SortedSetProjection):
    """For each player and kind of game: a sorted set of results, and counters derived from it.

    The counters are checked and repaired together with their results, or alone if there are none.
    """

    key_kinds = ("results", "streak")

    async def apply(self, store: RedisClient, change: Change) -> None:
        after, later = change.after, change.rebuilding
        if outcomes := _outcomes(after).items():
            await together(*(add(store, id, after, it, later=later) for id, it in outcomes))

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        faults = []
        for player, outcome in _outcomes(snapshot).items():
            results, _ = _keys(player, snapshot.game.game)
            if await store.call("ZSCORE", results, result_label(snapshot, outcome)) is None:
                faults.append(f"It is missing from the streak of player {player}.")
        return faults

    async def find_orphans(self, streams: Streams, key: str) -> list[Orphan]:
        orphans = []
        if keys.kind_in(key) == "results":
            orphans = await super().find_orphans(streams, key)
        elif await _has_results(streams.store, key):
            return []
        player, game = _player_and_game(key)
        wrong = await check_counters(streams.store, player, game)
        return orphans + [Orphan("player", player, f"In {game}, {it}.") for it in wrong]

    async def remove_orphans(self, streams: Streams, key: str) -> None:
        if keys.kind_in(key) == "results":
            await super().remove_orphans(streams, key)
        elif await _has_results(streams.store, key):
            return
        await recount(streams.store, *_player_and_game(key))

    def belongs(self, key: str, member: str, snapshot: Snapshot) -> bool:
        player, game = _player_and_game(key)
        outcome = _outcomes(snapshot).get(player)
        if outcome is None or game != snapshot.game.game:
            return False
        return member == result_label(snapshot, outcome)

    def game_id(self, member: str) -> str:
        return game_lists.id_in(member)


def result_label(snapshot: Snapshot, outcome: Outcome) -> str:
    """Ends in a capital for practice or a challenge, which Streak and Best pass over."""
    letter = outcome[0].upper() if snapshot.game.repeats_deal else outcome[0]
    return game_lists.label(snapshot.updated_at, snapshot.game.id) + letter


async def add(
    store: RedisClient, player: str, snapshot: Snapshot, outcome: Outcome, *, later: bool
) -> None:
    """With `later`, the caller must recount. Otherwise a batch of results shares one recount."""
    both = _keys(player, snapshot.game.game)
    if not await store.run(_ADD, both, result_label(snapshot, outcome)) and not later:
        await store.run(_RECOUNT, both, "if missing")


async def recount(store: RedisClient, player: str, game: str) -> None:
    await store.run(_RECOUNT, _keys(player, game), "always")


async def stats(store: RedisClient, players: Sequence[str], game: str) -> Stats:
    """For one person, who may have played under several ids before linking them."""
    counts = [game_lists.count(store, players, [game], outcome) for outcome in game_lists.OUTCOMES]
    counters = [store.call("HMGET", _keys(id, game)[1], "streak", "best") for id in players]
    (won, drawn, lost), stored = await asyncio.gather(
        asyncio.gather(*counts), asyncio.gather(*counters)
    )
    kept = [(int(streak), int(best)) for streak, best in stored if streak is not None]
    if len(kept) > 1:
        return await _merged_stats(store, players, game)
    return Stats(won + drawn + lost, won, drawn, lost, *(kept[0] if kept else (0, 0)))


async def _merged_stats(store: RedisClient, players: Sequence[str], game: str) -> Stats:
    """A game that two of these ids played counts once, or not at all if one beat the other."""
    found = (store.call("ZRANGE", _keys(player, game)[0], 0, -1) for player in players)
    by_game = groupby(heapq.merge(*await asyncio.gather(*found)), key=lambda it: it[:-1])
    results = [ends.pop() for _, same in by_game if len(ends := {it[-1:] for it in same}) == 1]
    won, drawn, lost = map([it.lower() for it in results].count, (b"w", b"d", b"l"))
    return Stats(len(results), won, drawn, lost, *_count(results))


async def check_counters(store: RedisClient, player: str, game: str) -> list[str]:
    """Compares the counters with the stored results, which are checked game by game."""
    results, counters = _keys(player, game)
    while True:
        size, streak, best = await store.call("ZCARD", results), 0, 0
        for start in range(0, size, _PAGE):
            page = await store.call("ZRANGE", results, start, start + _PAGE - 1)
            streak, best = _count(page, streak, best)
        stored = await store.call("HMGET", counters, "streak", "best")
        # Otherwise a game ended meanwhile.
        if await store.call("ZCARD", results) == size:
            break
    found = [value.decode(errors="replace") if value else "0" for value in stored]
    if found == [str(streak), str(best)]:
        return []
    return [f"streak and best are {' and '.join(found)}, but the results give {streak} and {best}"]


def _count(results: Iterable[bytes], streak: int = 0, best: int = 0) -> tuple[int, int]:
    for result in results:
        streak = 0 if result.endswith(b"l") else streak + result.endswith(b"w")
        best = max(best, streak)
    return streak, best


def _outcomes(snapshot: Snapshot) -> dict[str, Outcome]:
    people = snapshot.game.people.items()
    return {id: it for seat, id in people if (it := game_lists.counted_outcome(snapshot, seat))}


async def _has_results(store: RedisClient, key: str) -> bool:
    return bool(await store.call("EXISTS", keys.of("results", keys.id_in(key))))


def _player_and_game(key: str) -> tuple[str, str]:
    player, _, game = keys.id_in(key).partition(":")
    return player, game


def _keys(player: str, game: str) -> list[str]:
    return [keys.of(kind, f"{player}:{game}") for kind in ("results", "streak")]
