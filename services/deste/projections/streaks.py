"""Streak and Best. They follow from results in the order of their end times, not of arrival."""

import asyncio
import heapq
from collections.abc import Sequence

from msgspec import Struct

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.projections import game_lists
from deste.projections.game_lists import Outcome
from deste.projections.snapshots import Snapshot

_STEP = """
local results, tally = KEYS[1], KEYS[2]
local function count(streak, best, run)
  for _, one in ipairs(run) do
    local letter = string.sub(one, -1)
    if letter == 'w' then streak = streak + 1 elseif letter == 'l' then streak = 0 end
    best = math.max(best, streak)
  end
  redis.call('HSET', tally, 'streak', streak, 'best', best)
end
"""
# A result that is not the latest voids the tally. Says whether a tally stands.
_ADD = Script(f"""{_STEP}
if redis.call('ZADD', results, 0, ARGV[1]) == 1 then
  local held = redis.call('HMGET', tally, 'streak', 'best')
  if held[1] and redis.call('ZRANGE', results, -1, -1)[1] == ARGV[1] then
    count(tonumber(held[1]), tonumber(held[2]), {{ARGV[1]}})
  else
    redis.call('DEL', tally)
  end
end
return redis.call('EXISTS', tally)
""")
_RECOUNT = Script(f"""{_STEP}
if ARGV[1] == 'if void' and redis.call('EXISTS', tally) == 1 then return end
local run = redis.call('ZRANGE', results, 0, -1)
if #run == 0 then redis.call('DEL', tally) else count(0, 0, run) end
""")


class Stats(Struct, frozen=True):
    played: int
    won: int
    drawn: int
    lost: int
    streak: int
    best: int


def result_label(state: Snapshot, outcome: Outcome) -> str:
    return game_lists.label(state.updated_at, state.game.id) + outcome[0]


async def add(
    store: RedisClient, player: str, state: Snapshot, outcome: Outcome, *, later: bool
) -> None:
    """`later` promises a recount. Without it, a batch's results for a player share one."""
    both = _keys(player, state.game.game)
    if not await store.run(_ADD, both, result_label(state, outcome)) and not later:
        await store.run(_RECOUNT, both, "if void")


async def recount(store: RedisClient, player: str, game: str) -> None:
    await store.run(_RECOUNT, _keys(player, game), "always")


async def stats(store: RedisClient, players: Sequence[str], game: str) -> Stats:
    """For one person, who may have played under several ids before linking them."""
    counts = [game_lists.count(store, players, [game], outcome) for outcome in game_lists.OUTCOMES]
    (won, drawn, lost), run = await asyncio.gather(
        asyncio.gather(*counts), _streak(store, players, game)
    )
    return Stats(won + drawn + lost, won, drawn, lost, *run)


async def _streak(store: RedisClient, players: Sequence[str], game: str) -> tuple[int, int]:
    held = await asyncio.gather(
        *(store.call("HMGET", _keys(player, game)[1], "streak", "best") for player in players)
    )
    kept = [(int(streak), int(best)) for streak, best in held if streak is not None]
    if len(kept) <= 1:
        return kept[0] if kept else (0, 0)
    results = (store.call("ZRANGE", _keys(player, game)[0], 0, -1) for player in players)
    streak = best = 0
    for result in heapq.merge(*await asyncio.gather(*results)):
        streak = 0 if result.endswith(b"l") else streak + result.endswith(b"w")
        best = max(best, streak)
    return streak, best


def _keys(player: str, game: str) -> list[str]:
    return [keys.of(kind, f"{player}:{game}") for kind in ("results", "streak")]
