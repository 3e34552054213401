"""Each player's games, on one shelf for each kind of game and outcome, in order of creation.

A page of any filter is a merge of a few shelves, however many games there are.
"""

import asyncio
import heapq
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from deste.domain.state import Game
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.projections.snapshots import Snapshot

Outcome = Literal["won", "drawn", "lost"]
ListName = Literal["active", "called_off"] | Outcome

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
LIST_NAMES: tuple[ListName, ...] = ("active", "called_off", *OUTCOMES)

_TIME_DIGITS = 14

# A slow projector may come with old news: a game that has since ended, or a seat since left.
_SHELVE = Script("""
local left, active, target = KEYS[1], KEYS[2], KEYS[ARGV[3] + 2]
local label, version = ARGV[1], tonumber(ARGV[2])
if target ~= active then
  redis.call('ZREM', active, label)
else
  if tonumber(redis.call('HGET', left, label) or 0) > version then return end
  for n = 3, #KEYS do
    if redis.call('ZSCORE', KEYS[n], label) then return end
  end
end
redis.call('ZADD', target, 0, label)
""")
_UNSHELVE = Script("""
if tonumber(redis.call('HGET', KEYS[1], ARGV[1]) or 0) >= tonumber(ARGV[2]) then return end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('ZREM', KEYS[2], ARGV[1])
""")


def outcome(game: Game, seat: int) -> Outcome | None:
    if game.result is None or game.result.reason == "called_off":
        return None
    if game.result.winner is None:
        return "drawn"
    return "won" if game.result.winner == seat % 2 else "lost"


def list_for(game: Game, seat: int) -> ListName:
    return outcome(game, seat) or ("called_off" if game.result else "active")


def key(player: str, game: str, shelf: str) -> str:
    return keys.of("shelf", f"{player}:{game}:{shelf}")


def label(at: int, id: str) -> str:
    """Sorts by time as text."""
    return f"{at:0{_TIME_DIGITS}d}{id}"


def id_in(label: str) -> str:
    return label[_TIME_DIGITS : _TIME_DIGITS + keys.ID_LENGTH]


async def add(store: RedisClient, player: str, state: Snapshot, seat: int) -> None:
    game = state.game
    shelves = [keys.of("left", player), *(key(player, game.game, shelf) for shelf in LIST_NAMES)]
    place = LIST_NAMES.index(list_for(game, seat))
    await store.run(_SHELVE, shelves, label(state.created_at, game.id), game.version, place)


async def remove(store: RedisClient, player: str, state: Snapshot, seq: int) -> None:
    """For a player who left the table with event `seq`."""
    shelves = [keys.of("left", player), key(player, state.game.game, "active")]
    await store.run(_UNSHELVE, shelves, label(state.created_at, state.game.id), seq)


async def page(
    store: RedisClient,
    players: Iterable[str],
    games: Sequence[str],
    shelves: Sequence[ListName],
    before: str | None,
    most: int,
) -> list[str]:
    """Labels, newest first, from just below the label `before`."""
    start = f"({before}" if before else "+"
    found = await asyncio.gather(
        *(
            store.call("ZREVRANGEBYLEX", key(player, game, shelf), start, "-", "LIMIT", 0, most)
            for player in players
            for game in games
            for shelf in shelves
        )
    )
    labels = dict.fromkeys(heapq.merge(*found, reverse=True))
    return [text.decode() for text in list(labels)[:most]]


async def count(
    store: RedisClient, players: Iterable[str], games: Sequence[str], shelf: ListName
) -> int:
    sizes = (store.call("ZCARD", key(player, game, shelf)) for player in players for game in games)
    return sum(await asyncio.gather(*sizes))
