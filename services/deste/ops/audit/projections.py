"""Holds the projections to the log. Each check gives what differs, in words."""

import asyncio
from collections.abc import Awaitable

from deste.domain.events import Human
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.projections import game_lists, head_to_head, invites, snapshots, streaks
from deste.projections.snapshots import Snapshot

_PAGE = 1000


async def of_game(store: RedisClient, state: Snapshot) -> list[str]:
    """`state` is what the log gives."""
    game = state.game
    wanted: dict[str, Awaitable[object]] = {}
    for number, seat in enumerate(game.seats):
        if isinstance(seat, Human):
            shelf = game_lists.list_for(game, number)
            key = game_lists.key(seat.player, game.game, shelf)
            label = game_lists.label(state.created_at, game.id)
            wanted[f"the {shelf} games of player {seat.player}"] = store.call("ZSCORE", key, label)
            if outcome := game_lists.outcome(game, number):
                key = keys.of("results", f"{seat.player}:{game.game}")
                label = streaks.result_label(state, outcome)
                wanted[f"the streak of player {seat.player}"] = store.call("ZSCORE", key, label)
    stored = await snapshots.stored(store, game.id)
    found = await asyncio.gather(*wanted.values())
    faults = [
        f"it is missing from {at}" for at, it in zip(wanted, found, strict=True) if it is None
    ]
    if stored is None:
        faults.append("its projected state is missing or can't be read")
    elif stored != state:
        faults.append(f"its projected state differs in `{_first_difference(stored, state)}`")
    if counted := head_to_head.entry_for(game):
        score = await store.call("ZSCORE", counted[0], game.id)
        if score is None or float(score) != counted[1]:
            faults.append("it is missing from its players' tally, or counts for the wrong side")
    if game.invite and await invites.game_of(store, game.invite) != game.id:
        faults.append("its invitation doesn't lead to it")
    return faults


async def of_streak(store: RedisClient, whose: str) -> list[str]:
    """`whose` is `PLAYER:GAME`. The results themselves are held to the log game by game."""
    results, tally = keys.of("results", whose), keys.of("streak", whose)
    while True:
        count = await store.call("ZCARD", results)
        streak = best = 0
        for start in range(0, count, _PAGE):
            for result in await store.call("ZRANGE", results, start, start + _PAGE - 1):
                streak = 0 if result.endswith(b"l") else streak + result.endswith(b"w")
                best = max(best, streak)
        held = await store.call("HMGET", tally, "streak", "best")
        # Otherwise a game ended meanwhile.
        if await store.call("ZCARD", results) == count:
            break
    found = [value.decode(errors="replace") if value else "0" for value in held]
    if found == [str(streak), str(best)]:
        return []
    return [f"streak and best are {' and '.join(found)}, but the results give {streak} and {best}"]


def _first_difference(found: Snapshot, due: Snapshot) -> str:
    """Only the field's name, since its value may be a hidden card."""
    fields = due.game.__struct_fields__
    return next((it for it in fields if getattr(found.game, it) != getattr(due.game, it)), "times")
