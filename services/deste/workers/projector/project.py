"""Brings one game's projections up to its stream. Doing so twice changes nothing."""

import asyncio
from collections.abc import Awaitable

from deste.domain.events import Human, SeatLeft
from deste.event import Entry
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.history import is_snapshot_point
from deste.projections import (
    game_lists,
    head_to_head,
    invites,
    snapshots,
    streaks,
    turn_notifications,
)
from deste.projections.snapshots import Snapshot


async def project(
    streams: Streams, id: str, before: Snapshot | None, *, rebuilding: bool = False
) -> Snapshot | None:
    """Stores the state at the last milestone, and gives the state at the stream's end."""
    store = streams.store
    entries = await streams.read(id, before.game.version if before else 0)
    reach = next((n for n in range(len(entries), 0, -1) if is_snapshot_point(entries[n - 1])), 0)
    state = snapshots.advanced(id, before, entries[:reach])
    latest = snapshots.advanced(id, state, entries[reach:])
    if state is None or state is before:
        return latest
    game = state.game
    if left := _leavers(id, before, entries):
        await asyncio.gather(*(game_lists.remove(store, who, state, seq) for who, seq in left))
    if before is None or game.result or left or game.seats != before.game.seats:
        await asyncio.gather(*_file(store, state, rebuilding=rebuilding))
        # After the shelves, on which somebody who subscribes meanwhile finds this game.
        await turn_notifications.update(store, game, quietly=rebuilding)
    # Last, since it marks these events as done.
    await snapshots.save(store, state, regardless=rebuilding)
    return latest


def _file(store: RedisClient, state: Snapshot, *, rebuilding: bool) -> list[Awaitable[None]]:
    game = state.game
    writes: list[Awaitable[None]] = [head_to_head.add(store, game)]
    if game.invite:
        writes.append(invites.restore(store, game.invite, game.id))
    for number, seat in enumerate(game.seats):
        if isinstance(seat, Human):
            writes.append(game_lists.add(store, seat.player, state, number))
            if outcome := game_lists.outcome(game, number):
                writes.append(streaks.add(store, seat.player, state, outcome, later=rebuilding))
    return writes


def _leavers(id: str, before: Snapshot | None, entries: list[Entry]) -> list[tuple[str, int]]:
    left = []
    for at, entry in enumerate(entries):
        if isinstance(entry.event, SeatLeft) and (
            then := snapshots.advanced(id, before, entries[:at])
        ):
            seat = then.game.seats[entry.event.seat]
            if isinstance(seat, Human):
                left.append((seat.player, entry.seq))
    return left
