"""Streak and Best. They follow from results in the order of their end times, not of arrival."""

import asyncio
import heapq
from collections.abc import Sequence

from msgspec import Struct

from deste.log import keys
from deste.log.store import Script, Store
from deste.projections import shelves
from deste.projections.shelves import Outcome
from deste.projections.states import State

# ARGV[1] is a result to add, if any. One that is not the latest makes for a recount, unless
# ARGV[2] promises one later.
_COUNT = Script("""
local results, tally, result = KEYS[1], KEYS[2], ARGV[1]
local streak, best, run = 0, 0, nil
if result ~= '' then
  if redis.call('ZADD', results, 0, result) == 0 then return end
  if redis.call('ZRANGE', results, -1, -1)[1] == result then
    local held = redis.call('HMGET', tally, 'streak', 'best')
    if held[1] then streak, best, run = tonumber(held[1]), tonumber(held[2]), {result} end
  elseif ARGV[2] == '1' then
    return
  end
end
run = run or redis.call('ZRANGE', results, 0, -1)
if #run == 0 then return redis.call('DEL', tally) end
for _, one in ipairs(run) do
  local letter = string.sub(one, -1)
  if letter == 'w' then streak = streak + 1 elseif letter == 'l' then streak = 0 end
  best = math.max(best, streak)
end
redis.call('HSET', tally, 'streak', streak, 'best', best)
""")


class Stats(Struct, frozen=True):
    played: int
    won: int
    drawn: int
    lost: int
    streak: int
    best: int


def result_label(state: State, outcome: Outcome) -> str:
    return shelves.label(state.updated_at, state.game.id) + outcome[0]


async def add(store: Store, player: str, state: State, outcome: Outcome, *, later: bool) -> None:
    both = _keys(player, state.game.game)
    await store.run(_COUNT, both, result_label(state, outcome), int(later))


async def recount(store: Store, player: str, game: str) -> None:
    await store.run(_COUNT, _keys(player, game), "", 0)


async def stats(store: Store, players: Sequence[str], game: str) -> Stats:
    """For one person, who may have played under several ids before linking them."""
    counts = [shelves.count(store, players, [game], outcome) for outcome in shelves.OUTCOMES]
    (won, drawn, lost), run = await asyncio.gather(
        asyncio.gather(*counts), _streak(store, players, game)
    )
    return Stats(won + drawn + lost, won, drawn, lost, *run)


async def _streak(store: Store, players: Sequence[str], game: str) -> tuple[int, int]:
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
