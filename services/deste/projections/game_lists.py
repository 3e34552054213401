"""Each player's games, in one list for each kind of game and outcome, in order of creation.

A page of any filter is a merge of a few lists, however many games there are.
"""

import asyncio
import heapq
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from deste.domain.outcomes import Outcome as Outcome
from deste.domain.outcomes import outcome
from deste.domain.public_tables import is_undealt
from deste.domain.state import Game
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.projections.change import Change
from deste.projections.snapshots import Snapshot
from deste.projections.sorted_sets import SortedSetProjection
from deste.tasks import together

ListName = Literal["active", "called_off"] | Outcome

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
LIST_NAMES: tuple[ListName, ...] = ("active", "called_off", *OUTCOMES)

_TIME_DIGITS = 14

# A slow projector may bring an old change: the game has since ended, or the player has left.
_ADD = Script("""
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
_REMOVE = Script("""
if tonumber(redis.call('HGET', KEYS[1], ARGV[1]) or 0) >= tonumber(ARGV[2]) then return end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('ZREM', KEYS[2], ARGV[1])
""")


class GameLists(SortedSetProjection):
    key_kinds = ("shelf",)

    async def apply(self, store: RedisClient, change: Change) -> None:
        after = change.after
        if not change.seats_or_result_changed or is_undealt(after.game):
            return
        if not after.game.public and (leavers := change.leavers):
            await asyncio.gather(*(remove(store, it, after, seq) for it, seq in leavers.items()))
        people = after.game.people
        await together(*(add(store, player, after, seat) for seat, player in people.items()))

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        game, faults = snapshot.game, []
        member = label(snapshot.created_at, game.id)
        for seat, player in () if is_undealt(game) else game.people.items():
            name = list_of(snapshot, seat)
            if await store.call("ZSCORE", key(player, game.game, name), member) is None:
                faults.append(f"It is missing from the {name} games of player {player}.")
        return faults

    def belongs(self, key: str, member: str, snapshot: Snapshot) -> bool:
        game, (player, *rest) = snapshot.game, keys.id_in(key).split(":")
        seat = game.seat_of([player])
        if seat is None or is_undealt(game) or rest != [game.game, list_of(snapshot, seat)]:
            return False
        return member == label(snapshot.created_at, game.id)

    def game_id(self, member: str) -> str:
        return id_in(member)


def list_for(game: Game, seat: int) -> ListName:
    return outcome(game, seat) or ("called_off" if game.result else "active")


def is_unchecked(snapshot: Snapshot) -> bool:
    return bool(snapshot.marks and snapshot.marks.unchecked)


def erased_in(snapshot: Snapshot) -> frozenset[int]:
    return snapshot.marks.erased if snapshot.marks else frozenset()


def counted_outcome(snapshot: Snapshot, seat: int) -> Outcome | None:
    return None if is_unchecked(snapshot) else outcome(snapshot.game, seat, erased_in(snapshot))


def list_of(snapshot: Snapshot, seat: int) -> ListName:
    """The list `called_off` has every finished game that counts for nothing."""
    if snapshot.game.result and counted_outcome(snapshot, seat) is None:
        return "called_off"
    return list_for(snapshot.game, seat)


def key(player: str, game: str, list_name: str) -> str:
    return keys.of("shelf", f"{player}:{game}:{list_name}")


def label(at: int, id: str) -> str:
    """Sorts by time as text."""
    return f"{at:0{_TIME_DIGITS}d}{id}"


def id_in(label: str) -> str:
    return label[_TIME_DIGITS : _TIME_DIGITS + keys.ID_LENGTH]


async def add(store: RedisClient, player: str, snapshot: Snapshot, seat: int) -> None:
    game = snapshot.game
    lists = [
        keys.of("left", player),
        *(key(player, game.game, list_name) for list_name in LIST_NAMES),
    ]
    target = LIST_NAMES.index(list_of(snapshot, seat))
    await store.run(_ADD, lists, label(snapshot.created_at, game.id), game.version, target)


async def remove(store: RedisClient, player: str, snapshot: Snapshot, seq: int) -> None:
    """For a player who left the table with event `seq`."""
    lists = [keys.of("left", player), key(player, snapshot.game.game, "active")]
    await store.run(_REMOVE, lists, label(snapshot.created_at, snapshot.game.id), seq)


async def page(
    store: RedisClient,
    players: Iterable[str],
    games: Sequence[str],
    lists: Sequence[ListName],
    before: str | None,
    most: int,
) -> list[str]:
    """Labels, newest first, from just below the label `before`."""
    start = f"({before}" if before else "+"
    found = await asyncio.gather(
        *(
            store.call("ZREVRANGEBYLEX", key(player, game, list_name), start, "-", "LIMIT", 0, most)
            for player in players
            for game in games
            for list_name in lists
        )
    )
    labels = dict.fromkeys(heapq.merge(*found, reverse=True))
    return [text.decode() for text in list(labels)[:most]]


async def count(
    store: RedisClient, players: Iterable[str], games: Sequence[str], list_name: ListName
) -> int:
    sizes = (
        store.call("ZCARD", key(player, game, list_name)) for player in players for game in games
    )
    return sum(await asyncio.gather(*sizes))
